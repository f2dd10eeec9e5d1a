package game

import (
	"fmt"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/dungeon"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/wire"
)

// Zone is one copy of one floor, and everyone on it.
type Zone struct {
	spec  ZoneSpec
	pack  *Pack
	defs  *content.Pack
	floor *content.Floor

	world *ecs.World
	components
	timers *ecs.Timers[alarm]
	dice   *streams
	signals
	state *state

	// What follows is derived from the state, and so is in no snapshot.
	ground
	byCharacter map[wire.CharacterID]ecs.Entity
	stirring    bool // false only while no player has a step waiting or an attack repeating
	out         Output
	gainers     []ecs.Entity // for out.Gained
	senses      senses       // of the creature that is thinking; kept here to spare an allocation
}

// signals is the events that a zone's parts send each other.
type signals struct {
	hits       *ecs.Aspects[hit]
	deaths     *ecs.Events[death]
	credits    *ecs.Events[credit]
	departures *ecs.Events[departure]
	deeds      *ecs.Events[deed]
	occasions  *ecs.Events[occasion]
}

func newSignals(w *ecs.World) signals {
	return signals{
		hits:       ecs.NewAspects[hit](w),
		deaths:     ecs.NewEvents[death](w, "deaths"),
		credits:    ecs.NewEvents[credit](w, "credits"),
		departures: ecs.NewEvents[departure](w, "departures"),
		deeds:      ecs.NewEvents[deed](w, "deeds"),
		occasions:  ecs.NewEvents[occasion](w, "occasions"),
	}
}

// state is what holds for the zone as a whole.
type state struct {
	Guardian ecs.Entity // the floor's boss
	Dormant  bool       `json:",omitzero"` // the boss is off the map until it is wanted
	Rematch  bool       `json:",omitzero"` // someone has asked to fight it again
	Minted   int        // items
	Turns    int        // the last place given out in the queue of round robin
	Outage   bool       // nothing can be saved just now
}

// streams is a zone's dice, one stream for each purpose.
type streams struct{ Combat, Minds, Loot dice.Dice }

// ZoneSpec says which zone to make.
type ZoneSpec struct {
	ID wire.ZoneID
	// Seed is the world's. With the pack and the depth, it decides the map and
	// who lives where; on a private floor, so does the copy.
	Seed uint64
	// Luck decides all other chance. It must be a new random number each time a
	// zone is made, because the ids of new items count on from it.
	Luck uint64
}

// NewZone makes a zone with its creatures and no players.
func NewZone(pack *Pack, spec ZoneSpec) (*Zone, error) {
	id, seed := spec.ID, spec.Seed
	floor := pack.defs.Floor(id.Depth)
	if floor == nil {
		return nil, fmt.Errorf("the pack has no floor at depth %d", id.Depth)
	}
	if pack.Private(id.Depth) {
		seed = dice.New(seed, id.String()).Seed()
	}
	terrain, err := dungeon.Generate(floor.Plan(), dice.New(seed, fmt.Sprint("map ", id.Depth)))
	if err != nil {
		return nil, fmt.Errorf("floor %s: %w", floor.ID, err)
	}
	z := newZone(pack, spec, terrain)
	z.furnish()
	z.installBoss()
	z.populate(dice.New(seed, fmt.Sprint("dwellers ", id.Depth)))
	return z, nil
}

// newZone makes a zone with nothing in it but terrain.
func newZone(pack *Pack, spec ZoneSpec, terrain *dungeon.Map) *Zone {
	w := ecs.NewWorld(ecs.Config{})
	z := &Zone{
		spec: spec, pack: pack, defs: pack.defs, floor: pack.defs.Floor(spec.ID.Depth),
		world: w, components: register(w),
		timers: ecs.NewTimers[alarm](w, "timers"),
		dice: ecs.NewResource(w, "dice", streams{
			Combat: *dice.New(spec.Luck, "combat"),
			Minds:  *dice.New(spec.Luck, "minds"),
			Loot:   *dice.New(spec.Luck, "loot"),
		}).Get(),
		signals:     newSignals(w),
		state:       ecs.NewResource(w, "zone", state{}).Get(),
		ground:      newGround(terrain),
		byCharacter: map[wire.CharacterID]ecs.Entity{},
	}
	z.layerDefences()
	z.deaths.Handle(z.die)
	z.settleCredits()
	z.departures.Handle(z.seeOff)
	z.deeds.Handle(z.count)
	z.occasions.Handle(z.trigger)

	every := func(period wire.Tick) func() bool { return func() bool { return z.Now()%period == 0 } }
	for _, system := range []ecs.System{
		{Name: "timers", Run: func() { z.timers.Advance(1, z.ring) }},
		{Name: "players", Run: z.drivePlayers, If: func() bool { return z.stirring || z.walks.Len() > 0 }},
		{Name: "waking", Run: z.wakeCreatures, If: every(wakeEvery)},
		{Name: "minds", Run: z.driveCreatures},
		{Name: "boss", Run: func() { z.tendBoss(nil) }, If: every(wire.Second)},
		{Name: "recovery", Run: z.regenerate, If: every(wire.Second)},
	} {
		w.AddSystem(ecs.FrameStart, system)
	}
	return z
}

// rederive rebuilds what no snapshot holds, after one has been restored.
func (z *Zone) rederive() {
	z.ground = newGround(z.terrain)
	for e, b := range z.bodies.All() {
		z.indexOf(b).Add(wire.EntityID(e), b.At)
	}
	for _, c := range z.creatures.All() {
		c.kind = z.defs.Creatures.Get(c.Post.Kind)
	}
	for e, w := range z.windups.All() {
		if len(w.Tiles) > 0 {
			z.areas.Add(wire.EntityID(e), w.Origin)
		}
	}
	for e, l := range z.lying.All() {
		z.piles.Add(wire.EntityID(e), l.At)
	}
	z.stirring = true
	clear(z.byCharacter)
	for e, p := range z.players.All() {
		z.byCharacter[p.Record.ID] = e
		p.swaps = z.gearSwaps(e)
		z.drawChart(p)
		z.drawSheet(e)
	}
}

// Now is the number of steps that the zone has taken.
func (z *Zone) Now() wire.Tick { return wire.Tick(z.timers.Now()) }

// Step moves the zone on by one tick. The Output is valid until the next Step
// or Apply.
func (z *Zone) Step() *Output {
	z.clearOutput()
	z.world.Step()
	return z.output()
}
