package console

import (
	"slices"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

const reportsTitle = "Reports"

// reportsTab is the queue of what players have said of each other, the oldest first.
func reportsTab(c *Console) *tableTab {
	l := &tableTab{rowPicker: rowPicker{identity: []string{"id"}, omitted: 1}, c: c, title: reportsTitle, table: "reports", empty: "No report waits."}
	closed := false
	l.args = func() []string {
		if closed {
			return []string{"reports", "--all"}
		}
		return []string{"reports"}
	}
	l.general = func() []hotkey {
		label := "Closed too"
		if closed {
			label = "Open only"
		}
		return []hotkey{{"a", label, "", func() {
			closed = !closed
			l.poll()
		}}}
	}
	l.actions = func(row record) []hotkey {
		r := playerReport{targetPlayer: targetPlayer{c: c, name: row.text("about")}, id: row.text("id"), open: row.text("state") == "open"}
		return append([]hotkey{{"Enter", "Read", "", r.read}}, r.verdicts(nil)...)
	}
	return l
}

// reportsWaiting is how many the server last said are open.
func (c *Console) reportsWaiting() int { return int(figureNamed(c.status, "reports").Number) }

// turnToReports does nothing if the role has no such tab.
func (c *Console) turnToReports() {
	if i := slices.IndexFunc(c.tabs, func(p pane) bool { return p.heading() == reportsTitle }); i >= 0 {
		c.turnTo(i)
	}
}

// playerReport is a report that the console acts on, with the player whom it is about.
type playerReport struct {
	targetPlayer
	id   string
	open bool
}

func (r playerReport) read() {
	page := r.c.openReport("Report "+r.id, "reports", r.id)
	page.layOut = playerReportText
	page.actions = func() []hotkey {
		return append(r.verdicts(page), hotkey{"i", "Inspect", "inspect", r.inspect}, r.watchKey(), hotkey{"k", "Kick", "kick", r.kick})
	}
}

// verdicts are the ways to close the report. Each leads back to the queue from the page, if one is open.
func (r playerReport) verdicts(page pane) []hotkey {
	if !r.open {
		return nil
	}
	sanction := func(title, verb, term string) func() {
		return func() {
			reason, length := optionalLine("Reason", r.name+" reads it"), typedLine("For", "30m, 12h or 7d; empty for no end")
			length.typed.Suggest(term)
			r.c.push(&commandForm{c: r.c, title: title + " " + r.name, lines: []*formLine{reason, length}, closes: page, args: func() []string {
				return slices.Insert(commandOf(verb, "--for", length.value(), r.name, reason.value()), 1, "--close-reports")
			}})
		}
	}
	return []hotkey{
		{"m", "Mute", "mute", sanction("Mute", "mute", "1d")},
		{"b", "Ban", "ban", sanction("Ban", "ban", "7d")},
		{"c", "Close", "", func() {
			answer := optionalLine("Answer", "the reporter reads it")
			r.c.push(&commandForm{c: r.c, title: "Close report " + r.id, lines: []*formLine{answer}, closes: page, args: func() []string {
				return commandOf("reports", "", "", "close", r.id, answer.value())
			}})
		}},
	}
}

// playerReportText lays a report out as a conversation, with the lines of the accused marked.
func playerReportText(r wire.Report) string {
	text := func(figure string) string { return kit.Sanitize(figureNamed(r, figure).Text) }
	heading := kit.InkStrong.Render(text("by")) + " reported " + kit.InkCaution.Render(text("about"))
	if flags := figureNamed(r, "flags"); flags.Unit != wire.Blank {
		heading += " (" + text("flags") + ")"
	}
	lines := []string{heading + kit.InkQuiet.Render("  "+text("filed")), "“" + text("reason") + "”"}
	if figureNamed(r, "closed").Unit != wire.Blank {
		lines = append(lines, kit.InkGood.Render(kit.Capitalized(text("state")))+kit.InkQuiet.Render("  by "+text("closed_by")+", "+text("closed")))
	}
	others := tableNamed(r, "others")
	if len(others.Rows) > 0 {
		lines = append(lines, kit.InkCaution.Render("There are other reports about this account, listed below."))
	}
	lines = append(lines, "", kit.InkHeading.Render("WHAT "+strings.ToUpper(text("by"))+" RECEIVED"))
	chat := tableNamed(r, "lines")
	for _, row := range chat.Rows {
		lines = append(lines, chatLineText(record{chat.Columns, row}))
	}
	if len(chat.Rows) == 0 {
		lines = append(lines, tableText(chat))
	}
	if len(others.Rows) > 0 {
		lines = append(lines, "", tableText(others))
	}
	return strings.Join(lines, "\n")
}

func chatLineText(line record) string {
	mark, name, words := "  ", kit.InkQuiet, kit.InkQuiet
	if line.cell("accused").Number != 0 {
		mark, name, words = "▸ ", kit.InkCaution, kit.InkStrong
	}
	heard := time.Unix(int64(line.cell("time").Number), 0).UTC().Format(time.TimeOnly)
	return name.Render(mark) + kit.Padded(kit.InkQuiet, heard+" "+kit.Sanitize(line.text("channel")), len("15:04:05 everyone ")) +
		name.Render(kit.Sanitize(line.text("from"))+": ") + words.Render(kit.Sanitize(line.text("text")))
}
