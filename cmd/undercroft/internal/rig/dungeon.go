package rig

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

// Point is a tile of a floor, with (0,0) at the top left.
type Point struct{ X, Y int }

// Add returns the tile one step from p.
func (p Point) Add(step Point) Point { return Point{p.X + step.X, p.Y + step.Y} }

// The four steps.
var (
	North = Point{0, -1}
	South = Point{0, 1}
	West  = Point{-1, 0}
	East  = Point{1, 0}
)

// Map is the floor as a screen shows it. It needs a window of 80 columns or
// more, and only one that shows the whole floor gives a whole map.
type Map struct {
	Self Point

	screen      Screen
	column, row int // of tile (0,0), which may be off the screen
}

// Map finds the floor on the screen, from the player's own mark and position.
// It reports false if the player is not drawn.
func (s Screen) Map() (Map, bool) {
	// By columns, because the panels to the right may show the mark as well.
	for column := range s.rows[0] {
		for row := range s.rows {
			// A condition may take the mark's second column, which leaves its colour.
			if cell := s.Cell(column, row); cell.Text == "@" && (cell.Colour == Yellow || s.Cell(column+1, row).Text == "<") {
				self := s.Position()
				return Map{Self: self, screen: s, column: column - 2*self.X, row: row - self.Y}, s.Playing()
			}
		}
	}
	return Map{}, false
}

func (m Map) place(p Point) (column, row int) { return m.column + 2*p.X, m.row + p.Y }

// Tile returns the first of a tile's two cells, which says what is there.
func (m Map) Tile(p Point) Cell { return m.screen.Cell(m.place(p)) }

// Reachable returns the tiles that no wall parts from the player, nearest first.
func (m Map) Reachable() []Point {
	tiles := []Point{m.Self}
	seen := map[Point]bool{m.Self: true}
	for i := 0; i < len(tiles); i++ {
		for _, step := range []Point{North, South, West, East} {
			next := tiles[i].Add(step)
			if !seen[next] && m.open(next) {
				seen[next] = true
				tiles = append(tiles, next)
			}
		}
	}
	return tiles
}

// open reports whether a tile is neither a wall nor beyond the map. A boss's bar
// takes a row from the map, so the floor's outer wall may be under the bar or the frame.
func (m Map) open(p Point) bool {
	text := m.Tile(p).Text
	return p.Y > 0 && text != "" && !strings.ContainsAny(text, "#─│├┼")
}

// Creatures returns the tiles that show a letter, nearest first. The xx or oo of a
// telegraph, in either case, is none.
func (m Map) Creatures() []Point {
	return slices.DeleteFunc(m.Reachable(), func(p Point) bool {
		glyph := strings.ToLower(m.Tile(p).Text)
		column, row := m.place(p)
		both := glyph + strings.ToLower(m.screen.Cell(column+1, row).Text)
		return glyph < "a" || glyph > "z" || both == "xx" || both == "oo"
	})
}

func (m Map) targeted(p Point) bool {
	column, row := m.place(p)
	return m.screen.Cell(column+1, row).Text == "*"
}

// WaitMap returns the first map that meets a condition, as Wait does for screens.
func (c *Client) WaitMap(what string, met func(Map) bool) Map {
	c.t.Helper()
	m, _ := c.Wait(what, func(s Screen) bool {
		m, ok := s.Map()
		return ok && met(m)
	}).Map()
	return m
}

// Map waits until the player is drawn, and returns the map.
func (c *Client) Map() Map {
	c.t.Helper()
	return c.WaitMap("the map", func(Map) bool { return true })
}

// Enter takes the name that the first screen offers, if it asks for one, and
// returns once the player is in the world.
func (c *Client) Enter() {
	c.t.Helper()
	if !c.Wait("the first screen", func(s Screen) bool { return s.Playing() || s.Contains("Enter") }).Playing() {
		c.AwaitRead() // a key on either side, so that this Enter is not half of a double press
		c.Press(Enter)
		c.Wait("the dungeon", Screen.Playing)
		c.AwaitRead()
	}
}

// Step presses the key for one step, and returns the tile once it is reached.
func (c *Client) Step(step Point) Point {
	c.t.Helper()
	goal := c.Screen().Position().Add(step)
	c.Press(map[Point]string{North: "w", South: "s", West: "a", East: "d"}[step])
	c.Wait(fmt.Sprint("a step to ", goal), func(s Screen) bool { return s.Position() == goal })
	return goal
}

// WalkTo clicks on a tile, and again if the walk stops, until the player is there.
func (c *Client) WalkTo(goal Point) {
	c.t.Helper()
	c.steer(fmt.Sprint("walking to ", goal),
		func(s Screen) bool { return s.Position() == goal },
		func(Map) Point { return goal })
}

// Roam walks about the floor until a screen meets a condition.
func (c *Client) Roam(what string, met func(Screen) bool) Screen {
	c.t.Helper()
	return c.steer("roaming for "+what, met, tour())
}

// Hunt is like Roam, but attacks the nearest creature whenever one is in sight.
func (c *Client) Hunt(what string, met func(Screen) bool) Screen {
	c.t.Helper()
	return c.steer("hunting for "+what, met, chase())
}

// Hunter returns a function that takes one turn of a hunt and waits for nothing,
// so that a test can keep several players busy.
func (c *Client) Hunter() (turn func()) {
	guide := chase()
	return func() {
		c.t.Helper()
		if m, ok := c.Screen().Map(); ok {
			c.Click(m.place(guide(m)))
		}
	}
}

// chase returns a guide that stays on its target, or heads for the nearest
// creature, or else tours.
func chase() func(Map) Point {
	roam := tour()
	return func(m Map) Point {
		if prey := m.Creatures(); len(prey) > 0 {
			return prey[max(0, slices.IndexFunc(prey, m.targeted))]
		}
		return roam(m)
	}
}

// tour returns a guide that heads for the farthest tile that it has not yet
// chosen, and on arrival for the next, so that it crosses the floor to and fro.
func tour() func(Map) Point {
	var goals []Point
	return func(m Map) Point {
		if len(goals) == 0 || goals[len(goals)-1] == m.Self {
			for _, p := range slices.Backward(m.Reachable()) {
				if !slices.Contains(goals, p) {
					goals = append(goals, p)
					break
				}
			}
		}
		return goals[len(goals)-1]
	}
}

// steer clicks where guide says, at a person's pace, until a condition is met.
// A player who falls on the way wakes, and goes on.
func (c *Client) steer(doing string, met func(Screen) bool, guide func(Map) Point) Screen {
	c.t.Helper()
	const pace = 400 * time.Millisecond
	beat := time.NewTicker(pace / 4)
	defer beat.Stop()
	var s Screen
	var clicked time.Time
	err := c.terminal.output.await(beat.C, func() bool {
		s = c.Screen()
		if met(s) {
			return true
		}
		if time.Since(clicked) < pace {
			return false
		}
		if before, _, dead := strings.Cut(s.String(), "Press Enter to wake"); dead {
			clicked = time.Now() // a click, since an Enter too many would open the chat
			c.Click(utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]), strings.Count(before, "\n"))
		} else if m, ok := s.Map(); ok {
			clicked = time.Now()
			c.Click(m.place(guide(m)))
		}
		return false
	})
	if err != nil {
		c.fail(doing, err)
	}
	return s
}
