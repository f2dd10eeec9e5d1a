package world

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
)

// testPack has three mapped floors, the last private. The ability in slot 2
// finishes a quest whose reward is one item more than the bag holds.
const testPack = `
game = { title = "Test", capacity = 2 }
player = { attack = "poke", abilities = ["poke", "wish"] }
goods = { bag_size = 1 }
vital.health = { name = "HP", max = "30" }
ability.poke = { name = "Poke", effects = [{ kind = "damage", amount = 1 }] }
ability.wish = { name = "Wish", aim = "self", effects = [{ kind = "quest_credit", token = "wish" }] }
item.pebble = { name = "pebble" }
quest.wish = { name = "Wish", gold = 7, items = ["pebble", "pebble"], objectives = [{ kind = "credit", token = "wish", text = "Wish" }] }
fixture.box = { name = "box", glyph = "]", mailbox = true }
creature.king = { name = "king", encounter = { phases = [{}] } }
floor.one = { name = "One", depth = 1, mapped = true, fixtures = ["box"] }
floor.two = { name = "Two", depth = 2, mapped = true }
floor.three = { name = "Three", depth = 3, mapped = true, boss = "king" }
`

// flakyStore is the real store with a switch that makes its commits fail or hang.
type flakyStore struct {
	*store.Store
	failing, hanging atomic.Bool
	largest          atomic.Int64 // batch
}

func (f *flakyStore) Commit(ctx context.Context, batch store.Batch) error {
	f.largest.Store(max(f.largest.Load(), int64(len(batch.Saves))))
	for f.hanging.Load() {
		time.Sleep(time.Second) // on the test's virtual clock
	}
	if f.failing.Load() {
		return errors.New("the disk is full")
	}
	return f.Store.Commit(ctx, batch)
}

type lockedBuffer struct {
	mu sync.Mutex
	bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.Buffer.Write(p)
}

func (b *lockedBuffer) has(text string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return strings.Contains(b.String(), text)
}

type fixture struct {
	*testing.T
	*World
	store *flakyStore
	log   *lockedBuffer
}

// panicky is the intent on which a test's zone panics.
var panicky = wire.Intent{Kind: "panic"}

// inWorld runs a test in a world of its own, on a virtual clock.
func inWorld(t *testing.T, test func(f *fixture)) {
	t.Helper()
	pack, err := game.PackFromFiles(map[string]string{"pack.toml": testPack})
	if err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		db, err := store.Open(t.Context(), dir)
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		f := &fixture{T: t, store: &flakyStore{Store: db}, log: new(lockedBuffer)}
		f.World = New(Config{
			Pack: pack, Seed: 1, Store: f.store, Bus: bus.NewLocal(),
			Log: slog.New(slog.NewTextHandler(f.log, nil)), Replays: filepath.Join(dir, "replays"),
			onInput: func(_ wire.ZoneID, in game.Input) {
				if in.Intent.Kind == panicky.Kind {
					panic("a planted bug")
				}
			},
		})
		defer func() { f.ok(f.Close()) }()
		test(f)
	})
}

func (f *fixture) ok(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

// pass lets time go by.
func (f *fixture) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (f *fixture) until(what string, condition func() bool) {
	f.Helper()
	for start := time.Now(); !condition(); f.pass(wire.TickLength) {
		if time.Since(start) > 3*time.Minute {
			f.Fatalf("still waiting for %s", what)
		}
	}
}

// testPlayer is a Client that keeps what it is sent.
type testPlayer struct {
	*Conn
	f  *fixture
	id wire.CharacterID

	mu       sync.Mutex
	latest   *wire.View
	views    int
	lines    []string
	farewell *wire.Farewell
}

func (p *testPlayer) Deliver(u wire.Update) {
	u.View = u.View.Clone()
	p.mu.Lock()
	defer p.mu.Unlock()
	if u.View != nil {
		p.latest = u.View
		p.views++
	}
	for _, event := range u.Events {
		p.lines = append(p.lines, fmt.Sprint(event))
	}
}

func (p *testPlayer) End(farewell *wire.Farewell) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.farewell = farewell
}

// view is the newest view, once the world is at rest.
func (p *testPlayer) view() *wire.View {
	synctest.Wait()
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.latest
}

func (p *testPlayer) heard(text string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.ContainsFunc(p.lines, func(line string) bool { return strings.Contains(line, text) })
}

func (p *testPlayer) hear(text string) {
	p.f.Helper()
	p.f.until(fmt.Sprintf("a line with %q", text), func() bool { return p.heard(text) })
}

func (p *testPlayer) goTo(kind wire.IntentKind, depth int) {
	p.f.Helper()
	p.Send(wire.Intent{Kind: kind})
	p.f.until("another floor", func() bool { return p.view().Zone.Depth == depth })
}

