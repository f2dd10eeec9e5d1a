package content

import (
	"math"
	"strconv"

	"example.com/undercroft/game/wire"
)

// Floors are a graph, whose edges are exits. An author writes only those that
// differ from the usual: within a branch, as on the main way, stairs lead to the
// next depth; the first floor's lead back up to the floor that leads down to it,
// and the last floor's lead down a long stair to the entrance.

// Exit is a way from one floor to another.
type Exit struct {
	Way Way    `toml:"way" check:"required"`
	To  string `toml:"to" check:"required" ref:"floor"`

	Floor *Floor `toml:"-"` // the one that To names
}

// Way is a wire.Way as a pack spells it.
type Way wire.Way

// The ways off a floor.
const (
	Up   = Way(wire.Up)
	Down = Way(wire.Down)
)

// Words lists the ways.
func (Way) Words() []string { return []string{string(Up), string(Down)} }

// Home reports whether the exit is a long stair, which leads down to the entrance.
func (e *Exit) Home() bool { return e.Way == Down && e.Floor.Address() == wire.Entrance() }

// Address is how zones and records refer to the floor.
func (f *Floor) Address() wire.FloorAddress {
	return wire.FloorAddress{Branch: f.Branch, Depth: f.Depth}
}

// Where is what a sentence calls the floor: "depth 3" on the main way, else its name.
func (f *Floor) Where() string {
	if f.Branch != "" {
		return f.Name
	}
	return "depth " + strconv.Itoa(f.Depth)
}

// Private reports whether each player or party has a copy of their own of the floor.
func (f *Floor) Private() bool { return f.Boss != "" }

// Exit is the floor's exit of one way, or nil if those stairs lead nowhere.
func (f *Floor) Exit(way Way) *Exit {
	for i := range f.Exits {
		if f.Exits[i].Way == way {
			return &f.Exits[i]
		}
	}
	return nil
}

// Last reports whether the way down ends on this floor.
func (f *Floor) Last() bool {
	down := f.Exit(Down)
	return down == nil || down.Home()
}

// FloorsTo is how many stairs lie between two floors, whichever way they lead and
// long stairs aside. It is the greatest int if none join them.
func (f *Floor) FloorsTo(other *Floor) int {
	if distance, joined := f.distances[other]; joined {
		return distance
	}
	return math.MaxInt
}

// LeadsDownTo reports whether another floor lies further along the way down.
func (f *Floor) LeadsDownTo(other *Floor) bool {
	below := distancesFrom(f, func(from *Floor) []*Floor {
		return from.beyond(func(e *Exit) bool { return e.Way == Down && !e.Home() })
	})
	return below[other] > 0
}

// beyond lists the floors to which some of f's exits lead.
func (f *Floor) beyond(wanted func(*Exit) bool) (floors []*Floor) {
	for _, exit := range f.Exits {
		if wanted(&exit) {
			floors = append(floors, exit.Floor)
		}
	}
	return floors
}

// distancesFrom counts the steps to each floor that can be reached from one.
func distancesFrom(start *Floor, next func(*Floor) []*Floor) map[*Floor]int {
	distances := map[*Floor]int{start: 0}
	for queue := []*Floor{start}; len(queue) > 0; queue = queue[1:] {
		for _, floor := range next(queue[0]) {
			if _, seen := distances[floor]; !seen {
				distances[floor] = distances[queue[0]] + 1
				queue = append(queue, floor)
			}
		}
	}
	return distances
}

// FloorAt is the floor with an address, or nil.
func (p *Pack) FloorAt(address wire.FloorAddress) *Floor {
	for _, floor := range p.Floors.List {
		if floor.Address() == address {
			return floor
		}
	}
	return nil
}

// Floor is the main way's floor at a depth, or nil.
func (p *Pack) Floor(depth int) *Floor { return p.FloorAt(wire.FloorAddress{Depth: depth}) }

// Depths is the number of floors on the main way.
func (p *Pack) Depths() (depths int) {
	for _, floor := range p.Floors.List {
		if floor.Branch == "" {
			depths++
		}
	}
	return depths
}

// linkFloors completes the graph of a pack that has no problems.
func (p *Pack) linkFloors() {
	for _, floor := range p.Floors.List {
		for i, exit := range floor.Exits {
			floor.Exits[i].Floor = p.Floors.Get(exit.To)
		}
		floor.addExit(Down, p.usualBelow(floor))
	}
	neighbours := map[*Floor][]*Floor{}
	for _, floor := range p.Floors.List {
		floor.addExit(Up, p.usualAbove(floor))
		for _, other := range floor.beyond(func(e *Exit) bool { return !e.Home() }) {
			neighbours[floor] = append(neighbours[floor], other)
			neighbours[other] = append(neighbours[other], floor)
		}
	}
	for _, floor := range p.Floors.List {
		floor.distances = distancesFrom(floor, func(f *Floor) []*Floor { return neighbours[f] })
	}
}

// addExit gives the floor an exit of one way, unless it has one or there is no
// other floor to lead to.
func (f *Floor) addExit(way Way, to *Floor) {
	if f.Exit(way) == nil && to != nil && to != f {
		f.Exits = append(f.Exits, Exit{Way: way, To: to.ID, Floor: to})
	}
}

func (p *Pack) usualBelow(f *Floor) *Floor {
	if next := p.FloorAt(wire.FloorAddress{Branch: f.Branch, Depth: f.Depth + 1}); next != nil {
		return next
	}
	return p.FloorAt(wire.Entrance())
}

func (p *Pack) usualAbove(f *Floor) *Floor {
	if previous := p.FloorAt(wire.FloorAddress{Branch: f.Branch, Depth: f.Depth - 1}); previous != nil {
		return previous
	}
	for _, other := range p.Floors.List {
		if !other.Last() && other.Exit(Down).Floor == f {
			return other
		}
	}
	return nil
}
