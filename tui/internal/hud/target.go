package hud

import (
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// target is whom the player has selected. Its zero value is nobody.
type target struct {
	name                 string
	lore                 *wire.Lore
	figure               kit.Figure
	danger               wire.Danger
	condition            string
	inReach              bool
	level, health, limit int
}

// targetPanel shows the target on one row, or in full if it has more.
func targetPanel(s *client.State) kit.Panel {
	return memoOf(client.PartTarget, s, readTarget, drawTarget)
}

func readTarget(s *client.State) target {
	a := client.ActorIn(s.View, s.View.Self.Target)
	if a == nil {
		return target{}
	}
	return target{
		name: a.Name, lore: a.Lore, figure: FigureOf(a, true),
		danger: a.Danger, condition: anyCondition(a).Name, inReach: s.View.Self.TargetInReach,
		level: a.Level, health: a.Health, limit: a.MaxHealth,
	}
}

// targetStatusPanel ends the target's heading with its condition, or else with how
// dangerous it is.
func targetStatusPanel(s *client.State) kit.Panel {
	type verdict struct {
		word string
		ink  *kit.Ink
	}
	return memoOf(client.PartTarget, s, func(s *client.State) verdict {
		a := client.ActorIn(s.View, s.View.Self.Target)
		if a == nil {
			return verdict{}
		}
		if shown := majorCondition(a); shown.Name != "" {
			return verdict{shown.Name, kit.InkNews}
		}
		return verdict{strings.TrimPrefix(a.Danger.String(), "a "), DangerInk(a.Danger)}
	}, func(c *kit.Canvas, v *verdict) {
		c.Fill('─', kit.InkQuiet.Cell)
		if p := c.Row(0); v.word != "" {
			p.Right(screen.Width(v.word) + 1)
			p.Text(" ", v.ink)
			p.Text(v.word, v.ink)
		}
	})
}

func drawTarget(c *kit.Canvas, t *target) {
	p := c.Row(0)
	if t.name == "" {
		c.Button(0, 0, p.Room(), kit.Command("target"))
		p.Text(c.Wording("none: Tab picks", "none: tap Target"), kit.InkQuiet)
		return
	}
	c.Button(0, 0, p.Room(), kit.Command("look"))
	p.Figure(t.figure)
	p.X++
	_, height := c.Size()
	switch {
	case t.limit == 0:
		p.Clipped(t.name, p.Room(), kit.InkStrong)
		t.drawLore(c, 1)
	case height == 1:
		numbers := kit.Digits(t.health) + 1 + kit.Digits(t.limit)
		p.Clipped(t.name, p.Room()-numbers-1, kit.InkStrong)
		p.Right(numbers)
		p.Fraction(t.health, t.limit, kit.InkPlain)
	default:
		levelWidth := len("level ") + kit.Digits(t.level)
		p.Clipped(t.name, p.Room()-levelWidth-1, kit.InkStrong)
		p.Right(levelWidth)
		p.Text("level ", kit.InkQuiet)
		p.Number(t.level, kit.InkPlain)

		// No "HP" here: that word is the player's own, for scripts to find.
		p = c.Row(1)
		p.X = 2
		drawGauge(&p, t.health, t.limit, t.limit, healthInk(t.health, t.limit))
		t.drawStanding(c.Row(2))
		t.drawLore(c, 3)
	}
}

func (t *target) drawStanding(p kit.Pen) {
	if t.danger != 0 {
		p.Text(t.danger.String(), DangerInk(t.danger))
		p.Text(", ", kit.InkQuiet)
	}
	switch {
	case t.condition != "":
		p.Text(t.condition, kit.InkNews)
	case t.inReach:
		p.Text("in reach", kit.InkPlain)
	default:
		p.Text("out of reach", kit.InkQuiet)
	}
}

// drawLore fills the rows from y on, and points to look mode for what is left.
func (t *target) drawLore(c *kit.Canvas, y int) {
	width, height := c.Size()
	if t.lore == nil || y >= height {
		return
	}
	for text := t.lore.About; text != "" && y < height-1; y++ {
		p := c.Row(y)
		if y == height-2 {
			p.Clipped(text, width, kit.InkQuiet)
			continue
		}
		var line string
		line, text = kit.Wrap(text, width)
		p.Text(line, kit.InkQuiet)
	}
	p := c.Row(y)
	kit.DrawKey(c, &p, kit.KeyLabel{Key: "x", Label: "Look closer", Click: kit.Command("look")})
}
