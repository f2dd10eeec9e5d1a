package tui

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"example.com/undercroft/game" //nolint:depguard // only a real zone makes views as they come in play
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// recordZone has sixteen players roam and fight on one floor, at five keys a
// second, and returns the updates that each was sent.
func recordZone(tb testing.TB, depth int, length wire.Tick) [][]wire.Update {
	zone, err := game.NewZone(game.DefaultPack(), game.ZoneSpec{ID: wire.ZoneID{Depth: depth}, Seed: 1, Luck: 1})
	if err != nil {
		tb.Fatal(err)
	}
	const players = 16
	var (
		dice     = rand.New(rand.NewPCG(1, 2))
		updates  = make([][]wire.Update, players)
		events   [players][]wire.Event
		stale    [players]bool
		headings [players]wire.Dir
	)
	take := func(out *game.Output) {
		for _, notice := range out.Notices {
			events[notice.To-1] = append(events[notice.To-1], notice.Event)
		}
		for _, s := range out.Stale {
			stale[s.Who-1] = true
		}
	}
	for i := range players {
		character := game.NewCharacter(wire.CharacterID(i+1), fmt.Sprintf("%calker%d", 'A'+i%12, i))
		character.Depth = depth
		take(zone.Apply(game.Input{Kind: game.Join, Who: wire.CharacterID(i + 1), Character: &character}))
	}
	for turn := 0; zone.Now() < length; turn++ {
		take(zone.Step())
		for i := range players {
			who := wire.CharacterID(i + 1)
			due := (zone.Now()+wire.Tick(i))%(wire.Second/5) == 0
			if due {
				take(zone.Apply(game.Input{Kind: game.Act, Who: who, Intent: roam(zone.View(who), &headings[i], dice)}))
			}
			if stale[i] && (due || (turn+i)%2 == 0) {
				updates[i] = append(updates[i], wire.Update{View: zone.View(who), Events: events[i]})
				stale[i], events[i] = false, nil
			}
		}
	}
	return updates
}

// roam picks what a player does next: wake, fight what is beside them, or walk on.
func roam(view *wire.View, heading *wire.Dir, dice *rand.Rand) wire.Intent {
	if view.Self.Death != nil {
		return wire.Intent{Kind: wire.Wake}
	}
	for _, dir := range wire.Dirs() {
		foe := func(a wire.Actor) bool { return a.Kind == wire.Creature && a.At == view.Self.At.Step(dir) }
		if slices.ContainsFunc(view.Actors, foe) {
			if dice.IntN(10) == 0 {
				return wire.Intent{Kind: wire.Cast, Slot: dice.IntN(2)}
			}
			return wire.Intent{Kind: wire.Move, Dir: dir}
		}
	}
	open := func() bool { return view.Chart.At(view.Self.At.Step(*heading)).Walkable() }
	for tries := 0; tries < 8 && (*heading == 0 || !open() || dice.IntN(6) == 0); tries++ {
		*heading = wire.Dirs()[dice.IntN(4)]
	}
	return wire.Intent{Kind: wire.Move, Dir: *heading}
}

func TestDrawingTheChangesOfARealZoneGivesThePictureDrawnWhole(t *testing.T) {
	for depth, size := range map[int]Size{1: large, 2: classic, 3: small} {
		for player, updates := range recordZone(t, depth, 20*wire.Second)[:4] {
			changes, _ := bareModel(t, size, updates[0].View)
			whole, _ := bareModel(t, size, updates[0].View)
			for n, update := range updates {
				if n%(player+3) == 2 { // a slow client skips views
					update.View = nil
				}
				// Time passes between views too, and the client's clock may run ahead of the next.
				now := time.Unix(0, 0).Add((updates[n].View.Now + wire.Tick(n/5)).Duration())
				changes.showAt(update, now)
				whole.hud.Invalidate()
				whole.showAt(update, now)
				wantSameFrame(t, changes, whole, fmt.Sprintf("depth %d, player %d, update %d", depth, player, n))
			}
		}
	}
}

// wantSameFrame compares two models' cells and buttons, and when each next draws.
func wantSameFrame(t *testing.T, got, want *model, when string) {
	t.Helper()
	width, height := want.grid.Size()
	for i := range width * height {
		if x, y := i%width, i/width; got.grid.At(x, y) != want.grid.At(x, y) {
			t.Fatalf("%s, cell (%d,%d):\n%s\nwant:\n%s", when, x, y, got.grid, want.grid)
		}
	}
	samePlace := func(a, b kit.Button) bool { return a.Area == b.Area }
	for i, c := range want.hud.Canvases() {
		if buttons := got.hud.Canvases()[i].Buttons; !slices.EqualFunc(buttons, c.Buttons, samePlace) {
			t.Fatalf("%s: the buttons are %v, want %v", when, buttons, c.Buttons)
		}
	}
	if due := got.state.NextChange(); !due.Equal(want.state.NextChange()) {
		t.Fatalf("%s: the next frame is due at %v, want %v", when, due, want.state.NextChange())
	}
}

// BenchmarkFramesInTurn measures a frame as a full server draws it: a thousand
// screens take turns, so that none is in the processor's cache when its turn comes.
func BenchmarkFramesInTurn(b *testing.B) {
	const screens = 1000
	recorded := recordZone(b, 2, 30*wire.Second)
	models, counters := make([]*model, screens), make([]*byteCounter, screens)
	views := make([][2]wire.View, screens) // each screen is lent its own, by turns
	empty := liveHeap()
	for i := range models {
		models[i], counters[i] = bareModel(b, large, recorded[i%len(recorded)][0].View)
		*counters[i] = 0
	}
	for n := 0; b.Loop(); n++ {
		i := n % screens
		updates := recorded[i%len(recorded)]
		update, lent := updates[(n/screens+i)%len(updates)], &views[i][n/screens%2]
		lent.CopyFrom(update.View)
		update.View = lent
		models[i].show(update)
	}
	sent := 0
	for _, counter := range counters {
		sent += int(*counter)
	}
	b.ReportMetric(float64(sent)/float64(b.N), "bytes/frame")
	b.ReportMetric((liveHeap()-empty)/screens, "bytes/screen") // with what its views hold
	runtime.KeepAlive(models)
	runtime.KeepAlive(recorded)
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
