package pages

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
)

var legendKey = kit.KeyLabel{Key: "/legend", Label: "Terrain", Click: kit.Command("legend")}

// openLegend names the terrain that has been seen on this floor, and says what each kind does.
func openLegend(env *Env, _ string) tea.Cmd {
	floor, chart := env.View.Floor, env.View.Chart
	p := dialog(env, unchanging, func(_ struct{}, width int) kit.Card {
		legend := kit.Card{Title: kit.Sanitize(floor)}
		for _, t := range hud.KnownTerrain(chart) {
			addTerrain(&legend, t, min(width, 76))
		}
		if len(legend.Rows) == 0 {
			legend.Add(env.Words.Text("Plain walls and {floor}."))
		}
		return legend
	})
	p.Wide = true
	env.Open(p)
	return nil
}

// addTerrain puts the words beside the figure, wrapped under themselves.
func addTerrain(c *kit.Card, t *wire.Terrain, width int) {
	const indent = "   "
	lead := hud.TerrainFigure(t, hud.Near).Render() + " "
	for rest := kit.Sanitize(DescribeTerrain(t, true)); rest != ""; lead = indent {
		var line string
		line, rest = kit.Wrap(rest, width-len(indent))
		c.Add(lead + line)
	}
}
