package game

import (
	"fmt"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Zone is one copy of one floor, and everyone on it.
type Zone struct {
	spec    ZoneSpec
	pack    *Pack
	stores  *state.Stores
	systems *systems

	mapFault *Fault
}

// ZoneSpec says which zone to make.
type ZoneSpec struct {
	ID wire.ZoneID
	// Seed is the realm's. With the pack and the floor, it decides the map and
	// who lives where; on a private floor, so does the copy.
	Seed uint64
	// Luck decides all other chance. It must be a new random number each time a
	// zone is made, because the ids of new items count on from it.
	Luck uint64
	// Run, if set, makes the zone that run's present floor, from its start. ID must
	// have its depth. The run's seed then decides all that Seed and Luck would, but
	// for the ids of items.
	Run *Run `json:",omitzero"`
}

// NewZone makes a zone with its creatures and no players.
func NewZone(pack *Pack, spec ZoneSpec) (*Zone, error) {
	if spec.Run != nil {
		return newRunZone(pack, spec)
	}
	id, seed := spec.ID, spec.Seed
	floor := pack.defs.FloorAt(id.Floor())
	if floor == nil {
		return nil, fmt.Errorf("the pack has no floor at depth %v", id.Floor())
	}
	if floor.Private() {
		id.Realm = "" // realms with one seed have the same maps
		seed = dice.New(seed, id.String()).Seed()
	}
	m, fault, err := generate(pack.defs.Plan(floor), seed, fmt.Sprint("map ", id.Floor()))
	if err != nil {
		return nil, fmt.Errorf("floor %s: %w", floor.ID, err)
	}
	z := newZone(pack, spec, m)
	z.mapFault = fault
	contents := dice.New(seed, fmt.Sprint("contents ", id.Floor()))
	z.placeFixtures(floor.Fixtures, contents)
	z.placeContents(contents)
	z.systems.guardian.Install()
	z.systems.spawner.Populate(floor.Dwellers, dice.New(seed, fmt.Sprint("dwellers ", id.Floor())))
	return z, nil
}

// newZone makes a zone with nothing in it but terrain.
func newZone(pack *Pack, spec ZoneSpec, m *terrain.Map) *Zone {
	luck := spec.Luck
	if spec.Run != nil {
		luck = record.PresentLeg(spec.Run).Seed
	}
	stores := state.New(pack.defs, spec.ID.Floor(), luck)
	return &Zone{spec: spec, pack: pack, stores: stores, systems: newSystems(pack, spec, m, stores)}
}

// Now is the number of steps that the zone has taken. In a run it holds while the floor
// is stopped, and goes back to zero if a Join has the floor begin again.
func (z *Zone) Now() wire.Tick { return z.stores.Clock.Now() }

// Step moves the zone on by one tick. The Output is valid until the next Step
// or Apply.
func (z *Zone) Step() *Output {
	z.systems.out.Reset()
	if d := z.stores.Delve; d != nil && d.Frozen() {
		z.systems.run.pauses.Step()
	} else {
		z.stores.World.Step()
	}
	return z.finish()
}

func (z *Zone) finish() *Output {
	s := z.systems
	if s.run != nil {
		s.ghosts.Review()
		s.run.review(z.stores.World, &s.out.Output)
	}
	s.trades.Review()
	s.tiles.Show()
	if s.run != nil {
		return s.out.Finish(nil) // a delver's record is saved only in the run
	}
	return s.out.Finish(s.records.Save)
}

// View is what a player perceives now, or nil if they are not in the zone.
// It holds nothing that they cannot perceive, and is never changed afterwards.
func (z *Zone) View(id wire.CharacterID) *wire.View {
	v := new(wire.View)
	if !z.ViewInto(id, v) {
		return nil
	}
	return v
}

// ViewInto is View for a caller who has a view to spare. It overwrites v and uses
// its slices again, so that an ordinary view allocates nothing. If the player is
// not in the zone, it reports false and leaves v alone.
func (z *Zone) ViewInto(id wire.CharacterID, v *wire.View) bool {
	e, here := z.stores.Players.ByID[id]
	if here {
		z.systems.views.Fill(v, e)
	}
	return here
}

// Character is the record of a player as they stand, if they are in the zone.
func (z *Zone) Character(id wire.CharacterID) (Character, bool) {
	e, here := z.stores.Players.ByID[id]
	if !here {
		return Character{}, false
	}
	return z.systems.records.Save(e), true
}

// Nearby lists the players who can hear a player speak, the speaker included.
// Voices carry round corners, twice as far as sight.
func (z *Zone) Nearby(id wire.CharacterID) (hearers []wire.CharacterID) {
	if e, here := z.stores.Players.ByID[id]; here {
		for entry := range z.systems.board.Players.Within(z.stores.Bodies.At(e), board.Earshot) {
			hearers = append(hearers, z.stores.Players.Record(ecs.Entity(entry.ID)).ID)
		}
	}
	return hearers
}
