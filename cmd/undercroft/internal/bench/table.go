package bench

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// table sets the game's figures beside those that it is compared with, if any.
type table struct {
	strings.Builder
	columns []*Figures
	ours    int // the column that is divided by the other
}

// String is the report as a table.
func (r Report) String() string {
	t := &table{columns: []*Figures{&r.Game}}
	fmt.Fprintf(t, "Players: %d, scenario %s, client %s, measured for %gs (%s)\n\n", r.Players, r.Scenario, r.Client, r.Seconds, r.Machine)
	switch {
	case r.Floor != nil:
		t.columns = append(t.columns, r.Floor)
		t.line("", "game", "floor", "game/floor")
	case r.Cluster != nil:
		t.columns, t.ours = append(t.columns, r.Cluster), 1
		t.line("", "game", "cluster", "cluster/game")
	case r.Delves != nil:
		t.columns, t.ours = append(t.columns, r.Delves), 1
		t.line("", "game", "delves", "delves/game")
	}
	if r.Scenario != Idle {
		t.figure("Key to frame, p50", "%.2f ms", func(f *Figures) *float64 { return f.P50 })
		t.figure("Key to frame, p99", "%.2f ms", func(f *Figures) *float64 { return f.P99 })
		t.count("Keys answered", func(f *Figures) int { return f.Answered })
		t.count("Keys never answered", func(f *Figures) int { return f.Unanswered })
		t.count("Turns without a legal step", func(f *Figures) int { return f.Void })
	}
	t.figure("CPU in all", "%.3f cores", func(f *Figures) *float64 { return f.Cores })
	t.figure("CPU for each player", "%.2f ms/s", func(f *Figures) *float64 { return f.CPUPerPlayer })
	t.figure("Memory in all", "%.1f MB", func(f *Figures) *float64 { return f.Memory })
	t.figure("Memory added by each player", "%.0f KB", func(f *Figures) *float64 { return f.MemoryPerPlayer })
	t.figure("Sent to each player", "%.3f KB/s", func(f *Figures) *float64 { return &f.SentPerPlayer })
	if r.Game.PongsPerPlayer != nil {
		t.figure("Pings answered for each player", "%.1f /s", func(f *Figures) *float64 { return f.PongsPerPlayer })
	}

	t.describe("game", &r.Game)
	if r.Cluster != nil {
		t.describe("cluster", r.Cluster)
	}
	if r.Delves != nil {
		t.describe("delves", r.Delves)
	}
	if r.DelveCPU != nil {
		fmt.Fprintf(t, "\nWith each player in a recorded run of their own, the server takes %.2fx the CPU of the campaign.\n", *r.DelveCPU)
	}
	if r.Added != nil {
		fmt.Fprintf(t, "\nA zone on another node adds %.2f ms to the median key-to-frame time.\n", *r.Added)
	}
	if r.Floor != nil {
		t.WriteString("\nThe floor is a bare SSH server with no game, under the same load.\n")
	}
	if r.Game.Cores == nil {
		t.WriteString("CPU and memory are measured on Linux only.\n")
	}
	return t.String()
}

func (t *table) line(label string, cells ...string) {
	line := fmt.Sprintf("%-32s", label)
	for _, cell := range cells {
		line += fmt.Sprintf(" %12s", cell)
	}
	t.WriteString(line + "\n")
}

func (t *table) figure(label, format string, of func(*Figures) *float64) {
	var cells []string
	for _, f := range t.columns {
		cells = append(cells, show(format, of(f)))
	}
	if len(t.columns) == 2 {
		if ours, other := of(t.columns[t.ours]), of(t.columns[1-t.ours]); ours != nil && other != nil && *other > 0 {
			cells = append(cells, fmt.Sprintf("%.2fx", *ours / *other))
		}
	}
	t.line(label, cells...)
}

func (t *table) count(label string, of func(*Figures) int) {
	var cells []string
	for _, f := range t.columns {
		cells = append(cells, fmt.Sprint(of(f)))
	}
	t.line(label, cells...)
}

// describe says what went on in a server that has a game.
func (t *table) describe(name string, f *Figures) {
	m, s := f.Mix, f.Step
	if m == nil || s == nil {
		return
	}
	fmt.Fprintf(t, "\nIn the %s:\n  Players     %s\n", name, list("%[2]d at depth %[1]d", m.Depths))
	if f.Answered+f.Unanswered+f.Void > 0 {
		fmt.Fprintf(t, "  Turns       %.0f%% walking, %.0f%% fighting, %.0f%% typing, %.0f%% dead, %.0f%% waiting\n", m.Walking, m.Fighting, m.Typing, m.Dead, m.Waiting)
		fmt.Fprintf(t, "  Fights      %d blows, %d players fell\n  Chat        %d lines to those nearby, %d to everyone\n", m.Blows, m.Deaths, m.Said, m.Shouts)
	}
	fmt.Fprintf(t, "  Zone steps  mean %s, p99 at most %s; %d of %d over 50 ms\n", show("%.2f ms", s.Mean), show("%g ms", s.P99), s.Late, s.Count)
	if f.NodeCores != nil {
		fmt.Fprintf(t, "  CPU         %s\n", list("%s %.3f cores", f.NodeCores))
	}
	if f.ViewBytes != nil {
		fmt.Fprintf(t, "  Views       %.0f bytes each between nodes, with their events\n", *f.ViewBytes)
	}
}

func show(format string, x *float64) string {
	if x == nil {
		return "n/a"
	}
	return fmt.Sprintf(format, *x)
}

// list formats each key with its value, in order.
func list[K int | string, V int | float64](format string, values map[K]V) string {
	var parts []string
	for _, key := range slices.Sorted(maps.Keys(values)) {
		parts = append(parts, fmt.Sprintf(format, key, values[key]))
	}
	return strings.Join(parts, ", ")
}
