package kit

import tea "charm.land/bubbletea/v2"

// Host is the program that a widget is in, as far as the widget may touch it.
type Host interface {
	// Resume closes the open page.
	Resume()
	// Press gives the open page a key.
	Press(tea.Msg) tea.Cmd
	// SwitchPage takes a key that a widget has no use for, which may open another page.
	SwitchPage(tea.Msg) tea.Cmd
	// Command gives the command of a name.
	Command(name string) tea.Cmd
	// Shortcut gives the command of a key.
	Shortcut(key string) tea.Cmd
	// Repeats is the guard against double presses.
	Repeats() *RepeatGuard
}

// Action is what a click or a choice does. Constants, pointers and functions make
// good actions, since putting one in an interface allocates nothing.
type Action interface{ Perform(Host) tea.Cmd }

// Command is the action that gives the host's command of that name.
type Command string

// Perform implements [Action].
func (name Command) Perform(h Host) tea.Cmd { return h.Command(string(name)) }

// Shortcut is the action that gives the host's command for that key.
type Shortcut string

// Perform implements [Action].
func (key Shortcut) Perform(h Host) tea.Cmd { return h.Shortcut(string(key)) }

// ActionFunc is a function as an action.
type ActionFunc func() tea.Cmd

// Perform implements [Action].
func (do ActionFunc) Perform(Host) tea.Cmd { return do() }

// Back is the action that closes the open page.
type Back struct{}

// Perform implements [Action].
func (Back) Perform(h Host) tea.Cmd {
	h.Resume()
	return nil
}

// keyPress is the action that gives the open page a key.
type keyPress rune

// Perform implements [Action].
func (key keyPress) Perform(h Host) tea.Cmd {
	if key == keyPress(tea.KeyTab) { // which only moves on
		h.Repeats().Disarm()
	}
	return h.Press(tea.KeyPressMsg{Code: rune(key)})
}

// Browse is the action that changes nothing but what a page shows, and so
// may be repeated at any pace.
type Browse func()

// Perform implements [Action].
func (change Browse) Perform(h Host) tea.Cmd {
	h.Repeats().Disarm()
	change()
	return nil
}
