package quests

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Vitals works out a fighter's stats, and fills its pools.
type Vitals interface {
	Recompute(e ecs.Entity)
	Fill(e ecs.Entity, values map[string]int)
}

// Experience credits kills, and raises players' levels.
type Experience struct {
	Pack      *content.Pack
	Out       *outbox.Outbox
	Players   state.Players
	Creatures state.Creatures
	Stats     *ecs.Store[state.Stats]
	Healths   state.Healths
	Credits   *ecs.Events[state.Credit]
	Deeds     state.Deeds
	Vitals    Vitals
}

// CreditKill gives a share in a creature's death to each player here who hurt it,
// or healed someone who did. Idlers earn nothing. One who is scaled down earns as that level does.
func (x *Experience) CreditKill(victim ecs.Entity) {
	c, values := x.Creatures.Get(victim), x.Stats.Get(victim).Values
	for _, e := range x.Players.Among(c.Earners) {
		worth := x.Pack.Experience.ForKill(values, c.Kind.Rank, x.Stats.Get(e).Values.Level())
		x.Credits.Send(state.Credit{Player: e, Creature: c.Kind.ID, Experience: worth, Unique: c.Unique()})
	}
}

// CreditHandler handles credits. Each touches only its own player, so the credits
// of one kill need not wait for each other.
func (x *Experience) CreditHandler() ecs.Keyed[state.Credit] {
	return ecs.Keyed[state.Credit]{
		Name:   "credit",
		Key:    func(c state.Credit) ecs.Entity { return c.Player },
		Writes: []ecs.Component{x.Players.Store},
		Run: func(t *ecs.Task, c state.Credit) {
			if p := x.Players.Writer(t).Get(c.Player); p != nil {
				p.Record.Kills++
				kill := x.Deeds.Here(c.Player, quest.Kill, c.Creature)
				kill.Unique = c.Unique
				x.Deeds.Post(t, kill)
				t.Defer(func() { x.Earn(c.Player, c.Experience) })
			}
		},
	}
}

// Earn adds experience.
func (x *Experience) Earn(e ecs.Entity, amount int) {
	x.Out.Save(e)
	if amount <= 0 || x.needed(e) == 0 {
		return
	}
	x.Players.Record(e).Experience += amount
	x.Out.Tell(e, wire.Good, "+%d XP.", amount)
	x.LevelUp(e)
}

// LevelUp gives the levels that a player's experience pays for. A new level comes
// with full health and no questions, so it never interrupts play.
func (x *Experience) LevelUp(e ecs.Entity) {
	c := x.Players.Record(e)
	for needed := x.needed(e); needed > 0 && c.Experience >= needed; needed = x.needed(e) {
		c.Level, c.Experience = c.Level+1, c.Experience-needed
		x.Out.Save(e)
		x.Players.Get(e).DeriveBuild(x.Pack)
		x.Vitals.Recompute(e)
		if x.Healths.Alive(e) {
			x.Vitals.Fill(e, nil)
		}
		x.Out.Tell(e, wire.Good, "You reach level %d!", c.Level)
		x.Out.TellOthers(e, wire.Plain, "%s reaches level %d.", c.Name, c.Level)
		x.Out.Reach(e, outbox.Milestone{Kind: outbox.Levelled})
		x.teach(e)
		x.Deeds.Raise(e, quest.Grow, "")
	}
}

// teach announces the abilities of a new level, and puts them in any empty slots.
func (x *Experience) teach(e ecs.Entity) {
	p := x.Players.Get(e)
	for _, id := range p.Calling.Book {
		if p.Calling.LearnedAt(id) != p.Record.Level {
			continue
		}
		x.Out.Tell(e, wire.Good, "You learn %s.", x.Pack.AbilityName(id))
		slots := p.Build().Slots
		if empty := slices.Index(slots[:], ""); empty >= 0 {
			slots[empty] = id
			p.SetSlots(slots)
		}
	}
}

func (x *Experience) needed(e ecs.Entity) int {
	return x.Pack.Experience.Needed(x.Players.Get(e).Unscaled(x.Stats.Get(e).Values))
}
