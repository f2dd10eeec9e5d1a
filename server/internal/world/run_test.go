package world

import (
	"testing"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

const testDelve = testPack + `
delve = { floors = 2, boss_floors = [2] }
theme.cave = { name = "Cave", mapped = true, width = 40, height = 40, rooms = 3 }
boss.king = { creature = "king" }
`

// delve brings a new character into a run.
func (f *fixture) delve(name string) *testPlayer {
	f.Helper()
	pack, err := game.PackFromFiles(map[string]string{"pack.toml": testDelve})
	f.ok(err)
	f.ok(f.Reload(f.Context(), pack))
	profile, err := f.store.CreateCharacter(f.Context(), store.NewCharacter{Name: name, Skeleton: name})
	f.ok(err)
	run, err := pack.NewRun(game.RunTerms{ID: "trial", Seed: 1, Rank: 1})
	f.ok(err)
	founder, err := pack.NewDelver(&run, game.Recruit{ID: profile.ID, Name: name})
	f.ok(err)
	f.ok(f.store.StartRun(f.Context(), store.NewRun{Run: &run, Founder: founder}))
	return f.enter(profile.ID)
}

func TestTheEndOfARunIsShownOnlyOnceItIsStored(t *testing.T) {
	inWorld(t, func(f *fixture) {
		ada := f.delve("Ada")
		f.pass(time.Second)
		f.store.hanging.Store(true)
		ada.Send(wire.Intent{Kind: wire.GiveUp})
		f.pass(5 * time.Second)
		same(f, "shown before the commit", ada.view().Run.Over, false)
		f.store.hanging.Store(false)
		ada.hear("{trial}")
		same(f, "shown after it", ada.view().Run.Over, true)
	})
}

func TestTheResultOfARunWaitsOutAFailingStore(t *testing.T) {
	inWorld(t, func(f *fixture) {
		ada := f.delve("Ada")
		f.pass(time.Second)
		f.store.failing.Store(true)
		ada.Send(wire.Intent{Kind: wire.GiveUp})
		ada.hear("cannot save")
		same(f, "the end, and word of a result", [2]bool{ada.view().Run.Over, ada.heard("{trial}")}, [2]bool{true, false})
		f.store.failing.Store(false)
		ada.hear("{trial}")
	})
}

func TestAPanicBeginsARunsFloorAgainAndThreeEndTheRun(t *testing.T) {
	inWorld(t, func(f *fixture) {
		ada := f.delve("Ada")
		ada.goTo(wire.Descend, 2)
		for range maxFaults - 1 {
			ada.Send(panicky)
			f.pass(time.Second)
			same(f, "her floor, and its end", [2]any{ada.view().Zone.String(), ada.view().Run.Over}, [2]any{"2.1@trial", false})
		}
		ada.Send(panicky)
		ada.hear("{trial}")
		report, err := f.store.RunReport(f.Context(), "trial")
		f.ok(err)
		same(f, "the end", report.Outcome, wire.Abandoned)
	})
}
