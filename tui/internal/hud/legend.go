package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// legendSign is one line of the legend.
type legendSign struct {
	figure  kit.Figure
	meaning string
}

func (s legendSign) line(words *wire.Vocabulary) string {
	return s.figure.Render() + " " + words.Text(s.meaning)
}

const (
	signWidth  = 3 // the room for a sign's figure
	legendRows = 5 // in a sidebar
)

// foe is a creature of no particular kind, with a sign.
func foe(sign byte) kit.Figure {
	f := FigureOf(&wire.Actor{Kind: wire.Creature, Glyph: 'g'}, false)
	f.Sign = sign
	return f
}

// commonSigns explain the map's figures, the commonest first.
var commonSigns = []legendSign{
	{ownFigure(new(wire.Actor)), "you"},
	{FigureOf(&wire.Actor{Kind: wire.Player, Name: "b"}, false), "a player"},
	{foe(' '), "a foe"},
	{foe(signTarget), "target"},
	{foe(signWindup), "wind-up"},
	{hostileArea[0], "get out!"},
	{hostileArea[Stages-1], "now!"},
	{ItemFigure(')', false).On(Void), "loot"},
	{FigureOf(&wire.Actor{Kind: wire.Fixture, Glyph: 'W', Marks: wire.HasQuest}, false), "{a quest|{quest}}"},
	{kit.Figure{Glyph: '<', Sign: '>', Style: TerrainFigure(wire.StairsUp.Terrain(), Far).Style}, "{stairs}"},
	{friendlyArea, "friendly"},
	{FigureOf(&wire.Actor{Kind: wire.Ally, Glyph: 'w'}, false), "an ally"},
	{TerrainFigure(wire.Door.Terrain(), Near), "door"},
	{sharedArea[0], "stand in"},
	{tetherLine[Stages-1], "tether"},
	{ShotFigure(&wire.Projectile{Glyph: '*', Hostile: true}), "a shot"},
	{FigureOf(&wire.Actor{Kind: wire.Creature, Glyph: 'g', OpenUntil: 1}, false), "opening"},
	{foe('>'), "guards >"},
	{remainsFigure.On(Void), "slain"},
	{pingFigure.On(Void), "a ping"},
}

// usualConditions are the signs that conditions have unless a pack gives its own.
var usualConditions = []wire.Condition{
	{Glyph: '-', Name: "evading"}, {Glyph: '?', Name: "stunned"}, {Glyph: '_', Name: "rooted"}, {Glyph: '&', Name: "enraged"},
	{Glyph: ')', Name: "shielded"}, {Glyph: ',', Name: "slowed"}, {Glyph: '^', Name: "mounted"}, {Glyph: '~', Name: "afflicted"},
}

// Legend is the common signs.
func Legend(words *wire.Vocabulary) (lines []string) {
	for _, s := range commonSigns {
		lines = append(lines, s.line(words))
	}
	return lines
}

// ConditionLegend is the signs of a creature's conditions.
func ConditionLegend() (lines []string) {
	for _, c := range usualConditions {
		lines = append(lines, legendSign{foe(c.Glyph), c.Name}.line(nil))
	}
	return lines
}

// legendPanel names the terrain that does something on this floor, and fills the
// rows that are left with common signs.
func legendPanel(s *client.State) kit.Panel {
	type terrains [legendRows]wire.Terrain
	return memoOf(client.PartPosition, s, func(s *client.State) (shown terrains) {
		var room [32]*wire.Terrain
		all := appendTerrain(room[:0], s.View.Chart, useful)
		for i, t := range all[:min(len(all), legendRows)] {
			shown[i] = *t
		}
		return shown
	}, func(c *kit.Canvas, shown *terrains) {
		y := 0
		for ; y < len(shown) && shown[y].Name != ""; y++ {
			drawTerrainRow(c.Row(y), &shown[y])
		}
		drawCommonSigns(s, c, y)
	})
}

// drawCommonSigns draws as many as fit in two columns, from a row on.
func drawCommonSigns(s *client.State, c *kit.Canvas, top int) {
	const columnWidth = signWidth + len("a player  ")
	_, height := c.Size()
	rows := max(height-top, 0)
	for i, sign := range commonSigns[:min(len(commonSigns), 2*rows)] {
		p := c.Row(top + i%rows)
		p.X = i / rows * columnWidth
		p.Figure(sign.figure)
		p.X++
		p.Clipped(s.Text(sign.meaning), min(p.Room(), columnWidth-signWidth-1), kit.InkPlain)
	}
}

// concern says how much terrain matters to someone who walks among it.
type concern int

const (
	scenery concern = iota
	useful
	harmful
)

func concernOf(t *wire.Terrain) concern {
	switch {
	case t.Harmful || t.Pit:
		return harmful
	case t.About != "" || t.Cover:
		return useful
	}
	return scenery
}

// appendTerrain adds a chart's terrain that is of at least some concern, the greatest first.
func appendTerrain(list []*wire.Terrain, chart *wire.Chart, least concern) []*wire.Terrain {
	for wanted := harmful; wanted >= least; wanted-- {
		for i := range chart.Legend {
			if t := &chart.Legend[i]; concernOf(t) == wanted {
				list = append(list, t)
			}
		}
	}
	return list
}

// KnownTerrain lists the terrain of its own that is known on a floor, the harmful first.
func KnownTerrain(chart *wire.Chart) []*wire.Terrain { return appendTerrain(nil, chart, scenery) }

func drawTerrainRow(p kit.Pen, t *wire.Terrain) {
	p.Figure(TerrainFigure(t, Near))
	p.X++
	p.Clipped(t.Name, p.Room(), kit.InkPlain)
}
