package narrate

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/wire"
)

// tellPings says each ping once, as it is made.
func (n *Narrator) tellPings(old, view *wire.View) {
	for _, ping := range view.Pings {
		same := func(was wire.Marker) bool { return was.From == ping.From && was.Until == ping.Until }
		if !slices.ContainsFunc(old.Pings, same) {
			n.say("Ping from %s: %s, %s.", ping.From, cmp.Or(ping.Subject, "a place"), offset(view.Self.At, ping.At))
		}
	}
}
