package admin

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

func (c *call) ban() (wire.Report, error)    { return c.addSanction(store.Ban) }
func (c *call) mute() (wire.Report, error)   { return c.addSanction(store.Mute) }
func (c *call) unban() (wire.Report, error)  { return c.removeSanction(store.Ban) }
func (c *call) unmute() (wire.Report, error) { return c.removeSanction(store.Mute) }
func (c *call) bans() (wire.Report, error)   { return c.list(store.Ban) }
func (c *call) mutes() (wire.Report, error)  { return c.list(store.Mute) }

func participle(p store.Penalty) string {
	if p == store.Ban {
		return "banned"
	}
	return "muted"
}

func accountSubject(id store.AccountID) string { return strconv.FormatInt(int64(id), 10) }

// recipientsOf is whom a sanction falls on. A subject that cannot be read is nobody.
func recipientsOf(s store.Sanction) recipients {
	switch s.Scope {
	case store.OfAccount:
		id, _ := strconv.ParseInt(s.Subject, 10, 64)
		return recipients{Account: store.AccountID(id)}
	case store.OfRange:
		addresses, _ := netip.ParsePrefix(s.Subject)
		return recipients{Range: addresses}
	}
	return recipients{Key: s.Subject}
}

func sanctionEnd(s store.Sanction) string {
	if s.Until.IsZero() {
		return "until further notice"
	}
	return "until " + s.Until.UTC().Format(timeLayout)
}

// sanctionNotice tells those whom a sanction falls on until when, and why.
func sanctionNotice(s store.Sanction) string {
	who := "You are"
	if s.Scope == store.OfRange {
		who = "Your address is"
	}
	return withReason(fmt.Sprintf("%s %s %s.", who, participle(s.Penalty), sanctionEnd(s)), s.Reason)
}

// directiveOf enforces a sanction on those who are connected.
func directiveOf(s store.Sanction) directive {
	if s.Penalty == store.Ban {
		return directive{To: recipientsOf(s), Farewell: &wire.Farewell{Reason: sanctionNotice(s)}, Ban: true}
	}
	return directive{To: recipientsOf(s), Notice: sanctionNotice(s)}
}

// asRange reads a CIDR range or an address. An IPv6 customer has a whole /64.
func asRange(word string) (netip.Prefix, bool) {
	if addr, err := netip.ParseAddr(word); err == nil {
		addr = addr.Unmap().WithZone("")
		return netip.PrefixFrom(addr, min(addr.BitLen(), 64)).Masked(), true
	}
	p, err := netip.ParsePrefix(word)
	if p.Addr().Is4In6() { // sessions are known by their plain IPv4 addresses
		p = netip.PrefixFrom(p.Addr().Unmap(), p.Bits()-96)
	}
	return p.Masked(), err == nil && p.IsValid()
}

// subject reads a NAME, a KEY or a RANGE. No name has a dot, a colon or a slash.
func (c *call) subject(penalty store.Penalty) (store.Sanction, error) {
	word := c.words[0]
	if addresses, ok := asRange(word); ok {
		return store.Sanction{Penalty: penalty, Scope: store.OfRange, Subject: addresses.String(), Target: addresses.String()}, nil
	}
	if fingerprintForm.MatchString(strings.Replace(word, browserKeyPrefix, sshKeyPrefix, 1)) {
		return store.Sanction{Penalty: penalty, Scope: store.OfKey, Subject: word, Target: word}, nil
	}
	if strings.ContainsAny(word, ".:/") {
		return store.Sanction{}, c.usageError("%q is neither a whole fingerprint, as inspect shows them, nor a range such as 203.0.113.0/24.", clip(word, 60))
	}
	p, err := c.findEvenFormer(word)
	return store.Sanction{Penalty: penalty, Scope: store.OfAccount, Subject: accountSubject(p.Account), Target: p.Name}, err
}

// checkMaySanction keeps ranges, which hit bystanders, for admins.
func (c *call) checkMaySanction(s store.Sanction) (err error) {
	if s.Scope == store.OfRange {
		_, err = c.session.authorize(wire.Admin)
	}
	return err
}

