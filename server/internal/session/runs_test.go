package session

import (
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/realm"
	"example.com/undercroft/server/internal/store"
)

// campaignOnly and shortDelve make a game whose runs have two floors. Keys 2 and 3 hurt
// and kill their user.
const (
	campaignOnly = `
game = { title = "Test" }
player = { attack = "poke", abilities = ["poke", "stumble", "perish"], safety = "0s" }
vital.health = { name = "HP", max = "100" }
ability.poke = { name = "Poke", effects = [{ kind = "damage", amount = 500 }] }
ability.stumble = { name = "Stumble", aim = "self", effects = [{ kind = "damage", amount = 40 }] }
ability.perish = { name = "Perish", aim = "self", effects = [{ kind = "damage", amount = 999 }] }
item.pebble = { name = "pebble" }
creature.king = { name = "king", encounter = { phases = [{}] } }
floor.one = { name = "One", depth = 1, mapped = true }
`
	shortDelve = campaignOnly + `
delve = { floors = 2, boss_floors = [2], ranks = ["gloom"], daily_omens = ["gloom"] }
theme.cave = { name = "Cave", mapped = true, width = 40, height = 40, rooms = 3 }
boss.king = { creature = "king" }
modifier.gloom = { name = "Gloom", about = "Wounds are deeper.", wound_percent = 0 }
feat.victor = { name = "Victor", if = "won" }
kit.bare = { name = "Bare" }
kit.stony = { name = "Stony", feat = "victor", items = ["pebble"] }
`
)

func packOf(t *testing.T, text string) *game.Pack {
	t.Helper()
	pack, err := game.PackFromFiles(map[string]string{"pack.toml": text})
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// delving runs a test on a virtual clock, which starts at midnight on 2000-01-01.
func delving(t *testing.T, test func(t *testing.T, hubs [2]*Hub)) {
	t.Helper()
	t.Parallel()
	pack := packOf(t, shortDelve)
	synctest.Test(t, func(t *testing.T) {
		hubs, _, _, _ := newHubsOf(t, pack)
		test(t, hubs)
	})
}

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s is %+v, want %+v", what, got, want)
	}
}

// delver takes a character, who may be new, from the first screen into a run.
func delver(t *testing.T, h *Hub, name string, ask wire.StartRun) *player {
	t.Helper()
	ask.Character = name
	p := joinPlayer(t, h, name, ask)
	p.await("a run", func() bool { return p.view.Run != nil })
	return p
}

func (p *player) start(ask wire.StartRun) {
	p.t.Helper()
	was := p.view.Zone.Realm
	p.ask(ask)
	p.await("a new run", func() bool { return p.view.Run != nil && p.view.Zone.Realm != was })
}

func (p *player) awaitPlay() {
	p.t.Helper()
	p.await("the floor to go on", func() bool { return p.view.Run != nil && !p.view.Run.Stopped })
}

func (p *player) stumble() {
	p.t.Helper()
	p.awaitPlay()
	was := p.view.Self.Wounds
	time.Sleep(time.Second) // for the shared cooldown
	p.Send(wire.Intent{Kind: wire.Cast, Slot: 1})
	p.await("a wound", func() bool { return p.view.Self.Wounds > was })
}

func (p *player) fall() {
	p.t.Helper()
	p.awaitPlay()
	time.Sleep(time.Second)
	p.Send(wire.Intent{Kind: wire.Cast, Slot: 2})
	p.await("death", func() bool { return p.view.Self.Death != nil })
}

func (p *player) descend() {
	p.t.Helper()
	p.awaitPlay()
	was := p.view.Zone.Depth
	p.Send(wire.Intent{Kind: wire.Descend})
	p.await("the next floor", func() bool { return p.view.Zone.Depth > was })
}

