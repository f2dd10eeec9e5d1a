// Package casts exports recordings as asciicasts for a door. Anyone may ask, and
// one takes seconds to draw, so it bounds what they cost: a door draws one at a
// time, and never waits for a slow reader while it does.
package casts

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"net/netip"
	"time"

	"golang.org/x/sync/semaphore"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/gate"
	"example.com/undercroft/tui"
)

// Within is how long an export may take, its wait for a turn included.
const Within = 2 * time.Minute

const (
	// How many one address may ask for at once, and how often from then on.
	burst = 10
	every = 10 * time.Second

	maxGzipped = 16 << 20
)

// The refusals of an export, beside those of the session.
var (
	ErrTooOften = &wire.Refusal{Code: wire.RefusedTooFast, Reason: "You are asking for asciicasts too fast. Wait a little."}
	errBusy     = &wire.Refusal{Code: wire.RefusedUnavailable, Reason: "The server is too busy to make that asciicast. Please try again later."}
	errTooLong  = &wire.Refusal{Code: wire.RefusedTooLong, Reason: "That recording is too long for an asciicast. It can still be watched."}
)

// Exporter makes asciicasts. It is safe for concurrent use.
type Exporter struct {
	turn  *semaphore.Weighted
	quota *gate.Quota
}

// NewExporter returns an exporter that nobody has asked yet.
func NewExporter() *Exporter {
	return &Exporter{turn: semaphore.NewWeighted(1), quota: gate.NewQuota(burst, every)}
}

// Cast is a whole asciicast, gzipped.
type Cast []byte

// WriteTo writes it unpacked.
func (c Cast) WriteTo(w io.Writer) (int64, error) {
	unpacked, err := gzip.NewReader(bytes.NewReader(c))
	if err != nil {
		return 0, err
	}
	return io.Copy(w, unpacked)
}

// Export draws a recording that the link may see, for a client at an address.
func (e *Exporter) Export(ctx context.Context, link tui.Link, from netip.Addr, which wire.AskRecording) (Cast, error) {
	now := time.Now()
	if e.quota.Wait(from, now) > 0 {
		return nil, ErrTooOften
	}
	e.quota.Spend(from, now)
	if e.turn.Acquire(ctx, 1) != nil {
		return nil, errBusy
	}
	defer e.turn.Release(1)

	var out cappedBuffer
	packer := gzip.NewWriter(&out)
	err := errors.Join(tui.WriteCast(ctx, link, packer, which), packer.Close())
	if refusal, ok := errors.AsType[*wire.Refusal](err); ok {
		return nil, refusal
	}
	if ctx.Err() != nil {
		return nil, errBusy
	}
	return Cast(out), err
}

type cappedBuffer []byte

func (b *cappedBuffer) Write(p []byte) (int, error) {
	if len(*b)+len(p) > maxGzipped {
		return 0, errTooLong
	}
	*b = append(*b, p...)
	return len(p), nil
}
