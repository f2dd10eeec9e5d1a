package bot

import "example.com/undercroft/game/wire"

// graveRobber reads each grave that a bot sees, and wakes any ghost that is to be had.
type graveRobber struct {
	*senses
	walker *walker
	keen   bool // otherwise the bot walks past graves

	read    map[gravePlace]bool
	offered bool // the grave that it has just read has a ghost
}

type gravePlace struct {
	zone wire.ZoneID
	at   wire.Point
}

// rob deals with one grave at a time, between fights.
func (g *graveRobber) rob() *action {
	if !g.keen || g.inCombat() {
		return nil
	}
	if g.offered {
		g.offered = false
		return &action{wire.Intent{Kind: wire.Disturb}, "disturbing a grave", keyPress + g.roundTrip}
	}
	for _, trace := range g.view.Traces {
		place := gravePlace{g.view.Zone, trace.At}
		if trace.Kind != wire.Headstone || g.read[place] {
			continue
		}
		doing := "reading " + trace.Name
		if g.at.Steps(trace.At) > 1 {
			return g.walker.walk(trip{doing: doing, to: beside(trace.At)})
		}
		g.read[place] = true
		return &action{wire.Intent{Kind: wire.Use}, doing, reading + g.roundTrip}
	}
	return nil
}
