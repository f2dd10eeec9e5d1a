package duels

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Challenges keeps who has asked whom to a duel.
type Challenges struct {
	Floor      *content.Floor
	Clock      state.Clock
	Board      *board.Board
	Out        *outbox.Outbox
	Healths    state.Healths
	Players    state.Players
	Challenges state.Requests[state.Challenge]
	Duellists  *ecs.Store[state.Duellist]
	Duels      *Duels
}

// Ask has a player challenge a character. An unheard challenge, to someone who ignores
// them, looks to the asker like any that gets no answer.
func (s *Challenges) Ask(e ecs.Entity, whom wire.CharacterID, heard bool) {
	other := s.Players.ByID[whom]
	if !s.mayBegin(e, other) {
		return
	}
	switch mine, theirs := s.Challenges.Get(e), s.Challenges.Get(other); {
	case theirs != nil && theirs.To == e && heard:
		s.agree(e, other)
	case mine != nil && mine.To == other:
		s.Out.Refuse(e, wire.RefusedAlready, "You challenged %s a moment ago.", s.name(other))
	default:
		s.Withdraw(e)
		s.Challenges.Add(e, state.Challenge{Request: state.NewRequest(other, s.Clock.Now(), heard)})
		s.Out.Tell(e, wire.System, "You challenge %s to a duel. %s", s.name(other), s.terms())
		s.Out.ViewChanged(e)
		if heard {
			s.Out.Tell(other, wire.System, "%s challenges you to a duel: /duel answers. %s", s.name(e), s.terms())
			s.Out.Involve(other)
		}
	}
}

func (s *Challenges) terms() string { return wire.DuelTerms(s.Floor.DuelToll, s.Out.Words) }

func (s *Challenges) name(e ecs.Entity) string { return s.Players.Record(e).Name }

// mayBegin reports whether two players could agree to a duel now, and tells the first if not.
func (s *Challenges) mayBegin(e, other ecs.Entity) bool {
	switch {
	case !s.Floor.Duels:
		s.Out.Refuse(e, wire.RefusedNotOffered, "Players cannot fight each other on this {floor}.")
	case e == other || !s.Board.SeesBody(e, other):
		s.Out.Refuse(e, wire.RefusedOutOfSight, "You can duel only with a player in sight.")
	case s.Duellists.Get(e).BoutWith(other) != nil:
		s.Out.Refuse(e, wire.RefusedAlready, "You are in a duel with %s already.", s.name(other))
	case !s.atEase(e):
		s.Out.Refuse(e, wire.RefusedBusy, "You cannot agree to a duel just now.")
	case !s.atEase(other):
		s.Out.Refuse(e, wire.RefusedOtherBusy, "%s cannot agree to a duel just now.", s.name(other))
	default:
		return true
	}
	return false
}

func (s *Challenges) atEase(e ecs.Entity) bool {
	p := s.Players.Get(e)
	return s.Healths.Alive(e) && !p.InCombat && !p.Away
}

func (s *Challenges) agree(e, asker ecs.Entity) {
	s.Withdraw(asker)
	if mine := s.Challenges.Get(e); mine != nil && mine.To == asker {
		s.Withdraw(e)
	}
	s.Duels.begin(e, asker)
}

// Accept agrees to the duel of the player of a name, or with none of the first to ask.
func (s *Challenges) Accept(e ecs.Entity, name string) {
	switch asker := s.Challenges.Asker(e, name); {
	case asker == 0:
		s.Out.Refuse(e, wire.RefusedExpired, "That challenge has lapsed.")
	case s.mayBegin(e, asker):
		s.agree(e, asker)
	}
}

// Decline turns down what Accept would agree to.
func (s *Challenges) Decline(e ecs.Entity, name string) {
	if asker := s.Challenges.Asker(e, name); asker != 0 {
		s.Challenges.Get(asker).Hidden = true
		s.Out.Tell(asker, wire.System, "%s does not want a duel just now.", s.name(e))
	}
}

// Withdraw takes back a player's challenge, if they have made one.
func (s *Challenges) Withdraw(e ecs.Entity) {
	if c := s.Challenges.Get(e); c != nil {
		s.Out.ViewChanged(c.To)
		s.Challenges.Remove(e)
	}
}

// Shun ends the challenges between a player and a character whom they have begun to
// ignore, and their duel as soon as the blows stop.
func (s *Challenges) Shun(e ecs.Entity, whom wire.CharacterID) {
	other := s.Players.ByID[whom]
	if c := s.Challenges.Get(other); c != nil && c.To == e {
		c.Hidden = true
		s.Out.ViewChanged(e)
	}
	if c := s.Challenges.Get(e); c != nil && c.To == other {
		s.Withdraw(e)
	}
	s.Duels.windDown(e, other)
}

// Expire drops the challenges that have waited long enough.
func (s *Challenges) Expire() {
	for e, c := range s.Challenges.All() {
		if s.Clock.Now() >= c.Until {
			s.Withdraw(e)
			s.Out.Tell(e, wire.System, "Your challenge has lapsed.")
		}
	}
}
