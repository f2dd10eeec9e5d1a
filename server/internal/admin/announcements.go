package admin

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/announcer"
	"example.com/undercroft/server/internal/store"
)

const (
	furthestAhead = 366 * 24 * time.Hour
	leastPeriod   = 10 * time.Minute
)

// strayTimeWord is the end of a time that was not quoted, and so would begin the text.
var strayTimeWord = regexp.MustCompile(`^(?:[ap]m|[AP]M|UTC|GMT|[CEMP][SD]T|[CE]ES?T|[BIJ]ST|AE[SD]T|[+-]\d\d:?\d\d)(?: |$)`)

func (cfg Config) sayToEveryone(text string) {
	directives(cfg.Bus).Publish(directive{To: recipients{Everyone: true}, Notice: "Announcement: " + text})
}

func (c *call) announce() (wire.Report, error) {
	if len(c.flags) > 0 {
		return c.scheduleAnnouncement()
	}
	text := c.text(0)
	if text == "" {
		return wire.Report{}, c.usageError("Missing TEXT.")
	}
	c.sayToEveryone(text)
	return done("Announced."), nil
}

func (c *call) scheduleAnnouncement() (wire.Report, error) {
	a, now := store.Announcement{By: c.by.name}, time.Now()
	var err error
	a.Text, err = c.wholeText(0)
	if err == nil {
		a.Due, err = c.dueFlags(now)
	}
	if err == nil {
		a.Every, err = c.everyFlag()
	}
	if err != nil {
		return wire.Report{}, err
	}
	id, err := c.Store.Bulletins().Schedule(c.ctx, a)
	if errors.Is(err, store.ErrAnnouncementsFull) {
		err = refuse(wire.RefusedLimitReached, "%d announcements wait already, which is the most.", store.MaxAnnouncements)
	}
	when := a.Due.UTC().Format(timeLayout)
	if _, offset := a.Due.Zone(); offset != 0 {
		when += fmt.Sprintf(" (%s %s)", a.Due.Format("15:04"), a.Due.Location())
	}
	when += ", in " + durationInWords(a.Due.Sub(now))
	if a.Every > 0 {
		when += ", and then every " + durationInWords(a.Every)
	}
	return undoable(done("Announcement %d is due at %s.", id, when), "announcements", "cancel", fmt.Sprint(id)), err
}

// dueFlags reads --at with its --zone, or --in.
func (c *call) dueFlags(now time.Time) (due time.Time, err error) {
	at, in, zone := c.flags["at"], c.flags["in"], c.flags["zone"]
	switch stray := strayTimeWord.FindString(c.text(0)); {
	case (at == "") == (in == ""):
		return due, c.usageError("Say when, with either --at or --in.")
	case at == "" && zone != "":
		return due, c.usageError("--zone goes with --at.")
	case at == "":
		wait, err := c.duration(in)
		if err != nil {
			return due, err
		}
		due = now.Add(wait).UTC()
	case stray != "":
		return due, c.usageError("The text would begin with %q. Give a time of the 24-hour clock, and its zone by --zone.", strings.TrimSpace(stray))
	default:
		due, err = announcer.ParseWhen(at, zone, now)
	}
	switch {
	case err != nil:
	case !due.After(now):
		err = refuse(wire.RefusedInvalid, "%s has passed. It is now %s.", due.UTC().Format(timeLayout), now.UTC().Format(timeLayout))
	case due.Sub(now) > furthestAhead:
		err = refuse(wire.RefusedInvalid, "%s is more than a year ahead.", due.UTC().Format(timeLayout))
	}
	return due, err
}

// everyFlag reads --every, which is zero if left out.
func (c *call) everyFlag() (time.Duration, error) {
	word, given := c.flags["every"]
	if !given {
		return 0, nil
	}
	period, err := c.duration(word)
	if err == nil && (period < leastPeriod || period > furthestAhead) {
		err = refuse(wire.RefusedInvalid, "An announcement may repeat every %s at most, and every year at least.", durationInWords(leastPeriod))
	}
	return period.Round(time.Second), err
}

func (c *call) announcements() (wire.Report, error) {
	if len(c.words) > 0 {
		c.command.effect = mutating
		return c.cancelAnnouncement()
	}
	waiting, err := c.Store.Bulletins().Scheduled(c.ctx)
	t := newTable("announcements", "id due every by text")
	t.Empty = "No announcement waits."
	for _, a := range waiting {
		every := blankCell
		if a.Every > 0 {
			every = secondsCell(a.Every)
			every.Text = durationInWords(a.Every)
		}
		t.add(countCell(a.ID), timeCell(a.Due), every, textCell(a.By), textCell(a.Text))
	}
	return t.report(), err
}

func (c *call) cancelAnnouncement() (wire.Report, error) {
	if !strings.EqualFold(c.words[0], "cancel") {
		return wire.Report{}, c.usageError("Unexpected %q.", clip(c.words[0], 40))
	}
	id, err := c.idAt(1)
	if err == nil {
		err = c.Store.Bulletins().Cancel(c.ctx, id)
	}
	if errors.Is(err, store.ErrNotFound) {
		err = refuse(wire.RefusedNoSuchThing, `No announcement %d waits. "announcements" lists those that do.`, id)
	}
	return done("Announcement %d is cancelled.", id), err
}
