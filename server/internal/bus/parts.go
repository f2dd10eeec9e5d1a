package bus

import (
	"crypto/rand"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/nats-io/nats.go"
)

// NATS refuses a payload over its max_payload, by default 1 MB. So a longer
// message crosses it in parts, which arrive in order and are joined again.
const (
	// maxMessage is half of what NATS lets wait for one client, by default.
	maxMessage = 32 << 20
	// partHeader holds a message's id, the part's offset in it, and its whole length.
	partHeader = "Undercroft-Part"
	partFormat = "%s %d %d"
	// headerRoom is for that header, which counts towards the payload.
	headerRoom = 128
	// partsWithin is how long the rest of a message is waited for.
	partsWithin = 30 * time.Second
)

var errTooLarge = fmt.Errorf("a message between nodes may have at most %d MB", maxMessage>>20)

// split cuts a message into parts that fit a payload. Only the last asks for the reply.
func split(whole *nats.Msg, maxPayload int) ([]*nats.Msg, error) {
	size := len(whole.Data)
	switch {
	case size > maxMessage:
		return nil, fmt.Errorf("%w, and this one has %d bytes", errTooLarge, size)
	case size <= maxPayload:
		return []*nats.Msg{whole}, nil
	case maxPayload <= headerRoom:
		return nil, nats.ErrMaxPayload
	}
	var parts []*nats.Msg
	id, offset := rand.Text(), 0
	for data := range slices.Chunk(whole.Data, maxPayload-headerRoom) {
		header := nats.Header{partHeader: {fmt.Sprintf(partFormat, id, offset, size)}}
		parts = append(parts, &nats.Msg{Subject: whole.Subject, Header: header, Data: data})
		offset += len(data)
	}
	parts[len(parts)-1].Reply = whole.Reply
	return parts, nil
}

// reassembler undoes split for one subscription. Its keys are the ids of the messages under way.
type reassembler map[string]*partialMessage

type partialMessage struct {
	data  []byte
	began time.Time
}

// add returns the message that m completes, or nil. One that lacks a part is
// lost whole, as any message may be.
func (j reassembler) add(m *nats.Msg) *nats.Msg {
	header := m.Header.Get(partHeader)
	if header == "" {
		return m
	}
	var id string
	var offset, size int
	_, err := fmt.Sscanf(header, partFormat, &id, &offset, &size)
	if err != nil || size > maxMessage {
		return nil
	}
	if offset == 0 {
		maps.DeleteFunc(j, func(_ string, u *partialMessage) bool { return time.Since(u.began) > partsWithin })
		j[id] = &partialMessage{began: time.Now()}
	}
	u := j[id]
	if u == nil || offset != len(u.data) {
		delete(j, id)
		return nil
	}
	u.data = append(u.data, m.Data...)
	if len(u.data) < size {
		return nil
	}
	delete(j, id)
	return &nats.Msg{Subject: m.Subject, Reply: m.Reply, Data: u.data}
}
