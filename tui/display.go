package tui

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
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

// Copy offers some lines to the clipboard with the next frame, if the painter can.
func (m *model) Copy(lines []string) {
	if clipboard, ok := m.painter.(screen.Clipboard); ok {
		clipboard.Copy(joinSafely(lines, "\n"))
	}
}

// bellRest is the least time between two rings.
const bellRest = 3 * time.Second

// ringFor rings the bell if the player wants that, and a line is addressed to them.
func (m *model) ringFor(chat wire.Chat, now time.Time) {
	bell, ok := m.painter.(screen.Bell)
	if ok && m.state.Settings.Display.Bell && m.state.View != nil && isAddressedTo(chat, m.state.View.Self.Name) && now.Sub(m.rangAt) >= bellRest {
		m.rangAt = now
		bell.Ring()
	}
}

// joinSafely ends each line from elsewhere, and leaves nothing in it that acts.
func joinSafely(lines []string, end string) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(kit.Sanitize(line) + end)
	}
	return text.String()
}

// Repaint sends the whole of the next frame.
func (m *model) Repaint() { m.painter.Repaint() }

// isAddressedTo reports whether another's line is to a character, or has its name as a word, in any case.
func isAddressedTo(c wire.Chat, name string) bool {
	if c.From == name {
		return false
	}
	if c.To == name {
		return true
	}
	words := strings.FieldsFunc(c.Text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' })
	return c.Channel != wire.News && slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, name) })
}
