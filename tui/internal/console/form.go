package console

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

const (
	popupWidth     = 80
	maxFormProblem = 200 // bytes of a refusal that a form has room for
)

// popup is a pane that floats over another, and takes every key while it does.
type popup interface {
	pane
	floats()
}

// drawPopup centres a box round some lines, and returns where the lines are.
func drawPopup(cv *kit.Canvas, title string, edge *kit.Ink, lines func(width int) string) screen.Rect {
	width, height := cv.Size()
	w := min(width, popupWidth)
	inner := w - kit.BoxStyle.GetHorizontalFrameSize()
	framed := kit.BoxStyle.BorderForeground(edge.GetForeground()).Width(w).Render(lines(inner))
	h := lipgloss.Height(framed)
	area := screen.Rect{X: (width - w) / 2, Y: max(height-h, 0) / 2, W: w, H: h}
	cv.Sub(area).Styled(framed)
	cv.Text(area.X+2, area.Y, " "+screen.Truncate(title, inner-2)+" ", kit.InkStrong.Cell)
	return screen.Rect{X: area.X + 2, Y: area.Y + 1, W: inner, H: h - 2}
}

// drawInputLine makes the last row a line to type in.
func drawInputLine(cv *kit.Canvas, label string, line *kit.Field) {
	width, height := cv.Size()
	cv.Sub(screen.Rect{Y: height - 1, W: width, H: 1}).Clear()
	x := cv.Text(1, height-1, label, kit.InkKey.Cell)
	line.Draft().Draw(cv.Sub(screen.Rect{X: x, Y: height - 1, W: width - x, H: 1}), kit.InkPlain)
}

// confirmation stands before a destructive command. Enter is no answer, so
// that one press too many does no harm.
type confirmation struct {
	c        *Console
	question string
	args     []string
	from     *commandForm // if one led here
}

func (*confirmation) floats() {}

func (*confirmation) heading() string { return "Are you sure?" }

func (*confirmation) handle(tea.Msg) {}

func (q *confirmation) keys() []hotkey {
	return []hotkey{
		{"y", "Yes, do it", "", func() {
			q.c.dismiss(q)
			q.c.submit(wire.Command{Args: q.args}, q.from)
		}},
		{"n", "No", "", func() {
			q.c.dismiss(q)
			q.c.dismiss(q.from)
		}},
	}
}

func (q *confirmation) draw(cv *kit.Canvas) {
	area := drawPopup(cv, q.heading(), kit.InkBad, func(width int) string {
		return "\n" + lipgloss.Wrap(sanitizeLines(q.question), width, "") + "\n\n"
	})
	p := cv.Row(area.Y + area.H - 1)
	p.X = area.X
	for _, k := range q.keys() {
		q.c.drawHotkey(cv, &p, k)
		p.X += 4
	}
}

// formLine is one thing that a form asks for: typed, or chosen if there are options.
type formLine struct {
	label, hint string
	optional    bool
	typed       *kit.Field
	options     []formOption
	chosen      int
}

type formOption struct{ label, value string }

func typedLine(label, hint string) *formLine {
	return &formLine{label: label, hint: hint, typed: kit.NewField(wire.MaxChat)}
}

// optionalLine is a line to type in that may stay empty, and says so.
func optionalLine(label, hint string) *formLine {
	line := typedLine(label, "optional: "+hint)
	line.optional = true
	return line
}

func (l *formLine) filled(text string) *formLine {
	l.typed.Set(text)
	return l
}

func (l *formLine) value() string {
	if l.typed == nil {
		return l.options[l.chosen].value
	}
	return strings.TrimSpace(l.typed.Text())
}

// turn chooses a neighbouring option.
func (l *formLine) turn(by int) {
	if n := len(l.options); n > 0 {
		l.chosen = (l.chosen + by + n) % n
	}
}

