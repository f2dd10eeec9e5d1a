package server

import (
	"context"
	"log/slog"
	"net"
	"strings"
	"testing"
)

func TestTheDefaultWebPortBeingTakenIsOnlyAWarning(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()

	var log strings.Builder
	var opened Doors
	cfg := DefaultConfig()
	cfg.SSH, cfg.HTTP, cfg.Data = "localhost:0", busy.Addr().String(), t.TempDir()
	cfg.Log = slog.New(slog.NewTextHandler(&log, nil))
	cfg.Ready = func(doors Doors) { opened = doors; stop() }
	if err := Run(ctx, cfg); err != nil || opened.SSHPort == 0 || opened.HTTPPort != 0 {
		t.Errorf("opened %+v: %v", opened, err)
	}
	if !strings.Contains(log.String(), "WARN") || !strings.Contains(log.String(), "--http") {
		t.Errorf("no warning says what to do:\n%s", &log)
	}
}
