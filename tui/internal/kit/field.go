package kit

import (
	"unicode/utf8"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/screen"
)

// Field is a line that the player types in. Bubbles edits it, and it is drawn
// straight as cells so that nothing typed can style itself.
type Field struct {
	input    textinput.Model
	selected bool // the text is a suggestion, which typing replaces
}

// NewField makes an empty field that holds so many characters.
func NewField(limit int) *Field {
	input := textinput.New()
	input.CharLimit = limit
	input.KeyMap.Paste.SetEnabled(false) // Ctrl-V would paste the server's clipboard
	input.SetVirtualCursor(false)        // its blinking sends messages for ever
	input.Focus()
	return &Field{input: input}
}

// Edit applies a key or a paste.
func (f *Field) Edit(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.PasteMsg:
		f.dropSelected()
	case tea.KeyPressMsg:
		if msg.Text != "" || key.Matches(msg, f.input.KeyMap.DeleteCharacterBackward, f.input.KeyMap.DeleteCharacterForward) {
			f.dropSelected()
		}
		f.selected = false
	}
	f.input, _ = f.input.Update(msg)
}

func (f *Field) dropSelected() {
	if f.selected {
		f.Set("")
	}
}

// Set replaces the text, and puts the cursor at its end.
func (f *Field) Set(text string) {
	f.input.SetValue(text)
	f.input.CursorEnd()
	f.selected = false
}

// Text is what the field holds.
func (f *Field) Text() string { return f.input.Value() }

// Rewrite sets the text, and keeps the cursor as far from its end as it was.
func (f *Field) Rewrite(text string) {
	fromEnd := utf8.RuneCountInString(f.Draft().After)
	f.Set(text)
	f.input.SetCursor(f.input.Position() - fromEnd)
}

// TakeBack removes so many characters before the cursor, or else from the end.
func (f *Field) TakeBack(count int) {
	text, end := []rune(f.Text()), f.input.Position()
	if end < count {
		end = len(text)
	}
	f.input.SetValue(string(text[:end-count]) + string(text[end:]))
	f.input.SetCursor(end - count)
}

// Suggest sets a text that typing replaces, and that an arrow key keeps for editing.
func (f *Field) Suggest(text string) {
	f.Set(text)
	f.selected = true
}

// Draft is a field's text, split at the cursor.
type Draft struct {
	Before, After string
	selected      bool
}

// Draft is the text as it is to be drawn.
func (f *Field) Draft() Draft {
	text, cursor := []rune(f.Text()), f.input.Position()
	return Draft{string(text[:cursor]), string(text[cursor:]), f.selected}
}

// Draw fills a region of one row, scrolled so that the cursor shows.
func (d Draft) Draw(r screen.Region, in *Ink) {
	if d.selected {
		in = InkChosen
	}
	width, _ := r.Size()
	x := r.Text(min(0, width-1-screen.Width(d.Before)), 0, d.Before, in.Cell)
	under, after := screen.Cut(d.After+" ", 1)
	if under == "" { // a wide character
		under, after = screen.Cut(d.After, 2)
	}
	r.Text(r.Text(x, 0, under, InkChosen.Cell), 0, after, in.Cell)
}

// IsEnter reports whether a message is either Enter key.
func IsEnter(msg tea.Msg) bool {
	press, ok := msg.(tea.KeyPressMsg)
	return ok && (press.Code == tea.KeyEnter || press.Code == tea.KeyKpEnter)
}
