// Package news is what has happened in the world that is worth telling outside it, as typed
// values. No zone waits for whoever reads them.
//
// A Queue has the few that must not be lost: the store notes each in the same transaction
// as the thing itself. A Feed has the many that are not worth a write, such as lines of chat,
// and only in memory. This package reads the store, and changes only its news.
package news

import "example.com/undercroft/game/wire"

// Item is one piece of news: a CampaignWon, RunWon, DayClosed or ReportFiled. Names and
// reasons in it are players' text.
type Item interface{ item() }

// CampaignWon is a character's first win of the campaign.
type CampaignWon struct {
	Name   string
	Level  int
	Played wire.Tick
}

// RunWon is the fall of a run's last boss.
type RunWon struct {
	Run      wire.RunID
	Names    []string
	Callings []string // in the order of Names
	Daily    string   // its day, if it is a daily run
	Rank     int
	Played   wire.Tick
}

// DayClosed is the final boards of a day's run. At least one has an entry.
type DayClosed struct {
	Date           string
	Alone, Parties []wire.BoardEntry // the head of each, best first
}

// ReportFiled is a player's report to the moderators, without its lines of chat.
type ReportFiled struct {
	ID                int64
	Reporter, Accused string
	Reason            string
}

func (CampaignWon) item() {}
func (RunWon) item()      {}
func (DayClosed) item()   {}
func (ReportFiled) item() {}