func (p *testPlayer) wish() { p.Send(wire.Intent{Kind: wire.Cast, Slot: 1}) }

// stepAside takes one step from the stairs, which have floor on every side.
func (p *testPlayer) stepAside() wire.Point {
	p.Send(wire.Intent{Kind: wire.Move, Dir: wire.East})
	return p.view().Self.At
}

func (p *testPlayer) saved() game.Character {
	p.f.Helper()
	c, _, err := p.f.store.Held(p.f.Context(), p.id, p.view().Zone)
	p.f.ok(err)
	return c
}

func (f *fixture) join(name string) *testPlayer {
	f.Helper()
	profile, err := f.store.CreateCharacter(f.Context(), store.NewCharacter{Name: name, Skeleton: name})
	f.ok(err)
	return f.enter(profile.ID)
}

func (f *fixture) enter(id wire.CharacterID) *testPlayer {
	f.Helper()
	p := &testPlayer{f: f, id: id}
	p.Conn = f.Dial(p)
	f.ok(p.Enter(id))
	return p
}

func same[T comparable](f *fixture, what string, got, want T) {
	f.Helper()
	if got != want {
		f.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestAFullFloorOpensAnotherCopyAndAnEmptyOneIsUnloaded(t *testing.T) {
	inWorld(t, func(f *fixture) {
		ada, _, cyd := f.join("Ada"), f.join("Bob"), f.join("Cyd")
		second := wire.ZoneID{Depth: 1, Copy: 2}
		same(f, "Ada's zone", ada.view().Zone, wire.ZoneID{Depth: 1, Copy: 1})
		same(f, "Cyd's zone", cyd.view().Zone, second)
		cyd.Leave(true)
		f.pass(unloadAfter - time.Second)
		same(f, "loaded just before a minute", f.host(second) != nil, true)
		f.pass(2 * time.Second)
		same(f, "loaded after a minute", f.host(second) != nil, false)
		same(f, "Cyd's zone on returning", f.enter(cyd.id).view().Zone, second)
	})
}

func TestAnythingOnTheBusCanHearAZonesTopics(t *testing.T) {
	inWorld(t, func(f *fixture) {
		heard := map[wire.Topic]*atomic.Int64{}
		for _, topic := range wire.Topics() {
			count := new(atomic.Int64)
			heard[topic] = count
			Events(f.cfg.Bus, wire.ZoneID{Depth: 1, Copy: 1}, topic).Subscribe(func(wire.ZoneEvent) { count.Add(1) })
		}
		ada := f.join("Ada")
		ada.wish()
		ada.stepAside()
		for topic, count := range heard {
			same(f, string(topic), count.Load() > 0, true)
		}
	})
}

func TestBystandersGetTenViewsASecondAtMostAndNoneWhenIdle(t *testing.T) {
	inWorld(t, func(f *fixture) {
		ada, bob := f.join("Ada"), f.join("Bob")
		f.pass(5 * time.Second)
		adaHad, bobHad := ada.views, bob.views
		f.pass(time.Minute)
		same(f, "views while idle", bob.views, bobHad)
		for i := range 40 {
			ada.Send(wire.Intent{Kind: wire.Move, Dir: []wire.Dir{wire.East, wire.West}[i%2]})
			bob.view()
			f.pass(wire.TickLength / 2)
		}
		if got := bob.views - bobHad; got < 5 || got > 11 || ada.views-adaHad < 40 {
			f.Errorf("in a second, Ada got %d views and Bob %d", ada.views-adaHad, got)
		}
	})
}

func TestASecondConnectionTakesOverTheBody(t *testing.T) {
	inWorld(t, func(f *fixture) {
		first := f.join("Ada")
		at := first.stepAside()
		second := f.enter(first.id)
		first.stepAside()
		first.Close()
		f.pass(time.Minute)
		same(f, "body", second.view().Self.ID, first.view().Self.ID)
		same(f, "place", second.view().Self.At, at)
		same(f, "the first was told", first.farewell != nil, true)
		same(f, "away", second.view().Self.Marks.Has(wire.Away), false)
	})
}

func TestStairsHandOverAndPrivateFloorsKeepStrangersApart(t *testing.T) {
	inWorld(t, func(f *fixture) {
		ada, bob := f.join("Ada"), f.join("Bob")
		for _, p := range []*testPlayer{ada, bob} {
			p.goTo(wire.Descend, 2)
			p.goTo(wire.Descend, 3)
		}
		same(f, "one instance", ada.view().Zone == bob.view().Zone, false)
		ada.goTo(wire.Ascend, 2)
		same(f, "tile", ada.view().Chart.At(ada.view().Self.At), wire.StairsDown)
		same(f, "saved depth", ada.saved().Depth, 2)
	})
}

func TestAPartyStaysTogetherPastCapacityAndInInstances(t *testing.T) {
	inWorld(t, func(f *fixture) {
		full, theirs := wire.ZoneID{Depth: 1, Copy: 1}, wire.ZoneID{Depth: 3, Copy: 700}
		same(f, "copy", f.choose(enterRequest{Character: 1}, store.Occupancy{Floor: wire.ZoneID{Depth: 1}, Players: map[int]int{1: 2}, Party: []wire.ZoneID{theirs, full}}), full)
		same(f, "instance", f.choose(enterRequest{Character: 1}, store.Occupancy{Floor: wire.ZoneID{Depth: 3}, Party: []wire.ZoneID{full, theirs}}), theirs)
		same(f, "with a former member left in one's own", f.choose(enterRequest{Character: 7}, store.Occupancy{Floor: wire.ZoneID{Depth: 3}, Players: map[int]int{700: 1}}).Copy, 701)
		same(f, "depth under a shorter pack", f.choose(enterRequest{Character: 1}, store.Occupancy{Floor: wire.ZoneID{Depth: 9}}).Depth, 1)
	})
}

func TestGainsAreSavedAtOnceAndPlacesEveryFewSeconds(t *testing.T) {
	inWorld(t, func(f *fixture) {
		ada := f.join("Ada")
		ada.wish()
		same(f, "saved gold", ada.saved().Gold, 7)
		at := ada.stepAside()
		f.pass(autosaveEvery.Duration())
		same(f, "saved place", *ada.saved().At, at)
	})
}

func TestPlayGoesOnWhileSavesHang(t *testing.T) {
	inWorld(t, func(f *fixture) {
		ada := f.join("Ada")
		from := ada.view().Self.At
		f.store.hanging.Store(true)
		ada.wish()
		same(f, "place", ada.stepAside(), from.Step(wire.East))
		f.store.hanging.Store(false)
		f.pass(2 * time.Second)
		same(f, "saved gold", ada.saved().Gold, 7)
	})
}

func TestAnOutageIsToldShutsTheStairsAndLosesNothing(t *testing.T) {
	inWorld(t, func(f *fixture) {
		ada, bob := f.join("Ada"), f.join("Bob")
		f.store.failing.Store(true)
		ada.wish()
		bob.hear("cannot save")
		ada.Send(wire.Intent{Kind: wire.Descend})
		ada.hear("The way is shut")
		ada.Leave(true)
		ada = f.enter(ada.id)
		same(f, "gold on coming back", ada.view().Self.Sheet.Gold, 7)
		f.pass(time.Minute)
		same(f, "largest batch", f.store.largest.Load() <= 2, true)
		same(f, "logged", f.log.has("the disk is full"), true)

		f.store.failing.Store(false)
		bob.hear("Saving works again")
		same(f, "saved gold", ada.saved().Gold, 7)
		ada.goTo(wire.Descend, 2)
	})
}

func TestSomeoneCaughtOnTheStairsByAnOutageComesBack(t *testing.T) {
	inWorld(t, func(f *fixture) {
		ada := f.join("Ada")
		ada.goTo(wire.Descend, 2)
		f.pass(time.Minute)
		f.store.failing.Store(true)
		ada.Send(wire.Intent{Kind: wire.Ascend})
		ada.hear("cannot save")
		same(f, "tile after a step", ada.view().Chart.At(ada.stepAside()), wire.Floor)
		f.store.failing.Store(false)
		ada.hear("Saving works again")
		same(f, "saved depth", ada.saved().Depth, 2)
	})
}

func TestALetterIsHandedOverOnce(t *testing.T) {
	inWorld(t, func(f *fixture) {
		ada := f.join("Ada")
		ada.wish()
		ada.Send(wire.Intent{Kind: wire.DropItem, Item: ada.view().Self.Sheet.Bag[0].ID})
		ada.Send(wire.Intent{Kind: wire.WalkTo, At: ada.view().Actors[0].At})
		ada.hear("Box")
		var both sync.WaitGroup
		for range 2 {
			both.Go(func() { f.ok(ada.CollectMail(f.Context(), 0)) })
		}
		both.Wait()
		letters, err := f.store.Letters(f.Context(), ada.id)
		f.ok(err)
		same(f, "letters left", len(letters), 0)
		same(f, "items", len(ada.saved().Items), 1)
		same(f, "refused a second", ada.heard("too full"), false)
	})
}

func TestAPanicRestartsOneZoneWithItsPlayersAsTheyStood(t *testing.T) {
	inWorld(t, func(f *fixture) {
		ada, bob, cyd := f.join("Ada"), f.join("Bob"), f.join("Cyd")
		f.pass(time.Second)
		at, chart := bob.stepAside(), bob.view().Chart
		ada.Send(panicky)
		bob.hear("recovered from a fault")
		same(f, "place", bob.view().Self.At, at)
		same(f, "map", *bob.view().Chart.Chunks[0], *chart.Chunks[0])
		same(f, "the other zone heard", cyd.heard("fault"), false)
		same(f, "tile after a step", ada.view().Chart.At(ada.stepAside()), wire.Floor)

		files, _ := filepath.Glob(filepath.Join(f.cfg.Replays, "*.replay"))
		file, err := os.Open(files[0])
		f.ok(err)
		defer file.Close()
		report, err := game.Replay(file)
		f.ok(err)
		same(f, "the replay is faithful", report.Faithful(), true)
	})
}

func TestAZoneThatKeepsFailingSendsItsPlayersSomewhereSafe(t *testing.T) {
	inWorld(t, func(f *fixture) {
		ada := f.join("Ada")
		ada.goTo(wire.Descend, 2)
		broken := ada.view().Zone
		for range maxFaults {
			ada.Send(panicky)
			f.pass(time.Second)
		}
		ada.hear("somewhere safe")
		same(f, "depth", ada.view().Zone.Depth, 1)
		ada.goTo(wire.Descend, 2)
		same(f, "sent back to it", ada.view().Zone == broken, false)
	})
}

func TestAZoneThatIsFencedStopsAndItsPlayersFollowTheirRows(t *testing.T) {
	inWorld(t, func(f *fixture) {
		ada := f.join("Ada")
		_, err := f.store.ClaimZone(f.Context(), ada.view().Zone)
		f.ok(err)
		ada.wish()
		f.until("the refused gain to be undone", func() bool { return f.log.has("taken over") && ada.view().Self.Sheet.Gold == 0 })
		ada.wish()
		same(f, "saved gold", ada.saved().Gold, 7)
	})
}

func TestOnlyTheNewestReplaysAreKept(t *testing.T) {
	inWorld(t, func(f *fixture) {
		zone, last := f.join("Ada").view().Zone, ""
		for range maxReplays + 3 {
			f.pass(time.Second)
			path, err := f.SaveReplay(f.Context(), zone)
			f.ok(err)
			last = path
		}
		files, _ := filepath.Glob(filepath.Join(f.cfg.Replays, "*"))
		same(f, "files", len(files), maxReplays)
		same(f, "newest", files[len(files)-1], last)
	})
}

func TestAnAdminEditsAndInspectsAZone(t *testing.T) {
	inWorld(t, func(f *fixture) {
		ada, _, cyd := f.join("Ada"), f.join("Bob"), f.join("Cyd")
		zone, at := ada.view().Zone, ada.stepAside()
		f.ok(f.Edit(f.Context(), cyd.view().Zone, cyd.id, game.Edit{Kind: game.Teleport, Zone: zone, At: &at}))
		same(f, "Cyd's zone", cyd.view().Zone, zone)
		same(f, "Cyd's place", cyd.view().Self.At, at)
		f.ok(f.Edit(f.Context(), zone, ada.id, game.Edit{Kind: game.Give, Name: game.Gold, Count: 5}))
		same(f, "saved gold", ada.saved().Gold, 5)
		f.ok(f.Edit(f.Context(), zone, ada.id, game.Edit{Kind: game.Spawn, Name: "king", Count: 2}))
		survey, err := f.Survey(f.Context(), zone)
		f.ok(err)
		same(f, "three players, two kings and a box", len(survey.Actors), 6)
		components, err := f.Inspect(f.Context(), zone, ada.view().Self.ID)
		f.ok(err)
		same(f, "first component", components[0].Name, "body")

		_, refused := errors.AsType[*wire.Refusal](f.Edit(f.Context(), zone, ada.id, game.Edit{Kind: game.Give, Name: "moon", Count: 1}))
		same(f, "an unknown item is refused", refused, true)
	})
}

func TestAReloadDropsNobodyEvenFromAFloorThatIsGone(t *testing.T) {
	inWorld(t, func(f *fixture) {
		ada, bob := f.join("Ada"), f.join("Bob")
		bob.goTo(wire.Descend, 2)
		at := ada.stepAside()
		shorter, _, _ := strings.Cut(strings.Replace(testPack, `max = "30"`, `max = "50"`, 1), "floor.two")
		pack, err := game.PackFromFiles(map[string]string{"pack.toml": shorter})
		f.ok(err)
		f.ok(f.Reload(f.Context(), pack))
		bob.hear("somewhere safe")
		same(f, "Ada's place", ada.view().Self.At, at)
		same(f, "Ada's health", ada.view().Self.MaxHealth, 50)
		same(f, "Bob's depth", bob.view().Zone.Depth, 1)
	})
}
