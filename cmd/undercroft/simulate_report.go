package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server"
)

// series sums up several runs.
type series struct {
	Won           int                      `json:"won"`     // how many of the runs
	Minutes       float64                  `json:"minutes"` // the median of those; zero if there are none
	Deaths        int                      `json:"deaths"`  // in all, as are the next two
	TelegraphHits int                      `json:"telegraph_hits"`
	Damage        map[wire.DamageClass]int `json:"damage"`
	Usage         []server.UsageOutcome    `json:"usage"`
	WinningBoons  map[string]int           `json:"winning_boons,omitempty"` // the delves won with each
	Runs          []server.Outcome         `json:"runs"`
}

func sumUp(pack *game.Pack, runs []server.Outcome) series {
	s := series{Damage: map[wire.DamageClass]int{}, Usage: sumUsage(pack.Powers(), runs), WinningBoons: winningBoons(runs), Runs: runs}
	var times []float64
	for i := range runs {
		run := &runs[i]
		if run.Won {
			times = append(times, run.Minutes)
		}
		s.Deaths, s.TelegraphHits = s.Deaths+run.Deaths, s.TelegraphHits+run.TelegraphHits
		for class, amount := range run.Damage {
			s.Damage[class] += amount
		}
	}
	slices.Sort(times)
	s.Won = len(times)
	if s.Won > 0 {
		s.Minutes = (times[(s.Won-1)/2] + times[s.Won/2]) / 2
	}
	return s
}

// printReport writes tables whose cells end in tabs.
func printReport(w io.Writer, s series) {
	floors := sumFloorsBy(s.Runs, func(f *server.FloorOutcome) string { return addressOf(f).String() })
	if len(s.Runs) > 1 {
		for i := range s.Runs {
			printVerdict(w, &s.Runs[i])
		}
		fmt.Fprint(w, "\nMeans of the runs that reached each floor:\n")
	}
	printFloors(w, floors, min(len(s.Runs)-1, 1))
	printDamage(w, floors)
	if len(s.Runs) > 1 && s.Runs[0].Route != nil {
		printThemes(w, s.Runs)
	}
	printBosses(w, s.Runs)
	printUsage(w, s.Usage)
	printUnfinished(w, s.Runs)
	fmt.Fprintf(w, "\nDamage taken: %s.\nHits by telegraphs: %d.\n", largest(s.Damage, len(s.Damage), asShare), s.TelegraphHits)
	if len(s.Runs) == 1 {
		printVerdict(w, &s.Runs[0])
		return
	}
	if len(s.WinningBoons) > 0 {
		fmt.Fprintf(w, "Boons in the most wins: %s.\n", largest(s.WinningBoons, 5, asCount))
	}
	fmt.Fprintf(w, "Won %d of %d", s.Won, len(s.Runs))
	if s.Won > 0 {
		fmt.Fprintf(w, ", in a median of %.1f minutes", s.Minutes)
	}
	fmt.Fprintf(w, ". Deaths in all: %d.\n", s.Deaths)
}

func printVerdict(w io.Writer, o *server.Outcome) {
	end := "gave up"
	switch {
	case o.Won:
		end = "won"
	case o.Killer != "":
		end = fmt.Sprintf("killed by %s on floor %d,", o.Killer, len(o.Route))
	}
	fmt.Fprintf(w, "Seed %d: %s after %.1f minutes. Deaths %d, level %d, ", o.Seed, end, o.Minutes, o.Deaths, o.Level)
	if o.Route == nil {
		fmt.Fprintf(w, "quests %d, gold %d.\n", o.Quests, o.Gold)
	} else {
		fmt.Fprintf(w, "wounds %d%%, rank %d.\n", o.Floors[len(o.Floors)-1].Wounds, o.Rank)
		printRoute(w, o)
	}
	printObstacles(w, o)
	for i := range o.Floors {
		if stalls := o.Floors[i].Stalls; len(stalls) > 0 {
			fmt.Fprintf(w, "  stalled (%d) at %s\n", len(stalls), stalls[0])
		}
	}
}

// floorSum is the totals of some floors that are alike, over the runs that reached one.
type floorSum struct {
	key              string // what they share
	address          wire.FloorAddress
	name             string
	runs             float64
	minutes          float64
	deaths, level    int
	hunted           int
	telegraphHits    int
	killers, attacks map[string]int
	classes          map[wire.DamageClass]int
	bosses           []*server.BossOutcome
}

func addressOf(f *server.FloorOutcome) wire.FloorAddress {
	return wire.FloorAddress{Branch: f.Branch, Depth: f.Depth}
}

