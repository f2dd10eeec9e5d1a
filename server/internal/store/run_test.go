package store

import (
	"fmt"
	"sync"
	"testing"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

const someDay = "2030-05-05"

var runPack = sync.OnceValues(func() (*game.Pack, error) {
	return game.PackFromFiles(map[string]string{"pack.toml": `
game = { title = "Test" }
player = { attack = "poke", abilities = ["poke"] }
vital.health = { name = "HP", max = "30" }
ability.poke = { name = "Poke", effects = [{ kind = "damage", amount = 1 }] }
creature.king = { name = "king", encounter = { phases = [{}] } }
floor.one = { name = "One", depth = 1 }
delve = { floors = 2, boss_floors = [2] }
theme.cave = { name = "Cave", width = 40, height = 40 }
boss.king = { creature = "king" }
graves = { campaign = true, openings = ["Fell."], closings = ["Alas."] }
feat.present = { name = "Present", if = "depth > 0" }
`})
})

func (f *fixture) pack() *game.Pack {
	f.Helper()
	pack, err := runPack()
	f.ok(err)
	return pack
}

func (f *fixture) newRun(who Profile, id wire.RunID, day string) NewRun {
	f.Helper()
	run, err := f.pack().NewRun(game.RunTerms{ID: id, Seed: 1, Daily: day, Rank: 1})
	f.ok(err)
	founder, err := f.pack().NewDelver(&run, game.Recruit{ID: who.ID, Name: who.Name})
	f.ok(err)
	return NewRun{Run: &run, Founder: founder, Summary: wire.RunSummary{ID: id, Daily: day, Counts: true}, Joinable: true}
}

// delve starts a run, and returns the first batch of its zone, which lets go of the founder.
func (f *fixture) delve(who Profile, id wire.RunID, day string) Batch {
	f.Helper()
	n := f.newRun(who, id, day)
	f.ok(f.s.StartRun(f.ctx, n))
	zone, err := f.s.Place(f.ctx, who.ID, nil)
	f.ok(err)
	save := f.held(who.ID, zone)
	floor, err := game.NewZone(f.pack(), game.ZoneSpec{ID: zone, Run: n.Run})
	f.ok(err)
	save.Release = true
	run := floor.Apply(game.Input{Kind: game.Join, Character: new(save.Character)}).Run
	return Batch{Lease: f.claim(zone), Saves: []Save{save}, Run: run, Pack: f.pack()}
}

func (f *fixture) finish(who Profile, id wire.RunID, day string) {
	f.Helper()
	batch := f.delve(who, id, day)
	batch.Run = batch.Run.Abandoned()
	f.ok(f.s.Commit(f.ctx, batch))
}

func aRunWritesOnlyItself(f fixture) {
	ada := f.create(0, "Ada")
	before := f.enter(ada.ID, hall)
	before.Character.Gold, before.Character.Items, before.Release = 9, []game.Item{{ID: 1, Kind: "sword"}}, true
	f.is(f.s.StartRun(f.ctx, f.newRun(ada, "early", "")), ErrInWorld)
	f.ok(f.commit(f.claim(hall), before))

	batch := f.delve(ada, "first", "")
	c := &batch.Saves[0].Character
	equal(f, "gold and goods in the run", [2]int{c.Gold, len(c.Items)}, [2]int{})
	c.Gold, c.Level, c.Items = 1000, 9, []game.Item{{ID: 2, Kind: "crown"}}
	batch.Letters, batch.Deaths = []game.Letter{{To: ada.ID, Item: game.Item{ID: 3, Kind: "ring"}}}, make([]wire.Obituary, 1)
	f.ok(f.s.Commit(f.ctx, batch))
	f.is(f.s.LeaveRun(f.ctx, ada.ID), ErrRunUnderWay)
	batch.Run = batch.Run.Abandoned()
	f.ok(f.s.Commit(f.ctx, batch))
	f.ok(f.s.LeaveRun(f.ctx, ada.ID))

	equal(f, "her record", f.enter(ada.ID, hall).Character, before.Character)
	equal(f, "items and deaths", [2]int{f.count("items"), f.count("obituaries")}, [2]int{1, 0})
}

func aRunHasOneResult(f fixture) {
	batch := f.delve(f.create(0, "Ada"), "first", someDay)
	underWay := batch.Run
	batch.Run = underWay.Abandoned()
	f.ok(f.s.Commit(f.ctx, batch))
	first, err := f.s.RunReport(f.ctx, "first")
	f.ok(err)
	equal(f, "the end and the new feats", fmt.Sprint(first.Outcome, len(first.Delvers[0].Feats)), "abandoned1")

	f.ok(f.s.Commit(f.ctx, batch))
	batch.Run = underWay
	f.ok(f.s.Commit(f.ctx, batch))
	f.restart()
	state, err := f.s.RunState(f.ctx, "first")
	f.ok(err)
	equal(f, "its state", state.Outcome, wire.Abandoned)
	f.ok(f.s.CloseRun(f.ctx, f.pack(), "first"))
	last, err := f.s.RunReport(f.ctx, "first")
	f.ok(err)
	equal(f, "the report", last, first)
	equal(f, "entries for the day, all time and the streak", f.count("board_entries"), 3)
}

func anAccompaniedRunIsOnNoBoard(f fixture) {
	batch := f.delve(f.create(0, "Ada"), "first", someDay)
	batch.Run.Accompanied, batch.Run.WonOn, batch.Run.WonIn = true, 1, wire.Second
	f.ok(f.s.Commit(f.ctx, batch))
	batch.Run = batch.Run.Abandoned()
	f.ok(f.s.Commit(f.ctx, batch))
	report, err := f.s.RunReport(f.ctx, "first")
	f.ok(err)
	equal(f, "won, accompanied and counts", [3]bool{report.Outcome == wire.Won, report.Accompanied, report.Counts}, [3]bool{true, true, false})
	equal(f, "entries", f.count("board_entries"), 0)
}

func aTryIsSpentOnce(f fixture) {
	account := f.create(0, "Ada").Account
	var starting sync.WaitGroup
	for _, name := range []string{"bob", "cyd", "dee"} {
		n := f.newRun(f.create(account, name), wire.RunID(name), someDay)
		starting.Go(func() { _ = f.s.StartRun(f.ctx, n) })
	}
	starting.Wait()
	equal(f, "runs and tries", [2]int{f.count("runs"), f.count("daily_tries")}, [2]int{1, 1})
}

func aClosedRunIsFenced(f fixture) {
	ada := f.create(0, "Ada")
	batch := f.delve(ada, "first", "")
	batch.Saves[0].Release = false
	f.ok(f.s.Commit(f.ctx, batch))
	f.ok(f.s.CloseRun(f.ctx, f.pack(), "first"))
	f.ok(f.s.CloseRun(f.ctx, f.pack(), "first"))
	f.is(f.s.Commit(f.ctx, batch), ErrFenced)
	equal(f, "her realm", f.enter(ada.ID, hall).Character.Realm, "")
}

func aLatecomerIsDismissed(f fixture) {
	ada, bob := f.create(0, "Ada"), f.create(0, "Bob")
	f.ok(f.s.Parties().Invite(f.ctx, ada.ID, bob.ID))
	f.ok(failure(f.s.Parties().Accept(f.ctx, bob.ID, ada.ID)))
	batch := f.delve(ada, "first", someDay)
	f.ok(f.s.JoinRun(f.ctx, "first", f.newRun(bob, "first", someDay).Founder))
	f.ok(failure(f.s.Place(f.ctx, bob.ID, nil)))
	batch.Run = batch.Run.Abandoned()
	f.ok(f.s.Commit(f.ctx, batch))
	equal(f, "his realm", f.enter(bob.ID, hall).Character.Realm, "")
	equal(f, "members and tries", [2]int{f.count("run_members"), f.count("daily_tries")}, [2]int{1, 1})
}

func mergingKeepsRuns(f fixture) {
	ada, bob := f.create(0, "Ada"), f.create(0, "Bob")
	f.finish(ada, "a1", "2030-05-04")
	f.finish(ada, "a2", someDay)
	f.finish(bob, "b1", "2030-05-04")
	f.ok(f.s.MergeAccounts(f.ctx, ada.Account, bob.Account))

	try, err := f.s.Try(f.ctx, bob.Account, someDay)
	f.ok(err)
	equal(f, "the try", try, Try{Run: "a2", Over: true, Streak: 2})
	progress, err := f.s.Progress(f.ctx, bob.Account)
	f.ok(err)
	equal(f, "progress", progress, Progress{Rank: 1, Feats: []string{"present"}})
	streaks, err := f.s.Board(f.ctx, Board{Kind: wire.StreakBoard}, 10)
	f.ok(err)
	equal(f, "streaks", [2]int{len(streaks), streaks[0].Streak}, [2]int{1, 2})
}

// BenchmarkBoards times what players ask of the boards, as the runs on one grow from a
// few thousand to a million.
func BenchmarkBoards(b *testing.B) {
	for _, runs := range []int{2000, 1_000_000} {
		f := newFixture(b, freshSQLite)
		ada, board := f.create(0, "Ada"), Board{Kind: wire.DayBoard, Day: someDay}
		f.finish(ada, "first", someDay)
		f.ok(f.s.writer.exec(f.ctx, `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
			INSERT INTO runs (id, day, seed, counts_until, started_at, ended_at, score, summary)
			SELECT 'r' || i, day, seed, counts_until, i, i, score + i, summary FROM n, runs WHERE id = 'first'`, runs))
		f.ok(f.s.writer.exec(f.ctx, `INSERT INTO run_members SELECT id, $1, started_at FROM runs WHERE id <> 'first'`, ada.ID))
		f.ok(f.s.writer.exec(f.ctx, `INSERT INTO board_entries SELECT $1, id, score, ended_at, id FROM runs WHERE id <> 'first'`, board.key()))
		each := func(name string, do func() error) {
			b.Run(fmt.Sprint(runs, "/", name), func(b *testing.B) {
				for b.Loop() {
					f.ok(do())
				}
			})
		}
		each("board", func() error { return failure(f.s.Board(f.ctx, board, 50)) })
		each("runs", func() error { return failure(f.s.RunsOf(f.ctx, ada.ID, 30)) })
		each("last place", func() error {
			_, _, err := f.s.Standing(f.ctx, board, "first")
			return err
		})
	}
}
