package api

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
)

var combatKinds = map[wire.CombatKind]string{
	wire.CombatHit: "hit", wire.CombatHeal: "heal", wire.CombatDodge: "dodge", wire.CombatBlock: "block", wire.CombatStagger: "stagger",
}

type combat struct {
	header
	Kind       string `json:"kind" words:"combat" about:"what happened"`
	Time       millis `json:"time" about:"when"`
	Source     string `json:"source,omitzero" about:"the id of who did it"`
	SourceName string `json:"source_name,omitzero" about:"what did it"`
	Target     string `json:"target" about:"the id of whom it was done to, at x and y"`
	point
	Ability  string `json:"ability" about:"its name"`
	Amount   int    `json:"amount" about:"of health"`
	Class    string `json:"class,omitzero" words:"damage" about:"by what means"`
	Critical bool   `json:"critical,omitzero" about:"it was a critical one"`
	Opening  bool   `json:"opening,omitzero" about:"it struck in an opening"`
	Killed   bool   `json:"killed,omitzero" about:"it killed"`
}

func combatOf(e wire.CombatEvent) combat {
	return combat{
		header: header{Type: "combat"}, Kind: combatKinds[e.Kind], Time: ms(e.Tick),
		Source: idText(e.Source), SourceName: e.SourceName, Target: idText(e.Target), point: pointOf(e.At),
		Ability: e.Ability, Amount: e.Amount, Class: public.DamageClasses[e.Class], Critical: e.Critical, Opening: e.Opening, Killed: e.Killed,
	}
}

type projectile struct {
	Name    string  `json:"name" about:"of the ability"`
	Glyph   string  `json:"glyph" about:"its sign on the map"`
	Source  string  `json:"source,omitzero" about:"the id of its caster"`
	Hostile bool    `json:"hostile" about:"it will harm you"`
	Heavy   bool    `json:"heavy,omitzero" about:"its owner is staggered if it hits nobody"`
	Path    []point `json:"path" about:"it enters tile i at start + i * pace, and stops at the first body"`
	Start   millis  `json:"start" about:"when it sets out"`
	Pace    millis  `json:"pace" about:"the time for each tile"`
}

func projectilesOf(shots []wire.Projectile) (list []projectile) {
	for _, p := range shots {
		list = append(list, projectile{p.Name, string(rune(p.Glyph)), idText(p.Source), p.Hostile, p.Heavy, each(p.Path, pointOf), ms(p.Start), ms(p.Pace)})
	}
	return list
}
