package content

import (
	"fmt"
	"maps"
	"slices"

	"example.com/undercroft/game/internal/mapgen"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/trigger"
)

// This file checks what the triggers of creatures alone can say: phases, beats, marks,
// and the signs of the drawings in which they live.

// OfFight reports whether a flag is one that each creature's fight has for itself.
func (p *Pack) OfFight(flag string) bool {
	defined := p.Flags.Get(flag)
	return defined != nil && defined.Scope == trigger.OfFight
}

// homesOf lists the drawings that place a creature, or in which it may be the boss.
func (p *Pack) homesOf(id string) (homes []*mapgen.Drawing) {
	places := func(d *mapgen.Drawing) bool {
		return slices.ContainsFunc(d.Placed(), func(sign mapgen.Sign) bool { return sign.Creature == id })
	}
	guarded := slices.DeleteFunc(slices.Clone(p.Floors.List), func(f *Floor) bool { return f.Boss != id })
	for _, theme := range p.Themes.List {
		if slices.ContainsFunc(p.Bosses.List, func(b *Boss) bool { return b.Creature == id && b.Suits(theme) }) {
			guarded = append(guarded, theme.floor)
		}
	}
	for _, f := range p.layouts() {
		dwells := slices.ContainsFunc(f.Dwellers, func(d Population) bool { return d.Creature == id })
		if dwells || slices.Contains(guarded, f) || places(&f.Drawing) {
			homes = append(homes, &f.Drawing)
		}
	}
	for _, room := range p.Rooms.List {
		if places(&room.Drawing) {
			homes = append(homes, &room.Drawing)
		}
	}
	return homes
}

// namesSigns reports whether some triggers may mention a sign.
func namesSigns(triggers []trigger.Trigger) bool {
	return slices.ContainsFunc(triggers, func(t trigger.Trigger) bool {
		return t.If != "" || slices.ContainsFunc(t.Do, func(step trigger.Step) bool { return step.At != "" })
	})
}

// marks is the set of names under which some effect remembers tiles.
func (p *Pack) marks() map[string]bool {
	marks := map[string]bool{}
	for _, a := range p.Abilities.List {
		for i := range a.Effects {
			if effect := &a.Effects[i]; effect.Marks() {
				marks[effect.Mark] = true
			}
		}
	}
	for _, o := range p.owners() {
		for _, t := range o.triggers {
			for i := range t.Do {
				if step := &t.Do[i]; step.Marks() {
					marks[step.Mark] = true
				}
			}
		}
	}
	return marks
}

// marksCanBeNamed checks the marks of abilities. Those of triggers are checked with them.
func marksCanBeNamed(c *checker) {
	s := scope{checker: c, marks: c.pack.marks()}
	for _, a := range c.pack.Abilities.List {
		for i, effect := range a.Effects {
			s.checkMark(fmt.Sprintf("ability.%s.effects.%d.mark", a.ID, i), effect.Mark)
		}
	}
}

func (s *scope) checkMark(path, mark string) {
	switch {
	case mark == "":
	case len(mark) < 2 || !validID.MatchString(mark):
		s.problem(path, fmt.Sprintf("%q cannot be the name of a mark", mark), "use two or more lower-case letters, digits and _")
	case slices.Contains(trigger.NamedPlaces(), mark):
		s.problem(path, fmt.Sprintf("%q is a place already", mark), "give the mark another name")
	case !s.marks[mark]:
		s.problem(path, fmt.Sprintf("nothing makes the mark %q", mark), suggest(mark, slices.Sorted(maps.Keys(s.marks))))
	}
}

