package client

import (
	"slices"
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
func (s *State) StartWatch(name string) { s.Watch = &Watch{Name: name, State: *s.onlooker()} }

// SeeWatched takes the newest view of the watched player, which may be nil.
func (s *State) SeeWatched(view *wire.View, now time.Time) {
	if s.Watch != nil && view != nil {
		s.Watch.lookOn(view, now)
		s.Watch.Settings = s.Settings
		s.Watch.Name = view.Self.Name
	}
}

// onlooker makes a state for another's views, which are shown as this player likes
// them, and with no hints.
func (s *State) onlooker() *State {
	other := NewState(s.Device)
	other.Watched, other.Settings, other.Skills = true, s.Settings, ^Skills(0)
	return other
}

// lookOn is See for another's view. An onlooker is told of no party, so it is taken from the view.
func (s *State) lookOn(view *wire.View, now time.Time) {
	s.replaceView(view, now)
	s.MetBoss = s.MetBoss || BossIn(view) != nil
	for i := range view.Party {
		name := view.Party[i].Name
		if slices.ContainsFunc(s.Party.Members, func(m wire.Member) bool { return m.Name == name }) {
			continue
		}
		members := slices.Clip(s.Party.Members)
		if len(members) == 0 {
			members = []wire.Member{{Name: view.Self.Name}}
		}
		s.Party = &wire.Party{Members: append(members, wire.Member{Name: name})}
	}
}
