package client

import "example.com/undercroft/game/wire"

// Minute is the unit of a run's clocks.
const Minute = 60 * wire.Second

// Run is the run that the player is in, or nil.
func (s *State) Run() *wire.RunState {
	if s.View == nil {
		return nil
	}
	return s.View.Run
}

// RunOver reports whether the player is in a run that has ended.
func (s *State) RunOver() bool { return s.Run() != nil && s.Run().Over }

// OutOfPlay reports whether the player is in the world, but cannot act in it.
func (s *State) OutOfPlay() bool { return s.Dead() || s.RunOver() }

// WaysOn lists the exits that lead down.
func WaysOn(view *wire.View) (exits []wire.Exit) {
	for _, exit := range view.Exits {
		if exit.Way == wire.Down {
			exits = append(exits, exit)
		}
	}
	return exits
}
