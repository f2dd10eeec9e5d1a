package reward

import (
	"testing"

	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

func usual(t *testing.T) *Experience {
	formula := func(source string) *stats.Formula {
		f, err := stats.Compile(source, stats.Vocabulary{Names: []string{stats.Level, "gap"}})
		if err != nil {
			t.Fatal(err)
		}
		return f
	}
	return &Experience{
		Kill: formula("10 * level"), Minion: 50, Elite: 300, Boss: 1000, ToNext: formula("100 * (level - 1)"), MaxLevel: 20,
		Gap: formula("gap >= 5 ? 120 : gap >= 2 ? 110 : gap >= -2 ? 100 : gap >= -4 ? 50 : 10"),
	}
}

func TestAKillIsWorthItsLevelTimesItsRankTimesTheGap(t *testing.T) {
	x := usual(t)
	for level, normal := range map[int]int{5: 120, 6: 110, 8: 110, 9: 100, 12: 100, 13: 50, 14: 50, 15: 10} {
		for rank, want := range map[Rank]int{Minion: normal / 2, Normal: normal, Elite: 3 * normal, Boss: 10 * normal} {
			if got := x.ForKill(stats.Values{10}, rank, level); got != want {
				t.Errorf("a %s of level 10 gives %d at level %d, want %d", rank, got, level, want)
			}
		}
	}
}

func TestEveryLevelButTheLastNeedsSomeExperience(t *testing.T) {
	for level, want := range map[int]int{1: 1, 19: 1800, 20: 0, 21: 0} {
		if got := usual(t).Needed(stats.Values{level}); got != want {
			t.Errorf("level %d needs %d, want %d", level, got, want)
		}
	}
}

func TestDangerRisesWithTheGapAndTheRank(t *testing.T) {
	for gap, want := range map[int]wire.Danger{-4: wire.Harmless, -3: wire.Easy, 0: wire.Easy, 1: wire.Even, 2: wire.Dangerous, 4: wire.Dangerous, 5: wire.Deadly} {
		for rank, worth := range map[Rank]int{Minion: -2, Normal: 0, Elite: 2, Boss: 4} {
			if got := Danger(rank, gap-worth); got != want {
				t.Errorf("a %s %+d levels is %v, want %v", rank, gap-worth, got, want)
			}
		}
	}
}
