package session

import (
	"context"
	"errors"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
)

// partingCodeWithin is how long a farewell waits for the store.
const partingCodeWithin = 3 * time.Second

// redeem opens the account of a code, and links the session's key to it.
func (s *Session) redeem(ctx context.Context, typed string) (wire.Greeting, error) {
	if s.playing() {
		return wire.Greeting{}, errPlaying
	}
	cfg := s.hub.cfg
	id, err := cfg.Accounts.Redeem(ctx, s.identity.Addr, typed)
	if err == nil {
		err = s.visitor.Admit(ctx, id)
	}
	if err != nil {
		return wire.Greeting{}, err
	}
	linked := false
	if s.identity.Key != "" {
		if linked, err = cfg.Accounts.Link(ctx, id, s.identity.Key); err != nil {
			return wire.Greeting{}, err
		}
		if linked {
			s.tell(s.keyName() + " is linked: next time you need no code. /keys lists your keys.")
		} else {
			s.tell(s.keyName() + " opens other characters, so it was not linked. Revoke it there to move it.")
		}
	}
	s.hub.note("code used", "account", id, "addr", s.identity.Addr, "linked", linked)
	s.access.Store(&access{account: id, keyed: linked})
	s.code = ""
	return s.greet(ctx)
}

// keyName is what the player knows their key as.
func (s *Session) keyName() string {
	if !strings.HasPrefix(s.identity.Key, "SHA256:") {
		return "This browser"
	}
	return "Your SSH key"
}

func (s *Session) issueCode(ctx context.Context) (wire.Code, error) {
	if s.account() == 0 {
		return wire.Code{}, errStranger
	}
	code, err := s.hub.cfg.Accounts.Issue(ctx, s.account(), s.code)
	if err != nil {
		return wire.Code{}, err
	}
	if s.evicted.Load() { // checked last, for a revocation that came meanwhile
		return wire.Code{}, &wire.Refusal{Reason: evictedReason}
	}
	s.code = code
	return wire.Code{Text: string(code)}, nil
}

func (s *Session) codeShown(ctx context.Context) error {
	if s.code == "" || s.account() == 0 || s.evicted.Load() {
		return nil
	}
	return s.hub.cfg.Accounts.Shown(ctx, s.account(), s.code)
}

// withCode adds the way back in to a farewell. If the store fails, that is the
// last code that the session was given. The caller holds s.mu.
func (s *Session) withCode(ctx context.Context, farewell *wire.Farewell) *wire.Farewell {
	if s.account() == 0 || s.evicted.Load() {
		return farewell
	}
	ctx, cancel := context.WithTimeout(ctx, partingCodeWithin)
	defer cancel()
	if _, err := s.issueCode(ctx); err != nil && !errors.Is(err, context.Canceled) { // a client that has gone needs none
		s.hub.fault("a code for leaving", err)
	}
	return &wire.Farewell{Reason: farewell.Reason, Code: string(s.code), Passing: farewell.Passing}
}
