package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

const (
	// longestLabel is the most columns that the name of a gauge takes.
	longestLabel = 8
	// mostGauges is how many vitals the sidebar shows besides health. The
	// character sheet has them all.
	mostGauges = 6
	// signWound fills the part of the health bar that wounds have taken.
	signWound = 'x'
)

// health is the player's health as a gauge shows it.
type health struct {
	label        string
	value, limit int
	wounds       int // taken from the limit
	flash        bool
}

func readHealth(s *client.State) health {
	self := &s.View.Self
	return health{self.Sheet.HealthLabel(), self.Health, self.MaxHealth, self.Wounds, s.Clock.HurtWithin(&self.Actor, FlashLength)}
}

// healthPanel is the health gauge alone, for layouts with no sidebar.
func healthPanel(s *client.State) kit.Panel {
	return memoOf(client.PartBody|client.PartSheet, s, readHealth, func(c *kit.Canvas, h *health) { h.draw(c.Row(0), 0, h.limit) })
}

// vitalsLinePanel is the health gauge, and then as many other vitals as leave it room,
// each as its name and value.
func vitalsLinePanel(s *client.State) kit.Panel {
	type line struct {
		health health
		vitals [mostGauges]wire.Vital
	}
	return memoOf(client.PartBody|client.PartSheet, s, func(s *client.State) line {
		l := line{health: readHealth(s)}
		copy(l.vitals[:], s.View.Self.Vitals)
		return l
	}, func(c *kit.Canvas, l *line) {
		left, _ := c.Size()
		least := min(screen.Width(l.health.label), longestLabel) + len(" == /") + 2*kit.Digits(l.health.limit)
		for _, vital := range &l.vitals {
			width := len("  ") + screen.Width(vital.Name) + briefWidth(&vital)
			if vital.Name == "" || left-width < least {
				break
			}
			left -= width
			p := c.Row(0)
			p.X = left + 1
			p.Text(vital.Name, kit.InkStrong)
			p.X++
			drawBriefly(&p, &vital)
		}
		gauge := c.Sub(screen.Rect{W: left, H: 1})
		l.health.draw(kit.Pen{Region: &gauge}, 0, l.health.limit)
	})
}

// drawBriefly writes a vital's value, or the initial of each of its notes.
func drawBriefly(p *kit.Pen, v *wire.Vital) {
	switch {
	case v.HoldsNotes:
		for _, note := range v.Notes.List() {
			initial, _ := screen.Cut(note, 1)
			p.Text(initial, kit.InkNews)
		}
		p.Repeat('_', v.Max-v.Value, kit.InkQuiet)
	case v.Overflows && client.NearlyFull(v):
		p.Number(v.Value, kit.InkAlarm)
	default:
		p.Number(v.Value, kit.InkVital)
	}
}

func briefWidth(v *wire.Vital) int {
	if v.HoldsNotes {
		return v.Max
	}
	return kit.Digits(v.Max)
}

func (h health) draw(p kit.Pen, labelWidth, widest int) {
	in := kit.InkStrong
	if h.flash {
		in = kit.InkAlarm
	}
	drawLabel(&p, h.label, labelWidth, in)
	if h.wounds == 0 {
		drawGauge(&p, h.value, h.limit, widest, healthInk(h.value, h.limit))
		return
	}
	// The bar keeps its scale, and the wounds take its end.
	p.X++
	width := p.Room() - 2*kit.Digits(widest) - 2
	lost := min(max(1, h.wounds*width/(h.limit+h.wounds)), width-1)
	p.Bar(h.value, h.limit, width-lost, healthInk(h.value, h.limit))
	p.Repeat(signWound, lost, kit.InkBad)
	drawFraction(&p, h.value, h.limit)
}

// drawLabel starts a gauge's row with its name, in at least width columns.
func drawLabel(p *kit.Pen, name string, width int, in *kit.Ink) {
	p.Clipped(name, longestLabel, in)
	p.X = max(p.X, width)
}

// drawGauge fills the row with a bar and its numbers. Gauges that are given the
// same widest limit line up.
func drawGauge(p *kit.Pen, value, limit, widest int, in *kit.Ink) {
	p.X++
	width := p.Room() - 2*kit.Digits(widest) - 2
	if 0 < limit && limit <= width { // few enough to count, so each gets the same share
		width -= width % limit
	}
	p.Bar(value, limit, width, in)
	drawFraction(p, value, limit)
}

// drawFraction ends a gauge's row with its numbers.
func drawFraction(p *kit.Pen, value, limit int) {
	p.Right(kit.Digits(value) + 1 + kit.Digits(limit))
	p.Fraction(value, limit, kit.InkPlain)
}

