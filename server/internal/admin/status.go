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
	// statusTimeout is how long a server may take before it is left out.
	statusTimeout = 2 * time.Second
	// recentSamples is how far back a figure looks for a second with something to time.
	recentSamples = 10
)

func (svc *Service) describe(_ context.Context, q statusRequest) (nodeStatus, error) {
	cfg := svc.cfg
	s := nodeStatus{
		Node: cfg.Node, Pack: cfg.World.Pack().Digest(), Totals: cfg.Meter.Totals(),
		Zones: cfg.World.Zones(), History: cfg.Meter.History(), ShutdownIn: svc.timeLeft(),
	}
	if !q.History {
		s.History = s.History[max(0, len(s.History)-recentSamples):]
	}
	if q.Origins {
		for _, sess := range svc.listSessions() {
			if p := sess.playing.Load(); p != nil {
				s.Origins = append(s.Origins, sess.origin(p.ID))
			}
		}
	}
	return s, nil
}

// gather asks every server at once, and names those that did not answer.
func (cfg Config) gather(ctx context.Context, q statusRequest) (answers []nodeStatus, silent []string) {
	ctx, cancel := context.WithTimeout(ctx, statusTimeout)
	defer cancel()
	nodes := cfg.Nodes(ctx)
	all, errs := make([]nodeStatus, len(nodes)), make([]error, len(nodes))
	var asking sync.WaitGroup
	for i, node := range nodes {
		asking.Go(func() { all[i], errs[i] = statusRequests(cfg.Bus, node).Call(ctx, q) })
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
func merge(nodes []nodeStatus) []meter.Sample {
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

// combineStatuses is the servers as they now stand, with the latest times that there are.
func combineStatuses(nodes []nodeStatus) (now meter.Sample) {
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

// dashboardFigures is a sample as the dashboard's figures.
func dashboardFigures(s meter.Sample) []wire.Figure {
	return []wire.Figure{
		figure("players", countCell(s.Players)), figure("zones", countCell(s.Zones)),
		figure("step", secondsCell(s.Step)), figure("key_to_frame", secondsCell(s.KeyToFrame)),
		figure("traffic", rateCell(s.Traffic)), figure("memory", sizeCell(float64(s.Memory))), figure("save_lag", secondsCell(s.SaveLag)),
	}
}

// Trends is the dashboard's recent past.
func (sess *Session) Trends(ctx context.Context) (wire.Trends, error) {
	if _, err := sess.authorize(wire.Moderator); err != nil {
		return wire.Trends{}, err
	}
	nodes, _ := sess.service.cfg.gather(ctx, statusRequest{History: true}) // status names the silent
	trends := wire.Trends{Every: meter.SampleEvery}
	for _, f := range dashboardFigures(combineStatuses(nodes)) {
		trends.Series = append(trends.Series, wire.Series{Figure: f})
	}
	for _, sample := range merge(nodes) {
		for i, f := range dashboardFigures(sample) {
			trends.Series[i].Samples = append(trends.Series[i].Samples, f.Number)
		}
	}
	return trends, nil
}

func (c *call) status() (wire.Report, error) {
	nodes, silent := c.gather(c.ctx, statusRequest{})
	var connections, goroutines int
	var lostLines uint64
	var uptime time.Duration
	shutdown := blankCell
	for _, n := range nodes {
		connections, goroutines, uptime = connections+n.Totals.Connections, goroutines+n.Totals.Goroutines, max(uptime, n.Totals.Uptime)
		lostLines += n.Totals.LostLogLines
		if n.ShutdownIn != nil {
			shutdown = secondsCell(*n.ShutdownIn)
		}
	}
	characters, err := c.Store.CountCharacters(c.ctx)
	closed, _, errClosed := c.Store.Maintenance(c.ctx)
	entry, errEntry := c.Store.GuestList().Policy(c.ctx)
	reports, errReports := c.openReports(c.ctx, c.by.role)
	pack := c.World.Pack()
	report := wire.Report{Text: warnIfPartial(silent), Figures: slices.Insert(dashboardFigures(combineStatuses(nodes)), 2,
		figure("characters", countCell(characters)), figure("connections", countCell(connections)), figure("goroutines", countCell(goroutines)),
	)}
	report.Figures = append(report.Figures,
		figure("uptime", secondsCell(uptime)), figure("maintenance", boolCell(closed)), figure("shutdown_in", shutdown),
		figure("pack", textCell(pack.Title()+" "+pack.Digest()[:8])), figure("nodes", countCell(len(nodes))), figure("log_lines_lost", countCell(lostLines)),
		figure("private", boolCell(entry.Private)), figure("reports", countCell(len(reports))),
	)
	return report, cmp.Or(err, errClosed, errEntry, errReports)
}

// warnIfPartial warns that a report is partial, if it is.
func warnIfPartial(silent []string) string {
	if len(silent) == 0 {
		return ""
	}
	return sanitize("This leaves out what did not answer: " + strings.Join(silent, ", ") + ".")
}

func (c *call) coverage() (wire.Report, error) {
	nodes, silent := c.gather(c.ctx, statusRequest{})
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
		t.add(textCell(kind), countCell(effects[kind].Runs), countCell(effects[kind].Targets))
		if effects[kind].Runs == 0 {
			never++
		}
	}
	report := t.report()
	report.Text, report.Figures = warnIfPartial(silent), []wire.Figure{figure("ran", countCell(len(effects)-never)), figure("never", countCell(never))}
	return report, nil
}
