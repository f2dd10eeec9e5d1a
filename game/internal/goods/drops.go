package goods

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Quests knows which quest items players need.
type Quests interface {
	// Wants reports whether a deed would advance one of a player's quests.
	Wants(e ecs.Entity, d quest.Deed) bool
}

// Drops rolls dead creatures' loot, and says whose it is.
type Drops struct {
	Pack      *content.Pack
	Floor     *content.Floor
	World     *ecs.World
	Dice      LootDice
	Zone      *state.Zone
	Bodies    state.Bodies
	Stats     *ecs.Store[state.Stats]
	Players   state.Players
	Creatures state.Creatures
	Deeds     state.Deeds
	Out       *outbox.Outbox
	Mint      *Mint
	Ground    *Ground
	Rolls     *Rolls
	Quests    Quests
}

// Roll rolls a creature's loot, once for each earner. Gold and quest items are
// always personal; a party's rule shares out the rest.
func (d *Drops) Roll(victim ecs.Entity) {
	c, at, values := d.Creatures.Get(victim), d.Bodies.At(victim), d.Stats.Get(victim).Values
	earners := d.Players.Among(c.Earners)
	for _, e := range earners {
		id, heap := d.Players.Record(e).ID, 0
		dice := d.Dice.For(c.Post.Kind, c.Post.Home)
		for _, table := range c.Kind.Loot {
			gold, drop := d.Pack.RollLoot(table, d.Floor, values, dice)
			heap += gold
			switch kind := drop.Item; {
			case kind == "":
			case !d.Pack.Items.Get(kind).Quest:
				d.Share(d.Mint.Make(record.Dropped(drop)), at, c.Kind.Name, e, earners)
			case c.Unique():
				d.handOver(e, kind, false)
			case d.Quests.Wants(e, quest.Deed{Kind: quest.Collect, What: kind}):
				d.Ground.Lay(d.Mint.New(kind), state.Lying{At: at, Owner: id})
			}
		}
		if heap > 0 {
			d.Ground.Lay(d.World.Spawn(), state.Lying{At: at, Gold: heap, Owner: id})
		}
	}
}

// handOver counts a quest item as collected, wanted yet or not. It is for one that
// will not drop again, and so must not be left on the ground. Unless told is set,
// a player who does not want it yet hears nothing.
func (d *Drops) handOver(e ecs.Entity, kind string, told bool) {
	found := d.Deeds.Here(e, quest.Collect, kind)
	found.Unique = true
	if told || d.Quests.Wants(e, found.Deed) {
		d.Out.Tell(e, wire.Good, "You take the %s.", d.Pack.ItemName(kind))
	}
	d.Deeds.Send(found)
}

// Share decides, by the finder's party's rule, who is to have a new item, which
// comes from something of some name.
func (d *Drops) Share(item ecs.Entity, at wire.Point, from string, finder ecs.Entity, earners []ecs.Entity) {
	party, sharers := d.Players.Get(finder).Party, []ecs.Entity{finder}
	for other := range d.Players.PartyOf(finder) {
		if slices.Contains(earners, other) {
			sharers = append(sharers, other)
		}
	}
	slices.SortFunc(sharers, func(a, b ecs.Entity) int { // the leader, or who stands in, comes first
		return slices.Index(party.Members, d.Players.Record(a).ID) - slices.Index(party.Members, d.Players.Record(b).ID)
	})
	dropped := record.Cause{How: record.Loot, What: from}
	switch {
	case len(sharers) > 1 && party.Rule == wire.RoundRobin:
		next := slices.MinFunc(sharers, func(a, b ecs.Entity) int { return d.Players.Get(a).Party.Turn - d.Players.Get(b).Party.Turn })
		d.Requeue(next)
		d.Ground.Lay(item, state.Lying{At: at, Owner: d.Players.Record(next).ID, From: dropped})
	case len(sharers) > 1 && (party.Rule == wire.NeedGreed || party.Rule == wire.MasterLoot):
		d.Rolls.open(item, at, from, sharers, party.Rule == wire.MasterLoot)
	default:
		d.Ground.Lay(item, state.Lying{At: at, Owner: d.Players.Record(finder).ID, From: dropped})
	}
}

// Requeue sends a player to the back of the queue of round robin.
func (d *Drops) Requeue(e ecs.Entity) {
	d.Zone.Turns++
	d.Players.Get(e).Party.Turn = d.Zone.Turns
}
