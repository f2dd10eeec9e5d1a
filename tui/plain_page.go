package tui

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// recitalWidth is too narrow for a card to set anything in columns.
const recitalWidth = 60

// spoken is a page that can be put in words. Every dialog and ledger is one.
type spoken interface{ recite(*state) recital }

// recital is a page in words.
type recital struct {
	title   string
	lines   []string
	choices []action // in the order of their numbers
	// focus describes the selected entry. It is said when it changes, and also
	// when the page opens if insistent is set.
	focus     []string
	insistent bool
	field     string // a line being typed, with its label
}

// words returns a row without its styling and padding, or "" for mere ornament.
func words(row string) string {
	row = strings.NewReplacer("  ·  ", ", ", " · ", ", ", "[ ]", "To do:", "[x]", "Done:").Replace(inert(row))
	if !strings.ContainsFunc(row, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return ""
	}
	return strings.Join(strings.Fields(row), " ")
}

func (r *recital) add(row string) {
	if text := words(row); text != "" {
		r.lines = append(r.lines, text)
	}
}

func (r *recital) offer(row string, a action) {
	r.choices = append(r.choices, a)
	r.add(fmt.Sprintf("%d. %s", len(r.choices), row))
}

// inWords returns the lines of a card that has no entries.
func (c *card) inWords() []string {
	var r recital
	for _, row := range c.rows {
		r.add(row.text)
	}
	return r.lines
}

func (b *box[T]) recite(s *state) recital {
	if data := b.read(s); b.card.rows == nil || data != b.shown {
		b.recompose(data, recitalWidth)
	}
	rows := b.card.rows
	b.top, b.visible = 0, len(rows) // all are read out
	if b.choice() == nil {
		b.chosen = max(0, slices.IndexFunc(rows, func(r cardRow) bool { return r.action != nil }))
	}
	r := recital{title: words(b.card.title)}
	for i, row := range rows {
		if row.action == nil {
			r.add(row.text)
			continue
		}
		if r.offer(row.text, row.action); i == b.chosen && b.moved {
			r.focus, r.insistent = []string{words(row.text)}, true
		}
	}
	b.moved = false
	return r
}

func (l *ledger[T]) recite(s *state) recital {
	if data := l.read(s); l.contents.tabs == nil || data != l.shown {
		l.shown = data
		l.relist(l.compose(data))
	}
	r := recital{insistent: true}
	for _, t := range l.contents.tabs {
		if t.turn == nil {
			r.title = t.name[:1] + strings.ToLower(t.name[1:])
		}
	}
	if next := l.contents.tabBeside(1); next.turn != nil {
		r.add("Tab turns to " + strings.ToLower(next.name) + ".")
	}
	r.add(l.contents.corner)
	for i, e := range l.contents.entries {
		text := strings.TrimSuffix(e.text+", "+strings.TrimSpace(e.note), ", ")
		if e.describe == nil {
			r.add(text)
		} else {
			r.offer(text, changing(func() { l.choose(i) }))
		}
	}
	switch e := l.entry(); {
	case e == nil:
		r.add(l.contents.empty)
	case l.asking != nil:
		r.focus = []string{words(l.asking.question)}
	default:
		var about card
		e.describe(&about, 4*recitalWidth)
		r.focus = append([]string{"Selected: " + words(e.text) + "."}, about.inWords()...)
	}
	for _, o := range l.options() {
		r.focus = append(r.focus, o.key+": "+o.label+".")
	}
	return r
}

func (t *title) recite(*state) recital {
	var r recital
	if t.question == askNothing {
		return r
	}
	r.title = words(t.greeting.Title) + ", in plain text."
	for _, row := range t.form(2 * recitalWidth).rows {
		if row.field {
			r.field = words(row.text) + ": " + t.field().input.Value()
		} else {
			r.add(strings.TrimPrefix(row.text, ">"))
		}
	}
	if t.hasChoices() {
		r.focus, r.insistent = []string{"Selected: " + words(t.choices()[t.chosen].label)}, true
	}
	return r
}
