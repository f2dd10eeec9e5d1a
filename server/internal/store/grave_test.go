package store

import (
	"fmt"
	"strings"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// bury has a character die at a depth of a run, whose end is committed twice.
func (f *fixture) bury(who Profile, id wire.RunID, day string, depth int) {
	f.Helper()
	batch := f.delve(who, id, day)
	batch.Run.Outcome, batch.Run.Depth, batch.Run.Members[0].Start.Recap = wire.Died, depth, &game.Recap{Killer: "a rat"}
	f.ok(f.s.Commit(f.ctx, batch))
	f.ok(f.s.Commit(f.ctx, batch))
	f.ok(f.s.LeaveRun(f.ctx, who.ID))
}

// finds names the graves on a floor of a run, or with nil of the campaign.
func (f *fixture) finds(who Profile, run *game.Run, depth int, now time.Time) string {
	f.Helper()
	graves, err := f.s.Graves().Find(f.ctx, GraveVisitor{ID: who.ID, Floor: wire.FloorAddress{Depth: depth}, Run: run, Most: 4, Now: now})
	f.ok(err)
	var names []string
	for _, g := range graves {
		names = append(names, g.Name+map[bool]string{true: "(own)"}[g.Own]+map[bool]string{true: "(fought)"}[g.Fought])
	}
	return strings.Join(names, " ")
}

func gravesAreFoundByThoseWhoMay(f fixture) {
	ada, bob, cyd, dee := f.create(0, "Ada"), f.create(0, "Bob"), f.create(0, "Cyd"), f.create(0, "Dee")
	run, now := f.newRun(ada, "visit", "").Run, time.Date(2030, 5, 6, 0, 30, 0, 0, time.UTC)
	equal(f, "in a new world", f.finds(ada, run, 1, now)+f.finds(ada, nil, 1, now), "")
	f.finish(bob, "gaveup", "")
	f.bury(cyd, "deep", "", 3)
	f.bury(dee, "daily", someDay, 1)
	f.bury(f.create(ada.Account, "Twin"), "twin", "", 1)
	equal(f, "graves", f.count("graves"), 3)
	equal(f, "while the daily can be played", f.finds(ada, run, 1, now), "Cyd Twin(own)")
	now = now.Add(time.Hour)
	equal(f, "afterwards", f.finds(ada, run, 1, now), "Dee Twin(own)")
	equal(f, "in the campaign", f.finds(ada, nil, 1, now), "Dee")

	f.ok(f.s.Ignore(f.ctx, ada.Account, f.create(dee.Account, "Alias").ID))
	equal(f, "once Dee is ignored", f.finds(ada, run, 1, now), "Cyd Twin(own)")
	for _, name := range []string{"Bob", "Bob", "Dee", "Twin", "Nobody"} {
		f.ok(f.s.Commit(f.ctx, Batch{Lease: f.claim(hall), Deaths: []wire.Obituary{{Name: name, Depth: 1}}}))
	}
	equal(f, "in the campaign, after deaths there", f.finds(ada, nil, 1, now), "Bob")
}

func gravesAreBounded(f fixture) {
	ada := f.create(0, "Ada")
	for i := range gravesPerAccount + 1 {
		f.bury(ada, wire.RunID(fmt.Sprint("ada", i)), "", 1)
	}
	equal(f, "one account's graves", f.count("graves"), gravesPerAccount)
	f.is(failure(f.s.Graves().Own(f.ctx, "ada0", ada.ID)), ErrNotFound)
	f.ok(f.s.writer.do(f.ctx, func(tx *tx) (err error) {
		for i := 0; i < gravesPerDepth-gravesPerAccount && err == nil; i++ { // older ones, to fill the depth
			run := fmt.Sprint("run", i)
			_, err = tx.exec(`INSERT INTO runs (id, day, seed, counts_until, started_at, summary) VALUES ($1, '', '', 0, 0, '{}')`, run)
			if err == nil {
				_, err = tx.exec(`INSERT INTO graves (id, owner, run, day, depth, level, killer, died_at, remains)
					VALUES ($1, $2, $3, '', 1, 1, 'a rat', 0, '{}')`, -i, ada.ID, run)
			}
		}
		return err
	}))
	f.bury(f.create(0, "Bob"), "bob", "", 1)
	equal(f, "one depth's graves", f.count("graves"), gravesPerDepth)
}

func aGhostsOwnerIsToldOnce(f fixture) {
	ada, bob := f.create(0, "Ada"), f.create(0, "Bob")
	f.bury(bob, "fall", "", 1)
	grave, err := f.s.Graves().Own(f.ctx, "fall", bob.ID)
	f.ok(err)
	batch := f.delve(ada, "visit", "")
	batch.Run.Graves = []game.RunGrave{{ID: grave.ID, Depth: 1, Waker: ada.ID, Fight: game.GhostBeaten}}
	f.ok(f.s.Commit(f.ctx, batch))
	equal(f, "his news", f.told(bob), []string{"Bob: Ada woke your ghost on floor 1 of a delve, and laid it to rest."})
	f.ok(f.s.Commit(f.ctx, batch))
	equal(f, "his news of a repeat", f.told(bob), nil)

	f.bury(f.create(0, "Cyd"), "later", "", 1)
	equal(f, "her floor, begun again", f.finds(ada, batch.Run, 1, time.Now()), "Bob")
	equal(f, "her next run", f.finds(ada, f.newRun(ada, "next", "").Run, 1, time.Now()), "Cyd Bob(fought)")
}

func aNoticeHasThePacksWords(f fixture) {
	words := &wire.Vocabulary{Renamed: []wire.Word{{ID: "ghost", One: "echo"}, {ID: "floor", One: "deck"}, {ID: "delve", One: "expedition", Article: "an"}}}
	f.s.UseWords(func() *wire.Vocabulary { return words })
	ada, bob := f.create(0, "Ada"), f.create(0, "Bob")
	f.bury(bob, "fall", "", 1)
	grave, err := f.s.Graves().Own(f.ctx, "fall", bob.ID)
	f.ok(err)
	batch := f.delve(ada, "visit", "")
	batch.Run.Graves = []game.RunGrave{{ID: grave.ID, Depth: 1, Waker: ada.ID, Fight: game.GhostWon}}
	f.ok(f.s.Commit(f.ctx, batch))
	equal(f, "his news", f.told(bob), []string{"Bob: Ada woke your echo on deck 1 of an expedition, and fell in the fight."})
}

func aGraveFollowsItsCharacter(f fixture) {
	ada, bob := f.create(0, "Ada"), f.create(0, "Bob")
	f.bury(bob, "fall", "", 1)
	f.bury(f.create(0, "Cyd"), "other", "", 1)
	batch := f.delve(ada, "visit", "")
	batch.Run.Graves = []game.RunGrave{{ID: 1, Depth: 1}, {ID: 2, Depth: 1}}
	f.ok(f.s.Commit(f.ctx, batch))

	f.ok(failure(f.s.People().Rename(f.ctx, Renaming{ID: bob.ID, Name: "Rob", Skeleton: "rob"})))
	equal(f, "after a rename", f.finds(ada, batch.Run, 1, time.Now()), "Rob Cyd")
	f.ok(failure(f.s.People().Erase(f.ctx, bob.Account)))
	equal(f, "after an erasure", f.finds(ada, batch.Run, 1, time.Now()), "Cyd")
	batch.Run.Graves[0].Waker, batch.Run.Graves[0].Fight = ada.ID, game.GhostBeaten
	f.ok(f.s.Commit(f.ctx, batch))
	equal(f, "fights with a ghost that is no more", f.count("ghost_fights"), 0)

	f.ok(failure(f.s.Sweep(f.ctx, time.Now().Add(gravesKeptFor+time.Hour))))
	equal(f, "graves past their age", f.count("graves"), 0)
}
