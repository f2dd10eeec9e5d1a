package server

import (
	"context"
	"fmt"
	"log/slog"
	"net"

	"example.com/undercroft/server/internal/gate"
)

// listenHTTP returns the web door's listeners, of which there may be none.
func listenHTTP(ctx context.Context, cfg Config, log *slog.Logger) ([]net.Listener, error) {
	if cfg.HTTP == "" {
		return nil, nil
	}
	listeners, err := gate.Listen(ctx, cfg.HTTP)
	switch {
	case err == nil:
		return listeners, nil
	case cfg.HTTPOptional:
		log.Warn("browsers cannot connect; choose another address, as in --http localhost:4001", "http", cfg.HTTP, "error", err)
		return nil, nil
	}
	return nil, fmt.Errorf("cannot listen for HTTP on %q: %w; choose another address, as in --http localhost:4001, or --http off", cfg.HTTP, err)
}

func closeAll(listeners []net.Listener) {
	for _, l := range listeners {
		l.Close()
	}
}
