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
	Kind       string `json:"kind"`
	Time       millis `json:"time"`
	Source     string `json:"source,omitzero"`
	SourceName string `json:"source_name,omitzero"`
	Target     string `json:"target"`
	point
	Ability  string `json:"ability"`
	Amount   int    `json:"amount"`
	Class    string `json:"class,omitzero"`
	Critical bool   `json:"critical,omitzero"`
	Opening  bool   `json:"opening,omitzero"`
	Killed   bool   `json:"killed,omitzero"`
}

func combatOf(e wire.CombatEvent) combat {
	return combat{
		header: header{Type: "combat"}, Kind: combatKinds[e.Kind], Time: ms(e.Tick),
		Source: idText(e.Source), SourceName: e.SourceName, Target: idText(e.Target), point: pointOf(e.At),
		Ability: e.Ability, Amount: e.Amount, Class: public.DamageClasses[e.Class], Critical: e.Critical, Opening: e.Opening, Killed: e.Killed,
	}
}

type projectile struct {
	Name    string  `json:"name"`
	Glyph   string  `json:"glyph"`
	Source  string  `json:"source,omitzero"`
	Hostile bool    `json:"hostile"`
	Heavy   bool    `json:"heavy,omitzero"`
	Path    []point `json:"path"`
	Start   millis  `json:"start"`
	Pace    millis  `json:"pace"`
}

func projectilesOf(shots []wire.Projectile) (list []projectile) {
	for _, p := range shots {
		list = append(list, projectile{p.Name, string(rune(p.Glyph)), idText(p.Source), p.Hostile, p.Heavy, each(p.Path, pointOf), ms(p.Start), ms(p.Pace)})
	}
	return list
}
