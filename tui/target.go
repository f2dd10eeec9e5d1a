package tui

import "example.com/undercroft/game/wire"

// target is whom the player has selected. Its zero value is nobody.
type target struct {
	name                 string
	figure               figure
	level, health, limit int
	adjacent, afflicted  bool
}

// targetPanel shows the target on one row, or in full if it has more.
func targetPanel() panel { return shows(readTarget, drawTarget) }

func readTarget(s *state) target {
	self := &s.view.Self
	for i := range s.view.Actors {
		if a := &s.view.Actors[i]; a.ID == self.Target {
			return target{
				name: a.Name, figure: figureOf(a, true),
				level: a.Level, health: a.Health, limit: a.MaxHealth,
				adjacent: a.At.Range(self.At) <= 1, afflicted: a.Marks.Has(wire.Afflicted),
			}
		}
	}
	return target{}
}

func drawTarget(c *canvas, t *target) {
	p := c.row(0)
	if t.name == "" {
		c.button(0, 0, p.room(), commandNamed("target"))
		p.text("none: Tab picks", inkQuiet)
		return
	}
	p.figure(t.figure)
	p.x++
	if _, height := c.Size(); height == 1 {
		numbers := digits(t.health) + 1 + digits(t.limit)
		p.clipped(t.name, p.room()-numbers-1, inkStrong)
		p.right(numbers)
		p.fraction(t.health, t.limit, inkPlain)
		return
	}
	levelWidth := len("level ") + digits(t.level)
	p.clipped(t.name, p.room()-levelWidth-1, inkStrong)
	p.right(levelWidth)
	p.text("level ", inkQuiet)
	p.number(t.level, inkPlain)

	// No "HP" here: that word is the player's own, for scripts to find.
	p = c.row(1)
	p.x = 2
	p.gauge(t.health, t.limit, t.limit, healthInk(t.health, t.limit))

	p = c.row(2)
	p.x = 3
	if t.adjacent {
		p.text("within reach", inkPlain)
	} else {
		p.text("out of reach", inkQuiet)
	}
	if t.afflicted {
		p.text(", afflicted", inkPlain)
	}
}
