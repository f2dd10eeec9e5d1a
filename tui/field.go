package tui

import (
	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/screen"
)

// field is a line that the player types in. Bubbles edits it, and it is drawn
// straight as cells so that nothing typed can style itself.
type field struct {
	input    textinput.Model
	selected bool // the text is a suggestion, which typing replaces
}

func newField(limit int) *field {
	input := textinput.New()
	input.CharLimit = limit
	input.KeyMap.Paste.SetEnabled(false) // Ctrl-V would paste the server's clipboard
	input.SetVirtualCursor(false)        // its blinking sends messages for ever
	input.Focus()
	return &field{input: input}
}

// edit applies a key or a paste.
func (f *field) edit(msg tea.Msg) {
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

func (f *field) dropSelected() {
	if f.selected {
		f.set("")
	}
}

func (f *field) set(text string) {
	f.input.SetValue(text)
	f.input.CursorEnd()
	f.selected = false
}

// suggest sets a text that typing replaces, and that an arrow key keeps for editing.
func (f *field) suggest(text string) {
	f.set(text)
	f.selected = true
}

// draft is a field's text, split at the cursor.
type draft struct {
	before, after string
	selected      bool
}

func (f *field) draft() draft {
	text, cursor := []rune(f.input.Value()), f.input.Position()
	return draft{string(text[:cursor]), string(text[cursor:]), f.selected}
}

// draw fills a region of one row, scrolled so that the cursor shows.
func (d draft) draw(r screen.Region, in *ink) {
	if d.selected {
		in = inkChosen
	}
	width, _ := r.Size()
	x := r.Text(min(0, width-1-screen.Width(d.before)), 0, d.before, in.cell)
	under, after := screen.Cut(d.after+" ", 1)
	if under == "" { // a wide character
		under, after = screen.Cut(d.after, 2)
	}
	r.Text(r.Text(x, 0, under, inkChosen.cell), 0, after, in.cell)
}

func isEnter(msg tea.Msg) bool {
	press, ok := msg.(tea.KeyPressMsg)
	return ok && (press.Code == tea.KeyEnter || press.Code == tea.KeyKpEnter)
}
