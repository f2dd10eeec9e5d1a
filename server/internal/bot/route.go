package bot

import (
	"cmp"

	"example.com/undercroft/game/wire"
)

const changingFloors = "making for another floor"

// route is a way from one floor to another.
type route struct {
	stairs int
	first  wire.Way
}

// routeBetween is the shortest route by the exits that the bot has seen, long
// stairs aside. Where it knows none, it guesses that stairs go a depth at a time.
func (b *Bot) routeBetween(from, to wire.FloorAddress) route {
	routes := map[wire.FloorAddress]route{from: {}}
	for queue := []wire.FloorAddress{from}; len(queue) > 0; queue = queue[1:] {
		sofar, f := routes[queue[0]], b.floors[queue[0]]
		if queue[0] == to {
			return sofar
		}
		if f == nil {
			continue
		}
		for _, exit := range f.exits {
			if _, seen := routes[exit.To]; !seen && !exit.Home {
				routes[exit.To] = route{sofar.stairs + 1, cmp.Or(sofar.first, exit.Way)}
				queue = append(queue, exit.To)
			}
		}
	}
	if to.Depth < from.Depth {
		return route{from.Depth - to.Depth, wire.Up}
	}
	return route{max(1, to.Depth-from.Depth), wire.Down}
}

// travel heads for another floor: by shrine if that saves stairs, and leads into
// no greater danger.
func (b *Bot) travel(to wire.FloorAddress) *action {
	here := b.view.Zone.Floor()
	onFoot := b.routeBetween(here, to)
	via, fewest := here, onFoot.stairs
	for _, s := range b.me.Sheet.Shrines {
		if stairs := b.routeBetween(s.Address(), to).stairs; stairs < fewest && s.Depth <= to.Depth {
			via, fewest = s.Address(), stairs
		}
	}
	switch shrine := b.floor.fixture(func(f *fixture) bool { return f.shrine }); {
	case shrine == nil || via == here:
		return b.takeStairs(onFoot.first)
	case b.me.At.Range(shrine.At) > 1:
		return b.walk(wire.WalkTo, shrine.At, changingFloors)
	default:
		return &action{wire.Intent{Kind: wire.Travel, Branch: via.Branch, Depth: via.Depth}, changingFloors, menu}
	}
}

// takeStairs leaves the floor one way, once it has found those stairs.
func (b *Bot) takeStairs(way wire.Way) *action {
	kind, stairs := wire.Descend, wire.StairsDown
	if way == wire.Up {
		kind, stairs = wire.Ascend, wire.StairsUp
	}
	if b.me.Walking && b.last.Kind == kind || b.knowsWay(func(p wire.Point) bool { return b.view.Chart.At(p) == stairs }) {
		return b.walk(kind, wire.Point{}, changingFloors)
	}
	if a := b.explore("looking for the stairs"); a != nil {
		return a
	}
	return b.stay("cut off from the stairs")
}
