package content

import (
	"fmt"
	"slices"

	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/telegraph"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/wire"
)

// telegraphsCanBeEscaped holds every area that a hostile creature can lay to
// the promise that a player who reacts in time can walk out of it.
func telegraphsCanBeEscaped(c *checker) {
	if !c.sound("player", "pace") {
		return
	}
	arenas := map[string][]int{} // in which each ability may be met; 0 is open floor
	for id := range c.pack.reach(c.pack.hostiles()...) {
		arenas[id] = []int{0}
	}
	for id := range c.pack.traps() {
		arenas[id] = []int{0}
	}
	fights := func(path, boss string, arena int) {
		for id := range c.pack.reach(boss) {
			if !slices.Contains(arenas[id], arena) && c.sound(path, "arena") {
				arenas[id] = append(arenas[id], arena)
			}
		}
	}
	for _, floor := range c.pack.Floors.List {
		fights(floor.path(), floor.Boss, floor.Arena)
	}
	for _, boss := range c.pack.Bosses.List {
		fights("boss."+boss.ID, boss.Creature, boss.Arena)
	}
	known := escapes{}
	for _, a := range c.pack.Abilities.List {
		path := "ability." + a.ID
		if a.Area != nil && a.Hostile() && !a.Shared && !c.decoder.report.full() && c.whole(path+".area") && c.sound(path, "at_target", "friendly") {
			c.escapable(a, arenas[a.ID], known)
		}
	}
}

// escapes remembers the way out of each area, since many abilities lay the same.
type escapes map[escapeCase]escapeResult

type escapeCase struct {
	footprint telegraph.Footprint
	centred   bool
	arena     int
}

type escapeResult struct {
	steps int
	ok    bool
}

func (known escapes) from(footprint telegraph.Footprint, centred bool, arena int) (steps int, ok bool) {
	key := escapeCase{footprint, centred, min(arena, footprint.Span())}
	result, found := known[key]
	if !found {
		result.steps, result.ok = footprint.Escape(centred, key.arena)
		known[key] = result
	}
	return result.steps, result.ok
}

func (c *checker) escapable(a *spell.Ability, arenas []int, known escapes) {
	most, hardest, footprint := 0, "", a.Area.Footprint()
	for _, arena := range arenas {
		where := "on open floor"
		if arena > 0 {
			where = fmt.Sprintf("in a boss's arena of side %d", arena)
		}
		steps, ok := known.from(footprint, !a.AtTarget, arena)
		if !ok {
			c.problem("ability."+a.ID+".area", where+" this can leave no safe tile", "make it smaller, or the arena larger")
			return
		}
		if steps > most {
			most, hardest = steps, where
		}
	}
	pace := c.pack.Player.Pace
	if needed := wire.Tick(most)*pace + telegraph.Reaction; most > 0 && a.CastTime < needed {
		c.problem("ability."+a.ID+".cast_time",
			fmt.Sprintf("players cannot escape this area in %v: %s the way out takes up to %d x %v, after %v to react",
				a.CastTime.Duration(), hardest, most, pace.Duration(), telegraph.Reaction.Duration()),
			fmt.Sprintf("make cast_time at least %q, or the area smaller", needed.Duration()))
	}
}

// hostiles lists the creatures that live on a floor, or that nothing summons.
// The rest are on the side of whoever summons them.
func (p *Pack) hostiles() (ids []string) {
	summoned := map[string]bool{}
	for _, a := range p.Abilities.List {
		for _, effect := range a.Effects {
			if !effect.Has(spell.Spawns) {
				summoned[effect.Creature] = true
			}
		}
	}
	for _, floor := range slices.Concat(p.layouts(), p.additions()) {
		delete(summoned, floor.Boss)
		for _, dweller := range floor.Dwellers {
			delete(summoned, dweller.Creature)
		}
		for _, sign := range p.signsOn(floor, true) {
			delete(summoned, sign.Creature)
		}
	}
	for _, creature := range p.Creatures.List {
		if !summoned[creature.ID] {
			ids = append(ids, creature.ID)
		}
	}
	return ids
}

// reach is the set of abilities that some creatures can bring about, through
// proxies, summons and adds too.
func (p *Pack) reach(creatures ...string) map[string]bool { return p.collect(creatures...).abilities }

func (p *Pack) collect(creatures ...string) abilityCollector {
	w := abilityCollector{pack: p, creatures: map[string]bool{}, abilities: map[string]bool{}}
	for _, id := range creatures {
		w.creature(id)
	}
	return w
}

// traps is the set of abilities that the triggers of places and fixtures can bring about,
// and that modifiers give to creatures.
func (p *Pack) traps() map[string]bool {
	w := abilityCollector{pack: p, creatures: map[string]bool{}, abilities: map[string]bool{}}
	for _, o := range p.owners() {
		if o.kind != trigger.Fighter {
			w.triggers(o.triggers)
		}
	}
	for _, m := range p.Modifiers.List {
		for _, change := range m.Creatures {
			w.triggers(change.Triggers)
			for _, id := range change.Abilities {
				w.ability(id)
			}
			for _, swap := range change.Swaps {
				w.ability(swap.To)
			}
		}
	}
	return w.abilities
}

func (r *abilityCollector) triggers(triggers []trigger.Trigger) {
	for _, t := range triggers {
		r.ability(t.Ability)
		for _, step := range t.Do {
			r.ability(step.Ability)
			r.creature(step.Creature)
		}
	}
}

type abilityCollector struct {
	pack                 *Pack
	creatures, abilities map[string]bool
}

func (r *abilityCollector) creature(id string) {
	creature := r.pack.Creatures.Get(id)
	if creature == nil || r.creatures[id] {
		return
	}
	r.creatures[id] = true
	r.triggers(creature.Triggers)
	for _, ability := range creature.Repertoire() {
		r.ability(ability)
	}
	if creature.Encounter != nil {
		for _, phase := range creature.Encounter.Phases {
			for _, add := range phase.Adds {
				r.creature(add.Creature)
			}
		}
	}
}

func (r *abilityCollector) ability(id string) {
	ability := r.pack.Abilities.Get(id)
	if ability == nil || r.abilities[id] {
		return
	}
	r.abilities[id] = true
	for _, effect := range ability.Effects {
		r.ability(effect.Ability)
		r.creature(effect.Creature)
	}
}