// refuseIfStaff refuses a sanction on the staff. A ban would not hold, and a mute takes an admin.
func (c *call) refuseIfStaff(s store.Sanction) (err error) {
	role := c.Staff.current()[s.Subject].role
	if s.Scope == store.OfAccount {
		role, err = c.rank(recipientsOf(s).Account)
	}
	if role != wire.NoRole && (s.Penalty == store.Ban || c.by.role != wire.Admin) {
		return refuse(wire.RefusedForbidden, "%s has the role of %v. The key must be taken out of the admins file first.", s.Target, role)
	}
	return err
}

func (c *call) addSanction(penalty store.Penalty) (wire.Report, error) {
	term, errTerm := c.forFlag()
	s, err := c.subject(penalty)
	err = cmp.Or(errTerm, err)
	if err != nil {
		return wire.Report{}, err
	}
	// Taken as a reason, it would make a ban for good of one meant for an hour.
	if first := strings.Fields(c.text(1)); term == 0 && len(first) > 0 {
		if _, err := c.duration(first[0]); err == nil {
			return wire.Report{}, c.usageError("To give an end, write --for %s.", first[0])
		}
	}
	s.Reason, s.By = c.text(1), c.by.name
	if term > 0 {
		s.Until = time.Now().Add(term)
	}
	reports, errReports := c.reportsSettledBy(s)
	question := fmt.Sprintf("Should %s be %s %s?", s.Target, participle(penalty), sanctionEnd(s))
	if len(reports) > 0 {
		question += " That closes " + english.Plural(len(reports), "report", "") + "."
	}
	if err := cmp.Or(errReports, c.checkMaySanction(s), c.refuseIfStaff(s), c.confirm("%s", question)); err != nil {
		return wire.Report{}, err
	}
	if err := c.Store.Sanctions().Add(c.ctx, &s); err != nil {
		return wire.Report{}, err
	}
	directives(c.Bus).Publish(directiveOf(s))
	settled := c.settle(reports, s)
	return undoable(done("%s is %s %s.%s", s.Target, participle(penalty), sanctionEnd(s), settled), "un"+string(penalty), fmt.Sprint("#", s.ID)), nil
}

func (c *call) removeSanction(penalty store.Penalty) (wire.Report, error) {
	all, err := c.Store.Sanctions().All(c.ctx, penalty)
	if err != nil {
		return wire.Report{}, err
	}
	var wanted store.Sanction
	// The mark is optional, because a shell takes it for a comment.
	wanted.ID, err = strconv.ParseInt(strings.TrimPrefix(c.words[0], "#"), 10, 64)
	if err != nil {
		wanted, err = c.subject(penalty)
		if err != nil {
			return wire.Report{}, err
		}
	}
	i := slices.IndexFunc(all, func(s store.Sanction) bool {
		return s.ID == wanted.ID || s.Scope == wanted.Scope && s.Subject == wanted.Subject
	})
	if i < 0 {
		return wire.Report{}, refuse(wire.RefusedNoSuchThing, `There is no %s of %s. "%[1]ss" lists those in force.`, penalty, c.words[0])
	}
	s := all[i]
	if err := c.checkMaySanction(s); err != nil {
		return wire.Report{}, err
	}
	if err := c.Store.Sanctions().Remove(c.ctx, s.ID); err != nil {
		return wire.Report{}, err
	}
	if penalty == store.Mute {
		directives(c.Bus).Publish(directive{To: recipientsOf(s), Notice: "You may chat again."})
	}
	again := []string{string(penalty), s.Target}
	if !s.Until.IsZero() {
		again = append(again, "--for", time.Until(s.Until).Round(time.Second).String())
	}
	return undoable(done("%s is no longer %s.", s.Target, participle(penalty)), append(again, "--", s.Reason)...), nil
}

func (c *call) list(penalty store.Penalty) (wire.Report, error) {
	all, err := c.Store.Sanctions().All(c.ctx, penalty)
	t := newTable(string(penalty)+"s", "id kind target reason by since until")
	for _, s := range all {
		t.add(countCell(s.ID), textCell(string(s.Scope)), textCell(s.Target), optionalCell(s.Reason), textCell(s.By), timeCell(s.Since), timeCell(s.Until))
	}
	return t.report(), err
}
