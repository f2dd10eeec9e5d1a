package delta

import (
	"errors"
	"reflect"
	"testing"

	"github.com/tinylib/msgp/msgp"

	"example.com/undercroft/game/wire"
)

func FuzzADifferenceIsRefusedOrCrossesAgain(f *testing.F) {
	var encoder Encoder
	view := fight(8)
	whole := encoder.Append(nil, view)
	step(view)
	f.Add(whole, encoder.Append(nil, view))
	f.Fuzz(func(t *testing.T, first, second []byte) {
		var decoder Decoder
		var onward link
		for _, data := range [][]byte{first, second} {
			view, err := decoder.Decode(data)
			if err != nil {
				return
			}
			onward.TB = t
			same(t, "a view that is passed on to a watcher", onward.cross(view), view)
		}
	})
}

func FuzzAValueThatStandsAloneIsRefusedOrCrossesAgain(f *testing.F) {
	type command struct {
		Intent wire.Intent
		Chat   *wire.Chat
		Party  *wire.Party
		Follow wire.ZoneID
		Silent *bool
	}
	f.Add(Append(nil, &command{Intent: wire.Intent{Seq: 7, Kind: wire.Move, Dir: wire.East}}))
	f.Add(Append(nil, &command{Chat: &wire.Chat{Text: "Hm."}, Party: &wire.Party{Members: make([]wire.Member, 2)}, Silent: new(false)}))
	f.Fuzz(func(t *testing.T, data []byte) {
		var value, again command
		if Unmarshal(data, &value) != nil {
			return
		}
		if err := Unmarshal(Append(nil, &value), &again); err != nil {
			t.Fatal(err)
		}
		same(t, "a value", &again, &value)
	})
}

func FuzzASeriesIsRefusedOrIsWrittenAgainAlike(f *testing.F) {
	type stored struct {
		Zone  wire.ZoneID
		Tiles [4]byte
		Party []wire.Member
		Death *wire.Death
	}
	const limit = 1 << 20
	f.Add(Schema[stored](), writeSeries(stored{Party: []wire.Member{{ID: 1, Name: "ada"}}}, stored{Tiles: [4]byte{1}, Death: &wire.Death{Hits: make([]wire.Hit, 2)}}))
	f.Fuzz(func(t *testing.T, schema, data []byte) {
		series, _ := ReadSeries[stored](schema, data, limit)
		for _, value := range series {
			again, err := ReadSeries[stored](Schema[stored](), writeSeries(stored{Zone: wire.ZoneID{Depth: value.Zone.Depth + 1}}, *value), 4*limit)
			if err != nil {
				t.Fatal(err)
			}
			same(t, "a value", again[1], value)
		}
	})
}

func TestAFewBytesCannotAskForAnyAmountOfMemory(t *testing.T) {
	actors, _ := reflect.TypeFor[wire.View]().FieldByName("Actors")
	data := msgp.AppendInt(msgp.AppendInt(nil, actors.Index[0]), maxLength-1)
	if _, err := new(Decoder).Decode(data); !errors.Is(err, errTooLarge) {
		t.Errorf("got %v", err)
	}
}
