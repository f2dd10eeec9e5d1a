package public

import (
	"encoding/json"
	"flag"
	"os"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public/publictest"
)

var update = flag.Bool("update", false, "write testdata/accounts.txt again")

// everyText is all that is written of a run: its account, and its line in each kind of list.
func everyText(r wire.RunReport) string {
	texts := []string{RunOf(r).Text(nil), RunsOf(wire.RunList{Name: r.Names[0], Runs: []wire.RunSummary{r.RunSummary}}).Text(nil)}
	entries := []wire.BoardEntry{{Place: 1, Run: r.RunSummary, Streak: 4}}
	for _, b := range []wire.RunBoard{
		{Date: r.Daily, Calling: r.Callings[0], Omen: r.Omens[0]}, {Kind: wire.AllTimeBoard}, {Kind: wire.DepthBoard, Party: true}, {Kind: wire.StreakBoard},
	} {
		b.Entries = entries
		texts = append(texts, BoardOf(b).Text(nil))
	}
	return strings.Join(texts, "\n\n")
}

func TestTheAccountAndTheBoardsReadAsTheyDid(t *testing.T) {
	const golden = "testdata/accounts.txt"
	got := everyText(publictest.Death())
	if *update {
		if err := os.WriteFile(golden, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, _ := os.ReadFile(golden); got != strings.ReplaceAll(string(want), "\r\n", "\n") {
		t.Errorf("%s differs; -update writes it again as:\n%s", golden, got)
	}
}

func TestTheStoryTellsEachEndTruly(t *testing.T) {
	for want, change := range map[string]func(*wire.RunReport){
		"brought down the Forgemaster. The Foundry cost them the most: 171 damage. After 12:40 and 61 kills, they fell to a goblin archer on floor 4": func(*wire.RunReport) {},
		"daily delve. The Foundry cost them the most": func(r *wire.RunReport) { r.Route = r.Route[:3] }, // killed by the boss
		"brought down the Forgemaster. The Foundry cost them the most: 171 damage. They won in 10:50": func(r *wire.RunReport) {
			r.Route, r.Outcome, r.Killer, r.Time = r.Route[:3], wire.Won, "", 650*wire.Second
		},
		"brought down the Forgemaster. The Foundry cost them the most: 171 damage. They won in 10:50 and went on down, until they fell": func(r *wire.RunReport) {
			r.Route[3].Boss, r.Outcome, r.Time = "the King", wire.Won, 650*wire.Second
		},
		"the run was abandoned on floor 4 (The Ossuary).":    func(r *wire.RunReport) { r.Outcome = wire.Abandoned },
		"they are on floor 4, and the run goes on.":          func(r *wire.RunReport) { r.Outcome, r.Route = "", nil },
		"Ada, Bo and Cy set out on a delve of the 3rd rank.": func(r *wire.RunReport) { r.Names, r.Daily, r.Rank = []string{"Ada", "Bo", "Cy"}, "", 3 },
	} {
		r := publictest.Death()
		change(&r)
		if got := RunOf(r).Story(nil); !strings.Contains(got, want) {
			t.Errorf("the story is %q, want %q in it", got, want)
		}
	}
}

func TestWhatPlayersAndPacksWriteStaysTextWithin80Columns(t *testing.T) {
	r := publictest.Hostile("\x1b[2J\u009b\u202e\t\r\n" + strings.Repeat("長い名前", 30) + strings.Repeat(" and-more", 30))
	r.Share = []string{"\x1b]0;title\a"} // which is never wrapped
	for line := range strings.Lines(everyText(r)) {
		line = strings.TrimSuffix(line, "\n")
		if strings.ContainsFunc(line, func(r rune) bool { return !unicode.IsGraphic(r) }) || ansi.StringWidth(line) >= 80 {
			t.Errorf("a line is %q", line)
		}
	}
}

func TestNoListIsNull(t *testing.T) {
	run := RunOf(wire.RunReport{Delvers: []wire.Delver{{}}})
	text, err := json.Marshal([]any{run, BoardOf(wire.RunBoard{}), RunsOf(wire.RunList{})})
	if err != nil || strings.Contains(string(text), "null") {
		t.Errorf("got %s, %v", text, err)
	}
}

func TestPlacesPastTheCountSaySo(t *testing.T) {
	got := Standing{AllTime, wire.MaxPlace, wire.MaxPlace}.InWords(nil)
	if got != "1000th or lower of 1000 or more on the all-time board" {
		t.Error(got)
	}
}
