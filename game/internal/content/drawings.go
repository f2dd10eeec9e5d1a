package content

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/undercroft/game/internal/mapgen"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// The limits of a drawing.
const (
	maxDrawingSide = 300
	maxSigns       = 100  // in its legend
	maxPlaced      = 2000 // creatures, fixtures, items and loot
)

// drawingLines yields the lines of a drawing that are not blank, each with where it was written.
func drawingLines(n *node) iter.Seq2[place, string] {
	return func(yield func(place, string) bool) {
		for i, line := range strings.Split(n.text, "\n") {
			if strings.TrimSpace(line) != "" && !yield(n.placeOfLine(i), line) {
				return
			}
		}
	}
}

// rows reads a drawing. Indentation, white space at the end of a line and blank lines mean nothing.
func (d *decoder) rows(n *node, s slot) (rows mapgen.Rows) {
	if !d.is(n, s, formText, "a drawing", "put its rows between two lines of '''") {
		return nil
	}
	var places []place
	widths, usual := map[int]int{}, 0
	for at, line := range drawingLines(n) {
		row := mapgen.SplitRow(line)
		rows, places = append(rows, row), append(places, at)
		widths[len(row)]++
		if widths[len(row)] > widths[usual] {
			usual = len(row)
		}
	}
	if len(rows) == 0 {
		d.refuse(n, s, "this is empty", "draw it")
	} else if max(usual, len(rows)) > maxDrawingSide {
		d.refuse(n, s, fmt.Sprintf("the drawing is %dx%d", usual, len(rows)), fmt.Sprintf("keep each side to %d", maxDrawingSide))
		return nil
	}
	for y, row := range rows {
		line := &node{at: places[y], name: n.name}
		switch gap := slices.IndexFunc(row, isBlankSign); {
		case gap >= 0:
			d.refuse(line, s, fmt.Sprintf("sign %d of this row is %+q, which cannot be seen", gap+1, row[gap]), "draw ground as . and rock as #")
		case len(row) != usual:
			d.refuse(line, s, fmt.Sprintf("the drawing is ragged: this row has %d signs, and most have %d", len(row), usual),
				"make every row as long, and fill what is outside with #")
		}
	}
	if d.flawed[s.path] {
		return nil
	}
	return rows
}

func isBlankSign(sign string) bool {
	r, _ := utf8.DecodeRuneInString(sign)
	return unicode.IsSpace(r) || unprintable(r) || unicode.IsMark(r)
}

// problemInRow reports what is wrong with a row of the drawing of the room or floor at a path.
func (c *checker) problemInRow(path string, y int, message, suggestion string) {
	n := c.decoder.root.closest(path + ".map")
	row := 0
	for at := range drawingLines(n) {
		if row == y {
			c.decoder.report.about(&node{at: at, name: n.name}, message, suggestion)
			break
		}
		row++
	}
	c.decoder.flawed[path+".map"] = true
}

// problemInLegend reports what is wrong with the meaning of a sign.
func (c *checker) problemInLegend(path, sign, message, suggestion string) {
	c.decoder.report.about(c.decoder.root.closest(path + ".legend").fields[sign], message, suggestion)
	c.decoder.flawed[path+".legend"] = true
}

func drawingsCanBeRead(c *checker) {
	for _, room := range c.pack.Rooms.List {
		path := "room." + room.ID
		if room.Rows == nil {
			c.needsDrawing(path)
		}
		c.drawing(path, &room.Drawing, nil)
	}
	for _, floor := range c.pack.layouts() {
		path := floor.path()
		switch drawn := floor.Generator == mapgen.Drawn; {
		case !c.sound(path, "generator"):
		case drawn && floor.Rows == nil:
			c.needsDrawing(path)
		case drawn:
			size := floor.Rows.Size()
			floor.Width, floor.Height = size.X, size.Y
			c.drawing(path, &floor.Drawing, floor)
		case floor.Rows != nil:
			c.problem(path+".map", fmt.Sprintf("the generator %q takes no drawing", floor.Generator), `add generator = "drawn", or remove this`)
		case floor.Custom != nil:
			c.drawing(path, &floor.Drawing, floor)
		case floor.Legend != nil:
			c.problem(path+".legend", "the floor has no drawing", "remove this")
		}
	}
}

func (c *checker) needsDrawing(path string) {
	c.problem(path+".map", "map is missing", "add it, with the drawing's rows between two lines of '''")
	c.decoder.flawed[path+".map"] = true
}

