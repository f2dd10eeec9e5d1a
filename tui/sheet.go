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
	name   string
	level  int
	sheet  *wire.Sheet
	vitals string // all of them, in words
	device
}

func openSheet(m *model, _ string) tea.Cmd {
	p := dialog(readCharacter, composeSheet)
	p.wide = true
	m.open(p)
	return nil
}

func readCharacter(s *state) character {
	return character{s.view.Self.Name, s.view.Self.Level, s.view.Self.Sheet, listVitals(&s.view.Self), s.device}
}

// listVitals is as in "Hull 30/40 · Charge 5/20".
func listVitals(self *wire.Self) string {
	list := fmt.Sprintf("%s %d/%d", self.Sheet.HealthLabel(), self.Health, self.MaxHealth)
	for _, v := range self.Vitals {
		list += fmt.Sprintf(" · %s %d/%d", v.Name, v.Value, v.Max)
	}
	return list
}

func composeSheet(who character, width int) card {
	width = min(width, 76)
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

	sheet.paragraph(deeds(who.sheet)+" · gold "+strconv.Itoa(who.sheet.Gold), width, inkPlain)
	sheet.paragraph(who.vitals, width, inkPlain)
	nameWidth := 0
	for _, stat := range who.sheet.Stats {
		nameWidth = max(nameWidth, screen.Width(stat.Name)+1)
	}
	for _, stat := range who.sheet.Stats {
		value := strconv.Itoa(stat.Value)
		if stat.Bonus != 0 {
			value += bonusInk(stat.Bonus).Render(fmt.Sprintf(" %+d", stat.Bonus))
		}
		explained(padded(inkStrong, inert(stat.Name), nameWidth)+value, nameWidth+8, stat.About)
	}
	sheet.add("")
	sheet.paragraph(who.worded("b shows your abilities, and i your gear.", "Book shows your abilities, and Bag your gear."), width, inkQuiet)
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
