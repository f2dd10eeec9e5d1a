package bench

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// The measures of a chart, in pixels. Each panel's plot lies within its margins.
const (
	panelWidth, panelHeight = 290, 250
	plotLeft, plotRight     = 52, 265
	plotTop, plotBottom     = 62, 205
)

// panel is one figure, against the number of players.
type panel struct {
	title string
	of    func(*Figures) *float64
}

var panels = []panel{
	{"CPU for each player, ms/s", func(f *Figures) *float64 { return f.CPUPerPlayer }},
	{"Key to frame at p99, ms", func(f *Figures) *float64 { return f.P99 }},
	{"Memory for each player, KB", func(f *Figures) *float64 { return f.MemoryPerPlayer }},
}

// curve is one server's line in every panel.
type curve struct {
	name, colour, dashes string
	of                   func(*Report) *Figures
}

var curves = []curve{
	{"game", "#b4460f", "none", func(r *Report) *Figures { return &r.Game }},
	{"bare SSH server", "#57606a", "5 4", func(r *Report) *Figures { return r.Floor }},
	{"cluster", "#0b62b8", "2 3", func(r *Report) *Figures { return r.Cluster }},
	{"delves", "#1a7f37", "7 3", func(r *Report) *Figures { return r.Delves }},
}

// Chart draws, as SVG, a JSON array of reports for several counts of players.
func Chart(figures []byte) (string, error) {
	var reports []Report
	if err := json.Unmarshal(figures, &reports); err != nil || len(reports) < 2 {
		return "", errors.New("it is not a JSON array of two or more reports")
	}
	slices.SortFunc(reports, func(a, b Report) int { return cmp.Compare(a.Players, b.Players) })
	if reports[0].Players < 1 {
		return "", errors.New("a report has no players")
	}
	svg := new(strings.Builder)
	fmt.Fprintf(svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="12">
<title>What a player costs, by the number of players</title>
<rect width="100%%" height="100%%" fill="#fff"/>
`, panelWidth*len(panels), panelHeight)
	x := plotLeft
	for _, c := range curves {
		if c.of(&reports[0]) != nil {
			fmt.Fprintf(svg, `<path d="M%d 16h24" %s/><text x="%d" y="20">%s</text>`+"\n", x, c.stroke(), x+30, c.name)
			x += 90
		}
	}
	for i, p := range panels {
		fmt.Fprintf(svg, `<g transform="translate(%d)">`+"\n", i*panelWidth)
		p.draw(svg, reports)
		svg.WriteString("</g>\n")
	}
	return svg.String() + "</svg>\n", nil
}

func (c curve) stroke() string {
	return fmt.Sprintf(`fill="none" stroke="%s" stroke-width="2" stroke-dasharray="%s"`, c.colour, c.dashes)
}

// draw starts both axes at zero, so that a flat line looks flat.
func (p panel) draw(svg *strings.Builder, reports []Report) {
	type point struct {
		players int
		value   float64
	}
	lines, highest := make([][]point, len(curves)), 0.001
	for i, c := range curves {
		for _, r := range reports {
			if f := c.of(&r); f != nil && p.of(f) != nil {
				lines[i], highest = append(lines[i], point{r.Players, *p.of(f)}), max(highest, *p.of(f))
			}
		}
	}
	tick := roundUp(highest / 5)
	ticks := int(math.Ceil(highest / tick))
	x := func(players int) int { return plotLeft + (plotRight-plotLeft)*players/reports[len(reports)-1].Players }
	y := func(value float64) float64 { return plotBottom - (plotBottom-plotTop)*value/tick/float64(ticks) }

	fmt.Fprintf(svg, `<text x="%d" y="%d" font-weight="bold">%s</text>`+"\n", plotLeft, plotTop-14, p.title)
	for i := range ticks + 1 {
		value := float64(i) * tick
		fmt.Fprintf(svg, `<path d="M%d %.1fH%d" stroke="#ddd"/><text x="%d" y="%.1f" text-anchor="end">%.5g</text>`+"\n",
			plotLeft, y(value), plotRight, plotLeft-6, y(value)+4, value)
	}
	for _, r := range reports {
		fmt.Fprintf(svg, `<text x="%d" y="%d" text-anchor="middle">%d</text>`+"\n", x(r.Players), plotBottom+17, r.Players)
	}
	fmt.Fprintf(svg, `<text x="%d" y="%d" text-anchor="middle">players</text>`+"\n", (plotLeft+plotRight)/2, plotBottom+35)
	for i, line := range lines {
		var corners []string
		for _, at := range line {
			corners = append(corners, fmt.Sprintf("%d,%.1f", x(at.players), y(at.value)))
			fmt.Fprintf(svg, `<circle cx="%d" cy="%.1f" r="3" fill="%s"/>`+"\n", x(at.players), y(at.value), curves[i].colour)
		}
		if corners != nil {
			fmt.Fprintf(svg, `<polyline points="%s" %s/>`+"\n", strings.Join(corners, " "), curves[i].stroke())
		}
	}
}

// roundUp returns the least of 1, 2 or 5 times a power of ten that is not below x.
func roundUp(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, times := range []float64{1, 2, 5} {
		if times*power >= x {
			return times * power
		}
	}
	return 10 * power
}
