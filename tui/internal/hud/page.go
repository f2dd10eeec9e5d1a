package hud

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// Page is what has the keyboard: the title, play itself, or a screen opened
// from play. There is one at a time, so Esc never has far to go.
type Page struct {
	// Stage is drawn in the map's place.
	Stage kit.Panel
	// Describer puts the page in words, if its stage cannot.
	Describer kit.Describer
	// Footer, if not nil, is drawn in place of the bottom line.
	Footer kit.Panel
	// Wide asks for the sidebars' room too. Health moves to the top line.
	Wide bool
	// Alone asks for the whole screen, but for the player's health and notice.
	Alone bool
	// Typing gives chat the log's rows, where the two share them.
	Typing bool
	// Field, if not nil, returns the line of text that keys go to, or nil.
	Field func() *kit.Field
	// Echo, if not nil, returns the line that is being typed, for reading out.
	Echo func() string
	// Watching shows the watched player's view, whatever the stage.
	Watching bool
	// Onlooker, if not nil, returns the state of another's that the stage shows in an [Inset], or nil.
	Onlooker func() *client.State
	// Selectable turns the mouse off, so that the terminal can select text.
	Selectable bool
	// Update gets the keys, pastes and clicks that nothing else has taken.
	Update func(tea.Msg) tea.Cmd
	// Scroll, if not nil, takes update's place for the arrows that the wheel stands for.
	Scroll func(tea.Msg) tea.Cmd
	// Back, if not nil, is what Esc does in place of closing the page.
	Back kit.Action
	// Lasts, if not nil, ties the page to a place: it closes on a view that fails.
	Lasts func(*wire.View) bool
	// Opener names the command that opened the page, which closes it if given again.
	Opener string
}

// OpenField returns the line of text that keys go to, or nil.
func (p *Page) OpenField() *kit.Field {
	if p.Field == nil {
		return nil
	}
	return p.Field()
}
