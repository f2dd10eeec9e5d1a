package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/undercroft/server"
)

// printRoute tells one delve, floor by floor.
func printRoute(w io.Writer, o *server.Outcome) {
	var legs []string
	for i := range o.Floors {
		f := &o.Floors[i]
		var notes []string
		if f.Boss != nil {
			notes = append(notes, f.Boss.Name)
		}
		notes = append(notes, f.Danger, f.Prize)
		if f.Hunted {
			notes = append(notes, "hunted")
		}
		leg := f.Name
		notes = slices.DeleteFunc(notes, func(note string) bool { return note == "" })
		if len(notes) > 0 {
			leg += " (" + strings.Join(notes, ", ") + ")"
		}
		legs = append(legs, leg)
	}
	fmt.Fprintf(w, "  Route: %s.\n", strings.Join(legs, " > "))
	if len(o.Boons) > 0 {
		fmt.Fprintf(w, "  Boons: %s.\n", strings.Join(o.Boons, ", "))
	}
}

// printThemes compares the themes of some delves, at whatever depths they were drawn.
func printThemes(w io.Writer, runs []server.Outcome) {
	themes := sumFloorsBy(runs, func(f *server.FloorOutcome) string { return f.Name })
	slices.SortFunc(themes, func(a, b *floorSum) int { return strings.Compare(a.name, b.name) })
	fmt.Fprintln(w, "\nTheme\tMet\tMinutes\tHunted\tDeaths\tDamage\tBy attack")
	for _, f := range themes {
		fmt.Fprintf(w, "%s\t%.0f\t%.1f\t%d\t%d\t%.0f\t%s\n", f.name, f.runs, f.minutes/f.runs, f.hunted, f.deaths,
			float64(total(f.classes))/f.runs, largest(f.attacks, 2, asShare))
	}
}

// winningBoons counts, for each boon, the delves that were won with it.
func winningBoons(runs []server.Outcome) map[string]int {
	wins := map[string]int{}
	for i := range runs {
		for _, boon := range runs[i].Boons {
			if runs[i].Won {
				wins[boon]++
			}
		}
	}
	return wins
}
