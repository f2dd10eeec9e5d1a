package client

import "example.com/undercroft/game/wire"

// recordPackProblems logs what is wrong with the pack that an author has just saved, and
// keeps the first error in view until it is mended.
func (s *State) recordPackProblems(problems wire.PackProblems) {
	switch {
	case len(problems.Errors) > 0:
		s.PackError = problems.Errors[0]
		s.Inform("The saved pack cannot be used, so nothing has changed:")
	case s.PackError != "":
		s.PackError = ""
		s.Log.Add(wire.Line{Tone: wire.Good, Text: "The pack is mended."})
	}
	for _, line := range problems.Errors {
		s.Log.Add(wire.Line{Tone: wire.Bad, Text: line})
	}
	for _, line := range problems.Warnings {
		s.Inform(line)
	}
}