// sumFloorsBy adds up the floors that have the same key, in the order in which they were first reached.
func sumFloorsBy(runs []server.Outcome, keyOf func(*server.FloorOutcome) string) (sums []*floorSum) {
	for i := range runs {
		for _, f := range runs[i].Floors {
			key := keyOf(&f)
			at := slices.IndexFunc(sums, func(s *floorSum) bool { return s.key == key })
			if at < 0 {
				at = len(sums)
				sums = append(sums, &floorSum{
					key: key, address: addressOf(&f), name: f.Name,
					killers: map[string]int{}, attacks: map[string]int{}, classes: map[wire.DamageClass]int{},
				})
			}
			sums[at].add(&f)
		}
	}
	return sums
}

func (s *floorSum) add(f *server.FloorOutcome) {
	s.runs++
	if f.Name != s.name {
		s.name = "(several)"
	}
	if f.Hunted {
		s.hunted++
	}
	s.minutes, s.deaths, s.level, s.telegraphHits = s.minutes+f.Minutes, s.deaths+f.Deaths, s.level+f.Level, s.telegraphHits+f.TelegraphHits
	for killer, n := range f.Killers {
		s.killers[killer] += n
	}
	for _, d := range f.Damage {
		s.attacks[d.Source+": "+d.Ability] += d.Amount
		s.classes[d.Class] += d.Amount
	}
	if f.Boss != nil {
		s.bosses = append(s.bosses, f.Boss)
	}
}

func printFloors(w io.Writer, floors []*floorSum, decimals int) {
	fmt.Fprintln(w, "Depth\tFloor\tMinutes\tDeaths\tLevel\tTelegraph hits\tKilled by")
	for _, f := range floors {
		mean := func(sum int) string { return fmt.Sprintf("%.*f", decimals, float64(sum)/f.runs) }
		fmt.Fprintf(w, "%v\t%s\t%.1f\t%s\t%s\t%s\t%s\n", f.address, f.name, f.minutes/f.runs,
			mean(f.deaths), mean(f.level), mean(f.telegraphHits), largest(f.killers, 3, asCount))
	}
}

func printDamage(w io.Writer, floors []*floorSum) {
	fmt.Fprintln(w, "\nDepth\tDamage\tBy class, and by attack")
	for _, f := range floors {
		fmt.Fprintf(w, "%v\t%.0f\t%s\n", f.address, float64(total(f.classes))/f.runs, largest(f.classes, len(f.classes), asShare))
		if len(f.attacks) > 0 {
			fmt.Fprintf(w, "\t\t%s\n", largest(f.attacks, 4, asShare))
		}
	}
}

func printBosses(w io.Writer, runs []server.Outcome) {
	floors := sumFloorsBy(runs, func(f *server.FloorOutcome) string { return cmp.Or(f.Boss, new(server.BossOutcome)).Name })
	floors = slices.DeleteFunc(floors, func(f *floorSum) bool { return len(f.bosses) == 0 })
	if len(floors) > 0 {
		fmt.Fprintln(w, "\nBoss\tMet\tBeaten\tAt the first try\tTries\tSeconds of the last\tDealt by")
	}
	for _, f := range floors {
		beaten, atOnce, tries, seconds, dealt := 0, 0, 0, 0.0, map[string]int{}
		for _, boss := range f.bosses {
			tries, seconds = tries+boss.Tries, seconds+boss.Seconds
			if boss.Beaten {
				beaten++
			}
			if boss.Beaten && boss.Tries == 1 {
				atOnce++
			}
			if boss.ByCompanions > 0 {
				dealt["companions"] += boss.ByCompanions
			}
			for i, amount := range boss.Dealt {
				dealt[fmt.Sprint("bot", i+1)] += amount
			}
		}
		met := len(f.bosses)
		fmt.Fprintf(w, "%s\t%d\t%d\t%d\t%d\t%.0f\t%s\n", f.bosses[0].Name, met, beaten, atOnce, tries, seconds/float64(met), largest(dealt, len(dealt), asShare))
	}
}

func total[K comparable](counts map[K]int) (sum int) {
	for _, n := range counts {
		sum += n
	}
	return sum
}

func asCount(n, _ int) string   { return fmt.Sprintf("(%d)", n) }
func asShare(n, sum int) string { return fmt.Sprintf("%.0f%%", 100*float64(n)/float64(max(1, sum))) }

// largest lists the names with the greatest counts, each with its figure.
func largest[K ~string](counts map[K]int, most int, figure func(n, sum int) string) string {
	names := slices.SortedFunc(maps.Keys(counts), func(a, b K) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	var parts []string
	for _, name := range names[:min(most, len(names))] {
		parts = append(parts, string(name)+" "+figure(counts[name], total(counts)))
	}
	return cmp.Or(strings.Join(parts, ", "), "-")
}
