package game

import (
	"fmt"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/dice"
	"example.com/undercroft/game/internal/dungeon"
	"example.com/undercroft/game/wire"
)

// Zone is one copy of one floor, and everyone on it.
type Zone struct {
	id    wire.ZoneID
	pack  *content.Pack
	floor *content.Floor

	world *ecs.World
	components
	timers *ecs.Timers[alarm]
	dice   *streams
	hits   *ecs.Aspects[hit]
	deaths *ecs.Events[death]

	// What follows is derived from the state, and so is in no snapshot.
	ground
	byCharacter map[wire.CharacterID]ecs.Entity
	out         Output
	senses      senses // of the creature that is thinking; kept here to spare an allocation
}

// streams is a zone's dice, one stream for each purpose.
type streams struct{ Combat, Minds dice.Dice }

// NewZone makes a zone with its creatures and no players. The same pack, seed
// and depth always give the same map.
func NewZone(pack *Pack, id wire.ZoneID, seed uint64) (*Zone, error) {
	floor := pack.defs.Floor(id.Depth)
	if floor == nil {
		return nil, fmt.Errorf("the pack has no floor at depth %d", id.Depth)
	}
	terrain, err := dungeon.Generate(floor.Plan(), dice.New(seed, fmt.Sprint("map ", id.Depth)))
	if err != nil {
		return nil, fmt.Errorf("floor %s: %w", floor.ID, err)
	}
	z := newZone(pack.defs, id, seed, terrain)
	z.populate(dice.New(seed, fmt.Sprint("dwellers ", id.Depth)))
	return z, nil
}

// newZone makes a zone with nothing in it but terrain.
func newZone(pack *content.Pack, id wire.ZoneID, seed uint64, terrain *dungeon.Map) *Zone {
	w := ecs.NewWorld(ecs.Config{})
	z := &Zone{
		id: id, pack: pack, floor: pack.Floor(id.Depth),
		world: w, components: register(w),
		timers: ecs.NewTimers[alarm](w, "timers"),
		dice: ecs.NewResource(w, "dice", streams{
			Combat: *dice.New(seed, "combat "+id.String()),
			Minds:  *dice.New(seed, "minds "+id.String()),
		}).Get(),
		hits:        ecs.NewAspects[hit](w),
		deaths:      ecs.NewEvents[death](w, "deaths"),
		ground:      newGround(terrain),
		byCharacter: map[wire.CharacterID]ecs.Entity{},
	}
	z.layerDefences()
	z.deaths.Handle(z.die)

	every := func(period wire.Tick) func() bool { return func() bool { return z.Now()%period == 0 } }
	for _, system := range []ecs.System{
		{Name: "timers", Run: func() { z.timers.Advance(1, z.ring) }},
		{Name: "players", Run: z.drivePlayers},
		{Name: "waking", Run: z.wakeCreatures, If: every(wakeEvery)},
		{Name: "minds", Run: z.driveCreatures},
		{Name: "recovery", Run: z.regenerate, If: every(wire.Second)},
	} {
		w.AddSystem(ecs.FrameStart, system)
	}
	return z
}

// Now is the number of steps that the zone has taken.
func (z *Zone) Now() wire.Tick { return wire.Tick(z.timers.Now()) }

// Step moves the zone on by one tick. The Output is valid until the next Step
// or Apply.
func (z *Zone) Step() *Output {
	z.clearOutput()
	z.world.Step()
	return &z.out
}
