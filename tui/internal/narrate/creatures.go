package narrate

import (
	"slices"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
)

// traceInWords names a trace and where it is.
func traceInWords(view *wire.View, t *wire.Trace) string {
	where := t.Name + ", " + offset(view.Self.At, t.At)
	switch t.Kind {
	case wire.Tell:
		return "Something hides: " + where
	case wire.Headstone:
		return where
	}
	return "Corpse: " + where
}

// guardInWords says which way a creature that guards its front faces, and whether
// the player is on that side. It is empty for any other.
func guardInWords(view *wire.View, a *wire.Actor) string {
	switch {
	case !a.Guarded:
		return ""
	case a.At.Toward(view.Self.At) == a.Facing:
		return "guards " + a.Facing.String() + ", against you"
	}
	return "guards " + a.Facing.String() + ", open to you"
}

// tellTraces says where each tell or grave is as it comes into sight. A corpse
// needs no word, since the log has told of the death.
func (n *Narrator) tellTraces(old, view *wire.View) {
	for i := range view.Traces {
		if t := &view.Traces[i]; t.Kind != wire.Corpse && !slices.Contains(old.Traces, *t) {
			n.out.Say(traceInWords(view, t))
		}
	}
}

// tellGuard says when the player has got round their target's guard, or it has turned on them.
func (n *Narrator) tellGuard(old, view *wire.View) {
	was, is := client.ActorIn(old, view.Self.Target), client.ActorIn(view, view.Self.Target)
	if was == nil || is == nil {
		return
	}
	if words := guardInWords(view, is); words != "" && words != guardInWords(old, was) {
		n.say("%s %s.", is.Name, words)
	}
}
