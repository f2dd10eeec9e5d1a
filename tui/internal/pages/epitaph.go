package pages

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// engraving is the page on which a player chooses the phrases on their grave.
type engraving struct {
	env     *Env
	end     *runEnd
	epitaph fetched[wire.Epitaph] // as the server has it
}

// openEpitaph lets the player choose what their grave in a run that has ended says.
func openEpitaph(env *Env, end *runEnd) tea.Cmd {
	e := &engraving{env: env, end: end}
	cmd := e.epitaph.fetch(env, wire.Engrave{Run: end.id})
	env.Open(listPage(kit.NewDetailList(env, 0, func() fetched[wire.Epitaph] { return e.epitaph }, e.compose)))
	return cmd
}

func (e *engraving) compose(now fetched[wire.Epitaph]) kit.ListContents {
	list := kit.ListContents{Tabs: []kit.ListTab{{Name: e.env.Words.Text("{EPITAPH}")}}, Empty: now.waiting}
	epitaph := now.reply
	if epitaph == nil {
		return list
	}
	list.AddHeading("It begins", "")
	for _, phrase := range epitaph.Openings {
		list.Entries = append(list.Entries, e.entry(epitaph, phrase == epitaph.Opening, wire.Engrave{Run: e.end.id, Opening: phrase}))
	}
	list.AddHeading("It ends", "")
	for _, phrase := range epitaph.Closings {
		list.Entries = append(list.Entries, e.entry(epitaph, phrase == epitaph.Closing, wire.Engrave{Run: e.end.id, Closing: phrase}))
	}
	return list
}

// entry lists the one phrase of a request.
func (e *engraving) entry(epitaph *wire.Epitaph, carved bool, request wire.Engrave) kit.ListEntry {
	entry := textEntry(request.Opening+"/"+request.Closing, request.Opening+request.Closing, "", func(c *kit.Card, width int) {
		c.Paragraph(e.env.Words.Text("Others will find your {grave}. It says:"), width, kit.InkPlain)
		c.Paragraph(`"`+epitaph.String()+`"`, width, kit.InkSpeech)
	})
	if carved {
		entry.Mark.Glyph, entry.Ink = '*', kit.InkGood
	} else {
		entry.Options = []kit.ListOption{{Key: "Enter", Label: "Carve", Do: kit.ActionFunc(func() tea.Cmd { return e.carve(request) })}}
	}
	return entry
}

func (e *engraving) carve(request wire.Engrave) tea.Cmd {
	return client.Ask(e.env.server, request, func(epitaph wire.Epitaph) tea.Cmd {
		e.epitaph = fetched[wire.Epitaph]{reply: &epitaph}
		e.amendReport(epitaph.String())
		return nil
	}, func(refusal *wire.Refusal) { e.epitaph = fetched[wire.Epitaph]{waiting: refusal.Reason} })
}

// amendReport has the end of the run show a new epitaph.
func (e *engraving) amendReport(epitaph string) {
	if e.end.report.reply == nil {
		return
	}
	report := *e.end.report.reply
	report.Delvers = slices.Clone(report.Delvers)
	for i := range report.Delvers {
		if report.Delvers[i].Name == e.env.View.Self.Name {
			report.Delvers[i].Epitaph = epitaph
		}
	}
	e.end.report.reply = &report
}
