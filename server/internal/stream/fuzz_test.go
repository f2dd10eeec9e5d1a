package stream

import (
	"reflect"
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/delta"
)

func FuzzABatchIsRefusedOrDeliveredInTurn(f *testing.F) {
	view := new(delta.Encoder).Append(nil, &wire.View{Floor: "Hall"})
	first := record{port: 1, number: 1, whole: true, view: view}.append(nil)
	f.Add(record{port: 1, number: 2, rest: []byte(`{"Events":[{"Line":{"Text":"Hm."}}],"Note":"bye"}`)}.append(first))
	f.Add(record{port: 1, number: 3, view: view}.append(first))
	f.Fuzz(func(t *testing.T, batch []byte) {
		var got Message[string]
		receiver := Listen(NewHub(bus.NewLocal()), func(m Message[string]) { got = m })
		for last := uint64(0); len(batch) > 0; {
			r, rest, err := readRecord(batch)
			if err != nil {
				return
			}
			if again, _, err := readRecord(r.append(nil)); err != nil || !reflect.DeepEqual(again, r) {
				t.Fatalf("%+v came back as %+v, with %v", r, again, err)
			}
			receiver.receive(r)
			if r.number != last+1 && (!got.Lost || got.View != nil && !r.whole) {
				t.Fatalf("message %d, after %d, is delivered as %+v", r.number, last, got)
			}
			batch, last = rest, r.number
		}
	})
}
