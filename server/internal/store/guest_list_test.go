package store

import (
	"fmt"
	"time"
)

func anEntryCodeHasItsUses(f fixture) {
	list := f.s.GuestList()
	code := EntryCode{Hash: "h", Uses: 2}
	f.ok(list.AddEntryCode(f.ctx, &code, time.Hour))
	outcomes := make(chan error)
	for i := range 6 {
		go func() {
			_, err := list.UseEntryCode(f.ctx, code.ID, fmt.Sprint("key", i))
			outcomes <- err
		}()
	}
	for range 6 {
		if err := <-outcomes; err != nil {
			f.is(err, ErrNotFound)
		}
	}
	passes, err := list.Passes(f.ctx)
	f.ok(err)
	equal(f, "passes", len(passes), 2)

	ada, bob := f.create(0, "Ada"), f.create(0, "Bob")
	f.ok(list.BindPass(f.ctx, passes[0].ID, ada.Account))
	f.ok(list.BindPass(f.ctx, passes[0].ID, bob.Account))
	f.ok(list.ReturnPass(f.ctx, passes[0].ID))
	f.ok(f.s.MergeAccounts(f.ctx, ada.Account, bob.Account))
	f.ok(list.SetPolicy(f.ctx, EntryPolicy{Private: true, Advice: "Ask Ada."}))
	f.restart()
	list = f.s.GuestList()
	for bearer, want := range map[Bearer]int{{Account: bob.Account}: 1, {Key: passes[0].Key}: 0, {Key: passes[1].Key}: 1, {}: 0} {
		found, err := list.PassesOf(f.ctx, bearer)
		f.ok(err)
		equal(f, fmt.Sprint("passes of ", bearer), len(found), want)
	}
	policy, err := list.Policy(f.ctx)
	f.ok(err)
	equal(f, "the policy", policy, EntryPolicy{Private: true, Advice: "Ask Ada.", Revision: 1})
	gone, err := f.s.ForgetAbandoned(f.ctx, time.Now().Add(time.Hour))
	f.ok(err)
	equal(f, "guests forgotten", gone, 0)
}
