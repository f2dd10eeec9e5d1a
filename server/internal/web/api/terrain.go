package api

import "example.com/undercroft/game/wire"

// terrain is an entry of a map's legend.
type terrain struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	About       string `json:"about"`
	Glyph       string `json:"glyph"`
	Color       string `json:"color,omitzero"`
	Background  string `json:"background,omitzero"`
	Glows       bool   `json:"glows,omitzero"`
	BlocksSight bool   `json:"blocks_sight"`
	StepCost    int    `json:"step_cost"`
	Harmful     bool   `json:"harmful,omitzero"`
	Cover       bool   `json:"cover,omitzero"`
	Hides       bool   `json:"hides,omitzero"`
	Pit         bool   `json:"pit,omitzero"`
	Slippery    bool   `json:"slippery,omitzero"`
	Breaks      bool   `json:"breaks,omitzero"`
	Lock        string `json:"lock,omitzero"`
}

// newLegend lists the terrain that a chart has and an earlier one had not.
func newLegend(old, now *wire.Chart) (added []terrain) {
	for i, t := range now.Legend {
		if i >= len(old.Legend) || old.Legend[i] != t {
			added = append(added, terrain{
				ID: t.ID, Name: t.Name, About: t.About, Glyph: string(rune(t.Glyph)),
				Color: t.Color.String(), Background: t.Background.String(), Glows: t.Glows,
				BlocksSight: t.BlocksSight, StepCost: t.StepCost,
				Harmful: t.Harmful, Cover: t.Cover, Hides: t.Hides, Pit: t.Pit, Slippery: t.Slippery, Breaks: t.Breaks, Lock: t.Lock,
			})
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
