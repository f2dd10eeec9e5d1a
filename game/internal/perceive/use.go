package perceive

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/wire"
)

// UseChoice is what Use means for a player now, exactly as their view would say.
func (s *Views) UseChoice(e ecs.Entity) wire.UseChoice {
	var v wire.View
	s.Fill(&v, e)
	return v.Self.Use
}

// chooseUse picks the likeliest thing to do with what a view has on the player's
// tile or next to it.
func (s *Views) chooseUse(v *wire.View) wire.UseChoice {
	if v.Self.Death != nil {
		return wire.UseChoice{}
	}
	at := v.Self.At
	fallen, fixture := neighbours(v)
	loot := slices.IndexFunc(v.Loot, func(l wire.Loot) bool { return l.At.Range(at) <= 1 && !l.NoRoom })
	stairs, onExit := s.Board.Map.ExitAt(at)
	_, leadsUp := v.Exit(wire.Up)
	switch {
	case fallen != nil && s.Pack.Player.Revive != "":
		return wire.UseChoice{Kind: wire.UseHelpUp, Subject: fallen.Name, Actor: fallen.ID}
	case loot >= 0:
		return wire.UseChoice{Kind: wire.UsePickUp, Subject: v.Loot[loot].Name}
	case onExit && stairs.Way == wire.Down:
		return wire.UseChoice{Kind: wire.UseStairsDown, Side: stairs.Side}
	case onExit && (leadsUp || fixture == nil):
		return wire.UseChoice{Kind: wire.UseStairsUp}
	case fixture != nil && fixture.Lore.Purpose != "":
		return wire.UseChoice{Kind: wire.UseFixture, Subject: fixture.Name, Actor: fixture.ID, Verb: fixture.Lore.Use}
	case fixture != nil:
		kind := s.Actors.Fixtures.Kind(ecs.Entity(fixture.ID))
		return wire.UseChoice{Kind: useOf(kind), Subject: fixture.Name, Actor: fixture.ID}
	}
	for _, exit := range s.Board.Map.Exits {
		if exit.Way == wire.Down && at.Range(exit.At) == 1 {
			return wire.UseChoice{Kind: wire.UseStairsDown, Side: exit.Side}
		}
	}
	if slices.ContainsFunc(v.Traces, func(t wire.Trace) bool { return t.Kind == wire.Headstone && t.At.Range(at) <= 1 }) {
		return wire.UseChoice{Kind: wire.UseRead, Subject: s.theGrave()}
	}
	return wire.UseChoice{}
}

func (s *Views) theGrave() string {
	if s.graveName == "" {
		s.graveName = s.Pack.Words.Text("the {grave}")
	}
	return s.graveName
}

// neighbours returns the nearest fallen player and the nearest fixture within
// reach that is not spent. Either may be nil.
func neighbours(v *wire.View) (fallen, fixture *wire.Actor) {
	for i := range v.Actors {
		switch a := &v.Actors[i]; {
		case a.At.Range(v.Self.At) > 1:
		case fallen == nil && a.Marks.Has(wire.Dead):
			fallen = a
		case fixture == nil && a.Kind == wire.Fixture && !a.Marks.Has(wire.Spent):
			fixture = a
		}
	}
	return fallen, fixture
}

func useOf(f *content.Fixture) wire.UseKind {
	switch {
	case f.Shrine:
		return wire.UseFixture
	case len(f.Sells) > 0:
		return wire.UseTrade
	case f.Mailbox:
		return wire.UseFixture
	}
	return wire.UseTalk
}
