package public

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
)

// Text is the written account of a run.
func (r Run) Text(words *wire.Vocabulary) string {
	var s sheet
	s.paragraph("", r.Headline(words))
	s.line("")
	s.paragraph("", r.Story(words))
	if r.Hidden {
		s.line("")
		s.paragraph("", r.Withheld(words))
	}
	r.writeTerms(words, &s)
	r.writeRoute(words, &s)
	for _, d := range r.Delvers {
		d.write(words, &s)
	}
	r.writePlace(words, &s)
	if len(r.Share) > 0 {
		s.section("To share")
	}
	for _, line := range r.Share {
		s.line(line)
	}
	return s.String()
}

func (r Run) writeTerms(words *wire.Vocabulary, s *sheet) {
	s.section("Terms")
	s.list("Run", fmt.Sprintf("%s, begun %s UTC", r.ID, r.Started.Format("2006-01-02 15:04")))
	s.list("Daily", r.Daily)
	s.list("Seed", r.Seed)
	s.list("Rank", strconv.Itoa(r.Rank))
	s.list(words.Text("{Omens}"), each(r.Omens, Named.Explained)...)
}

func (r Run) writeRoute(words *wire.Vocabulary, s *sheet) {
	if len(r.Route) == 0 {
		return
	}
	s.section("Route")
	rows := [][]string{{"#", words.Text("{FLOOR}"), "TIME", "KILLS", "DAMAGE", ""}}
	most := r.MostDamage()
	for i, leg := range r.Route {
		rows = append(rows, []string{
			strconv.Itoa(i + 1), leg.Floor, leg.Played.String(), strconv.Itoa(leg.Kills), strconv.Itoa(leg.Damage), bar(leg.Damage, most),
		})
	}
	lines := table(rows)
	s.line(lines[0])
	indent := strings.Repeat(" ", strings.Index(lines[0], rows[0][1])+2)
	for i, leg := range r.Route {
		s.line(lines[i+1])
		s.paragraph(indent, leg.Notes(words))
	}
}

// bar draws an amount against the most, and shows any amount above none.
func bar(amount, most int) string {
	const longest = 20
	if amount <= 0 {
		return ""
	}
	return strings.Repeat("#", max(1, amount*longest/most))
}

func (d Delver) write(words *wire.Vocabulary, s *sheet) {
	s.section(d.FullName())
	s.paragraph("", d.Build())
	s.list(words.Text("{Boons}"), each(d.Boons, Named.Explained)...)
	s.list("Gear", strings.Join(d.Gear, ", "))
	s.list("Feats", each(d.Feats, Named.Explained)...)
	if d.Opened > 0 {
		s.list("Opened", fmt.Sprintf("rank %d", d.Opened))
	}
	if d.End(words) == "" {
		return
	}
	s.line("")
	if d.Killer == "" || len(d.Hits) == 0 {
		s.paragraph("", d.End(words))
		return
	}
	s.paragraph("", d.End(words)+" The last blows:")
	for _, hit := range d.Hits {
		s.paragraph(fmt.Sprintf("%6d  ", -hit.Amount), hit.Cause())
	}
}

func (r Run) writePlace(words *wire.Vocabulary, s *sheet) {
	if len(r.Standing) > 0 || r.Unranked(words) != "" {
		s.section("Place")
	}
	s.paragraph("", r.Unranked(words))
	for _, standing := range r.Standing {
		s.paragraph("", standing.InWords(words))
	}
}

// Text is a board as a table.
func (b Board) Text(words *wire.Vocabulary) string {
	var s sheet
	s.paragraph("", b.Title(words))
	s.paragraph("", b.About(words))
	if len(b.Entries) == 0 {
		s.line("")
		s.line(Vacancy)
		return s.String()
	}
	heading, cells := b.columns(words)
	rows := [][]string{append([]string{"#", "NAME"}, heading...)}
	for _, e := range b.Entries {
		rows = append(rows, append([]string{strconv.Itoa(e.Place), strings.Join(e.Names, ", ")}, cells(e)...))
	}
	s.table(rows)
	return s.String()
}

// columns gives what a board shows after each place and name.
func (b Board) columns(words *wire.Vocabulary) (heading []string, cells func(Entry) []string) {
	switch b.Ranking {
	case Streaks:
		return []string{"DAYS"}, func(e Entry) []string { return []string{strconv.Itoa(e.Streak)} }
	case Day:
		return []string{words.Text("{FLOOR}"), "TIME", "KILLS", "RUN", "RESULT"}, func(e Entry) []string {
			return []string{strconv.Itoa(e.Depth), e.Played.String(), strconv.Itoa(e.Kills), e.ID, e.Result()}
		}
	}
	return []string{words.Text("{CALLING}"), "RANK", words.Text("{FLOOR}"), "TIME", "RUN", "RESULT"}, func(e Entry) []string {
		return []string{strings.Join(e.Callings, ", "), strconv.Itoa(e.Rank), strconv.Itoa(e.Depth), e.Played.String(), e.ID, e.Result()}
	}
}

// Text is a character's runs as a table.
func (list Runs) Text(words *wire.Vocabulary) string {
	var s sheet
	if len(list.Runs) == 0 {
		s.paragraph("", list.Name+" has made no runs.")
		return s.String()
	}
	s.paragraph("", "The latest runs of "+list.Name)
	rows := [][]string{{"RUN", "DATE", "TERMS", words.Text("{CALLING}"), words.Text("{FLOOR}"), "TIME", "RESULT"}}
	for _, r := range list.Runs {
		rows = append(rows, []string{
			r.ID, r.Started.Format(time.DateOnly), r.Terms(), r.CallingOf(list.Name), strconv.Itoa(r.Depth), r.Played.String(), r.Result(),
		})
	}
	s.table(rows)
	return s.String()
}
