package pages

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// hasDuels reports whether players may fight each other on this floor.
func hasDuels(env *Env) bool { return env.View != nil && env.View.Duels != nil }

// askDuel challenges the player of a name, or accepts if they have asked first. With no
// name it shows what there is to choose from.
func askDuel(env *Env, name string) tea.Cmd {
	switch {
	case !hasDuels(env):
		env.Refuse(env.Words.Text("Players cannot fight each other on this {floor}."))
	case name == "":
		chooseDuel(env)
	case strings.EqualFold(name, env.View.Duels.Challenger):
		env.Send(wire.Intent{Kind: wire.AcceptDuel, Name: name})
	default:
		return requestAndLog(env, wire.AskDuel{Name: name}, "")
	}
	return nil
}

// chooseDuel shows things as they were on opening, so that no entry moves under the cursor,
// and nobody accepts a challenge that has only just come.
func chooseDuel(env *Env) {
	duels, near := *env.View.Duels, playersInSight(env.View)
	page := dialog(env, func(*client.State) bool { return true }, func(_ bool, width int) kit.Card {
		card := kit.Card{Title: "Duel"}
		terms := "Only those who have agreed can hurt each other, and nobody dies of it. " + wire.DuelTerms(duels.Toll, env.Words)
		card.Paragraph(terms, min(width, 40), kit.InkPlain)
		if duels.Challenger == "" {
			offerDuels(&card, env, duels.Rivals, near, width)
			return card
		}
		card.Paragraph(duels.Challenger+" challenges you.", width, kit.InkStrong)
		card.AddEntry(" Accept", env.closeAndSend(wire.Intent{Kind: wire.AcceptDuel, Name: duels.Challenger}))
		card.AddEntry(" Decline", env.closeAndSend(wire.Intent{Kind: wire.DeclineDuel, Name: duels.Challenger}))
		return card
	})
	page.Lasts = func(view *wire.View) bool { return view.Duels != nil }
	env.Open(page)
}

func offerDuels(card *kit.Card, env *Env, rivals []wire.Rival, near []string, width int) {
	fought := map[string]bool{}
	for _, rival := range rivals {
		fought[rival.Name] = true
		card.Paragraph("You are fighting "+rival.Name+".", width, kit.InkStrong)
	}
	if len(rivals) > 0 {
		card.AddEntry(" Call it off", env.closeAndSend(wire.Intent{Kind: wire.EndDuel}))
	}
	for _, name := range near {
		if !fought[name] {
			card.AddEntry(kit.Padded(kit.InkPlain, " Challenge "+kit.Sanitize(name), 24), closeAndRun(env, "duel "+name))
		}
	}
	if len(near)+len(rivals) == 0 {
		card.Paragraph("No other player is in sight.", width, kit.InkQuiet)
	}
}
