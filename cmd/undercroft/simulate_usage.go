package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/undercroft/game"
	"example.com/undercroft/server"
)

// sumUsage adds up the runs' usage. It has all of a pack's powers, so that those show which no bot had.
func sumUsage(powers []game.Power, runs []server.Outcome) (sums []server.UsageOutcome) {
	for _, power := range powers {
		sums = append(sums, server.UsageOutcome{Kind: power.Kind, ID: power.ID, Passive: len(power.Casts) == 0})
	}
	for i := range runs {
		for _, u := range runs[i].Usage {
			at := slices.IndexFunc(sums, func(sum server.UsageOutcome) bool { return sum.Kind == u.Kind && sum.ID == u.ID })
			if at < 0 {
				sums = append(sums, u)
				continue
			}
			sum := &sums[at]
			sum.Minutes, sum.Uses = sum.Minutes+u.Minutes, sum.Uses+u.Uses
			sum.Damage, sum.Healing, sum.Effects = sum.Damage+u.Damage, sum.Healing+u.Healing, sum.Effects+u.Effects
		}
	}
	return sums
}

func printUsage(w io.Writer, sums []server.UsageOutcome) {
	var unused []string
	notHad := 0
	fmt.Fprintln(w, "\nIn all\tId\tMinutes had\tUses\tDamage\tHealing\tLasting effects")
	for _, u := range sums {
		switch {
		case u.Kind == server.OtherPower:
			fmt.Fprintf(w, "%s\t%s\t-\t%d\t%d\t%d\t%d\n", u.Kind, u.ID, u.Uses, u.Damage, u.Healing, u.Effects)
		case u.Minutes == 0:
			notHad++
		case u.Passive:
			fmt.Fprintf(w, "%s\t%s\t%.0f\t-\t-\t-\t-\n", u.Kind, u.ID, u.Minutes)
		case u.Uses == 0:
			unused = append(unused, fmt.Sprintf("%s %s (%.0f min)", u.Kind, u.ID, u.Minutes))
		default:
			fmt.Fprintf(w, "%s\t%s\t%.0f\t%d\t%d\t%d\t%d\n", u.Kind, u.ID, u.Minutes, u.Uses, u.Damage, u.Healing, u.Effects)
		}
	}
	if len(unused) > 0 {
		fmt.Fprintf(w, "Had, and never used: %s.\n", strings.Join(unused, ", "))
	}
	if notHad > 0 {
		fmt.Fprintf(w, "No bot had the other %d.\n", notHad)
	}
}
