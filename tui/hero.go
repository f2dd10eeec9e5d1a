package tui

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// longestLabel is the most columns that the name of a gauge takes.
const longestLabel = 6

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

// gloryLength is how long the flourish for a new level lasts.
const gloryLength = 3 * wire.Second

// noteLevel starts the flourish, which takes no key and covers nothing.
func (s *state) noteLevel(old *wire.View) {
	if s.view.Self.Level > old.Self.Level {
		s.gloryUntil = s.view.Now + gloryLength
	}
}

// heroPanel shows the player's name, health, other vitals, experience and gold.
func heroPanel() panel {
	type hero struct {
		name                  string
		level                 int
		health                health
		vitals                [2]wire.Vital
		experience, nextLevel int
		gold                  int
		glory                 bool
	}
	return shows(func(s *state) hero {
		h := hero{name: s.view.Self.Name, level: s.view.Self.Level, health: readHealth(s)}
		h.experience, h.nextLevel = s.view.Self.Experience, s.view.Self.NextLevel
		h.gold, h.glory = s.view.Self.Sheet.Gold, s.clock.before(s.gloryUntil)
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
			labelWidth = min(max(labelWidth, screen.Width(h.vitals[0].Name), screen.Width(h.vitals[1].Name)), longestLabel)
		}
		h.health.draw(c.row(1), labelWidth, widest)
		_, height := c.Size()
		y := 2
		for _, vital := range h.vitals {
			if vital.Name != "" && y < height-1 {
				p := c.row(y)
				y++
				// In a narrow panel a whole name is worth a shorter bar.
				short, _ := screen.Cut(vital.Name, longestLabel)
				p.text(short, inkStrong)
				if p.x > labelWidth {
					p.gauge(vital.Value, vital.Max, vital.Max, inkVital)
				} else {
					p.x = labelWidth
					p.gauge(vital.Value, vital.Max, widest, inkVital)
				}
			}
		}

		// Gold has a row if one is spare, and otherwise the percentage's place.
		p = c.row(y)
		p.text("XP", inkStrong)
		p.x = labelWidth + 1
		spare, numbers := y < height-1, 2*digits(widest)+1
		if !spare {
			numbers = max(numbers, 1+digits(h.gold))
		}
		switch {
		case h.glory:
			p.text("LEVEL UP!", inkGlory)
		case h.nextLevel == 0:
			p.text("the most", inkQuiet)
		default:
			p.bar(h.experience, h.nextLevel, p.room()-numbers-1, inkSpeech)
			if percent := 100 * h.experience / h.nextLevel; spare {
				p.right(digits(percent) + 1)
				p.number(percent, inkPlain)
				p.text("%", inkPlain)
			}
		}
		if spare {
			p = c.row(y + 1)
			p.text("Gold", inkStrong)
		}
		p.right(1 + digits(h.gold))
		p.repeat(signGold, 1, inkCaution)
		p.number(h.gold, inkCaution)
	})
}
