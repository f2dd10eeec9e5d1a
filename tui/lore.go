package tui

import (
	"fmt"
	"strings"

	"example.com/undercroft/game/wire"
)

// particulars spells out an ability's numbers, as in
// "12 damage, stun; cone; range 3; 1.5s wind-up; every 8s".
func particulars(a *wire.Ability) string {
	var effects, parts []string
	for _, e := range a.Effects {
		if e.Kind == "quest_credit" { // bookkeeping, which the quest explains
			continue
		}
		effect := strings.NewReplacer("_", " ", "-", " ", "taxi", "travel to a shrine").Replace(e.Kind)
		if e.Amount > 0 {
			effect = fmt.Sprint(e.Amount, " ", effect)
		}
		effects = append(effects, effect)
	}
	if len(effects) > 0 {
		parts = append(parts, strings.Join(effects, ", "))
	}
	if a.Area != "" {
		parts = append(parts, strings.ReplaceAll(a.Area, "_", " "))
	}
	if a.Range > 1 {
		parts = append(parts, fmt.Sprint("range ", a.Range))
	}
	if a.CastTime > 0 {
		parts = append(parts, fmt.Sprint(a.CastTime.Duration().Seconds(), "s wind-up"))
	}
	for _, cost := range a.Cost {
		parts = append(parts, fmt.Sprint(cost.Amount, " ", cost.Vital))
	}
	if a.Cooldown > 0 {
		parts = append(parts, fmt.Sprint("every ", a.Cooldown.Duration().Seconds(), "s"))
	}
	return strings.Join(parts, "; ")
}

// paragraph appends text from elsewhere, wrapped to a width.
func (c *card) paragraph(text string, width int, in *ink) {
	for rest := inert(text); rest != ""; {
		var line string
		line, rest = wrap(rest, width)
		c.add(in.Render(line))
	}
}
