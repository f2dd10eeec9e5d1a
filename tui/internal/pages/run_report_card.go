package pages

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/dustin/go-humanize/english"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// A report's measures, in cells.
const (
	widestReport = 96
	twoColumns   = 72 // from this width the last hits have the route beside them
)

// verdicts head a report that has rows to spare.
var verdicts = map[wire.Outcome]string{wire.Won: "Victory", wire.Died: "Slain", wire.Abandoned: "The end"}

// composeReport puts what matters most first, since a small window shows only that at
// once. It tells of one delver's death and feats: self's, or else the founder's.
func composeReport(words *wire.Vocabulary, r *wire.RunReport, self string, width, height int) kit.Card {
	var who wire.Delver
	if len(r.Delvers) > 0 {
		who = r.Delvers[max(0, slices.IndexFunc(r.Delvers, func(d wire.Delver) bool { return d.Name == self }))]
	}
	parts := []kit.Card{reportHead(words, r, &who, width)}
	if spoken := height == 0; spoken || width < twoColumns {
		parts = append(parts, reportHits(words, &who, width), reportRoute(words, r.Route, width, spoken))
	} else if hits := reportHits(words, &who, width/2); len(hits.Rows) > 0 {
		parts = append(parts, kit.Beside(reportRoute(words, r.Route, width-width/2-2, false), width-width/2, hits))
	} else {
		parts = append(parts, reportRoute(words, r.Route, width, false))
	}
	parts = append(parts, reportBuilds(words, r, width))
	if r.Outcome != "" && !r.Hidden {
		parts = append(parts, shareCard(r.Share, width, kit.InkNews))
	}
	var banner kit.Card
	if rows := kit.NewBanner(verdicts[r.Outcome], width, kit.LetterRows); len(rows) == kit.LetterRows {
		for _, row := range rows {
			banner.Add(outcomeInk(r.Outcome).Render(row))
		}
	}
	if grand := kit.Join(0, append([]kit.Card{banner}, parts...)...); len(grand.Rows) <= height {
		return grand
	}
	return kit.Join(height, parts...)
}

func reportHead(words *wire.Vocabulary, r *wire.RunReport, who *wire.Delver, width int) (c kit.Card) {
	c.Paragraph(outcomeInWords(words, &r.RunSummary), width, outcomeInk(r.Outcome))
	facts := []string{partyInWords(&r.RunSummary), termsInWords(&r.RunSummary), talliesInWords(&r.RunSummary)}
	c.Series(facts, " · ", width, kit.InkPlain)
	c.Series(standingInWords(words, r), " · ", width, kit.InkSelf)
	var news []string
	if who.Opened > 0 {
		news = append(news, fmt.Sprintf("Rank %d is open.", who.Opened))
	}
	if len(who.Feats) > 0 {
		news = append(news, english.PluralWord(len(who.Feats), "New feat", "")+": "+listNames(who.Feats)+".")
	}
	c.Paragraph(strings.Join(news, " "), width, kit.InkGood)
	if who.Epitaph != "" {
		c.Labelled(words.Text("On the {grave}"), `"`+who.Epitaph+`"`, width, kit.InkSpeech)
	}
	if r.Hidden {
		c.Paragraph(words.Text("The rest is shown once you have had your own try of today's {delve}."), width, kit.InkCaution)
	}
	return c
}

func reportHits(words *wire.Vocabulary, who *wire.Delver, width int) (c kit.Card) {
	if who.Killer == "" {
		return c
	}
	c.Add(kit.InkHeading.Render("Last hits"))
	addLastHits(&c, who.Hits, width)
	c.Paragraph(classes[costliest(who.Hits)].lesson, width, kit.InkCaution)
	if who.Potions > 0 {
		c.Paragraph(words.Textf("{%d potions} left in the {bag}.", who.Potions), width, kit.InkCaution)
	}
	return c
}

// reportRoute has a row for each floor, with as much of what was on it as fits.
func reportRoute(words *wire.Vocabulary, route []wire.Leg, width int, spoken bool) (c kit.Card) {
	if len(route) > 0 {
		c.Add(kit.InkHeading.Render("Route"))
	}
	for i, leg := range route {
		facts := slices.DeleteFunc([]string{leg.Boss, leg.Danger, leg.Prize}, func(fact string) bool { return fact == "" })
		if leg.Hunted {
			facts = append(facts, "hunted")
		}
		name, took := fmt.Sprint(i+1, " ", kit.Sanitize(leg.Floor)), runTime(leg.Time)
		if spoken {
			c.Add(kit.Sanitize(strings.Join(slices.Concat([]string{words.Text("{Floor} ") + name}, facts, []string{took}), ", ")))
			continue
		}
		for len(facts) > 0 && screen.Width(name+"  "+strings.Join(facts, ", ")+" "+took) > width {
			facts = facts[:len(facts)-1]
		}
		room := width - len(took) - 1
		line := ansi.Truncate(name+"  "+kit.InkQuiet.Render(kit.Sanitize(strings.Join(facts, ", "))), room, "…")
		c.Add(line + strings.Repeat(" ", room-ansi.StringWidth(line)+1) + took)
	}
	return c
}

func reportBuilds(words *wire.Vocabulary, r *wire.RunReport, width int) (c kit.Card) {
	for _, d := range r.Delvers {
		heading := strings.TrimSpace(d.Name+" "+d.Title) + fmt.Sprint(", level ", d.Level)
		if d.Left {
			heading += ", who left"
		}
		c.Labelled(heading, listNames(d.Boons), width, kit.InkGood)
		c.Paragraph(strings.Join(d.Gear, ", "), width, kit.InkQuiet)
	}
	if len(r.Omens) > 0 {
		c.Labelled(english.PluralWord(len(r.Omens), words.Text("{Omen}"), words.Text("{Omens}")), listNames(r.Omens), width, kit.InkSpeech)
	}
	return c
}

func shareCard(lines []string, width int, in *kit.Ink) (c kit.Card) {
	for _, line := range lines {
		c.Literal(line, width, in)
	}
	return c
}
