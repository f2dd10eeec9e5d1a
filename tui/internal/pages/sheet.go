package pages

import (
	"fmt"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// character is what the character sheet shows.
type character struct {
	name   string
	level  int
	sheet  *wire.Sheet
	vitals string // all of them, in words
	scaled string // what being scaled down means, if they are
	kit.Device
}

func openSheet(env *Env, _ string) tea.Cmd {
	p := dialog(env, readCharacter, composeSheet)
	p.Wide = true
	env.Open(p)
	return nil
}

func readCharacter(s *client.State) character {
	return character{s.View.Self.Name, s.View.Self.Level, s.View.Self.Sheet, listVitals(&s.View.Self), ScalingInWords(&s.View.Self), s.Device}
}

// listVitals is as in "Hull 30/40 · Charge 5/20".
func listVitals(self *wire.Self) string {
	list := fmt.Sprintf("%s %d/%d", self.Sheet.HealthLabel(), self.Health, self.MaxHealth)
	if self.Wounds > 0 {
		list += fmt.Sprintf(" (wounds %d)", self.Wounds)
	}
	for _, v := range self.Vitals {
		list += fmt.Sprintf(" · %s %d/%d", v.Name, v.Value, v.Max)
	}
	return list
}

func composeSheet(who character, width int) kit.Card {
	width = min(width, 76)
	sheet := kit.Card{Title: fmt.Sprintf("%s, level %d", kit.Sanitize(who.name), who.level)}
	if build := who.sheet.Build; build != nil && build.Calling.Name != "" {
		sheet.Title += " " + kit.Sanitize(build.Calling.Name)
	}
	// explained puts a sentence beside its subject, wrapped under itself.
	explained := func(subject string, indent int, about string) {
		for line, rest := kit.Wrap(kit.Sanitize(about), width-indent); ; line, rest = kit.Wrap(rest, width-indent) {
			sheet.Add(kit.Padded(kit.InkPlain, subject, indent) + kit.InkQuiet.Render(line))
			subject = ""
			if rest == "" {
				return
			}
		}
	}

	sheet.Paragraph(lifeSummary(who.sheet)+who.sheet.Words.Text(" · {gold} ")+strconv.Itoa(who.sheet.Gold), width, kit.InkPlain)
	sheet.Paragraph(who.scaled, width, kit.InkCaution)
	if stolen := who.sheet.Stolen; stolen > 0 {
		sheet.Paragraph(who.sheet.Words.Textf("Thieves have %d of your {gold}. Kill any of them to get it back.", stolen), width, kit.InkBad)
	}
	for _, key := range who.sheet.Keys {
		sheet.Paragraph(who.sheet.Words.Text("For a lock on this {floor}: ")+key.Name+".", width, kit.InkGood)
	}
	sheet.Paragraph(who.vitals, width, kit.InkPlain)
	sheet.Paragraph(boonsOf(who.sheet.Words, who.sheet.Build), width, kit.InkPlain)
	nameWidth := 0
	for _, stat := range who.sheet.Stats {
		nameWidth = max(nameWidth, screen.Width(stat.Name)+1)
	}
	for _, stat := range who.sheet.Stats {
		value := strconv.Itoa(stat.Value)
		if stat.Bonus != 0 {
			value += bonusInk(stat.Bonus).Render(fmt.Sprintf(" %+d", stat.Bonus))
		}
		explained(kit.Padded(kit.InkStrong, kit.Sanitize(stat.Name), nameWidth)+value, nameWidth+8, strings.TrimSpace(stat.About+" "+sourcesOf(who.sheet, stat)))
	}
	sheet.Add("")
	sheet.Paragraph(who.Wording("b shows your abilities, and i your gear.", who.sheet.Words.Text("Book shows your abilities, and {Bag} your gear.")), width, kit.InkQuiet)
	return sheet
}

// sourcesOf is as in "It is 14 (level 3) + 2 (iron ring).", or "" if the level is all that there is to it.
func sourcesOf(sheet *wire.Sheet, stat wire.Stat) string {
	var parts []string
	for _, source := range sheet.Sources {
		if source.Stat == stat.Name {
			parts = append(parts, fmt.Sprintf("%d (%s)", source.Amount, source.From))
		}
	}
	if len(parts) == 0 || stat.Bonus == 0 && len(parts) == 1 {
		return ""
	}
	return "It is " + strings.ReplaceAll(strings.Join(parts, " + "), " + -", " - ") + "."
}

// boonsOf is as in "Boons: Thirst, Ember Heel.", or "" for none.
func boonsOf(words *wire.Vocabulary, build *wire.Build) string {
	if build == nil || len(build.Boons) == 0 {
		return ""
	}
	var names []string
	for _, b := range build.Boons {
		names = append(names, b.Name)
	}
	return words.Text("{Boons}: ") + strings.Join(names, ", ") + "."
}

func bonusInk(bonus int) *kit.Ink {
	switch {
	case bonus > 0:
		return kit.InkGood
	case bonus < 0:
		return kit.InkBad
	}
	return kit.InkPlain
}
