package casts

import (
	"context"
	"errors"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public/publictest"
)

var (
	link      = publictest.Link{Run: publictest.Death(), Tried: true}
	recording = wire.AskRecording{Run: link.Run.ID}
	ada, bo   = netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2")
)

func TestOneAddressCannotKeepTheExporterBusy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := NewExporter()
		export := func(from netip.Addr) error {
			_, err := e.Export(t.Context(), link, from, recording)
			return err
		}
		for range burst {
			if err := export(ada); err != nil {
				t.Fatal(err)
			}
		}
		if mine, others := export(ada), export(bo); !errors.Is(mine, ErrTooOften) || others != nil {
			t.Errorf("one more gave %v, and another address's %v", mine, others)
		}
		time.Sleep(every)
		if err := export(ada); err != nil {
			t.Errorf("later: %v", err)
		}
	})
}

func TestAnExportWaitsItsTurnForAsLongAsItMay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := NewExporter()
		e.turn.TryAcquire(1)
		ctx, cancel := context.WithTimeout(t.Context(), Within)
		defer cancel()
		if _, err := e.Export(ctx, link, ada, recording); !errors.Is(err, errBusy) {
			t.Errorf("with no turn: %v", err)
		}

		time.AfterFunc(time.Second, func() { e.turn.Release(1) })
		cast, err := e.Export(t.Context(), link, ada, recording)
		var text strings.Builder
		if _, unpacking := cast.WriteTo(&text); err != nil || unpacking != nil || !strings.HasPrefix(text.String(), `{"version":2,`) {
			t.Errorf("with one: %q, %v, %v", &text, err, unpacking)
		}
	})
}