// slayTheKing plays the run from its start.
func (p *player) slayTheKing() {
	p.t.Helper()
	p.descend()
	for range 60 {
		if p.view.Run.Won {
			break
		}
		intent := wire.Intent{Kind: wire.Descend}
		if len(p.view.Actors) > 0 {
			intent = wire.Intent{Kind: wire.WalkTo, At: p.view.Actors[0].At}
		}
		p.Send(intent)
		time.Sleep(time.Second)
		p.view = p.updates.Newest()
	}
}

func (p *player) win() wire.RunReport {
	p.t.Helper()
	p.slayTheKing()
	p.Send(wire.Intent{Kind: wire.GiveUp})
	return p.result()
}

func (p *player) result() wire.RunReport {
	p.t.Helper()
	p.hears(fmt.Sprintf("RunEnded{%s}", p.view.Run.ID))
	return p.report(p.view.Run.ID)
}

func (p *player) die() wire.RunReport {
	p.t.Helper()
	p.fall()
	return p.result()
}

func (p *player) report(id wire.RunID) wire.RunReport {
	p.t.Helper()
	return p.ask(wire.AskRun{ID: id}).(wire.RunReport)
}

// board is the names on a board, an entry to a word.
func (p *player) board(ask wire.AskBoard) string {
	p.t.Helper()
	var names []string
	for _, entry := range p.ask(ask).(wire.RunBoard).Entries {
		names = append(names, strings.Join(entry.Run.Names, "+"))
	}
	return strings.Join(names, " ")
}

// comeBack logs in again.
func (p *player) comeBack(h *Hub) *player {
	p.t.Helper()
	return joinPlayer(p.t, h, p.name, wire.Play{Name: p.name})
}

func stranger(t *testing.T, h *Hub) *player {
	return &player{Session: open(t, h, ""), t: t, name: "a stranger"}
}

func TestARunLeavesTheCampaignsCharacterAsItWas(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		prepare(t, hubs[0], "ada", func(c *game.Character, _ *store.Batch) {
			c.Gold, c.Deepest, c.Items = 77, 1, []game.Item{{ID: 5, Kind: "pebble"}}
		})
		ada := joinPlayer(t, hubs[0], "ada", wire.Play{Name: "ada"})
		before := ada.view
		ada.start(wire.StartRun{})
		want(t, "gold and goods in the run", [2]int{ada.view.Self.Sheet.Gold, len(ada.view.Self.Sheet.Bag)}, [2]int{})
		want(t, "who", ada.ask(wire.Who{}).(wire.Roll).Players[0].Delving, true)
		ada.refused(wire.LeaveRun{}, "under way")
		ada.refused(wire.StartRun{}, "under way")
		ada.descend()
		report := ada.die()
		want(t, "the end", []any{report.Outcome, report.Depth, report.Names}, []any{wire.Died, 2, []string{"ada"}})

		ada.ask(wire.LeaveRun{})
		ada.await("the campaign", func() bool { return ada.view.Run == nil })
		want(t, "her sheet", ada.view.Self.Sheet.Bag, before.Self.Sheet.Bag)
		want(t, "her gold, place and health", []any{ada.view.Self.Sheet.Gold, ada.view.Self.At, ada.view.Self.Health}, []any{77, before.Self.At, 100})
		want(t, "the campaign's deaths", len(ada.ask(wire.Top{}).(wire.Boards).Deaths), 0)
	})
}

func TestOnlyAnAccountsFirstTryAtTheDailyCounts(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		ada := delver(t, hubs[0], "ada", wire.StartRun{Daily: true})
		bob := delver(t, hubs[1], "bob", wire.StartRun{Daily: true})
		want(t, "the map on another server", bob.view.Chart, ada.view.Chart)
		want(t, "the seed that is shown", ada.view.Run.Seed, "")
		refused(t, open(t, hubs[1], "ada's"), wire.StartRun{Character: "ann", Daily: true}, "another of your characters")

		first := ada.die()
		bob.descend()
		bob.die()
		ada.start(wire.StartRun{Daily: true})
		practice := ada.win()
		want(t, "which count", [2]bool{first.Counts, practice.Counts}, [2]bool{true, false})
		want(t, "the board", ada.board(wire.AskBoard{}), "bob ada")
		want(t, "her place", ada.report(first.ID).Standing[0], wire.Standing{Board: wire.DayBoard, Place: 2, Of: 2})
		want(t, "the leader", ada.ask(wire.Hello{}).(wire.Greeting).Daily.Leader.Names, []string{"bob"})
		want(t, "the lines to paste", first.Share, []string{
			"Test daily delve 2000-01-01", "ada fell on floor 1 after 0:01", "[x]  place 1 of 1", "Run " + string(first.ID),
		})
	})
}

