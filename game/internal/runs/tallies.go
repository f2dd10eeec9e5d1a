package runs

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/feat"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/reward"
	"example.com/undercroft/game/internal/state"
)

// Tallies counts, for the report and for feats, what the members do and suffer.
type Tallies struct {
	Pack    *content.Pack
	Delve   *state.Delve
	Players state.Players
}

// member is a player's part in a run that goes on, or nil.
func (s *Tallies) member(e ecs.Entity) *record.RunMember {
	if p := s.Players.Get(e); p != nil && !s.Delve.Finished() {
		return record.MemberOf(&s.Delve.Run, p.Record.ID)
	}
	return nil
}

// Hurt counts a player's loss of health.
func (s *Tallies) Hurt(h state.Hurt) {
	if m := s.member(h.Player); m != nil {
		m.Wounds += h.Wounds
		m.Tallies.Add(feat.Damage, h.Lost)
		record.PresentLeg(&s.Delve.Run).Damage += h.Lost
		s.Delve.Wounded = true
	}
}

// Kill counts the death of a creature that was worth something.
func (s *Tallies) Kill(ecs.Entity) { record.PresentLeg(&s.Delve.Run).Kills++ }

// Occasion counts one that a player meets.
func (s *Tallies) Occasion(o state.Occasion) {
	if !feat.Counted(o.On) {
		return
	}
	if m := s.member(o.Owner); m != nil {
		m.Tallies.Add(feat.Count.Of(string(o.On)), 1)
	}
}

// Deed counts a player's kills, casts and items used up.
func (s *Tallies) Deed(d state.Deed) {
	m := s.member(d.Player)
	switch {
	case m == nil:
	case d.Kind == quest.Kill:
		m.Tallies.Add(feat.Kills, 1)
		m.Tallies.Add(feat.Killed.Of(d.What), 1)
		if s.Pack.Creatures.Get(d.What).Rank == reward.Elite {
			m.Tallies.Add(feat.Elites, 1)
		}
	case d.Kind == quest.Cast:
		m.Tallies.Add(feat.Cast.Of(d.What), 1)
	case d.Kind == quest.Use && s.Pack.Items.Get(d.What).Casts != "":
		m.Tallies.Add(feat.Items, 1)
		m.Tallies.Add(feat.Used.Of(d.What), 1)
		if s.Pack.Items.Get(d.What).Potion {
			m.Tallies.Add(feat.Potions, 1)
		}
	}
}
