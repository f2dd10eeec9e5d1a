package runs

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/delve"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/feat"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Arrivals brings characters into the zone, or hands them their bodies again.
type Arrivals interface {
	Join(c *record.Character) ecs.Entity
}

// Departures takes players out of the zone.
type Departures interface {
	// Leave does so at once, and adds them to the Output's Left.
	Leave(e ecs.Entity)
	// Linger does so after a while, and Quit does that only in a fight.
	Linger(e ecs.Entity)
	Quit(e ecs.Entity)
}

// Records gathers a player's components into a record.
type Records interface {
	Save(e ecs.Entity) record.Character
}

// Parties keeps which party each player is in.
type Parties interface {
	Set(e ecs.Entity, party *wire.Party)
}

// Members lets a run's members come and go, keeps what the floor has cost each of
// them, and ends the run when none is left standing.
type Members struct {
	Pack       *content.Pack
	Delve      *state.Delve
	Out        *outbox.Outbox
	Players    state.Players
	Healths    state.Healths
	Arrivals   Arrivals
	Departures Departures
	Records    Records
	Parties    Parties
	Guide      *Guide
	Hires      state.Hires
}

// Join brings a member in, and enlists a stranger with the record that they come with.
// It returns their body, or zero if they have been sent on or turned away.
func (s *Members) Join(given *record.Character) ecs.Entity {
	d, run := s.Delve, &s.Delve.Run
	m := record.MemberOf(run, given.ID)
	_, here := s.Players.ByID[given.ID]
	switch {
	case here:
		e := s.Arrivals.Join(given)
		s.Players.Get(e).Stalled = false
		return e
	case m != nil && m.Gone, m == nil && (run.Outcome != "" || s.staying() >= wire.MaxParty):
		s.Out.Left = append(s.Out.Left, outbox.Departure{Character: record.Clone(given)})
		return 0
	case d.Spent:
		s.Out.Left = append(s.Out.Left, outbox.Departure{Character: record.Clone(given)})
		s.sendOn(&s.Out.Left[len(s.Out.Left)-1])
		return 0
	case m == nil:
		m = delve.Enlist(s.Pack, run, *given)
	}
	c := s.recordOf(m)
	d.Absent = slices.DeleteFunc(d.Absent, func(absent record.Character) bool { return absent.ID == m.ID })
	e := s.Arrivals.Join(&c)
	s.muster()
	if run.Outcome == "" {
		record.PresentLeg(run).Begun, d.Urgent = true, true
		s.Guide.welcome(e)
	}
	return e
}

// sendOn directs someone who is leaving to the floor that the run has gone on to.
func (s *Members) sendOn(left *outbox.Departure) {
	onward := record.Clone(&left.Character)
	if m := record.MemberOf(&s.Delve.Run, onward.ID); m != nil {
		onward = record.Clone(&m.Start)
	}
	onward.Realm, onward.Depth = string(s.Delve.Run.ID), s.Delve.Run.Depth
	left.Onward, left.Copy = &onward, 1
}

// recordOf is a member as they are now, wherever that is.
func (s *Members) recordOf(m *record.RunMember) record.Character {
	if e, here := s.Players.ByID[m.ID]; here {
		return s.Records.Save(e)
	}
	for i := range s.Delve.Absent {
		if absent := &s.Delve.Absent[i]; absent.ID == m.ID {
			return record.Clone(absent)
		}
	}
	return delve.Resumed(m)
}

// staying counts the members who have not given up.
func (s *Members) staying() (count int) {
	for i := range s.Delve.Run.Members {
		if !s.Delve.Run.Members[i].Gone {
			count++
		}
	}
	return count
}

// muster makes one party of them all.
func (s *Members) muster() {
	party := &wire.Party{ID: 1, Rule: wire.Personal}
	for i := range s.Delve.Run.Members {
		if m := &s.Delve.Run.Members[i]; !m.Gone {
			party.Members = append(party.Members, wire.Member{ID: m.ID})
		}
	}
	if len(party.Members) < 2 {
		party = nil
	}
	for e := range s.Players.All() {
		s.Parties.Set(e, party)
	}
}

// Drop hears that a player's link is lost.
func (s *Members) Drop(e ecs.Entity) {
	if s.Delve.Finished() {
		s.Departures.Leave(e)
	} else {
		s.Departures.Linger(e)
	}
}

// Quit takes a player out as in the campaign if the floor goes on without them. Otherwise
// it is Drop, so that the floor waits for them as it is.
func (s *Members) Quit(e ecs.Entity) {
	if s.Delve.Finished() || s.Healths.Alive(e) && !anyPlaying(s.Players, s.Healths, s.Hires, e) {
		s.Drop(e)
	} else {
		s.Departures.Quit(e)
	}
}

// anyPlaying reports whether someone other than a player is on their feet or about to be raised, with a link that answers.
func anyPlaying(players state.Players, healths state.Healths, hires state.Hires, but ecs.Entity) bool {
	for e, p := range players.All() {
		if e != but && (playing(p, healths, e) || hires.Rescuing(e) && !p.Away && !p.Stalled) {
			return true
		}
	}
	return false
}

