package pages

import (
	"cmp"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// The ids of the entries that start a run.
const (
	joinEntry  = "join"
	dailyEntry = "daily"
	freeEntry  = "free"
)

// showStart lists the runs that can be started, and the choices for them. The cursor
// begins on an entry, or with none on the likeliest.
func (d *delves) showStart(entry string) {
	type shown struct {
		offer              fetched[wire.Delves]
		choices            wire.StartRun
		character, problem string
		party              *wire.Party
		alone              bool
		run                *wire.RunState
	}
	env := d.env
	read := func() shown {
		return shown{d.offer, env.nextRun, d.character, d.problem, env.Party, env.goAlone, env.Run()}
	}
	showDelveTab(d, startTab, read, func(now shown) kit.ListContents {
		offer := now.offer.reply
		switch {
		case inLiveRun(env):
			return composeRunUnderWay(env)
		case offer == nil:
			return kit.ListContents{Empty: now.offer.waiting}
		case d.profile().Run != "":
			return kit.ListContents{Entries: append([]kit.ListEntry{d.resumeEntry()}, d.characterEntries()...)}
		}
		list := kit.ListContents{First: cmp.Or(entry, likeliestRun(offer))}
		list.AddHeading("Begin", "")
		if offer.Joinable != nil || entry == joinEntry {
			list.Entries = append(list.Entries, d.joinEntry(offer))
		}
		list.Entries = append(list.Entries, d.dailyEntry(offer))
		if now.offer.waiting != "" { // only the daily is known
			return list
		}
		list.Entries = append(list.Entries, d.freeEntry(offer))
		list.AddHeading("Your choices", "")
		list.Entries = append(list.Entries, d.choiceEntries(offer)...)
		return list
	})
}

func likeliestRun(offer *wire.Delves) string {
	switch {
	case offer.Joinable != nil:
		return joinEntry
	case offer.Daily.Tried == "":
		return dailyEntry
	}
	return freeEntry
}

// startEntry is an entry that enters a run, and says why if that is refused.
func (d *delves) startEntry(id, text, note, verb string, request wire.Request, describe func(*kit.Card, int)) kit.ListEntry {
	if d.env.View == nil {
		verb += " as " + kit.Sanitize(d.character)
	}
	if start, _ := request.(wire.StartRun); start.Party {
		verb += " together"
	} else if len(d.env.Party.Members) > 1 && !start.Join {
		verb += " alone"
	}
	e := textEntry(id, text, note, func(c *kit.Card, width int) {
		c.Paragraph(d.problem, width, kit.InkDanger)
		describe(c, width)
	}, kit.ListOption{Key: "Enter", Label: verb, Do: d.entering(request)})
	e.Ink = kit.InkStrong
	return e
}

// request is the player's choices, as far as they hold for any run.
func (d *delves) request() wire.StartRun {
	next := d.env.nextRun
	return wire.StartRun{Character: d.character, Kit: next.Kit, Title: next.Title, Party: !d.env.goAlone && len(d.env.Party.Members) > 1}
}

func (d *delves) dailyEntry(offer *wire.Delves) kit.ListEntry {
	daily, request := &offer.Daily, d.request()
	request.Daily = true
	note, verb := daily.Calling.Name, "Begin"
	if daily.Tried != "" {
		note, verb = "tried", "Practise"
	}
	e := d.startEntry(dailyEntry, d.env.Words.Text("Today's {delve}"), note, verb, request, func(c *kit.Card, width int) {
		if daily.Tried != "" {
			c.Paragraph("You have had today's try. Another will not count.", width, kit.InkCaution)
		} else {
			c.Paragraph(d.env.Words.Text("One life, in the same {dungeon} for everybody today. Your first try counts."), width, kit.InkPlain)
		}
		if request.Party {
			c.Paragraph("With your party, it counts only if it is everyone's first try.", width, kit.InkCaution)
		}
		c.Paragraph(leadInWords(d.env.Words, daily), width, kit.InkGood)
		if daily.Streak > 1 {
			c.Paragraph(d.env.Words.Textf("You have {delved|tried the daily {delve}} %d days in a row.", daily.Streak), width, kit.InkGood)
		}
		c.Add("")
		addNamed(c, daily.Calling, width, kit.InkNews)
		addNamed(c, daily.Omen, width, kit.InkSpeech)
	})
	if daily.Tried != "" {
		e.Options = append(e.Options, kit.ListOption{Key: "v", Label: "Your try", Do: reportAction(d.env, daily.Tried)})
	}
	return e
}

func (d *delves) freeEntry(offer *wire.Delves) kit.ListEntry {
	next, request := d.env.nextRun, d.request()
	request.Calling, request.Rank, request.Seed = next.Calling, next.Rank, next.Seed
	return d.startEntry(freeEntry, "Free run", chosenCalling(offer, next.Calling).Name, "Begin", request, func(c *kit.Card, width int) {
		if next.Seed != "" {
			c.Paragraph("On the seed "+next.Seed+". A run on a chosen seed is on no board.", width, kit.InkCaution)
		}
		c.Paragraph(offer.About, width, kit.InkPlain)
		c.Paragraph("Your campaign character is not touched.", width, kit.InkQuiet)
	})
}

func (d *delves) joinEntry(offer *wire.Delves) kit.ListEntry {
	run := offer.Joinable
	if run == nil {
		return textEntry(joinEntry, "Join your party", "no run", func(c *kit.Card, width int) {
			c.Paragraph(d.env.Words.Text("Nobody in your party has a run open. One can be joined until its first {floor} is left."), width, kit.InkCaution)
		})
	}
	request := d.request()
	request.Join, request.Party, request.Calling = true, false, d.env.nextRun.Calling
	note := chosenCalling(offer, request.Calling).Name
	if run.Daily != "" {
		note = offer.Daily.Calling.Name
	}
	return d.startEntry(joinEntry, "Join your party", note, "Join", request, func(c *kit.Card, width int) {
		switch {
		case run.Daily == "":
		case offer.Daily.Tried != "":
			c.Paragraph("You have had today's try. If you join, this run will count for nobody.", width, kit.InkCaution)
		default:
			c.Paragraph(d.env.Words.Text("This will be your one try of today's {delve}."), width, kit.InkCaution)
		}
		c.Paragraph(partyInWords(run), width, kit.InkPlain)
		c.Paragraph(termsInWords(run), width, kit.InkQuiet)
	})
}

func (d *delves) resumeEntry() kit.ListEntry {
	return d.startEntry("resume", d.env.Words.Text("Resume your {delve}"), "", "Resume", wire.Play{Name: d.character}, func(c *kit.Card, width int) {
		c.Paragraph(d.character+" has a run under way. Finish it, or give it up from its menu, to start another.", width, kit.InkPlain)
	})
}

// addNamed appends a name and what it means, unless it is empty.
func addNamed(c *kit.Card, named wire.Named, width int, in *kit.Ink) {
	if named.About != "" {
		named.Name += ": " + named.About
	}
	c.Paragraph(named.Name, width, in)
}
