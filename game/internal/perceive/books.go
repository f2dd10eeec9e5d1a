package perceive

import (
	"slices"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// maxCachedBooks is about as many as the players on one floor need.
const maxCachedBooks = 16

// bookCache lets players who are alike share one description of their abilities,
// which is most of a sheet. The oldest is dropped first.
type bookCache []cachedBook

type cachedBook struct {
	calling *content.Calling
	values  stats.Values
	// abilities has the id of each in the book, and then of what is really cast for it.
	abilities []string
	book      []wire.Ability
}

func (c *bookCache) of(pack *content.Pack, p *state.Player, values stats.Values) []wire.Ability {
	ids := p.Book()
	abilities := make([]string, 0, 2*len(ids))
	for _, id := range ids {
		abilities = append(abilities, id, p.Swapped(id))
	}
	for _, known := range *c {
		if known.calling == p.Calling && slices.Equal(known.values, values) && slices.Equal(known.abilities, abilities) {
			return known.book
		}
	}
	if len(*c) == maxCachedBooks {
		*c = slices.Delete(*c, 0, 1)
	}
	book := describeBook(pack, p.Calling, ids, values, p.Swapped)
	*c = append(*c, cachedBook{p.Calling, slices.Clone(values), abilities, book})
	return book
}
