package bus

import (
	"bytes"
	"testing"

	"github.com/nats-io/nats.go"
)

// Each byte of order names a part to deliver, so parts are lost, repeated and shuffled. A stray comes first.
func FuzzPartsGiveTheirMessageOrNone(f *testing.F) {
	f.Add(bytes.Repeat([]byte("a message in parts"), 5), []byte{0, 1, 2, 3, 4}, "x 0 -1")
	f.Add(bytes.Repeat([]byte("abcdefghi"), 9), []byte{0, 2, 1, 0, 0, 1, 2}, "x 0 99999999999")
	f.Fuzz(func(t *testing.T, data, order []byte, stray string) {
		parts, err := split(&nats.Msg{Data: append(data, make([]byte, headerRoom)...)}, headerRoom+50)
		if err != nil {
			t.Fatal(err)
		}
		var whole []byte
		for _, part := range parts {
			whole = append(whole, part.Data...)
		}
		j := reassembler{}
		j.add(&nats.Msg{Header: nats.Header{partHeader: {stray}}, Data: data})
		for _, i := range order {
			if got := j.add(parts[int(i)%len(parts)]); got != nil && !bytes.Equal(got.Data, whole) {
				t.Fatalf("got %q, want %q", got.Data, whole)
			}
		}
		var last *nats.Msg
		for _, part := range parts {
			last = j.add(part)
		}
		if last == nil || !bytes.HasPrefix(last.Data, data) {
			t.Fatalf("all the parts in order give %+v", last)
		}
	})
}
