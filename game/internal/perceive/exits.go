package perceive

import (
	"slices"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/wire"
)

// ExitsOf says where a floor's stairs lead.
func ExitsOf(pack *content.Pack, floor *content.Floor) (exits []wire.Exit) {
	for _, exit := range floor.Exits {
		exits = append(exits, wire.Exit{
			Way: wire.Way(exit.Way), Side: exit.Side, To: exit.Floor.Address(), Floor: exit.Floor.Name,
			Level: pack.Danger(exit.Floor), Home: exit.Home(), Back: exit.Back,
		})
	}
	return exits
}

// locateExits says where those of a view's exits stand that are on its chart.
func (s *Views) locateExits(v *wire.View) {
	for i := range v.Exits {
		exit := &v.Exits[i]
		if at, exists := s.Board.Map.Stairs(exit.Way, exit.Side); exists && v.Chart.At(at).Walkable() {
			exit.Found, exit.At = true, at
		}
	}
}

// knownFloors lists the floors that a character has reached, or found the way to.
func knownFloors(pack *content.Pack, c *record.Character) (known []wire.KnownFloor) {
	for _, floor := range pack.Floors.List {
		reached := record.HasReached(c, floor.Address())
		if !reached && !c.ProgressOn(floor.Address()).Found {
			continue
		}
		k := wire.KnownFloor{Address: floor.Address(), Name: floor.Name, Reached: reached, Boss: floor.Boss != "", Beaten: record.PastBoss(c, floor.Boss)}
		if up := floor.Exit(content.Up); up != nil {
			k.From = up.Floor.Address()
		}
		known = append(known, k)
	}
	slices.SortFunc(known, func(a, b wire.KnownFloor) int { return a.Address.Compare(b.Address) })
	return known
}
