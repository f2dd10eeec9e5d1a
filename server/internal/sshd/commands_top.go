package sshd

import (
	"context"
	"fmt"
	"io"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui"
)

// boards is the output of top. Scripts depend on its names, so it is not the
// wire type, which may change.
type boards struct {
	Leaders []leader `json:"leaders"`
	Deaths  []death  `json:"deaths"`
}

type leader struct {
	Name    string `json:"name"`
	Level   int    `json:"level"`
	Deepest int    `json:"deepest"`
	Kills   int    `json:"kills"`
	Deaths  int    `json:"deaths"`
	Won     bool   `json:"won"`
	Seconds int    `json:"won_in_seconds,omitzero"`
}

type death struct {
	Name   string    `json:"name"`
	Level  int       `json:"level"`
	Depth  int       `json:"depth"`
	Killer string    `json:"killer"`
	When   time.Time `json:"when"`
}

func top(ctx context.Context, link tui.Link, _ []string) (answer, error) {
	reply, err := link.Request(ctx, wire.Top{})
	if err != nil {
		return nil, err
	}
	all := reply.(wire.Boards)
	b := boards{Leaders: []leader{}, Deaths: []death{}} // not nil, which would be marshalled as null
	for _, l := range all.Leaders {
		b.Leaders = append(b.Leaders, leader{l.Name, l.Level, l.Deepest, l.Kills, l.Deaths, l.WonIn > 0, int(l.WonIn / wire.Second)})
	}
	for _, d := range all.Deaths {
		b.Deaths = append(b.Deaths, death{d.Name, d.Level, d.Depth, d.Killer, d.When.UTC()})
	}
	return b, nil
}

func (b boards) print(w io.Writer) {
	if len(b.Leaders) == 0 {
		fmt.Fprintln(w, "Nobody has played yet.")
		return
	}
	fmt.Fprintln(w, "#\tNAME\tLEVEL\tDEEPEST\tKILLS\tDEATHS\tWON IN")
	for i, l := range b.Leaders {
		won := "-"
		if l.Won {
			won = (time.Duration(l.Seconds) * time.Second).String()
		}
		fmt.Fprintf(w, "%d\t%s\t%d\t%d\t%d\t%d\t%s\n", i+1, l.Name, l.Level, l.Deepest, l.Kills, l.Deaths, won)
	}
	if len(b.Deaths) > 0 {
		fmt.Fprintln(w, "\nDIED (UTC)\tNAME\tLEVEL\tDEPTH\tKILLED BY")
	}
	for _, d := range b.Deaths {
		fmt.Fprintf(w, "%s\t%s\t%d\t%d\t%s\n", d.When.Format("2006-01-02 15:04"), d.Name, d.Level, d.Depth, d.Killer)
	}
}
