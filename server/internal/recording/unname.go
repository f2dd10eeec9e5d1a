package recording

import "example.com/undercroft/game/wire"

// unname takes the names off a view's graves and ghosts. Their players had no part in the
// run, and a recording could not be changed if one of them were renamed or erased.
func unname(view *wire.View) {
	for i := range view.Traces {
		if trace := &view.Traces[i]; trace.Kind == wire.Headstone {
			trace.Name = view.Self.Sheet.Words.Text("{grave}")
		}
	}
	for i := range view.Actors {
		if actor := &view.Actors[i]; actor.Marks.Has(wire.Ghostly) {
			actor.Name = view.Self.Sheet.Words.Text("{ghost}")
		}
	}
}
