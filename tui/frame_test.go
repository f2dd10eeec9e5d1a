package tui

import (
	"context"
	"fmt"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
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
	m := newModel(context.Background(), func(err error) { tb.Fatal(err) }, nil, painter, Terminal{Size: size})
	m.alarm.ring = func() {}
	tb.Cleanup(m.alarm.stop)
	m.show(wire.Update{View: view})
	return m, sent
}

// show is Update, less the reading of the clock.
func (m *model) show(update wire.Update) { m.showAt(update, time.Unix(0, 0)) }

func (m *model) showAt(update wire.Update, now time.Time) {
	m.state.Advance(now)
	m.receive(update, now)
	m.frame(now)
}

func TestDrawingOnlyTheChangesGivesThePictureDrawnWhole(t *testing.T) {
	views := sample.Stroll(1500, sample.Anywhere)
	for n, view := range views { // with telegraphs that come, land and flash
		view.Now += wire.Tick(n)
		if n%7 < 3 {
			view.Telegraphs = []wire.Telegraph{{Hostile: n%2 == 0, Tiles: sample.Square(view.Self.At), Land: view.Now + wire.Tick(n%3)}}
		}
	}
	for _, size := range []Size{small, {61, 21}, {81, 24}, large} {
		for _, open := range []string{"", "menu", "look"} {
			m, _ := bareModel(t, size, views[0])
			if open != "" {
				m.env.Command(open)
			}
			for n, view := range views {
				m.show(wire.Update{View: view})
				if n%25 != 0 {
					continue
				}
				kept := screen.NewGrid(size.Width, size.Height)
				kept.All().Blit(0, 0, m.grid)
				m.hud.Invalidate()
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

func TestNoTimerRunsForAnIdlePlayer(t *testing.T) {
	m, _ := bareModel(t, large, sample.Fight())
	if m.alarm.at.IsZero() {
		t.Error("no timer runs for a countdown")
	}
	m.show(wire.Update{View: sample.Calm()})
	if !m.alarm.at.IsZero() {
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
	for _, view := range []*wire.View{sample.Slam(), sample.At(sample.Now+30, sample.Deep()), sample.Laden(), sample.Staked(), sample.Staked("Ada", "Bob"), sample.Deep()} {
		view.Zone.Depth = 1
		updates = append(updates, wire.Update{View: view})
	}
	for n, view := range sample.Stroll(50, sample.Anywhere) {
		updates = append(updates, wire.Update{View: view}, wire.Update{View: sample.Fight(), Events: []wire.Event{
			wire.Line{Tone: wire.Bad, Text: fmt.Sprint("The goblin, who has been waiting for this, hits you for ", n/2)},
		}})
	}
	for _, size := range []Size{small, classic, large} {
		m, _ := bareModel(t, size, sample.Calm())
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
	views := sample.Stroll(256, sample.InRoom)
	for _, size := range []Size{classic, large} {
		for _, way := range []string{"changes", "whole"} {
			b.Run(fmt.Sprintf("%dx%d/%s", size.Width, size.Height, way), func(b *testing.B) {
				m, sent := bareModel(b, size, views[0])
				*sent = 0
				b.ReportAllocs()
				for n := 0; b.Loop(); n++ {
					view := views[n%len(views)]
					if way == "changes" {
						m.show(wire.Update{View: view})
						continue
					}
					m.state.See(view, time.Time{})
					for _, c := range m.hud.Canvases() {
						c.Blank = true
						c.Panel.Refresh(c)
					}
					if err := m.painter.Paint(m.grid); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(*sent)/float64(b.N), "bytes/frame")
			})
		}
	}
}
