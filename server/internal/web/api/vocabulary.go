package api

import "example.com/undercroft/game/wire"

// noun is what a pack calls one of the engine's things.
type noun struct {
	One     string `json:"one" about:"as within a sentence"`
	Many    string `json:"many" about:"the plural"`
	Article string `json:"article" about:"a, an or empty"`
	Short   string `json:"short,omitzero" about:"of gold and depth, to stand beside a number"`
}

// nounsOf has the words that a pack has renamed, by the engine's own. It is nil if there are none.
func nounsOf(words *wire.Vocabulary) map[string]noun {
	if words == nil {
		return nil
	}
	nouns := map[string]noun{}
	for _, word := range words.Renamed {
		nouns[word.ID] = noun{word.One, word.Many, word.Article, word.Short}
	}
	return nouns
}
