package store

import (
	"fmt"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

var (
	sword  = game.Item{ID: 9, Kind: "sword"}
	potion = game.Item{ID: 4, Kind: "potion"}
)

func (f *fixture) letters(id wire.CharacterID) []game.Letter {
	f.Helper()
	letters, err := f.s.Letters(f.ctx, id)
	f.ok(err)
	return letters
}

func (f *fixture) carries(s Save, zone wire.ZoneID, want ...game.Item) {
	f.Helper()
	equal(f, s.Character.Name+"'s items", f.held(s.Character.ID, zone).Character.Items, want)
}

func with(s Save, items ...game.Item) Save {
	s.Character.Items = items
	return s
}

func itemsKeepTheirOrder(f fixture) {
	lease, helm := f.claim(hall), game.Item{ID: 6, Kind: "helm", Worn: "head"}
	ada := with(f.join("Ada", hall), sword, potion, helm)
	f.ok(f.commit(lease, ada))
	f.carries(ada, hall, sword, potion, helm)
	equal(f, "records that hold items", f.count(`characters WHERE record LIKE '%sword%'`), 0)

	f.ok(f.s.writer.exec(f.ctx, `UPDATE items SET note = 'untouched'`))
	ada.Character.At = &wire.Point{X: 1, Y: 2}
	f.ok(f.commit(lease, ada))
	equal(f, "rows that a step left alone", f.count(`items WHERE note = 'untouched'`), 3)

	f.ok(f.commit(lease, with(ada, helm, sword)))
	f.restart()
	f.carries(f.enter(ada.Character.ID, hall), hall, helm, sword)
	equal(f, "rows", f.count("items"), 2)
}

func itemsKeepTheirAffixes(f fixture) {
	lease, blade := f.claim(hall), game.Item{ID: 6, Kind: "sword", Level: 7, Affixes: "keen sparks"}
	ada := with(f.join("Ada", hall), blade, potion)
	letter := game.Letter{To: ada.Character.ID, Item: game.Item{ID: 7, Kind: "helm", Level: 2, Affixes: "stout"}}
	f.ok(f.s.Commit(f.ctx, Batch{Lease: lease, Saves: []Save{ada}, Letters: []game.Letter{letter}}))
	f.carries(ada, hall, blade, potion)

	blade.Level++
	f.ok(f.commit(lease, with(ada, blade, potion)))
	f.carries(ada, hall, blade, potion)
	blade.Affixes = "keen heavy"
	f.ok(f.commit(lease, with(ada, blade, potion)))
	f.restart()
	f.carries(f.enter(ada.Character.ID, hall), hall, blade, potion)
	equal(f, "letters", f.letters(ada.Character.ID), []game.Letter{letter})
}

func itemsChangeHands(f fixture) {
	lease, ada, bob := f.claim(hall), f.join("Ada", hall), f.join("Bob", hall)
	f.ok(f.commit(lease, with(ada, sword), with(bob, potion)))
	f.ok(f.commit(lease, with(ada, potion), with(bob, sword)))
	f.carries(ada, hall, potion)
	f.carries(bob, hall, sword)

	// There and back, with no save of Bob while it was gone.
	f.ok(f.commit(lease, with(ada, potion, sword)))
	f.carries(bob, hall)
	f.ok(f.commit(lease, with(bob, sword), with(ada, potion)))
	f.carries(ada, hall, potion)
	f.carries(bob, hall, sword)
}

func mailRepeats(f fixture) {
	above, below, ada, bob := f.claim(hall), f.claim(cellar), f.join("Ada", hall), f.join("Bob", cellar)
	to := bob.Character.ID
	f.ok(f.commit(above, with(ada, sword)))
	sending := Batch{Lease: above, Saves: []Save{ada}, Letters: []game.Letter{
		{To: to, Item: sword, Gold: 5, Note: "won"}, {To: to, Item: game.Item{ID: 2}, Gold: 30}, {To: 99, Item: potion},
	}}
	for range 2 {
		f.ok(f.s.Commit(f.ctx, sending))
		equal(f, "letters", f.letters(to), sending.Letters[:2])
	}

	claiming := Batch{Lease: below, Saves: []Save{with(bob, sword)}, Claimed: []wire.ItemID{sword.ID, 2}}
	f.ok(f.s.Commit(f.ctx, claiming))
	f.ok(f.s.Commit(f.ctx, claiming))
	later := game.Letter{To: to, Item: game.Item{ID: 3}, Gold: 7}
	sending.Letters = append(sending.Letters, later)
	f.ok(f.s.Commit(f.ctx, sending))
	equal(f, "letters after a late repeat", f.letters(to), []game.Letter{later})
	f.carries(bob, cellar, sword)
	f.carries(ada, hall)

	bob.Epoch--
	f.is(f.s.Commit(f.ctx, Batch{Lease: below, Saves: []Save{bob}, Claimed: []wire.ItemID{3}}), ErrFenced)
	equal(f, "letters after a refused claim", f.letters(to), []game.Letter{later})
}

func mailboxIsBounded(f fixture) {
	const sent = MaxLetters + 10
	lease, away, here := f.claim(hall), f.create(0, "Ada").ID, f.join("Bob", hall).Character.ID
	batch := Batch{Lease: lease}
	for _, to := range []wire.CharacterID{away, here} {
		for i := range sent {
			item := game.Item{ID: wire.ItemID(len(batch.Letters) + 1), Kind: fmt.Sprint("thing", i), Level: 2, Affixes: "keen"}
			batch.Letters = append(batch.Letters, game.Letter{To: to, Item: item, Gold: 3})
		}
	}
	f.ok(f.s.Commit(f.ctx, batch))
	f.ok(f.s.Commit(f.ctx, batch))
	equal(f, "rows, while Bob might be claiming one", f.count("items"), MaxLetters+sent)
	for _, to := range []wire.CharacterID{away, here, here} {
		letters := f.letters(to)
		if len(letters) != MaxLetters || letters[0].Item != (game.Item{ID: letters[0].Item.ID}) || letters[0].Gold != 33 || letters[1].Item.Kind != "thing11" {
			f.Errorf("got %d letters, beginning %+v", len(letters), letters[:2])
		}
	}
	equal(f, "rows", f.count("items"), 2*MaxLetters)
}

func boardsRank(f fixture) {
	batch := Batch{Lease: f.claim(hall)}
	want := []wire.Leader{
		{Name: "Quick", Level: 8, Deepest: 9, WonIn: 100},
		{Name: "Slow", Level: 12, Deepest: 9, Kills: 300, Deaths: 4, WonIn: 900},
		{Name: "Deep", Level: 2, Deepest: 5},
		{Name: "Strong", Level: 7, Deepest: 4},
	}
	f.create(0, "New")
	for _, i := range []int{3, 1, 2, 0} {
		s := f.join(want[i].Name, hall)
		c, l := &s.Character, want[i]
		c.Level, c.Deepest, c.Kills, c.Deaths, c.WonIn = l.Level, l.Deepest, l.Kills, l.Deaths, l.WonIn
		batch.Saves = append(batch.Saves, s)
	}
	for level := range maxObituaries + 5 {
		batch.Deaths = append(batch.Deaths, wire.Obituary{Name: "Slow", Level: level, Depth: 2, Killer: "a rat"})
	}
	f.ok(f.s.Commit(f.ctx, batch))
	leaders, err := f.s.Leaders(f.ctx, len(want))
	f.ok(err)
	equal(f, "leaders", leaders, want)
	deaths, err := f.s.Obituaries(f.ctx, 1000)
	f.ok(err)
	if len(deaths) != maxObituaries || deaths[0].Level != maxObituaries+4 || deaths[0].Killer != "a rat" || deaths[0].When.IsZero() {
		f.Errorf("got %d deaths, the first %+v", len(deaths), deaths[0])
	}
}