func (l *formLine) draw(r screen.Region, focused bool) {
	p := kit.Pen{Region: &r}
	switch {
	case l.typed == nil:
		in := kit.InkPlain
		if focused {
			in = kit.InkChosen
		}
		p.Text("‹ ", kit.InkKey)
		p.Clipped(l.options[l.chosen].label, p.Room()-2, in)
		p.Text(" ›", kit.InkKey)
		return
	case focused:
		l.typed.Draft().Draw(r, kit.InkPlain)
		p.X = 2
	default:
		p.Clipped(l.value(), p.Room(), kit.InkPlain)
	}
	if l.typed.Text() == "" {
		p.Clipped(l.hint, p.Room(), kit.InkQuiet)
	}
}

// commandForm gathers the words of a command.
type commandForm struct {
	c       *Console
	title   string
	lines   []*formLine
	args    func() []string
	closes  pane // that its success closes too, if any
	focus   int
	problem string
	waiting bool // for the server's answer
}

func (c *Console) openForm(title string, args func() []string, lines ...*formLine) {
	c.push(&commandForm{c: c, title: title, lines: lines, args: args})
}

// commandOf spells a command so that nothing typed is taken for a flag. Words
// that are empty are left out, and so is the flag if its value is.
func commandOf(name, flag, value string, words ...string) []string {
	args := []string{name}
	if value != "" {
		args = append(args, flag, value)
	}
	if slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, "-") }) {
		args = append(args, "--")
	}
	for _, word := range words {
		if word != "" {
			args = append(args, word)
		}
	}
	return args
}

func (*commandForm) floats() {}

func (f *commandForm) heading() string { return f.title }

// wait does nothing to a nil form.
func (f *commandForm) wait(waiting bool) {
	if f != nil {
		f.waiting, f.problem = waiting, ""
	}
}

func (f *commandForm) keys() []hotkey {
	if f.waiting {
		return nil
	}
	keys := []hotkey{{"Enter", "Go ahead", "", f.send}}
	if len(f.lines) > 1 {
		keys = append(keys, hotkey{"Tab", "Next line", "", func() { f.step(1) }})
	}
	if len(f.lines[f.focus].options) > 1 {
		keys = append(keys, hotkey{"←→", "Choose", "", nil})
	}
	return keys
}

// send needs the first line, or the next word would be taken for it. A form
// whose first line is optional needs none.
func (f *commandForm) send() {
	if first := f.lines[0]; first.value() == "" && !first.optional {
		f.focus, f.problem = 0, "Fill in the first line."
		return
	}
	f.c.submit(wire.Command{Args: f.args(), Ask: true}, f)
}

func (f *commandForm) step(by int) { f.focus = (f.focus + by + len(f.lines)) % len(f.lines) }

func (f *commandForm) handle(msg tea.Msg) {
	switch line, key := f.lines[f.focus], keyName(msg); {
	case f.waiting:
	case key == "down":
		f.step(1)
	case key == "up", key == "shift+tab":
		f.step(-1)
	case line.typed != nil:
		line.typed.Edit(msg)
	case key == "left":
		line.turn(-1)
	case key == "right", key == "space":
		line.turn(1)
	}
}

func (f *commandForm) draw(cv *kit.Canvas) {
	const labelWidth = 11
	area := drawPopup(cv, f.title, kit.InkHeading, func(width int) string {
		text := strings.Repeat("\n", len(f.lines)+1)
		if f.waiting {
			return text + kit.InkQuiet.Render("Asking the server…")
		}
		return text + kit.InkCaution.Render(lipgloss.Wrap(sanitizeLines(f.problem), width, ""))
	})
	for i, line := range f.lines {
		p := cv.Row(area.Y + 1 + i)
		p.X = area.X
		if i == f.focus {
			p.Text("▸ "+line.label, kit.InkStrong)
		} else {
			p.Text("  "+line.label, kit.InkPlain)
		}
		line.draw(cv.Sub(screen.Rect{X: area.X + labelWidth, Y: p.Y, W: area.W - labelWidth, H: 1}), i == f.focus)
		cv.Button(area.X, p.Y, area.W, f.c.clicking(func() {
			if f.focus == i {
				line.turn(1)
			}
			f.focus = i
		}))
	}
}
