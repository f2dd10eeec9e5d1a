package bench

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

// The series of the server's metrics that a report uses.
const (
	stepSum     = "undercroft_step_seconds_sum"
	stepCount   = "undercroft_step_seconds_count"
	stepBucket  = `undercroft_step_seconds_bucket{le="`
	stepInTime  = stepBucket + `0.05"}`
	remoteViews = "undercroft_remote_views_total"
	remoteBytes = "undercroft_remote_view_bytes_total"
	blows       = `undercroft_effect_targets_total{kind="damage"}`
)

// metrics is a reading of the servers' own metrics, by series.
type metrics map[string]float64

// readMetrics adds up the metrics of those servers that have any.
func readMetrics(ctx context.Context, servers []*child) (metrics, error) {
	m := metrics{}
	for _, server := range servers {
		if server.metered {
			text, err := fetch(ctx, server.metrics+"/metrics")
			if err != nil {
				return nil, err
			}
			m.add(string(text))
		}
	}
	return m, nil
}

func (m metrics) add(exposition string) {
	for line := range strings.Lines(exposition) {
		series, text, _ := strings.Cut(strings.TrimSpace(line), " ")
		if value, err := strconv.ParseFloat(text, 64); err == nil {
			m[series] += value
		}
	}
}

func (m metrics) subtract(earlier metrics) {
	for series := range m {
		m[series] -= earlier[series]
	}
}

// Steps is how long the zones took over their steps, by the server's own meter.
type Steps struct {
	Count int      `json:"count"`
	Late  int      `json:"over_50_ms"`
	Mean  *float64 `json:"mean_ms"`
	// The meter is a histogram, so this is the top of the bucket that holds the p99.
	P99 *float64 `json:"p99_at_most_ms"`
}

func (m metrics) steps() *Steps {
	count := m[stepCount]
	s := &Steps{Count: int(count), Late: int(count - m[stepInTime])}
	if count == 0 {
		return s
	}
	s.Mean = rounded(m[stepSum] / count * 1e3)
	least := math.Inf(1)
	for series, within := range m {
		if text, ok := strings.CutPrefix(series, stepBucket); ok && within*100 >= count*99 {
			if bound, err := strconv.ParseFloat(strings.TrimSuffix(text, `"}`), 64); err == nil {
				least = min(least, bound)
			}
		}
	}
	if !math.IsInf(least, 1) {
		s.P99 = rounded(least * 1e3)
	}
	return s
}

// bytesPerView is the mean size of a view between nodes, or nil if none crossed.
func (m metrics) bytesPerView() *float64 {
	if m[remoteViews] == 0 {
		return nil
	}
	return rounded(m[remoteBytes] / m[remoteViews])
}

// saveProfiles writes where a server spends CPU and allocates from now on, and
// then what its heap holds.
func saveProfiles(ctx context.Context, metrics, prefix string, length time.Duration) error {
	save := func(name, path string) error {
		profile, err := fetch(ctx, metrics+"/debug/pprof/"+path)
		if err != nil {
			return err
		}
		return os.WriteFile(prefix+"-"+name+".pprof", profile, 0o644)
	}
	seconds := fmt.Sprint("?seconds=", math.Ceil(length.Seconds()))
	var both errgroup.Group
	both.Go(func() error { return save("cpu", "profile"+seconds) })
	both.Go(func() error { return save("allocs", "allocs"+seconds) })
	if err := cmp.Or(both.Wait(), save("heap", "heap")); err != nil {
		return fmt.Errorf("cannot save a profile: %w", err)
	}
	return nil
}

func fetch(ctx context.Context, url string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answered %s", url, response.Status)
	}
	return io.ReadAll(response.Body)
}
