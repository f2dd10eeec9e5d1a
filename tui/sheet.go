package tui

import (
	"fmt"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// character is what the character sheet shows.
type character struct {
	name  string
	level int
	sheet *wire.Sheet
}

func openSheet(m *model, _ string) tea.Cmd {
	m.open(dialog(readCharacter, composeSheet))
	return nil
}

func readCharacter(s *state) character {
	return character{s.view.Self.Name, s.view.Self.Level, s.view.Self.Sheet}
}

func composeSheet(who character, width int) card {
	width = min(width, 72)
	sheet := card{title: fmt.Sprintf("%s, level %d", inert(who.name), who.level)}
	// explained puts a sentence beside its subject, wrapped under itself.
	explained := func(subject string, indent int, about string) {
		for line, rest := wrap(inert(about), width-indent); ; line, rest = wrap(rest, width-indent) {
			sheet.add(padded(inkPlain, subject, indent) + inkQuiet.Render(line))
			if subject = ""; rest == "" {
				return
			}
		}
	}

	sheet.paragraph(deeds(who.sheet), width, inkPlain)
	nameWidth := 0
	for _, stat := range who.sheet.Stats {
		nameWidth = max(nameWidth, screen.Width(stat.Name)+1)
	}
	for _, stat := range who.sheet.Stats {
		value := strconv.Itoa(stat.Value)
		if stat.Bonus != 0 {
			value += bonusInk(stat.Bonus).Render(fmt.Sprintf(" %+d", stat.Bonus))
		}
		explained(padded(inkStrong, inert(stat.Name), nameWidth)+value, nameWidth+7, stat.About)
	}
	sheet.add("")
	for slot, ability := range who.sheet.Slots {
		if ability.ID == "" {
			continue
		}
		reach := "self"
		if ability.Range > 0 {
			reach = fmt.Sprintf("range %d", ability.Range)
		}
		sheet.add(fmt.Sprintf("%s %s %s, every %v", inkKey.Render(slotKeys[slot:slot+1]),
			padded(inkStrong, inert(ability.Name), 14), reach, ability.Cooldown.Duration()))
		explained("", 2, ability.About)
	}
	return sheet
}

func bonusInk(bonus int) *ink {
	switch {
	case bonus > 0:
		return inkGood
	case bonus < 0:
		return inkBad
	}
	return inkPlain
}

// statsPanel keeps the sheet's numbers in view, where there is room.
func statsPanel() panel {
	return shows(func(s *state) *wire.Sheet { return s.view.Self.Sheet }, func(c *canvas, sheet **wire.Sheet) {
		for y, stat := range (*sheet).Stats {
			p := c.row(y)
			c.button(0, y, p.room(), commandNamed("character"))
			p.clipped(stat.Name, p.room()-10, inkPlain)
			in := bonusInk(stat.Bonus)
			if stat.Bonus != 0 {
				p.right(6 + digits(max(stat.Bonus, -stat.Bonus)))
				p.signed(stat.Bonus, "+", in)
			}
			p.right(digits(max(stat.Value, -stat.Value)))
			if stat.Value < 0 {
				p.x--
			}
			p.signed(stat.Value, "", in)
		}
	})
}

// signed writes n after a minus sign, or after plus if it is not negative.
func (p *pen) signed(n int, plus string, in *ink) {
	if n < 0 {
		n, plus = -n, "-"
	}
	p.text(plus, in)
	p.number(n, in)
}
