package tui

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

type byteCounter int

func (n *byteCounter) Write(p []byte) (int, error) {
	*n += byteCounter(len(p))
	return len(p), nil
}

// bareModel is a model in the world, with no program round it.
func bareModel(tb testing.TB, size Size, view *wire.View) (*model, *byteCounter) {
	sent := new(byteCounter)
	painter := screen.NewANSI(sent, screen.DetectProfile("xterm-256color", nil))
	if err := painter.Enter(); err != nil {
		tb.Fatal(err)
	}
	m := newModel(context.Background(), func(err error) { tb.Fatal(err) }, nil, painter, size)
	m.alarm.ring = func() {}
	tb.Cleanup(m.alarm.stop)
	m.show(wire.Update{View: view})
	return m, sent
}

// show is Update, less the reading of the clock.
func (m *model) show(update wire.Update) {
	now := time.Unix(0, 0)
	m.clock.advance(now)
	m.receive(update, now)
	m.frame(now)
}

// stroll returns views in each of which the player and ten others in the same
// room have all taken a step, along paths that the given test allows.
func stroll(views int, allowed func(*wire.Chart, wire.Point) bool) []*wire.View {
	dice := rand.New(rand.NewPCG(1, 2))
	last := calm()
	for i := range 10 {
		a := wire.Actor{ID: wire.EntityID(2 + i), Name: fmt.Sprint("player", i), Kind: wire.Player, At: last.Self.At, Health: 30, MaxHealth: 30}
		if i%2 == 0 {
			a.Name, a.Glyph, a.Kind = "goblin", 'g', wire.Creature
		}
		last.Actors = append(last.Actors, a)
	}
	wander := func(at *wire.Point) {
		for {
			if to := at.Step(wire.Dirs()[dice.IntN(4)]); allowed(last.Chart, to) {
				*at = to
				return
			}
		}
	}
	all := make([]*wire.View, views)
	for n := range all {
		next := *last
		next.Actors = append([]wire.Actor(nil), last.Actors...)
		dice.Shuffle(len(next.Actors), func(i, j int) { next.Actors[i], next.Actors[j] = next.Actors[j], next.Actors[i] })
		wander(&next.Self.At)
		for i := range next.Actors {
			wander(&next.Actors[i].At)
		}
		next.Sight = sightFrom(next.Chart, next.Self.At)
		all[n], last = &next, &next
	}
	return all
}

func inRoom(chart *wire.Chart, p wire.Point) bool   { return chart.At(p) == wire.Floor }
func anywhere(chart *wire.Chart, p wire.Point) bool { return chart.At(p).Walkable() }

func TestDrawingOnlyTheChangesGivesThePictureDrawnWhole(t *testing.T) {
	views := stroll(1500, anywhere)
	for n, view := range views { // with telegraphs that come, land and flash
		if view.Now += wire.Tick(n); n%7 < 3 {
			view.Telegraphs = []wire.Telegraph{{Hostile: n%2 == 0, Tiles: square(view.Self.At), Land: view.Now + wire.Tick(n%3)}}
		}
	}
	for _, size := range []Size{small, {61, 21}, {81, 24}, large} {
		for _, open := range []string{"", "menu", "look"} {
			m, _ := bareModel(t, size, views[0])
			if open != "" {
				commandNamed(open).perform(m)
			}
			for n, view := range views {
				if m.show(wire.Update{View: view}); n%25 != 0 {
					continue
				}
				kept := screen.NewGrid(size.Width, size.Height)
				kept.All().Blit(0, 0, m.grid)
				m.layout = nil
				m.show(wire.Update{})
				for i := range size.Width * size.Height {
					if x, y := i%size.Width, i/size.Width; kept.At(x, y) != m.grid.At(x, y) {
						t.Fatalf("at %v, view %d, cell (%d,%d):\n%s\nwant:\n%s", size, n, x, y, kept, m.grid)
					}
				}
			}
		}
	}
}

func TestTheMapScrollsInJumpsAndKeepsSightInView(t *testing.T) {
	const window, floor = 19, 300
	start, jumps := 0, 0
	for player := range floor {
		next := follow(start, player, window, floor)
		if next != start {
			start, jumps = next, jumps+1
		}
		if start > max(0, player-wire.SightRadius) || start+window <= min(floor-1, player+wire.SightRadius) {
			t.Fatalf("at %d the window starts at %d", player, start)
		}
	}
	if jumps > floor/3 {
		t.Errorf("the map scrolled %d times in %d steps", jumps, floor)
	}
}

func TestNoTimerRunsForAnIdlePlayer(t *testing.T) {
	m, _ := bareModel(t, large, fight())
	if m.alarm.at.IsZero() {
		t.Error("no timer runs for a countdown")
	}
	if m.show(wire.Update{View: calm()}); !m.alarm.at.IsZero() {
		t.Error("a timer runs with nothing to count")
	}
}

// discard is a painter that sends nothing. The real one has its own test of
// allocation, which must allow for the race detector emptying its pool.
type discard struct{ screen.Painter }

func (discard) Paint(*screen.Grid) error { return nil }

func TestPlayDrawsWithoutAllocating(t *testing.T) {
	var updates []wire.Update
	// The boss comes first: its row is laid out once, in the run that warms up.
	for _, view := range []*wire.View{slam(), at(testNow+30, deep()), laden(), staked(), staked("Ada", "Bob"), deep()} {
		view.Zone.Depth = 1
		updates = append(updates, wire.Update{View: view})
	}
	for n, view := range stroll(50, anywhere) {
		updates = append(updates, wire.Update{View: view}, wire.Update{View: fight(), Events: []wire.Event{
			wire.Line{Tone: wire.Bad, Text: fmt.Sprint("The goblin, who has been waiting for this, hits you for ", n/2)},
		}})
	}
	for _, size := range []Size{small, classic, large} {
		m, _ := bareModel(t, size, calm())
		m.painter = discard{}
		showAll := func() {
			for _, update := range updates {
				m.show(update)
			}
		}
		// The count is the whole process's. Ours would show in every round, and the runtime's do not.
		if allocations := min(testing.AllocsPerRun(1, showAll), testing.AllocsPerRun(1, showAll), testing.AllocsPerRun(1, showAll)); allocations != 0 {
			t.Errorf("at %v, %d frames made %v allocations", size, len(updates), allocations)
		}
	}
}

// BenchmarkFrame measures drawing and diffing a step with ten others moving in
// sight. The baseline, "whole", draws every panel afresh for the same frames.
func BenchmarkFrame(b *testing.B) {
	views := stroll(256, inRoom)
	for _, size := range []Size{classic, large} {
		for _, way := range []string{"changes", "whole"} {
			b.Run(fmt.Sprintf("%dx%d/%s", size.Width, size.Height, way), func(b *testing.B) {
				m, sent := bareModel(b, size, views[0])
				*sent = 0
				b.ReportAllocs()
				for n := 0; b.Loop(); n++ {
					for _, c := range m.layout {
						c.blank = way == "whole"
					}
					m.show(wire.Update{View: views[n%len(views)]})
				}
				b.ReportMetric(float64(*sent)/float64(b.N), "bytes/frame")
			})
		}
	}
}
