package combat

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// wakeDelay is how long the dead must wait to wake, so that a key which was
// meant for the fight does not dismiss the death screen.
const wakeDelay = wire.Second

// Spawner brings creatures into the zone and takes them out.
type Spawner interface {
	// Summon brings a master's creatures of one kind up to a count.
	Summon(master ecs.Entity, kind string, count int, lasts wire.Tick)
	// Release sets hostile creatures loose round a place, for a time.
	Release(kind string, near wire.Point, count int, lasts wire.Tick)
	// Kill gives out what a dead creature is worth, and removes it.
	Kill(e ecs.Entity)
	// Disown ends what e has set going: its wind-ups and its summons.
	Disown(e ecs.Entity)
}

// Purses changes players' gold.
type Purses interface {
	Add(e ecs.Entity, gold int, why record.Cause)
}

// Shrines takes players to where they are safe.
type Shrines interface {
	// Recall goes to the nearest shrine found, or says why not.
	Recall(e ecs.Entity)
	// Wake goes to wherever the dead wake on this floor.
	Wake(e ecs.Entity)
}

// Triggers fires what waits for a death.
type Triggers interface {
	// Died hears of one, while a creature's body is still there.
	Died(victim, killer ecs.Entity)
}

// Ground is what lies under bodies.
type Ground interface {
	// Arrive has it work on someone who has not stepped there.
	Arrive(e ecs.Entity)
}

// Deaths lays players low and stands them up again, and hands dead creatures on.
type Deaths struct {
	Toll      int // percent of the gold carried
	Clock     state.Clock
	Board     *board.Board
	Out       *outbox.Outbox
	Bodies    state.Bodies
	Healths   state.Healths
	Cooldowns *ecs.Store[state.Cooldowns]
	Players   state.Players
	Fallen    *ecs.Store[state.Fallen]
	Walks     *ecs.Store[state.Walk]
	Vitals    *Vitals
	Ground    Ground
	Auras     *Auras
	Safety    *Safety
	Mover     Mover
	Spawner   Spawner
	Purses    Purses
	Shrines   Shrines
	Triggers  Triggers
}

// Die handles one death.
func (s *Deaths) Die(d state.Death) {
	if !s.Bodies.Has(d.Victim) {
		return
	}
	s.Out.Report(d.Victim, wire.ZoneEvent{Topic: wire.Combat, Verb: "died", Other: wire.EntityID(d.Killer.Entity)})
	if s.Players.Has(d.Victim) {
		s.killPlayer(d.Victim, d.Killer)
		s.Triggers.Died(d.Victim, d.Killer.Entity)
	} else {
		s.killCreature(d.Victim, d.Killer)
	}
}

func (s *Deaths) killCreature(e ecs.Entity, killer state.Source) {
	s.Out.Tell(killer.Entity, wire.Good, "You kill %s.", s.Bodies.The(e))
	if !s.Players.Has(killer.Entity) {
		s.Out.TellOthers(e, wire.Plain, "%s dies.", s.Bodies.Subject(e))
	} else {
		for witness := range s.Board.Witnesses(s.Bodies.At(e)) {
			if witness != killer.Entity {
				s.Out.Tell(witness, wire.Plain, "%s kills %s.", s.Bodies.Subject(killer.Entity), s.Bodies.The(e))
			}
		}
	}
	s.Triggers.Died(e, killer.Entity)
	s.Spawner.Kill(e)
}

func (s *Deaths) killPlayer(e ecs.Entity, killer state.Source) {
	p := s.Players.Get(e)
	toll := p.Record.Gold * s.Toll / 100
	s.Fallen.Add(e, state.Fallen{Killer: killer.Name, WakeAt: s.Clock.Now() + wakeDelay, GoldLost: toll})
	s.Clock.After(wakeDelay, e, state.AlarmWake)
	s.Purses.Add(e, -toll, record.Cause{How: record.Death, What: killer.Name})
	s.Out.Deaths = append(s.Out.Deaths, wire.Obituary{
		Name: p.Record.Name, Level: p.Record.Level, Branch: s.Out.Zone.Branch, Depth: s.Out.Zone.Depth, Killer: killer.Name,
	})
	p.Controls, p.InCombat = state.Controls{Answered: p.Answered}, false
	p.Record.Deaths++
	s.Out.Reach(e, outbox.Milestone{Kind: outbox.Died, Killer: killer.Name})
	s.Out.Save(e)
	s.Walks.Remove(e)
	s.Spawner.Disown(e)
	s.Auras.Clear(e)
	*s.Cooldowns.Get(e) = state.Cooldowns{ReadyAt: map[string]wire.Tick{}}
	s.Out.Tell(e, wire.Bad, "You are killed by %s.", killer.Name)
	s.Out.TellOthers(e, wire.Bad, "%s is killed by %s.", p.Record.Name, killer.Name)
	s.Out.BodyChanged(e)
}

// OfferWaking gives a dead player a view from the moment at which they may wake.
// A client cannot tell it by its own clock, which runs ahead of a zone that lags.
func (s *Deaths) OfferWaking(e ecs.Entity) { s.Out.Involve(e) }

// Wake brings a dead player back, whole, once they have waited.
func (s *Deaths) Wake(e ecs.Entity) {
	if s.Clock.Now() >= s.Fallen.Get(e).WakeAt {
		s.raise(e, nil)
		s.Out.Tell(e, wire.Good, "You wake, whole again.")
		s.Shrines.Wake(e)
	}
}

func (s *Deaths) revive(e ecs.Entity, percent int, by state.Source) {
	if s.Fallen.Has(e) {
		s.raise(e, map[string]int{stats.Health: max(1, s.Healths.Get(e).Max*percent/100)})
		s.Out.Tell(e, wire.Good, "You are brought back by %s.", by.Name)
		s.Out.Tell(by.Entity, wire.Good, "You bring %s back.", s.Bodies.The(e))
	}
}

// raise stands a dead player up, beside their body if a creature is on it.
func (s *Deaths) raise(e ecs.Entity, vitals map[string]int) {
	if at, _ := s.Board.FreeNear(s.Bodies.At(e), wire.Player); at != s.Bodies.At(e) {
		s.Mover.Jump(e, at)
	}
	s.Fallen.Remove(e)
	s.Players.Get(e).Hits = nil
	s.Vitals.Fill(e, vitals)
	s.Safety.grant(e)
	s.Ground.Arrive(e)
	s.Out.Report(e, wire.ZoneEvent{Topic: wire.Entities, Verb: "woke"})
}

// Save is how a player came to die, or nil for the living.
func (s *Deaths) Save(e ecs.Entity) *record.Recap {
	f := s.Fallen.Get(e)
	if f == nil {
		return nil
	}
	r := &record.Recap{Killer: f.Killer, GoldLost: f.GoldLost}
	for _, h := range s.Players.Get(e).Hits {
		r.Blows = append(r.Blows, record.Blow(h))
	}
	return r
}

// Load lays out a player who has joined dead, and who may wake at once.
func (s *Deaths) Load(e ecs.Entity, r *record.Recap) {
	if r == nil {
		r = &record.Recap{Killer: "your wounds"}
	}
	s.Fallen.Add(e, state.Fallen{Killer: r.Killer, GoldLost: r.GoldLost})
	p := s.Players.Get(e)
	for _, b := range r.Blows {
		p.Hits = append(p.Hits, wire.Hit(b))
	}
}
