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

func exitsLeadAway(c *checker) {
	for _, floor := range c.pack.Floors.List {
		for i, exit := range floor.Exits {
			path := fmt.Sprintf("floor.%s.exits.%d", floor.ID, i)
			switch {
			case exit.To == floor.ID:
				c.problem(path+".to", "the exit leads to the floor that it is on", "name another floor")
			case exit.Way != "" && floor.Exit(exit.Way) != &floor.Exits[i]:
				c.problem(path+".way", fmt.Sprintf("the floor has an exit %s already", exit.Way), "a map has one flight of stairs each way, so take one out")
			}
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
			c.warn("floor."+floor.ID, "no stairs lead here from the entrance",
				fmt.Sprintf(`give a floor that players reach exits = [{ way = "down", to = %q }]`, floor.ID))
		}
	}
}
