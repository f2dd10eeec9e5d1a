package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/testdata/pgtest"
)

func got(s Save, item game.Item, cause game.Cause) game.Movement {
	return game.Movement{Who: s.Character.ID, Change: "got", Item: item, Cause: cause}
}

func coins(s Save, gold int) game.Movement {
	return game.Movement{Who: s.Character.ID, Change: "got", Gold: gold, Cause: game.Cause{How: "loot"}}
}

func (f *fixture) move(lease Lease, before int64, moved ...game.Movement) {
	f.Helper()
	f.ok(f.s.Commit(f.ctx, Batch{Lease: lease, Moved: Movements{Before: before, List: moved}}))
}

// worded gives a history in a few words a line, the oldest first.
func (f *fixture) worded(moved []PastMovement, err error) (lines []string) {
	f.Helper()
	f.ok(err)
	for _, m := range slices.Backward(moved) {
		line := fmt.Sprintln(m.Name, m.Change, m.Item.Kind, m.Gold, m.Cause.How, m.Cause.What, m.Other, m.Zone)
		lines = append(lines, strings.Join(strings.Fields(line), " "))
	}
	return lines
}

func (f *fixture) history(id wire.CharacterID) []string {
	f.Helper()
	return f.worded(f.s.Goods().History(f.ctx, id, 2*MaxMovements))
}

func movementsAreWrittenOnce(f fixture) {
	lease, ada := f.claim(hall), f.join("Ada", hall)
	find := got(ada, sword, game.Cause{How: "loot", What: "rat"})
	f.move(lease, 0, coins(ada, 3), find)
	f.move(lease, 0, coins(ada, 3), find)
	f.move(lease, 0, coins(ada, 3), find, coins(ada, 4))
	f.move(lease, 2, coins(ada, 4), coins(ada, 10))
	equal(f, "the history", f.history(ada.Character.ID), []string{"Ada got 17 loot 1.1", "Ada got sword 0 loot rat 1.1"})

	f.move(f.claim(hall), 0, coins(ada, 100)) // a new lease counts afresh
	f.move(f.claim(cellar), 0, coins(ada, 1))
	ada.Epoch++
	f.is(f.s.Commit(f.ctx, Batch{Lease: f.claim(hall), Saves: []Save{ada}, Moved: Movements{List: []game.Movement{find}}}), ErrFenced)
	equal(f, "the history", f.history(ada.Character.ID), []string{"Ada got 117 loot 1.1", "Ada got sword 0 loot rat 1.1", "Ada got 1 loot 2.1"})

	f.ok(f.s.writer.exec(f.ctx, `UPDATE movements SET moved_at = moved_at - $1`, tallyFor.Milliseconds()))
	f.move(f.claim(cellar), 0, coins(ada, 2))
	equal(f, "the last line, an hour on", f.history(ada.Character.ID)[3:], []string{"Ada got 2 loot 2.1"})
}

func anItemIsFollowedFromHandToHand(f fixture) {
	lease, ada, bob := f.claim(hall), f.join("Ada", hall), f.join("Bob", hall)
	drop := game.Movement{Who: bob.Character.ID, Change: "lost", Item: sword, Cause: game.Cause{How: "drop"}}
	pickUp := got(ada, sword, game.Cause{How: "pick-up", Other: bob.Character.ID})
	f.move(lease, 0, coins(bob, 1), got(bob, sword, game.Cause{How: "purchase"}), drop, pickUp)
	ofSword := func() []string { return f.worded(f.s.Goods().ItemHistory(f.ctx, sword.ID, 10)) }
	equal(f, "the sword's", ofSword(), []string{"Bob got sword 0 purchase 1.1", "Bob lost sword 0 drop 1.1", "Ada got sword 0 pick-up Bob 1.1"})

	f.ok(f.s.writer.exec(f.ctx, `DELETE FROM characters WHERE id = $1`, bob.Character.ID))
	f.move(lease, 4, drop, pickUp)
	equal(f, "with Bob gone", ofSword(), []string{"Ada got sword 0 pick-up 1.1", "Ada got sword 0 pick-up 1.1"})
}

func aHistoryIsBounded(f fixture) {
	lease, ada := f.claim(hall), f.join("Ada", hall)
	use := got(ada, potion, game.Cause{How: "purchase"})
	f.move(lease, 0, use, use)
	f.ok(f.s.writer.exec(f.ctx, `UPDATE movements SET ordinal = $1 WHERE ordinal = 2`, MaxMovements-1))
	f.move(lease, 2, use)
	equal(f, "first rows at the limit", f.count("movements WHERE ordinal = 1"), 1)
	f.move(lease, 3, use)
	equal(f, "first rows past it, and all", []int{f.count("movements WHERE ordinal = 1"), f.count("movements")}, []int{0, 3})
}

