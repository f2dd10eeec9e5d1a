package public

import (
	"cmp"

	"example.com/undercroft/game/wire"
)

// The words for the boards of runs.
const (
	Day     = "day"
	AllTime = "all-time"
	Depth   = "depth"
	Streaks = "streaks"
)

// Rankings has the word for each kind of board.
var Rankings = map[wire.BoardKind]string{wire.DayBoard: Day, wire.AllTimeBoard: AllTime, wire.DepthBoard: Depth, wire.StreakBoard: Streaks}

// Board is the head of a board of runs. Only a day's has a date, a calling and an omen.
type Board struct {
	Ranking string  `json:"ranking" words:"ranking" about:"which board it is"`
	Party   bool    `json:"party" about:"it is that of parties"`
	Date    string  `json:"date,omitzero" about:"of a day's board"`
	Calling string  `json:"calling,omitzero" about:"of that day"`
	Omen    Named   `json:"omen,omitzero" about:"of that day"`
	Entries []Entry `json:"board" about:"the best first"`
}

// Entry is one line of a Board.
type Entry struct {
	Place  int `json:"place" about:"from 1"`
	Streak int `json:"streak,omitzero" about:"in days, on the board of streaks"`
	Summary
}

// BoardOf is the answer to "daily".
func BoardOf(b wire.RunBoard) Board {
	entries := each(b.Entries, func(e wire.BoardEntry) Entry { return Entry{e.Place, e.Streak, SummaryOf(e.Run)} })
	return Board{Rankings[cmp.Or(b.Kind, wire.DayBoard)], b.Party, b.Date, b.Calling, NamedOf(b.Omen), entries}
}

// Standing is a run's place on a board.
type Standing struct {
	Ranking string `json:"ranking" words:"ranking" about:"which board"`
	Place   int    `json:"place" about:"from 1; it stops at 1,000"`
	Of      int    `json:"of" about:"how many; likewise"`
}

func standingOf(s wire.Standing) Standing { return Standing{Rankings[s.Board], s.Place, s.Of} }
