package content

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
)

// Calling is one way to play: a set of abilities, with the vitals that they spend.
type Calling struct {
	ID    string `toml:"-"`
	Name  string `toml:"name" check:"required,max=16" doc:"What it is called."`
	About string `toml:"about" check:"max=200" doc:"How it plays. A word in braces stands for a number."` // see loot.Powers.Explain
	Level int    `toml:"level" check:"min=1,max=999" default:"1" doc:"From which it can be taken."`

	// A calling with no Attack has these three from the pack's Player.
	Attack    string         `toml:"attack" ref:"ability" doc:"Its auto-attack, in place of that of [player]. Give abilities too."`
	Abilities []string       `toml:"abilities" check:"max=6" ref:"ability" doc:"On keys 1 to 6, in place of those of [player]."`
	Learns    map[string]int `toml:"learns" check:"min=1,max=999" ref:"ability" doc:"Its other abilities, and the level at which each comes."`

	Vitals []string `toml:"vitals" check:"max=6" ref:"vital" doc:"A vital that any calling names belongs only to those that do."`
	Tags   []string `toml:"tags" check:"max=8" doc:"Words that count for offers of boons."`
	loot.Powers

	// Key is what records know it by: its ID, or "" for the one that characters start with.
	Key string `toml:"-"`
	// Book has its abilities, each once, in the order in which they are learned.
	Book []string `toml:"-"`
	// Pools has all the vitals that it has, health too, in the pack's order.
	Pools []*stats.Vital `toml:"-"`
}

// LearnedAt is the level at which the calling gets an ability, or zero if it never does.
func (c *Calling) LearnedAt(ability string) int {
	if slices.Contains(c.Abilities, ability) {
		return 1
	}
	return c.Learns[ability]
}

// Knows reports whether one of the calling can use an ability at some level.
func (c *Calling) Knows(ability string, level int) bool {
	learned := c.LearnedAt(ability)
	return learned > 0 && learned <= level
}

// Calling is the calling that a record names or, if the pack lacks it, the starting one.
func (p *Pack) Calling(id string) *Calling { return cmp.Or(p.Callings.Get(id), p.Start) }

// Foreign reports whether only other callings than one have an ability.
func (p *Pack) Foreign(calling *Calling, ability string) bool {
	return calling.LearnedAt(ability) == 0 && slices.ContainsFunc(p.Callings.List, func(other *Calling) bool { return other.LearnedAt(ability) > 0 })
}

// AllCallings lists the callings. A pack that declares none has one, with no name.
func (p *Pack) AllCallings() []*Calling {
	if len(p.Callings.List) == 0 {
		return []*Calling{p.Start}
	}
	return p.Callings.List
}

// callingsAreWhole also fills in what each calling leaves unsaid, and the pack's Start.
func callingsAreWhole(c *checker) {
	p := c.pack
	p.Start = cmp.Or(p.Callings.Get(p.Player.Calling), new(Calling))
	if len(p.Callings.List) > 0 && p.Player.Calling == "" && c.sound("player.calling") {
		c.problem("player", "the pack has callings, but does not say which a new character has", fmt.Sprintf("add calling = %q", p.Callings.List[0].ID))
	}
	for _, calling := range p.AllCallings() {
		path := "calling." + calling.ID
		switch attack := p.Abilities.Get(calling.Attack); {
		case !c.whole(path):
		case (calling.Attack == "") != (len(calling.Abilities) == 0), calling.Attack == "" && len(calling.Learns) > 0:
			c.problem(path, "a calling with abilities of its own needs both attack and abilities", "add what is missing, or remove all three keys to use those of [player]")
		case attack != nil && attack.Aim != spell.AtEnemy && c.sound("ability."+attack.ID, "aim"):
			c.problem(path+".attack", fmt.Sprintf("%q is aimed at %q", attack.ID, attack.Aim), `name an ability with aim = "enemy"`)
		}
		p.complete(calling)
		c.checkCosts(calling)
	}
}

func (p *Pack) complete(calling *Calling) {
	if calling != p.Start {
		calling.Key = calling.ID
	}
	if calling.Attack == "" {
		calling.Attack, calling.Abilities, calling.Learns = p.Player.Attack, p.Player.Abilities, p.Player.Learns
	}
	later := slices.SortedFunc(maps.Keys(calling.Learns), func(a, b string) int {
		return cmp.Or(cmp.Compare(calling.Learns[a], calling.Learns[b]), cmp.Compare(a, b))
	})
	for _, id := range slices.Concat(calling.Abilities, later) {
		if !slices.Contains(calling.Book, id) {
			calling.Book = append(calling.Book, id)
		}
	}
	for _, vital := range p.Vitals.List {
		claims := func(other *Calling) bool { return slices.Contains(other.Vitals, vital.ID) }
		if vital.ID == stats.Health || claims(calling) || !slices.ContainsFunc(p.Callings.List, claims) {
			calling.Pools = append(calling.Pools, vital)
		}
	}
}

// checkCosts refuses an ability that its calling could never pay for.
func (c *checker) checkCosts(calling *Calling) {
	for _, id := range calling.Book {
		ability := cmp.Or(c.pack.Abilities.Get(id), new(spell.Ability))
		for _, vital := range c.pack.Vitals.List {
			if ability.Cost[vital.ID] > 0 && !slices.Contains(calling.Pools, vital) && c.whole("calling."+calling.ID) {
				c.problem("calling."+calling.ID, fmt.Sprintf("%q costs %s, which only other callings have", id, vital.ID), "add it to this calling's vitals")
			}
		}
	}
}

// PlayerAbilities lists the abilities that any calling has, each once.
func (p *Pack) PlayerAbilities() (ids []string) {
	for _, calling := range p.AllCallings() {
		for _, id := range calling.Book {
			if !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// boonsHoldTogether refuses a boon that does nothing, or that nobody could be offered.
func boonsHoldTogether(c *checker) {
	tags := map[string]int{}
	for _, calling := range c.pack.Callings.List {
		c.checkExplained("calling."+calling.ID, calling.About, &calling.Powers)
		for _, tag := range calling.Tags {
			tags[tag]++
		}
	}
	for _, b := range c.pack.Boons.List {
		for _, tag := range b.Tags {
			if !slices.Contains(b.Needs, tag) {
				tags[tag]++
			}
		}
	}
	for _, b := range c.pack.Boons.List {
		path := "boon." + b.ID
		if !b.Any() && c.whole(path) {
			c.problem(path, "this boon does nothing", "add bonuses, swaps or triggers")
		}
		c.checkExplained(path, b.About, &b.Powers)
		for _, tag := range b.Needs {
			if tags[tag] == 0 && !c.mayBeLost(tag) {
				c.problem(path+".needs", fmt.Sprintf("nothing that could come first has the tag %q", tag), "add it to the tags of a calling or of another boon")
			}
		}
	}
}

// checkExplained refuses a word in braces that stands for no number.
func (c *checker) checkExplained(path, about string, powers *loot.Powers) {
	if word, known := powers.Unexplained(about, c.pack.Abilities.Get); word != "" && c.whole(path) {
		c.problem(path+".about", word+" stands for none of its numbers", cmp.Or(strings.Join(known, " "), "it has none")+": use one of those, or plain words")
	}
}
