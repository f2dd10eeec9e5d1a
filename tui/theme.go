package tui

import (
	"charm.land/lipgloss/v2"

	"example.com/undercroft/tui/internal/screen"
)

// The theme names six plain hues, on the terminal's own background. The painter
// picks shades of them that read on dark and light alike. Nothing is told by
// colour alone.
var (
	inkPlain   = newInk(lipgloss.NewStyle())
	inkQuiet   = newInk(lipgloss.NewStyle().Faint(true))
	inkStrong  = newInk(lipgloss.NewStyle().Bold(true))
	inkChosen  = newInk(lipgloss.NewStyle().Reverse(true))
	inkHeading = newInk(lipgloss.NewStyle().Foreground(lipgloss.Blue).Bold(true))
	inkKey     = newInk(lipgloss.NewStyle().Foreground(lipgloss.Magenta).Bold(true))

	inkGood    = newInk(lipgloss.NewStyle().Foreground(lipgloss.Green))
	inkCaution = newInk(lipgloss.NewStyle().Foreground(lipgloss.Yellow))
	inkBad     = newInk(lipgloss.NewStyle().Foreground(lipgloss.Red))
	inkAlarm   = newInk(lipgloss.NewStyle().Foreground(lipgloss.Red).Bold(true).Reverse(true))
	inkNews    = newInk(lipgloss.NewStyle().Foreground(lipgloss.Cyan))
	inkVital   = newInk(lipgloss.NewStyle().Foreground(lipgloss.Blue))

	// inkOwnFigure is the player on a map: black on yellow whatever the terminal's
	// background, as nothing else is.
	inkOwnFigure = newInk(lipgloss.NewStyle().Foreground(lipgloss.Yellow).Background(lipgloss.Black).Bold(true).Reverse(true))
	// inkOtherFigure is any other player on a map.
	inkOtherFigure = newInk(lipgloss.NewStyle().Foreground(lipgloss.Cyan).Background(lipgloss.Black).Bold(true))

	inkSelf     = newInk(lipgloss.NewStyle().Foreground(lipgloss.Yellow).Bold(true))
	inkPlayer   = newInk(lipgloss.NewStyle().Foreground(lipgloss.Cyan).Bold(true))
	inkCreature = newInk(lipgloss.NewStyle().Foreground(lipgloss.Red).Bold(true))
	inkAlly     = newInk(lipgloss.NewStyle().Foreground(lipgloss.Green))
	inkFixture  = newInk(lipgloss.NewStyle().Foreground(lipgloss.Magenta).Bold(true))
	inkSpeech   = newInk(lipgloss.NewStyle().Foreground(lipgloss.Magenta))
	inkItem     = newInk(lipgloss.NewStyle().Foreground(lipgloss.Blue).Bold(true))
	inkRare     = newInk(lipgloss.NewStyle().Foreground(lipgloss.Magenta).Bold(true))
	inkGlory    = newInk(lipgloss.NewStyle().Foreground(lipgloss.Yellow).Bold(true).Reverse(true))
	inkDoor     = newInk(lipgloss.NewStyle().Foreground(lipgloss.Yellow))
	inkStairs   = newInk(lipgloss.NewStyle().Foreground(lipgloss.Green).Bold(true))

	dialogBox = lipgloss.NewStyle().Border(lipgloss.RoundedBorder()).BorderForeground(lipgloss.Blue).Padding(0, 1)
)

// ink is one style of the theme in both its forms: for Lip Gloss to render
// text with, and for drawing straight into cells.
type ink struct {
	lipgloss.Style
	cell screen.Style
}

func newInk(style lipgloss.Style) *ink {
	sample := screen.NewGrid(1, 1)
	sample.All().Styled(style.Render("x"))
	return &ink{style, sample.At(0, 0).Style()}
}
