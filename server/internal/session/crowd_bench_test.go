package session

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
)

// BenchmarkManyCharacters times login and the commands about people on two servers, one
// with 1,000 characters and one with 100,000. They take turns, so both meet the same noise.
func BenchmarkManyCharacters(b *testing.B) {
	b.Run("sqlite", func(b *testing.B) { compareCrowds(b, sqliteDatabase) })
	b.Run("postgres", func(b *testing.B) { compareCrowds(b, postgresDatabase) })
}

func compareCrowds(b *testing.B, empty database) {
	const rounds = 45
	for b.Loop() {
		crowds := [2]*crowd{newCrowd(b, empty, 1000), newCrowd(b, empty, 100_000)}
		times := [2]timings{{}, {}}
		for round := range rounds {
			for turn := range crowds {
				i := (round + turn) % len(crowds)
				crowds[i].round(10+20*round, times[i])
			}
		}
		report(b, times[0], times[1])
	}
}

// timings has how long each use of a thing took, by its name.
type timings map[string][]time.Duration

func (t timings) time(name string, do func()) {
	began := time.Now()
	do()
	t[name] = append(t[name], time.Since(began))
}

// figures are the median and the best, in milliseconds. A busy machine disturbs the best less.
func (t timings) figures(name string) (median, best float64) {
	sorted := slices.Sorted(slices.Values(t[name]))
	return sorted[len(sorted)/2].Seconds() * 1000, sorted[0].Seconds() * 1000
}

func report(b *testing.B, few, many timings) {
	fmt.Printf("%-20s %26s %26s\n", "ms", "median: 1,000 100,000 ratio", "best: 1,000 100,000 ratio")
	worst := 0.0
	for _, name := range slices.Sorted(maps.Keys(few)) {
		fewMedian, fewBest := few.figures(name)
		manyMedian, manyBest := many.figures(name)
		worst = max(worst, manyMedian/fewMedian)
		fmt.Printf("%-20s %12.2f %8.2f %5.1f %12.2f %8.2f %5.1f\n", name,
			fewMedian, manyMedian, manyMedian/fewMedian, fewBest, manyBest, manyBest/fewBest)
	}
	b.ReportMetric(worst, "worst-ratio")
	b.ReportMetric(0, "ns/op")
}

// round has character n play, and the staff deal with it and the next few.
func (c *crowd) round(n int, t timings) {
	folk := func(i int) string { return fmt.Sprint("Folk", n+i) }
	var p *player
	t.time("login", func() {
		p = c.greet(n)
		p.ask(wire.Play{Name: p.name})
		p.await("a view", func() bool { return p.view != nil })
	})
	ask := func(name string, request wire.Request) (reply wire.Reply) {
		t.time(name, func() { reply = p.ask(request) })
		return reply
	}
	admin := func(name string, args ...string) {
		t.time("admin "+name, func() { c.root.ask(wire.Command{Args: append(strings.Fields(name)[:1], args...)}) })
	}

	ask("/friend", wire.Befriend{Name: folk(5)})
	ask("/rules", wire.AskRules{})
	ask("mailbox", wire.ListMail{})
	filed := fmt.Sprint(ask("/report", wire.FileReport{Name: folk(1), Reason: "rude"}).(wire.ReportFiled).ID)
	ask("export", wire.AskExport{})
	ask("rename", wire.Rename{To: fmt.Sprint("Self", n), Confirmed: true})
	ask("logout", wire.Leave{})

	admin("reports")
	admin("reports --all", "--all")
	admin("reports ID", filed)
	admin("reports close", "close", filed, "Seen.")
	admin("inspect", folk(1))
	admin("history", folk(1))
	admin("history ID", fmt.Sprint("#", 10*(n+1)))
	admin("give", folk(1), "gold", "5")
	admin("mute", folk(1), "--for", "1h")
	admin("export", folk(1))
	admin("recover", folk(1))
	admin("rename", folk(1), fmt.Sprint("Named", n))
	if n%100 == 10 { // it is slow
		admin("erase", folk(2))
	}
	admin("motd", fmt.Sprint("Day ", n))
	admin("rules")
	admin("announce", "Soon.", "--in", "1d")
	admin("announcements")
	admin("invite")
	admin("allow", folk(3))
	admin("disallow", folk(3))

	p = c.greet(n + 6)
	ask("delete a character", wire.DeleteCharacter{Name: folk(6), Confirmed: true})
	p = c.greet(n + 7)
	ask("delete an account", wire.DeleteAccount{Confirmed: true})
}
