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
	Ranking string  `json:"ranking"`
	Party   bool    `json:"party"`
	Date    string  `json:"date,omitzero"`
	Calling string  `json:"calling,omitzero"`
	Omen    Named   `json:"omen,omitzero"`
	Entries []Entry `json:"board"`
}

// Entry is one line of a Board.
type Entry struct {
	Place  int `json:"place"`
	Streak int `json:"streak,omitzero"`
	Summary
}

// BoardOf is the answer to "daily".
func BoardOf(b wire.RunBoard) Board {
	entries := each(b.Entries, func(e wire.BoardEntry) Entry { return Entry{e.Place, e.Streak, SummaryOf(e.Run)} })
	return Board{Rankings[cmp.Or(b.Kind, wire.DayBoard)], b.Party, b.Date, b.Calling, NamedOf(b.Omen), entries}
}

// Standing is a run's place on a board.
type Standing struct {
	Ranking string `json:"ranking"`
	Place   int    `json:"place"`
	Of      int    `json:"of"`
}

func standingOf(s wire.Standing) Standing { return Standing{Rankings[s.Board], s.Place, s.Of} }
