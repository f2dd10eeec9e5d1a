package public

// The sentences that tell of runs and boards. The written account and the web's
// pages lay out the same ones. They are for people, and may change.

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"example.com/undercroft/game/wire"
)

// String gives a time as a stopwatch does: 7:05, or 1:07:05.
func (m Millis) String() string {
	seconds := m / 1000
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Explained is the name, and what it means if the pack says.
func (n Named) Explained() string { return join(": ", n.Name, n.About) }

// Who names those who went, with their callings: "Ada the Warden and Bo the Cantor".
func (s Summary) Who() string {
	names := texts(s.Names)
	for i := range min(len(names), len(s.Callings)) {
		names[i] = join(" the ", names[i], s.Callings[i])
	}
	return english.WordSeries(names, "and")
}

// CallingOf is the calling of one who went, and how many went with them: "Warden +2".
func (s Summary) CallingOf(name string) string {
	i := max(0, slices.Index(s.Names, name)) // they may have been renamed since
	if i >= len(s.Callings) {
		return ""
	}
	if len(s.Names) > 1 {
		return fmt.Sprintf("%s +%d", s.Callings[i], len(s.Names)-1)
	}
	return s.Callings[i]
}

// Result says in a few words how the run stands: "won", "killed by a goblin".
func (s Summary) Result() string {
	switch {
	case s.Outcome == UnderWay:
		return "under way"
	case s.Outcome == Died && s.Killer != "":
		return "killed by " + s.Killer
	}
	return s.Outcome
}

// Headline is the whole run in one line.
func (s Summary) Headline(words *wire.Vocabulary) string {
	switch s.Outcome {
	case Won:
		return fmt.Sprintf("%s won in %v", s.Who(), s.Played)
	case Abandoned:
		return words.Textf("%s turned back on {floor} %d", s.Who(), s.Depth)
	}
	return words.Textf("%s, %s on {floor} %d", s.Who(), s.Result(), s.Depth)
}

// Terms says in a word or two which kind of run it is.
func (s Summary) Terms() string {
	if s.Daily != "" {
		return "daily"
	}
	return fmt.Sprintf("rank %d", s.Rank)
}

// Story tells the run in a paragraph. Of a hidden run, it tells only what a board does.
func (r Run) Story(words *wire.Vocabulary) string {
	terms := words.Textf("{a delve} of the %s rank", humanize.Ordinal(r.Rank))
	if r.Daily != "" {
		terms = words.Text("the daily {delve}")
	}
	start := fmt.Sprintf("On %s, %s set out on %s.", r.Started.Format("2 January 2006"), english.WordSeries(r.Names, "and"), terms)
	return join(" ", start, r.bossesBeaten(), r.worstFloor(), r.ending(words))
}

// bossesBeaten takes a boss for beaten if the run went past it, or was won there.
func (r Run) bossesBeaten() string {
	var bosses []string
	for i, leg := range r.Route {
		wonHere := r.Outcome == Won && r.playedThrough(i-1) < r.Played
		if leg.Boss != "" && (i < len(r.Route)-1 || wonHere) {
			bosses = append(bosses, leg.Boss)
		}
	}
	const mostNamed = 4
	switch {
	case len(bosses) == 0:
		return ""
	case len(bosses) > mostNamed:
		return fmt.Sprintf("They brought down %d bosses, the last of them %s.", len(bosses), bosses[len(bosses)-1])
	}
	return fmt.Sprintf("They brought down %s.", english.WordSeries(bosses, "and"))
}

// playedThrough is the time that the route took, up to the end of one of its legs.
func (r Run) playedThrough(last int) (played Millis) {
	for _, leg := range r.Route[:last+1] {
		played += leg.Played
	}
	return played
}

func (r Run) worstFloor() string {
	most := r.MostDamage()
	for _, leg := range r.Route {
		if len(r.Route) > 1 && most > 0 && leg.Damage == most {
			return fmt.Sprintf("%s cost them the most: %d damage.", capital(leg.Floor), most)
		}
	}
	return ""
}

// MostDamage is the most that was taken on one floor.
func (r Run) MostDamage() (most int) {
	for _, leg := range r.Route {
		most = max(most, leg.Damage)
	}
	return most
}

func (r Run) ending(words *wire.Vocabulary) string {
	where := words.Textf("on {floor} %d", r.Depth)
	if len(r.Route) > 0 {
		where += " (" + r.Route[len(r.Route)-1].Floor + ")"
	}
	tally := fmt.Sprintf("%v and %s", r.Played, english.Plural(r.Kills, "kill", ""))
	switch {
	case r.Outcome == UnderWay:
		return fmt.Sprintf("After %s they are %s, and the run goes on.", tally, where)
	case r.Outcome == Abandoned:
		return fmt.Sprintf("After %s, the run was abandoned %s.", tally, where)
	case r.Outcome == Won && r.Killer != "":
		return fmt.Sprintf("They won in %v and went on down, until they fell to %s %s.", r.Played, r.Killer, where)
	case r.Outcome == Won:
		return fmt.Sprintf("They won in %v, and their way ended %s, with %s.", r.Played, where, english.Plural(r.Kills, "kill", ""))
	}
	return fmt.Sprintf("After %s, they %s %s.", tally, join(" to ", "fell", r.Killer), where)
}

// Unranked says why a run is on no board, if it is on none.
func (s Summary) Unranked(words *wire.Vocabulary) string {
	switch {
	case s.Counts:
		return ""
	case s.Accompanied:
		return words.Text("It is on no board, since {a companion} was hired in it.")
	case s.Daily != "":
		return words.Text("It is on no board, since only a first try at the daily {delve} counts, and only if it ends in time.")
	}
	return "It is on no board, since its seed was chosen."
}

// Withheld says why a run is told only in part, if it is.
func (r Run) Withheld(words *wire.Vocabulary) string {
	if !r.Hidden {
		return ""
	}
	return words.Text("This is a daily {delve}, the same for everybody. So as not to spoil it, its route, build and recording ") +
		"are kept from you until you have had your own try, or its day is over."
}

// InWords is as in "5th of 31 on the day's board".
func (s Standing) InWords(words *wire.Vocabulary) string { return s.Ordinal() + " " + s.Among(words) }

// Ordinal is the first part of InWords, as in "5th".
func (s Standing) Ordinal() string {
	if s.Place >= wire.MaxPlace {
		return humanize.Ordinal(s.Place) + " or lower"
	}
	return humanize.Ordinal(s.Place)
}

// Among is the rest of InWords.
func (s Standing) Among(words *wire.Vocabulary) string {
	of := fmt.Sprint(s.Of)
	if s.Of >= wire.MaxPlace {
		of += " or more"
	}
	boards := map[string]string{Day: "the day's board", AllTime: "the all-time board", Depth: words.Text("the board of {depth}"), Streaks: "the board of streaks"}
	return fmt.Sprintf("of %s on %s", of, boards[s.Ranking])
}

// Notes tells what set a floor apart, if anything did.
func (l Leg) Notes(words *wire.Vocabulary) string {
	var hunter, restarts string
	if l.Hunted {
		hunter = words.Text("The {hunter} came.")
	}
	if l.Restarts > 0 {
		restarts = fmt.Sprintf("It began again %s.", times(l.Restarts))
	}
	return join(" ", labelled("Boss", l.Boss), labelled("Danger", l.Danger), labelled("Prize", l.Prize), hunter, restarts)
}

// FullName is the name with its title.
func (d Delver) FullName() string { return join(", ", d.Name, d.Title) }

// Build tells what a delver was at the end.
func (d Delver) Build() string {
	health := fmt.Sprintf("%d health, and no wounds.", d.Health)
	if d.Wounds > 0 {
		health = fmt.Sprintf("Wounds had taken %d of %d health.", d.Wounds, d.Health)
	}
	return join(" ", join(" ", fmt.Sprintf("Level %d", d.Level), d.Calling)+".", labelled("Kit", d.Kit), health)
}

// End tells how it ended for a delver who did not walk out with the rest.
func (d Delver) End(words *wire.Vocabulary) string {
	switch {
	case d.Killer != "" && d.Potions > 0:
		return words.Textf("Killed by %s, with {%d potions} still in the {bag}.", d.Killer, d.Potions)
	case d.Killer != "":
		return fmt.Sprintf("Killed by %s.", d.Killer)
	case d.Left:
		return "Gave up."
	}
	return ""
}

// Cause says what dealt a hit, and by what means if that could have been avoided.
func (h Hit) Cause() string {
	means := map[string]string{
		"telegraph": "(telegraphed)", "projectile": "(a shot)", "terrain": "(the ground)", "over_time": "(over time)", "shove": "(a shove)",
	}
	if strings.EqualFold(h.Source, h.Ability) {
		return join(" ", h.Source, means[h.Class])
	}
	return join(" ", join(": ", h.Source, h.Ability), means[h.Class])
}

// Title names a board.
func (b Board) Title(words *wire.Vocabulary) string {
	title := map[string]string{AllTime: "The best runs of all time", Depth: "The deepest descents", Streaks: "The longest streaks"}[b.Ranking]
	if day, err := time.Parse(time.DateOnly, b.Date); err == nil {
		title = words.Text("The daily {delve} of ") + day.Format("2 January 2006")
	}
	if b.Party {
		title += ", in parties"
	}
	return title
}

// About says what a board's runs have in common, or how they are ordered.
func (b Board) About(words *wire.Vocabulary) string {
	switch b.Ranking {
	case AllTime:
		return words.Text("Each character's best run: wins by rank and time, and then the rest by {floor}.")
	case Depth:
		return words.Text("Those who won and went on down, by the {floor} that they reached.")
	case Streaks:
		return words.Text("The most days in a row on which each has tried the daily {delve}.")
	}
	return join(" ", labelled(words.Text("{Calling}"), b.Calling), labelled(words.Text("{Omen}"), b.Omen.Explained()))
}

// Vacancy is what is said in place of a board with nobody on it.
const Vacancy = "Nobody is on this board."

// join joins the parts that are not empty.
func join(separator string, parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}

// labelled makes a sentence such as "Prize: a fountain.", or none if there is no text.
func labelled(label, text string) string {
	if text == "" {
		return ""
	}
	return label + ": " + strings.TrimSuffix(text, ".") + "."
}

func capital(text string) string {
	for _, first := range text {
		return strings.ToUpper(string(first)) + strings.TrimPrefix(text, string(first))
	}
	return text
}

func times(n int) string {
	if n == 1 {
		return "once"
	}
	return fmt.Sprintf("%d times", n)
}
