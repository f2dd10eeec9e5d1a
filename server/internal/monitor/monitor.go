// Package monitor is the operator's own HTTP port: Prometheus metrics, health,
// readiness and profiles. It asks for no password, so it shares no listener and
// no mux with the players' doors. It counts nothing itself and changes nothing.
package monitor

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/pprof" // also fills http.DefaultServeMux, which nothing may serve
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"golang.org/x/sync/errgroup"
)

const (
	requestWithin  = 10 * time.Second
	responseWithin = 30 * time.Second // pprof adds the length of a profile
	idleFor        = 2 * time.Minute
	maxScrapes     = 4 // at once
)

const index = `Undercroft

/metrics       Prometheus metrics
/healthz       200 while the process answers
/readyz        200 while players should be sent here, or 503 and the reason
/debug/pprof/  profiles
`

// Config is what a Server is made from.
type Config struct {
	// Collectors are exported beside those of the Go runtime and the process.
	Collectors []prometheus.Collector
	// Checks must all pass for the server to be ready.
	Checks []Check
	Log    *slog.Logger
}

// Server answers on the operator's port.
type Server struct {
	handler  http.Handler
	errorLog slog.Handler
}

// New returns a server that is not listening yet.
func New(cfg Config) *Server {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	registry.MustRegister(cfg.Collectors...)

	mux := http.NewServeMux()
	mux.Handle("GET /{$}", text(index))
	mux.Handle("GET /healthz", text("ok\n"))
	mux.Handle("GET /readyz", &readiness{checks: cfg.Checks})
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: maxScrapes}))
	// Not pprof.Cmdline: a flag may hold a password.
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("GET /debug/pprof/trace", pprof.Trace)
	return &Server{handler: mux, errorLog: cfg.Log.Handler()}
}

// Serve answers until ctx is cancelled, and closes the listeners.
func (s *Server) Serve(ctx context.Context, listeners ...net.Listener) error {
	group, ctx := errgroup.WithContext(ctx)
	srv := &http.Server{
		Handler:           s.handler,
		ReadHeaderTimeout: requestWithin,
		WriteTimeout:      responseWithin,
		IdleTimeout:       idleFor,
		ErrorLog:          slog.NewLogLogger(s.errorLog, slog.LevelWarn),
	}
	for _, l := range listeners {
		group.Go(func() error {
			if err := srv.Serve(l); ctx.Err() == nil {
				return err
			}
			return nil
		})
	}
	<-ctx.Done()
	srv.Close()
	return group.Wait()
}

// text is a page that never changes.
type text string

func (t text) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = io.WriteString(w, string(t))
}
