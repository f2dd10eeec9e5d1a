package openssh

import (
	"bytes"
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"
)

// written is one write to the socket.
type written struct {
	at   time.Duration
	text string // with a dot for a ping
}

// typeAt presses a, b, c and so on at the given moments, on a fake clock, and waits for quiet.
func typeAt(t *testing.T, chaff bool, moments ...time.Duration) (writes []written) {
	t.Helper()
	synctest.Test(t, func(*testing.T) {
		start := time.Now()
		o := obscurer{chaff: chaff, dice: rand.New(rand.NewPCG(1, 2)), write: func(payloads ...[]byte) error {
			text := bytes.ReplaceAll(bytes.Join(payloads, nil), ping, []byte("."))
			writes = append(writes, written{time.Since(start), string(text)})
			return nil
		}}
		for i, moment := range moments {
			time.Sleep(moment - time.Since(start))
			_ = o.sendKey([]byte{'a' + byte(i)})
		}
		time.Sleep(time.Minute)
	})
	return writes
}

func TestKeysKeepToABeatThatPingsFill(t *testing.T) {
	const last = 5 * time.Millisecond
	writes := typeAt(t, true, 0, time.Millisecond, last)
	if writes[0] != (written{0, "a"}) || writes[1].text != "bc" {
		t.Fatalf("the keys went as %v", writes[:2])
	}
	for i := 1; i < len(writes); i++ {
		if gap := writes[i].at - writes[i-1].at; (gap-beat).Abs() > beatJitter || i > 1 && writes[i].text != "." {
			t.Errorf("%v follows %v", writes[i], writes[i-1])
		}
	}
	if chaff := writes[len(writes)-1].at - last; chaff < minChaff-2*beat || chaff > maxChaff {
		t.Errorf("the pings lasted %v", chaff)
	}
}

func TestAServerThatTakesNoPingsGetsNoneAndAKeyAfterAPauseGoesAtOnce(t *testing.T) {
	writes := typeAt(t, false, 0, 4*time.Second)
	if len(writes) != 2 || writes[1] != (written{4 * time.Second, "b"}) {
		t.Errorf("got %v", writes)
	}
}

func TestAKeyAndAPingAreBoth36BytesOnTheWire(t *testing.T) {
	d := direction{key: make([]byte, keySize)}
	for _, payload := range [][]byte{ping, message(msgChannelData, channelData{Data: []byte("w")})} {
		if packet := d.seal(nil, payload); len(packet) != 36 {
			t.Errorf("%q takes %d bytes", payload, len(packet))
		}
	}
}