func TestTheDailyIsShownOnlyToThoseWhoHaveHadTheirTry(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		ada := delver(t, hubs[0], "ada", wire.StartRun{Daily: true})
		bob, id := gather(t, hubs, "bob")[0], ada.view.Run.ID
		bob.ask(wire.Watch{Name: "ada"})
		bob.hears("had their try")
		want(t, "what he watched", bob.watched, nil)
		bob.start(wire.StartRun{Daily: true})
		want(t, "hidden in the course of his try", bob.report(id).Hidden, true)
		bob.die()
		bob.ask(wire.Watch{Name: "ada"})
		bob.await("her view", func() bool { return bob.watched != nil })

		ada.die()
		hidden, shown := stranger(t, hubs[1]).report(id), bob.report(id)
		want(t, "a stranger's report", []any{hidden.Hidden, len(hidden.Route), len(hidden.Delvers), hidden.Seed}, []any{true, 0, 0, ""})
		want(t, "his report", []any{shown.Hidden, len(shown.Route), shown.Seed}, []any{false, 1, ""})
		bob.refused(wire.AskBoard{Date: "2000-01-02"}, "has not come")
		ada.Close()
		bob.Close()

		time.Sleep(25 * time.Hour)
		past := stranger(t, hubs[1]).report(id)
		want(t, "hidden the day after", past.Hidden, false)
		want(t, "the map of its seed", delver(t, hubs[0], "cyd", wire.StartRun{Seed: strings.ToUpper(past.Seed)}).view.Chart, ada.view.Chart)
	})
}

func TestADailyBelongsToTheDayOnWhichItBegan(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		time.Sleep(24*time.Hour - 2*time.Second)
		ada := delver(t, hubs[0], "ada", wire.StartRun{Daily: true})
		late := delver(t, hubs[0], "bob", wire.StartRun{Daily: true})
		first := ada.view.Chart
		late.Close()
		time.Sleep(5 * time.Second)
		want(t, "still a secret", stranger(t, hubs[1]).report(ada.view.Run.ID).Hidden, true)
		want(t, "its day", ada.die().Daily, "2000-01-01")
		ada.start(wire.StartRun{Daily: true})
		want(t, "the next day's map is the same", reflect.DeepEqual(ada.view.Chart, first), false)
		want(t, "the next day's try counts", ada.die().Counts, true)
		want(t, "her streak", ada.ask(wire.AskDelves{}).(wire.Delves).Daily.Streak, 2)
		want(t, "the best streak", ada.ask(wire.AskBoard{Kind: wire.StreakBoard}).(wire.RunBoard).Entries[0].Streak, 2)
		ada.Close()

		time.Sleep(time.Hour)
		bob := late.comeBack(hubs[1])
		want(t, "one that ends after its secret is out counts", bob.die().Counts, false)
		want(t, "the boards", [2]string{bob.board(wire.AskBoard{Date: "yesterday"}), bob.board(wire.AskBoard{})}, [2]string{"ada", "ada"})
	})
}

func TestAWinCountsFromTheFallOfTheLastBoss(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		ada := delver(t, hubs[0], "ada", wire.StartRun{Daily: true})
		ada.slayTheKing()
		want(t, "the board", ada.ask(wire.AskBoard{}).(wire.RunBoard).Entries[0].Run.Outcome, wire.Won)
		want(t, "the run's end", ada.report(ada.view.Run.ID).Outcome, "")
		ada.Close()
		time.Sleep(30 * time.Hour)
		report := ada.comeBack(hubs[1]).die()
		want(t, "the day after", []any{report.Outcome, report.Counts, report.Standing[0].Place}, []any{wire.Won, true, 1})
	})
}

