package kit

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/input"
)

// A DetailList's measures, in cells.
const (
	listWidth         = 36 // the width of the list
	sideBySideWidth   = 72 // from this width the list has the detail pane beside it, not below
	widestList        = 92
	leastDetailHeight = 8 // the least height of the detail pane when it is below
)

// DetailList is a page for handling things: a list, and a detail pane that describes the
// chosen entry and says what can be done with it. As with dialog, compose runs
// only when the result of read has changed.
type DetailList[T comparable] struct {
	host     Host
	read     func() T
	compose  func(T) ListContents
	shown    T
	contents ListContents

	chosen int         // in contents.entries
	asking *ListOption // what waits for a yes
	ahead  int         // how far past the chosen entry the list is scrolled
	turns  int         // of the chosen entry's description
	moved  bool
}

// NewDetailList makes a list whose cursor starts on the first entry from a row on.
func NewDetailList[T comparable](host Host, row int, read func() T, compose func(T) ListContents) *DetailList[T] {
	return &DetailList[T]{host: host, read: read, compose: compose, chosen: row}
}

// ListContents is what a [DetailList] lists.
type ListContents struct {
	Tabs    []ListTab
	Corner  string // at the right of the tabs
	Entries []ListEntry
	Empty   string // said in the detail pane's place if no entry can be chosen
	First   string // the ID of the entry to choose, if none is chosen yet
}

// ListTab is a [DetailList]'s title, or one of them.
type ListTab struct {
	Name string
	Open Action // nil for the one that is open
}

// ListEntry is one row of a [DetailList]. One with no describe is a heading or a blank.
type ListEntry struct {
	ID         string // keeps the cursor on it when the list changes
	Mark       Figure
	Text, Note string
	Ink        *Ink
	NoteInk    *Ink
	Describe   func(c *Card, width int)
	Options    []ListOption
}

// ListOption is something that can be done with an entry.
type ListOption struct {
	Key, Label string
	Question   string // asked first, if it is not empty
	Do         Action
}

// AddHeading appends a row that cannot be chosen.
func (l *ListContents) AddHeading(text, note string) {
	l.Entries = append(l.Entries, ListEntry{Text: text, Note: note, Ink: InkHeading, NoteInk: InkQuiet})
}

// Refresh implements [Panel].
func (l *DetailList[T]) Refresh(c *Canvas) {
	if data := l.read(); c.Blank || data != l.shown {
		l.shown, l.moved = data, true
		l.replace(l.compose(data))
	}
	if l.moved {
		l.moved = false
		c.Reset()
		l.draw(c)
	}
}

// replace keeps the cursor on its entry, or near where that was.
func (l *DetailList[T]) replace(next ListContents) {
	wanted, known := next.First, next.First != ""
	if was := l.entry(); was != nil {
		wanted, known = was.ID, true
	}
	l.contents = next
	if i := slices.IndexFunc(next.Entries, func(e ListEntry) bool { return known && e.ID == wanted }); i >= 0 {
		l.chosen = i
		return
	}
	l.chosen, l.asking = max(0, min(l.chosen, len(next.Entries)-1)), nil
	if l.entry() == nil {
		l.move(1)
	}
}

// entry is the chosen one, or nil.
func (l *DetailList[T]) entry() *ListEntry {
	if l.chosen >= len(l.contents.Entries) || l.contents.Entries[l.chosen].Describe == nil {
		return nil
	}
	return &l.contents.Entries[l.chosen]
}

func (l *DetailList[T]) choose(index int) {
	l.chosen, l.asking, l.ahead, l.turns, l.moved = index, nil, 0, 0, true
}

// nextPage shows the next page of a description that does not fit.
func (l *DetailList[T]) nextPage() { l.turns, l.moved = l.turns+1, true }

// scrollTo scrolls to a row, and chooses the first entry from there on.
func (l *DetailList[T]) scrollTo(index int) {
	l.choose(index)
	if l.entry() == nil {
		l.move(1)
	}
	l.ahead = index - l.chosen
}

// move goes to the next entry either way, round the ends.
func (l *DetailList[T]) move(by int) {
	count := len(l.contents.Entries)
	for range count {
		l.choose((l.chosen + by + count) % count)
		if l.entry() != nil {
			return
		}
	}
}

// options are what the keys and the buttons do just now. Enter never means yes,
// so pressing it twice loses nothing.
func (l *DetailList[T]) options() []ListOption {
	switch e := l.entry(); {
	case l.asking != nil:
		return []ListOption{{Key: "y", Label: "Yes", Do: l.asking.Do}, {Key: "n", Label: "No"}}
	case e != nil:
		return e.Options
	}
	return nil
}

func (l *DetailList[T]) act(o ListOption) tea.Cmd {
	l.asking, l.moved = nil, true
	l.host.Repeats().Arm()
	switch {
	case o.Question != "":
		l.asking = &o
	case o.Do != nil:
		return o.Do.Perform(l.host)
	}
	return nil
}

// Update takes a key, and passes those that it has no use for to the host.
func (l *DetailList[T]) Update(msg tea.Msg) tea.Cmd {
	press, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return nil
	}
	key := input.GameKey(press)
	for _, o := range l.options() {
		if strings.EqualFold(o.Key, key) {
			return l.act(o)
		}
	}
	switch key {
	case "enter": // which would open chat
		return nil
	case "up", "w", "k":
		l.move(-1)
	case "down", "s", "j":
		l.move(1)
	case "pgup", "pgdown":
		l.nextPage()
	case "tab", "right", "d", "l":
		return l.switchTab(1)
	case "shift+tab", "left", "a", "h":
		return l.switchTab(-1)
	}
	return l.host.SwitchPage(msg)
}

// tabBeside is the next tab either way, round the ends.
func (l *ListContents) tabBeside(by int) ListTab {
	if len(l.Tabs) == 0 {
		return ListTab{}
	}
	open := slices.IndexFunc(l.Tabs, func(t ListTab) bool { return t.Open == nil })
	return l.Tabs[(open+by+len(l.Tabs))%len(l.Tabs)]
}

func (l *DetailList[T]) switchTab(by int) tea.Cmd {
	if t := l.contents.tabBeside(by); t.Open != nil {
		return t.Open.Perform(l.host)
	}
	return nil
}
