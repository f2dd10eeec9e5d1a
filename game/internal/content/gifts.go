package content

import (
	"fmt"
	"slices"

	"example.com/undercroft/game/internal/rules/trigger"
)

// giftsRunOut warns of places and fixtures that would pay one character for ever. A
// trigger's `once` is no bound, since rooms are reset and zones are made anew.
func giftsRunOut(c *checker) {
	for _, o := range c.pack.owners() {
		if o.kind == trigger.Fighter || o.dialogue != nil || !c.whole(o.path) {
			continue
		}
		for i := range o.triggers {
			t := &o.triggers[i]
			if step := slices.IndexFunc(t.Do, pays); step >= 0 && !c.pack.runsOut(&o, t, map[string]bool{}) {
				c.warn(KindEndlessGift, fmt.Sprintf("%s.do.%d", t.ID, step), "one character can be given this again and again",
					`put it in a fixture, or have the trigger test and set a flag with scope = "character"`)
			}
		}
	}
}

func pays(step trigger.Step) bool {
	return !step.Takes() && (step.Item != "" || step.Loot != "" || step.Gold != nil)
}

// runsOut reports whether a character can set a trigger off only so many times.
func (p *Pack) runsOut(o *owner, t *trigger.Trigger, followed map[string]bool) bool {
	switch {
	case slices.ContainsFunc(t.Do, func(step trigger.Step) bool { return p.isPersonal(step.Flag) && t.Condition.Reads(step.Flag) }):
		return true
	case slices.ContainsFunc(t.Do, func(step trigger.Step) bool { return step.Finishes() && waitsForQuest(t, step) }):
		return true
	case t.On == trigger.Use:
		return p.worksOnce(o, t.At)
	case t.On != trigger.Changed, p.talkKeepsChanging(t.Flag):
		return false
	case followed[t.Flag]:
		return true
	}
	followed[t.Flag] = true
	for i := range o.triggers {
		if o.triggers[i].Sets(t.Flag) && !p.runsOut(o, &o.triggers[i], followed) {
			return false
		}
	}
	return true
}

func (p *Pack) isPersonal(flag string) bool {
	defined := p.Flags.Get(flag)
	return defined != nil && defined.Scope == trigger.OfCharacter
}

// worksOnce reports whether the owner, or else the fixture on one of its signs, does.
func (p *Pack) worksOnce(o *owner, sign string) bool {
	if o.fixture != nil {
		return o.fixture.WorksOnce()
	}
	meaning := o.drawing.Meaning(sign)
	fixture := p.Fixtures.Get(meaning.Fixture)
	return fixture != nil && (fixture.WorksOnce() || meaning.Item != "" || meaning.Loot != "")
}

// waitsForQuest reports whether a trigger fires only when one of its steps would finish a quest.
func waitsForQuest(t *trigger.Trigger, step trigger.Step) bool {
	return slices.ContainsFunc(t.Condition.Requires(), func(fact trigger.Fact) bool {
		return fact.Name == step.Quest && (fact.Kind == trigger.QuestComplete || fact.Kind == trigger.QuestActive && step.Early)
	})
}