func TestLeavingARunIsNoEscape(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		ada := delver(t, hubs[0], "ada", wire.StartRun{Daily: true})
		id := ada.view.Run.ID
		ada.descend()
		ada.stumble()
		wounds := ada.view.Self.Wounds
		for _, away := range []time.Duration{time.Second, 10 * time.Minute} {
			ada.Close()
			time.Sleep(away)
			want(t, "the run on her first screen", open(t, hubs[1], "ada's").mustGreet(t).Characters[0].Run, id)
			refused(t, open(t, hubs[1], "ada's"), wire.StartRun{Character: "ada", Daily: true}, "under way")
			ada = ada.comeBack(hubs[1])
			want(t, "her run, floor and wounds", []any{ada.view.Run.ID, ada.view.Zone.Depth, ada.view.Self.Wounds}, []any{id, 2, wounds})
		}

		second := ada.comeBack(hubs[0])
		_, _, _ = untilEnd(t, ada.Session)
		second.fall()
		second.Close() // without waiting for the result
		time.Sleep(time.Second)
		ada = second.comeBack(hubs[1])
		want(t, "her run after that", ada.view.Run, nil)
		runs := ada.ask(wire.AskRuns{}).(wire.RunList).Runs
		want(t, "her runs", []any{len(runs), runs[0].Outcome}, []any{1, wire.Died})
	})
}

func (s *Session) mustGreet(t *testing.T) wire.Greeting {
	t.Helper()
	return (&player{Session: s, t: t}).ask(wire.Hello{}).(wire.Greeting)
}

func TestARunStopsForALinkThatHasGoneSilent(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		ada := delver(t, hubs[0], "ada", wire.StartRun{})
		mended := make(chan struct{})
		mend := sync.OnceFunc(func() { close(mended) })
		defer mend()
		ada.MeasureWith(func() error { <-mended; return nil })
		ada.Send(wire.Intent{Kind: wire.Descend}) // so that things go on happening
		cut := time.Now()
		ada.await("the floor to stop", func() bool { return ada.view.Run.Stopped })
		want(t, "it stopped within two seconds", time.Since(cut) < 2*time.Second, true)
		time.Sleep(30 * time.Second)
		want(t, "her place meanwhile", ada.updates.Newest().Self.At, ada.view.Self.At)
		mend()
		ada.await("a countdown", func() bool { return ada.view.Run.Countdown > 0 })
		ada.awaitPlay()
	})
}

func TestAPartyDelvesUntilAllAreDown(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		players := gather(t, hubs, "ada", "bob", "cyd", "dee")
		ada, bob, cyd, dee := players[0], players[1], players[2], players[3]
		dee.start(wire.StartRun{Daily: true})
		dee.die()
		ada.recruit(bob, cyd, dee)
		bob.refused(wire.StartRun{Join: true}, "Nobody in your party")
		ada.await("her party", func() bool { return len(ada.party.Members) == 4 })
		ada.start(wire.StartRun{Daily: true, Party: true})
		bob.hears("/delve join")
		bob.await("to see that she is delving", func() bool { return bob.party.Members[0].Delving })
		dee.refused(wire.StartRun{Join: true}, "all for the first time")
		bob.start(wire.StartRun{Join: true})
		cyd.start(wire.StartRun{Join: true})

		cyd.Send(wire.Intent{Kind: wire.GiveUp})
		cyd.await("the campaign", func() bool { return cyd.view.Run == nil })
		cyd.refused(wire.StartRun{Join: true}, "Nobody in your party")
		bob.fall()
		ada.descend()
		bob.await("to be back at the next floor", func() bool { return bob.view.Zone.Depth == 2 && bob.view.Self.Death == nil })
		ada.fall()
		want(t, "the end while one stands", ada.report(ada.view.Run.ID).Outcome, "")
		report := bob.die()
		want(t, "her report", ada.result().ID, report.ID)
		want(t, "who left", []bool{report.Delvers[0].Left, report.Delvers[1].Left, report.Delvers[2].Left}, []bool{false, false, true})
		want(t, "the boards", [2]string{ada.board(wire.AskBoard{}), ada.board(wire.AskBoard{Party: true})}, [2]string{"dee", "ada+bob+cyd"})
	})
}