// drawVital shows a row of notes as words, with a blank for each that is to come.
func drawVital(p *kit.Pen, v *wire.Vital, widest int) {
	switch {
	case v.HoldsNotes:
		for _, note := range v.Notes.List() {
			p.X++
			p.Text(note, kit.InkNews)
		}
		for range min(v.Max-v.Value, p.Room()) {
			p.Text(" _", kit.InkQuiet)
		}
	case v.Overflows && client.NearlyFull(v):
		drawGauge(p, v.Value, v.Max, widest, kit.InkBad)
		p.X -= 2*kit.Digits(widest) + 2
		p.Text("!", kit.InkAlarm)
	default:
		drawGauge(p, v.Value, v.Max, widest, kit.InkVital)
	}
}

func healthInk(value, limit int) *kit.Ink {
	switch {
	case client.LowHealth(value, limit):
		return kit.InkBad
	case value*3 <= limit*2:
		return kit.InkCaution
	}
	return kit.InkGood
}

// heroRows is the height of a heroPanel: a row for each vital, and for the name,
// health and experience.
func heroRows(vitals, least int) int { return max(min(vitals, mostGauges)+3, least) }

// heroPanel shows the player's name, health, other vitals, experience and gold.
func heroPanel(s *client.State) kit.Panel {
	type hero struct {
		name                  string
		level, scaledTo       int
		health                health
		vitals                [mostGauges]wire.Vital
		experience, nextLevel int
		gold                  int
		levelUp               bool
	}
	return memoOf(client.PartBody|client.PartSheet, s, func(s *client.State) hero {
		h := hero{name: s.View.Self.Name, level: s.View.Self.Level, scaledTo: s.View.Self.ScaledTo, health: readHealth(s)}
		h.experience, h.nextLevel = s.View.Self.Experience, s.View.Self.NextLevel
		h.gold, h.levelUp = s.View.Self.Sheet.Gold, s.Clock.Before(s.LevelUpUntil)
		copy(h.vitals[:], s.View.Self.Vitals)
		return h
	}, func(c *kit.Canvas, h *hero) {
		p := c.Row(0)
		const level, as = "level ", " as "
		levelWidth := len(level) + kit.Digits(h.level)
		if h.scaledTo > 0 {
			levelWidth += len(as) + kit.Digits(h.scaledTo)
		}
		p.Clipped(h.name, p.Room()-levelWidth-1, kit.InkSelf)
		hasLevels := client.HasLevels(h.level, h.nextLevel)
		if hasLevels {
			p.Right(levelWidth)
			p.Text(level, kit.InkQuiet)
			p.Number(h.level, kit.InkPlain)
		}
		if h.scaledTo > 0 {
			p.Text(as, kit.InkCaution)
			p.Number(h.scaledTo, kit.InkCaution)
		}

		widest, labelWidth := h.health.limit, max(len("XP"), screen.Width(h.health.label))
		for _, vital := range &h.vitals {
			widest, labelWidth = max(widest, vital.Max), max(labelWidth, screen.Width(vital.Name))
		}
		labelWidth = min(labelWidth, longestLabel)
		width, height := c.Size()
		if width < roomySidebar { // a longer bar is worth a ragged edge
			labelWidth = len("XP")
		}
		h.health.draw(c.Row(1), labelWidth, widest)
		y := 2
		for _, vital := range &h.vitals {
			if vital.Name != "" {
				p := c.Row(y)
				drawLabel(&p, vital.Name, labelWidth, kit.InkStrong)
				drawVital(&p, &vital, widest)
				y++
			}
		}

		if !hasLevels {
			drawGold(s.Words, c.Row(y), s.Text("{Gold}"), h.gold)
			return
		}
		// Gold has a row if one is spare, and otherwise the percentage's place.
		p = c.Row(y)
		p.Text("XP", kit.InkStrong)
		p.X = labelWidth + 1
		spare, numbers := y < height-1, 2*kit.Digits(widest)+1
		if !spare {
			numbers = max(numbers, sumWidth(s.Words, h.gold))
		}
		switch {
		case h.levelUp:
			p.Text("LEVEL UP!", kit.InkHighlight)
		case h.nextLevel == 0:
			p.Text("the most", kit.InkQuiet)
		default:
			p.Bar(h.experience, h.nextLevel, p.Room()-numbers-1, kit.InkSpeech)
			if percent := 100 * h.experience / h.nextLevel; spare {
				p.Right(kit.Digits(percent) + 1)
				p.Number(percent, kit.InkPlain)
				p.Text("%", kit.InkPlain)
			}
		}
		if spare {
			drawGold(s.Words, c.Row(y+1), s.Text("{Gold}"), h.gold)
		} else {
			p.Right(sumWidth(s.Words, h.gold))
			drawSum(s.Words, &p, h.gold)
		}
	})
}

// drawGold fills a row with a label and a sum.
func drawGold(words *wire.Vocabulary, p kit.Pen, label string, gold int) {
	p.Clipped(label, p.Room()-sumWidth(words, gold)-1, kit.InkStrong)
	p.Right(sumWidth(words, gold))
	drawSum(words, &p, gold)
}
