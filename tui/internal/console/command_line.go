package console

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

const maxConsoleHistory = 50

// commandLine takes any command of the server's, as a script would give it.
type commandLine struct {
	c      *Console
	line   *kit.Field
	recall int // how far back in the history
}

func (c *Console) openLine() { c.push(&commandLine{c: c, line: kit.NewField(2 * wire.MaxChat)}) }

func (c *Console) runLine(line string) {
	args := splitWords(line)
	if len(args) == 0 {
		return
	}
	c.history = append(slices.DeleteFunc(c.history, func(old string) bool { return old == line }), line)
	c.history = c.history[max(0, len(c.history)-maxConsoleHistory):]
	if slices.Equal(args, []string{"reports"}) { // a list that cannot be acted on would be a dead end
		c.turnToReports()
		return
	}
	c.run(args...)
}

// splitWords splits at spaces outside double quotes. An apostrophe is only an apostrophe.
func splitWords(line string) []string {
	quoted := false
	words := strings.FieldsFunc(line, func(r rune) bool {
		quoted = quoted != (r == '"')
		return r == ' ' && !quoted
	})
	for i, word := range words {
		if len(word) > 1 && word[0] == '"' && word[len(word)-1] == '"' {
			words[i] = word[1 : len(word)-1]
		}
	}
	return words
}

func (*commandLine) floats() {}

func (*commandLine) heading() string { return "Command" }

func (l *commandLine) keys() []hotkey {
	return []hotkey{
		{"Enter", "Run", "", func() {
			l.c.dismiss(l)
			l.c.runLine(l.line.Text())
		}},
		{"Tab", "Complete", "", func() {
			if matches := l.matches(); len(matches) > 0 && !strings.Contains(l.line.Text(), " ") {
				l.line.Set(matches[0].Name + " ")
			}
		}},
		{"↑↓", "History", "", nil},
	}
}

func (l *commandLine) handle(msg tea.Msg) {
	history := l.c.history
	switch keyName(msg) {
	case "up":
		l.recall = min(l.recall+1, len(history))
	case "down":
		l.recall = max(l.recall-1, 0)
	default:
		l.line.Edit(msg)
		return
	}
	l.line.Set("")
	if l.recall > 0 {
		l.line.Set(history[len(history)-l.recall])
	}
}

// matches are the allowed commands that the line could be.
func (l *commandLine) matches() []wire.Usage {
	name, _, whole := strings.Cut(l.line.Text(), " ")
	return slices.DeleteFunc(slices.Clone(l.c.manual.Commands), func(u wire.Usage) bool {
		return !l.c.may(u.Name) || !strings.HasPrefix(u.Name, name) || whole && u.Name != name
	})
}

// draw shows the matching commands above the line.
func (l *commandLine) draw(cv *kit.Canvas) {
	width, height := cv.Size()
	var help string
	switch matches := l.matches(); len(matches) {
	case 0:
		help = kit.InkQuiet.Render("No command of yours has that name.")
	case 1:
		help = usageText(matches[0])
	default:
		for _, u := range matches {
			help += kit.Sanitize(u.Name) + " "
		}
	}
	help = kit.BoxStyle.Width(width).Render(help)
	rows := strings.Count(help, "\n") + 1
	cv.Sub(screen.Rect{Y: height - 1 - rows, W: width, H: rows}).Styled(help)
	drawInputLine(cv, ": ", l.line)
}

func usageText(u wire.Usage) string {
	return kit.InkKey.Render(kit.Sanitize(u.Name)) + " " + kit.Sanitize(u.Args) + "\n    " + kit.InkQuiet.Render(kit.Sanitize(u.About))
}

func (c *Console) openManual() {
	lines := []string{kit.InkHeading.Render("KEYS")}
	for _, k := range [][2]string{
		{"1-9, Tab", "Change tab"},
		{"↑↓ PgUp PgDn", "Select or scroll; also Home, End and the wheel"},
		{"click", "A tab, a key, a heading to sort, a row to select and again to open"},
		{"Esc", "Back one step"},
	} {
		lines = append(lines, kit.Padded(kit.InkKey, k[0], 14)+k[1])
	}
	lines = append(lines, "", kit.InkHeading.Render("COMMANDS")+"  after a colon here, or as ssh HOST admin COMMAND")
	for _, u := range c.manual.Commands {
		if c.may(u.Name) {
			lines = append(lines, usageText(u))
		}
	}
	if c.top().heading() != "Help" {
		c.push(newTextPane(c, "Help", strings.Join(lines, "\n")))
	}
}
