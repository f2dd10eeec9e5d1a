package narrate

import (
	"fmt"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/pages"
)

// tellUnderfoot describes what the player has stepped onto, when that is not what
// they stood on and either is notable.
func (n *Narrator) tellUnderfoot(old, view *wire.View) {
	was, is := wire.Floor.Terrain(), view.Chart.TerrainAt(view.Self.At)
	if old.Chart != nil { // there is none before the first view
		was = old.Chart.TerrainAt(old.Self.At)
	}
	if was.ID != is.ID && (notable(was) || notable(is)) {
		n.say("Underfoot: %s", pages.DescribeTerrain(is, true))
	}
}

// wayInWords says how far one can safely walk in a direction, and names the first
// terrain on the way, or at its end, that is notable.
func wayInWords(chart *wire.Chart, from wire.Point, dir wire.Dir) string {
	free, remark := 0, ""
	for at := from.Step(dir); ; at = at.Step(dir) {
		terrain := chart.TerrainAt(at)
		if remark == "" && notable(terrain) {
			remark = fmt.Sprintf(" (%s at %d)", terrain.Name, free+1)
		}
		if terrain.Harmful {
			remark = fmt.Sprintf(" (then %s)", terrain.Name)
		}
		if !terrain.Safe() {
			return fmt.Sprint(free, " ", dir, remark)
		}
		free++
	}
}

// obstacleInWords names terrain that blocks a step.
func obstacleInWords(terrain *wire.Terrain) string {
	if terrain.Standard() {
		return "Wall"
	}
	return pages.NameTerrain(terrain)
}