func aGiftIsMailedWholeOrNotAtAll(f fixture) {
	ada := f.create(0, "Ada")
	gift := func(to wire.CharacterID, first, n int) error {
		g := Gift{To: to, Cause: game.Cause{How: "gift"}, Notice: "A gift."}
		for i := range n {
			g.Letters = append(g.Letters, game.Letter{To: to, Item: game.Item{ID: wire.ItemID(first + i), Kind: "gem"}})
		}
		return f.s.Goods().Give(f.ctx, g)
	}
	f.ok(gift(ada.ID, 1, MaxLetters-1))
	f.is(gift(ada.ID, 100, 2), MailboxFullError{Room: 1})
	f.is(gift(ada.ID+1, 100, 1), ErrNotFound)
	equal(f, "letters, movements and notices", []int{f.count("items"), f.count("movements"), f.count("notices")}, []int{MaxLetters - 1, MaxLetters - 1, 1})

	overflow := []game.Letter{{To: ada.ID, Item: game.Item{ID: 200}, Gold: 1}, {To: ada.ID, Item: game.Item{ID: 201}, Gold: 1}}
	f.ok(f.s.Commit(f.ctx, Batch{Lease: f.claim(hall), Letters: overflow}))
	equal(f, "the oldest gem's", f.worded(f.s.Goods().ItemHistory(f.ctx, 1, 10)), []string{"Ada mailed gem 0 gift", "Ada lost gem 0 sale full mailbox"})
}

func anItemIsFoundWhereverItIs(f fixture) {
	lease, ada, bob := f.claim(hall), f.join("Ada", hall), f.join("Bob", hall)
	helm, gem := game.Item{ID: 6, Kind: "helm", Worn: "head"}, game.Item{ID: 7, Kind: "gem"}
	f.ok(f.s.Commit(f.ctx, Batch{Lease: lease, Saves: []Save{with(ada, helm, sword)}, Letters: []game.Letter{{To: ada.Character.ID, Item: gem, Gold: 2}}}))
	f.ok(f.s.writer.do(f.ctx, func(tx *tx) error {
		return tx.post(Posting{Parcel: game.Parcel{ID: 50, From: bob.Character.ID, To: ada.Character.ID, Item: potion, Gold: 3}})
	}))
	want := []Belonging{{"Ada", helm, Worn, 0}, {"Ada", sword, InBag, 0}, {"Ada", gem, InMailbox, 0}, {"Ada", potion, InParcel, 3}}
	all, err := f.s.Goods().Of(f.ctx, ada.Character.ID)
	f.ok(err)
	equal(f, "Ada's goods", all, want)
	for _, b := range want {
		found, err := f.s.Goods().Find(f.ctx, b.Item.ID)
		f.ok(err)
		equal(f, "found", found, b)
	}
	f.is(failure(f.s.Goods().Find(f.ctx, 50)), ErrNotFound)
}

// BenchmarkHistoryOfGoods times the commit of one gain by a character who carries a
// dozen items, with its line of history and without. That history is at its limit.
func BenchmarkHistoryOfGoods(b *testing.B) {
	fixtures := map[string]fixture{"sqlite": newFixture(b, freshSQLite), "postgres": nodeFixture(b, pgtest.Start(b).NewDatabase(b), "a")}
	for _, db := range []string{"sqlite", "postgres"} {
		f := fixtures[db]
		g := &gainer{fixture: f, lease: f.claim(hall), save: f.join("Ada", hall)}
		for range MaxMovements {
			f.ok(g.gain(true, true))
		}
		if f.s.Shared() { // as PostgreSQL does by itself, in time
			f.ok(f.s.writer.exec(f.ctx, `ANALYZE`))
		}
		for _, gain := range []string{"coins", "item"} {
			b.Run(db+"/"+gain, func(b *testing.B) {
				var bare, told stopwatch
				for b.Loop() {
					f.ok(errors.Join(
						bare.time(func() error { return g.gain(gain == "item", false) }),
						told.time(func() error { return g.gain(gain == "item", true) })))
				}
				b.ReportMetric(float64(bare.median().Microseconds()), "µs-without")
				b.ReportMetric(float64(told.median().Microseconds()), "µs-with")
				b.ReportMetric(float64(told.median())/float64(bare.median()), "ratio")
			})
		}
	}
}

// gainer is a character who keeps finding things.
type gainer struct {
	fixture
	lease         Lease
	save          Save
	minted, moved int64
}

func (g *gainer) gain(item, withHistory bool) error {
	const carried = 12
	c, moved := &g.save.Character, coins(g.save, 1)
	c.Gold++
	if item {
		g.minted++
		moved = got(g.save, game.Item{ID: wire.ItemID(g.minted), Kind: "gem"}, game.Cause{How: "loot", What: "rat"})
		c.Items = append(c.Items[max(0, len(c.Items)+1-carried):], moved.Item)
	}
	batch := Batch{Lease: g.lease, Saves: []Save{g.save}}
	if withHistory {
		batch.Moved = Movements{Before: g.moved, List: []game.Movement{moved}}
		g.moved++
	}
	return g.s.Commit(g.ctx, batch)
}

type stopwatch []time.Duration

func (s *stopwatch) time(do func() error) error {
	began := time.Now()
	err := do()
	*s = append(*s, time.Since(began))
	return err
}

func (s stopwatch) median() time.Duration { return slices.Sorted(slices.Values(s))[len(s)/2] }
