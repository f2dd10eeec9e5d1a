package hud

import (
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// aurasPanel lists the lasting effects on the player, with the time that each
// has left, and then the keys that they hold. The harmful come first, in case not all fit.
func aurasPanel(s *client.State) kit.Panel {
	type aura struct {
		name    string
		harmful bool
		seconds int
	}
	type auras [6]aura
	return memoOf(client.PartAuras|client.PartSheet, s, func(s *client.State) (list auras) {
		n := 0
		for _, harmful := range [...]bool{true, false} {
			for _, a := range s.View.Self.Auras {
				if a.Harmful == harmful && n < len(list) {
					list[n] = aura{a.Name, harmful, s.Clock.SecondsUntil(a.Until)}
					n++
				}
			}
		}
		for _, key := range s.View.Self.Sheet.Keys {
			if n < len(list) {
				list[n] = aura{name: key.Name}
				n++
			}
		}
		return list
	}, func(c *kit.Canvas, list *auras) {
		for y, a := range list {
			if a.name == "" {
				break
			}
			sign, in := "+", kit.InkGood
			if a.harmful {
				sign, in = "-", kit.InkBad
			}
			p := c.Row(y)
			p.Text(sign, in)
			p.Clipped(a.name, p.Room()-kit.Digits(a.seconds)-2, in)
			if a.seconds > 0 {
				p.Right(kit.Digits(a.seconds) + 1)
				p.Seconds(a.seconds, kit.InkPlain)
			}
		}
	})
}
