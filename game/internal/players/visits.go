package players

import (
	"cmp"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/minds"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/perceive"
	"example.com/undercroft/game/internal/phrase"
	"example.com/undercroft/game/internal/quests"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/triggers"
	"example.com/undercroft/game/wire"
)

// Visits settles players' business with fixtures, and shows what those offer.
type Visits struct {
	ParcelDays int // the pack's
	Out        *outbox.Outbox
	Players    state.Players
	Fixtures   state.Fixtures
	Deeds      state.Deeds
	Quests     *quests.Quests
	QuestLog   *quests.Log
	Guardian   *minds.Guardian
	Goods      *perceive.Goods
	Mechanisms *triggers.Mechanisms
	Talks      *triggers.Talks
	Builds     *perceive.Builds
}

// Visit has a player use a fixture.
func (s *Visits) Visit(e, fixture ecs.Entity) {
	f := s.Fixtures.Kind(fixture)
	s.Quests.Count(s.Deeds.Here(e, quest.Talk, f.ID))
	s.Quests.Review(e, f.ID)
	s.Out.SheetChanged(e)
	if s.Fixtures.Worked(fixture) {
		s.Mechanisms.Work(e, fixture)
		return
	}
	s.Mechanisms.Used(e, fixture)

	says := cmp.Or(s.Talks.Begin(e, fixture, f.Dialogue), f.Says)
	v := wire.Visit{Fixture: wire.EntityID(fixture), Name: phrase.Capital(f.Name), Says: says, Shrine: f.Shrine, Mailbox: f.Mailbox, Smith: f.Smith}
	if f.Mailbox {
		v.ParcelDays = s.ParcelDays
	}
	if f.Shrine {
		v.Rematch, v.Callings = s.Guardian.Absent(), s.Builds.Callings(e)
	}
	for _, id := range f.Sells {
		v.Wares = append(v.Wares, s.Goods.Ware(e, id))
	}
	known, _ := s.QuestLog.Describe(s.Players.Record(e))
	for _, q := range known {
		if s.QuestLog.HasBusiness(f.ID, &q) {
			v.Quests = append(v.Quests, q.ID)
		}
	}
	s.Out.Notify(e, v)
}
