package api

import "example.com/undercroft/game/wire"

// terrain is an entry of a map's legend.
type terrain struct {
	ID          string `json:"id" about:"in the pack"`
	Name        string `json:"name" about:"as within a sentence"`
	About       string `json:"about" about:"what looking at it tells"`
	Glyph       string `json:"glyph" about:"its sign on the map"`
	Color       string `json:"color,omitzero" about:"of its glyph, as #rrggbb"`
	Background  string `json:"background,omitzero" about:"as #rrggbb"`
	Glows       bool   `json:"glows,omitzero" about:"it is as bright far off as near"`
	BlocksSight bool   `json:"blocks_sight" about:"nothing is seen through it"`
	StepCost    int    `json:"step_cost" about:"how many times as long a step onto it lasts"`
	Harmful     bool   `json:"harmful,omitzero" about:"it hurts whoever is on it"`
	Cover       bool   `json:"cover,omitzero" about:"it stops shots and areas"`
	Hides       bool   `json:"hides,omitzero" about:"whoever is in it is seen only from the next tile"`
	Pit         bool   `json:"pit,omitzero" about:"a creature that is shoved in dies"`
	Slippery    bool   `json:"slippery,omitzero" about:"a shove carries further over it"`
	Breaks      bool   `json:"breaks,omitzero" about:"it gives way when walked into"`
	Lock        string `json:"lock,omitzero" about:"the id of the key that opens it"`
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
