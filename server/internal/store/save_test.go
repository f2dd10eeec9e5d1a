package store

import (
	"fmt"
	"testing"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

func savesLast(f fixture) {
	ada := f.join("Ada", hall)
	ada.Character.Level, ada.Character.At = 3, &wire.Point{X: 4, Y: 5}
	ada.Character.Vitals = map[string]int{"health": 7, "in no pack": 1}
	f.ok(f.commit(f.claim(hall), ada))
	equal(f, "after saving", f.held(ada.Character.ID, hall), ada)
	f.restart()
	equal(f, "after a restart", f.enter(ada.Character.ID, hall).Character, ada.Character)
}

func staleIsFenced(f fixture) {
	old, lease := f.claim(hall), f.claim(hall)
	ada, bob := f.join("Ada", hall), f.join("Bob", hall)
	ada.Character.Level = 9
	f.is(f.commit(old, ada), ErrFenced)

	leaving := bob
	leaving.Release = true
	f.ok(f.commit(lease, leaving))
	f.enter(bob.Character.ID, annex)
	f.is(f.commit(lease, ada, bob), ErrFenced)
	leaving.Character.Level = 9 // no longer the release that was written
	f.is(f.commit(lease, ada, leaving), ErrFenced)

	equal(f, "Ada's level", f.held(ada.Character.ID, hall).Character.Level, 1)
	equal(f, "Bob's level", f.held(bob.Character.ID, annex).Character.Level, 1)
}

func commitRepeats(f fixture) {
	lease, ada, bob := f.claim(hall), f.join("Ada", hall), f.join("Bob", hall)
	ada.Character.Depth, ada.Release = 2, true
	f.ok(f.commit(lease, ada, bob))
	f.ok(f.commit(lease, ada, bob))

	_, err := f.s.Place(f.ctx, ada.Character.ID, func(c Occupancy) wire.ZoneID { return wire.ZoneID{Depth: c.Floor.Depth, Copy: 1} })
	f.ok(err)
	below := f.held(ada.Character.ID, cellar)
	below.Character.Level = 2
	f.ok(f.commit(f.claim(cellar), below))

	f.ok(f.commit(lease, ada, bob))
	equal(f, "after a late repeat", f.held(ada.Character.ID, cellar), below)
}

func newerRecordRefused(f fixture) {
	ada, bob := f.join("Ada", hall), f.create(0, "Bob")
	ada.Character.Version++
	f.is(f.commit(f.claim(hall), ada), ErrNewerRecord)

	newer := fmt.Sprintf(`{"level": "of another type", "version": %d}`, game.CharacterVersion+1)
	f.ok(f.s.writer.exec(f.ctx, `UPDATE characters SET record = $1`, newer))
	_, _, err := f.s.Held(f.ctx, ada.Character.ID, hall)
	f.is(err, ErrNewerRecord)
	_, err = f.s.Place(f.ctx, bob.ID, func(Occupancy) wire.ZoneID { return hall })
	f.is(err, ErrNewerRecord)
	_, _, err = f.s.Held(f.ctx, bob.ID, hall)
	f.is(err, ErrElsewhere)
}

// BenchmarkSaveEveryone saves 1,000 players in 50 zones. The baseline is the
// zones taking turns, which costs a transaction and a sync each.
func BenchmarkSaveEveryone(b *testing.B) {
	f := newFixture(b, freshSQLite)
	batches := make([]Batch, 50)
	for z := range batches {
		zone := wire.ZoneID{Depth: 1, Copy: z + 1}
		batches[z].Lease = f.claim(zone)
		for p := range 20 {
			save := f.join(fmt.Sprint("P", z, "-", p), zone)
			save.Character.Vitals = map[string]int{"health": 40, "mana": 20}
			batches[z].Saves = append(batches[z].Saves, save)
		}
	}
	moveAndSave := func(z int) error {
		for i := range batches[z].Saves {
			batches[z].Saves[i].Character.Vitals["mana"]++
		}
		return f.s.Commit(f.ctx, batches[z])
	}
	b.Run("in turn", func(b *testing.B) {
		for b.Loop() {
			for z := range batches {
				equal(b, "outcome", moveAndSave(z), nil)
			}
		}
	})
	b.Run("together", func(b *testing.B) {
		for b.Loop() {
			equal(b, "outcomes", together(len(batches), moveAndSave), map[error]int{nil: len(batches)})
		}
	})
}
