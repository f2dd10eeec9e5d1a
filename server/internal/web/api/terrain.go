package api

import "example.com/undercroft/game/wire"

// terrain is an entry of a map's legend.
type terrain struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	About       string `json:"about"`
	Glyph       string `json:"glyph"`
	BlocksSight bool   `json:"blocks_sight"`
	StepCost    int    `json:"step_cost"`
}

// newLegend lists the terrain that a chart has and an earlier one had not.
func newLegend(old, now *wire.Chart) (added []terrain) {
	for i, t := range now.Legend {
		if i >= len(old.Legend) || old.Legend[i] != t {
			added = append(added, terrain{t.ID, t.Name, t.About, string(rune(t.Glyph)), t.BlocksSight, t.StepCost})
		}
	}
	return added
}

// terrainID names the terrain at p, or is empty if its sign says all.
func terrainID(chart *wire.Chart, p wire.Point) string {
	if t := chart.TerrainAt(p); chart.Kinds != nil && !t.Standard() {
		return t.ID
	}
	return ""
}