func TestAWinOpensTheNextRankAndWhatItsFeatsDo(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		ada := gather(t, hubs, "ada")[0]
		ada.refused(wire.StartRun{Rank: 2}, "highest rank open to you is 1")
		ada.refused(wire.StartRun{Kit: "stony"}, "takes the feat Victor")
		ada.refused(wire.StartRun{Seed: "<b>"}, "letters and digits")
		ada.start(wire.StartRun{})
		first := ada.win()
		want(t, "the first win", []any{first.Outcome, first.Delvers[0].Opened, len(first.Delvers[0].Feats)}, []any{wire.Won, 2, 1})

		ada.start(wire.StartRun{Rank: 2, Kit: "stony", Seed: first.Seed})
		want(t, "her kit and omens", [2]int{len(ada.view.Self.Sheet.Bag), len(ada.view.Run.Omens)}, [2]int{1, 1})
		second := ada.win()
		want(t, "the second", []any{second.Counts, second.Delvers[0].Opened, len(second.Delvers[0].Feats)}, []any{false, 0, 0})
		want(t, "her best", ada.ask(wire.AskBoard{Kind: wire.AllTimeBoard}).(wire.RunBoard).Entries[0].Run.ID, first.ID)
	})
}

func TestARunOutlivesAReloadButNotTheLossOfItsMode(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		ada, away := delver(t, hubs[0], "ada", wire.StartRun{}), delver(t, hubs[0], "bob", wire.StartRun{})
		away.Close()
		time.Sleep(10 * time.Minute)
		ada.descend()
		ada.stumble()
		was := ada.view
		reload := func(text string) {
			if err := hubs[0].cfg.World.Reload(t.Context(), packOf(t, text)); err != nil {
				t.Fatal(err)
			}
		}
		reload(strings.ReplaceAll(shortDelve, "theme.cave = { name = \"Cave\"", "theme.pit = { name = \"Pit\""))
		ada.await("another theme", func() bool { return ada.view.Floor == "Pit" })
		want(t, "her run, floor and wounds", []any{ada.view.Run.ID, ada.view.Zone.Depth, ada.view.Self.Wounds}, []any{was.Run.ID, 2, was.Self.Wounds})

		reload(campaignOnly)
		ada.await("the campaign", func() bool { return ada.view.Run == nil })
		want(t, "the run of one who was away", away.comeBack(hubs[1]).view.Run, nil)
		for _, id := range []wire.RunID{was.Run.ID, away.view.Run.ID} {
			want(t, "the end", ada.report(id).Outcome, wire.Abandoned)
		}
		ada.refused(wire.StartRun{}, "no delves")
		want(t, "the first screen's daily", ada.mustGreet(t).Daily, nil)
	})
}

func TestARunThatIsLeftForAWeekIsClosed(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		ada := delver(t, hubs[0], "ada", wire.StartRun{})
		ada.Close()
		for _, closes := range []int{0, 1, 0} {
			time.Sleep(realm.KeptFor * 2 / 3)
			closed, err := hubs[0].cfg.Runs.Sweep(t.Context())
			want(t, "the runs closed", []any{closed, err}, []any{closes, nil})
		}
		back := ada.comeBack(hubs[0])
		want(t, "her run", back.view.Run, nil)
		want(t, "its end", back.report(ada.view.Run.ID).Outcome, wire.Abandoned)
	})
}
