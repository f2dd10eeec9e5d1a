package webhook

import (
	"fmt"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/news"
	"example.com/undercroft/server/internal/public"
)

// compose words an item of a game's news. It links to the server's pages if it has a public URL.
func compose(words *wire.Vocabulary, item news.Item, title, publicURL string) *message {
	m, page := new(message), ""
	switch n := item.(type) {
	case news.CampaignWon:
		m.quote(n.Name)
		m.say(fmt.Sprintf(" has won %s, at level %d, in %v.", title, n.Level, stopwatch(n.Played)))
	case news.RunWon:
		m.names(n.Names, n.Callings)
		which := words.Textf("{a delve} of rank %d", n.Rank)
		if n.Daily != "" {
			which = words.Text("the daily {delve} of ") + n.Daily
		}
		m.say(fmt.Sprintf(" won %s in %s, in %v.", which, title, stopwatch(n.Played)))
		page = "/runs/" + string(n.Run)
	case news.DayClosed:
		m.say(words.Textf("%s: the daily {delve} of %s is over.", title, n.Date))
		m.board(words, "", n.Alone)
		m.board(words, "\nIn parties:", n.Parties)
		page = "/daily/" + n.Date
	case news.ReportFiled:
		m.say(fmt.Sprintf("%s: report %d, by ", title, n.ID))
		m.quote(n.Reporter)
		m.say(" about ")
		m.quote(n.Accused)
		m.say(": ")
		m.quote(n.Reason)
	}
	if publicURL != "" && page != "" {
		m.link(publicURL + page)
	}
	return m
}

func stopwatch(t wire.Tick) public.Millis { return public.Millis(t.Duration().Milliseconds()) }

// names adds those who went, each with their calling.
func (m *message) names(names, callings []string) {
	for i, name := range names {
		switch {
		case i == 0:
		case i == len(names)-1:
			m.say(" and ")
		default:
			m.say(", ")
		}
		m.quote(name)
		if i < len(callings) && callings[i] != "" {
			m.say(" the " + callings[i])
		}
	}
}

func (m *message) board(words *wire.Vocabulary, heading string, entries []wire.BoardEntry) {
	if len(entries) > 0 {
		m.say(heading)
	}
	for _, e := range entries {
		m.say(fmt.Sprintf("\n%d. ", e.Place))
		m.names(e.Run.Names, nil)
		if e.Run.Outcome == wire.Won {
			m.say(fmt.Sprintf(" won in %v", stopwatch(e.Run.Time)))
		} else {
			m.say(words.Textf(" reached {floor} %d", e.Run.Depth))
		}
	}
}
