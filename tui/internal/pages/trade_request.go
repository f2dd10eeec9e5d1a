package pages

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// hasTrade reports whether the pack lets players trade.
func hasTrade(env *Env) bool { return env.View != nil && env.View.Self.Sheet.Trades }

// mayTrade reports whether there is anyone to trade with just now.
func mayTrade(env *Env) bool {
	return hasTrade(env) && (env.View.TradeAsker != "" || len(playersInSight(env.View)) > 0)
}

// playersInSight names the nearest few.
func playersInSight(view *wire.View) (names []string) {
	for i := range view.Actors {
		if a := &view.Actors[i]; a.Kind == wire.Player && len(names) < wire.MaxParty {
			names = append(names, a.Name)
		}
	}
	return names
}

// askTrade asks the player of a name to trade, or accepts if they have asked first. With no
// name it shows whom there is to choose from.
func askTrade(env *Env, name string) tea.Cmd {
	switch {
	case !hasTrade(env):
		env.Refuse("This game has no trade between players.")
	case name == "":
		chooseTrader(env)
	case strings.EqualFold(name, env.View.TradeAsker):
		env.Send(wire.Intent{Kind: wire.AcceptTrade, Name: name})
	default:
		return requestAndLog(env, wire.AskTrade{Name: name}, "")
	}
	return nil
}

// chooseTrader lists those in sight as they were on opening, so that no entry moves under the cursor.
func chooseTrader(env *Env) {
	near := playersInSight(env.View)
	page := dialog(env, func(s *client.State) string { return s.View.TradeAsker }, func(asker string, width int) kit.Card {
		card := kit.Card{Title: "Trade"}
		if asker != "" {
			card.Paragraph(asker+" asks you to trade.", width, kit.InkStrong)
			card.AddEntry(" Accept", env.closeAndSend(wire.Intent{Kind: wire.AcceptTrade, Name: asker}))
			card.AddEntry(" Decline", env.closeAndSend(wire.Intent{Kind: wire.DeclineTrade, Name: asker}))
			return card
		}
		for _, name := range near {
			card.AddEntry(kit.Padded(kit.InkPlain, " Ask "+kit.Sanitize(name), 24), closeAndRun(env, "trade "+name))
		}
		if len(near) == 0 {
			card.Paragraph(env.Words.Text("You can trade items and {gold} with a player in sight. There is none."), min(width, 40), kit.InkPlain)
		}
		return card
	})
	page.Lasts = func(view *wire.View) bool { return view.Trade == nil }
	env.Open(page)
}
