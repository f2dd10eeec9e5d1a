package admin

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

func (c *call) private() (wire.Report, error) {
	list := c.Store.GuestList()
	policy, err := list.Policy(c.ctx)
	if err != nil {
		return wire.Report{}, err
	}
	if len(c.words) == 0 {
		c.command.effect = readOnly
		return wire.Report{Figures: []wire.Figure{
			figure("private", boolCell(policy.Private)), figure("advice", optionalCell(policy.Advice)), figure("kept_players", boolCell(policy.Kept > 0)),
		}}, nil
	}
	switch strings.ToLower(c.words[0]) {
	case "on":
		return c.makePrivate(policy)
	case "off":
		if len(c.words) > 1 || len(c.flags) > 0 {
			return wire.Report{}, c.usageError(`Nothing goes with "off".`)
		}
		if err := c.confirm("Open the server to everyone?"); err != nil {
			return wire.Report{}, err
		}
		return done("The server is open to everyone. The list of guests is kept."), list.SetPolicy(c.ctx, store.EntryPolicy{Advice: policy.Advice})
	}
	return wire.Report{}, c.usageError("Unexpected %q.", clip(c.words[0], 40))
}

// makePrivate keeps what it is not told anew, so that changing the advice puts nobody out.
func (c *call) makePrivate(policy store.EntryPolicy) (report wire.Report, err error) {
	if len(c.words) > 1 {
		policy.Advice, err = c.wholeText(1)
	}
	if _, keep := c.flags["keep-players"]; keep && err == nil {
		policy.Kept, err = c.Store.GuestList().LatestAccount(c.ctx)
	}
	if err != nil {
		return report, err
	}
	who, kept := "the staff, and those who are allowed or invited", ""
	if policy.Kept > 0 {
		who, kept = "the players so far, "+who, " The players so far may stay."
	}
	if err := c.confirm("Let in only %s? Anyone else is disconnected.", who); err != nil {
		return report, err
	}
	policy.Private = true
	return done("The server is private.%s", kept), c.Store.GuestList().SetPolicy(c.ctx, policy)
}

// ifOpen is a sentence to follow another, for a change that does nothing as yet.
func (c *call) ifOpen() string {
	if policy, err := c.Store.GuestList().Policy(c.ctx); err == nil && !policy.Private {
		return ` The server is open to everyone until "private on".`
	}
	return ""
}

// guest reads a NAME or a KEY, which is a fingerprint or the line of a .pub file. The words
// after it are the Note.
func (c *call) guest() (p store.Pass, name string, err error) {
	line := cleanLine(strings.Join(c.words, " "))
	if formOf(line) != nil {
		c.hide(c.words...)
		return p, "", refuse(wire.RefusedInvalid, "That is not the public key as ssh keeps it. Give the one line of the .pub file, or the key's fingerprint.")
	}
	key, _, comment, options := splitLine(line)
	switch {
	case key != "" && len(options) > 0:
		return p, "", c.usageError("Unexpected %q before the key.", clip(options[0], 40))
	case key != "" && keyInComment.MatchString(comment):
		return p, "", c.usageError("Give one key at a time.")
	case key != "":
		return store.Pass{Key: key, Note: clip(sanitize(comment), wire.MaxChat)}, key, nil
	case strings.ContainsAny(c.words[0], ".:/") || keyInComment.MatchString(line):
		return p, "", c.usageError("That is neither the whole line of a .pub file, nor a whole fingerprint, as in SHA256: and 43 signs.")
	}
	person, err := c.find(c.ctx, c.words[0])
	return store.Pass{Account: person.Account, Note: c.text(1)}, person.Name, err
}

func (c *call) allow() (wire.Report, error) {
	pass, name, err := c.guest()
	if err != nil {
		return wire.Report{}, err
	}
	pass.By = c.by.name
	id, err := c.Store.GuestList().AddPass(c.ctx, pass)
	if errors.Is(err, store.ErrGuestListFull) {
		err = refuse(wire.RefusedLimitReached, "The list holds %d already, which is the most.", store.MaxPasses)
	}
	return undoable(done("%s is on the list.%s", name, c.ifOpen()), "disallow", fmt.Sprint("#", id)), err
}

func (c *call) disallow() (wire.Report, error) {
	bearer, name, err := c.bearer()
	if err != nil {
		return wire.Report{}, err
	}
	list := c.Store.GuestList()
	passes, errPasses := list.PassesOf(c.ctx, bearer)
	policy, errPolicy := list.Policy(c.ctx)
	if err := cmp.Or(errPasses, errPolicy); err != nil {
		return wire.Report{}, err
	}
	kept := ""
	if policy.Keeps(bearer.Account) {
		kept = " They played before the server was private, and were kept, so only a ban keeps them out."
	}
	if len(passes) == 0 {
		return wire.Report{}, refuse(wire.RefusedNoSuchThing, `%s is not on the list, which "allowed" shows.%s`, name, kept)
	}
	if err := c.confirm("Take %s off the list? Whoever it let in is disconnected.", name); err != nil {
		return wire.Report{}, err
	}
	return done("%s is off the list.%s%s", name, kept, c.ifOpen()), list.RemovePasses(c.ctx, passes)
}

// bearer reads a NAME, a KEY or an ID. A key stands for its account too.
func (c *call) bearer() (store.Bearer, string, error) {
	if id, err := c.idAt(0); err == nil {
		return store.Bearer{Pass: id}, fmt.Sprint("Entry ", id), nil
	}
	guest, name, err := c.guest()
	if err == nil && guest.Key != "" {
		guest.Account, err = c.Store.Keys().Account(c.ctx, guest.Key)
	}
	if errors.Is(err, store.ErrNotFound) {
		err = nil
	}
	return store.Bearer{Key: guest.Key, Account: guest.Account}, name, err
}

func (c *call) allowed() (wire.Report, error) {
	passes, err := c.Store.GuestList().Passes(c.ctx)
	search := strings.ToLower(c.text(0))
	passes = slices.DeleteFunc(passes, func(p store.Pass) bool {
		return !strings.Contains(strings.ToLower(p.Name+" "+p.Note+" "+p.Key), search)
	})
	t := newTable("allowed", "id name note invitation since by key")
	t.Empty = "Nobody is on the list."
	if search != "" {
		t.Empty = "Nobody on the list matches."
	}
	for _, p := range passes {
		invitation := blankCell
		if p.EntryCode != 0 {
			invitation = countCell(p.EntryCode)
		}
		t.add(countCell(p.ID), optionalCell(p.Name), optionalCell(p.Note), invitation, timeCell(p.Made), textCell(p.By), optionalCell(p.Key))
	}
	return t.report(), err
}
