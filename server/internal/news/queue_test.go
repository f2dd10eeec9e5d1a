package news_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/news"
	"example.com/undercroft/server/internal/realm"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/webhook"
)

const pack = `
game = { title = "Test" }
player = { attack = "poke", abilities = ["poke"] }
vital.health = { name = "HP", max = "30" }
ability.poke = { name = "Poke", effects = [{ kind = "damage", amount = 1 }] }
creature.king = { name = "king", encounter = { phases = [{}] } }
floor.one = { name = "One", depth = 1 }
delve = { floors = 2, boss_floors = [2] }
theme.cave = { name = "Cave", width = 40, height = 40 }
boss.king = { creature = "king" }
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// winDaily stores a character's daily run as won, and then as over.
func winDaily(t *testing.T, db *store.Store, who store.Profile, day string) {
	t.Helper()
	ctx, p := t.Context(), must(game.PackFromFiles(map[string]string{"pack.toml": pack}))
	begun := must(p.NewRun(game.RunTerms{ID: "firstrun", Seed: 1, Daily: day, Rank: 1}))
	founder := must(p.NewDelver(&begun, game.Recruit{ID: who.ID, Name: who.Name}))
	summary := wire.RunSummary{ID: begun.ID, Daily: day, Counts: true}
	if err := db.StartRun(ctx, store.NewRun{Run: &begun, Founder: founder, Summary: summary}); err != nil {
		t.Fatal(err)
	}
	zone := must(db.Place(ctx, who.ID, nil))
	run := must(game.NewZone(p, game.ZoneSpec{ID: zone, Run: &begun})).Apply(game.Input{Kind: game.Join, Character: &founder}).Run
	run.WonOn, run.WonIn = 1, 99
	lease := must(db.ClaimZone(ctx, zone))
	for _, state := range []*game.Run{run, run, run.Abandoned()} {
		if err := db.Commit(ctx, store.Batch{Lease: lease, Run: state, Pack: p}); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEachItemGoesToOneNodeAndReportsOnlyToThoseThatAsk(t *testing.T) {
	ctx, db := t.Context(), must(store.Open(t.Context(), t.TempDir()))
	defer db.Close()
	now := time.Date(2030, 5, 6, 0, 59, 0, 0, time.UTC) // the day before is in its overtime
	runs := realm.New(realm.Config{Store: db, Now: func() time.Time { return now }})
	east, west := &news.Queue{Store: db, Runs: runs}, &news.Queue{Store: db, Runs: runs, WithReports: true}
	expect := func(q *news.Queue, want string) {
		t.Helper()
		item := must(q.Take(ctx))
		if day, ok := item.(news.DayClosed); ok {
			item = news.DayClosed{Date: day.Date + " " + day.Alone[0].Run.Names[0]}
		}
		if got := fmt.Sprintf("%T%v", item, item); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
	const nothing = "<nil><nil>"
	expect(east, nothing) // a day on which nobody played is no news

	ada := must(db.CreateCharacter(ctx, store.NewCharacter{Name: "Ada", Skeleton: "ada"}))
	bob := must(db.CreateCharacter(ctx, store.NewCharacter{Name: "Bob", Skeleton: "bob"}))
	winDaily(t, db, ada, "2030-05-05")
	const win = "news.RunWon{firstrun [Ada] [] 2030-05-05 1 99}"
	expect(east, win)
	expect(west, nothing)
	if err := east.PutBack(ctx); err != nil {
		t.Fatal(err)
	}
	expect(west, win)

	must(db.Reports().File(ctx, store.NewReport{
		Reporter: store.Person{ID: ada.ID, Account: ada.Account}, Accused: store.Person{ID: bob.ID, Account: bob.Account}, Reason: "spam",
	}))
	expect(east, nothing)
	expect(west, "news.ReportFiled{1 Ada Bob spam}")

	now = now.Add(time.Minute)
	expect(west, "news.DayClosed{2030-05-05 Ada [] []}")
	expect(east, nothing)
}

func TestAWinAndTheDaysResultReachTheWebhook(t *testing.T) {
	db := must(store.Open(t.Context(), t.TempDir()))
	defer db.Close()
	winDaily(t, db, must(db.CreateCharacter(t.Context(), store.NewCharacter{Name: "Ada", Skeleton: "ada"})), "2030-05-05")
	runs := realm.New(realm.Config{Store: db, Now: func() time.Time { return time.Date(2030, 5, 6, 1, 0, 0, 0, time.UTC) }})

	posts := make(chan string, 10)
	mock := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var post struct{ Text string }
		if err := json.NewDecoder(r.Body).Decode(&post); err != nil {
			t.Error(err)
		}
		posts <- post.Text
	}))
	defer mock.Close()
	ctx, stop := context.WithTimeout(t.Context(), 2*time.Minute)
	var posting sync.WaitGroup
	defer posting.Wait()
	defer stop()
	posting.Go(func() {
		webhook.Run(ctx, webhook.Config{
			URL: mock.URL, Source: &news.Queue{Store: db, Runs: runs}, Words: func() *wire.Vocabulary { return nil }, Title: func() string { return "Test" }, Log: slog.New(slog.DiscardHandler),
		})
	})

	want := []string{"Ada won the daily delve of 2030-05-05 in Test, in 0:04.", "Test: the daily delve of 2030-05-05 is over.\n1. Ada won in 0:04"}
	var got []string
	for range want {
		select {
		case post := <-posts:
			got = append(got, post)
		case <-ctx.Done():
		}
	}
	slices.Sort(got) // two of the same millisecond come in either order
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
