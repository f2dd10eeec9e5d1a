package content

import (
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/trigger"
)

// powersRest warns of triggers of gear, callings and boons that would set each other off
// in a circle, with no chance, condition or cooldown to break it. A zone cuts such a
// chain short, so it is only stronger than it reads.
func powersRest(c *checker) {
	var restless []*trigger.Trigger
	for _, o := range c.pack.owners() {
		for i := range o.triggers {
			if t := &o.triggers[i]; o.ofPlayers() && c.pack.restless(t) {
				restless = append(restless, t)
			}
		}
	}
	for i, t := range restless {
		if circle := c.pack.circle([]*trigger.Trigger{t}, restless[i:], map[*trigger.Trigger]bool{}); circle != nil {
			var ids []string
			for _, link := range append(circle, t) {
				ids = append(ids, link.ID)
			}
			c.warn(KindTriggerLoop, t.ID, fmt.Sprintf("these triggers set each other off, until a zone stops them %d deep: %s", trigger.MaxDepth, strings.Join(ids, " -> ")),
				"give one of them a cooldown, a chance or a condition")
		}
	}
}

func (p *Pack) restless(t *trigger.Trigger) bool {
	ability := p.Abilities.Get(t.Ability)
	return t.Chance == 100 && t.If == "" && !t.Once && t.Cooldown == 0 && (ability == nil || ability.Cooldown == 0)
}

// circle extends a trail by some triggers until it leads back to its start, or returns nil.
func (p *Pack) circle(trail, among []*trigger.Trigger, tried map[*trigger.Trigger]bool) []*trigger.Trigger {
	casts := p.castsOf(trail[len(trail)-1])
	for _, next := range among {
		if tried[next] || !slices.ContainsFunc(casts, func(a *spell.Ability) bool { return setsOff(a, next) }) {
			continue
		}
		if next == trail[0] {
			return trail
		}
		tried[next] = true
		if circle := p.circle(append(trail, next), among, tried); circle != nil {
			return circle
		}
	}
	return nil
}

// castsOf lists the abilities that a trigger casts, and those that they lead to.
func (p *Pack) castsOf(t *trigger.Trigger) (casts []*spell.Ability) {
	add := func(id string) {
		if a := p.Abilities.Get(id); a != nil && !slices.Contains(casts, a) {
			casts = append(casts, a)
		}
	}
	add(t.Ability)
	for _, step := range t.Do {
		add(step.Casts)
	}
	for i := 0; i < len(casts); i++ {
		for _, effect := range casts[i].Effects {
			add(effect.Ability)
		}
	}
	return casts
}

// sureOccasions has the occasion that each kind of effect brings about every time. Others,
// such as a kill or a new keyword, run out by themselves.
var sureOccasions = map[spell.Kind]trigger.Occasion{
	"damage": trigger.Hit, "heal": trigger.Heal, "heal_over_time": trigger.Heal, "knock_back": trigger.Shove,
}

func setsOff(a *spell.Ability, t *trigger.Trigger) bool {
	if len(t.With) > 0 && !slices.Contains(t.With, a.ID) {
		return false
	}
	return t.On == trigger.Cast || slices.ContainsFunc(a.Effects, func(e spell.Effect) bool { return sureOccasions[e.Kind] == t.On })
}
