package tui

import (
	"fmt"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/input"
)

// fallenChatKey opens chat on the death card, where Enter wakes.
const fallenChatKey = "y"

// deathPage recounts the last hits, and offers to wake once that is allowed.
// Only Enter, the space bar or a click wakes, so that a key still held from the
// fight does not sweep the page away.
func deathPage() page {
	type fallen struct {
		death   *wire.Death
		seconds int
		typing  bool
		device
	}
	p := dialog(func(s *state) fallen {
		death := s.view.Self.Death
		return fallen{death, s.clock.secondsUntil(death.WakeAt), s.busy, s.device}
	}, func(f fallen, width int) card {
		const widest = 44
		width = min(width, widest)
		recap := card{title: "You have fallen"}
		recap.add(inkCreature.Width(width).Render("Slain by " + inert(f.death.Killer) + "."))
		if width == widest { // the smallest window has no row to spare
			recap.add("")
		}
		// A longer list would not leave the smallest window room for the rest.
		const maxHits = 4
		earlier := max(0, len(f.death.Hits)-maxHits)
		if lost := healthLost(f.death.Hits[:earlier]); lost > 0 {
			recap.add(inkBad.Render(fmt.Sprintf("%4d", -lost)) + inkQuiet.Render("  earlier hits"))
		}
		for _, hit := range f.death.Hits[earlier:] {
			cause := inert(hit.Source) + "  " + inkQuiet.Render(inert(hit.Ability))
			recap.add(inkBad.Render(fmt.Sprintf("%4d", -hit.Amount)) + "  " + ansi.Truncate(cause, width-6, "…"))
		}
		recap.add("")
		advice := f.worded("Next time, try r.", "Next time, tap Potion.")
		switch count := f.death.Potions; {
		case count == 1:
			recap.paragraph("You had a potion. "+advice, width, inkCaution)
		case count > 1:
			recap.paragraph(fmt.Sprintf("You had %d potions. ", count)+advice, width, inkCaution)
		}
		if f.death.GoldLost > 0 {
			recap.add(fmt.Sprintf("You lose %d gold.", f.death.GoldLost))
		}
		if f.death.Place != "" {
			recap.paragraph("You will wake at "+f.death.Place+".", width, inkPlain)
		}
		if f.death.Raisable {
			recap.paragraph("Or wait: a friend can raise you.", width, inkGood)
		}
		switch {
		case f.typing:
			recap.add("Finish your line, and then wake.")
		case f.seconds > 0:
			recap.add(fmt.Sprintf("You can wake in %ds.", f.seconds))
		default:
			recap.entry(f.worded(" Press Enter to wake", " Tap here to wake"), wake{})
		}
		return recap
	})
	p.footer = keyBar(keyLabel{"Enter", "Wake", ""}, keyLabel{fallenChatKey, "Chat", "chat"}, keyLabel{"Esc", "Menu", "menu"})
	inDialog := p.update
	p.update = func(m *model, msg tea.Msg) tea.Cmd {
		if press, ok := msg.(tea.KeyPressMsg); ok {
			switch key := input.GameKey(press); key {
			case "esc", "/", "n", "g", "v": // the fallen still roll for loot
				return commandFor(key).perform(m)
			case fallenChatKey:
				return openChat(m, "")
			}
		}
		return inDialog(m, msg)
	}
	return p
}

func healthLost(hits []wire.Hit) (lost int) {
	for _, hit := range hits {
		lost += hit.Amount
	}
	return lost
}

type wake struct{}

func (wake) perform(m *model) tea.Cmd {
	m.send(wire.Intent{Kind: wire.Wake})
	return nil
}
