package wire

import "time"

// AskRun is answered by a RunReport. A stranger may ask.
type AskRun struct{ ID RunID }

// AskRuns asks for a character's latest runs, and is answered by a RunList. With no
// Name it means the one being played. A stranger may ask.
type AskRuns struct{ Name string }

// RunList is a character's runs, the latest first.
type RunList struct {
	Name string
	Runs []RunSummary
}

// RunSummary is one run in a line. It is stored by these names, as is a RunReport.
type RunSummary struct {
	ID       RunID
	Names    []string // of those who went, its founder first
	Callings []string // the names of theirs, in the same order
	Seed     string   `json:",omitzero"` // empty for a daily run until its day is over
	Daily    string   `json:",omitzero"` // its day
	Rank     int
	// Counts says that it may be on a board: its seed was not chosen, it was not
	// Accompanied, and if it is a daily run it was everyone's first try.
	Counts bool `json:",omitzero"`
	// Accompanied says that a companion was hired in it.
	Accompanied bool `json:",omitzero"`

	Started time.Time
	Outcome Outcome `json:",omitzero"`
	Depth   int     // the deepest floor reached
	Time    Tick    // played, up to the win if there was one
	Kills   int
	Killer  string `json:",omitzero"` // of the last to fall, such as "a goblin"
}

// RunReport is the whole account of a run. It holds names rather than ids, so it
// outlives the pack.
type RunReport struct {
	RunSummary
	Omens   []Named  `json:",omitzero"`
	Route   []Leg    `json:",omitzero"`
	Delvers []Delver `json:",omitzero"` // in the order of Names

	// Hidden says that it is today's daily run and the asker has not had their try, so
	// that Route and Delvers are left out and no recording is shown.
	Hidden   bool       `json:",omitzero"`
	Standing []Standing `json:",omitzero"` // on each board that has it, the day's first
	Share    []string   `json:",omitzero"` // a few lines to paste, which give away nothing of the route
}

// Leg is one floor of a run.
type Leg struct {
	Floor  string // its name
	Danger string `json:",omitzero"`
	Prize  string `json:",omitzero"`
	Boss   string `json:",omitzero"`
	Time   Tick
	Kills  int
	Damage int  // taken, by all
	Hunted bool `json:",omitzero"` // the hunter came
	// Restarts counts the times that the floor began again, after a restart or a long absence.
	Restarts int `json:",omitzero"`
}

// Delver is one character as a run left them.
type Delver struct {
	Name     string
	Title    string `json:",omitzero"`
	Calling  string
	Kit      string `json:",omitzero"`
	Level    int
	Health   int     // the maximum, before wounds
	Wounds   int     `json:",omitzero"`
	Boons    []Named `json:",omitzero"`
	Gear     []string
	Potions  int     `json:",omitzero"` // left in the bag
	Killer   string  `json:",omitzero"` // empty unless they lay dead at the end
	Hits     []Hit   `json:",omitzero"` // the last, oldest first
	Left     bool    `json:",omitzero"` // they gave up
	Feats    []Named `json:",omitzero"` // that their account had not earned before
	Opened   int     `json:",omitzero"` // the rank that this run opened for them, if any
	Recorded bool    `json:",omitzero"` // there is a recording of theirs that the asker may see
	Epitaph  string  `json:",omitzero"` // on their grave, for as long as that is kept
}

// Standing is a run's place on a board.
type Standing struct {
	Board BoardKind
	// Place counts from 1, of so many. Both stop at MaxPlace.
	Place, Of int
}

// MaxPlace is as far as places are counted, so that none costs more to find.
const MaxPlace = 1000

// BoardKind names a board of runs.
type BoardKind string

// The boards.
const (
	DayBoard     BoardKind = "day"      // one day's daily runs
	AllTimeBoard BoardKind = "all-time" // each character's best: by rank, then by time
	DepthBoard   BoardKind = "depth"    // each character's deepest, of those who won and went on
	StreakBoard  BoardKind = "streaks"  // each account's longest row of daily runs
)

// AskBoard is answered by a RunBoard. A stranger may ask.
type AskBoard struct {
	Kind BoardKind // empty for DayBoard
	// Date, for a DayBoard, is "yesterday" or as in 2026-12-31. It is empty for today.
	Date  string
	Party bool // those who went together, rather than alone
}

// RunBoard is the head of a board, best first.
type RunBoard struct {
	Kind    BoardKind
	Party   bool
	Date    string // these three are a DayBoard's
	Calling string
	Omen    Named
	Entries []BoardEntry
}

// BoardEntry is one line of a RunBoard.
type BoardEntry struct {
	Place  int
	Run    RunSummary
	Streak int // days, on the StreakBoard
}

func (AskRun) request()   {}
func (AskRuns) request()  {}
func (AskBoard) request() {}

func (RunReport) reply() {}
func (RunList) reply()   {}
func (RunBoard) reply()  {}
