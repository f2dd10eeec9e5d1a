package runpages

import (
	"fmt"
	"net/http"
	"path"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
)

// boardPage is a board, with the ways to the others.
type boardPage struct {
	public.Board
	Today     *wire.Delves // nil unless the board is today's
	Boards    []tab
	Companies []tab // alone, and in parties
	Earlier   string
	Later     string // these two are paths, if there is such a day
}

type tab struct {
	Label, Path string
	Current     bool
}

func (s *site) serveBoard(v visit) error {
	request, err := public.ParseBoard(strings.FieldsFunc(v.r.PathValue("board"), func(r rune) bool { return r == '/' }))
	if err != nil {
		return err
	}
	delves, err := ask[wire.Delves](v, wire.AskDelves{})
	if err != nil {
		return err
	}
	found, err := ask[wire.RunBoard](v, request)
	if err != nil {
		return err
	}
	board := public.BoardOf(found)
	render(s, v.w, http.StatusOK, boardTemplate, boardPreview(s.Words(), board), newBoardPage(s.Words(), board, delves))
	return nil
}

func boardPreview(words *wire.Vocabulary, b public.Board) preview {
	best := public.Vacancy
	if len(b.Entries) > 0 {
		best = fmt.Sprintf("First: %s.", b.Entries[0].Headline(words))
	}
	if len(b.Entries) > 0 && b.Ranking == public.Streaks {
		best = fmt.Sprintf("First: %s, with %d.", strings.Join(b.Entries[0].Names, ", "), b.Entries[0].Streak)
	}
	return preview{b.Title(words), b.About(words) + " " + best}
}

func newBoardPage(words *wire.Vocabulary, b public.Board, delves wire.Delves) boardPage {
	p, today, name := boardPage{Board: b}, delves.Daily.Date, b.Ranking
	if b.Ranking == public.Day {
		name = b.Date
		p.Earlier = boardPath(dayAfter(b.Date, -1), b.Party)
		if b.Date < today {
			p.Later = boardPath(dayAfter(b.Date, 1), b.Party)
		} else {
			p.Today = &delves
		}
	}
	yesterday := dayAfter(today, -1)
	p.Boards = []tab{
		{"Today", boardPath("", b.Party), name == today},
		{"Yesterday", boardPath(yesterday, b.Party), name == yesterday},
		{"All time", boardPath(public.AllTime, b.Party), name == public.AllTime},
		{words.Text("{Depth}"), boardPath(public.Depth, b.Party), name == public.Depth},
		{"Streaks", boardPath(public.Streaks, false), name == public.Streaks},
	}
	if b.Ranking != public.Streaks {
		p.Companies = []tab{{"Alone", boardPath(name, false), !b.Party}, {"In parties", boardPath(name, true), b.Party}}
	}
	return p
}

// boardPath is the address of the board that a word names, as public.ParseBoard reads it.
func boardPath(name string, party bool) string {
	if party {
		return path.Join("/daily", name, "parties")
	}
	return path.Join("/daily", name)
}

// boardPathOf is the address of a board that has a run on it.
func boardPathOf(run public.Summary, ranking string) string {
	party := len(run.Names) > 1 && ranking != public.Streaks
	if ranking == public.Day {
		return boardPath(run.Daily, party)
	}
	return boardPath(ranking, party)
}

// dayAfter counts days on from a date that the server gave.
func dayAfter(date string, days int) string {
	day, _ := time.Parse(time.DateOnly, date)
	return day.AddDate(0, 0, days).Format(time.DateOnly)
}
