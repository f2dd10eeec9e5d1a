package session

import (
	"context"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/store"
)

// mergeWithin is how long the store and the other servers get for a merge.
const mergeWithin = 10 * time.Second

var errNothingToMerge = &wire.Refusal{Code: wire.RefusedNoAccount, Reason: "To merge two accounts, come in by one and give a code of the other."}

// mergeOffer returns nil unless the session has opened another account before
// the one that owns these characters.
func (s *Session) mergeOffer(ctx context.Context, owned []store.Profile) (*wire.MergeOffer, error) {
	a := s.access.Load()
	if a == nil || a.former == 0 {
		return nil, nil
	}
	others, _, err := s.hub.cfg.Accounts.Characters(ctx, a.former)
	if err != nil {
		return nil, err
	}
	if len(others) == 0 { // it is gone, unless it has only lost its last character and still holds the key
		if byKey, err := s.hub.cfg.Accounts.ByKey(ctx, s.identity.Key); byKey != a.former {
			return nil, err
		}
	}
	return &wire.MergeOffer{Characters: profiles(others), Obstacle: account.MergeObstacle(owned, others)}, nil
}

// merge moves the account that the session had before into the one that it has
// now. The former's other links end, since all that they hold names it.
func (s *Session) merge(ctx context.Context) (wire.Greeting, error) {
	cfg, a := s.hub.cfg, s.access.Load()
	switch {
	case s.playing():
		return wire.Greeting{}, errPlaying
	case a == nil || a.former == 0:
		return wire.Greeting{}, errNothingToMerge
	}
	// Once the store has merged them, the rest must follow even if the client has gone.
	finishing, cancel := context.WithTimeout(context.WithoutCancel(ctx), mergeWithin)
	defer cancel()
	if err := cfg.Accounts.Merge(finishing, a.former, a.account); err != nil {
		return wire.Greeting{}, err
	}
	cfg.Log.Info("accounts merged", "from", a.former, "into", a.account, "addr", s.identity.Addr)
	s.access.Store(&access{account: a.account, keyed: a.keyed})
	cfg.Admin.Merged(finishing, a.former, a.account)
	if err := cfg.Social.RefreshPrivacy(finishing, a.account); err != nil { // they are right at the next login
		s.hub.logFailure("updating ignores after a merge", err)
	}
	byKey, err := cfg.Accounts.ByKey(finishing, s.identity.Key)
	s.access.Store(&access{account: a.account, keyed: byKey == a.account})
	if err != nil {
		return wire.Greeting{}, err
	}
	s.tell("The two accounts are now one.")
	return s.greet(ctx)
}

// followMerge ends the session if its account has been merged into another, with
// a code of that one.
func (s *Session) followMerge(from, into account.ID) {
	a := s.access.Load()
	if a == nil || a.account != from {
		return
	}
	s.access.CompareAndSwap(a, &access{account: into, keyed: a.keyed})
	s.updates.End(&wire.Farewell{Reason: "Your account has been merged with another. Connect again to play on.", Passing: a.keyed})
}
