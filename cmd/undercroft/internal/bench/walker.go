package bench

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
)

const (
	enter    = '\r'
	stepKeys = "wdsa"    // in the order of wire.Dirs
	passable = ".+<>@% " // what a tile that can be stepped on starts with
)

var (
	positionText = regexp.MustCompile(`^D\d+ \((\d+),(\d+)\)`)
	noHealthText = regexp.MustCompile(`^HP\D*0/`)
)

// walker is the game's pilot. It roams the floor, always to the neighbouring
// tile that it has gone longest without, and keeps clear of creatures.
type walker struct {
	name    string
	screen  screen
	named   bool       // it has answered the name prompt
	placed  bool       // it has seen its position
	at      wire.Point // as the screen has it
	label   int        // the cell at which the position is written
	corner  wire.Point // the cell in which tile (0,0) is drawn
	heading int        // an index of stepKeys
	visited map[wire.Point]time.Time
	woke    time.Time // when it last asked to wake
}

func newWalker(name string) pilot {
	return &walker{name: name, screen: newScreen(), visited: make(map[wire.Point]time.Time)}
}

func (w *walker) logIn() (key byte, in bool) {
	if !w.named && bytes.Contains(w.screen.cells, []byte(w.name)) {
		w.named, key = true, enter
	}
	return key, w.placed
}

func (w *walker) see(output []byte, now time.Time, l *ledger) {
	w.screen.write(output)
	at, ok := w.position()
	if !ok {
		return
	}
	if at != w.at {
		credit(at.Sub(w.at), now, l)
	}
	w.at, w.placed = at, true
}

// credit settles the earliest run of keys that explains a move. One frame may
// answer several keys, and those before the run were lost.
func credit(move wire.Point, now time.Time, l *ledger) {
	for lost := range l.waiting {
		var sum wire.Point
		for i, p := range l.waiting[lost:] {
			if sum = sum.Add(delta(p.key)); sum == move {
				l.settle(lost, unanswered, now)
				l.settle(i+1, answered, now)
				return
			}
		}
	}
}

func (w *walker) turn(due time.Time, l *ledger) byte {
	l.expire(due)
	if w.dead() {
		l.settle(len(l.waiting), void, due)
		l.pass(due)
		if due.Sub(w.woke) < time.Second {
			return 0
		}
		w.woke = due
		return enter
	}
	w.findMap()
	for len(l.waiting) > 0 && (l.waiting[0].key == 0 || isFigure(w.tile(w.at.Add(delta(l.waiting[0].key))))) {
		l.settle(1, void, due)
	}
	from := w.at
	for _, p := range l.waiting {
		from = from.Add(delta(p.key))
	}
	key := w.choose(from, due)
	if key == 0 {
		l.pass(due)
		return 0
	}
	w.visited[from] = due
	l.waiting = append(l.waiting, press{due: due, key: key})
	return key
}

// choose returns the key of the best legal step, or 0. Ties go straight ahead.
func (w *walker) choose(from wire.Point, now time.Time) (key byte) {
	var best time.Time
	for _, turn := range [...]int{w.heading, w.heading + 1, w.heading + 3, w.heading + 2} {
		heading := turn % len(stepKeys)
		to := from.Add(delta(stepKeys[heading]))
		if strings.IndexByte(passable, w.tile(to)) < 0 {
			continue
		}
		last := w.visited[to]
		if w.contested(to) {
			last = now // only if nothing else will do
		}
		if key == 0 || last.Before(best) {
			key, best, w.heading = stepKeys[heading], last, heading
		}
	}
	return key
}

// contested reports whether a creature could reach p with one step.
func (w *walker) contested(p wire.Point) bool {
	dirs := wire.Dirs()
	return slices.ContainsFunc(dirs[:], func(d wire.Dir) bool { return isFigure(w.tile(p.Step(d))) })
}

// position reads "D1 (13,13)", looking first where it was last time.
func (w *walker) position() (wire.Point, bool) {
	match := w.read(positionText, 'D', &w.label)
	if match == nil {
		return wire.Point{}, false
	}
	x, errX := strconv.Atoi(string(match[1]))
	y, errY := strconv.Atoi(string(match[2]))
	return wire.Point{X: x, Y: y}, errX == nil && errY == nil
}

func (w *walker) dead() bool { return w.read(noHealthText, 'H', new(int)) != nil }

// read finds a text that starts with the given letter. It tries the cell *at
// before the rest, and leaves there the cell where it found the text.
func (w *walker) read(text *regexp.Regexp, first byte, at *int) [][]byte {
	try := func(cell int) [][]byte { return text.FindSubmatch(w.screen.cells[cell : cell-cell%columns+columns]) }
	match := try(*at)
	for cell := 0; match == nil; cell++ {
		skip := bytes.IndexByte(w.screen.cells[cell:], first)
		if skip < 0 {
			return nil
		}
		cell += skip
		match, *at = try(cell), cell
	}
	return match
}

// findMap locates the map by the walker's own figure. That is the leftmost one,
// since the panels on the right may show it too.
func (w *walker) findMap() {
	leftmost := columns
	for y := range rows {
		if x := bytes.Index(w.screen.row(y), []byte("@<")); x >= 0 && x < leftmost {
			leftmost, w.corner = x, wire.Point{X: x - 2*w.at.X, Y: y - w.at.Y}
		}
	}
}

// tile is the first of the two characters that draw p.
func (w *walker) tile(p wire.Point) byte {
	x, y := w.corner.X+2*p.X, w.corner.Y+p.Y
	if x < 0 || x >= columns || y < 0 || y >= rows {
		return byte(wire.Wall)
	}
	return w.screen.row(y)[x]
}

func isFigure(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

// delta is the move that a key asks for.
func delta(key byte) wire.Point {
	if i := strings.IndexByte(stepKeys, key); i >= 0 {
		return wire.Dirs()[i].Delta()
	}
	return wire.Point{}
}
