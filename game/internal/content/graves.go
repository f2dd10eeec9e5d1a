package content

import (
	"fmt"
	"slices"
)

// Graves holds the rules of the graves that players leave for each other.
type Graves struct {
	PerFloor int  `toml:"per_floor" check:"min=1,max=4" default:"2" doc:"The most that a floor has."`
	Campaign bool `toml:"campaign" doc:"The campaign's floors have them too, to be read."`
	// An epitaph is one phrase of each list.
	Openings []string `toml:"openings" check:"required,max=32" doc:"Phrases with which an epitaph may begin."`
	Closings []string `toml:"closings" check:"required,max=32" doc:"Phrases with which an epitaph may end."`
	Ghost    *Ghost   `toml:"ghost" doc:"What rises from a grave. Without it, graves are only read."` // nil if graves are only read
}

// Ghost is what rises from a grave in a run.
type Ghost struct {
	Creature string         `toml:"creature" check:"required" ref:"creature" doc:"Gives it a name, a look and a pace. Its abilities and stats come from the dead."`
	Scale    map[string]int `toml:"scale" check:"min=0,max=1000" ref:"stat" doc:"For some stats, the percentage that it gets of what a delver would."`
	Callings []GhostCalling `toml:"callings" check:"max=16" doc:"Other scales, for the ghosts of some callings."`
}

// GhostCalling gives the ghosts of one calling another scale.
type GhostCalling struct {
	Calling string         `toml:"calling" check:"required" ref:"calling" doc:"Whose ghosts these are."`
	Scale   map[string]int `toml:"scale" check:"min=0,max=1000" ref:"stat" doc:"The percentages that they get instead."`
}

// ScaleFor is that of the ghosts of a calling.
func (g *Ghost) ScaleFor(calling *Calling) map[string]int {
	for _, own := range g.Callings {
		if own.Calling == calling.ID {
			return own.Scale
		}
	}
	return g.Scale
}

// maxPhrase is as many letters as fit a row of a phone's screen.
const maxPhrase = 34

func epitaphsCanBeChosen(c *checker) {
	g := c.pack.Graves
	if g == nil {
		return
	}
	check := func(path string, phrases []string) {
		for i, phrase := range phrases {
			switch length := len([]rune(phrase)); {
			case !c.whole(path):
			case length == 0 || length > maxPhrase:
				c.problem(fmt.Sprint(path, ".", i), fmt.Sprintf("this phrase has %d letters", length), fmt.Sprintf("use 1 to %d", maxPhrase))
			case slices.Index(phrases, phrase) < i:
				c.problem(fmt.Sprint(path, ".", i), fmt.Sprintf("%q is in the list already", phrase), "remove the repeat")
			}
		}
	}
	check("graves.openings", g.Openings)
	check("graves.closings", g.Closings)
}

func ghostIsNoBoss(c *checker) {
	if g := c.pack.Graves; g != nil && g.Ghost != nil {
		if kind := c.pack.Creatures.Get(g.Ghost.Creature); kind != nil && kind.Encounter != nil {
			c.problem("graves.ghost.creature", fmt.Sprintf("%q is a boss", kind.ID), "name a creature with no encounter")
		}
	}
}
