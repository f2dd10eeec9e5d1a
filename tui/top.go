package tui

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// openTop shows the leaderboard and the latest deaths.
func openTop(m *model, _ string) tea.Cmd {
	self := m.view.Self.Name
	return openFetched(m, "Leaderboard", wire.Top{}, func(page *card, boards wire.Boards, width int) {
		const numbers, tallies = len("99  Level Depth  Won in"), len(" Kills Deaths")
		roomy, nameWidth := width >= numbers+tallies+12, min(width-numbers, 20)
		if roomy {
			nameWidth = min(width-numbers-tallies, 20)
		}
		row := func(in *ink, rank, name, level, depth, won, kills, deaths string) {
			line := fmt.Sprintf("%2s %-*s %5s %5s %7s", rank, nameWidth, screen.Truncate(name, nameWidth), level, depth, won)
			if roomy {
				line += fmt.Sprintf(" %5s %6s", kills, deaths)
			}
			page.add(in.Render(line))
		}
		row(inkHeading, "", "Name", "Level", "Depth", "Won in", "Kills", "Deaths")
		for i, l := range boards.Leaders {
			in, won := inkPlain, "-"
			if l.Name == self {
				in = inkSelf
			}
			if took := l.WonIn.Duration(); took > 0 {
				won = fmt.Sprintf("%d:%02d:%02d", took/time.Hour, took/time.Minute%60, took/time.Second%60)
			}
			row(in, fmt.Sprint(i+1), inert(l.Name), fmt.Sprint(l.Level), fmt.Sprint(l.Deepest), won, fmt.Sprint(l.Kills), fmt.Sprint(l.Deaths))
		}
		if len(boards.Leaders) == 0 {
			page.add(inkQuiet.Render("Nobody yet."))
		}
		page.add("\n" + inkHeading.Render("Recent deaths"))
		for _, d := range boards.Deaths {
			page.paragraph(fmt.Sprintf("%s, level %d, to %s on depth %d%s", d.Name, d.Level, d.Killer, d.Depth, ago(d.When)), width, inkPlain)
		}
		if len(boards.Deaths) == 0 {
			page.add(inkQuiet.Render("Nobody yet."))
		}
	})
}

// ago ends a sentence with how long it is since a moment, if that is known.
func ago(moment time.Time) string {
	switch since := time.Since(moment); {
	case moment.IsZero():
		return ""
	case since < time.Minute:
		return ", just now"
	case since < time.Hour:
		return fmt.Sprintf(", %dm ago", since/time.Minute)
	case since < 48*time.Hour:
		return fmt.Sprintf(", %dh ago", since/time.Hour)
	default:
		return fmt.Sprintf(", %dd ago", since/(24*time.Hour))
	}
}
