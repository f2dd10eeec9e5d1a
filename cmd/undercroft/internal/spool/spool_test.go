package spool

import (
	"fmt"
	"io"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
)

// disk takes as many bytes as it has room for.
type disk struct {
	strings.Builder
	room int
}

func (d *disk) Write(p []byte) (int, error) {
	n, _ := d.Builder.Write(p[:min(len(p), d.room)])
	d.room -= n
	if n < len(p) {
		return n, syscall.ENOSPC
	}
	return n, nil
}

func TestAFullDiskCostsLinesAndIsReportedOnceThereIsRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		out := &disk{room: 6}
		var w *Writer
		w = New(out, func(lost uint64) { fmt.Fprintln(w, "lost", lost) })
		defer w.Close()
		for _, line := range []string{"one", "two", "three"} {
			fmt.Fprintln(w, line)
		}
		synctest.Wait()
		out.room = 100
		fmt.Fprintln(w, "four")
		synctest.Wait()
		if want := "one\ntw\nfour\nlost 2\n"; out.String() != want || w.Lost() != 2 {
			t.Errorf("it wrote %q and lost %d, want %q and 2", out, w.Lost(), want)
		}
	})
}

func TestAStalledReaderHoldsUpNothingAndThenGetsWhatFitted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const lineLength, extra = 1024, 7
		in, out := io.Pipe()
		w := New(out, nil)
		line := strings.Repeat("x", lineLength-1)
		fmt.Fprintln(w, line)
		synctest.Wait() // that one is being written, and the queue is empty
		for range maxQueued/lineLength + extra {
			fmt.Fprintln(w, line)
		}
		w.Close()
		if w.Lost() != extra {
			t.Errorf("it lost %d lines, want %d", w.Lost(), extra)
		}
		if _, err := io.CopyN(io.Discard, in, lineLength+maxQueued); err != nil {
			t.Error(err)
		}
	})
}
