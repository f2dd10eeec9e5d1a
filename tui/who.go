package tui

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
)

// openWho opens at once, and fills in when the server has answered.
func openWho(m *model, _ string) tea.Cmd {
	type listing struct {
		roll    *wire.Roll
		waiting string // shown while there is no roll
	}
	list, self := listing{waiting: "Asking the server..."}, m.view.Self.Name
	m.open(dialog(func(*state) listing { return list }, func(list listing, width int) card {
		who := card{title: "Who is online"}
		if list.roll == nil {
			who.add(inkQuiet.Width(min(width, 34)).Render(inert(list.waiting)))
			return who
		}
		who.title = fmt.Sprintf("%d online", len(list.roll.Players))
		who.add(inkHeading.Render(fmt.Sprintf("%-21s %5s %6s", "Name", "Level", "Depth")))
		for _, p := range list.roll.Players {
			in := inkPlain
			if p.Name == self {
				in = inkSelf
			}
			who.add(in.Render(fmt.Sprintf("%-21s %5d %6d", inert(p.Name), p.Level, p.Depth)))
		}
		return who
	}))
	return ask(m, wire.Who{}, func(roll wire.Roll) tea.Cmd {
		list.roll = &roll
		return nil
	}, func(refusal *wire.Refusal) { list.waiting = refusal.Reason })
}
