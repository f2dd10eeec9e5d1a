package triggers

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// workGap is how long a player must leave a fixture alone before working one again.
const workGap = wire.Second / 4

// Gifts hands things to players.
type Gifts interface {
	Give(e ecs.Entity, gift spell.Gift)
	// GiveFrom is Give for what was kept on some tile, in something of some name.
	GiveFrom(e ecs.Entity, at wire.Point, from string, gift spell.Gift)
	GiveItem(e ecs.Entity, from string, item record.Item)
}

// Mechanisms has players work levers, open chests and take what is offered.
type Mechanisms struct {
	Keys      *content.Index[content.Key]
	Floor     *content.Floor
	Clock     state.Clock
	Out       *outbox.Outbox
	Bodies    state.Bodies
	Players   state.Players
	Fixtures  state.Fixtures
	Occasions state.Occasions
	Places    *Places
	Gifts     Gifts
}

// Work has a player work a fixture. That it is spent, and all that it held, are
// saved in one record.
func (s *Mechanisms) Work(e, fixture ecs.Entity) {
	f, kind, p := *s.Fixtures.Get(fixture), s.Fixtures.Kind(fixture), s.Players.Get(e)
	early := s.Clock.Now() < p.WorkAt
	p.WorkAt = s.Clock.Now() + workGap
	if early || !s.mayWork(e, fixture) {
		return
	}
	if f.Mark != "" {
		record.Mark(&p.Record.Used, s.Floor.ID, f.Mark)
		s.Out.Save(e)
	}
	if kind.Key == "" && f.Holds.Kind == "" { // or else the gift says it all
		s.Out.Tell(e, wire.Plain, "You %s the %s.", kind.WorkVerb(), kind.Name)
	}
	if f.Holds.Kind != "" {
		s.Gifts.GiveItem(e, kind.Name, f.Holds)
	}
	at := s.Bodies.At(fixture)
	s.Gifts.GiveFrom(e, at, kind.Name, spell.Gift{Key: kind.Key, Loot: f.Loot})
	for _, table := range kind.Loot {
		s.Gifts.GiveFrom(e, at, kind.Name, spell.Gift{Loot: table})
	}
	s.Used(e, fixture)
}

// Present tells a player who has walked into one of a room's choices how to make it.
func (s *Mechanisms) Present(e, fixture ecs.Entity) {
	if s.mayWork(e, fixture) {
		s.Out.Refuse(e, wire.RefusedNeedsConsent, "You may choose only one here. Use (e) chooses this.")
	}
}

// mayWork reports whether a player may work a fixture, and if not, tells them why.
func (s *Mechanisms) mayWork(e, fixture ecs.Entity) bool {
	kind, character := s.Fixtures.Kind(fixture), s.Players.Record(e)
	switch spent := character.Used.Has(s.Floor.ID, s.Fixtures.Get(fixture).Mark); {
	case spent && kind.Choice:
		s.Out.Refuse(e, wire.RefusedSpent, "You have made your choice here.")
	case spent:
		s.Out.Refuse(e, wire.RefusedSpent, "There is nothing more here for you.")
	case kind.Mends() && character.Wounds < record.WoundParts:
		s.Out.Refuse(e, wire.RefusedNotNeeded, "You have no wounds for the %s to mend.", kind.Name)
	case kind.Lock != "" && !character.Keys.Has(s.Floor.ID, kind.Lock):
		s.Out.Refuse(e, wire.RefusedLocked, "The %s is locked. It needs the %s.", kind.Name, s.Keys.Get(kind.Lock).Name)
	default:
		return true
	}
	return false
}

// Used raises the occasion of a player's having used a fixture, for it and for its place.
func (s *Mechanisms) Used(e, fixture ecs.Entity) {
	o := state.Occasion{On: trigger.Use, Other: e, At: s.Bodies.At(e), Tile: s.Bodies.At(fixture)}
	s.Places.raise(o)
	o.Owner = fixture
	s.Occasions.Queue(o)
}