// checkScript checks the keys of a trigger that concern the course of a fight.
func (s *scope) checkScript(t *trigger.Trigger) {
	switch phases := s.phases(); {
	case t.Phase == 0 && t.On != trigger.Phase, !s.sound(s.path, "encounter"):
	case phases == 0 && t.Phase != 0:
		s.problem(t.ID+".phase", "only a creature with an encounter has phases", "remove this, or give the creature an encounter")
	case phases == 0 && s.creature != nil:
		s.problem(t.ID+".on", "only a creature with an encounter has phases", `use "fight", or give the creature an encounter`)
	case t.Phase > phases:
		s.problem(t.ID+".phase", fmt.Sprintf("the encounter has no phase %d", t.Phase), fmt.Sprintf("use 1 to %d", phases))
	case t.On == trigger.Fight:
		s.problem(t.ID+".phase", "a fight begins before its first phase", `remove this, or use on = "phase"`)
	}
	if t.On == trigger.Beat && len(t.Times) == 0 {
		s.problem(t.ID+".times", "this beat would never come", `list a time, as in ["3s"]`)
	}
	if s.pack.OfFight(t.Flag) {
		s.problem(t.ID+".flag", fmt.Sprintf("%q belongs to a fight, so no place hears of it", t.Flag), `give the flag scope = "zone"`)
	}
}

func (s *scope) phases() int {
	if s.creature == nil || s.creature.Encounter == nil {
		return 0
	}
	return len(s.creature.Encounter.Phases)
}

// checkMemory checks what a step does with the flags and marks of a fight.
func (s *scope) checkMemory(path string, step *trigger.Step) {
	switch {
	case s.creature != nil:
		s.checkMark(path+".mark", step.Mark)
	case step.Mark != "":
		s.problem(path+".mark", "only a creature keeps marks", "move the trigger to one")
	case s.pack.OfFight(step.Flag):
		s.problem(path+".flag", fmt.Sprintf("%q belongs to a creature's fight", step.Flag), "move the trigger to a creature, or give the flag another scope")
	}
}

// placeFault says what is wrong with naming a sign, a place or a mark, if anything.
func (s *scope) placeFault(at string) (what, mend string) {
	switch {
	case at == "" || trigger.IsSign(at):
		return s.signFault(at)
	case s.creature == nil:
		return fmt.Sprintf("%q is no sign, and only a creature has other places", at), "use one sign of the drawing"
	case slices.Contains(trigger.NamedPlaces(), at), s.marks[at]:
		return "", ""
	}
	return fmt.Sprintf("%q is neither a place nor a mark", at), suggest(at, slices.Concat(trigger.NamedPlaces(), slices.Sorted(maps.Keys(s.marks))))
}

func (s *scope) checkPlace(path string, t *trigger.Trigger, at string) {
	if what, mend := s.placeFault(at); what != "" {
		s.problem(path, what, mend)
	} else if at == trigger.AtAim && t.On != trigger.Cast {
		s.problem(path, "only a cast has an aim", `use on = "cast", or another place`)
	}
}

// warnOfStrayFightFlags finds spawned creatures that set a flag which only their spawner tests. Each has a fight of its own.
func (c *checker) warnOfStrayFightFlags() {
	for _, spawner := range c.pack.Creatures.List {
		for _, t := range spawner.Triggers {
			for i := range t.Do {
				if step := &t.Do[i]; step.Has(spell.Spawns) && step.Creature != "" {
					c.warnOfStrayFlag(fmt.Sprintf("%s.do.%d", t.ID, i), spawner, c.pack.Creatures.Get(step.Creature))
				}
			}
		}
	}
}

func (c *checker) warnOfStrayFlag(path string, spawner, spawned *Creature) {
	for _, flag := range c.pack.Flags.List {
		sets := func(t trigger.Trigger) bool { return t.Sets(flag.ID) }
		tests := func(t trigger.Trigger) bool { return slices.Contains(anyWord.FindAllString(t.If, -1), flag.ID) }
		if c.pack.OfFight(flag.ID) && slices.ContainsFunc(spawned.Triggers, sets) && slices.ContainsFunc(spawner.Triggers, tests) && !slices.ContainsFunc(spawned.Triggers, tests) {
			c.warn(KindUnreachable, path, fmt.Sprintf("a spawned %q has a fight of its own, so what it does to the flag %q never reaches this creature", spawned.ID, flag.ID),
				`give the flag scope = "zone", or use kind = "summon"`)
		}
	}
}
