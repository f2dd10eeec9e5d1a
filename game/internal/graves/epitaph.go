package graves

import (
	"slices"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/wire"
)

// Epitaph is what a grave says. Where no phrase was chosen, or the pack no longer has the
// one that was, it has one by chance, and always the same.
func Epitaph(rules *content.Graves, grave *record.Grave) wire.Epitaph {
	d := dice.New(uint64(grave.ID), "epitaph")
	pick := func(phrases []string, chosen string) string {
		byChance := phrases[d.Below(len(phrases))]
		if slices.Contains(phrases, chosen) {
			return chosen
		}
		return byChance
	}
	return wire.Epitaph{
		Opening: pick(rules.Openings, grave.Opening), Closing: pick(rules.Closings, grave.Closing),
		Openings: rules.Openings, Closings: rules.Closings,
	}
}
