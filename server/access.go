package server

import (
	"context"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/admin"
	"example.com/undercroft/server/internal/store"
)

// accessChanges says, a sentence each, whom the backup in stage would let back
// into the world in dir, and whom it would keep out again.
func accessChanges(ctx context.Context, dir, stage string) []string {
	used := slices.ContainsFunc([]string{markerFile, hostKeyFile, store.File}, func(name string) bool { return fileExists(filepath.Join(dir, name)) })
	if !used {
		return nil
	}
	changes := roleChanges(dir, stage)
	var restored store.Access
	current, err := store.ReadAccess(ctx, dir, stage)
	if err == nil {
		restored, err = store.ReadAccess(ctx, stage, stage)
	}
	if err != nil {
		return append(changes, "The former database could not be compared with the backup. Any bans, mutes and revocations of keys since the backup are undone.")
	}
	if !(marker{ID: current.World.ID, Seed: current.World.Seed}).names(restored.World) {
		return append(changes, "The backup is of another world than the one that was here, with its own accounts, bans and mutes.")
	}
	changes = slices.Concat(changes, sanctionChanges(current.Sanctions, restored.Sanctions), credentialChanges(current, restored), guestListChanges(current, restored))
	switch {
	case current.Maintenance && !restored.Maintenance:
		changes = append(changes, "Maintenance is off, so players can get in as soon as the server starts.")
	case !current.Maintenance && restored.Maintenance:
		changes = append(changes, "Maintenance is on, so only admins and moderators can get in.")
	}
	return changes
}

// roleChanges compares the admins files. A backup that has none leaves the present one.
func roleChanges(dir, stage string) (changes []string) {
	if !fileExists(filepath.Join(stage, adminsFile)) {
		return nil
	}
	members := func(dir string) []admin.Member {
		return admin.NewStaff(filepath.Join(dir, adminsFile), slog.New(slog.DiscardHandler)).Members()
	}
	roleIn := func(staff []admin.Member, key string) wire.Role {
		if i := slices.IndexFunc(staff, func(m admin.Member) bool { return m.Key == key }); i >= 0 {
			return staff[i].Role
		}
		return wire.NoRole
	}
	current, restored := members(dir), members(stage)
	for _, m := range restored {
		if roleIn(current, m.Key) != m.Role {
			changes = append(changes, fmt.Sprintf("%s (%s) has the role of %v again.", m.Name, m.Key, m.Role))
		}
	}
	for _, m := range current {
		if roleIn(restored, m.Key) == wire.NoRole {
			changes = append(changes, fmt.Sprintf("%s (%s) no longer has the role of %v.", m.Name, m.Key, m.Role))
		}
	}
	return changes
}

func sanctionChanges(current, restored []store.Sanction) (changes []string) {
	type subject struct {
		penalty store.Penalty
		scope   store.Scope
		name    string
	}
	of := func(s store.Sanction) subject { return subject{s.Penalty, s.Scope, s.Subject} }
	ends, had := map[subject]time.Time{}, map[subject]bool{}
	for _, s := range restored {
		ends[of(s)] = s.Until
	}
	for _, s := range current {
		had[of(s)] = true
		switch until, kept := ends[of(s)]; {
		case !kept:
			changes = append(changes, fmt.Sprintf("The %s of %s is undone. It held %s.", s.Penalty, s.Target, sanctionEnd(s.Until)))
		case !until.Equal(s.Until):
			changes = append(changes, fmt.Sprintf("The %s of %s holds %s, not %s.", s.Penalty, s.Target, sanctionEnd(until), sanctionEnd(s.Until)))
		}
	}
	for _, s := range restored {
		if !had[of(s)] {
			changes = append(changes, fmt.Sprintf("The %s of %s holds again, %s.", s.Penalty, s.Target, sanctionEnd(s.Until)))
		}
	}
	return changes
}

func sanctionEnd(until time.Time) string {
	if until.IsZero() {
		return "until further notice"
	}
	return "until " + until.UTC().Format("2006-01-02 15:04 MST")
}

// credentialChanges finds the keys and codes that were taken from accounts that
// are still there.
func credentialChanges(current, restored store.Access) (changes []string) {
	valid := map[store.Credential]bool{}
	for _, c := range current.Credentials {
		valid[c] = true
	}
	for _, c := range restored.Credentials {
		name, kept := current.Accounts[c.Account]
		switch {
		case !kept || valid[c]:
		case c.Key != "":
			changes = append(changes, fmt.Sprintf("The revoked key %s opens the account of %s again.", c.Key, name))
		default:
			changes = append(changes, fmt.Sprintf("A code that had ended opens the account of %s again.", name))
		}
	}
	return slices.Compact(changes)
}
