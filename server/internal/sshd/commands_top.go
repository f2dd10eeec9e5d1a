package sshd

import (
	"context"
	"fmt"
	"io"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
)

type boards public.Boards

func top(ctx context.Context, link caller, _ []string) (answer, error) {
	all, err := public.Ask[wire.Boards](ctx, link, wire.Top{})
	return boards(public.Top(all)), err
}

func (b boards) print(w io.Writer, words *wire.Vocabulary) {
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
		fmt.Fprintln(w, words.Text("\nDIED (UTC)\tNAME\tLEVEL\t{DEPTH}\tKILLED BY"))
	}
	for _, d := range b.Deaths {
		floor := wire.FloorAddress{Branch: d.Branch, Depth: d.Depth}
		fmt.Fprintf(w, "%s\t%s\t%d\t%v\t%s\n", d.When.Format("2006-01-02 15:04"), d.Name, d.Level, floor, d.Killer)
	}
}
