// Package guestlist decides who gets into a private server: the staff, listed keys and
// accounts, and whoever gives an invitation. All that it goes by is in the store, so every
// node decides alike. It changes only the passes of those whom it lets in.
package guestlist

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/store"
)

var (
	errInvitationOver = &wire.Refusal{Code: wire.RefusedWrongCode, Reason: "That invitation has been used, or has ended. Ask for another."}
	errFull           = &wire.Refusal{Code: wire.RefusedLimitReached, Reason: "This server's list of guests is full. Please tell whoever invited you."}
	errNotListed      = &wire.Refusal{Code: wire.RefusedPrivate, Reason: "That code's account is not on this private server's list. Give an invitation first, and then that code again."}
)

// Ticket is whether one link has been let in. On an open server every link is. It is safe
// for concurrent use.
type Ticket struct {
	store   *store.Store
	key     string
	isStaff func() bool
	in      atomic.Bool

	mu      sync.Mutex
	decided decision // by which it is in
	held    int64    // the pass of a guest who has given an invitation
}

// decision is what a link was let in by, so that it is judged again only when that changes.
type decision struct {
	account  store.AccountID
	revision int64 // of the list
	byRole   bool
}

// NewTicket is for a link with a proven key, or none, that has yet to be let in.
func NewTicket(s *store.Store, key string, isStaff func() bool) *Ticket {
	return &Ticket{store: s, key: key, isStaff: isStaff}
}

// In reports whether the link has been let in. It never blocks.
func (t *Ticket) In() bool { return t.in.Load() }

// Check lets the link in as an account, which is zero if it has opened none. If it may not
// come in, the error is a *wire.Refusal that is Private, and says how to.
func (t *Ticket) Check(ctx context.Context, id store.AccountID) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.In() && t.decided.account == id {
		return nil
	}
	return t.decide(ctx, id)
}

// Review is Check for a link that is in, and that a newer revision of the list, or the loss
// of its role, may have put out.
func (t *Ticket) Review(ctx context.Context, revision int64) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.In() || !t.decided.byRole && t.decided.revision >= revision {
		return nil
	}
	return t.decide(ctx, t.decided.account)
}

// decide changes nothing if the store fails. The staff get in without it.
func (t *Ticket) decide(ctx context.Context, id store.AccountID) error {
	if t.isStaff() {
		t.decided = decision{account: id, byRole: true}
		t.in.Store(true)
		return nil
	}
	policy, err := t.store.GuestList().Policy(ctx)
	if err != nil {
		return err
	}
	listed := true
	if policy.Private {
		listed, err = t.present(ctx, policy, id)
	}
	if err != nil {
		return err
	}
	t.decided = decision{account: id, revision: policy.Revision}
	t.in.Store(listed)
	if !listed {
		return t.refusal(policy)
	}
	return nil
}

// present reports whether the link is on the list. A pass from an invitation becomes its
// account's own, as soon as it has one.
func (t *Ticket) present(ctx context.Context, policy store.EntryPolicy, id store.AccountID) (listed bool, err error) {
	if id == 0 && t.key != "" {
		id, err = t.store.Keys().Account(ctx, t.key)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return false, err
		}
	}
	passes, err := t.passes(ctx, id)
	if err != nil {
		return false, err
	}
	if i := slices.IndexFunc(passes, unbound); i >= 0 && id != 0 {
		err = t.store.GuestList().BindPass(ctx, passes[i].ID, id)
	}
	return len(passes) > 0 || policy.Keeps(id), err
}

func unbound(p store.Pass) bool { return p.EntryCode != 0 && p.Account == 0 }

// passes leaves out one that the link has already given to another account.
func (t *Ticket) passes(ctx context.Context, id store.AccountID) ([]store.Pass, error) {
	passes, err := t.store.GuestList().PassesOf(ctx, store.Bearer{Key: t.key, Account: id, Pass: t.held})
	return slices.DeleteFunc(passes, func(p store.Pass) bool { return p.Account != 0 && p.Account != id }), err
}

func (t *Ticket) refusal(policy store.EntryPolicy) *wire.Refusal {
	reason := strings.TrimSpace("This server is private. To get in, give an invitation code when you come to play. " + policy.Advice)
	if account.IsSSHKey(t.key) {
		if last, _ := utf8.DecodeLastRuneInString(reason); !unicode.IsPunct(last) {
			reason += "."
		}
		reason += " An admin can also allow your key: " + t.key
	}
	return &wire.Refusal{Code: wire.RefusedPrivate, Reason: reason, Private: true}
}

// MayOpen refuses the account of a code, unless the link would be let in as that account.
func (t *Ticket) MayOpen(ctx context.Context, id store.AccountID) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	policy, err := t.store.GuestList().Policy(ctx)
	if err != nil || !policy.Private || policy.Keeps(id) || t.isStaff() {
		return err
	}
	passes, err := t.passes(ctx, id)
	if err == nil && len(passes) == 0 {
		return errNotListed
	}
	return err
}

// Accept spends a use of an invitation on the link, unless it is in already.
func (t *Ticket) Accept(ctx context.Context, invitation int64) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.In() {
		return nil
	}
	pass, err := t.store.GuestList().UseEntryCode(ctx, invitation, t.key)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return errInvitationOver
	case errors.Is(err, store.ErrGuestListFull):
		return errFull
	case err == nil && t.key == "":
		t.held = pass
	}
	return err
}

// Close lets an invitation be used again if a guest gave it and made no character, since
// nothing would know them when they came back.
func (t *Ticket) Close(ctx context.Context) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.held == 0 {
		return nil
	}
	return t.store.GuestList().ReturnPass(ctx, t.held)
}
