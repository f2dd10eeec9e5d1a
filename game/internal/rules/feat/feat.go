// Package feat has what a run counts, and judges feats by formulas over those counts.
package feat

import (
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/rules/trigger"
)

// Tally names one count. Stored runs hold them by these names.
type Tally string

// The tallies of a whole run.
const (
	Won          Tally = "won"
	Daily        Tally = "daily"
	Depth        Tally = "depth"
	Rank         Tally = "rank"
	Party        Tally = "party"
	Seconds      Tally = "seconds"
	FastestFloor Tally = "fastest_floor"
	Hunted       Tally = "hunted"
	CleanFloors  Tally = "clean_floors"
	Bosses       Tally = "bosses"
	CleanBosses  Tally = "clean_bosses"
	Hunters      Tally = "hunters"
)

// The tallies of one member.
const (
	Level   Tally = "level"
	Boons   Tally = "boons"
	Gold    Tally = "gold"
	Gear    Tally = "gear"
	Wounds  Tally = "wounds"
	Health  Tally = "health"
	Kills   Tally = "kills"
	Elites  Tally = "elites"
	Damage  Tally = "damage"
	Falls   Tally = "falls"
	Potions Tally = "potions"
	Items   Tally = "items"
)

// Names lists the tallies that a formula mentions by a word alone.
func Names() (names []string) {
	for _, t := range []Tally{
		Won, Daily, Depth, Rank, Party, Seconds, FastestFloor, Hunted, CleanFloors, Bosses, CleanBosses, Hunters,
		Level, Boons, Gold, Gear, Wounds, Health, Kills, Elites, Damage, Falls, Potions, Items,
	} {
		names = append(names, string(t))
	}
	return names
}

// Counter is a family of tallies, with one for each id of some kind.
type Counter string

// The counters.
const (
	Count   Counter = "count"
	Killed  Counter = "killed"
	Used    Counter = "used"
	Cast    Counter = "cast"
	Calling Counter = "calling"
	Kit     Counter = "kit"
	Visited Counter = "visited"
	Under   Counter = "under"
)

// Counters says of what kind each counter's ids are.
func Counters() map[Counter]string {
	return map[Counter]string{
		Count: "occasion", Killed: "creature", Used: "item", Cast: "ability", Calling: "calling", Kit: "kit", Visited: "theme", Under: "modifier",
	}
}

// Of is the counter's tally for one id.
func (c Counter) Of(id string) Tally { return Tally(string(c) + " " + id) }

// Counted reports whether Count has a tally for an occasion of fighters.
func Counted(on trigger.Occasion) bool { return on != trigger.Stepped && on != trigger.Time }

// Occasions lists the ids that Count takes.
func Occasions() []string {
	return slices.DeleteFunc(trigger.Fighter.Occasions(), func(on string) bool { return !Counted(trigger.Occasion(on)) })
}

// Cost reports whether a tally counts what a delver has suffered or spent. When a
// floor begins again these stand, and all that was achieved on it is forgotten.
func (t Tally) Cost() bool {
	return slices.Contains([]Tally{Damage, Falls, Potions, Items}, t) || strings.HasPrefix(string(t), string(Used.Of(""))) ||
		t == Count.Of(string(trigger.Hurt)) || t == Count.Of(string(trigger.Low)) || t == Count.Of(string(trigger.Death))
}

// Tallies holds the counts that are not zero.
type Tallies map[Tally]int

// Add adds to one count.
func (ts *Tallies) Add(t Tally, amount int) {
	if *ts == nil {
		*ts = Tallies{}
	}
	(*ts)[t] += amount
}

// AddAll adds each of some counts.
func (ts *Tallies) AddAll(more Tallies) {
	for t, amount := range more {
		ts.Add(t, amount)
	}
}

// Feat is something to achieve in a run.
type Feat struct {
	ID    string `toml:"-"`
	Name  string `toml:"name" check:"required,max=24" doc:"What it is called."`
	About string `toml:"about" check:"max=120" doc:"How it is earned, for players."`
	If    string `toml:"if" check:"required" mentions:"creature,item,ability" use:"asks" doc:"A formula over a run's tallies. Each member for whom it holds at the end earns the feat."`

	// Formula is If, compiled over the tallies that it Reads.
	Formula *stats.Formula `toml:"-"`
	Reads   []Tally        `toml:"-"`
}

// EarnedBy reports whether a run with some tallies earns the feat.
func (f *Feat) EarnedBy(tallies Tallies) bool {
	values := make(stats.Values, len(f.Reads))
	for i, t := range f.Reads {
		values[i] = min(tallies[t], stats.Limit)
	}
	return f.Formula.Eval(values, nil) != 0
}
