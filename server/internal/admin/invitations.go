package admin

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/dustin/go-humanize/english"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/store"
)

const (
	invitationLasts   = 7 * 24 * time.Hour // unless it is told otherwise
	maxInvitationUses = 1000
)

// invite gives the code as a figure, since a report's text goes in the audit log.
func (c *call) invite() (wire.Report, error) {
	uses, errUses := c.number(cmp.Or(c.flags["uses"], "1"))
	term, errTerm := c.forFlag()
	if err := cmp.Or(errUses, errTerm); err != nil {
		return wire.Report{}, err
	}
	if uses > maxInvitationUses || term > furthestAhead {
		return wire.Report{}, refuse(wire.RefusedInvalid, "An invitation has %d uses and lasts a year, at most.", maxInvitationUses)
	}
	code, hash := account.NewInvitation()
	made := store.EntryCode{Hash: hash, Note: c.text(0), By: c.by.name, Uses: uses}
	err := c.Store.GuestList().AddEntryCode(c.ctx, &made, cmp.Or(term, invitationLasts))
	if errors.Is(err, store.ErrEntryCodesFull) {
		err = refuse(wire.RefusedLimitReached, "%d invitations are open already, which is the most.", store.MaxEntryCodes)
	}
	report := done("Invitation %d is made. Its code is shown only now.%s", made.ID, c.ifOpen())
	report.Figures = []wire.Figure{
		figure("code", textCell(string(code))), figure("id", countCell(made.ID)), figure("uses", countCell(uses)), figure("until", timeCell(made.Ends)),
	}
	return undoable(report, "uninvite", fmt.Sprint(made.ID)), err
}

func (c *call) invites() (wire.Report, error) {
	codes, err := c.Store.GuestList().EntryCodes(c.ctx)
	t := newTable("invitations", "id state note used uses until by")
	for _, code := range codes {
		state := "open"
		if code.Used >= code.Uses {
			state = "used"
		} else if !code.Ends.After(time.Now()) {
			state = "ended"
		}
		t.add(countCell(code.ID), textCell(state), optionalCell(code.Note), countCell(code.Used), countCell(code.Uses), timeCell(code.Ends), textCell(code.By))
	}
	return t.report(), err
}

func (c *call) uninvite() (wire.Report, error) {
	list := c.Store.GuestList()
	id, err := c.invitationID()
	if err != nil {
		return wire.Report{}, err
	}
	_, withGuests := c.flags["guests"]
	question := "End invitation %d? Those who have come in by it stay."
	if withGuests {
		question = "End invitation %d, and put out those who have come in by it?"
	}
	if err := c.confirm(question, id); err != nil {
		return wire.Report{}, err
	}
	if err := list.EndEntryCode(c.ctx, id); err != nil || !withGuests {
		return done("Invitation %d has ended.", id), err
	}
	passes, err := list.Passes(c.ctx) // read once it has ended, so that nobody comes in between
	if err != nil {
		return wire.Report{}, err
	}
	passes = slices.DeleteFunc(passes, func(p store.Pass) bool { return p.EntryCode != id })
	guests := english.Plural(len(passes), "guest is", "guests are")
	return done("Invitation %d has ended, and %s off the list.", id, guests), list.RemovePasses(c.ctx, passes)
}

// invitationID reads the ID or the CODE of an invitation that is still listed.
func (c *call) invitationID() (int64, error) {
	hash, isCode := account.HashOf(c.words[0])
	id, err := c.idAt(0)
	if isCode || err != nil { // even a mistyped code is most of one
		c.hide(c.words[0])
	}
	codes, err := c.Store.GuestList().EntryCodes(c.ctx)
	if err != nil {
		return 0, err
	}
	i := slices.IndexFunc(codes, func(code store.EntryCode) bool { return code.ID == id || isCode && code.Hash == hash })
	if i < 0 {
		return 0, refuse(wire.RefusedNoSuchThing, `There is no such invitation. "invites" lists them.`)
	}
	return codes[i].ID, nil
}
