package pages

import (
	"cmp"

	"github.com/dustin/go-humanize/english"

	"example.com/undercroft/game/wire"
)

// traitWords has each trait as the end of a sentence that starts with "It". One that
// is missing is its own word.
var traitWords = map[wire.Trait]string{
	wire.Confined:    "keeps to its own ground",
	wire.Ambushes:    "lies in ambush",
	wire.TurnsSlowly: "is slow to turn",
	wire.LinesUp:     "lines up with you",
	wire.Steals:      "steals {gold}",
	wire.RaisesDead:  "raises the dead",
	wire.Splits:      "splits when it dies",
	wire.Bursts:      "bursts when it dies",
	wire.Hunts:       "hunts those who linger",
}

// traitsInWords is as in "It flies and steals gold."
func traitsInWords(vocabulary *wire.Vocabulary, traits []wire.Trait) string {
	var words []string
	for _, trait := range traits {
		words = append(words, cmp.Or(vocabulary.Text(traitWords[trait]), string(trait)))
	}
	return "It " + english.WordSeries(words, "and") + "."
}
