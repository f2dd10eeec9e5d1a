package sshd

import (
	"context"
	"fmt"
	"io"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
)

type ruleList public.Rules

func rules(ctx context.Context, link caller, _ []string) (answer, error) {
	all, err := public.Ask[wire.ServerRules](ctx, link, wire.AskRules{})
	return ruleList(public.RulesOf(all)), err
}

func (r ruleList) print(w io.Writer, _ *wire.Vocabulary) {
	if r.Motd != "" {
		fmt.Fprintf(w, "%s\n\n", r.Motd)
	}
	if len(r.Rules) == 0 {
		fmt.Fprintln(w, "This server has posted no rules.")
	}
	for i, rule := range r.Rules {
		fmt.Fprintf(w, "%d. %s\n", i+1, rule)
	}
	fmt.Fprintln(w, "\nIn the game, /report NAME REASON tells the moderators of a player.")
}
