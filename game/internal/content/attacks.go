package content

import (
	"fmt"

	"example.com/undercroft/game/internal/rules/spell"
)

// deliveriesMakeSense checks the keys that say how an attack reaches its victims.
func deliveriesMakeSense(c *checker) {
	for _, a := range c.pack.Abilities.List {
		path := "ability." + a.ID
		if !c.sound(path, "aim", "area", "cast_time", "friendly", "projectile") {
			continue
		}
		aimed := a.Aim == spell.AtEnemy && a.Area == nil
		switch {
		case a.Projectile != nil && !aimed:
			c.problem(path+".projectile", "a shot flies at one enemy", `aim at "enemy", and move any area into a proxy`)
		case a.Projectile != nil && (a.Projectile.Glyph == "" || !isSign(a.Projectile.Glyph[0], "")):
			c.problem(path+".projectile.glyph", fmt.Sprintf("%q cannot stand for a shot on the map", a.Projectile.Glyph), `use an ASCII sign such as "*"`)
		case a.Tether && (!aimed || a.Projectile != nil):
			c.problem(path+".tether", "a tether binds one enemy", `aim at "enemy", with no area and no projectile`)
		case a.Shared && (a.Area == nil || a.Friendly):
			c.problem(path+".shared", "only a harmful area can be shared", "add an area that is not friendly, or remove this")
		case (a.Tether || a.Shared) && a.CastTime == 0:
			c.problem(path+".cast_time", "nobody would have time to answer it", `give it a cast_time such as "3s"`)
		case a.Heavy && !a.Hostile():
			c.problem(path+".heavy", "only an attack can be dodged", "remove this")
		case a.Heavy && c.pack.Combat.Stagger == "" && c.sound("combat", "stagger"):
			c.problem(path+".heavy", "nothing would come of its failing", "name a keyword as stagger in [combat]")
		}
	}
}
