package server

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/undercroft/server/internal/store"
)

// settlePrivacy makes the world private if the server was told to, before any door opens.
// It reports whether the world is.
func (s *server) settlePrivacy(ctx context.Context) (bool, error) {
	list := s.back.store.GuestList()
	policy, err := list.Policy(ctx)
	if err == nil && s.cfg.Private && !policy.Private {
		policy.Private = true
		err = list.SetPolicy(ctx, policy)
	}
	if err != nil {
		return false, fmt.Errorf("settling whether the server is private: %w", err)
	}
	return policy.Private, nil
}

// guestListChanges is the part of accessChanges that is about a private server.
func guestListChanges(current, restored store.Access) (changes []string) {
	switch {
	case current.Entry.Private && !restored.Entry.Private:
		return []string{"The server is no longer private, so anyone can get in. To keep it private, start it with --private."}
	case !restored.Entry.Private:
		return nil
	case !current.Entry.Private:
		return []string{"The server is private again."}
	}
	missing := func(from, in []store.Pass, format string) {
		for _, p := range from {
			if !slices.ContainsFunc(in, func(o store.Pass) bool { return o.ID == p.ID }) {
				changes = append(changes, fmt.Sprintf(format, cmp.Or(p.Name, p.Key, "A guest")))
			}
		}
	}
	missing(restored.Passes, current.Passes, "%s is on the private server's list again.")
	missing(current.Passes, restored.Passes, "%s is no longer on the private server's list.")
	return append(changes, "Invitations are as they were at the backup, even those that have been used or ended since.")
}
