package monitor

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"example.com/undercroft/server/internal/meter"
	"example.com/undercroft/server/internal/stream"
	"example.com/undercroft/server/internal/world"
)

// A label's values all come from the program, never from a player or a pack, and
// no zone has a series of its own. So the number of series is fixed.
var (
	players     = describe("players", "Characters in the zones that this process runs.")
	zones       = describe("zones", "Zones that this process runs.")
	entities    = describe("entities", "Entities in those zones.")
	unsaved     = describe("unsaved_seconds", "Age of the oldest change that the store lacks.")
	step        = describe("step_seconds", "Time that one step of one zone took.")
	saveLag     = describe("save_lag_seconds", "Time from a change until the store had it.")
	keyToFrame  = describe("key_to_frame_seconds", "Time inside the server from a player's intent to the view that answers it.")
	connections = describe("connections", "Open connections, at all doors.")
	accepted    = describe("connections_accepted_total", "Connections taken, with those that a limit then refused.")
	traffic     = describe("traffic_bytes_total", "Bytes through all doors.", "direction")
	remoteViews = describe("remote_views_total", "Views that this process's zones sent to players on other nodes.")
	remoteBytes = describe("remote_view_bytes_total", "Bytes of those views, with the events that went with them.")
	lostLines   = describe("log_lines_lost_total", "Lines that the log dropped, as it could not be written.")
	lostEvents  = describe("events_dropped_total", "Events that the program's subscribers were too slow to be given.")
	effectRuns  = describe("effect_runs_total", "Effects run, by kind.", "kind")
	effectHits  = describe("effect_targets_total", "Targets that those effects reached.", "kind")
)

func describe(name, help string, labels ...string) *prometheus.Desc {
	return prometheus.NewDesc("undercroft_"+name, help, labels, nil)
}

// Game exports what the server has counted already. A scrape waits for no zone.
type Game struct {
	Totals func() meter.Totals
	Zones  func() []world.ZoneStatus
	Remote func() stream.Traffic
	// DroppedEvents may be nil.
	DroppedEvents func() uint64
}

// Describe implements prometheus.Collector.
func (g Game) Describe(out chan<- *prometheus.Desc) { prometheus.DescribeByCollect(g, out) }

// Collect implements prometheus.Collector.
func (g Game) Collect(out chan<- prometheus.Metric) {
	var all world.ZoneStatus
	running := g.Zones()
	for _, zone := range running {
		all.Players += zone.Players
		all.Entities += zone.Entities
		all.Unsaved = max(all.Unsaved, zone.Unsaved)
	}
	out <- gauge(players, all.Players)
	out <- gauge(zones, len(running))
	out <- gauge(entities, all.Entities)
	out <- age(unsaved, all.Unsaved)

	remote := g.Remote()
	out <- counter(remoteViews, remote.Views)
	out <- counter(remoteBytes, remote.Bytes)

	if g.DroppedEvents != nil {
		out <- counter(lostEvents, g.DroppedEvents())
	}

	totals := g.Totals()
	out <- histogram(step, totals.Step)
	out <- histogram(saveLag, totals.SaveLag)
	out <- histogram(keyToFrame, totals.KeyToFrame)
	out <- gauge(connections, totals.Connections)
	out <- counter(accepted, totals.Accepted)
	out <- counter(traffic, totals.Sent, "sent")
	out <- counter(traffic, totals.Received, "received")
	out <- counter(lostLines, totals.LostLogLines)
	for kind, effect := range totals.Effects {
		out <- counter(effectRuns, effect.Runs, kind)
		out <- counter(effectHits, effect.Targets, kind)
	}
}

func gauge(desc *prometheus.Desc, n int) prometheus.Metric {
	return prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, float64(n))
}

func age(desc *prometheus.Desc, d time.Duration) prometheus.Metric {
	return prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, d.Seconds())
}

func counter(desc *prometheus.Desc, n uint64, labels ...string) prometheus.Metric {
	return prometheus.MustNewConstMetric(desc, prometheus.CounterValue, float64(n), labels...)
}

func histogram(desc *prometheus.Desc, h meter.Histogram) prometheus.Metric {
	buckets := make(map[float64]uint64, len(h.Buckets))
	for _, bucket := range h.Buckets {
		buckets[bucket.UpTo.Seconds()] = bucket.Count
	}
	return prometheus.MustNewConstHistogram(desc, h.Count, h.Sum.Seconds(), buckets)
}