func playing(p *state.Player, healths state.Healths, e ecs.Entity) bool {
	return !p.Away && !p.Stalled && healths.Alive(e)
}

// GiveUp takes a member out of the run for good. The last one's ends it.
func (s *Members) GiveUp(e ecs.Entity) {
	if s.Delve.Finished() {
		return
	}
	if s.staying() == 1 {
		s.Out.Tell(e, wire.Plain, "You give up the {delve}.")
	}
	s.withdraw(record.MemberOf(&s.Delve.Run, s.Players.Record(e).ID))
}

// Dismiss has a member give up, whether they are here or away, and leaves no body of theirs.
func (s *Members) Dismiss(id wire.CharacterID) {
	if m := record.MemberOf(&s.Delve.Run, id); m != nil && !m.Gone && !s.Delve.Finished() {
		s.withdraw(m)
	}
	if e, here := s.Players.ByID[id]; here {
		s.Departures.Leave(e)
	}
}

// Rename changes a member's name in the records that the run keeps.
func (s *Members) Rename(id wire.CharacterID, name string) {
	if m := record.MemberOf(&s.Delve.Run, id); m != nil {
		m.Start.Name = name
	}
	for i := range s.Delve.Absent {
		if absent := &s.Delve.Absent[i]; absent.ID == id {
			absent.Name = name
		}
	}
}

func (s *Members) withdraw(m *record.RunMember) {
	if s.staying() == 1 {
		s.end(wire.Abandoned)
		return
	}
	d, c := s.Delve, s.recordOf(m)
	delve.Settle(m, c)
	m.Gone, d.Urgent = true, true
	if e, here := s.Players.ByID[m.ID]; here {
		s.Departures.Leave(e)
	}
	s.Out.TellAll(wire.Warning, "%s gives up the {delve}.", c.Name)
	s.muster()
	if s.allDown() {
		s.endInDeath()
	}
}

func (s *Members) allDown() bool {
	return !slices.ContainsFunc(s.Delve.Run.Members, func(m record.RunMember) bool { return !m.Gone && m.Down == nil })
}

// Review notes who has left, fallen or been raised, and how all stand.
func (s *Members) Review() {
	d := s.Delve
	if d.Finished() {
		return
	}
	for i := range s.Out.Left {
		c := &s.Out.Left[i].Character
		if m := record.MemberOf(&d.Run, c.ID); m != nil && !m.Gone {
			d.Absent = append(d.Absent, record.Clone(c))
			m.Health, m.Down, d.Urgent = c.Vitals[stats.Health], c.Recap, true
		}
	}
	killer, standing := "", false
	for e, p := range s.Players.All() {
		m, h := record.MemberOf(&d.Run, p.Record.ID), s.Healths.Get(e)
		m.Health, m.Whole = h.Value, h.Max+h.Wounds
		switch alive := h.Value > 0; {
		case alive && m.Down != nil:
			m.Down, d.Urgent = nil, true
		case !alive && m.Down == nil:
			m.Down, d.Urgent = s.Records.Save(e).Recap, true
			m.Tallies.Add(feat.Falls, 1)
			killer = m.Down.Killer
		}
		standing = standing || h.Value > 0 || s.Hires.Rescuing(e)
	}
	if !standing && (killer != "" || d.Run.Accompanied && s.allDown()) { // a rescue may have failed
		d.Run.Killer = killer
		s.endInDeath()
	}
}

func (s *Members) endInDeath() {
	run := &s.Delve.Run
	for i := range run.Members {
		if m := &run.Members[i]; run.Killer == "" && m.Down != nil {
			run.Killer = m.Down.Killer
		}
	}
	s.Out.TellAll(wire.Bad, "The {delve} ends here, on {floor} %d.", run.Depth)
	s.end(wire.Died)
}

// settle makes each member's present record the one that the run keeps.
func (s *Members) settle() {
	for i := range s.Delve.Run.Members {
		if m := &s.Delve.Run.Members[i]; !m.Gone {
			delve.Settle(m, s.recordOf(m))
		}
	}
	s.Delve.Absent, s.Delve.Urgent = nil, true
}

func (s *Members) end(outcome wire.Outcome) {
	s.settle()
	record.EndRun(&s.Delve.Run, outcome)
	s.Delve.Stopped, s.Delve.Countdown = false, 0
	for e, p := range s.Players.All() {
		s.Out.Involve(e)
		if p.Away {
			s.Departures.Leave(e)
		}
	}
}

// descend takes the whole party to the next floor, the absent and the fallen too.
func (s *Members) descend(next record.RunLeg) {
	run := &s.Delve.Run
	next.Allies = -1
	for i := range run.Members {
		if m := &run.Members[i]; !m.Gone && (m.Health > 0 || m.Down != nil) {
			next.Allies++
		}
	}
	s.settle()
	delve.Advance(s.Pack, run, next)
	s.Delve.Spent = true
	for e, p := range s.Players.All() {
		away := p.Away
		s.Departures.Leave(e)
		if !away {
			s.sendOn(&s.Out.Left[len(s.Out.Left)-1])
		}
	}
}
