package minds

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/rules/encounter"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Prizes gives players new items.
type Prizes interface {
	Give(e ecs.Entity, kind string, why record.Cause)
}

// Encounters runs bosses' fights by their plans, and credits those who win them.
type Encounters struct {
	Abilities *content.Index[spell.Ability]
	Clock     state.Clock
	Dice      *dice.Dice
	Board     *board.Board
	Out       *outbox.Outbox
	Bodies    state.Bodies
	Healths   state.Healths
	Players   state.Players
	Creatures state.Creatures
	Bosses    *ecs.Store[state.Boss]
	Spawner   *Spawner
	Caster    Caster
	Vitals    Vitals
	Prizes    Prizes

	Companions  *content.Companions // nil if the pack has none
	Adventurers state.Adventurers
}

// advance runs one step of a creature's encounter, if it has one.
func (s *Encounters) advance(e ecs.Entity) {
	if !s.Bosses.Has(e) {
		return
	}
	c := s.Creatures.Get(e)
	plan, target := c.Kind.Encounter, ecs.Entity(c.Mind.Target)
	stage := encounter.Stage{At: s.Bodies.At(e), Dice: s.Dice, CanCast: func(id string) bool {
		_, err := s.Caster.Aim(e, s.Abilities.Get(id), target)
		return err == nil
	}}
	extra := 0 // health, in percent
	for _, grudge := range c.Mind.Threat {
		if s.Adventurers.Master(ecs.Entity(grudge.Foe)) != 0 {
			extra += plan.HealthPerAlly * s.Companions.CountsAs / 100
		}
		if foe := ecs.Entity(grudge.Foe); s.Players.Has(foe) && s.Healths.Alive(foe) && !s.Board.OutOfBounds(e, foe) {
			stage.Players = append(stage.Players, encounter.Player{ID: grudge.Foe, At: s.Bodies.At(foe)})
		}
	}
	s.rescale(e, plan.Scale(len(stage.Players))+extra)
	stage.Health, stage.MaxHealth = s.Healths.Get(e).Value, s.Healths.Get(e).Max
	for _, cue := range plan.Advance(s.Clock.Now(), &s.Bosses.Get(e).Fight, stage) {
		s.perform(e, target, cue)
	}
}

func (s *Encounters) perform(e, target ecs.Entity, cue encounter.Cue) {
	switch {
	case cue.Say != "":
		s.say(e, cue.Say)
	case cue.Add.Count > 0:
		s.Spawner.summon(e, cue.Add.Creature, cue.Add.Count, 0)
	case cue.Cast != "":
		_ = s.Caster.Cast(e, s.Abilities.Get(cue.Cast), target) // an earlier cue may have got in its way
	case cue.Drop != "":
		if s.Board.Map.Bounds().Has(cue.At) { // a script may aim anywhere
			s.Caster.CastFree(e, s.Abilities.Get(cue.Drop), 0, cue.At, 1)
		}
	default:
		s.Out.TellOthers(e, wire.Warning, "%s is enraged!", s.Bodies.Subject(e))
		s.Out.BodyChanged(e)
		if cue.Enrage != "" {
			s.Caster.CastFree(e, s.Abilities.Get(cue.Enrage), e, s.Bodies.At(e), 1)
		}
	}
}

// rescale raises a boss's health as players and companions join its fight. It never lowers it,
// so there is nothing to gain by leaving.
func (s *Encounters) rescale(e ecs.Entity, scale int) {
	if b := s.Bosses.Get(e); scale > b.Scale {
		before := *s.Healths.Get(e)
		b.Scale = scale
		s.Vitals.Recompute(e)
		h := s.Healths.Get(e)
		h.Value = max(1, before.Value*h.Max/before.Max)
	}
}

// reset takes a creature's encounter, if it has one, back to before it began.
func (s *Encounters) reset(e ecs.Entity) {
	if b := s.Bosses.Get(e); b != nil {
		if h := s.Healths.Get(e); h.Value < h.Max {
			s.explainReset(e)
		}
		*b = state.Boss{Scale: state.FullScale}
		s.Vitals.Recompute(e)
	}
}

// explainReset tells the living who are near why a boss that was hurt is whole again.
func (s *Encounters) explainReset(boss ecs.Entity) {
	for entry := range s.Board.Players.Within(s.Bodies.At(boss), board.Earshot) {
		if e := ecs.Entity(entry.ID); s.Healths.Alive(e) {
			s.Out.Tell(e, wire.Warning, "%s has nobody to fight, and heals. Stay in the arena.", s.Bodies.Subject(boss))
		}
	}
}

// say is heard by everyone near, in sight or not.
func (s *Encounters) say(e ecs.Entity, words string) {
	s.Out.Speak(s.Bodies.Subject(e), s.Bodies.At(e), words)
}

// CreditWinners credits a dead creature, if it was a boss, to those who beat it.
func (s *Encounters) CreditWinners(e ecs.Entity) {
	kind := s.Creatures.Kind(e)
	if kind.Encounter == nil {
		return
	}
	if words := kind.Encounter.LastWords; words != "" {
		s.say(e, words)
	}
	for _, winner := range s.Players.Among(s.Creatures.Get(e).Earners) {
		c := s.Players.Record(winner)
		if !slices.Contains(c.Bosses, kind.ID) {
			c.Bosses = append(c.Bosses, kind.ID)
			s.Out.Announce("%s defeated %s!", c.Name, s.Bodies.The(e))
			if prize := kind.Encounter.Reward; prize != "" {
				s.Prizes.Give(winner, prize, record.Cause{How: record.Prize, What: kind.Name})
			}
		}
		if kind.Encounter.Ending != "" {
			s.Out.Win(winner, kind.Encounter.Ending)
		}
		s.Out.Save(winner)
	}
}
