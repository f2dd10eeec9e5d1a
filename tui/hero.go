package tui

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

const (
	// longestLabel is the most columns that the name of a gauge takes.
	longestLabel = 8
	// mostGauges is how many vitals the sidebar shows besides health. The
	// character sheet has them all.
	mostGauges = 6
)

// health is the player's health as a gauge shows it.
type health struct {
	label        string
	value, limit int
	flash        bool
}

func readHealth(s *state) health {
	self := &s.view.Self
	return health{self.Sheet.HealthLabel(), self.Health, self.MaxHealth, s.clock.hurtWithin(&self.Actor, flashLength)}
}

// healthPanel is the health gauge alone, for layouts with no sidebar.
func healthPanel() panel {
	return shows(readHealth, func(c *canvas, h *health) { h.draw(c.row(0), 0, h.limit) })
}

func (h health) draw(p pen, labelWidth, widest int) {
	in := inkStrong
	if h.flash {
		in = inkAlarm
	}
	p.label(h.label, labelWidth, in)
	p.gauge(h.value, h.limit, widest, healthInk(h.value, h.limit))
}

// label starts a gauge's row with its name, in at least width columns.
func (p *pen) label(name string, width int, in *ink) {
	p.clipped(name, longestLabel, in)
	p.x = max(p.x, width)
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

// noteVitals makes room for the gauges of a pack that has been reloaded.
func (m *model) noteVitals(old *wire.View) {
	if len(m.view.Self.Vitals) != len(old.Self.Vitals) {
		m.layout = nil
	}
}

// heroRows is the height of a heroPanel: a row for each vital, and for the name,
// health and experience.
func heroRows(vitals, least int) int { return max(min(vitals, mostGauges)+3, least) }

// heroPanel shows the player's name, health, other vitals, experience and gold.
func heroPanel() panel {
	type hero struct {
		name                  string
		level                 int
		health                health
		vitals                [mostGauges]wire.Vital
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

		widest, labelWidth := h.health.limit, max(len("XP"), screen.Width(h.health.label))
		for _, vital := range &h.vitals {
			widest, labelWidth = max(widest, vital.Max), max(labelWidth, screen.Width(vital.Name))
		}
		labelWidth = min(labelWidth, longestLabel)
		width, height := c.Size()
		if width < roomySidebar { // a longer bar is worth a ragged edge
			labelWidth = len("XP")
		}
		h.health.draw(c.row(1), labelWidth, widest)
		y := 2
		for _, vital := range &h.vitals {
			if vital.Name != "" {
				p := c.row(y)
				p.label(vital.Name, labelWidth, inkStrong)
				p.gauge(vital.Value, vital.Max, widest, inkVital)
				y++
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
