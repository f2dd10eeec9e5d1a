package session

import (
	"context"

	"example.com/undercroft/game/wire"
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
			a := other.access.Load()
			byCode := a != nil && a.account == id && !a.keyed
			if other != s && (other.identity.Key == key || byCode) {
				other.evicted.Store(true)
				other.mail.End(&wire.Farewell{Reason: evictedReason})
			}
		})
		if s.identity.Key == key { // not evicted: it leaves with its code
			s.mail.End(&wire.Farewell{Reason: "You have revoked the key that you came in by."})
		}
	})
}
