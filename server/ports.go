package server

import (
	"context"
	"log/slog"
	"net"
	"slices"

	"example.com/undercroft/server/internal/gate"
	"example.com/undercroft/server/internal/runclock"
)

// ports is a server's listeners. Any kind may be missing.
type ports struct{ ssh, web, metrics []net.Listener }

// listen opens every port or none. A node that only runs zones has no doors.
func listen(ctx context.Context, cfg Config, log *slog.Logger) (p ports, err error) {
	if cfg.Role != RoleZones {
		p.ssh, err = gate.Listen(ctx, cfg.SSH)
		if err != nil {
			return p, refuseSetting("ssh", "cannot listen for SSH on %q: %w; choose another address, as in --ssh localhost:2223", cfg.SSH, err)
		}
		p.web, err = listenHTTP(ctx, cfg, log)
	}
	if err == nil {
		p.metrics, err = listenMetrics(ctx, cfg, log)
	}
	if err != nil {
		p.close()
	}
	return p, err
}

// close is for ports that will not be served.
func (p ports) close() {
	for _, l := range slices.Concat(p.ssh, p.web, p.metrics) {
		l.Close()
	}
}

// describe fills in where the ports are.
func (p ports) describe(cfg Config, doors *Doors) {
	if len(p.ssh) > 0 {
		doors.SSHHost, _, _ = net.SplitHostPort(cfg.SSH)
		doors.SSHPort = gate.Port(p.ssh[0])
	}
	if len(p.web) > 0 {
		doors.HTTPHost, _, _ = net.SplitHostPort(cfg.HTTP)
		doors.HTTPPort = gate.Port(p.web[0])
	}
	if len(p.metrics) > 0 {
		doors.Metrics = p.metrics[0].Addr().String()
	}
}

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
	return nil, refuseSetting("http", "cannot listen for HTTP on %q: %w; choose another address, as in --http localhost:4001, or --http off", cfg.HTTP, err)
}

// listenMetrics returns the operator's listeners, of which there may be none.
func listenMetrics(ctx context.Context, cfg Config, log *slog.Logger) ([]net.Listener, error) {
	if cfg.Metrics == "" {
		return nil, nil
	}
	listeners, err := gate.Listen(ctx, cfg.Metrics)
	if err != nil {
		return nil, refuseSetting("metrics", "cannot listen for metrics on %q: %w; choose another address, as in --metrics localhost:9464", cfg.Metrics, err)
	}
	if at := listeners[0].Addr().(*net.TCPAddr); !at.IP.IsLoopback() && !at.IP.IsPrivate() {
		log.Warn("metrics and profiles ask for no password; keep strangers from this port, or use localhost", "metrics", at.String())
	}
	return listeners, nil
}

// doorListeners gives a door's listeners what every door has: deadlines that
// allow for a pause, PROXY headers from the proxies, and the meter.
func (s *server) doorListeners(plain []net.Listener) []net.Listener {
	wrapped := make([]net.Listener, len(plain))
	for i, l := range plain {
		wrapped[i] = s.proxies.Listener(runclock.Listener(l), s.cfg.Log)
	}
	return s.counts.Listeners(wrapped)
}
