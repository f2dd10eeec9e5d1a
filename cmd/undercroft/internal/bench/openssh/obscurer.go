package openssh

import (
	"math/rand/v2"
	"sync"
	"time"
)

// What OpenSSH 10.5 does by default, as its system calls show.
const (
	beat       = 20 * time.Millisecond
	beatJitter = 2 * time.Millisecond // either way

	// Pings go on for a random time after the last key.
	minChaff, maxChaff = 1024 * time.Millisecond, 3072 * time.Millisecond
)

// ping is as long as the message that carries one key.
var ping = message(msgPing, text{"PING!"})

// obscurer hides when keys are pressed, as ObscureKeystrokeTiming does. The
// first key goes at once, and starts a beat. From then on everything waits for
// the next beat, and a beat with nothing to send sends a ping.
type obscurer struct {
	write func(payloads ...[]byte) error
	chaff bool // the server takes pings
	dice  *rand.Rand

	mu      sync.Mutex
	timer   *time.Timer // nil unless it is beating
	until   time.Time
	waiting [][]byte
	err     error // of the write that failed
}

// sendKey sends a message that holds typing.
func (o *obscurer) sendKey(payload []byte) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.enqueue(payload)
	o.until = time.Now().Add(o.between(minChaff, maxChaff))
	if o.timer == nil {
		o.timer = time.AfterFunc(o.interval(), o.tick)
	}
	return o.err
}

// send sends any other message.
func (o *obscurer) send(payload []byte) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.enqueue(payload)
	return o.err
}

func (o *obscurer) enqueue(payload []byte) {
	o.waiting = append(o.waiting, payload)
	if o.timer == nil {
		o.flush()
	}
}

func (o *obscurer) tick() {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.err != nil || time.Now().After(o.until) {
		o.timer = nil
	} else {
		o.timer.Reset(o.interval())
		if o.chaff && len(o.waiting) == 0 {
			o.waiting = append(o.waiting, ping)
		}
	}
	o.flush()
}

func (o *obscurer) flush() {
	if len(o.waiting) > 0 && o.err == nil {
		o.err = o.write(o.waiting...)
	}
	o.waiting = o.waiting[:0]
}

func (o *obscurer) interval() time.Duration { return o.between(beat-beatJitter, beat+beatJitter) }

func (o *obscurer) between(least, most time.Duration) time.Duration {
	return least + time.Duration(o.dice.Int64N(int64(most-least)))
}
