package duels

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

const (
	// countdown is the time from the agreement to the first blow that counts.
	countdown = 3 * wire.Second
	// lull is how long a duel lasts with no fighting.
	lull = 60 * wire.Second
)

// Auras holds fighters' lasting effects.
type Auras interface {
	// Lift ends those that a rival has left.
	Lift(e, rival ecs.Entity)
}

// Vitals changes fighters' pools.
type Vitals interface {
	Adjust(e ecs.Entity, vital string, by int) int
}

// Purses changes players' gold.
type Purses interface {
	Add(e ecs.Entity, gold int, why record.Cause)
}

// Duels runs what players have agreed to. Each bout is between two, who may have others too.
type Duels struct {
	Floor      *content.Floor
	Clock      state.Clock
	Out        *outbox.Outbox
	Healths    state.Healths
	Players    state.Players
	Duellists  *ecs.Store[state.Duellist]
	Challenges *Challenges
	Auras      Auras
	Vitals     Vitals
	Purses     Purses
}

func (s *Duels) name(e ecs.Entity) string { return s.Players.Record(e).Name }

func (s *Duels) begin(a, b ecs.Entity) {
	begins := s.Clock.Now() + countdown
	for _, pair := range [][2]ecs.Entity{{a, b}, {b, a}} {
		e, rival := pair[0], pair[1]
		if !s.Duellists.Has(e) {
			s.Duellists.Add(e, state.Duellist{})
		}
		d := s.Duellists.Get(e)
		d.Bouts = append(d.Bouts, state.Bout{Rival: rival, Begins: begins, Lapses: begins + lull})
		s.Out.Tell(e, wire.Warning, "Your duel with %s begins in %d seconds.", s.name(rival), countdown/wire.Second)
		s.Out.BodyChanged(e)
	}
}

// Step begins the bouts whose time has come, and ends those that have died down.
func (s *Duels) Step() {
	for e := range s.Duellists.All() {
		for _, rival := range s.rivals(e) {
			s.review(e, rival)
		}
	}
}

func (s *Duels) review(e, rival ecs.Entity) {
	bout, p, now := s.Duellists.Get(e).BoutWith(rival), s.Players.Get(e), s.Clock.Now()
	switch {
	case !s.Healths.Alive(e), now >= bout.Lapses && !p.InCombat:
		s.part(e, rival)
	case !bout.Begun && now >= bout.Begins:
		bout.Begun, p.Target, p.AutoTarget = true, rival, rival
		s.Out.Tell(e, wire.Warning, "Fight %s!", s.name(rival))
		s.Out.BodyChanged(e)
	case p.InCombat && bout.Lapses > now:
		bout.Lapses = now + lull
	}
}

func (s *Duels) rivals(e ecs.Entity) (rivals []ecs.Entity) {
	if d := s.Duellists.Get(e); d != nil {
		for _, bout := range d.Bouts {
			rivals = append(rivals, bout.Rival)
		}
	}
	return rivals
}

// Defeated ends all the bouts of one who has lost.
func (s *Duels) Defeated(event state.Defeat) {
	e := event.Loser
	rivals := s.rivals(e)
	if len(rivals) == 0 {
		return
	}
	s.Out.Tell(e, wire.Bad, "You have lost the duel.")
	s.Out.TellOthers(e, wire.Good, "%s has lost the duel.", s.name(e))
	s.takeToll(e, rivals[0])
	for _, rival := range rivals {
		s.end(e, rival)
	}
}

func (s *Duels) takeToll(e, rival ecs.Entity) {
	if toll := s.Players.Record(e).Gold * s.Floor.DuelToll / 100; toll > 0 {
		s.Purses.Add(e, -toll, record.Cause{How: record.Death, What: "a duel with " + s.name(rival)})
		s.Out.Tell(e, wire.Bad, "That costs you {%d gold}.", toll)
		s.Out.Save(e)
	}
}

// CallOff ends a player's bouts by their own wish, which must wait for a pause in the blows.
func (s *Duels) CallOff(e ecs.Entity) {
	if s.Duellists.Has(e) && s.Players.Get(e).InCombat {
		s.Out.Refuse(e, wire.RefusedInFight, "You cannot call a duel off in mid-fight.")
		return
	}
	for _, rival := range s.rivals(e) {
		s.part(e, rival)
	}
}

// Leave ends all that a player has agreed to or offered, as they go or log in again. To do
// so in mid-fight is to lose.
func (s *Duels) Leave(e ecs.Entity) {
	s.Challenges.Withdraw(e)
	if s.Players.Get(e).InCombat {
		s.Defeated(state.Defeat{Loser: e})
	} else {
		s.CallOff(e)
	}
}

// windDown has a bout, if there is one, end as soon as a player is out of the fight.
func (s *Duels) windDown(e, rival ecs.Entity) {
	if bout := s.Duellists.Get(e).BoutWith(rival); bout != nil {
		bout.Lapses = s.Clock.Now()
	}
}

// part ends a bout with no winner.
func (s *Duels) part(a, b ecs.Entity) {
	s.Out.Tell(a, wire.System, "Your duel with %s is over.", s.name(b))
	s.Out.Tell(b, wire.System, "Your duel with %s is over.", s.name(a))
	s.end(a, b)
}

func (s *Duels) end(a, b ecs.Entity) {
	s.release(a, b)
	s.release(b, a)
}

// release ends one side of a bout. With their last, a player gets back what rivals took.
func (s *Duels) release(e, rival ecs.Entity) {
	s.Auras.Lift(e, rival)
	s.Out.BodyChanged(e)
	d := s.Duellists.Get(e)
	d.Bouts = slices.DeleteFunc(d.Bouts, func(bout state.Bout) bool { return bout.Rival == rival })
	if len(d.Bouts) > 0 {
		return
	}
	if s.Healths.Alive(e) {
		s.Vitals.Adjust(e, stats.Health, d.Owed)
	}
	s.Duellists.Remove(e)
}
