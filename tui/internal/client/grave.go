package client

import "example.com/undercroft/game/wire"

// recordGrave logs a grave as it is first seen.
func (s *State) recordGrave(grave wire.Grave) {
	if !grave.Read {
		s.Log.Add(wire.Line{Tone: wire.Speech, Text: s.Words.Textf("You see the {grave} of %s, killed by %s.", grave.Name, grave.Killer)})
	}
}
