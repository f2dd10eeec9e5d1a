package store

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/testdata/released"
	"example.com/undercroft/game/wire"
)

// unpackSecondWorld makes a data directory of testdata/release2/world.db.gz, which has
// rows in every table of that release but nodes. Never write it anew.
func unpackSecondWorld(t *testing.T) (dir string) {
	f, dir := fixture{TB: t}, t.TempDir()
	packed, err := gzip.NewReader(bytes.NewReader(f.read("testdata/release2/world.db.gz")))
	f.ok(err)
	data, err := io.ReadAll(packed)
	f.ok(err)
	f.ok(os.WriteFile(filepath.Join(dir, File), data, 0o600))
	return dir
}

func TestAReleasedDatabaseOpensWhole(t *testing.T) {
	t.Parallel()
	for _, year := range []int{2027, 2060} {
		synctest.Test(t, func(t *testing.T) {
			time.Sleep(time.Until(time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC)))
			f := fixtureIn(t, unpackSecondWorld(t))
			released.Check(t, "world", f.readSecondWorld())
		})
	}
}

func secondWorldIsCopied(t *testing.T, url string) {
	to := nodeFixture(t, url, "a")
	to.ok(failure(CopyToPostgres(to.ctx, unpackSecondWorld(t), url, nil)))
	released.Check(t, "world", to.readSecondWorld())
}

// readSecondWorld lists what the store's methods find in the sample. It asks nothing
// whose answer lapses with time.
func (f *fixture) readSecondWorld() (facts []string) {
	const most = 100
	s, ctx := f.s, f.ctx
	fact := func(name ...any) func(any, error) {
		return func(value any, err error) {
			f.Helper()
			f.ok(err)
			facts = append(facts, released.Values(f, fmt.Sprint(name...), value)...)
		}
	}
	for _, name := range []string{"Eve", "Bob", "Cyd", "Dee"} {
		who, err := s.FindCharacter(ctx, name)
		f.ok(err)
		fact(name, "'s record")(s.Goods().Saved(ctx, who.ID))
		fact(name, "'s history")(s.Goods().History(ctx, who.ID, most))
		fact(name, "'s letters")(s.Letters(ctx, who.ID))
		fact(name, "'s parcels")(s.Parcels().For(ctx, who.ID))
		party, err := s.Parties().Of(ctx, who.ID)
		party.Leaderless = false // which the clock decides
		fact(name, "'s party")(party, err)
		fact(name, "'s friends")(s.Friends().Of(ctx, who.ID))
		fact(name, "'s runs")(s.RunsOf(ctx, who.ID, most))
		fact(name, "'s try")(s.Try(ctx, who.Account, someDay))
		fact(name, "'s progress")(s.Progress(ctx, who.Account))
		fact(name, "'s settings")(s.Settings(ctx, who.Account))
		fact(name, "'s privacy")(s.Privacy(ctx, who.Account))
		fact(name, "'s keys")(s.Keys().Of(ctx, who.Account))
		fact(name, "'s codes")(s.Codes().Of(ctx, who.Account))
		fact(name, "'s recordings")(s.Recordings().Of(ctx, "ended", who.Account))
		fact(name, "'s notices")(s.Notices().Take(ctx, who.Account))
		fact(name, "'s reports")(s.Reports().About(ctx, who.Account, most))
		fact(name, "'s finds")(s.Graves().Find(ctx, GraveVisitor{
			ID: who.ID, Floor: wire.FloorAddress{Depth: 1}, Most: most, Now: time.UnixMilli(0),
			Run: f.newRun(Profile{ID: who.ID, Name: name}, "next", "").Run,
		}))
	}
	for _, run := range []wire.RunID{"alone", "daily", "ended", "fall"} {
		fact("the report of ", run)(s.RunReport(ctx, run))
	}
	for _, run := range []wire.RunID{"together", "visit"} {
		fact("the state of ", run)(s.RunState(ctx, run))
	}
	for _, kind := range []wire.BoardKind{wire.DayBoard, wire.AllTimeBoard, wire.DepthBoard, wire.StreakBoard} {
		fact("the board ", kind)(s.Board(ctx, Board{Kind: kind, Day: someDay}, most))
	}
	fact("leaders")(s.Leaders(ctx, most))
	fact("obituaries")(s.Obituaries(ctx, most))
	fact("the former Wanda")(s.People().FormerBearer(ctx, "wanda"))
	fact("a revoked key")(s.Keys().Revoked(ctx, "SHA256:cyd-old"))
	fact("a chunk")(s.Recordings().ChunkAt(ctx, "ended", 2, 0))
	fact("a report's lines")(s.Reports().Lines(ctx, 1))
	fact("bans")(s.Sanctions().All(ctx, Ban))
	fact("mutes")(s.Sanctions().All(ctx, Mute))
	fact("audit")(s.AuditLog().Entries(ctx, "", most))
	fact("rules")(s.Bulletins().Rules(ctx))
	fact("announcements")(s.Bulletins().Scheduled(ctx))
	fact("passes")(s.GuestList().Passes(ctx))
	fact("an entry code")(s.GuestList().EntryCodes(ctx))
	fact("news")(s.News().Unclaimed(ctx, time.UnixMilli(0), true, most))
	return facts
}
