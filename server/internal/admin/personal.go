package admin

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/store"
)

// editsWithin is how long erase waits for the names to be out of others' recordings.
const editsWithin = 5 * time.Second

func (c *call) rename() (wire.Report, error) {
	p, err := c.find(c.ctx, c.words[0])
	if err != nil {
		return wire.Report{}, err
	}
	name := c.words[1]
	renaming := account.Renaming{Who: p, Name: name, ByStaff: true}
	if err := cmp.Or(c.checkOutranks(p), c.Accounts.CheckRename(c.ctx, renaming), c.confirm("Rename %s to %s?", p.Name, name)); err != nil {
		return wire.Report{}, err
	}
	if err := c.People.Rename(c.ctx, renaming); err != nil {
		return wire.Report{}, err
	}
	report := undoable(done("%s is now called %s.", p.Name, name), "rename", name, p.Name)
	return c.notify(report, store.Notice{To: p.ID, About: p.ID, Text: "The staff have renamed your character to {name}."}), nil
}

// notify tells a player of what a report says was done, or adds to it that it could not.
func (c *call) notify(report wire.Report, notice store.Notice) wire.Report {
	if err := c.Store.Notices().Add(c.ctx, notice); err != nil {
		report.Text += " The player could not be told."
	}
	return report
}

// recoverAccount puts the code in a figure, because only a report's Text is audited and logged.
func (c *call) recoverAccount() (wire.Report, error) {
	p, err := c.find(c.ctx, c.words[0])
	if err == nil {
		err = cmp.Or(c.refuseIfRole(p), c.confirm("Make a code that opens the whole account of %s?", p.Name))
	}
	if err != nil {
		return wire.Report{}, err
	}
	code, until, err := c.Accounts.IssueRecovery(c.ctx, p.Account)
	if err != nil {
		return wire.Report{}, err
	}
	report := done("Made a code for the account of %s. It works once.", p.Name)
	report.Figures = []wire.Figure{figure("code", textCell(string(code))), figure("until", timeCell(until))}
	return c.notify(report, store.Notice{To: p.ID, Text: "The staff made a recovery code for your account. Check /keys for any that is lost, or not yours."}), nil
}

// refuseIfRole keeps an account that a staff key opens from being handed over or erased.
func (c *call) refuseIfRole(p store.Person) error {
	role, err := c.rank(p.Account)
	if role != wire.NoRole {
		return refuse(wire.RefusedForbidden, "%s has the role of %v. The key must be taken out of the admins file first.", p.Name, role)
	}
	return err
}

func (c *call) export() (wire.Report, error) {
	p, err := c.findOwner(c.words[0])
	if err != nil {
		return wire.Report{}, err
	}
	export, err := c.People.Export(c.ctx, p.Account)
	return wire.Report{Document: export.JSON}, err
}

func (c *call) erase() (wire.Report, error) {
	p, err := c.findOwner(c.words[0])
	if err != nil {
		return wire.Report{}, err
	}
	owned, err := c.Store.Characters(c.ctx, p.Account)
	question := "Erase all that is left of " + p.Name + ", for good?"
	if len(owned) > 0 {
		question = "Erase the account of " + namesOf(owned) + ", with all that it has, for good?"
	}
	if err := cmp.Or(err, c.refuseIfRole(p), c.confirm("%s", question)); err != nil {
		return wire.Report{}, err
	}
	// From here on the person goes by a number, in this command's own entry too.
	alias := fmt.Sprintf("(account %d)", p.Account)
	c.audited = []string{c.command.name, alias}
	if err := c.redact(p, alias); err != nil { // first, because afterwards the names are not known
		return wire.Report{}, err
	}
	passes, err := c.Store.GuestList().PassesOf(c.ctx, store.Bearer{Account: p.Account})
	if err == nil {
		err = c.People.Erase(c.ctx, p.Account, &wire.Farewell{Reason: "An admin has erased your account."})
	}
	if err == nil && len(passes) > 0 { // those of its keys, which a player's own deletion leaves
		err = c.Store.GuestList().RemovePasses(c.ctx, passes)
	}
	if err != nil {
		return wire.Report{}, err
	}
	if !c.People.AwaitRecordings(c.ctx, editsWithin) {
		return done("Erased account %d. The names are still being taken out of others' recordings.", p.Account), nil
	}
	return done("Erased account %d.", p.Account), nil
}

func namesOf(owned []store.Profile) string {
	var names []string
	for _, p := range owned {
		names = append(names, p.Name)
	}
	return strings.Join(names, ", ")
}

// redact puts an alias in place of a person's names and keys, in all that people have written.
func (c *call) redact(p store.Person, alias string) error {
	names, keys, err := c.Store.People().Identifiers(c.ctx, p.Account)
	if err != nil {
		return err
	}
	names, commands := append(names, p.Name), c.session.service.commands
	sought := strings.Fields(strings.ToLower(strings.Join(slices.Concat(names, keys), " ")))
	return c.Store.People().Redact(c.ctx, func(text string) string {
		lower := strings.ToLower(text)
		if !slices.ContainsFunc(sought, func(word string) bool { return strings.Contains(lower, word) }) {
			return text // as nearly all is, at a fraction of the cost of the rest
		}
		for _, key := range keys {
			text = strings.ReplaceAll(text, key, alias)
		}
		// A player may be called "ban", but an entry that begins so is about someone else.
		verb, _, _ := strings.Cut(text, " ")
		if !slices.ContainsFunc(commands, func(known command) bool { return known.name == verb }) {
			verb = ""
		}
		return verb + account.ReplaceNames(text[len(verb):], func(word string) string {
			if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, word) }) {
				return alias
			}
			return word
		})
	})
}

// findOwner is find, but also takes the name of an account's last character after it was deleted.
func (c *call) findOwner(name string) (store.Person, error) {
	p, refusal := c.find(c.ctx, name)
	if refusal == nil {
		return p, nil
	}
	p, err := c.findEvenFormer(name)
	if err != nil {
		return p, err
	}
	if owned, err := c.Store.Characters(c.ctx, p.Account); err != nil || len(owned) > 0 {
		return p, cmp.Or(err, refusal)
	}
	return p, nil
}

// findEvenFormer is find, but also takes a name that was given up lately, so that nobody
// slips a sanction by renaming or deleting first. Of a deleted character it gives no ID.
func (c *call) findEvenFormer(name string) (store.Person, error) {
	p, refusal := c.find(c.ctx, name)
	if _, refused := errors.AsType[*wire.Refusal](refusal); !refused {
		return p, refusal
	}
	p, err := account.FormerBearer(c.ctx, c.Store, name)
	if errors.Is(err, store.ErrNotFound) {
		return p, refusal
	}
	p.Name = cmp.Or(p.Name, name)
	return p, err
}
