package wire

import "time"

// Tick counts a zone's steps. It is both a moment on one zone's clock and a
// length of game time.
type Tick int64

// The length of a tick.
const (
	TickLength      = 50 * time.Millisecond
	Second     Tick = Tick(time.Second / TickLength)
)

// Duration is t as real time.
func (t Tick) Duration() time.Duration { return time.Duration(t) * TickLength }

// Ticks is the number of ticks that covers d.
func Ticks(d time.Duration) Tick { return Tick((d + TickLength - 1) / TickLength) }

// CharacterID names a character in every zone and in the store.
type CharacterID int64

// EntityID names something within one zone. Zero is nothing.
type EntityID uint64

// Point is a tile, with (0,0) at the top left.
type Point struct{ X, Y int }

// Add is p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub is the way from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Step is the neighbour of p in direction d.
func (p Point) Step(d Dir) Point { return p.Add(d.Delta()) }

// Range is the distance to q with diagonals counted as 1, as abilities count it.
func (p Point) Range(q Point) int { return max(abs(p.X-q.X), abs(p.Y-q.Y)) }

// Steps is the number of steps to q over open floor.
func (p Point) Steps(q Point) int { return abs(p.X-q.X) + abs(p.Y-q.Y) }

// Toward is the direction that points most nearly at q. An exact diagonal
// counts as east or west, and p itself as NoDir.
func (p Point) Toward(q Point) Dir {
	switch d := q.Sub(p); {
	case d == Point{}:
		return NoDir
	case d.X >= abs(d.Y):
		return East
	case -d.X >= abs(d.Y):
		return West
	case d.Y > 0:
		return South
	default:
		return North
	}
}

// Dir is one of the four ways to step or face.
type Dir uint8

// The directions, clockwise.
const (
	NoDir Dir = iota
	North
	East
	South
	West
)

// Dirs lists the four directions, clockwise from north.
func Dirs() [4]Dir { return [4]Dir{North, East, South, West} }

// Delta is one step in direction d, or no movement if d is not a direction.
func (d Dir) Delta() Point {
	switch d {
	case North:
		return Point{0, -1}
	case East:
		return Point{1, 0}
	case South:
		return Point{0, 1}
	case West:
		return Point{-1, 0}
	default:
		return Point{}
	}
}

// String is the direction's name in lower case.
func (d Dir) String() string {
	if d > West {
		d = NoDir
	}
	return [...]string{"nowhere", "north", "east", "south", "west"}[d]
}

func abs(n int) int { return max(n, -n) }
