// Package public holds what anyone may ask for, as every door gives it: who is
// online, the leaderboards, and runs with their boards and written accounts.
// Scripts depend on the JSON, so these are not the wire types, which may change.
// No list is ever nil, which would be marshalled as null.
package public

import (
	"time"

	"example.com/undercroft/game/wire"
)

// Player is someone who is online.
type Player struct {
	Name    string `json:"name" about:"of the character"`
	Depth   int    `json:"depth" about:"of its floor"`
	Level   int    `json:"level" about:"its level"`
	Branch  string `json:"branch,omitzero" about:"of its floor"`
	Delving bool   `json:"delving,omitzero" about:"it is in a run"`
}

// Who is the answer to "who".
func Who(roll wire.Roll) []Player {
	players := make([]Player, len(roll.Players))
	for i, p := range roll.Players {
		players[i] = Player{Name: p.Name, Depth: p.Depth, Level: p.Level, Branch: p.Branch, Delving: p.Delving}
	}
	return players
}

// Boards holds the best characters and the latest deaths.
type Boards struct {
	Leaders []Leader `json:"leaders" about:"the best first"`
	Deaths  []Death  `json:"deaths" about:"the latest first"`
}

// Leader is one of the best characters.
type Leader struct {
	Name    string `json:"name" about:"of the character"`
	Level   int    `json:"level" about:"its level"`
	Deepest int    `json:"deepest" about:"its greatest depth"`
	Kills   int    `json:"kills" about:"so far"`
	Deaths  int    `json:"deaths" about:"so far"`
	Won     bool   `json:"won" about:"it has won"`
	Seconds int    `json:"won_in_seconds,omitzero" about:"how long that took"`
}

// Death is one of the latest deaths.
type Death struct {
	Name   string    `json:"name" about:"of the character"`
	Level  int       `json:"level" about:"its level"`
	Depth  int       `json:"depth" about:"of the floor"`
	Killer string    `json:"killer" about:"what killed it"`
	When   time.Time `json:"when" about:"it died"`
	Branch string    `json:"branch,omitzero" about:"of the floor"`
}

// Top is the answer to "top".
func Top(all wire.Boards) Boards {
	b := Boards{Leaders: make([]Leader, len(all.Leaders)), Deaths: make([]Death, len(all.Deaths))}
	for i, l := range all.Leaders {
		b.Leaders[i] = Leader{l.Name, l.Level, l.Deepest, l.Kills, l.Deaths, l.WonIn > 0, int(l.WonIn / wire.Second)}
	}
	for i, d := range all.Deaths {
		b.Deaths[i] = Death{d.Name, d.Level, d.Depth, d.Killer, d.When.UTC(), d.Branch}
	}
	return b
}
