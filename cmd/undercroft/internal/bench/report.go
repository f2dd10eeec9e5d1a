package bench

import (
	"math"
	"slices"
	"time"
)

// Report is the result for one count of players. Its JSON form is what --json prints.
type Report struct {
	Scenario Scenario `json:"scenario"`
	Client   Client   `json:"client"`
	Players  int      `json:"players"`
	Seconds  float64  `json:"seconds"`
	Machine  string   `json:"machine"`
	Game     Figures  `json:"game"`

	// A cluster takes the place of the floor, which only Play has.
	Floor   *Figures `json:"floor,omitempty"`
	Cluster *Figures `json:"cluster,omitempty"`
	Added   *float64 `json:"cluster_adds_p50_ms,omitempty"`

	// For Delve, Game is the campaign, and DelveCPU is the CPU of the runs over its own.
	Delves   *Figures `json:"delves,omitempty"`
	DelveCPU *float64 `json:"delves_cpu_ratio,omitempty"`
}

// Figures describes one server over the measured window. A figure that could not
// be measured is nil. A KB is 1,000 bytes.
type Figures struct {
	P50 *float64 `json:"key_to_frame_p50_ms"`
	P99 *float64 `json:"key_to_frame_p99_ms"`

	Answered   int `json:"keys_answered"`
	Unanswered int `json:"keys_never_answered"`
	Void       int `json:"turns_without_legal_step"`

	Cores           *float64 `json:"cpu_cores"`
	CPUPerPlayer    *float64 `json:"cpu_ms_per_player_second"`
	Memory          *float64 `json:"memory_mb"`            // the peak of the resident set
	MemoryPerPlayer *float64 `json:"memory_kb_per_player"` // beyond the empty server's
	SentPerPlayer   float64  `json:"sent_kb_per_player_second"`
	PongsPerPlayer  *float64 `json:"pongs_per_player_second,omitempty"` // if the client pings

	NodeCores map[string]float64 `json:"cpu_cores_by_node,omitempty"` // in a cluster
	ViewBytes *float64           `json:"bytes_per_view,omitempty"`    // likewise
	Step      *Steps             `json:"zone_steps,omitempty"`
	Mix       *Mix               `json:"mix,omitempty"`
}

// summarise takes the resident bytes of the empty servers, or 0 if they are unknown.
func summarise(players int, w window, empty int64, presses []press) Figures {
	var (
		f         Figures
		latencies []time.Duration
	)
	for _, p := range presses {
		switch {
		case !w.holds(p):
		case p.result == answered:
			f.Answered++
			latencies = append(latencies, p.latency)
		case p.result == unanswered:
			f.Unanswered++
		default:
			f.Void++
		}
	}
	slices.Sort(latencies)
	f.P50, f.P99 = percentile(latencies, 50), percentile(latencies, 99)

	seconds, n := w.end.Sub(w.start).Seconds(), float64(players)
	f.SentPerPlayer = *rounded(float64(w.sent) / 1e3 / n / seconds)
	if w.pongs > 0 {
		f.PongsPerPlayer = rounded(float64(w.pongs) / n / seconds)
	}
	if empty != 0 {
		var cpu time.Duration
		nodes := map[string]float64{}
		for name, used := range w.cpu {
			cpu, nodes[name] = cpu+used, *rounded(used.Seconds() / seconds)
		}
		if len(nodes) > 1 {
			f.NodeCores = nodes
		}
		f.Cores = rounded(cpu.Seconds() / seconds)
		f.CPUPerPlayer = rounded(cpu.Seconds() * 1e3 / n / seconds)
		f.Memory = rounded(float64(w.peak) / 1e6)
		f.MemoryPerPlayer = rounded(float64(w.peak-empty) / 1e3 / n)
	}
	return f
}

// percentile is the least of the sorted times, in milliseconds, that so many in
// a hundred do not exceed.
func percentile(sorted []time.Duration, percent int) *float64 {
	if len(sorted) == 0 {
		return nil
	}
	return rounded(sorted[(len(sorted)*percent+99)/100-1].Seconds() * 1e3)
}

func rounded(x float64) *float64 { return new(math.Round(x*1e3) / 1e3) }
