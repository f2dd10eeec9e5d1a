package console

import (
	"fmt"
	"math"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

var tileBox = lipgloss.NewStyle().Border(lipgloss.RoundedBorder()).BorderForeground(lipgloss.Blue)

// trendTitles are for the series whose names do not say enough.
var trendTitles = map[string]string{"step": "step time"}

// dashboard has a tile for each of the server's trends, and one for its totals.
type dashboard struct {
	c      *Console
	trends wire.Trends
}

func (*dashboard) heading() string { return "Dashboard" }

func (*dashboard) handle(tea.Msg) {}

func (*dashboard) keys() []hotkey { return []hotkey{{"Tab", "Next tab", "", nil}} }

func (d *dashboard) poll() { fetch(d.c, d, wire.AskTrends{}, func(t wire.Trends) { d.trends = t }) }

func (d *dashboard) draw(cv *kit.Canvas) {
	const across = 2
	width, height := cv.Size()
	series := d.trends.Series
	if len(series) == 0 {
		cv.Centre(height/2, "Asking the server…", kit.InkQuiet)
		return
	}
	down := (len(series) + across) / across
	tile := func(i int) screen.Region {
		x, y := i%across, i/across
		left, top := x*width/across, y*height/down
		area := screen.Rect{X: left, Y: top, W: (x+1)*width/across - left, H: (y+1)*height/down - top}
		cv.Sub(area).Styled(tileBox.Width(area.W).Height(area.H).Render(""))
		return cv.Sub(area)
	}
	for i, s := range series {
		d.drawTrend(tile(i), s)
	}
	d.drawTotals(tile(len(series)))
}

// drawTrend draws the newest samples that fit, from zero to their peak.
func (d *dashboard) drawTrend(r screen.Region, s wire.Series) {
	width, height := r.Size()
	title, ok := trendTitles[s.Name]
	if !ok {
		title = nameInWords(s.Name)
	}
	p := kit.Pen{Region: &r, X: 1}
	p.Text(" "+screen.Truncate(title, width-screen.Width(s.Text)-6)+" ", kit.InkPlain)
	p.Text(s.Text+" ", kit.InkStrong)

	samples := s.Samples[max(0, len(s.Samples)-max(width-2, 0)):]
	if len(samples) == 0 {
		return
	}
	peak := slices.Max(samples)
	sparkline(r.Sub(screen.Rect{X: 1, Y: 1, W: width - 2, H: height - 2}), samples, peak)
	scale := fmt.Sprintf(" peak %s in %v ", FormatAmount(s.Unit, peak), time.Duration(len(samples))*d.trends.Every)
	if x := width - 2 - screen.Width(scale); x > 0 {
		r.Text(x, height-1, scale, kit.InkQuiet.Cell)
	}
}

// sparkline draws a column for each sample, the newest at the right, in eighths
// of a row. Even zero shows, to tell it from no sample.
func sparkline(r screen.Region, samples []float64, peak float64) {
	const eighths = 8
	width, height := r.Size()
	for i, sample := range samples {
		level := 1
		if peak > 0 {
			level = max(1, int(math.Round(sample/peak*float64(height*eighths))))
		}
		for y := height - 1; y >= 0 && level > 0; y, level = y-1, level-eighths {
			r.Set(width-len(samples)+i, y, '▁'+rune(min(level, eighths)-1), kit.InkNews.Cell)
		}
	}
}

// FormatAmount spells a number in its unit, as in "1.5 MB".
func FormatAmount(unit wire.Unit, n float64) string {
	switch unit {
	case wire.Seconds:
		if n >= 1 {
			return fmt.Sprintf("%.1f s", n)
		}
		return fmt.Sprintf("%.1f ms", n*1000)
	case wire.BytesPerSecond:
		return FormatAmount(wire.Bytes, n) + "/s"
	case wire.Bytes:
		units := []string{"B", "kB", "MB", "GB"}
		for ; n >= 1000 && len(units) > 1; n /= 1000 {
			units = units[1:]
		}
		return fmt.Sprintf("%.1f %s", n, units[0])
	default:
		return fmt.Sprintf("%.0f", n)
	}
}

func (d *dashboard) drawTotals(r screen.Region) {
	width, height := r.Size()
	title := kit.Pen{Region: &r, X: 1}
	title.Text(" uptime ", kit.InkPlain)
	title.Text(figureNamed(d.c.status, "uptime").Text+" ", kit.InkStrong)
	inside := r.Sub(screen.Rect{X: 2, Y: 1, W: width - 4, H: height - 2})
	for y, name := range []string{"connections", "characters", "goroutines", "nodes", "pack"} {
		p := kit.Pen{Region: &inside, Y: y}
		p.Text(name, kit.InkQuiet)
		p.X = len("connections ")
		p.Clipped(figureNamed(d.c.status, name).Text, p.Room(), kit.InkPlain)
	}
}
