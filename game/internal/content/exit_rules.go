package content

import (
	"fmt"
	"maps"
	"slices"

	"example.com/undercroft/game/wire"
)

func branchesHaveUsableNames(c *checker) {
	for _, floor := range c.pack.Floors.List {
		if err := wire.CheckAddressName(floor.Branch); err != nil && floor.Branch != "" {
			c.problem("floor."+floor.ID+".branch", err.Error(), `use a name such as "old_mine"`)
		}
	}
}

// depthsRunWithoutGaps has the main way start at depth 1, and a branch anywhere.
func depthsRunWithoutGaps(c *checker) {
	taken, complete := map[wire.FloorAddress]*Floor{}, !c.mayBeLost("floor") && c.sound("floor")
	for _, floor := range c.pack.Floors.List {
		if floor.Depth == 0 || !c.sound("floor."+floor.ID, "branch") {
			complete = false
		} else if first := taken[floor.Address()]; first != nil {
			at := c.decoder.root.closest("floor." + first.ID + ".depth").at
			c.problem("floor."+floor.ID+".depth", fmt.Sprintf("depth %d is taken by %s at %s", floor.Depth, first.ID, at), "give each floor its own")
			complete = false
		} else {
			taken[floor.Address()] = floor
		}
	}
	if !complete || len(taken) == 0 {
		return
	}
	if c.pack.Depths() == 0 {
		c.problem("floor", "every floor is in a branch", "characters start at depth 1 of the main way, so give a floor that depth and no branch")
	}
	deepest := map[string]int{"": 0} // so far, by branch
	for _, address := range slices.SortedFunc(maps.Keys(taken), wire.FloorAddress.Compare) {
		path, missing := "floor."+taken[address].ID+".depth", address.Depth-1
		switch last, begun := deepest[address.Branch]; {
		case !begun || last == missing:
		case address.Branch == "":
			c.problem(path, fmt.Sprintf("no floor has depth %d", missing), "number the floors from 1 without gaps")
		default:
			c.problem(path, fmt.Sprintf("no floor of the branch %q has depth %d", address.Branch, missing), "number a branch's floors without gaps")
		}
		deepest[address.Branch] = address.Depth
	}
}

// maxSideStairs bounds the work of placing them.
const maxSideStairs = 7

// exitsLeadAway also gives side stairs to each exit down after a floor's first.
func exitsLeadAway(c *checker) {
	for _, floor := range c.pack.Floors.List {
		for i, exit := range floor.Exits {
			path := fmt.Sprintf("floor.%s.exits.%d", floor.ID, i)
			repeats := func(earlier Exit) bool { return earlier.Way == exit.Way && earlier.To == exit.To }
			switch {
			case exit.To == floor.ID:
				c.problem(path+".to", "the exit leads to the floor that it is on", "name another floor")
			case exit.Way == "" || exit.To == "" || floor.Exit(exit.Way) == &floor.Exits[i]:
			case exit.Way == Up:
				c.problem(path+".way", "the floor has an exit up already", "a map has one flight of stairs up, so take one out")
			case slices.ContainsFunc(floor.Exits[:i], repeats):
				c.problem(path+".to", fmt.Sprintf("the floor has an exit down to %q already", exit.To), "take one out")
			default:
				floor.Exits[i].Side = exit.To
			}
		}
	}
}

// branchesHaveEntrances also gives each floor that a branch is entered from its side stairs.
func branchesHaveEntrances(c *checker) {
	for _, floor := range c.pack.Floors.List {
		path, junction := "floor."+floor.ID+".entered_from", c.pack.Floors.Get(floor.EnteredFrom)
		if junction == nil || !c.sound("floor."+floor.ID, "branch", "depth") {
			continue
		}
		switch first := c.pack.firstOfBranch(floor); {
		case floor.Branch == "":
			c.problem(path, "side stairs lead into a branch, and this floor is on the main way", `give it a branch, as in branch = "crypt"`)
		case first != floor:
			c.problem(path, "a branch is entered at its first floor", fmt.Sprintf("move this key to [floor.%s]", first.ID))
		case junction.Branch == floor.Branch:
			c.problem(path, fmt.Sprintf("%q is in this same branch", junction.ID), "name a floor outside it")
		case slices.ContainsFunc(junction.Exits, func(e Exit) bool { return e.Way == Down && e.To == floor.ID }):
			c.problem(path, fmt.Sprintf("%q has an exit down to this floor already", junction.ID), "remove that exit, or this key")
		case len(junction.sideExits()) == maxSideStairs:
			c.problem(path, fmt.Sprintf("%q has %d side stairs already", junction.ID, maxSideStairs), "name another floor")
		default:
			junction.Exits = append(junction.Exits, Exit{Way: Down, To: floor.ID, Side: floor.ID, Apart: true})
		}
	}
}

// floorsCanBeReached warns of each floor to which no stairs lead from the entrance.
// It is for a pack whose floors are linked.
func floorsCanBeReached(c *checker) {
	reached := distancesFrom(c.pack.FloorAt(wire.Entrance()), func(f *Floor) []*Floor {
		return f.beyond(func(*Exit) bool { return true })
	})
	for _, floor := range c.pack.Floors.List {
		if _, ok := reached[floor]; !ok {
			c.warn(KindUnreachable, "floor."+floor.ID, "no stairs lead here from the entrance",
				"name a floor that players reach in the entered_from of its branch's first floor, or give one an exit to it")
		}
	}
}
