package kit

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// DescriptionWidth is too narrow for a card to set anything in columns.
const DescriptionWidth = 60

// Describer is a page that can be put in words. Every [Dialog], [DetailList] and [Reader] is one.
type Describer interface{ Describe() Description }

// Description is a page in words.
type Description struct {
	Title   string
	Edition int // as in [Card]
	Lines   []string
	Choices []Action // in the order of their numbers
	// Focus describes the selected entry. It is said when it changes, and also
	// when the page opens if insistent is set.
	Focus         []string
	AnnounceFocus bool
	Field         string // a line being typed, with its label
}

// PlainWords returns a row without its styling and padding, or "" for mere ornament.
func PlainWords(row string) string {
	row = strings.NewReplacer("  ·  ", ", ", " · ", ", ", "[ ]", "To do:", "[x]", "Done:").Replace(Sanitize(row))
	if !strings.ContainsFunc(row, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return ""
	}
	return strings.Join(strings.Fields(row), " ")
}

// Add appends a row in plain words, unless it is mere ornament.
func (r *Description) Add(row string) {
	if text := PlainWords(row); text != "" {
		r.Lines = append(r.Lines, text)
	}
}

func (r *Description) offer(row string, a Action) {
	r.Choices = append(r.Choices, a)
	r.Add(fmt.Sprintf("%d. %s", len(r.Choices), row))
}

// InWords returns the lines of a card that has no entries.
func (c *Card) InWords() []string {
	var r Description
	for _, row := range c.unwrapped {
		if row.literal {
			r.Lines = append(r.Lines, Sanitize(row.text))
		} else {
			r.Add(row.text)
		}
	}
	return r.Lines
}

// Describe implements [Describer].
func (b *Dialog[T]) Describe() Description {
	if data := b.read(); b.Card.Rows == nil || data != b.shown {
		b.recompose(data, DescriptionWidth)
	}
	rows := b.Card.Rows
	b.top, b.visible = 0, len(rows) // all are read out
	if b.Choice() == nil {
		b.chosen = max(0, slices.IndexFunc(rows, func(r CardRow) bool { return r.action != nil }))
	}
	r := Description{Title: PlainWords(b.Card.Title), Edition: b.Card.Edition}
	for i, row := range b.Card.unwrapped {
		if row.action == nil {
			r.Add(row.text)
			continue
		}
		r.offer(row.text, row.action)
		if i == b.chosen && b.Stale {
			r.Focus, r.AnnounceFocus = []string{PlainWords(row.text)}, true
		}
	}
	b.Stale = false
	return r
}

// Describe implements [Describer].
func (l *DetailList[T]) Describe() Description {
	if data := l.read(); l.contents.Tabs == nil || data != l.shown {
		l.shown = data
		l.replace(l.compose(data))
	}
	r := Description{AnnounceFocus: true}
	for _, t := range l.contents.Tabs {
		if t.Open == nil {
			r.Title = t.Name[:1] + strings.ToLower(t.Name[1:])
		}
	}
	if next := l.contents.tabBeside(1); next.Open != nil {
		r.Add("Tab turns to " + strings.ToLower(next.Name) + ".")
	}
	r.Add(l.contents.Corner)
	for i, e := range l.contents.Entries {
		text := strings.TrimSuffix(e.Text+", "+strings.TrimSpace(e.Note), ", ")
		if e.Describe == nil {
			r.Add(text)
		} else {
			r.offer(text, Browse(func() { l.choose(i) }))
		}
	}
	switch e := l.entry(); {
	case e == nil:
		r.Add(l.contents.Empty)
	case l.asking != nil:
		r.Focus = []string{PlainWords(l.asking.Question)}
	default:
		var about Card
		e.Describe(&about, 4*DescriptionWidth)
		r.Focus = append([]string{"Selected: " + PlainWords(e.Text) + "."}, about.InWords()...)
	}
	for _, o := range l.options() {
		r.Focus = append(r.Focus, o.Key+": "+o.Label+".")
	}
	return r
}
