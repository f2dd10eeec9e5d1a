package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// QuickKeys has the key of each quick slot.
const QuickKeys = "789"

var (
	quickButtons = [wire.QuickSlots]kit.Action{kit.Shortcut("7"), kit.Shortcut("8"), kit.Shortcut("9")}
	pingKey      = kit.KeyLabel{Key: "f", Label: "Ping", Click: kit.Command("ping")}
)

// needsQuickBar reports whether there is anything for the quick bar's row. A touch
// screen has buttons of its own instead.
func needsQuickBar(s *client.State) bool {
	return !s.Touch && s.View.Self.Sheet.Quick != [wire.QuickSlots]*wire.Item{}
}

// quickBar has the quick slots, each in a place of its own, and the ping for one
// who has a party or a companion.
func quickBar(s *client.State, pings bool) kit.Panel {
	const roomiest = 24
	return memoOf(client.PartSheet, s, readSheet, func(c *kit.Canvas, read **wire.Sheet) {
		width, _ := c.Size()
		if pings {
			p := c.Row(0)
			p.Right(pingKey.Width())
			width = p.X
			kit.DrawKey(c, &p, pingKey)
		}
		each := min(width/wire.QuickSlots, roomiest)
		for slot, item := range (*read).Quick {
			if item == nil {
				continue
			}
			p := c.Row(0)
			p.X = slot * each
			c.Button(p.X, 0, each-1, quickButtons[slot])
			p.Text(QuickKeys[slot:slot+1], kit.InkKey)
			p.X++
			name, room := item.Name, each-len("7  x ")-kit.Digits(item.Count)
			if screen.Width(name) > room {
				name, _ = screen.Cut(item.Casts.Short, room)
			}
			p.Text(name, kit.InkPlain)
			p.Text(" x", kit.InkQuiet)
			p.Number(item.Count, kit.InkQuiet)
		}
	})
}
