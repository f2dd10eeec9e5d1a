package kit

import (
	"charm.land/lipgloss/v2"

	"example.com/undercroft/tui/internal/screen"
)

// The theme names six plain hues, on the terminal's own background. The painter
// picks shades of them that read on dark and light alike. Nothing is told by
// colour alone.
var (
	InkPlain   = newInk(lipgloss.NewStyle())
	InkQuiet   = newInk(lipgloss.NewStyle().Faint(true))
	InkStrong  = newInk(lipgloss.NewStyle().Bold(true))
	InkChosen  = newInk(lipgloss.NewStyle().Reverse(true))
	InkHeading = newInk(lipgloss.NewStyle().Foreground(lipgloss.Blue).Bold(true))
	InkKey     = newInk(lipgloss.NewStyle().Foreground(lipgloss.Magenta).Bold(true))

	InkGood    = newInk(lipgloss.NewStyle().Foreground(lipgloss.Green))
	InkCaution = newInk(lipgloss.NewStyle().Foreground(lipgloss.Yellow))
	InkBad     = newInk(lipgloss.NewStyle().Foreground(lipgloss.Red))
	InkAlarm   = newInk(lipgloss.NewStyle().Foreground(lipgloss.Red).Bold(true).Reverse(true))
	InkNews    = newInk(lipgloss.NewStyle().Foreground(lipgloss.Cyan))
	InkVital   = newInk(lipgloss.NewStyle().Foreground(lipgloss.Blue))

	// InkOwnFigure is the player on a map: black on yellow whatever the terminal's
	// background, as nothing else is.
	InkOwnFigure = newInk(lipgloss.NewStyle().Foreground(lipgloss.Yellow).Background(lipgloss.Black).Bold(true).Reverse(true))
	// InkOtherFigure is any other player on a map.
	InkOtherFigure = newInk(lipgloss.NewStyle().Foreground(lipgloss.Cyan).Background(lipgloss.Black).Bold(true))

	InkSelf       = newInk(lipgloss.NewStyle().Foreground(lipgloss.Yellow).Bold(true))
	InkPlayer     = newInk(lipgloss.NewStyle().Foreground(lipgloss.Cyan).Bold(true))
	InkDanger     = newInk(lipgloss.NewStyle().Foreground(lipgloss.Red).Bold(true))
	InkAlly       = newInk(lipgloss.NewStyle().Foreground(lipgloss.Green))
	InkFixture    = newInk(lipgloss.NewStyle().Foreground(lipgloss.Magenta).Bold(true))
	InkSpeech     = newInk(lipgloss.NewStyle().Foreground(lipgloss.Magenta))
	InkItem       = newInk(lipgloss.NewStyle().Foreground(lipgloss.Blue).Bold(true))
	InkRare       = newInk(lipgloss.NewStyle().Foreground(lipgloss.Magenta).Bold(true))
	InkHighlight  = newInk(lipgloss.NewStyle().Foreground(lipgloss.Yellow).Bold(true).Reverse(true))
	InkStairs     = newInk(lipgloss.NewStyle().Foreground(lipgloss.Green).Bold(true))
	InkSideStairs = newInk(lipgloss.NewStyle().Foreground(lipgloss.Magenta).Bold(true))

	BoxStyle = lipgloss.NewStyle().Border(lipgloss.RoundedBorder()).BorderForeground(lipgloss.Blue).Padding(0, 1)
)

// Ink is one style of the theme in both its forms: for Lip Gloss to render
// text with, and for drawing straight into cells.
type Ink struct {
	lipgloss.Style
	Cell screen.Style
}

func newInk(style lipgloss.Style) *Ink {
	sample := screen.NewGrid(1, 1)
	sample.All().Styled(style.Render("x"))
	return &Ink{style, sample.At(0, 0).Style()}
}
