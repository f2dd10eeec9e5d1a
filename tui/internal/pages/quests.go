package pages

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
)

// openQuests shows the quest log or, in a run, which has none, the run.
func openQuests(env *Env, _ string) tea.Cmd {
	if env.Run() != nil {
		return openDelves(env, "")
	}
	env.Skills |= client.SkillQuests
	read := func() *wire.Sheet { return env.View.Self.Sheet }
	l := kit.NewDetailList(env, 0, read, func(sheet *wire.Sheet) kit.ListContents { return composeQuests(env, sheet) })
	env.Open(listPage(l))
	return nil
}

func composeQuests(env *Env, sheet *wire.Sheet) kit.ListContents {
	log := kit.ListContents{Tabs: []kit.ListTab{{Name: env.Words.Text("{QUESTS}")}}, Empty: env.Words.Text("No {quests} yet. Whoever is marked ! has one for you.")}
	for _, group := range []struct {
		state   wire.QuestState
		heading string
	}{{wire.QuestActive, "Under way"}, {wire.QuestComplete, "Reward waiting"}, {wire.QuestOffered, "On offer"}, {wire.QuestDone, "Done"}} {
		for i := range sheet.Quests {
			if q := &sheet.Quests[i]; q.State == group.state {
				if group.heading != "" {
					log.AddHeading(group.heading, "")
					group.heading = ""
				}
				log.Entries = append(log.Entries, questEntry(env, q))
			}
		}
	}
	return log
}

func questEntry(env *Env, q *wire.Quest) kit.ListEntry {
	e := kit.ListEntry{ID: q.ID, Mark: kit.Figure{Glyph: ' ', Sign: ' ', Style: kit.InkCaution.Cell}, Text: q.Name, Ink: kit.InkPlain, NoteInk: kit.InkCaution}
	track := kit.ListOption{Key: "Enter", Label: "Track", Do: env.sending(wire.Intent{Kind: wire.Track, Name: q.ID})}
	var next string
	switch q.State {
	case wire.QuestActive:
		e.Options = []kit.ListOption{track, {Key: "x", Label: "Abandon", Question: "Its progress will be lost. Abandon it?", Do: env.sending(wire.Intent{Kind: wire.Abandon, Name: q.ID})}}
	case wire.QuestComplete:
		e.Options, next = []kit.ListOption{track}, "Return to "+q.Giver+" for the reward."
	case wire.QuestOffered:
		e.Mark.Glyph, e.Options = hud.SignQuest, []kit.ListOption{{Key: "Enter", Label: "Accept", Do: env.sending(wire.Intent{Kind: wire.Accept, Name: q.ID})}}
		if q.Giver != "" {
			next = "Stand beside " + q.Giver + " to accept it."
		}
	case wire.QuestDone:
		e.Ink, next = kit.InkQuiet, q.Outcome
	}
	if q.Daily {
		e.Note = "daily"
	}
	if q.Tracked {
		e.Mark.Glyph, e.Note = '*', "tracked"
		e.Options = slices.DeleteFunc(e.Options, func(o kit.ListOption) bool { return o.Key == track.Key && q.State != wire.QuestOffered })
	}
	e.Describe = func(c *kit.Card, width int) {
		c.Paragraph(next, width, kit.InkCaution)
		questTerms(c, q, width)
		c.Add("")
		c.Paragraph(q.About, width, kit.InkQuiet)
	}
	return e
}

// questTerms appends what a quest asks, and what it pays.
func questTerms(c *kit.Card, q *wire.Quest, width int) {
	for _, o := range q.Objectives {
		text, in := "[ ] "+o.Text, kit.InkPlain
		if o.Have >= o.Need || q.State == wire.QuestDone {
			text, in = "[x] "+o.Text, kit.InkGood
		} else if o.Need > 1 {
			text += fmt.Sprintf(" %d/%d", o.Have, o.Need)
		}
		c.Paragraph(text, width, in)
	}
	if q.Reward != "" {
		c.Paragraph("Reward: "+q.Reward, width, kit.InkNews)
	}
	if len(q.Excludes) > 0 {
		c.Paragraph("Taking it rules out: "+strings.Join(q.Excludes, ", "), width, kit.InkCaution)
	}
	if q.Daily {
		c.Paragraph("It can be done once a day, from midnight UTC.", width, kit.InkQuiet)
	}
}

// offerQuests shows each of the host's quests as it now stands, so that
// accepting one changes the card. One offer at a time is told, and only that
// one can be accepted. Beside the choices of a conversation, none is told unasked.
func offerQuests(c *kit.Card, v visit, width int) {
	var offered []*wire.Quest
	for i := range v.sheet.Quests {
		q := &v.sheet.Quests[i]
		if !slices.Contains(v.Quests, q.ID) {
			continue
		}
		switch q.State {
		case wire.QuestOffered:
			offered = append(offered, q)
		case wire.QuestComplete:
			if !v.hasChoices() {
				c.Paragraph(q.Name+": return to "+q.Giver+".", width, kit.InkCaution)
			}
		case wire.QuestActive:
			c.Paragraph("Under way: "+q.Name, width, kit.InkQuiet)
		case wire.QuestDone:
			c.Paragraph("Done: "+q.Name, width, kit.InkGood)
		}
	}
	if len(offered) == 0 {
		return
	}
	told := v.askedAbout()
	if told == nil && !v.hasChoices() {
		told = offered[0]
	}
	if told != nil {
		c.Paragraph(told.Name, width, kit.InkHeading)
		c.Paragraph(told.About, width, kit.InkPlain)
		questTerms(c, told, width)
		c.AddEntry(" Accept: "+kit.Sanitize(told.Name), v.env.sending(wire.Intent{Kind: wire.Accept, Name: told.ID}))
	}
	for _, q := range offered {
		if q != told {
			c.AddEntry(" Ask about: "+kit.Sanitize(q.Name), v.asking(q.ID))
		}
	}
	if told != nil && v.hasChoices() {
		c.AddEntry(" Talk of something else", v.asking(""))
	}
}

// askedAbout is the quest that the player has asked about, while it is on offer.
func (v visit) askedAbout() *wire.Quest {
	i := slices.IndexFunc(v.sheet.Quests, func(q wire.Quest) bool { return q.ID == v.topic && q.State == wire.QuestOffered })
	if i < 0 {
		return nil
	}
	return &v.sheet.Quests[i]
}

// asking is the action that turns to a quest, or with "" away from any.
func (v visit) asking(id string) kit.Action {
	return kit.ActionFunc(func() tea.Cmd {
		v.next.topic = id
		return nil
	})
}
