package client

import (
	"time"

	"example.com/undercroft/game/wire"
)

// Watch is another player's view, with a state of its own so that the usual
// panels can draw it.
type Watch struct {
	Name string
	State
}

// StartWatch makes room for the views of a player.
func (s *State) StartWatch(name string) { s.Watch = &Watch{Name: name, State: State{Watched: true}} }

// SeeWatched takes the newest view of the watched player, which may be nil.
func (s *State) SeeWatched(view *wire.View, now time.Time) {
	if s.Watch != nil && view != nil {
		s.Watch.replaceView(view, now)
		s.Watch.Settings = s.Settings
		s.Watch.Name = view.Self.Name
	}
}
