package tui

// aurasPanel lists the lasting effects on the player, with the time that each
// has left. The harmful come first, in case not all fit.
func aurasPanel() panel {
	type aura struct {
		name    string
		harmful bool
		seconds int
	}
	type auras [6]aura
	return shows(func(s *state) (list auras) {
		n := 0
		for _, harmful := range [...]bool{true, false} {
			for _, a := range s.view.Self.Auras {
				if a.Harmful == harmful && n < len(list) {
					list[n] = aura{a.Name, harmful, s.clock.secondsUntil(a.Until)}
					n++
				}
			}
		}
		return list
	}, func(c *canvas, list *auras) {
		for y, a := range list {
			if a.name == "" {
				break
			}
			sign, in := "+", inkGood
			if a.harmful {
				sign, in = "-", inkBad
			}
			p := c.row(y)
			p.text(sign, in)
			p.clipped(a.name, p.room()-digits(a.seconds)-2, in)
			if a.seconds > 0 {
				p.right(digits(a.seconds) + 1)
				p.seconds(a.seconds, inkPlain)
			}
		}
	})
}
