package tui

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// configurablePainter is a painter that a player's settings apply to. A web page's is not.
type configurablePainter interface {
	Configure(screen.Preferences)
	UTF8() bool
}

// Display applies a Display from the next frame.
func (m *model) Display(d wire.Display) {
	m.state.Settings.Display = d
	if painter, ok := m.painter.(configurablePainter); ok {
		painter.Configure(screen.Preferences{Colour: d.Colours == wire.ColoursOn, NoColour: d.Colours == wire.ColoursOff, ASCII: d.ASCII, NoMouse: d.NoMouse})
	}
}

func (m *model) resize(size Size) {
	m.grid.Resize(screen.ClampSize(size.Width, size.Height))
	m.hud.Invalidate()
	// Even at the same clamped size, the terminal may have moved its text.
	m.painter.Repaint()
}

// Repaint sends the whole of the next frame.
func (m *model) Repaint() { m.painter.Repaint() }
