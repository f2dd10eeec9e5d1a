package pages

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// runTime is as in "18:07".
func runTime(t wire.Tick) string {
	seconds := int(t / wire.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// resultInBrief fits a list's note, as in "won 18:07" or "floor 3".
func resultInBrief(words *wire.Vocabulary, run *wire.RunSummary) string {
	switch run.Outcome {
	case wire.Won:
		return "won " + runTime(run.Time)
	case "":
		return "under way"
	default:
		return fmt.Sprint(words.Text("{floor} "), run.Depth)
	}
}

// outcomeInWords is as in "Slain by a goblin on floor 3."
func outcomeInWords(words *wire.Vocabulary, run *wire.RunSummary) string {
	switch {
	case run.Outcome == wire.Won && run.Killer != "":
		return words.Textf("Won in %s, and then slain by %s on {floor} %d.", runTime(run.Time), run.Killer, run.Depth)
	case run.Outcome == wire.Won:
		return words.Textf("Won in %s, and left from {floor} %d.", runTime(run.Time), run.Depth)
	case run.Outcome == wire.Abandoned:
		return words.Textf("Given up on {floor} %d.", run.Depth)
	case run.Outcome == "":
		return words.Textf("Under way, on {floor} %d.", run.Depth)
	case run.Killer == "":
		return words.Textf("Slain on {floor} %d.", run.Depth)
	}
	return words.Textf("Slain by %s on {floor} %d.", run.Killer, run.Depth)
}

func outcomeInk(outcome wire.Outcome) *kit.Ink {
	switch outcome {
	case wire.Won:
		return kit.InkSelf
	case wire.Died:
		return kit.InkDanger
	default:
		return kit.InkStrong
	}
}

// partyInWords is as in "Ada the Poacher and Bob the Warden".
func partyInWords(run *wire.RunSummary) string {
	var names []string
	for i, name := range run.Names {
		if i < len(run.Callings) && run.Callings[i] != "" {
			name += " the " + run.Callings[i]
		}
		names = append(names, name)
	}
	return english.WordSeries(names, "and")
}

// termsInWords is as in "Daily of 2026-12-31" or "Rank 2 · seed k3x9".
func termsInWords(run *wire.RunSummary) string {
	terms := fmt.Sprint("Rank ", run.Rank)
	if run.Daily != "" {
		terms = "Daily of " + run.Daily
	}
	if run.Seed != "" {
		terms += " · seed " + run.Seed
	}
	return terms
}

func talliesInWords(run *wire.RunSummary) string {
	return runTime(run.Time) + " · " + english.Plural(run.Kills, "kill", "")
}

// leadInWords is as in "Mira leads: won in 18:07."
func leadInWords(words *wire.Vocabulary, daily *wire.Daily) string {
	switch run := daily.Leader; {
	case run == nil:
		return "Nobody leads yet."
	case run.Outcome == wire.Won:
		return fmt.Sprintf("%s leads: won in %s.", strings.Join(run.Names, ", "), runTime(run.Time))
	default:
		return words.Textf("%s leads: {floor} %d.", strings.Join(run.Names, ", "), run.Depth)
	}
}

// boardWords ends a sentence that gives a place.
var boardWords = map[wire.BoardKind]string{
	wire.DayBoard: "on the day's board", wire.AllTimeBoard: "of all time", wire.DepthBoard: "for {depth}", wire.StreakBoard: "for streaks",
}

// standingInWords has each place, as in "4th of 17 on the day's board", or says why the run is on none.
func standingInWords(words *wire.Vocabulary, r *wire.RunReport) []string {
	var places []string
	for _, s := range r.Standing {
		place := fmt.Sprintf("%s of %d", humanize.Ordinal(s.Place), s.Of)
		switch {
		case s.Place >= wire.MaxPlace:
			place = humanize.Ordinal(s.Place) + " or lower"
		case s.Of >= wire.MaxPlace:
			place += " or more"
		}
		places = append(places, place+" "+words.Text(boardWords[s.Board]))
	}
	switch {
	case len(places) > 0 || r.Counts:
		return places
	case r.Accompanied:
		return []string{words.Text("On no board: {a companion} was hired.")}
	case r.Daily != "":
		return []string{"On no board: only a first try counts."}
	}
	return []string{"On no board: its seed was chosen."}
}

func listNames(all []wire.Named) string {
	var names []string
	for _, named := range all {
		names = append(names, named.Name)
	}
	return strings.Join(names, ", ")
}
