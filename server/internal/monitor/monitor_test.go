package monitor

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"example.com/undercroft/game"
	"example.com/undercroft/server/internal/meter"
	"example.com/undercroft/server/internal/stream"
	"example.com/undercroft/server/internal/world"
)

var quiet = slog.New(slog.DiscardHandler)

func get(t *testing.T, s *Server, path string) (int, string) {
	answer := httptest.NewRecorder()
	s.handler.ServeHTTP(answer, httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil))
	return answer.Code, answer.Body.String()
}

func TestMetricsAreWhatTheServerCounted(t *testing.T) {
	counts, kind := meter.New(), game.EffectKinds()[0]
	counts.Stepped(time.Millisecond)
	counts.Stepped(time.Minute)
	counts.Saved(2 * time.Second)
	counts.Answered(3 * time.Second)
	counts.Ran(game.EffectRun{Kind: kind, Targets: 3})
	s := New(Config{Log: quiet, Collectors: []prometheus.Collector{Game{Totals: counts.Totals, Remote: func() stream.Traffic { return stream.Traffic{} }, Zones: func() []world.ZoneStatus {
		return []world.ZoneStatus{{Players: 2, Entities: 10, Unsaved: 4 * time.Second}, {Players: 3, Entities: 20, Unsaved: time.Second}}
	}}}})

	_, page := get(t, s, "/metrics")
	for _, line := range []string{
		"players 5", "zones 2", "entities 30", "unsaved_seconds 4",
		`step_seconds_bucket{le="0.001"} 1`, `step_seconds_bucket{le="+Inf"} 2`, "save_lag_seconds_sum 2", "key_to_frame_seconds_sum 3",
		`effect_runs_total{kind="` + kind + `"} 1`, `effect_targets_total{kind="` + kind + `"} 3`,
	} {
		if !strings.Contains(page, "\nundercroft_"+line+"\n") {
			t.Errorf("no line undercroft_%s", line)
		}
	}
	if !strings.Contains(page, "\ngo_goroutines ") {
		t.Error("no metrics of the runtime")
	}
}

func TestOneFailingCheckIsNotReadyButStillHealthy(t *testing.T) {
	var fault error
	s := New(Config{Log: quiet, Checks: []Check{
		{"sound", func(context.Context) error { return nil }},
		{"store", func(context.Context) error { return fault }},
	}})
	fault = errors.New("disk full")
	if status, page := get(t, s, "/readyz"); status != http.StatusServiceUnavailable || page != "sound: ok\nstore: disk full\n" {
		t.Errorf("while failing: %d %q", status, page)
	}
	if status, _ := get(t, s, "/healthz"); status != http.StatusOK {
		t.Errorf("health is %d", status)
	}
	fault = nil
	if status, page := get(t, s, "/readyz"); status != http.StatusOK {
		t.Errorf("once mended: %d %q", status, page)
	}
}

func TestAHangingCheckFailsInTimeAndDoesNotPileUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var runs atomic.Int32
		s := New(Config{Log: quiet, Checks: []Check{{"deaf", func(context.Context) error {
			runs.Add(1)
			<-t.Context().Done()
			return nil
		}}}})
		for range 3 {
			began := time.Now()
			if status, page := get(t, s, "/readyz"); status != http.StatusServiceUnavailable || time.Since(began) != checkWithin {
				t.Errorf("%d %q after %v", status, page, time.Since(began))
			}
		}
		if runs.Load() != 1 {
			t.Errorf("the check was begun %d times", runs.Load())
		}
	})
}

func TestProfilesAreServedButNotTheCommandLine(t *testing.T) {
	s := New(Config{Log: quiet})
	for path, want := range map[string]int{"/debug/pprof/heap": http.StatusOK, "/debug/pprof/cmdline": http.StatusNotFound} {
		if status, _ := get(t, s, path); status != want {
			t.Errorf("%s is %d, want %d", path, status, want)
		}
	}
}
