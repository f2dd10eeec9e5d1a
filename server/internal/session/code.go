package session

import (
	"context"
	"errors"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/store"
)

// farewellCodeTimeout is how long a farewell waits for the store.
const farewellCodeTimeout = 3 * time.Second

// redeem opens the account of a code, and links the session's key to it. If the
// session had another account, the greeting offers to merge the two.
func (s *Session) redeem(ctx context.Context, typed string) (wire.Greeting, error) {
	if s.playing() {
		return wire.Greeting{}, errPlaying
	}
	if _, _, err := s.characters(ctx); err != nil { // which opens the key's own account
		return wire.Greeting{}, err
	}
	before := s.access.Load()
	claim := account.Claim{Typed: typed, Key: s.identity.Key, From: s.identity.Addr, Admit: s.mayOpen}
	switch invited, err := s.acceptInvitation(ctx, claim); {
	case err != nil:
		return wire.Greeting{}, err
	case invited:
		return s.greet(ctx)
	}
	got, err := s.hub.cfg.Accounts.Redeem(ctx, claim)
	if err != nil {
		return wire.Greeting{}, err
	}
	if got.Hold != nil {
		s.holds = append(s.holds, got.Hold)
	}
	if got.Linked {
		s.noteKeyUse(ctx)
		s.tell(s.keyName() + " is linked: next time you need no code. /keys lists your keys.")
	}
	s.hub.logActivity("code used", "account", got.Account, "addr", s.identity.Addr, "linked", got.Linked)
	s.access.Store(&access{account: got.Account, keyed: got.Linked, former: before.besides(got.Account)})
	s.code = ""
	return s.greet(ctx)
}

// releaseCodes lets a guest give the codes that they came in by again, since
// they may have seen no other.
func (s *Session) releaseCodes() {
	for _, hold := range s.holds {
		hold.Release()
	}
	s.holds = nil
}

// keyName is what the player knows their key as.
func (s *Session) keyName() string {
	if !account.IsSSHKey(s.identity.Key) {
		return "This browser"
	}
	return "Your SSH key"
}

func (s *Session) issueCode(ctx context.Context) (wire.Code, error) {
	if s.account() == 0 {
		return wire.Code{}, errNoAccount
	}
	code, err := s.hub.cfg.Accounts.Issue(ctx, s.account(), s.code)
	if err != nil {
		return wire.Code{}, err
	}
	if s.evicted.Load() { // checked last, for a revocation that came meanwhile
		return wire.Code{}, &wire.Refusal{Code: wire.RefusedForbidden, Reason: evictedReason}
	}
	s.code = code
	return wire.Code{Text: string(code)}, nil
}

func (s *Session) codeShown(ctx context.Context) error {
	if s.code == "" || s.account() == 0 || s.evicted.Load() {
		return nil
	}
	s.reminder.stop()
	return s.hub.cfg.Accounts.Shown(ctx, s.account(), s.code, s.holds)
}

// renewCode issues a code that the player has not asked for. If the store fails, the last one
// will do. It reports false if the session has lost its account meanwhile, and may be shown none.
func (s *Session) renewCode(ctx context.Context, purpose string) bool {
	ctx, cancel := context.WithTimeout(ctx, farewellCodeTimeout)
	defer cancel()
	_, err := s.issueCode(ctx)
	if s.evicted.Load() || errors.Is(err, store.ErrNotFound) { // the store may be the first to know of an erasure
		return false
	}
	if err != nil && !errors.Is(err, context.Canceled) { // a client that has gone needs none
		s.hub.logFailure(purpose, err)
	}
	return true
}

// withCode adds the way back in to a farewell. If the store fails, that is the
// last code that the session was given. The caller holds s.mu.
func (s *Session) withCode(ctx context.Context, farewell *wire.Farewell) *wire.Farewell {
	if s.account() == 0 || s.evicted.Load() {
		return farewell
	}
	if s.admin.Banned() {
		return s.withGuestCode(farewell)
	}
	if !s.renewCode(ctx, "a code for leaving") {
		return farewell
	}
	return &wire.Farewell{Reason: farewell.Reason, Code: string(s.code), Passing: farewell.Passing}
}

// withGuestCode gives a banned player no new way in, which would get round a ban
// of their key. A guest is shown the code that they have, for when the ban ends.
func (s *Session) withGuestCode(farewell *wire.Farewell) *wire.Farewell {
	if a := s.access.Load(); a == nil || a.keyed {
		return farewell
	}
	return &wire.Farewell{Reason: farewell.Reason, Code: string(s.code)}
}
