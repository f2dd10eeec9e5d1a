package hud

import (
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// bossPanel is a boss's health, across the top of the map.
func bossPanel(s *client.State) kit.Panel {
	type boss struct {
		name          string
		health, limit int
		condition     string
	}
	return kit.Memo(s, func(s *client.State) boss {
		if a := client.BossIn(s.View); a != nil {
			return boss{a.Name, a.Health, a.MaxHealth, majorCondition(a).Name}
		}
		return boss{}
	}, func(c *kit.Canvas, b *boss) {
		if b.limit == 0 {
			return
		}
		p := c.Row(0)
		p.Clipped(b.name, p.Room()/2, kit.InkStrong)
		if b.condition != "" {
			p.X++
			p.Capitals(b.condition, kit.InkCaution)
		}
		p.X++
		p.Bar(b.health, b.limit, p.Room()-len(" 100%"), kit.InkSpeech)
		// Rounded up, so that a living boss is never at nothing.
		percent := (100*b.health + b.limit - 1) / b.limit
		p.Right(kit.Digits(percent) + 1)
		p.Number(percent, kit.InkPlain)
		p.Text("%", kit.InkPlain)
	})
}

// bossFirst lends another panel's place to a boss for as long as it is in sight.
type bossFirst struct {
	state       *client.State
	boss, other kit.Panel
	fighting    bool // as drawn
}

func bossOr(s *client.State, other kit.Panel) kit.Panel {
	return &bossFirst{state: s, boss: bossPanel(s), other: other}
}

func (p *bossFirst) Refresh(c *kit.Canvas) {
	fighting := client.BossIn(p.state.View) != nil
	c.Blank = c.Blank || fighting != p.fighting
	p.fighting = fighting
	if fighting {
		p.boss.Refresh(c)
	} else {
		p.other.Refresh(c)
	}
}
