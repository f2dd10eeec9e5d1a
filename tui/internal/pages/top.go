package pages

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// openTop shows the leaderboard and the latest deaths.
func openTop(env *Env, _ string) tea.Cmd {
	self := env.View.Self.Name
	return openFetched(env, "Leaderboard", wire.Top{}, func(page *kit.Card, boards wire.Boards, width int) {
		const numbers, tallies = len("99  Level Depth  Won in"), len(" Kills Deaths")
		roomy, nameWidth := width >= numbers+tallies+12, min(width-numbers, 20)
		if roomy {
			nameWidth = min(width-numbers-tallies, 20)
		}
		row := func(in *kit.Ink, rank, name, level, depth, won, kills, deaths string) {
			line := fmt.Sprintf("%2s %-*s %5s %5s %7s", rank, nameWidth, screen.Truncate(name, nameWidth), level, depth, won)
			if roomy {
				line += fmt.Sprintf(" %5s %6s", kills, deaths)
			}
			page.Add(in.Render(line))
		}
		row(kit.InkHeading, "", "Name", "Level", depthHeading(env.Words), "Won in", "Kills", "Deaths")
		for i, l := range boards.Leaders {
			in, won := kit.InkPlain, "-"
			if l.Name == self {
				in = kit.InkSelf
			}
			if took := l.WonIn.Duration(); took > 0 {
				won = fmt.Sprintf("%d:%02d:%02d", took/time.Hour, took/time.Minute%60, took/time.Second%60)
			}
			row(in, fmt.Sprint(i+1), kit.Sanitize(l.Name), fmt.Sprint(l.Level), fmt.Sprint(l.Deepest), won, fmt.Sprint(l.Kills), fmt.Sprint(l.Deaths))
		}
		if len(boards.Leaders) == 0 {
			page.Add(kit.InkQuiet.Render("Nobody yet."))
		}
		page.Add("\n" + kit.InkHeading.Render("Recent deaths"))
		for _, d := range boards.Deaths {
			page.Paragraph(fmt.Sprintf("%s, level %d, to %s on %s%s", d.Name, d.Level, d.Killer, d.Floor().Label(env.Words), ago(d.When)), width, kit.InkPlain)
		}
		if len(boards.Deaths) == 0 {
			page.Add(kit.InkQuiet.Render("Nobody yet."))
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
