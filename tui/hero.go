package tui

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// health is the player's health as a gauge shows it.
type health struct {
	value, limit int
	flash        bool
}

func readHealth(s *state) health {
	self := &s.view.Self.Actor
	return health{self.Health, self.MaxHealth, s.clock.hurtWithin(self, flashLength)}
}

// healthPanel is the health gauge alone, for layouts with no sidebar.
func healthPanel() panel {
	return shows(readHealth, func(c *canvas, h *health) { h.draw(c.row(0), len("HP"), h.limit) })
}

func (h health) draw(p pen, labelWidth, widest int) {
	label := inkStrong
	if h.flash {
		label = inkAlarm
	}
	p.text("HP", label)
	p.x = labelWidth
	p.gauge(h.value, h.limit, widest, healthInk(h.value, h.limit))
}

// gauge fills the row with a bar and its numbers. Gauges that are given the
// same widest limit line up.
func (p *pen) gauge(value, limit, widest int, in *ink) {
	p.x++
	p.bar(value, limit, p.room()-2*digits(widest)-2, in)
	p.right(digits(value) + 1 + digits(limit))
	p.fraction(value, limit, inkPlain)
}

func healthInk(value, limit int) *ink {
	switch {
	case lowHealth(value, limit):
		return inkBad
	case value*3 <= limit*2:
		return inkCaution
	}
	return inkGood
}

func lowHealth(value, limit int) bool { return value*3 <= limit }

// heroPanel shows the player's name, health, other vitals and experience.
func heroPanel() panel {
	type hero struct {
		name                  string
		level                 int
		health                health
		vitals                [2]wire.Vital
		experience, nextLevel int
	}
	return shows(func(s *state) hero {
		h := hero{name: s.view.Self.Name, level: s.view.Self.Level, health: readHealth(s)}
		h.experience, h.nextLevel = s.view.Self.Experience, s.view.Self.NextLevel
		copy(h.vitals[:], s.view.Self.Vitals)
		return h
	}, func(c *canvas, h *hero) {
		p := c.row(0)
		const level = "level "
		levelWidth := len(level) + digits(h.level)
		p.clipped(h.name, p.room()-levelWidth-1, inkSelf)
		p.right(levelWidth)
		p.text(level, inkQuiet)
		p.number(h.level, inkPlain)

		widest := max(h.health.limit, h.vitals[0].Max, h.vitals[1].Max)
		labelWidth := len("HP")
		if width, _ := c.Size(); width >= roomySidebar {
			labelWidth = min(max(labelWidth, screen.Width(h.vitals[0].Name), screen.Width(h.vitals[1].Name)), 6)
		}
		h.health.draw(c.row(1), labelWidth, widest)
		_, height := c.Size()
		y := 2
		for _, vital := range h.vitals {
			if vital.Name != "" && y < height-1 {
				p := c.row(y)
				y++
				short, _ := screen.Cut(vital.Name, labelWidth)
				p.text(short, inkStrong)
				p.x = labelWidth
				p.gauge(vital.Value, vital.Max, widest, inkVital)
			}
		}

		p = c.row(y)
		p.text("XP", inkStrong)
		p.x = labelWidth + 1
		if h.nextLevel == 0 {
			p.text("at the top", inkQuiet)
			return
		}
		p.bar(h.experience, h.nextLevel, p.room()-2*digits(widest)-2, inkSpeech)
		percent := 100 * h.experience / h.nextLevel
		p.right(digits(percent) + 1)
		p.number(percent, inkPlain)
		p.text("%", inkPlain)
	})
}
