package content

import (
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// Companions is the terms on which players hire one, and what it is like.
type Companions struct {
	Creature string `toml:"creature" check:"required" ref:"creature" doc:"Gives a companion its glyph, colour, about and pace."`
	Name     string `toml:"name" check:"max=20" default:"hired {calling}" doc:"What one is called. {calling} stands for the name of its calling."`
	About    string `toml:"about" check:"max=240" doc:"Shown to someone who is choosing one."`

	Level      int            `toml:"level" check:"min=1,max=999" default:"1" doc:"From which a shrine hires one."`
	Price      *stats.Formula `toml:"price" doc:"What a shrine asks, by the player's stats."`
	Delves     bool           `toml:"delves" default:"true" doc:"Whether one can be hired in a delve, at any level."`
	DelvePrice *stats.Formula `toml:"delve_price" doc:"What one costs in a delve, by the player's stats."`

	Callings map[string]string `toml:"callings" check:"max=100" ref:"calling" doc:"Those that it can be of, if not all, each with a line on how it fights."`
	// In each slot it wears the last piece of Gear that its level allows. It has the first
	// Boons that suit it, as many as a character of its level.
	Gear     []string       `toml:"gear" check:"max=32" ref:"item" doc:"In each slot it wears the last that its level allows."`
	Boons    []string       `toml:"boons" check:"max=64" ref:"boon" doc:"It has the first that suit its calling and level."`
	Scale    map[string]int `toml:"scale" check:"min=1,max=1000" ref:"stat" doc:"For some stats, the percentage that it gets of what a character would."`
	CountsAs int            `toml:"counts_as" check:"min=0,max=100" default:"50" doc:"The percentage of a player for which a boss gains health."`

	Patience   wire.Tick `toml:"patience" check:"min=1s,max=1m" default:"10s" doc:"How long it fights on after its player has stopped."`
	Returns    wire.Tick `toml:"returns" check:"min=1s,max=1h" default:"20s" doc:"The least time that it stays down."`
	RaiseEvery wire.Tick `toml:"raise_every" check:"min=1s,max=24h" default:"3m" doc:"The play between two raisings of its player."`
}

// NameFor is what a companion of a calling is called.
func (c *Companions) NameFor(words *wire.Vocabulary, calling *Calling) string {
	name := strings.ReplaceAll(c.Name, "{calling}", calling.Name)
	if calling.Name == "" && name != c.Name {
		return strings.ReplaceAll(c.Name, "{calling}", words.Text("{companion}"))
	}
	return name
}

// CompanionCallings lists those that can be hired, the earliest first. It is empty if none can.
func (p *Pack) CompanionCallings() []*Calling {
	terms := p.Companions
	if terms == nil || p.Stage != nil && !terms.Delves {
		return nil
	}
	open := slices.DeleteFunc(slices.Clone(p.AllCallings()), func(c *Calling) bool {
		_, listed := terms.Callings[c.ID]
		return len(terms.Callings) > 0 && !listed
	})
	slices.SortStableFunc(open, func(a, b *Calling) int { return a.Level - b.Level })
	return open
}

// HiringTerms is the least level and the price for a player with some stats, in the
// campaign or in the run for which the pack is staged.
func (p *Pack) HiringTerms(player stats.Values) (level, price int) {
	if p.Stage != nil {
		return 1, max(0, p.Companions.DelvePrice.Eval(player, nil))
	}
	return p.Companions.Level, max(0, p.Companions.Price.Eval(player, nil))
}

func companionsCanBeMade(c *checker) {
	terms := c.pack.Companions
	if terms == nil || !c.whole("companions") {
		return
	}
	if terms.Name == "" {
		c.problem("companions.name", "a companion needs a name", `write one such as "hired {calling}"`)
	}
	if kind := c.pack.Creatures.Get(terms.Creature); kind != nil && kind.Encounter != nil {
		c.problem("companions.creature", fmt.Sprintf("%q is a boss", kind.ID), "name a creature with no encounter")
	}
	for _, id := range terms.Gear {
		if item := c.pack.Items.Get(id); item != nil && item.Slot == "" && c.whole("item."+id) {
			c.problem("companions.gear", fmt.Sprintf("%q cannot be worn", id), "list only items that have a slot")
		}
	}
}

// HiringPlace says where a companion is hired.
func (p *Pack) HiringPlace() string {
	if p.Stage != nil {
		return p.Words.Text("in the room where {a floor} begins")
	}
	return p.Words.Text("beside {a shrine}")
}

// HiringWarning says what hiring a companion costs besides gold, if anything.
func (p *Pack) HiringWarning() string {
	if p.Stage != nil {
		return p.Words.Text("{A companion} takes this {delve} off the boards for good, even if you dismiss it.")
	}
	return ""
}
