package session

import (
	"context"
	"errors"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
)

const (
	evictedReason = "The key or code that you came in by has been revoked."
	lastKeyGone   = "You have revoked your last key: only a code opens your characters now."
)

func (s *Session) keys(ctx context.Context) (wire.Keyring, error) {
	keys, err := s.hub.cfg.Accounts.Keys(ctx, s.account(), s.identity.Key)
	return wire.Keyring{Keys: keys}, err
}

// noteKeyUse records when the session's key was last used, and by what.
func (s *Session) noteKeyUse(ctx context.Context) {
	if s.identity.Key == "" {
		return
	}
	if err := s.hub.cfg.Store.Keys().MarkUsed(ctx, s.identity.Key, s.identity.Label); err != nil { // no reason to keep anyone out
		s.hub.logFailure("noting a key's use", err)
	}
}

// keyRevoked reports whether the session is a stranger's because its key was revoked.
func (s *Session) keyRevoked(ctx context.Context) (bool, error) {
	if s.account() != 0 {
		return false, nil
	}
	return s.hub.cfg.Accounts.Revoked(ctx, s.identity.Key)
}

// explainRevoked adds to a refusal that the session's key was revoked, if so.
func (s *Session) explainRevoked(ctx context.Context, err error) error {
	refusal, ok := errors.AsType[*wire.Refusal](err)
	if !ok {
		return err
	}
	if revoked, _ := s.keyRevoked(ctx); !revoked { // if that is not known, the refusal is still true
		return err
	}
	return &wire.Refusal{Code: refusal.Code, Reason: s.keyName() + " was revoked. " + refusal.Reason, Suggestion: refusal.Suggestion}
}

func (s *Session) revoke(ctx context.Context, key string) error {
	id := s.account()
	keys, err := s.hub.cfg.Store.Keys().Of(ctx, id)
	if err != nil {
		return err
	}
	last := len(keys) == 1 && keys[0].Fingerprint == key
	if last { // the code that will be left must exist before the key goes
		if _, err := s.issueCode(ctx); err != nil {
			return err
		}
	}
	return s.hub.cfg.Accounts.Revoke(ctx, id, key, s.code, func() {
		s.hub.logActivity("key revoked", "account", id, "key", key, "addr", s.identity.Addr)
		s.hub.each(func(other *Session) {
			if other != s {
				other.evict(id, key)
			}
		})
		s.hub.cfg.Admin.Revoked(ctx, id, key)
		switch own := s.identity.Key == key; { // not evicted: it leaves with its code
		case own && last:
			s.updates.End(&wire.Farewell{Reason: lastKeyGone})
		case own:
			s.updates.End(&wire.Farewell{Reason: "You have revoked the key that you came in by."})
		case last:
			s.tell(lastKeyGone + " Write yours down: " + string(s.code))
		}
	})
}

// evict ends the session if it came in by a key that an account has revoked, or
// by one of that account's codes.
func (s *Session) evict(id account.ID, key string) {
	a := s.access.Load()
	byCode := a != nil && (a.account == id && !a.keyed || a.former == id)
	if byCode || s.identity.Key == key {
		s.evicted.Store(true)
		s.updates.End(&wire.Farewell{Reason: evictedReason})
	}
}
