package bench

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
)

// Report is the result of a run. Its JSON form is what --json prints.
type Report struct {
	Players int     `json:"players"`
	Seconds float64 `json:"seconds"`
	Machine string  `json:"machine"`
	Game    Figures `json:"game"`
	Floor   Figures `json:"floor"`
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
}

func summarise(players int, w window, empty usage, presses []press) Figures {
	var (
		f         Figures
		latencies []time.Duration
	)
	for _, p := range presses {
		switch {
		case p.due.Before(w.start) || !p.due.Before(w.end):
		case p.fate == answered:
			f.Answered++
			latencies = append(latencies, p.latency)
		case p.fate == unanswered:
			f.Unanswered++
		default:
			f.Void++
		}
	}
	slices.Sort(latencies)
	f.P50, f.P99 = percentile(latencies, 50), percentile(latencies, 99)

	seconds, n := w.end.Sub(w.start).Seconds(), float64(players)
	f.SentPerPlayer = *rounded(float64(w.sent) / 1e3 / n / seconds)
	if empty != (usage{}) {
		f.Cores = rounded(w.cpu.Seconds() / seconds)
		f.CPUPerPlayer = rounded(w.cpu.Seconds() * 1e3 / n / seconds)
		f.Memory = rounded(float64(w.peak) / 1e6)
		f.MemoryPerPlayer = rounded(float64(w.peak-empty.resident) / 1e3 / n)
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

// String is the report as a table.
func (r Report) String() string {
	var table strings.Builder
	line := func(label, game, floor, ratio string) {
		table.WriteString(strings.TrimRight(fmt.Sprintf("%-32s %12s %12s %12s", label, game, floor, ratio), " ") + "\n")
	}
	figure := func(label, format string, game, floor *float64) {
		show := func(x *float64) string {
			if x == nil {
				return "n/a"
			}
			return fmt.Sprintf(format, *x)
		}
		ratio := ""
		if game != nil && floor != nil && *floor > 0 {
			ratio = fmt.Sprintf("%.2fx", *game / *floor)
		}
		line(label, show(game), show(floor), ratio)
	}
	count := func(label string, game, floor int) { line(label, fmt.Sprint(game), fmt.Sprint(floor), "") }

	g, f := r.Game, r.Floor
	fmt.Fprintf(&table, "Players: %d, measured for %gs (%s)\n\n", r.Players, r.Seconds, r.Machine)
	line("", "game", "floor", "game/floor")
	figure("Key to frame, p50", "%.2f ms", g.P50, f.P50)
	figure("Key to frame, p99", "%.2f ms", g.P99, f.P99)
	count("Keys answered", g.Answered, f.Answered)
	count("Keys never answered", g.Unanswered, f.Unanswered)
	count("Turns without a legal step", g.Void, f.Void)
	figure("CPU in all", "%.3f cores", g.Cores, f.Cores)
	figure("CPU for each player", "%.2f ms/s", g.CPUPerPlayer, f.CPUPerPlayer)
	figure("Memory in all", "%.1f MB", g.Memory, f.Memory)
	figure("Memory added by each player", "%.0f KB", g.MemoryPerPlayer, f.MemoryPerPlayer)
	figure("Sent to each player", "%.2f KB/s", &g.SentPerPlayer, &f.SentPerPlayer)
	table.WriteString("\nThe floor is a bare SSH server with no game, under the same load.\n")
	if g.Cores == nil {
		table.WriteString("CPU and memory are measured on Linux only.\n")
	}
	return table.String()
}
