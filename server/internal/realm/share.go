package realm

import (
	"fmt"
	"strings"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// maxTrail is the most floors that a trail draws.
const maxTrail = 12

// share is the lines to paste about a run that has ended. They are plain text that any
// chat keeps as it is, and name nothing that is met on the way.
func share(pack *game.Pack, r *wire.RunReport, publicURL string) []string {
	heading := pack.Words().Textf("%s {delve}, seed %s, rank %d", pack.Title(), r.Seed, r.Rank)
	if r.Daily != "" {
		heading = pack.Words().Textf("%s daily {delve} %s", pack.Title(), r.Daily)
	}
	if r.Daily != "" && !r.Counts {
		heading += " (not on the board)"
	}
	who := strings.Join(r.Names, ", ")
	if len(r.Names) == 1 && r.Callings[0] != "" {
		who += " the " + r.Callings[0]
	}
	if r.Accompanied {
		who += pack.Words().Text(", with {a companion}")
	}
	link := "Run " + string(r.ID)
	if publicURL != "" {
		link = publicURL + "/runs/" + string(r.ID)
	}
	return []string{heading, who + " " + fate(pack.Words(), &r.RunSummary), trail(&r.RunSummary) + place(r.Standing), link}
}

func fate(words *wire.Vocabulary, r *wire.RunSummary) string {
	seconds := int(r.Time / wire.Second)
	clock := fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	switch r.Outcome {
	case wire.Won:
		return words.Textf("won in %s, and reached {floor} %d", clock, r.Depth)
	case wire.Died:
		return words.Textf("fell on {floor} %d after %s", r.Depth, clock)
	}
	return words.Textf("turned back on {floor} %d after %s", r.Depth, clock)
}

// trail draws the floors that were passed, and how the last went.
func trail(r *wire.RunSummary) string {
	last := map[wire.Outcome]string{wire.Won: "[@]", wire.Died: "[x]", wire.Abandoned: "[<]"}[r.Outcome]
	return strings.Repeat("[>]", min(max(r.Depth-1, 0), maxTrail)) + last
}

func place(standing []wire.Standing) string {
	if len(standing) == 0 || standing[0].Board != wire.DayBoard || standing[0].Place >= wire.MaxPlace {
		return ""
	}
	more := ""
	if standing[0].Of >= wire.MaxPlace {
		more = "+"
	}
	return fmt.Sprintf("  place %d of %d%s", standing[0].Place, standing[0].Of, more)
}
