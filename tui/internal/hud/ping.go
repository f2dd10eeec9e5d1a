package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// readPing is the notice for the newest ping of another member of the party. It
// gives the way, since the place may be off the map's window.
func readPing(view *wire.View) (n Notice) {
	var newest wire.Tick
	for i := range view.Pings {
		if ping := &view.Pings[i]; ping.From != view.Self.Name && ping.Until > newest {
			newest = ping.Until
			n = Notice{Who: ping.From, Text: "pings", Subject: ping.Subject, Way: bearing(ping.At.Sub(view.Self.At)), ink: kit.InkHighlight}
		}
	}
	return n
}
