package pages

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// descend takes the stairs underfoot, or else heads for the main ones. In a run whose
// way forks, that is a choice once both are found.
func descend(env *Env, _ string) tea.Cmd {
	underfoot, onStairs := env.View.ExitAt(env.View.Self.At)
	found := slices.DeleteFunc(client.WaysOn(env.View), func(e wire.Exit) bool { return !e.Found })
	if env.Run() != nil && !onStairs && len(found) > 1 {
		chooseWay(env, found)
		return nil
	}
	env.Send(wire.Intent{Kind: wire.Descend, Name: underfoot.Side})
	return nil
}

// takeSideStairs heads for the side stairs to a floor with a name or, with none,
// for the first that have been found.
func takeSideStairs(env *Env, name string) tea.Cmd {
	for _, exit := range env.View.Exits {
		if exit.Side != "" && exit.Found && NameContains(exit.Floor, name) {
			env.Send(wire.Intent{Kind: wire.Descend, Name: exit.Side})
			return nil
		}
	}
	env.Refuse(env.Words.Text("You have found no such side {stairs} on this {floor}."))
	return nil
}

// NameFloor is a floor's address at the start of a sentence, as in "Depth 3".
func NameFloor(words *wire.Vocabulary, floor wire.FloorAddress) string {
	return kit.Capitalized(floor.Label(words))
}

// DescribeExit says where stairs lead. It is empty for the zero Exit.
func DescribeExit(words *wire.Vocabulary, exit wire.Exit) string {
	switch {
	case exit.Ends || exit.Boss != "" || exit.Danger.Name != "" || exit.Prize.Name != "":
		return describeFork(exit)
	case exit.Floor == "":
		return ""
	case exit.Home || exit.Back:
		return words.Textf("A long {stair|{stairs}} back to %s, %s.", exit.Floor, exit.To.Label(words))
	case exit.Way == wire.Down && exit.Level > 0:
		return fmt.Sprintf("To %s, %s, with creatures of about level %d.", exit.Floor, exit.To.Label(words), exit.Level)
	}
	return fmt.Sprintf("To %s, %s.", exit.Floor, exit.To.Label(words))
}

// waysFound is what the chart of floors is drawn from.
type waysFound struct {
	sheet *wire.Sheet
	here  wire.FloorAddress
}

func readWaysFound(s *client.State) waysFound {
	return waysFound{s.View.Self.Sheet, s.View.Zone.Floor()}
}

// wayRow is one floor in the chart.
type wayRow struct {
	wire.KnownFloor
	indent int  // how many branches deep it is
	first  bool // of its branch
}

// rows lists the main way, with each branch under the floor that it leaves.
func (w waysFound) rows() (rows []wayRow) {
	listed := map[wire.FloorAddress]bool{}
	var addBranch func(branch string, indent int)
	addBranch = func(branch string, indent int) {
		first := true
		for _, floor := range w.sheet.Floors {
			if floor.Address.Branch != branch || listed[floor.Address] {
				continue
			}
			listed[floor.Address] = true
			rows, first = append(rows, wayRow{floor, indent, first}), false
			for _, below := range w.sheet.Floors {
				if below.From == floor.Address && below.Address.Branch != branch && below.Address.Branch != "" {
					addBranch(below.Address.Branch, indent+1)
				}
			}
		}
	}
	addBranch("", 0)
	for _, floor := range w.sheet.Floors { // and those that were reached by no known way
		addBranch(floor.Address.Branch, 1)
	}
	return rows
}

// text draws the row as a limb of a tree.
func (row *wayRow) text() string {
	limb := strings.Repeat("  ", row.indent)
	if row.first && row.indent > 0 {
		limb = limb[len("  "):] + "└─"
	}
	return fmt.Sprint(limb, row.Address.Depth, " ", kit.Sanitize(row.Name))
}

func (w waysFound) inkOf(row *wayRow) *kit.Ink {
	switch {
	case row.Address == w.here:
		return kit.InkSelf
	case !row.Reached:
		return kit.InkQuiet
	case row.indent > 0:
		return kit.InkNews
	}
	return kit.InkPlain
}

// remarks says what is worth knowing of a floor.
func (w waysFound) remarks(row *wayRow) (remarks []string) {
	hasShrine := slices.ContainsFunc(w.sheet.Shrines, func(s wire.Shrine) bool { return s.Address() == row.Address })
	for _, remark := range []struct {
		holds bool
		text  string
	}{
		{row.Address == w.here, "you are here"},
		{!row.Reached, "not entered"},
		{hasShrine, w.sheet.Words.Text("{shrine}")},
		{row.Reached && row.Boss && !row.Beaten, "boss"},
		{row.Beaten, "boss beaten"},
	} {
		if remark.holds {
			remarks = append(remarks, remark.text)
		}
	}
	return remarks
}

// openWays lists the floors found, and what is on them. In a run it shows the ways on.
func openWays(env *Env, _ string) tea.Cmd {
	if env.Run() != nil {
		openFork(env)
		return nil
	}
	env.Open(dialog(env, readWaysFound, func(w waysFound, width int) kit.Card {
		card := kit.Card{Title: "Ways found"}
		for _, row := range w.rows() {
			line, remarks := row.text(), strings.Join(w.remarks(&row), ", ")
			if len(line)+len(remarks)+len(" ()") <= width && remarks != "" {
				line += " (" + remarks + ")"
			}
			card.Add(w.inkOf(&row).Render(line))
		}
		return card
	}))
	return nil
}

// WaysInWords is the chart of floors, as a sentence for each.
func WaysInWords(s *client.State) (lines []string) {
	if s.Run() != nil {
		for _, exit := range client.WaysOn(s.View) {
			lines = append(lines, describeFork(exit))
		}
		return lines
	}
	w := readWaysFound(s)
	for _, row := range w.rows() {
		facts := []string{NameFloor(s.Words, row.Address), row.Name}
		if row.first && row.indent > 0 && row.From.Depth > 0 {
			facts = append(facts, "entered from "+row.From.Label(s.Words))
		}
		lines = append(lines, strings.Join(append(facts, w.remarks(&row)...), ", ")+".")
	}
	return lines
}

// draw fills a canvas with the chart. If not all of it fits, the player's floor does.
func (w waysFound) draw(c *kit.Canvas) {
	_, height := c.Size()
	rows := w.rows()
	here := slices.IndexFunc(rows, func(row wayRow) bool { return row.Address == w.here })
	top := max(0, min(here-height/2, len(rows)-height))
	for y, row := range rows[top:min(len(rows), top+height)] {
		p := c.Row(y)
		if row.Address == w.here {
			p.Text("@", kit.InkSelf)
		}
		p.X = len("@ ")
		p.Clipped(row.text(), p.Room(), w.inkOf(&row))
	}
}
