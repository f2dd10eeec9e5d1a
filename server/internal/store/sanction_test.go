package store

import (
	"testing"
	"time"
)

func TestSanctionHoldsUntilItEndsIsReplacedOrIsLifted(t *testing.T) {
	f := fixtureIn(t, t.TempDir())
	reasons := func() (all []string) {
		on, err := f.s.Sanctions().On(f.ctx, Ban, "1", "SHA256:desk")
		f.ok(err)
		for _, s := range on {
			all = append(all, s.Reason)
		}
		return all
	}
	lasting := Sanction{Penalty: Ban, Scope: OfAccount, Subject: "1", Reason: "for good"}
	for _, s := range []*Sanction{
		{Penalty: Ban, Scope: OfAccount, Subject: "1", Reason: "replaced"},
		&lasting,
		{Penalty: Ban, Scope: OfKey, Subject: "SHA256:desk", Reason: "for an hour", Until: time.Now().Add(time.Hour)},
		{Penalty: Ban, Scope: OfAccount, Subject: "2", Reason: "another's"},
		{Penalty: Mute, Scope: OfAccount, Subject: "1", Reason: "a mute"},
		{Penalty: Ban, Scope: OfRange, Subject: "192.0.2.0/24", Reason: "over", Until: time.Now().Add(-time.Second)},
	} {
		f.ok(f.s.Sanctions().Add(f.ctx, s))
	}
	equal(t, "in force", reasons(), []string{"for good", "for an hour"})
	f.ok(f.s.Sanctions().Remove(f.ctx, lasting.ID))
	equal(t, "after one is lifted", reasons(), []string{"for an hour"})
}

func TestAuditLogIsBoundedAndSearchedAsPlainText(t *testing.T) {
	f := fixtureIn(t, t.TempDir())
	f.ok(f.s.AuditLog().Add(f.ctx, AuditEntry{Command: "announce 50% off"}))
	f.ok(f.s.AuditLog().Add(f.ctx, AuditEntry{Command: "kick Ada"}))
	count := func(mention string) int {
		deeds, err := f.s.AuditLog().Entries(f.ctx, mention, 10)
		f.ok(err)
		return len(deeds)
	}
	equal(t, "found", []int{count(""), count("%"), count("_"), count("ada")}, []int{2, 1, 0, 1})

	f.ok(f.s.writer.exec(f.ctx, `UPDATE counters SET value = $1 WHERE name = 'audit'`, maxAuditEntries))
	f.ok(f.s.AuditLog().Add(f.ctx, AuditEntry{Command: "reload"}))
	equal(t, "found once the oldest has gone", []int{count(""), count("%")}, []int{2, 0})
}
