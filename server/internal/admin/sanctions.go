package admin

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

func (c *call) ban() (wire.Report, error)    { return c.impose(store.Ban) }
func (c *call) mute() (wire.Report, error)   { return c.impose(store.Mute) }
func (c *call) unban() (wire.Report, error)  { return c.lift(store.Ban) }
func (c *call) unmute() (wire.Report, error) { return c.lift(store.Mute) }
func (c *call) bans() (wire.Report, error)   { return c.list(store.Ban) }
func (c *call) mutes() (wire.Report, error)  { return c.list(store.Mute) }

func participle(p store.Penalty) string {
	if p == store.Ban {
		return "banned"
	}
	return "muted"
}

func accountSubject(id store.AccountID) string { return strconv.FormatInt(int64(id), 10) }

// audienceOf is whom a sanction falls on. A subject that cannot be read is nobody.
func audienceOf(s store.Sanction) audience {
	switch s.Scope {
	case store.OfAccount:
		id, _ := strconv.ParseInt(s.Subject, 10, 64)
		return audience{Account: store.AccountID(id)}
	case store.OfRange:
		addresses, _ := netip.ParsePrefix(s.Subject)
		return audience{Range: addresses}
	}
	return audience{Key: s.Subject}
}

func ending(s store.Sanction) string {
	if s.Until.IsZero() {
		return "until further notice"
	}
	return "until " + s.Until.UTC().Format(timeLayout)
}

// sentence tells those whom a sanction falls on until when, and why.
func sentence(s store.Sanction) string {
	who := "You are"
	if s.Scope == store.OfRange {
		who = "Your address is"
	}
	return because(fmt.Sprintf("%s %s %s.", who, participle(s.Penalty), ending(s)), s.Reason)
}

// decreeOf brings a sanction home to those who are connected.
func decreeOf(s store.Sanction) decree {
	if s.Penalty == store.Ban {
		return decree{To: audienceOf(s), Farewell: &wire.Farewell{Reason: sentence(s)}, Ban: true}
	}
	return decree{To: audienceOf(s), Notice: sentence(s)}
}

// asRange reads a CIDR range or an address. An IPv6 customer has a whole /64.
func asRange(word string) (netip.Prefix, bool) {
	if addr, err := netip.ParseAddr(word); err == nil {
		addr = addr.Unmap().WithZone("")
		return netip.PrefixFrom(addr, min(addr.BitLen(), 64)).Masked(), true
	}
	p, err := netip.ParsePrefix(word)
	if p.Addr().Is4In6() { // visitors are known by their plain IPv4 addresses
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
		return store.Sanction{}, c.misuse("%q is neither a whole fingerprint, as inspect shows them, nor a range such as 203.0.113.0/24.", clip(word, 60))
	}
	p, err := c.find(c.ctx, word)
	return store.Sanction{Penalty: penalty, Scope: store.OfAccount, Subject: accountSubject(p.Account), Target: p.Name}, err
}

// mayTouch keeps ranges, which hit bystanders, for admins.
func (c *call) mayTouch(s store.Sanction) (err error) {
	if s.Scope == store.OfRange {
		_, err = c.visitor.authorize(wire.Admin)
	}
	return err
}

// spare refuses a sanction on the staff. A ban would not hold, and a mute takes an admin.
func (c *call) spare(s store.Sanction) (err error) {
	role := c.Staff.current()[s.Subject].role
	if s.Scope == store.OfAccount {
		role, err = c.rank(audienceOf(s).Account)
	}
	if role != wire.NoRole && (s.Penalty == store.Ban || c.by.role != wire.Admin) {
		return refuse("%s has the role of %v. The key must be taken out of the admins file first.", s.Target, role)
	}
	return err
}

func (c *call) impose(penalty store.Penalty) (wire.Report, error) {
	term, errTerm := c.term()
	s, err := c.subject(penalty)
	if err = cmp.Or(errTerm, err); err != nil {
		return wire.Report{}, err
	}
	// Taken as a reason, it would make a ban for good of one meant for an hour.
	if first := strings.Fields(c.text(1)); term == 0 && len(first) > 0 {
		if _, err := c.span(first[0]); err == nil {
			return wire.Report{}, c.misuse("To give an end, write --for %s.", first[0])
		}
	}
	if s.Reason, s.By = c.text(1), c.by.name; term > 0 {
		s.Until = time.Now().Add(term)
	}
	if err := cmp.Or(c.mayTouch(s), c.spare(s), c.confirm("Should %s be %s %s?", s.Target, participle(penalty), ending(s))); err != nil {
		return wire.Report{}, err
	}
	if err := c.Store.AddSanction(c.ctx, &s); err != nil {
		return wire.Report{}, err
	}
	decrees(c.Bus).Publish(decreeOf(s))
	return undoable(done("%s is %s %s.", s.Target, participle(penalty), ending(s)), "un"+string(penalty), fmt.Sprint("#", s.ID)), nil
}

func (c *call) lift(penalty store.Penalty) (wire.Report, error) {
	all, err := c.Store.Sanctions(c.ctx, penalty)
	if err != nil {
		return wire.Report{}, err
	}
	var wanted store.Sanction
	// The mark is optional, because a shell takes it for a comment.
	if wanted.ID, err = strconv.ParseInt(strings.TrimPrefix(c.words[0], "#"), 10, 64); err != nil {
		if wanted, err = c.subject(penalty); err != nil {
			return wire.Report{}, err
		}
	}
	i := slices.IndexFunc(all, func(s store.Sanction) bool {
		return s.ID == wanted.ID || s.Scope == wanted.Scope && s.Subject == wanted.Subject
	})
	if i < 0 {
		return wire.Report{}, refuse(`There is no %s of %s. "%[1]ss" lists those in force.`, penalty, c.words[0])
	}
	s := all[i]
	if err := c.mayTouch(s); err != nil {
		return wire.Report{}, err
	}
	if err := c.Store.RemoveSanction(c.ctx, s.ID); err != nil {
		return wire.Report{}, err
	}
	if penalty == store.Mute {
		decrees(c.Bus).Publish(decree{To: audienceOf(s), Notice: "You may chat again."})
	}
	again := []string{string(penalty), s.Target}
	if !s.Until.IsZero() {
		again = append(again, "--for", time.Until(s.Until).Round(time.Second).String())
	}
	return undoable(done("%s is no longer %s.", s.Target, participle(penalty)), append(again, "--", s.Reason)...), nil
}

func (c *call) list(penalty store.Penalty) (wire.Report, error) {
	all, err := c.Store.Sanctions(c.ctx, penalty)
	t := newTable(string(penalty)+"s", "id kind target reason by since until")
	for _, s := range all {
		t.add(count(s.ID), words(string(s.Scope)), words(s.Target), optional(s.Reason), words(s.By), moment(s.Since), moment(s.Until))
	}
	return t.report(), err
}
