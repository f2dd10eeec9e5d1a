package recording

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"testing"

	"example.com/undercroft/game/testdata/released"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// firstFormat is a minute of a bot's run, near its end. The file is never written again.
func firstFormat(t testing.TB) (store.Chunk, []wire.Frame) {
	t.Helper()
	data, err := os.ReadFile("testdata/format1.chunk")
	if err != nil {
		t.Fatal(err)
	}
	c := store.Chunk{Length: 2 * chunkLength, Data: data}
	frames, err := testCodec.unpack(c)
	if err != nil {
		t.Fatal(err)
	}
	return c, frames
}

// It sums over all the frames, so that a field that has been renamed, and so reads as zero, is noticed.
func TestTheFirstFormatPlays(t *testing.T) {
	_, frames := firstFormat(t)
	var (
		last                                               *wire.View
		health, places, sight, lore, warned, lines, damage int
	)
	for _, f := range frames {
		if f.View != nil {
			last = f.View
			health, sight = health+last.Self.Health, sight+int(last.Sight.Rows[wire.SightRadius])
			for _, a := range last.Actors {
				places, lore = places+a.At.X+a.At.Y, lore+len(a.Lore.About)
			}
			for _, area := range last.Telegraphs {
				warned += len(area.Tiles)
			}
		}
		for _, event := range f.Events {
			switch event := event.(type) {
			case wire.Line:
				lines += len(event.Text)
			case wire.CombatEvent:
				damage += event.Amount
			}
		}
	}
	got := fmt.Sprint(len(frames), frames[len(frames)-1].At, health, places, sight, lore, warned, lines, damage, " ",
		last.Self.Name, ", ", last.Floor, ", ", last.Self.Sheet.Slots[0].Name, ", ", last.Chart.TerrainAt(last.Self.At).Name, ", ", last.Run.Floors)
	if want := "327 1191 9040 23595 9856675 52228 4327 7171 4612 bot1, The Penitents' Cells, Kick, damp straw, 6"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// testdata/release2/frame.chunk is one frame in which no field is zero: talk, duels and words among
// them. It is never written again.
func TestEveryFieldOfAReleasedFrameIsRead(t *testing.T) {
	data, err := os.ReadFile("testdata/release2/frame.chunk")
	if err != nil {
		t.Fatal(err)
	}
	frames, err := testCodec.decode(store.Chunk{Length: chunkLength, Data: data})
	if err != nil {
		t.Fatal(err)
	}
	isZero := regexp.MustCompile(` = (0|""|false|null)$`).MatchString
	released.Check(t, "frame", slices.DeleteFunc(released.Values(t, "frame", frames[0]), isZero))
}

// record plays frames to a recorder, and returns their chunk, not yet packed.
func record(r *Recorder, frames []wire.Frame) []byte {
	for _, f := range frames {
		r.Record(wire.Update{View: f.View, Events: f.Events})
	}
	r.Stop()
	chunk := <-r.service.waiting
	r.service.waitingBytes.Store(0)
	return chunk.Data
}

// BenchmarkAMinute has all that one minute of one player's recording costs, but for the store.
func BenchmarkAMinute(b *testing.B) {
	chunk, frames := firstFormat(b)
	recorder := New(Config{Budget: 1}).NewRecorder()
	b.Run("record", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			record(recorder, frames)
		}
		b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(frames)), "ns/update")
	})
	b.Run("pack", func(b *testing.B) {
		b.ReportAllocs()
		plain := record(recorder, frames)
		for b.Loop() {
			if _, err := testCodec.pack(plain); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("unpack", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			if _, err := testCodec.unpack(chunk); err != nil {
				b.Fatal(err)
			}
		}
	})
}
