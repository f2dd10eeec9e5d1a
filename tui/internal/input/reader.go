// Package input turns the bytes that a stranger's terminal sends into Bubble
// Tea messages, with a limit on everything.
//
// Ultraviolet's decoder says what a sequence means. This package decides where
// one ends, however the network split it, and shows the decoder only whole,
// short ones. It touches nothing but the reader that it is given.
package input

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/time/rate"
)

// The limits are well above a key held down at 100 Hz.
const (
	readSize = 256

	// Beyond these, reading slows down.
	bytesPerSecond = 64 << 10
	byteBurst      = 16 << 10

	// Beyond these, messages are dropped: a real-time game must not act on
	// keys long after they were pressed.
	messagesPerSecond = 250
	messageBurst      = 500
)

// Read decodes r until it ends, and passes each tea.KeyPressMsg,
// tea.MouseClickMsg, tea.MouseWheelMsg, tea.PasteMsg and tea.WindowSizeMsg to
// deliver. Anything
// else is dropped. A paste is one line of at most 1 KB, and a size is clamped.
//
// Calls to deliver come in order and one at a time, though not all on the
// caller's goroutine, and none comes after Read has returned. It may block,
// which stops the reading; tea.Program.Send suits.
//
// Read returns nil at the end of r. Otherwise it returns r's error, ctx's, or
// one for a panic that it recovered. It cannot interrupt r: ending ctx stops
// the messages at once, but Read returns only when r does.
func Read(ctx context.Context, r io.Reader, deliver func(tea.Msg)) error {
	in := &reader{ctx: ctx, deliver: deliver, messages: rate.NewLimiter(messagesPerSecond, messageBurst)}
	in.scanner.emit = in.emit
	defer in.stop()

	bytes := rate.NewLimiter(bytesPerSecond, byteBurst)
	buf := make([]byte, readSize)
	for {
		n, readErr := r.Read(buf)
		if err := in.advance(buf[:n], readErr != nil); err != nil {
			return err
		}
		if errors.Is(readErr, io.EOF) {
			return nil
		}
		if readErr != nil {
			return fmt.Errorf("read input: %w", readErr)
		}
		// The wait is a few milliseconds at most, too short to watch ctx for.
		now := time.Now()
		time.Sleep(bytes.ReserveN(now, n).DelayFrom(now))
	}
}

// reader joins a scanner to the clock and to the limit on messages.
type reader struct {
	ctx     context.Context
	deliver func(tea.Msg)

	mu          sync.Mutex // shared by Read and the timer
	scanner     scanner
	messages    *rate.Limiter
	timer       *time.Timer // runs only while the scanner is waiting
	interrupted bool        // whether a Ctrl-C has passed over the limit
	err         error       // why nothing more is decoded
}

// advance gives the scanner the time and any new bytes. If they are the last,
// whatever it holds back is settled at once.
func (in *reader) advance(data []byte, last bool) (err error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.err != nil {
		return in.err
	}
	defer func() {
		if cause := recover(); cause != nil {
			in.err = fmt.Errorf("decode input: panic: %v", cause)
			err = in.err
		}
	}()

	in.scanner.feed(data, time.Now)
	if last {
		in.scanner.giveUp()
	}
	switch deadline := in.scanner.deadline; {
	case in.scanner.state == ground:
		in.stopTimer()
	case in.timer == nil:
		// Read finds any error in in.err.
		in.timer = time.AfterFunc(time.Until(deadline), func() { _ = in.advance(nil, false) })
	default:
		in.timer.Reset(time.Until(deadline))
	}
	return in.ctx.Err()
}

func (in *reader) emit(msg tea.Msg) {
	if in.ctx.Err() != nil {
		return
	}
	if !in.messages.Allow() {
		// Someone who floods by accident must still be able to quit.
		if in.interrupted || msg != asciiKeys[ctrlC] {
			return
		}
		in.interrupted = true
	}
	in.deliver(msg)
}

func (in *reader) stop() {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.err = io.EOF
	in.stopTimer()
}

func (in *reader) stopTimer() {
	if in.timer != nil {
		in.timer.Stop()
	}
}
