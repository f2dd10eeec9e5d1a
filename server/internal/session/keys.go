package session

import (
	"context"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
)

const evictedReason = "The key or code that you came in by has been revoked."

func (s *Session) keys(ctx context.Context) (wire.Keyring, error) {
	keys, err := s.hub.cfg.Accounts.Keys(ctx, s.account(), s.identity.Key)
	return wire.Keyring{Keys: keys}, err
}

func (s *Session) revoke(ctx context.Context, key string) error {
	id := s.account()
	return s.hub.cfg.Accounts.Revoke(ctx, id, key, s.code, func() {
		s.hub.note("key revoked", "account", id, "key", key, "addr", s.identity.Addr)
		s.hub.each(func(other *Session) {
			if other != s {
				other.evict(id, key)
			}
		})
		s.hub.cfg.Office.Revoked(ctx, id, key)
		if s.identity.Key == key { // not evicted: it leaves with its code
			s.mail.End(&wire.Farewell{Reason: "You have revoked the key that you came in by."})
		}
	})
}

// evict ends the session if it came in by a key that an account has revoked, or
// by one of that account's codes.
func (s *Session) evict(id account.ID, key string) {
	a := s.access.Load()
	if byCode := a != nil && a.account == id && !a.keyed; byCode || s.identity.Key == key {
		s.evicted.Store(true)
		s.mail.End(&wire.Farewell{Reason: evictedReason})
	}
}
