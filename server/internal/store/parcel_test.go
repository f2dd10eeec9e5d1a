package store

import (
	"fmt"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

var keenBlade = game.Item{ID: 6, Kind: "sword", Level: 7, Affixes: "keen sparks"}

const week = 7 * 24 * time.Hour

func posting(id wire.ItemID, from, to wire.CharacterID) Posting {
	return Posting{Parcel: game.Parcel{ID: id, From: from, To: to, Item: keenBlade, Gold: 30}, Note: "for you", Waits: week}
}

func (f *fixture) post(lease Lease, parcels ...Posting) {
	f.Helper()
	f.ok(f.s.Commit(f.ctx, Batch{Lease: lease, Parcels: parcels}))
}

// wantParcels checks what a character may collect, each as its id, the other's name and its note.
func (f *fixture) wantParcels(id wire.CharacterID, want ...string) {
	f.Helper()
	parcels, err := f.s.Parcels().For(f.ctx, id)
	f.ok(err)
	var got []string
	for _, p := range parcels {
		got = append(got, fmt.Sprintf("%d %s: %s", p.ID, p.FromName, p.Note))
		if p.Item != keenBlade || p.Gold != 30 || p.To != id {
			f.Errorf("a parcel is %+v", p)
		}
	}
	equal(f, "parcels", got, want)
}

func (f *fixture) returnAfter(wait time.Duration) int {
	f.Helper()
	n, err := f.s.Parcels().ReturnOverdue(f.ctx, time.Now().Add(wait))
	f.ok(err)
	return n
}

func parcelsRepeat(f fixture) {
	above, below, ada, bob := f.claim(hall), f.claim(cellar), f.join("Ada", hall), f.join("Bob", cellar)
	from, to := ada.Character.ID, bob.Character.ID
	f.ok(f.commit(above, with(ada, keenBlade)))
	sending := Batch{Lease: above, Saves: []Save{ada}, Parcels: []Posting{posting(1, from, to)}}
	claiming := Batch{Lease: below, Saves: []Save{with(bob, keenBlade)}, Claimed: []wire.ItemID{1}}
	for range 2 {
		f.ok(f.s.Commit(f.ctx, sending))
		f.wantParcels(to, "1 Ada: for you")
		f.carries(ada, hall)
	}
	for _, batch := range []Batch{claiming, claiming, sending} {
		f.ok(f.s.Commit(f.ctx, batch))
		f.wantParcels(to)
		f.carries(bob, cellar, keenBlade)
	}

	bob.Epoch--
	f.is(f.s.Commit(f.ctx, Batch{Lease: below, Saves: []Save{bob}, Parcels: []Posting{posting(2, to, from)}}), ErrFenced)
	f.wantParcels(from)
}

func parcelsGoBack(f fixture) {
	lease, ada, bob, cyd := f.claim(hall), f.create(0, "Ada").ID, f.create(0, "Bob").ID, f.join("Cyd", hall)
	f.post(lease, posting(1, ada, bob), posting(2, ada, cyd.Character.ID))
	equal(f, "returns within the week", f.returnAfter(week-time.Hour), 0)
	equal(f, "returns while Cyd might be claiming his", f.returnAfter(week+time.Hour), 1)
	f.wantParcels(bob)
	f.wantParcels(ada, "1 Bob: "+uncollected)

	cyd.Release = true
	f.ok(f.commit(lease, cyd))
	equal(f, "returns once he has left", f.returnAfter(week+time.Hour), 1)
	equal(f, "returns of what has come back", f.returnAfter(100*week), 0)
	equal(f, "parcels", f.count("parcels"), 2)
	equal(f, "notices of returns", f.count(fmt.Sprint("notices WHERE recipient = ", ada)), 2)
	equal(f, "returns in the history", f.count("movements WHERE what = 'returned'"), 2)
}

func parcelsOutlastCharacters(f fixture) {
	lease, ada, bob, cyd := f.claim(hall), f.join("Ada", hall).Character.ID, f.create(0, "Bob").ID, f.join("Cyd", hall).Character.ID
	f.post(lease, posting(1, ada, bob), posting(2, bob, cyd))
	gone, err := f.s.ForgetAbandoned(f.ctx, time.Now().Add(time.Hour))
	f.ok(err)
	equal(f, "characters deleted", gone, 1)
	f.wantParcels(cyd, "2 : ")
	f.wantParcels(ada, "1 : "+addresseeGone)

	f.post(lease, posting(3, cyd, bob)) // which was on its way to the store
	equal(f, "returned to Cyd", f.count(fmt.Sprint("parcels WHERE id = 3 AND returned = TRUE AND holder = ", cyd)), 1)
}

func parcelsAreBounded(f fixture) {
	lease, bob := f.claim(hall), f.create(0, "Bob")
	mule, next := f.create(bob.Account, "Mule").ID, wire.ItemID(1000)
	fill := func(from, to wire.CharacterID, n int) {
		f.Helper()
		var batch []Posting
		for range n {
			next++
			batch = append(batch, posting(next, from, to))
		}
		f.ok(f.s.Parcels().CheckRoom(f.ctx, from, to))
		f.post(lease, batch...)
	}
	pest := f.create(0, "Pest")
	fill(pest.ID, bob.ID, MaxParcelsFromOne)
	f.is(f.s.Parcels().CheckRoom(f.ctx, f.create(pest.Account, "Alias").ID, bob.ID), ErrParcelsFromOne)
	fill(mule, bob.ID, MaxParcelsOut)
	f.is(f.s.Parcels().CheckRoom(f.ctx, mule, pest.ID), ErrParcelsOut)
	fill(f.create(0, "Cyd").ID, bob.ID, MaxParcelsWaiting-MaxParcelsOut-MaxParcelsFromOne)
	late := f.create(0, "Late").ID
	f.is(f.s.Parcels().CheckRoom(f.ctx, late, bob.ID), ErrParcelsWaiting)
	f.post(lease, posting(1, late, bob.ID))
	f.wantParcels(late, "1 Bob: Their mailbox was full.")

	// Parcels push no letter out, and a mailbox that overflows sells no parcel.
	var letters []game.Letter
	for i := range MaxLetters + 1 {
		letters = append(letters, game.Letter{To: bob.ID, Item: game.Item{ID: wire.ItemID(100 + i), Kind: "ring"}, Gold: 1})
	}
	f.ok(f.s.Commit(f.ctx, Batch{Lease: lease, Letters: letters[:MaxLetters]}))
	equal(f, "letters", f.letters(bob.ID), letters[:MaxLetters])
	f.ok(f.s.Commit(f.ctx, Batch{Lease: lease, Letters: letters[MaxLetters:]}))
	equal(f, "what was sold", f.letters(bob.ID)[0].Gold, 2)
	equal(f, "parcels", f.count("parcels WHERE returned = FALSE"), MaxParcelsWaiting)

	f.ok(f.s.Ignore(f.ctx, bob.Account, pest.ID))
	f.ok(f.s.Parcels().CheckRoom(f.ctx, late, bob.ID))
	shown, err := f.s.Parcels().For(f.ctx, bob.ID)
	f.ok(err)
	equal(f, "parcels shown once one sender is ignored", len(shown), MaxParcelsWaiting-MaxParcelsFromOne)
	equal(f, "returns, theirs too", f.returnAfter(2*week), MaxParcelsWaiting)
	f.is(f.s.Parcels().CheckRoom(f.ctx, mule, pest.ID), ErrParcelsOut)
}
