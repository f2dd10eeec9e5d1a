// Package boon has the rules for a character's lasting choices: how many it has
// earned, and which it is offered.
package boon

import (
	"slices"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/rules/stats"
)

// Boon is one lasting choice.
type Boon struct {
	ID       string   `toml:"-"`
	Name     string   `toml:"name" check:"required,max=20" doc:"What it is called."`
	About    string   `toml:"about" check:"required,max=140" doc:"What it does. A word in braces stands for a number."` // see loot.Powers.Explain
	Level    int      `toml:"level" check:"min=1,max=999" default:"1" doc:"It is offered only for a choice earned at this level or later."`
	Callings []string `toml:"callings" check:"max=16" ref:"calling" doc:"To which it is offered, if not all."`
	Tags     []string `toml:"tags" check:"max=4" doc:"Words for what it works with, shown beside its name."`
	Needs    []string `toml:"needs" check:"max=4" doc:"Tags that the calling or an earlier boon must have."`
	loot.Powers
}

// OpenTo reports whether a calling may have the boon.
func (b *Boon) OpenTo(calling string) bool {
	return len(b.Callings) == 0 || slices.Contains(b.Callings, calling)
}

// Rules are the pack's settings for boons.
type Rules struct {
	Every   int            `toml:"every" check:"min=1,max=999" default:"2" doc:"One is earned at each multiple of this level."`
	Offered int            `toml:"offered" check:"min=1,max=6" default:"3" doc:"How many there are to choose from."`
	Lean    int            `toml:"lean" check:"min=0,max=100" default:"2" doc:"What each tag that a boon shares with the build adds to its odds."`
	Price   *stats.Formula `toml:"price" doc:"The gold for which a shrine takes one back."`
	// Grant is set where boons do not come with levels.
	Grant *Grant `toml:"-"`
}

// Grant gives everyone the same number of boons, and the same luck with offers.
type Grant struct {
	Count int
	Seed  uint64
}

// Earned is how many boons a character of some level may have.
func (r *Rules) Earned(level int) int {
	if r.Grant != nil {
		return r.Grant.Count
	}
	return level / r.Every
}

// Seed is what a character's offers follow from, given its own number.
func (r *Rules) Seed(own uint64) uint64 {
	if r.Grant != nil {
		return r.Grant.Seed
	}
	return own
}

// PriceFor is the gold that giving a boon up costs a character with some stats.
func (r *Rules) PriceFor(values stats.Values) int { return max(0, r.Price.Eval(values, nil)) }

// Build is what an offer is made for.
type Build struct {
	Calling string
	Tags    []string // the calling's
	Level   int
	Boons   []*Boon
	GivenUp string // the id of one that has just been paid to be rid of
}

// count is how many of the build's parts have a tag: its calling, and each boon.
func (b *Build) count(tag string) (n int) {
	if slices.Contains(b.Tags, tag) {
		n++
	}
	for _, held := range b.Boons {
		if slices.Contains(held.Tags, tag) {
			n++
		}
	}
	return n
}

// Suits reports whether a boon may be offered to a build.
func (b *Build) Suits(candidate *Boon) bool {
	lacks := func(tag string) bool { return b.count(tag) == 0 }
	return candidate.Level <= b.Level && !slices.Contains(b.Boons, candidate) && !slices.ContainsFunc(candidate.Needs, lacks) &&
		candidate.OpenTo(b.Calling)
}

// Offer draws the boons from which a build may choose its next. It has fewer than
// Offered if no more suit it.
func (r *Rules) Offer(all []*Boon, b Build, d *dice.Dice) (offer []*Boon) {
	pool := slices.DeleteFunc(slices.Clone(all), func(candidate *Boon) bool { return !b.Suits(candidate) })
	if len(pool) > 1 {
		pool = slices.DeleteFunc(pool, func(candidate *Boon) bool { return candidate.ID == b.GivenUp })
	}
	for len(offer) < r.Offered && len(pool) > 0 {
		total := 0
		for _, candidate := range pool {
			total += r.weight(candidate, &b)
		}
		i := 0
		for roll := d.Below(total); roll >= r.weight(pool[i], &b); i++ {
			roll -= r.weight(pool[i], &b)
		}
		offer = append(offer, pool[i])
		pool = slices.Delete(pool, i, i+1)
	}
	return offer
}

func (r *Rules) weight(candidate *Boon, b *Build) int {
	weight := 1
	for _, tag := range candidate.Tags {
		weight += r.Lean * b.count(tag)
	}
	return weight
}
