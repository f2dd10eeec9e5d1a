package console

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// run carries out a command, after a question if the server has one.
func (c *Console) run(args ...string) { c.submit(wire.Command{Args: args, Ask: true}, nil) }

// submit sends a command. The form that it came from, if any, stays open until
// it has worked, so that a refusal loses nothing that was typed.
func (c *Console) submit(command wire.Command, from *commandForm) {
	from.wait(true)
	requestOnce(c, command, func(reply wire.Reply) {
		from.wait(false)
		switch reply := reply.(type) {
		case wire.Confirmation:
			if from == nil || slices.Contains(c.over, pane(from)) { // else it has been cancelled
				c.push(&confirmation{c, reply.Question, command.Args, from})
			}
		case wire.Report:
			c.dismiss(from)
			if from != nil {
				c.dismiss(from.closes)
			}
			c.showReport(command.Args, reply)
		}
	}, func(reason string) {
		from.wait(false)
		if from != nil && c.top() == pane(from) && len(reason) <= maxFormProblem && strings.Count(reason, "\n") < 2 {
			from.problem = reason
		} else {
			c.push(newTextPane(c, "Refused: "+command.Args[0], sanitizeLines(reason)))
		}
		c.checkRole(func() {})
	})
}

// showReport shows a report: on the outcome's line if it fits there, or else in a pane.
func (c *Console) showReport(args []string, r wire.Report) {
	if r.Text != "" {
		c.outcome, c.undo = wire.Line{Tone: wire.Good, Text: r.Text}, nil
		if len(r.Undo) > 0 {
			c.undo = r.Undo
		}
	}
	c.poll()
	if len(r.Figures)+len(r.Tables)+len(r.Document) > 0 || screen.Width(r.Text) > c.width-len("- v  ") {
		c.push(newTextPane(c, strings.Join(args, " "), reportText(r)))
	}
}

// figureNamed returns a report's figure, or the zero Cell.
func figureNamed(r wire.Report, name string) wire.Cell {
	for _, f := range r.Figures {
		if f.Name == name {
			return f.Cell
		}
	}
	return wire.Cell{}
}

// tableNamed returns a report's table, or an empty one.
func tableNamed(r wire.Report, name string) wire.Table {
	for _, t := range r.Tables {
		if t.Name == name {
			return t
		}
	}
	return wire.Table{}
}

// nameInWords turns the name of a figure or a column into words.
func nameInWords(name string) string { return strings.ReplaceAll(kit.Sanitize(name), "_", " ") }

// sanitizeLines is [kit.Sanitize] for text whose line breaks matter.
func sanitizeLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = kit.Sanitize(line)
	}
	return strings.Join(lines, "\n")
}

// reportText lays out any report, whichever command made it.
func reportText(r wire.Report) string {
	var blocks []string
	if r.Text != "" {
		blocks = append(blocks, sanitizeLines(r.Text))
	}
	if r.Document != "" {
		blocks = append(blocks, sanitizeLines(r.Document))
	}
	if len(r.Figures) > 0 {
		blocks = append(blocks, figuresText(r.Figures))
	}
	for _, t := range r.Tables {
		blocks = append(blocks, tableText(t))
	}
	return strings.Join(blocks, "\n\n")
}

func figuresText(figures []wire.Figure) string {
	widest := 0
	for _, f := range figures {
		widest = max(widest, len(f.Name))
	}
	lines := make([]string, len(figures))
	for i, f := range figures {
		lines[i] = kit.Padded(kit.InkQuiet, nameInWords(f.Name), widest+columnGap) + kit.Sanitize(f.Text)
	}
	return strings.Join(lines, "\n")
}

func tableText(t wire.Table) string {
	if len(t.Rows) == 0 {
		return kit.InkQuiet.Render(cmp.Or(t.Empty, "No "+nameInWords(t.Name)+"."))
	}
	widths := measureColumns(t, nil, func(cell wire.Cell) string { return cell.Text })
	line := func(text func(column int) string) string {
		var b strings.Builder
		for i, width := range widths {
			cell := text(i)
			b.WriteString(cell + strings.Repeat(" ", max(width-screen.Width(cell), 0)+columnGap))
		}
		return strings.TrimRight(b.String(), " ")
	}
	lines := []string{kit.InkHeading.Render(line(func(i int) string { return strings.ToUpper(nameInWords(t.Columns[i])) }))}
	for _, row := range t.Rows {
		lines = append(lines, line(func(i int) string { return kit.Sanitize(row[i].Text) }))
	}
	return strings.Join(lines, "\n")
}

// textPane is a pane of text that wraps and scrolls, so none of it is out of reach.
type textPane struct {
	c       *Console
	title   string
	text    string // for Lip Gloss, and so already sanitized
	actions func() []hotkey
	window  viewport.Model
}

func newTextPane(c *Console, title, text string) *textPane {
	return &textPane{c: c, title: title, text: text, window: viewport.New()}
}

func (r *textPane) set(text string) {
	r.text = text
	r.window.SetWidth(0) // so that draw wraps it
}

func (r *textPane) heading() string { return r.title }

func (r *textPane) keys() []hotkey {
	if r.actions == nil {
		return nil
	}
	return r.actions()
}

func (r *textPane) handle(msg tea.Msg) {
	switch keyName(msg) {
	case "home":
		r.window.GotoTop()
	case "end":
		r.window.GotoBottom()
	default:
		r.window, _ = r.window.Update(msg)
	}
}

func (r *textPane) draw(cv *kit.Canvas) {
	width, height := cv.Size()
	r.window.SetHeight(height - 1)
	if r.window.Width() != width {
		r.window.SetWidth(width)
		r.window.SetContent(wrapHanging(r.text, width))
	}
	cv.Styled(r.window.View())
	if r.window.TotalLineCount() > r.window.Height() {
		p, label := cv.Row(height-1), strconv.Itoa(int(100*r.window.ScrollPercent()))+"%"
		more := hotkey{"↑↓", "Scroll " + label, "", nil}
		p.Right(more.width())
		cv.Button(p.X, p.Y, more.width(), r.c.clicking(func() { r.window.PageDown() }))
		r.c.drawHotkey(cv, &p, more)
	}
}

// wrapHanging wraps each line that is too long, and indents what runs over.
func wrapHanging(text string, width int) string {
	const indent = "  "
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if ansi.StringWidth(line) > width {
			lines[i] = strings.ReplaceAll(lipgloss.Wrap(line, width-len(indent), ","), "\n", "\n"+indent)
		}
	}
	return strings.Join(lines, "\n")
}
