package recording

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/delta"
	"example.com/undercroft/server/internal/store"
)

var testCodec = newCodec()

// series writes frames of any type, uncompressed, as a chunk holds them.
func series[T any](frames ...T) []byte {
	schema := delta.Schema[T]()
	plain, last := append(binary.AppendUvarint(nil, uint64(len(schema))), schema...), new(T)
	for i := range frames {
		plain, _ = delta.AppendChange(plain, last, &frames[i])
		last = &frames[i]
	}
	return plain
}

func samplePlain() []byte {
	return series(frame{View: *viewAt(1, 0)}, frame{At: 3, View: *viewAt(1, 3), Lines: []wire.Line{{Text: "Ouch."}}})
}

func chunkOf(plain []byte) store.Chunk {
	return store.Chunk{Length: chunkLength, Data: testCodec.compress(plain)}
}

func sampleChunk() store.Chunk { return chunkOf(samplePlain()) }

func TestAChunkOfOtherWireTypesPlays(t *testing.T) {
	type self struct {
		Luck  int
		Sheet *struct{ Fame, Gold int }
		Actor struct{ Nickname, Name string }
	}
	type view struct {
		Self    self
		Weather []string
		Chart   *wire.Chart
		Now     wire.Tick
	}
	type oldFrame struct {
		Sounds []string
		View   view
	}
	old := oldFrame{[]string{"drip"}, view{Weather: []string{"damp"}, Chart: chart, Now: 7}}
	old.View.Self.Luck, old.View.Self.Actor.Name, old.View.Self.Sheet = 3, "Ada", &struct{ Fame, Gold int }{1, 12}

	frames, err := testCodec.unpack(chunkOf(series(old)))
	if err != nil {
		t.Fatal(err)
	}
	if v := frames[0].View; v.Now != 7 || v.Self.Name != "Ada" || v.Self.Sheet.Gold != 12 || v.Chart.At(wire.Point{X: 1, Y: 2}) != wire.Floor {
		t.Errorf("got %+v", v)
	}
}

func TestEveryCutAndEveryFlippedByteIsNoticed(t *testing.T) {
	t.Parallel()
	good := sampleChunk()
	want, err := testCodec.unpack(good)
	if err != nil {
		t.Fatal(err)
	}
	for i := range good.Data {
		cut, flipped := good, good
		cut.Data, flipped.Data = good.Data[:i], bytes.Clone(good.Data)
		flipped.Data[i] ^= 0xff
		if _, err := testCodec.unpack(cut); err == nil {
			t.Errorf("it plays when cut to %d bytes", i)
		}
		if got, err := testCodec.unpack(flipped); err == nil && len(got) != len(want) {
			t.Errorf("it plays otherwise with byte %d flipped", i)
		}
	}
}

func TestAChunkThatNoRecorderWroteIsRefused(t *testing.T) {
	changed := func(change func(*wire.View)) []byte {
		f := frame{View: *viewAt(1, 0)}
		change(&f.View)
		return series(f)
	}
	first := frame{View: *viewAt(1, 0)}
	for want, plain := range map[string][]byte{
		"size exceeds":    make([]byte, maxPlainBytes+1),
		"cut short":       {0xff, 0x7f},
		"start with":      series[frame](),
		"out of order":    series(first, frame{At: -1, View: first.View}),
		"1025 frames":     series(slices.Repeat([]frame{first}, maxFrames+1)...),
		"no sheet":        changed(func(v *wire.View) { v.Self.Sheet = nil }),
		"broken chart":    changed(func(v *wire.View) { v.Chart = &wire.Chart{Width: 99, Height: 99} }),
		"goes nowhere":    changed(func(v *wire.View) { v.Projectiles = []wire.Projectile{{}} }),
		"too much memory": series(struct{ View struct{ Actors []struct{} } }{struct{ Actors []struct{} }{make([]struct{}, 250_000)}}),
	} {
		if _, err := testCodec.unpack(chunkOf(plain)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

// FuzzUnpack changes a chunk both as stored and under its checksum.
func FuzzUnpack(f *testing.F) {
	f.Add(samplePlain(), true)
	f.Add(testCodec.compress(samplePlain()), false)
	f.Fuzz(func(t *testing.T, data []byte, plain bool) {
		c := store.Chunk{Length: chunkLength, Data: data}
		if plain {
			c = chunkOf(data)
		}
		frames, _ := testCodec.unpack(c)
		for _, frame := range frames {
			if v := frame.View; v != nil {
				v.Chart.TerrainAt(v.Self.At)
				v.Self.Sheet.HealthLabel()
			}
		}
	})
}
