package stream

import (
	"cmp"
	"fmt"

	"github.com/tinylib/msgp/msgp"
)

// record is a Message on its way between nodes. A batch is records end to end.
type record struct {
	port   port
	number uint64 // of the stream's messages, from 1
	whole  bool   // the view is the first of a new encoder
	view   []byte // empty if there is none
	rest   []byte // the rest of the Message as JSON; empty if there is none
}

func (r record) append(batch []byte) []byte {
	batch = msgp.AppendUint32(batch, uint32(r.port))
	batch = msgp.AppendUint64(batch, r.number)
	batch = msgp.AppendBool(batch, r.whole)
	batch = msgp.AppendBytes(batch, r.view)
	return msgp.AppendBytes(batch, r.rest)
}

// readRecord returns the first record of a batch, whose memory it shares, and the others.
func readRecord(batch []byte) (record, []byte, error) {
	to, batch, errPort := msgp.ReadUint32Bytes(batch)
	number, batch, errNumber := msgp.ReadUint64Bytes(batch)
	whole, batch, errWhole := msgp.ReadBoolBytes(batch)
	view, batch, errView := msgp.ReadBytesZC(batch)
	rest, batch, errRest := msgp.ReadBytesZC(batch)
	if err := cmp.Or(errPort, errNumber, errWhole, errView, errRest); err != nil {
		return record{}, nil, fmt.Errorf("a batch from another node cannot be read: %w", err)
	}
	return record{port(to), number, whole, view, rest}, batch, nil
}
