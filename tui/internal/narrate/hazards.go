package narrate

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/pages"
)

// feature is the tiles in sight of one kind of terrain that is worth a word.
type feature struct {
	terrain *wire.Terrain
	nearest wire.Point
	tiles   int
}

// notable reports whether some terrain does anything that bare floor or a wall does not.
func notable(t *wire.Terrain) bool {
	plainWall := t.Sign == wire.Wall && t.BlocksSight && !t.Breaks && !t.Cover
	return !t.Standard() && !plainWall && (t.About != "" || !t.Safe() || t.StepCost > 1 || t.BlocksSight || t.Cover || t.Slippery)
}

// features lists the notable terrain in sight, nearest first.
func features(view *wire.View) (list []feature) {
	if view.Chart == nil || view.Chart.Kinds == nil {
		return nil
	}
	at := view.Self.At
	for p := range view.Sight.All {
		terrain := view.Chart.TerrainAt(p)
		if !notable(terrain) {
			continue
		}
		i := slices.IndexFunc(list, func(f feature) bool { return f.terrain.ID == terrain.ID })
		if i < 0 {
			i, list = len(list), append(list, feature{terrain: terrain, nearest: p})
		}
		list[i].tiles++
		if at.Steps(p) < at.Steps(list[i].nearest) {
			list[i].nearest = p
		}
	}
	slices.SortStableFunc(list, func(a, b feature) int { return cmp.Compare(at.Steps(a.nearest), at.Steps(b.nearest)) })
	return list
}

// inWords is as in "Fire, 2 east, harmful, 5 tiles".
func (f feature) inWords(from wire.Point) string {
	text := pages.NameTerrain(f.terrain) + ", " + offset(from, f.nearest)
	if f.terrain.Harmful {
		text += ", harmful"
	}
	if f.tiles > 1 {
		text += fmt.Sprint(", ", f.tiles, " tiles")
	}
	return text
}

// tellHazards names each kind of harm or pit as it comes into sight, and each time
// that harm comes to be one step away where it was not.
func (n *Narrator) tellHazards(old, view *wire.View) {
	if view.Chart == old.Chart && view.Sight == old.Sight {
		return
	}
	known, at := features(old), view.Self.At
	for _, f := range features(view) {
		seen := slices.ContainsFunc(known, func(k feature) bool { return k.terrain.ID == f.terrain.ID })
		if !seen && (f.terrain.Harmful || f.terrain.Pit) && at.Steps(f.nearest) > 1 && !view.Self.Walking {
			n.out.Say(f.inWords(at))
		}
	}
	for _, dir := range wire.Dirs() {
		terrain := view.Chart.TerrainAt(at.Step(dir))
		known := old.Chart != nil && old.Chart.TerrainAt(old.Self.At.Step(dir)).ID == terrain.ID
		if (terrain.Harmful || terrain.Pit) && !known && !view.Self.Walking {
			n.say("%s is one step %s.", pages.NameTerrain(terrain), dir)
		}
	}
}
