package admin

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/meter"
)

const (
	// surveyWithin is how long a server may take before it is left out.
	surveyWithin = 2 * time.Second
	// recentSamples is how far back a figure looks for a second with something to time.
	recentSamples = 10
)

func (o *Office) describe(_ context.Context, q survey) (standing, error) {
	cfg := o.cfg
	s := standing{
		Node: cfg.Node, Pack: cfg.World.Pack().Digest(), Totals: cfg.Meter.Totals(),
		Zones: cfg.World.Zones(), History: cfg.Meter.History(), ShutdownIn: o.timeLeft(),
	}
	if !q.History {
		s.History = s.History[max(0, len(s.History)-recentSamples):]
	}
	if q.Origins {
		for _, v := range o.present() {
			if p := v.playing.Load(); p != nil {
				s.Origins = append(s.Origins, origin{p.ID, v.key, v.addr})
			}
		}
	}
	return s, nil
}

// gather asks every server at once, and names those that did not answer.
func (cfg Config) gather(ctx context.Context, q survey) (answers []standing, silent []string) {
	ctx, cancel := context.WithTimeout(ctx, surveyWithin)
	defer cancel()
	nodes := cfg.Nodes(ctx)
	all, errs := make([]standing, len(nodes)), make([]error, len(nodes))
	var asking sync.WaitGroup
	for i, node := range nodes {
		asking.Go(func() { all[i], errs[i] = surveys(cfg.Bus, node).Call(ctx, q) })
	}
	asking.Wait()
	for i, node := range nodes {
		if errs[i] == nil {
			answers = append(answers, all[i])
		} else {
			silent = append(silent, node)
		}
	}
	return answers, silent
}

// merge lines up the servers' histories by their ends. Amounts add up, and of
// times the worst stands.
func merge(nodes []standing) []meter.Sample {
	longest := 0
	for _, n := range nodes {
		longest = max(longest, len(n.History))
	}
	merged := make([]meter.Sample, longest)
	for _, n := range nodes {
		for i, s := range n.History {
			m := &merged[longest-len(n.History)+i]
			m.Players, m.Zones, m.Traffic, m.Memory = m.Players+s.Players, m.Zones+s.Zones, m.Traffic+s.Traffic, m.Memory+s.Memory
			m.Step, m.SaveLag, m.KeyToFrame = max(m.Step, s.Step), max(m.SaveLag, s.SaveLag), max(m.KeyToFrame, s.KeyToFrame)
		}
	}
	return merged
}

// present is the servers as they now stand, with the latest times that there are.
func present(nodes []standing) (now meter.Sample) {
	history := merge(nodes)
	for _, s := range history[max(0, len(history)-recentSamples):] {
		now.Step, now.SaveLag, now.KeyToFrame = cmp.Or(s.Step, now.Step), cmp.Or(s.SaveLag, now.SaveLag), cmp.Or(s.KeyToFrame, now.KeyToFrame)
		now.Traffic = s.Traffic
	}
	for _, n := range nodes {
		now.Zones += len(n.Zones)
		now.Memory += n.Totals.Memory
		for _, z := range n.Zones {
			now.Players += z.Players
		}
	}
	return now
}

// vitals is a sample as the dashboard's figures.
func vitals(s meter.Sample) []wire.Figure {
	return []wire.Figure{
		figure("players", count(s.Players)), figure("zones", count(s.Zones)),
		figure("step", seconds(s.Step)), figure("key_to_frame", seconds(s.KeyToFrame)),
		figure("traffic", flow(s.Traffic)), figure("memory", size(float64(s.Memory))), figure("save_lag", seconds(s.SaveLag)),
	}
}

// Trends is the dashboard's recent past.
func (v *Visitor) Trends(ctx context.Context) (wire.Trends, error) {
	if _, err := v.authorize(wire.Moderator); err != nil {
		return wire.Trends{}, err
	}
	nodes, _ := v.office.cfg.gather(ctx, survey{History: true}) // status names the silent
	trends := wire.Trends{Every: meter.SampleEvery}
	for _, f := range vitals(present(nodes)) {
		trends.Series = append(trends.Series, wire.Series{Figure: f})
	}
	for _, sample := range merge(nodes) {
		for i, f := range vitals(sample) {
			trends.Series[i].Samples = append(trends.Series[i].Samples, f.Number)
		}
	}
	return trends, nil
}

func (c *call) status() (wire.Report, error) {
	nodes, silent := c.gather(c.ctx, survey{})
	var connections, goroutines int
	var lostLines uint64
	var uptime time.Duration
	shutdown := blank
	for _, n := range nodes {
		connections, goroutines, uptime = connections+n.Totals.Connections, goroutines+n.Totals.Goroutines, max(uptime, n.Totals.Uptime)
		lostLines += n.Totals.LostLogLines
		if n.ShutdownIn != nil {
			shutdown = seconds(*n.ShutdownIn)
		}
	}
	characters, err := c.Store.CountCharacters(c.ctx)
	closed, _, errClosed := c.Store.Maintenance(c.ctx)
	pack := c.World.Pack()
	report := wire.Report{Text: unheard(silent), Figures: slices.Insert(vitals(present(nodes)), 2,
		figure("characters", count(characters)), figure("connections", count(connections)), figure("goroutines", count(goroutines)),
	)}
	report.Figures = append(report.Figures,
		figure("uptime", seconds(uptime)), figure("maintenance", truth(closed)), figure("shutdown_in", shutdown),
		figure("pack", words(pack.Title()+" "+pack.Digest()[:8])), figure("nodes", count(len(nodes))), figure("log_lines_lost", count(lostLines)),
	)
	return report, cmp.Or(err, errClosed)
}

// unheard warns that a report is partial, if it is.
func unheard(silent []string) string {
	if len(silent) == 0 {
		return ""
	}
	return inert("This leaves out what did not answer: " + strings.Join(silent, ", ") + ".")
}

func (c *call) coverage() (wire.Report, error) {
	nodes, silent := c.gather(c.ctx, survey{})
	effects := map[string]meter.Effect{}
	for _, n := range nodes {
		for kind, e := range n.Totals.Effects {
			effects[kind] = meter.Effect{Runs: effects[kind].Runs + e.Runs, Targets: effects[kind].Targets + e.Targets}
		}
	}
	t, never := newTable("effects", "kind runs targets"), 0
	for _, kind := range slices.SortedFunc(maps.Keys(effects), func(a, b string) int {
		return cmp.Or(cmp.Compare(effects[b].Runs, effects[a].Runs), cmp.Compare(a, b))
	}) {
		if t.add(words(kind), count(effects[kind].Runs), count(effects[kind].Targets)); effects[kind].Runs == 0 {
			never++
		}
	}
	report := t.report()
	report.Text, report.Figures = unheard(silent), []wire.Figure{figure("ran", count(len(effects)-never)), figure("never", count(never))}
	return report, nil
}
