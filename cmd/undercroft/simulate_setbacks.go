package main

import (
	"fmt"
	"io"
	"slices"

	"example.com/undercroft/server"
)

// printObstacles says where each bot was when it gave up, and why.
func printObstacles(w io.Writer, o *server.Outcome) {
	for i, obstacle := range o.Obstacles {
		fmt.Fprintf(w, "  %s\n    in %s: %s.\n", o.Stuck[i], obstacle.Floor, obstacle.Reason)
	}
}

// printUnfinished names each quest that some run did not finish, with the reason in the first such.
func printUnfinished(w io.Writer, runs []server.Outcome) {
	var firsts []server.UnfinishedQuest
	seeds := map[string][]uint64{}
	for i := range runs {
		for _, q := range runs[i].Unfinished {
			if !slices.ContainsFunc(firsts, func(first server.UnfinishedQuest) bool { return first.ID == q.ID }) {
				firsts = append(firsts, q)
			}
			seeds[q.ID] = append(seeds[q.ID], runs[i].Seed)
		}
	}
	if len(firsts) > 0 {
		fmt.Fprintln(w, "\nQuests never finished:")
	}
	for _, q := range firsts {
		fmt.Fprintf(w, "  %s (%s)", q.Name, q.ID)
		if len(runs) > 1 {
			fmt.Fprintf(w, ", in %d of %d runs; on seed %d", len(seeds[q.ID]), len(runs), seeds[q.ID][0])
		}
		if q.Objective != "" {
			fmt.Fprintf(w, ", at %q %d/%d", q.Objective, q.Have, q.Need)
		}
		fmt.Fprintf(w, ":\n    %s.\n", q.Reason)
	}
}
