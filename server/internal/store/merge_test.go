package store

import (
	"fmt"
	"time"

	"example.com/undercroft/game/wire"
)

func (f *fixture) addSanction(penalty Penalty, account AccountID, until time.Time) {
	f.Helper()
	f.ok(f.s.Sanctions().Add(f.ctx, &Sanction{Penalty: penalty, Scope: OfAccount, Subject: fmt.Sprint(account), Until: until}))
}

func mergingLosesNothing(f fixture) {
	ada, bob, cyd, dot := f.create(0, "Ada"), f.create(0, "Bob"), f.create(0, "Cyd"), f.create(0, "Dot")
	from, into := bob.Account, ada.Account
	for _, key := range []string{"kept", "revoked"} {
		f.ok(f.s.Codes().Add(f.ctx, from, key))
		_, err := f.s.Codes().Use(f.ctx, CodeUse{Account: from, Hash: key, Key: key})
		f.ok(err)
	}
	f.ok(f.s.Keys().Revoke(f.ctx, from, "revoked"))
	for account, ignored := range map[AccountID][]Profile{from: {ada, cyd, dot}, into: {bob, cyd}} {
		for _, p := range ignored {
			f.ok(f.s.Ignore(f.ctx, account, p.ID))
		}
	}
	f.ok(f.s.SetDisplay(f.ctx, from, wire.Display{Colours: wire.ColoursOff, ASCII: true}))
	f.ok(f.s.SetDisplay(f.ctx, into, wire.Display{NoMouse: true, NoMotion: true}))
	f.ok(f.s.SetWatchable(f.ctx, from, false))
	f.addSanction(Mute, from, time.Time{})
	f.addSanction(Mute, into, time.Now().Add(time.Hour))

	f.ok(f.s.MergeAccounts(f.ctx, from, into))
	for table, want := range map[string]int{"accounts": 3, "characters": 4, "account_keys": 1, "account_codes": 2, "revoked_keys": 1} {
		equal(f, table, f.count(table), want)
	}
	privacy, err := f.s.Privacy(f.ctx, into)
	f.ok(err)
	equal(f, "ignored", privacy.Ignored, []string{"Cyd", "Dot"})
	settings, err := f.s.Settings(f.ctx, into)
	f.ok(err)
	equal(f, "settings", settings, wire.Settings{Display: wire.Display{Colours: wire.ColoursOff, ASCII: true, NoMouse: true, NoMotion: true}})
	mutes, err := f.s.Sanctions().All(f.ctx, Mute)
	f.ok(err)
	if len(mutes) != 1 || mutes[0].Subject != fmt.Sprint(into) || !mutes[0].Until.IsZero() {
		f.Errorf("got mutes %+v, want the one with no end", mutes)
	}
	ignorers, err := f.s.Ignorers(f.ctx, cyd.Account)
	f.ok(err)
	equal(f, "ignorers", ignorers, []AccountID{into})

	f.is(f.s.MergeAccounts(f.ctx, from, into), ErrNotFound)
	f.addSanction(Ban, cyd.Account, time.Time{})
	f.is(f.s.MergeAccounts(f.ctx, cyd.Account, into), ErrBanned)
	f.is(f.s.MergeAccounts(f.ctx, into, cyd.Account), ErrBanned)
}

func aCodeHasOneUser(f fixture) {
	ada := f.create(0, "Ada").Account
	f.ok(f.s.Codes().Add(f.ctx, ada, "a"))
	use := func(key string) error {
		_, err := f.s.Codes().Use(f.ctx, CodeUse{Account: ada, Hash: "a", Key: key, Hold: time.Hour})
		return err
	}
	f.ok(use(""))
	f.is(use(""), ErrCodeHeld)
	f.ok(f.s.Codes().Hold(f.ctx, "a", time.Hour))
	f.is(use("desk"), ErrCodeHeld)
	f.ok(f.s.Codes().Release(f.ctx, "a"))
	f.ok(use("desk"))
	f.is(use(""), ErrCodeUsed)
	f.is(use("laptop"), ErrCodeUsed)
	f.ok(use("desk"))
}
