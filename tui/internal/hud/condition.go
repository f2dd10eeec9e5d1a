package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// anyCondition is the most pressing of an actor's conditions, or the zero one.
func anyCondition(a *wire.Actor) wire.Condition {
	if all := a.Conditions.All(); len(all) > 0 {
		return all[0]
	}
	return wire.Condition{}
}

// majorCondition is the most pressing that is not minor, or the zero one.
func majorCondition(a *wire.Actor) wire.Condition {
	for _, c := range a.Conditions.All() {
		if c.Tone != wire.Plain {
			return c
		}
	}
	return wire.Condition{}
}

// AppendConditions adds the name of each of an actor's conditions, most pressing first.
func AppendConditions(words []string, a *wire.Actor) []string {
	for _, c := range a.Conditions.All() {
		words = append(words, c.Name)
	}
	return words
}

// DangerInk is the colour of a verdict on a creature.
func DangerInk(danger wire.Danger) *kit.Ink {
	switch danger {
	case wire.Deadly:
		return kit.InkDanger
	case wire.Dangerous:
		return kit.InkBad
	case wire.Even:
		return kit.InkCaution
	default:
		return kit.InkGood
	}
}
