package store

import "fmt"

func oneWinner(f fixture) {
	equal(f, "outcomes", together(8, func(i int) error {
		_, err := f.s.CreateCharacter(f.ctx, NewCharacter{Key: fmt.Sprint("key", i), Name: fmt.Sprint("Ada", i), Skeleton: "ada"})
		return err
	}), map[error]int{nil: 1, ErrNameTaken: 7})
	equal(f, "accounts and keys", [2]int{f.count("accounts"), f.count("account_keys")}, [2]int{1, 1})
	for skeleton, want := range map[string]bool{"ada": true, "bob": false, "' OR ''='": false} {
		taken, err := f.s.SkeletonTaken(f.ctx, skeleton)
		f.ok(err)
		equal(f, skeleton, taken, want)
	}
}

func fourCharacters(f fixture) {
	equal(f, "outcomes", together(7, func(i int) error {
		name := fmt.Sprint("ada", i)
		_, err := f.s.CreateCharacter(f.ctx, NewCharacter{Key: "key", Name: name, Skeleton: name})
		return err
	}), map[error]int{nil: 4, ErrAccountFull: 3})
	account, err := f.s.Keys().Account(f.ctx, "key")
	f.ok(err)

	f.ok(f.s.writer.exec(f.ctx, `UPDATE characters SET played_at = 0`))
	f.enter(2, hall)
	all, err := f.s.Characters(f.ctx, account)
	f.ok(err)
	if len(all) != 4 || all[0].ID != 2 {
		f.Errorf("got %+v, want four, with the one just played first", all)
	}
}

func idsAreFresh(f fixture) {
	gone := f.create(0, "Ada")
	f.ok(f.s.writer.exec(f.ctx, `DELETE FROM accounts`))
	f.restart()
	if again := f.create(0, "Ada"); again.ID <= gone.ID || again.Account <= gone.Account {
		f.Errorf("%+v came after %+v", again, gone)
	}
	_, err := f.s.CreateCharacter(f.ctx, NewCharacter{Account: gone.Account, Name: "Bob", Skeleton: "bob"})
	f.is(err, ErrNotFound)
}

func keysOpen(f fixture) {
	ada, bob := f.create(0, "Ada").Account, f.create(0, "Bob").Account
	link := func(account AccountID, key string) error {
		return f.s.writer.do(f.ctx, func(tx *tx) error { return tx.linkKey(account, key) })
	}
	for _, key := range []string{"desk", "laptop", "laptop"} {
		f.ok(link(ada, key))
	}
	f.is(link(bob, "desk"), ErrKeyTaken)
	f.is(f.s.Keys().Revoke(f.ctx, bob, "desk"), ErrNotFound)
	f.ok(f.s.Keys().Revoke(f.ctx, ada, "laptop"))
	_, err := f.s.Keys().Account(f.ctx, "laptop")
	f.is(err, ErrNotFound)

	f.ok(f.s.writer.exec(f.ctx, `UPDATE account_keys SET added_at = 5, used_at = 5`))
	f.ok(f.s.Keys().MarkUsed(f.ctx, "desk", "PuTTY"))
	keys, err := f.s.Keys().Of(f.ctx, ada)
	f.ok(err)
	if len(keys) != 1 || keys[0].Fingerprint != "desk" || keys[0].Added.UnixMilli() != 5 || !keys[0].Used.After(keys[0].Added) {
		f.Errorf("got keys %+v", keys)
	}
}

func codesOpen(f fixture) {
	ada, bob := f.create(0, "Ada").Account, f.create(0, "Bob").Account
	f.ok(f.s.Codes().Add(f.ctx, ada, "a"))
	f.ok(f.s.Codes().Add(f.ctx, ada, "b"))
	_, err := f.s.Codes().Use(f.ctx, CodeUse{Account: ada, Hash: "a"})
	f.ok(err)
	codes, err := f.s.Codes().Of(f.ctx, ada)
	f.ok(err)
	if len(codes) != 2 || codes[0].Used.IsZero() || !codes[1].Used.IsZero() {
		f.Errorf("got codes %+v, want the first of two used", codes)
	}

	f.ok(f.s.Codes().End(f.ctx, bob, "a"))
	account, err := f.s.Codes().Account(f.ctx, "a")
	f.ok(err)
	equal(f, "account", account, ada)
	f.ok(f.s.Codes().End(f.ctx, ada, "a"))
	_, err = f.s.Codes().Account(f.ctx, "a")
	f.is(err, ErrNotFound)
	equal(f, "codes left", f.count("account_codes"), 1)
}
