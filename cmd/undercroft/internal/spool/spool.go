// Package spool writes to an output that may stall or fail, such as a pipe or a
// full disk, without ever holding up the writer. It touches only that output.
package spool

import (
	"bytes"
	"io"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// maxQueued is how many bytes may wait for the output. Past that, new lines are lost.
	maxQueued = 1 << 20
	// flushWithin is how long Close waits for the output.
	flushWithin = time.Second
)

// Writer queues lines for an output. It is safe for concurrent use.
type Writer struct {
	out     io.Writer
	onGap   func(lost uint64)
	lost    atomic.Uint64
	flushed chan struct{}
	midLine bool // the output has taken only part of a line

	mu     sync.Mutex
	wake   *sync.Cond
	queue  [][]byte
	queued int // bytes
	closed bool
}

// New returns a writer, which the caller must Close. Once the output takes lines
// again after some were lost, onGap, if it is not nil, is told how many. It may Write.
func New(out io.Writer, onGap func(lost uint64)) *Writer {
	w := &Writer{out: out, onGap: onGap, flushed: make(chan struct{})}
	w.wake = sync.NewCond(&w.mu)
	go w.run()
	return w
}

// Write queues one line, or counts it as lost. It neither blocks nor fails.
func (w *Writer) Write(line []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.closed || w.queued+len(line) > maxQueued {
		w.lost.Add(1)
		return len(line), nil
	}
	w.queue = append(w.queue, bytes.Clone(line))
	w.queued += len(line)
	w.wake.Signal()
	return len(line), nil
}

// Lost counts the lines that found the queue full, or that the output refused.
func (w *Writer) Lost() uint64 { return w.lost.Load() }

// Close gives the output a moment to take what is queued.
func (w *Writer) Close() {
	w.mu.Lock()
	w.closed = true
	w.wake.Signal()
	w.mu.Unlock()
	select {
	case <-w.flushed:
	case <-time.After(flushWithin):
	}
}

func (w *Writer) run() {
	defer close(w.flushed)
	var reported uint64
	for {
		line, last, ok := w.next()
		if !ok {
			return
		}
		if err := w.emit(line); err != nil {
			w.lost.Add(1)
			continue
		}
		if lost := w.Lost(); last && lost > reported && w.onGap != nil {
			w.onGap(lost - reported)
			reported = lost
		}
	}
}

// next waits for a line, and says whether it is the last that is queued. There
// is none once the writer is closed and empty.
func (w *Writer) next() (line []byte, last, ok bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for len(w.queue) == 0 {
		if w.closed {
			return nil, false, false
		}
		w.wake.Wait()
	}
	line, w.queue[0] = w.queue[0], nil
	w.queue = w.queue[1:]
	w.queued -= len(line)
	return line, len(w.queue) == 0, true
}

// emit writes a line, having first ended any that a full disk cut short.
func (w *Writer) emit(line []byte) error {
	if w.midLine {
		line = append([]byte{'\n'}, line...)
	}
	n, err := w.out.Write(line)
	if n > 0 {
		w.midLine = line[n-1] != '\n'
	}
	return err
}