// drawing holds a drawing and its legend to each other. The floor is nil for a room's.
func (c *checker) drawing(path string, d *mapgen.Drawing, floor *Floor) {
	if !c.whole(path+".legend") || !c.sound(path, "map") {
		return
	}
	if len(d.Legend) > maxSigns {
		c.problem(path+".legend", fmt.Sprintf("the legend has %d signs", len(d.Legend)), fmt.Sprintf("keep it to %d", maxSigns))
		c.decoder.flawed[path+".legend"] = true
		return
	}
	drawn, stairs, placed := map[string]bool{}, map[string]bool{}, 0
	for at, sign := range d.Rows.Signs() {
		if d.Meaning(sign).Places() {
			placed++
		}
		if placed > maxPlaced {
			c.problemInRow(path, at.Y, fmt.Sprintf("by this row the drawing has placed more than %d things", maxPlaced), "draw fewer creatures, fixtures and items")
		}
		if placed > maxPlaced || c.decoder.report.full() {
			return
		}
		if !drawn[sign] && d.Legend[sign] == nil && !strings.Contains(mapgen.StandardSigns, sign) {
			c.problemInRow(path, at.Y, fmt.Sprintf("the sign %q is not in the legend", sign),
				fmt.Sprintf(`add legend.%q = { terrain = "ID" }, or with a creature, fixture, item or loot`, sign))
		}
		if exit := d.Meaning(sign).Exit; exit != "" {
			c.stairsInRow(path, at.Y, exit, floor, stairs[exit])
			stairs[exit] = true
		}
		drawn[sign] = true
	}
	for _, sign := range slices.Sorted(maps.Keys(d.Legend)) {
		if what, mend := c.signFlaw(sign, d.Legend[sign], drawn[sign]); what != "" {
			c.problemInLegend(path, sign, what, mend)
		}
	}
}

// stairsInRow checks an exit that a drawing has in one of its rows.
func (c *checker) stairsInRow(path string, y int, exit string, floor *Floor, again bool) {
	if floor == nil {
		c.problemInRow(path, y, "a drawn room cannot hold stairs", "take them out, or draw the whole floor")
		return
	}
	exits := []string{string(wire.Up), string(wire.Down)}
	for _, side := range floor.sideExits() {
		exits = append(exits, side.Name)
	}
	switch {
	case again:
		c.problemInRow(path, y, fmt.Sprintf("the exit %q is drawn twice", exit), "take one out")
	case !slices.Contains(exits, exit) && c.whole("floor") && !c.mayBeLost(exit):
		c.problemInRow(path, y, fmt.Sprintf("the floor has no exit %q", exit), suggest(exit, exits))
	}
}

func (c *checker) signFlaw(sign string, meaning *mapgen.Sign, drawn bool) (what, mend string) {
	tile, _ := c.pack.Terrain().Find(meaning.Terrain)
	ground, creature := c.pack.Terrains.Get(meaning.Terrain), c.pack.Creatures.Get(meaning.Creature)
	if ground == nil && sign == mapgen.WallSign {
		ground = terrain.Standard()[terrain.Wall]
	}
	switch {
	case utf8.RuneCountInString(sign) != 1 || isBlankSign(sign):
		return "a sign is one character that can be seen", "use one such as k or ~"
	case meaning.Creature != "" && meaning.Fixture != "":
		return "a creature and a fixture cannot share a tile", "give each its own sign"
	case meaning.Once && meaning.Creature == "":
		return "once is said of a creature", "add creature, or remove once"
	case ground != nil && creature != nil && !creature.Endures(ground):
		return fmt.Sprintf("%q cannot live on %q", creature.ID, ground.ID), "give it other terrain, or add this to its at_home_in"
	case ground != nil && meaning.Fixture+meaning.Item+meaning.Loot != "" && !ground.Safe():
		return fmt.Sprintf("nothing may be placed on %q, which blocks steps or harms", ground.ID), "give it other terrain"
	case meaning.Exit != "" && meaning.Terrain+meaning.Creature+meaning.Fixture != "":
		return "stairs have their tile to themselves", "give the terrain, creature or fixture another sign"
	case meaning.Terrain != "" && isStairs(tile):
		return fmt.Sprintf("%q is kept for a floor's exits", meaning.Terrain), "draw < or >"
	case meaning.Elsewhere && !meaning.Places():
		return "nothing is here to be put elsewhere", "add a creature, fixture, item or loot"
	case meaning.Elsewhere && drawn:
		return "this sign is drawn, so it cannot be elsewhere", "take it out of the drawing, or remove elsewhere"
	case meaning.Elsewhere && (meaning.Terrain != "" || meaning.Exit != ""):
		return "only a creature, fixture, item or loot can be elsewhere", "remove elsewhere, and draw the sign"
	}
	return "", ""
}
