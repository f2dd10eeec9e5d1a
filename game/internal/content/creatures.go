package content

import (
	"fmt"
	"maps"
	"slices"

	"example.com/undercroft/game/internal/rules/encounter"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
)

func fightersHaveHealth(c *checker) {
	health := c.pack.Vitals.Get(stats.Health)
	if health == nil || c.pack.Table == nil || !c.whole("stat") || !c.whole("vital.health") {
		return
	}
	for level := 1; level <= c.pack.Experience.MaxLevel; level++ {
		if most := health.Max.Eval(c.pack.Table.Compute(level, nil, nil), nil); most < 1 {
			c.problem("vital.health.max", fmt.Sprintf("a player of level %d would have %d health", level, most), "make it come to at least 1")
			return
		}
	}
	for _, creature := range c.pack.Creatures.List {
		path := "creature." + creature.ID
		if most := health.Max.Eval(c.pack.Table.Compute(creature.Level, creature.Stats, nil), nil); most < 1 && c.whole(path) {
			c.problem(path+".stats", fmt.Sprintf("its health works out at %d", most), "raise the stats that vital.health.max uses")
		}
	}
}

func creaturesCanSettle(c *checker) {
	for _, creature := range c.pack.Creatures.List {
		if path := "creature." + creature.ID; creature.KeepAway >= creature.Reach && c.sound(path, "reach") {
			c.problem(path+".keep_away", fmt.Sprintf("it would close in to %d and back off at %d, without end", creature.Reach, creature.KeepAway),
				fmt.Sprintf("make reach at least %d", creature.KeepAway+1))
		}
	}
}

func encountersHoldTogether(c *checker) {
	for _, creature := range c.pack.Creatures.List {
		e, path := creature.Encounter, "creature."+creature.ID+".encounter"
		if e == nil {
			continue
		}
		switch {
		case !c.sound(path, "enrage", "enrage_after"):
		case e.Enrage != "" && e.EnrageAfter == 0:
			c.problem(path+".enrage", "this would never be cast", `add enrage_after, with a time such as "3m"`)
		case e.Enrage == "" && e.EnrageAfter > 0:
			c.problem(path+".enrage_after", "nothing would happen when the time is up", "add enrage, with the ability to cast")
		}
		for i := range e.Phases {
			c.phase(path+".phases", e.Phases, i)
		}
	}
}

func (c *checker) phase(list string, phases []encounter.Phase, i int) {
	phase, path := phases[i], fmt.Sprintf("%s.%d", list, i)
	if i == 0 && phase.Below != 100 {
		c.problem(path+".below", "the first phase begins with the fight", "remove this, or put a phase before it")
	} else if i > 0 && phase.Below >= phases[i-1].Below && c.sound(fmt.Sprintf("%s.%d.below", list, i-1)) {
		c.problem(path+".below", fmt.Sprintf("the phase before begins at %d%%, so this one cannot at %d%%", phases[i-1].Below, phase.Below),
			"give each phase a lower below than the last")
	}
	switch ability := c.pack.Abilities.Get(phase.ScriptAbility); {
	case !c.sound(path, "script", "script_ability"):
	case phase.Script != "" && ability == nil:
		c.problem(path+".script", "the script has nothing to cast", "add script_ability")
	case phase.Script == "" && ability != nil:
		c.problem(path+".script_ability", "only a script casts this", "add script, or move the ability to timed")
	case ability != nil && ability.Area == nil && c.whole("ability."+ability.ID):
		c.problem(path+".script_ability", fmt.Sprintf("a script aims at places, and %q has no area", ability.ID), "give it one, with at_target = true")
	}
}

func bossesStandAlone(c *checker) {
	guards := map[string]string{}
	for _, floor := range c.pack.Floors.List {
		if boss := c.pack.Creatures.Get(floor.Boss); boss != nil {
			guards[boss.ID] = floor.ID
			if boss.Encounter == nil && c.whole("creature."+boss.ID) {
				c.problem("floor."+floor.ID+".boss", fmt.Sprintf("%q has no encounter", boss.ID), fmt.Sprintf("add the table [creature.%s.encounter]", boss.ID))
			}
		}
	}
	for _, floor := range c.pack.Floors.List {
		for i, dweller := range floor.Dwellers {
			if guarded, ok := guards[dweller.Creature]; ok {
				c.problem(fmt.Sprintf("floor.%s.dwellers.%d.creature", floor.ID, i),
					fmt.Sprintf("%q is the boss of %s, which places it", dweller.Creature, guarded), "remove this dweller")
			}
		}
		for _, sign := range slices.Sorted(maps.Keys(floor.Legend)) {
			if meaning := floor.Legend[sign]; meaning != nil && floor.Boss != "" && meaning.Creature == floor.Boss && c.whole(floor.path()+".legend") {
				c.problem(floor.path()+".legend."+sign, fmt.Sprintf("%q is this floor's boss, so there would be two", floor.Boss),
					"take it out of the drawing; a boss waits in the middle of the room with the stairs down")
			}
		}
	}
}

func fixturesHaveGlyphs(c *checker) {
	const taken = "#.+<>@"
	for _, fixture := range c.pack.Fixtures.List {
		if g := fixture.Glyph; g != "" && !isSign(g[0], taken) {
			c.problem("fixture."+fixture.ID+".glyph", fmt.Sprintf("%q cannot stand for a fixture on the map", g),
				`use an ASCII sign such as "&" or "_": no letter, and none of `+taken)
		}
	}
}

// Uses reports whether one of the abilities that a creature casts itself has a trait.
func (p *Pack) Uses(c *Creature, trait spell.Trait) bool {
	return slices.ContainsFunc(c.Repertoire(), func(id string) bool { return p.Abilities.Get(id).Has(trait) })
}
