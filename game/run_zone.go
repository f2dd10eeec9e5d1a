package game

import (
	"fmt"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/delve"
	"example.com/undercroft/game/internal/mapgen"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// newRunZone makes the present floor of a spec's run, from its start.
func newRunZone(pack *Pack, spec ZoneSpec) (*Zone, error) {
	run, err := delve.Adapt(pack.defs, spec.Run)
	if err != nil {
		return nil, fmt.Errorf("run %s: %w", spec.Run.ID, err)
	}
	if spec.ID.Floor() != (wire.FloorAddress{Depth: run.Depth}) {
		return nil, fmt.Errorf("run %s is at depth %d, and not at %v", run.ID, run.Depth, spec.ID.Floor())
	}
	spec.Run = run
	return beginFloor(pack.staged(run), spec, record.CloneRun(run))
}

// staged is the pack under which a run's present floor is played. It is for one zone.
func (p *Pack) staged(run *Run) *Pack {
	staged := *p
	staged.defs = p.defs.Staged(delve.StageOf(p.defs, run))
	staged.lore = p.lore.Staged(staged.defs)
	return &staged
}

// beginFloor makes the zone of a staged pack, and hands it a run.
func beginFloor(pack *Pack, spec ZoneSpec, run *Run) (*Zone, error) {
	floor, leg := pack.defs.Floors.List[0], record.PresentLeg(run)
	m, err := mapgen.Attempt(pack.defs.Plan(floor), dice.New(leg.Seed, "map"))
	var fault *Fault
	if err != nil { // there is no room for what the modifiers add, or an extension has failed
		m, fault, err = generate(pack.defs.PlainPlan(), leg.Seed, "map")
	}
	if err != nil {
		return nil, fmt.Errorf("theme %s: %w", floor.ID, err)
	}
	z := newZone(pack, spec, m)
	z.mapFault = fault
	delve.Restart(run)
	*z.stores.Delve = state.Delve{Run: *run, Before: leg.Time, Stopped: run.Outcome == ""}
	z.systems.run.hunt.Begin()

	contents := dice.New(leg.Seed, "contents")
	z.placeFixtures(floor.Fixtures, contents)
	z.placeContents(contents)
	z.placeRewards(floor.Rewards, contents)
	if run.WonOn != run.Depth {
		z.systems.guardian.Install()
	}
	z.systems.spawner.Populate(floor.Dwellers, dice.New(leg.Seed, "dwellers"))
	return z, nil
}

// placeRewards stands fixtures near the stairs down, where they are in nobody's way.
func (z *Zone) placeRewards(fixtures []string, d *dice.Dice) {
	b := z.systems.board
	open := func(p wire.Point) bool { return b.Map.At(p).Safe() && b.Occupant(p) == 0 }
	suits := func(p wire.Point) bool {
		for near := range terrain.Around(p, 1).Tiles {
			if _, exit := b.Map.ExitAt(near); exit || b.Occupant(near) != 0 {
				return false
			}
		}
		return b.Map.Roomy(p) && open(p) && terrain.CanBeSkirted(p, open)
	}
	for _, fixture := range fixtures {
		if way, found := b.Paths.Far(b.Map.Down, suits, func(p wire.Point) bool { return open(p) && b.Map.At(p).Lock == "" }); found {
			z.placeFixture(terrain.Placement{At: way[len(way)-1], Fixture: fixture}, d)
		}
	}
}

// restartIfLapsed begins the floor again in place, if everyone has been gone too long.
func (z *Zone) restartIfLapsed() {
	if !z.systems.run.pauses.Lapsed() {
		return
	}
	fresh, err := beginFloor(z.pack, z.spec, record.CloneRun(&z.stores.Delve.Run))
	if err != nil {
		panic(err) // the same seed has made this map before
	}
	fresh.stores.Zone.Outage = z.stores.Zone.Outage
	*z = *fresh
}

// applyToRun takes an input if it means something else in a run than in the campaign,
// and reports whether it did.
func (z *Zone) applyToRun(in Input, e ecs.Entity) bool {
	s, run := z.systems, z.systems.run
	switch {
	case in.Kind == Join && in.Character != nil:
		s.stones.Choose(in.Graves)
		if body := run.members.Join(in.Character); body != 0 {
			s.links.SetRoundTrip(body, in.RoundTrip)
			s.stones.Place(body, in.Graves)
		}
	case in.Kind == Close:
		run.saves.Close()
	case in.Kind == Change && in.Edit != nil && in.Edit.Kind == Dismiss:
		run.members.Dismiss(in.Who)
	case in.Kind == Change && in.Edit != nil && in.Edit.Kind == Rename:
		run.members.Rename(in.Who, in.Edit.Name)
		return e == 0 // a body is renamed as in the campaign
	case e == 0:
		return false
	case in.Kind == Act && in.Intent.Kind == wire.GiveUp:
		s.intents.Acknowledge(e, in.Intent)
		run.members.GiveUp(e)
	case in.Kind == Act && (in.Intent.Kind == wire.Wake || z.stores.Delve.Frozen()):
		s.intents.Acknowledge(e, in.Intent)
	case in.Kind == Stall:
		run.pauses.Stall(e, in.On)
	case in.Kind == Drop:
		run.members.Drop(e)
	case in.Kind == Quit:
		run.members.Quit(e)
	case in.Kind == Follow:
		s.out.Refuse(e, wire.RefusedInRun, "You cannot join anyone from {a delve}.")
	default:
		return in.Kind == Muster || in.Kind == Exclude || in.Kind == Deliver
	}
	return true
}
