package pages

import (
	"fmt"
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
)

// abilityDetails spells out an ability's numbers, as in
// "12 damage, stun; cone; range 3; 1.5s wind-up; every 8s".
func abilityDetails(a *wire.Ability) string {
	var parts []string
	if effects := effectsInWords(a); effects != "" {
		parts = append(parts, effects)
	}
	if a.Area != "" {
		parts = append(parts, a.Area)
	}
	if a.Projectile {
		parts = append(parts, "a shot")
	}
	if a.Heavy {
		parts = append(parts, "heavy: an opening if it fails")
	}
	if a.Unblockable {
		parts = append(parts, "passes a guard")
	}
	if a.MinRange > 1 {
		parts = append(parts, fmt.Sprint("range ", a.MinRange, " to ", a.Range))
	} else if a.Range > 1 {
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

func effectsInWords(a *wire.Ability) string {
	var effects []string
	for _, e := range a.Effects {
		if e.Text != "" {
			effects = append(effects, e.Text)
		}
	}
	return strings.Join(effects, ", ")
}

// DescribeActor puts the most telling first, since a small window shows only that at once.
func DescribeActor(c *kit.Card, sheet *wire.Sheet, a *wire.Actor, self bool, d kit.Device, width int) {
	var facts []string
	in := kit.InkPlain
	switch {
	case self:
		facts = append(facts, "you")
	case a.Rival:
		facts, in = append(facts, "against you in a duel"), kit.InkBad
	case a.Kind == wire.Player:
		facts = append(facts, "a player")
	case a.IsCompanion():
		facts = append(facts, a.Lore.CompanionOf+sheet.Words.Text("'s {companion}"), "not a person")
	case a.Kind == wire.Ally:
		facts = append(facts, "on your side")
	case a.Danger != 0:
		facts, in = append(facts, a.Danger.String()), hud.DangerInk(a.Danger)
	}
	if a.Neutral {
		facts = append(facts, "neutral")
	}
	if a.Lore != nil && a.Lore.Side != "" {
		facts = append(facts, "of "+a.Lore.Side)
	}
	if a.Lore != nil && a.Lore.Rank != "" && a.Lore.Rank != "normal" {
		facts = append(facts, a.Lore.Rank)
	}
	if a.MaxHealth > 0 {
		facts = append(facts, fmt.Sprintf("level %d, %s", a.Level, HealthInWords(sheet, a)))
	}
	if a.ScaledTo > 0 {
		facts = append(facts, fmt.Sprint("fighting as level ", a.ScaledTo))
	}
	if a.Marks.Has(wire.Dead) {
		facts = append(facts, "fallen")
	}
	if a.Guarded {
		facts = append(facts, "guards its front")
	}
	facts = hud.AppendConditions(facts, a)
	c.Paragraph(strings.Join(facts, ", "), width, in)
	if a.Lore == nil {
		return
	}
	lore := a.Lore.About
	switch {
	case a.Marks.Has(wire.Spent):
		lore = "There is nothing more here for you."
	case a.Kind == wire.Fixture && a.Lore.Use != "":
		lore += " Stand beside it and " + d.Wording("press e", "tap Use") + " to " + a.Lore.Use + "."
	case a.Neutral:
		lore += " It leaves you alone, and lets you by. To attack it, target it first."
	case a.Kind == wire.Creature && a.Lore.Aggressive:
		lore += " Attacks on sight."
	case a.Kind == wire.Creature:
		lore += " Fights only when hit."
	}
	c.Paragraph(strings.TrimSpace(lore), width, kit.InkQuiet)
	if len(a.Lore.Traits) > 0 {
		c.Paragraph(traitsInWords(sheet.Words, a.Lore.Traits), width, kit.InkPlain)
	}
	for i := range a.Lore.Abilities {
		ability := &a.Lore.Abilities[i]
		text := ability.Name + ": " + abilityDetails(ability)
		if ability.Interruptible && ability.CastTime > 0 {
			text += "; can be interrupted"
		}
		c.Paragraph(text, width, kit.InkPlain)
	}
}

// HealthInWords is as in "health 5 of 12".
func HealthInWords(sheet *wire.Sheet, a *wire.Actor) string {
	return fmt.Sprintf("%s %d of %d", sheet.HealthWord(), a.Health, a.MaxHealth)
}
