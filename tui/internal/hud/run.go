package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// The hunter's clock counts seconds from HunterNear before it comes, and has the
// notice line from hunterImminent.
const (
	HunterNear     = 30 * wire.Second
	hunterImminent = 10 * wire.Second
)

// RunClocks is how a run's times stand, as coarsely as they are shown. Since they are
// mostly in minutes, a player who stands still is sent next to nothing.
type RunClocks struct {
	Minutes int // played
	// At most one of these is set.
	HunterMinutes, HunterSeconds int
	Hunted                       bool
}

// ReadRunClocks is for a player who is in a run.
func ReadRunClocks(s *client.State) RunClocks {
	run := s.View.Run
	clocks := RunClocks{Minutes: s.Clock.SpansSince(run.Began, client.Minute)}
	switch {
	case run.HunterAt == 0:
	case s.Clock.Before(run.HunterAt - HunterNear):
		clocks.HunterMinutes = s.Clock.SpansUntil(run.HunterAt, client.Minute)
	case s.Clock.Before(run.HunterAt):
		clocks.HunterSeconds = s.Clock.SecondsUntil(run.HunterAt)
	default:
		clocks.Hunted = true
	}
	return clocks
}

// runLine is the row above the map in a run.
type runLine struct {
	RunClocks
	run   *wire.RunState
	depth int
}

// runPanel shows the floor, the time, the hunter's clock and, if there is room, the omens.
func runPanel(s *client.State) kit.Panel {
	return kit.Memo(s, func(s *client.State) runLine { return runLine{ReadRunClocks(s), s.View.Run, s.View.Zone.Depth} },
		func(c *kit.Canvas, l *runLine) { drawRunLine(s, c, l) })
}

func drawRunLine(s *client.State, c *kit.Canvas, l *runLine) {
	p := c.Row(0)
	c.Button(0, 0, p.Room(), kit.Command("delve"))
	p.Text(s.Text("{Floor} "), kit.InkHeading)
	if l.depth <= l.run.Floors {
		p.Fraction(l.depth, l.run.Floors, kit.InkHeading)
	} else {
		p.Number(l.depth, kit.InkHeading)
	}
	p.X += 2
	p.Number(l.Minutes, kit.InkPlain)
	p.Text(" min  ", kit.InkPlain)
	switch {
	case l.HunterMinutes > 0:
		p.Text(s.Text("{hunter} in "), kit.InkQuiet)
		p.Number(l.HunterMinutes, kit.InkQuiet)
		p.Text(" min  ", kit.InkQuiet)
	case l.HunterSeconds > 0:
		p.Text(s.Text("{hunter} in "), kit.InkDanger)
		p.Seconds(l.HunterSeconds, kit.InkDanger)
		p.X += 2
	case l.Hunted:
		p.Text(" HUNTED ", kit.InkAlarm)
		p.X += 2
	}
	if l.run.Won {
		p.Text("won  ", kit.InkGood)
	}
	drawOmens(s, &p, l.run.Omens)
}

// drawOmens ends a row with the omens' names, or else with their number.
func drawOmens(s *client.State, p *kit.Pen, omens []wire.Named) {
	width := -len(", ")
	for _, omen := range omens {
		width += len(", ") + screen.Width(omen.Name)
	}
	noun := s.Text(" {omens}")
	if len(omens) == 1 {
		noun = s.Text(" {omen}")
	}
	switch counted := kit.Digits(len(omens)) + screen.Width(noun); {
	case len(omens) == 0:
	case width <= p.Room():
		p.Right(width)
		for i, omen := range omens {
			if i > 0 {
				p.Text(", ", kit.InkSpeech)
			}
			p.Text(omen.Name, kit.InkSpeech)
		}
	case counted <= p.Room():
		p.Right(counted)
		p.Number(len(omens), kit.InkSpeech)
		p.Text(noun, kit.InkSpeech)
	}
}

// readStop is the notice of a floor that holds still, which comes before any other.
func readStop(s *client.State) Notice {
	switch run := s.View.Run; {
	case run == nil || !run.Stopped:
		return Notice{}
	case run.Countdown > 0:
		return Notice{Text: s.Text("! Get ready: the {floor} moves in"), Wait: run.Countdown, ink: kit.InkHighlight}
	}
	return Notice{Text: s.Text("The {floor} has stopped, and waits"), ink: kit.InkHighlight}
}

// readHunter is the notice of the hunter's last seconds, which a boss's health cannot hide.
func readHunter(s *client.State) Notice {
	run := s.View.Run
	if run == nil || s.Clock.Before(run.HunterAt-hunterImminent) || !s.Clock.Before(run.HunterAt) {
		return Notice{}
	}
	return Notice{Text: s.Text("! The {hunter} comes in"), Wait: s.Clock.SecondsUntil(run.HunterAt), ink: kit.InkDanger}
}

// forkInWords is as in "The Cistern, danger: Swarms, prize: Fountain".
func forkInWords(exit wire.Exit) string {
	text := exit.Floor
	if exit.Danger.Name != "" {
		text += ", danger: " + exit.Danger.Name
	}
	if exit.Prize.Name != "" {
		text += ", prize: " + exit.Prize.Name
	}
	return text
}
