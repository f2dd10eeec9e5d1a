package game

import (
	"errors"
	"fmt"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/mapgen"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/terrain"
)

// Generator is an [Extension]: a way to make the maps of floors and of delves' themes.
type Generator[O any] struct {
	Name string // as in generator = "rings"
	// Version is any text. Nodes whose versions differ refuse to share a cluster.
	Version string
	// Draw returns a map's rows, as the author of a drawn floor would write them: # for rock,
	// . for ground, + for a door, one < and one > for the stairs, and any sign of the floor's
	// legend. Walls and doors divide it into rooms, and there must be one for creatures
	// besides the entrance and a boss's arena, which are those with the stairs.
	//
	// A map is checked as a drawn floor is. If it cannot be played, Draw is called again with
	// the dice rolling on. A pack is refused if that is nearly always so.
	Draw func(options O, p *Plot) []string
}

// Plot is the floor that a [Generator] is asked for.
type Plot struct {
	Width, Height int
	// Arena is zero unless the floor has a boss. It is then the side of the room that the
	// stairs down should stand in.
	Arena int
	Dice  Dice
}

func (g Generator[O]) row() extensionRow {
	row := extensionRow{title: generatorTitle(mapgen.Name(g.Name)), version: g.Version, off: g}
	row.Extension = bound[mapgen.Name](g.Name, func(options O, _ *content.Pack) mapgen.Custom {
		return func(p *mapgen.Plan, d *dice.Dice) (rows []string, fault error) {
			fault = runExtension(row.title, func() { rows = g.Draw(options, &Plot{p.Width, p.Height, p.Arena, Dice{d}}) })
			return rows, fault
		}
	})
	if g.Draw == nil {
		row.flaw = errors.New("its Draw is nil")
	}
	return row
}

func generatorTitle(name mapgen.Name) string { return fmt.Sprintf("generator %q", name) }

// MapFault is nil unless the floor's [Generator] has panicked on this zone's seed, or has
// drawn nothing that can be played. Since it would do the same again, and shut the way
// to all below, the zone then has a map of plain rooms.
func (z *Zone) MapFault() *Fault { return z.mapFault }

// generate makes a plan's map. If an extension fails to, it makes a plain one, and says why.
func generate(plan mapgen.Plan, seed uint64, purpose string) (*terrain.Map, *Fault, error) {
	m, err := mapgen.Generate(plan, dice.New(seed, purpose))
	if err == nil || plan.Custom == nil {
		return m, nil, err
	}
	fault, panicked := errors.AsType[*Fault](err)
	if !panicked {
		fault = &Fault{Extension: generatorTitle(plan.Generator), Cause: err.Error()}
	}
	m, err = mapgen.Generate(plan.StandIn(), dice.New(seed, purpose))
	return m, fault, err
}
