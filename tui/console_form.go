package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"example.com/undercroft/game/wire"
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
func drawPopup(cv *canvas, title string, edge *ink, lines func(width int) string) screen.Rect {
	width, height := cv.Size()
	w := min(width, popupWidth)
	inner := w - dialogBox.GetHorizontalFrameSize()
	framed := dialogBox.BorderForeground(edge.GetForeground()).Width(w).Render(lines(inner))
	h := lipgloss.Height(framed)
	area := screen.Rect{X: (width - w) / 2, Y: max(height-h, 0) / 2, W: w, H: h}
	cv.Sub(area).Styled(framed)
	cv.Text(area.X+2, area.Y, " "+screen.Truncate(title, inner-2)+" ", inkStrong.cell)
	return screen.Rect{X: area.X + 2, Y: area.Y + 1, W: inner, H: h - 2}
}

// drawEntry makes the last row a line to type in.
func drawEntry(cv *canvas, label string, line *field) {
	width, height := cv.Size()
	cv.Sub(screen.Rect{Y: height - 1, W: width, H: 1}).Clear()
	x := cv.Text(1, height-1, label, inkKey.cell)
	line.draft().draw(cv.Sub(screen.Rect{X: x, Y: height - 1, W: width - x, H: 1}), inkPlain)
}

// confirmation stands before a destructive command. Enter is no answer, so
// that one press too many does no harm.
type confirmation struct {
	c        *console
	question string
	args     []string
	from     *orderForm // if one led here
}

func (*confirmation) floats()         {}
func (*confirmation) heading() string { return "Are you sure?" }
func (*confirmation) handle(tea.Msg)  {}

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

func (q *confirmation) draw(cv *canvas) {
	area := drawPopup(cv, q.heading(), inkBad, func(width int) string {
		return "\n" + lipgloss.Wrap(inertLines(q.question), width, "") + "\n\n"
	})
	p := cv.row(area.Y + area.H - 1)
	p.x = area.X
	for _, k := range q.keys() {
		q.c.drawHotkey(cv, &p, k)
		p.x += 4
	}
}

// formLine is one thing that a form asks for: typed, or chosen if there are options.
type formLine struct {
	label, hint string
	typed       *field
	options     []formOption
	chosen      int
}

type formOption struct{ label, value string }

func blank(label, hint string) *formLine {
	return &formLine{label: label, hint: hint, typed: newField(wire.MaxChat)}
}

func (l *formLine) filled(text string) *formLine {
	l.typed.set(text)
	return l
}

func (l *formLine) value() string {
	if l.typed == nil {
		return l.options[l.chosen].value
	}
	return strings.TrimSpace(l.typed.input.Value())
}

// turn chooses a neighbouring option.
func (l *formLine) turn(by int) {
	if n := len(l.options); n > 0 {
		l.chosen = (l.chosen + by + n) % n
	}
}

func (l *formLine) draw(r screen.Region, focused bool) {
	p := pen{region: &r}
	switch {
	case l.typed == nil:
		in := inkPlain
		if focused {
			in = inkChosen
		}
		p.text("‹ ", inkKey)
		p.clipped(l.options[l.chosen].label, p.room()-2, in)
		p.text(" ›", inkKey)
		return
	case focused:
		l.typed.draft().draw(r, inkPlain)
		p.x = 2
	default:
		p.clipped(l.value(), p.room(), inkPlain)
	}
	if l.typed.input.Value() == "" {
		p.clipped(l.hint, p.room(), inkQuiet)
	}
}

// orderForm gathers the words of a command.
type orderForm struct {
	c       *console
	title   string
	lines   []*formLine
	args    func() []string
	focus   int
	problem string
	waiting bool // for the server's answer
}

func (c *console) openForm(title string, args func() []string, lines ...*formLine) {
	c.push(&orderForm{c: c, title: title, lines: lines, args: args})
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

func (*orderForm) floats()           {}
func (f *orderForm) heading() string { return f.title }

// wait does nothing to a nil form.
func (f *orderForm) wait(waiting bool) {
	if f != nil {
		f.waiting, f.problem = waiting, ""
	}
}

func (f *orderForm) keys() []hotkey {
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
// whose first line is optional says so in its hint.
func (f *orderForm) send() {
	if first := f.lines[0]; first.value() == "" && !strings.HasPrefix(first.hint, "optional") {
		f.focus, f.problem = 0, "Fill in the first line."
		return
	}
	f.c.submit(wire.Command{Args: f.args(), Ask: true}, f)
}

func (f *orderForm) step(by int) { f.focus = (f.focus + by + len(f.lines)) % len(f.lines) }

func (f *orderForm) handle(msg tea.Msg) {
	switch line, key := f.lines[f.focus], keyName(msg); {
	case f.waiting:
	case key == "down":
		f.step(1)
	case key == "up", key == "shift+tab":
		f.step(-1)
	case line.typed != nil:
		line.typed.edit(msg)
	case key == "left":
		line.turn(-1)
	case key == "right", key == "space":
		line.turn(1)
	}
}

func (f *orderForm) draw(cv *canvas) {
	const labelWidth = 11
	area := drawPopup(cv, f.title, inkHeading, func(width int) string {
		text := strings.Repeat("\n", len(f.lines)+1)
		if f.waiting {
			return text + inkQuiet.Render("Asking the server…")
		}
		return text + inkCaution.Render(lipgloss.Wrap(inertLines(f.problem), width, ""))
	})
	for i, line := range f.lines {
		p := cv.row(area.Y + 1 + i)
		p.x = area.X
		if i == f.focus {
			p.text("▸ "+line.label, inkStrong)
		} else {
			p.text("  "+line.label, inkPlain)
		}
		line.draw(cv.Sub(screen.Rect{X: area.X + labelWidth, Y: p.y, W: area.W - labelWidth, H: 1}), i == f.focus)
		cv.button(area.X, p.y, area.W, f.c.clicking(func() {
			if f.focus == i {
				line.turn(1)
			}
			f.focus = i
		}))
	}
}
