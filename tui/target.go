package tui

import (
	"strings"

	"example.com/undercroft/game/wire"
)

// target is whom the player has selected. Its zero value is nobody.
type target struct {
	name                 string
	lore                 *wire.Lore
	figure               figure
	danger               wire.Danger
	conditions           conditions
	adjacent             bool
	level, health, limit int
}

// targetPanel shows the target on one row, or in full if it has more.
func targetPanel() panel { return shows(readTarget, drawTarget) }

func readTarget(s *state) target {
	a := actorIn(s.view, s.view.Self.Target)
	if a == nil {
		return target{}
	}
	return target{
		name: a.Name, lore: a.Lore, figure: figureOf(a, true),
		danger: a.Danger, conditions: conditionsOf(a), adjacent: beside(s.view, a),
		level: a.Level, health: a.Health, limit: a.MaxHealth,
	}
}

// verdictPanel ends the target's heading with its condition, or else with how
// dangerous it is.
func verdictPanel() panel {
	type verdict struct {
		word string
		ink  *ink
	}
	return shows(func(s *state) verdict {
		a := actorIn(s.view, s.view.Self.Target)
		if a == nil {
			return verdict{}
		}
		if shown := conditionsOf(a) &^ afflicted; shown != 0 {
			return verdict{shown.first().word, inkNews}
		}
		return verdict{strings.TrimPrefix(a.Danger.String(), "a "), dangerInk(a.Danger)}
	}, func(c *canvas, v *verdict) {
		c.Fill('─', inkQuiet.cell)
		if p := c.row(0); v.word != "" {
			p.right(len(v.word) + 1)
			p.text(" ", v.ink)
			p.text(v.word, v.ink)
		}
	})
}

func drawTarget(c *canvas, t *target) {
	p := c.row(0)
	if t.name == "" {
		c.button(0, 0, p.room(), commandNamed("target"))
		p.text(c.worded("none: Tab picks", "none: tap Target"), inkQuiet)
		return
	}
	c.button(0, 0, p.room(), commandNamed("look"))
	p.figure(t.figure)
	p.x++
	_, height := c.Size()
	switch {
	case t.limit == 0:
		p.clipped(t.name, p.room(), inkStrong)
		t.drawLore(c, 1)
	case height == 1:
		numbers := digits(t.health) + 1 + digits(t.limit)
		p.clipped(t.name, p.room()-numbers-1, inkStrong)
		p.right(numbers)
		p.fraction(t.health, t.limit, inkPlain)
	default:
		levelWidth := len("level ") + digits(t.level)
		p.clipped(t.name, p.room()-levelWidth-1, inkStrong)
		p.right(levelWidth)
		p.text("level ", inkQuiet)
		p.number(t.level, inkPlain)

		// No "HP" here: that word is the player's own, for scripts to find.
		p = c.row(1)
		p.x = 2
		p.gauge(t.health, t.limit, t.limit, healthInk(t.health, t.limit))
		t.drawStanding(c.row(2))
		t.drawLore(c, 3)
	}
}

func (t *target) drawStanding(p pen) {
	if t.danger != 0 {
		p.text(t.danger.String(), dangerInk(t.danger))
		p.text(", ", inkQuiet)
	}
	switch {
	case t.conditions != 0:
		p.text(t.conditions.first().word, inkNews)
	case t.adjacent:
		p.text("in reach", inkPlain)
	default:
		p.text("out of reach", inkQuiet)
	}
}

// drawLore fills the rows from y on, and points to look mode for what is left.
func (t *target) drawLore(c *canvas, y int) {
	width, height := c.Size()
	if t.lore == nil || y >= height {
		return
	}
	for text := t.lore.About; text != "" && y < height-1; y++ {
		p := c.row(y)
		if y == height-2 {
			p.clipped(text, width, inkQuiet)
			continue
		}
		var line string
		line, text = wrap(text, width)
		p.text(line, inkQuiet)
	}
	p := c.row(y)
	drawKey(c, &p, keyLabel{"x", "Look closer", "look"})
}
