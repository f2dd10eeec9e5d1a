package content

import (
	"cmp"
	"math"
	"slices"

	"example.com/undercroft/game/internal/mapgen"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/wire"
)

// Floors are a graph, whose edges are exits. An author writes only those that
// differ from the usual: within a branch, as on the main way, stairs lead to the
// next depth; the first floor's lead back up to the floor that leads down to it,
// and the last floor's lead down a long stair: back to the floor from which the
// branch is entered by side stairs, or else to the entrance.

// Exit is a way from one floor to another.
type Exit struct {
	Way Way    `toml:"way" check:"required" doc:"Which stairs these are."`
	To  string `toml:"to" check:"required" ref:"floor" doc:"Where they lead."`

	Floor *Floor `toml:"-"` // the one that To names
	// Side names side stairs, by the id of the floor that they lead to. It is empty
	// for the main stairs.
	Side string `toml:"-"`
	// Apart is set for side stairs that come of the other floor's EnteredFrom. No
	// boss bars them.
	Apart bool `toml:"-"`
	// Back is set for the long stair that ends such a branch.
	Back bool `toml:"-"`
	// ArrivesBy is the Side of the other floor's stairs on which it comes out.
	ArrivesBy string `toml:"-"`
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
func (e *Exit) Home() bool { return e.Way == Down && !e.Back && e.Floor.Address() == wire.Entrance() }

// long reports whether the exit is a long stair of either kind.
func (e *Exit) long() bool { return e.Back || e.Home() }

// Address is how zones and records refer to the floor.
func (f *Floor) Address() wire.FloorAddress {
	return wire.FloorAddress{Branch: f.Branch, Depth: f.Depth}
}

// Where is what a sentence calls the floor: "depth 3" on the main way, else its name.
func (f *Floor) Where(words *wire.Vocabulary) string {
	if f.Branch != "" {
		return f.Name
	}
	return f.Address().Label(words)
}

// Location says that something is there: "on depth 3", or "in The Crypt".
func (f *Floor) Location(words *wire.Vocabulary) string {
	if f.Branch != "" {
		return "in " + f.Where(words)
	}
	return "on " + f.Where(words)
}

// Private reports whether each player or party has a copy of their own of the floor.
func (f *Floor) Private() bool { return f.Boss != "" }

// Exit is that of the floor's main stairs of one way, or nil if they lead nowhere.
func (f *Floor) Exit(way Way) *Exit { return f.Stairs(way, "") }

// Stairs is the exit of the side stairs with a name or, with none, of the main stairs.
func (f *Floor) Stairs(way Way, side string) *Exit {
	for i := range f.Exits {
		if f.Exits[i].Way == way && f.Exits[i].Side == side {
			return &f.Exits[i]
		}
	}
	return nil
}

// downTo is the exit that leads down to another floor, long stairs aside, or nil.
func (f *Floor) downTo(other *Floor) *Exit {
	for i := range f.Exits {
		if exit := &f.Exits[i]; exit.Way == Down && exit.Floor == other && !exit.long() {
			return exit
		}
	}
	return nil
}

func (f *Floor) sideExits() (sides []mapgen.SideExit) {
	if f.Forks {
		return []mapgen.SideExit{{Name: Fork}}
	}
	for _, exit := range f.Exits {
		if exit.Side != "" {
			sides = append(sides, mapgen.SideExit{Name: exit.Side, Apart: exit.Apart})
		}
	}
	return sides
}

// Last reports whether the way down ends on this floor.
func (f *Floor) Last() bool {
	down := f.Exit(Down)
	return down == nil || down.long()
}

// FloorsTo is how many stairs lie between two floors, whichever way they lead and
// long stairs aside. It is the greatest int if none join them.
func (f *Floor) FloorsTo(other *Floor) int {
	if distance, joined := f.distances[other]; joined {
		return distance
	}
	return math.MaxInt
}

// LeadsDownTo reports whether another floor lies further along the way down, past
// any boss that this one has.
func (f *Floor) LeadsDownTo(other *Floor) bool {
	below := distancesFrom(f, func(from *Floor) []*Floor {
		return from.beyond(func(e *Exit) bool { return e.Way == Down && !e.long() && (from != f || !e.Apart) })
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

// firstOfBranch is the shallowest floor of the branch that a floor is in.
func (p *Pack) firstOfBranch(f *Floor) *Floor {
	for p.previous(f) != nil {
		f = p.previous(f)
	}
	return f
}

func (p *Pack) previous(f *Floor) *Floor {
	return p.FloorAt(wire.FloorAddress{Branch: f.Branch, Depth: f.Depth - 1})
}

// Junction is the floor whose side stairs lead into the branch that a floor is in, or nil.
func (p *Pack) Junction(f *Floor) *Floor { return p.Floors.Get(p.firstOfBranch(f).EnteredFrom) }

// FloorFor is the one floor on which an objective can be met, if it names that
// floor or its boss. Otherwise it is nil.
func (p *Pack) FloorFor(o *quest.Objective) *Floor {
	for _, floor := range p.Floors.List {
		if floor.ID == o.Floor || floor.Boss != "" && floor.Boss == o.Creature {
			return floor
		}
	}
	return nil
}

// Danger is the average level of the creatures that dwell on a floor, or else that
// of its boss. It is zero for a floor that has neither. A floor of a run has its Level.
func (p *Pack) Danger(f *Floor) int {
	if f.Level > 0 {
		return f.Level
	}
	levels, count := 0, 0
	for _, dweller := range f.Dwellers {
		levels += p.Creatures.Get(dweller.Creature).Level * dweller.Count
		count += dweller.Count
	}
	switch {
	case count > 0:
		return (levels + count/2) / count
	case f.Boss != "":
		return p.Creatures.Get(f.Boss).Level
	}
	return 0
}

// linkFloors completes the graph of a pack that has no problems.
func (p *Pack) linkFloors() {
	for _, floor := range p.Floors.List {
		for i, exit := range floor.Exits {
			floor.Exits[i].Floor = p.Floors.Get(exit.To)
		}
		floor.addExit(p.usualBelow(floor))
	}
	neighbours := map[*Floor][]*Floor{}
	for _, floor := range p.Floors.List {
		floor.addExit(Exit{Way: Up, Floor: p.usualAbove(floor)})
		if up := floor.Exit(Up); up != nil && up.Floor.downTo(floor) != nil {
			up.ArrivesBy = up.Floor.downTo(floor).Side
		}
		slices.SortStableFunc(floor.Exits, func(a, b Exit) int { return cmp.Compare(a.Side, b.Side) })
		for _, other := range floor.beyond(func(e *Exit) bool { return !e.long() }) {
			neighbours[floor] = append(neighbours[floor], other)
			neighbours[other] = append(neighbours[other], floor)
		}
	}
	for _, floor := range p.Floors.List {
		floor.distances = distancesFrom(floor, func(f *Floor) []*Floor { return neighbours[f] })
	}
}

// addExit gives the floor's main stairs of one way an exit, unless they have one or
// there is no other floor to lead to.
func (f *Floor) addExit(exit Exit) {
	if f.Exit(exit.Way) == nil && exit.Floor != nil && exit.Floor != f {
		exit.To = exit.Floor.ID
		f.Exits = append(f.Exits, exit)
	}
}

func (p *Pack) usualBelow(f *Floor) Exit {
	if next := p.FloorAt(wire.FloorAddress{Branch: f.Branch, Depth: f.Depth + 1}); next != nil {
		return Exit{Way: Down, Floor: next}
	}
	if junction := p.Junction(f); junction != nil {
		return Exit{Way: Down, Floor: junction, Back: true, ArrivesBy: p.firstOfBranch(f).ID}
	}
	return Exit{Way: Down, Floor: p.FloorAt(wire.Entrance())}
}

func (p *Pack) usualAbove(f *Floor) *Floor {
	if above := cmp.Or(p.previous(f), p.Floors.Get(f.EnteredFrom)); above != nil {
		return above
	}
	for _, other := range p.Floors.List {
		if other.downTo(f) != nil {
			return other
		}
	}
	return nil
}
