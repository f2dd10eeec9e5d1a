package bench

import (
	"bytes"
	"strings"

	"example.com/undercroft/game/wire"
)

// The game's layout in a window of our size: the map is at the top left, under
// the line with the position, and the last line lists the keys that work.
const (
	mapColumns, mapRows = 60, 31

	playFooter  = " wasd Move"
	deathFooter = " Enter Wake"

	// passable is what a tile that can be stepped on starts with: ground, another
	// player, loot, or a mark. Blank is unseen, and other signs are fixtures.
	passable = `.,'-~+<>@$)[="!?*:`
	// sharedWithFixtures are signs of loot that chests and levers have too, on a furnished floor.
	sharedWithFixtures = "$!?"
	// areaMarks are the doubled signs that are not walls or hazards.
	areaMarks = ".*:"
	// controlMarks follow the @ of a player who is stunned, rooted or slowed.
	controlMarks = "?_,"
	// telegraphMarks follow the @ of a player on a telegraph, in place of any hindrance.
	// Then only the first line of the effects, where harmful ones lead, tells.
	telegraphMarks            = "xX:"
	effectsColumn, effectsRow = 92, 8
)

// display reads the game off a screen.
type display struct {
	screen
	depth  int        // 0 until the player is in the world
	at     wire.Point // as the screen has it
	corner wire.Point // the cell in which tile (0,0) is drawn, or would be
	// furnished says that even the first floor has chests and levers, as those below do.
	furnished bool
}

// read brings the position and the map's corner up to date.
func (d *display) read() {
	top := d.row(0)
	if open := bytes.Index(top, []byte(" (")); open > 0 {
		depth, _ := number(top[bytes.LastIndexByte(top[:open], 'D')+1:])
		x, rest := number(top[open+len(" ("):])
		y, rest := number(bytes.TrimPrefix(rest, []byte(",")))
		if depth > 0 && bytes.HasPrefix(rest, []byte(")")) {
			d.depth, d.at = depth, wire.Point{X: x, Y: y}
		}
	}
	if glyph, state := d.tile(d.at); glyph == '@' && state == '<' {
		return
	}
	// The map has scrolled, or else a condition has taken the place of the <.
	for y := 1; y < mapRows; y++ {
		if x := bytes.Index(d.row(y)[:mapColumns], []byte("@<")); x >= 0 {
			d.corner = wire.Point{X: x - 2*d.at.X, Y: y - d.at.Y}
			return
		}
	}
}

func number(text []byte) (n int, rest []byte) {
	for ; len(text) > 0 && '0' <= text[0] && text[0] <= '9'; text = text[1:] {
		n = n*10 + int(text[0]-'0')
	}
	return n, text
}

// tile is the two characters that draw p.
func (d *display) tile(p wire.Point) (glyph, state byte) {
	x, y := d.corner.X+2*p.X, d.corner.Y+p.Y
	if x < 0 || x+1 >= mapColumns || y < 1 || y >= mapRows {
		return ' ', ' '
	}
	return d.row(y)[x], d.row(y)[x+1]
}

func (d *display) isOpen(p wire.Point) bool {
	glyph, state := d.tile(p)
	number := (glyph == '+' || glyph == '-') && '0' <= state && state <= '9' // it may be written on a wall
	obstacle := glyph == state && strings.IndexByte(areaMarks, glyph) < 0 ||
		(d.depth > 1 || d.furnished) && strings.IndexByte(sharedWithFixtures, glyph) >= 0
	return strings.IndexByte(passable, glyph) >= 0 && !number && !obstacle || isTelegraph(glyph, state)
}

// isTelegraph knows xx, Xx and XX.
func isTelegraph(glyph, state byte) bool {
	return (glyph == 'x' || glyph == 'X') && (state == 'x' || state == 'X')
}

// isCreature goes by the letter. The xx of a telegraph is none.
func (d *display) isCreature(p wire.Point) bool {
	glyph, state := d.tile(p)
	return ('a' <= glyph && glyph <= 'z' || 'A' <= glyph && glyph <= 'Z') && !isTelegraph(glyph, state)
}

// canStep reports whether the player is in view, and free to walk at full pace.
func (d *display) canStep() bool {
	glyph, state := d.tile(d.at)
	if strings.IndexByte(telegraphMarks, state) >= 0 && d.row(effectsRow)[effectsColumn] == '-' {
		return false
	}
	return glyph == '@' && strings.IndexByte(controlMarks, state) < 0
}

func (d *display) footerIs(text string) bool { return string(d.row(rows - 1)[:len(text)]) == text }

// towardCreature returns the first step of the shortest way to a creature in sight,
// as an index of stepKeys.
func (d *display) towardCreature(from wire.Point) (heading int, found bool) {
	const reach, side = wire.SightRadius, 2*wire.SightRadius + 1
	type visit struct{ x, y, first int8 } // from the top left of what is in sight
	var (
		seen  [side][side]bool
		room  [side * side]visit
		queue = append(room[:0], visit{reach, reach, -1})
	)
	seen[reach][reach] = true
	for i := 0; i < len(queue); i++ {
		for heading, step := range steps {
			x, y, first := int(queue[i].x)+step.X, int(queue[i].y)+step.Y, int(queue[i].first)
			if x < 0 || x >= side || y < 0 || y >= side || seen[y][x] {
				continue
			}
			seen[y][x] = true
			if first < 0 {
				first = heading
			}
			if p := from.Add(wire.Point{X: x - reach, Y: y - reach}); d.isCreature(p) {
				return first, true
			} else if d.isOpen(p) {
				queue = append(queue, visit{int8(x), int8(y), int8(first)})
			}
		}
	}
	return 0, false
}
