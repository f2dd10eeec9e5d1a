package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// legendSign is one line of the legend.
type legendSign struct {
	figure  kit.Figure
	meaning string
}

func (s legendSign) String() string { return s.figure.Render() + " " + s.meaning }

// signWidth is the room for a sign's figure.
const signWidth = 3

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
	{FigureOf(&wire.Actor{Kind: wire.Fixture, Glyph: 'W', Marks: wire.HasQuest}, false), "a quest"},
	{kit.Figure{Glyph: '<', Sign: '>', Style: TerrainFigure(wire.StairsUp.Terrain(), Far).Style}, "stairs"},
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
func Legend() (lines []string) {
	for _, s := range commonSigns {
		lines = append(lines, s.String())
	}
	return lines
}

// ConditionLegend is the signs of a creature's conditions.
func ConditionLegend() (lines []string) {
	for _, c := range usualConditions {
		lines = append(lines, legendSign{foe(c.Glyph), c.Name}.String())
	}
	return lines
}

// drawLegend draws as many common signs as fit in two columns.
func drawLegend(c *kit.Canvas) {
	const columnWidth = signWidth + len("a player  ")
	_, height := c.Size()
	for i, s := range commonSigns[:min(len(commonSigns), 2*height)] {
		p := c.Row(i % height)
		p.X = i / height * columnWidth
		p.Figure(s.figure)
		p.X++
		p.Text(s.meaning, kit.InkPlain)
	}
}

// DrawTerrainKey lists the terrain of its own that is known on a floor, as far as there is room.
func DrawTerrainKey(r screen.Region, chart *wire.Chart) {
	for y := range chart.Legend {
		t, p := &chart.Legend[y], kit.Pen{Region: &r, Y: y}
		p.Figure(TerrainFigure(t, Near))
		p.X++
		p.Clipped(t.Name, p.Room(), kit.InkPlain)
	}
}
