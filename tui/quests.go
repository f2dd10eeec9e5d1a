package tui

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
)

// openQuests shows the quest log.
func openQuests(m *model, _ string) tea.Cmd {
	m.skills |= skillQuests
	l := &ledger[*wire.Sheet]{read: func(s *state) *wire.Sheet { return s.view.Self.Sheet }, compose: composeQuests}
	m.open(l.page())
	return nil
}

func composeQuests(sheet *wire.Sheet) contents {
	log := contents{tabs: []tab{{name: "QUESTS"}}, empty: "No quests yet. Whoever is marked ! has one for you."}
	for _, group := range []struct {
		state   wire.QuestState
		heading string
	}{{wire.QuestActive, "Under way"}, {wire.QuestComplete, "Reward waiting"}, {wire.QuestOffered, "On offer"}, {wire.QuestDone, "Done"}} {
		for i := range sheet.Quests {
			if q := &sheet.Quests[i]; q.State == group.state {
				if group.heading != "" {
					log.heading(group.heading, "")
					group.heading = ""
				}
				log.entries = append(log.entries, questEntry(q))
			}
		}
	}
	return log
}

func questEntry(q *wire.Quest) entry {
	e := entry{id: q.ID, mark: figure{' ', ' ', inkCaution.cell}, text: q.Name, ink: inkPlain, noteInk: inkCaution}
	track := option{key: "Enter", label: "Track", do: order{Kind: wire.Track, Name: q.ID}}
	var next string
	switch q.State {
	case wire.QuestActive:
		e.options = []option{track, {"x", "Abandon", "Its progress will be lost. Abandon it?", order{Kind: wire.Abandon, Name: q.ID}}}
	case wire.QuestComplete:
		e.options, next = []option{track}, "Return to "+q.Giver+" for the reward."
	case wire.QuestOffered:
		e.mark.glyph, e.options = signQuest, []option{{key: "Enter", label: "Accept", do: order{Kind: wire.Accept, Name: q.ID}}}
		if q.Giver != "" {
			next = "Stand beside " + q.Giver + " to accept it."
		}
	case wire.QuestDone:
		e.ink = inkQuiet
	}
	if q.Tracked {
		e.mark.glyph, e.note = '*', "tracked"
		e.options = slices.DeleteFunc(e.options, func(o option) bool { return o == track })
	}
	e.describe = func(c *card, width int) {
		c.paragraph(next, width, inkCaution)
		c.terms(q, width)
		c.add("")
		c.paragraph(q.About, width, inkQuiet)
	}
	return e
}

// terms appends what a quest asks, and what it pays.
func (c *card) terms(q *wire.Quest, width int) {
	for _, o := range q.Objectives {
		text, in := "[ ] "+o.Text, inkPlain
		if o.Have >= o.Need || q.State == wire.QuestDone {
			text, in = "[x] "+o.Text, inkGood
		} else if o.Need > 1 {
			text += fmt.Sprintf(" %d/%d", o.Have, o.Need)
		}
		c.paragraph(text, width, in)
	}
	if q.Reward != "" {
		c.paragraph("Reward: "+q.Reward, width, inkNews)
	}
}

// offerQuests shows each of the host's quests as it now stands, so that
// accepting one changes the card. One offer at a time is told, and only that
// one can be accepted.
func offerQuests(c *card, v visit, width int) {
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
			c.paragraph(q.Name+": return to "+q.Giver+".", width, inkCaution)
		case wire.QuestActive:
			c.paragraph("Under way: "+q.Name, width, inkQuiet)
		case wire.QuestDone:
			c.paragraph("Done: "+q.Name, width, inkGood)
		}
	}
	if len(offered) == 0 {
		return
	}
	told := offered[max(0, slices.IndexFunc(offered, func(q *wire.Quest) bool { return q.ID == v.topic }))]
	c.paragraph(told.Name, width, inkHeading)
	c.paragraph(told.About, width, inkPlain)
	c.terms(told, width)
	c.entry(" Accept: "+inert(told.Name), order{Kind: wire.Accept, Name: told.ID})
	for _, q := range offered {
		if q != told {
			c.entry(" Ask about: "+inert(q.Name), deed(func(*model) tea.Cmd {
				v.next.topic = q.ID
				return nil
			}))
		}
	}
}
