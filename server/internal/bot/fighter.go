package bot

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// Dislikes of a place from which to fight, in ticks of walking.
const (
	facingGuard = 40
	noShove     = 10 // of one from which a shove that is ready would do nothing
	exposed     = 4  // for each creature that could shoot at it
	unlured     = 2  // of one that brings no follower onto marked ground
)

// fighter attacks with thought: it picks its foe, its place and its ability.
type fighter struct {
	*senses
	threats   *threats
	foes      *foes
	footwork  *footwork
	arsenal   *arsenal
	appraiser *appraiser
	composer  *composer
}

func (f *fighter) fight() *action { return f.foes.fight(f.priority, f.attack) }

// priority is lowest for the foe to deal with first: one that is open, keeps the
// others going or would burst among them, a boss's helpers before the boss, and otherwise the near and the weak.
func (f *fighter) priority(a *wire.Actor) int {
	cost := f.foes.nearness(a) + percent(a)/2
	switch {
	case f.appraiser.open(a):
		cost -= 120
	case a.Lore.IsBoss():
		cost += 200
	case knows(a, supports), has(a, wire.RaisesDead), has(a, wire.Steals) && f.me.Sheet.Stolen > 0:
		cost -= 120
	case guards(a, f.at):
		cost += 60
	case has(a, wire.Bursts) && f.hasCompany(a):
		cost -= 80
	}
	return cost
}

// hasCompany reports whether another creature stands next to one.
func (f *fighter) hasCompany(a *wire.Actor) bool {
	return slices.ContainsFunc(f.view.Actors, func(other wire.Actor) bool {
		return other.Kind == wire.Creature && other.At.Range(a.At) == 1
	})
}

// attack uses the best ability that reaches a foe, or else finds a better place.
func (f *fighter) attack(foe *wire.Actor) *action {
	doing := "fighting " + foe.Name
	if a := f.useSupplies(foe, doing); a != nil {
		return a
	}
	c := f.choose(foe)
	if c != nil && !f.linesUpShove(c, foe) {
		return f.use(c, foe, doing)
	}
	if a := f.footwork.move(f.stance(foe), doing); a != nil {
		return a
	}
	switch {
	case c != nil:
		return f.use(c, foe, doing)
	case !f.appraiser.engaged(foe) && !f.held():
		return nil
	case guards(foe, f.at):
		return wait(doing)
	}
	if a := f.foes.swing(foe, doing); a != nil {
		return a
	}
	return wait(doing)
}

// choose is the ability that would do most good now, or nil. Of the notes, only the next of its plan will do.
func (f *fighter) choose(foe *wire.Actor) *choice {
	var note *wire.Ability
	var good int
	if f.arsenal.ready(isNote) != nil {
		note, good = f.composer.next(foe)
	}
	return f.arsenal.best(func(a *wire.Ability) int {
		switch {
		case a == note:
			return good
		case isNote(a):
			return 0
		}
		return f.appraiser.worth(a, foe)
	})
}

func (f *fighter) use(c *choice, foe *wire.Actor, doing string) *action {
	if helps(c.Ability) {
		return f.arsenal.use(c, &f.me.Actor, doing)
	}
	return f.arsenal.use(c, foe, doing)
}

// linesUpShove reports whether a shove is worth a look for a better place first.
func (f *fighter) linesUpShove(c *choice, foe *wire.Actor) bool {
	return shoves(c.Ability) && f.at.Range(foe.At) == 1 && f.appraiser.shove(c.Ability, f.at, foe) == 0
}

// stance is the dislike of each place from which to fight a foe, who may be nil.
func (f *fighter) stance(foe *wire.Actor) dislike {
	if foe == nil || foe.Kind != wire.Creature {
		return func(wire.Point) int { return 0 }
	}
	near, shove := closeTo(foe.At, 1), f.arsenal.ready(shoves)
	if least, most := f.reach(); most > 1 && !f.foes.stalled(foe) {
		near, shove = f.standOff(foe, least, most), nil
	}
	return func(p wire.Point) int {
		cost := near(p) + exposed*f.shootersAt(p, foe)
		if guards(foe, p) {
			cost += facingGuard
		}
		if shove != nil && (p.Range(foe.At) > 1 || f.appraiser.shove(shove, p, foe) == 0) {
			cost += noShove
		}
		return cost
	}
}

// shootersAt counts the creatures, other than a foe, that have a clear shot at a tile.
// One whose shot a creature would take does not count.
func (f *fighter) shootersAt(p wire.Point, foe *wire.Actor) (n int) {
	for i := range f.view.Actors {
		a := &f.view.Actors[i]
		if a.Kind != wire.Creature || a.ID == foe.ID || !a.Marks.Has(wire.InCombat) || !knows(a, shoots) {
			continue
		}
		if !f.threats.sheltered(a.At, p) && !anyBetween(a.At, p, func(q wire.Point) bool { return f.occupant(q) != nil }) {
			n++
		}
	}
	return n
}

// lure is the dislike of a tile for leading no creature that follows the bot onto marked ground.
func (f *fighter) lure(p wire.Point) (cost int) {
	for i := range f.view.Actors {
		a := &f.view.Actors[i]
		if a.Fighting == f.me.ID && a.Windup == nil && !f.threats.marked(p.Step(p.Toward(a.At))) {
			cost += unlured
		}
	}
	return cost
}

// useSupplies uses a consumable that is worth its price, or that a quest asks for.
func (f *fighter) useSupplies(foe *wire.Actor, doing string) *action {
	if !f.arsenal.handsFree() {
		return nil
	}
	sheet := f.me.Sheet
	for i := range sheet.Bag {
		item := &sheet.Bag[i]
		using := attempt{kind: wire.UseItem, name: item.Kind}
		if item.Casts == nil || item.Potion || item.Locked || !f.due(using) || !f.worthSpending(item, foe) {
			continue
		}
		c := &choice{Ability: item.Casts, key: wire.Intent{Kind: wire.UseItem, Item: item.ID}}
		slot := slices.IndexFunc(sheet.Quick[:], func(quick *wire.Item) bool { return quick != nil && quick.Kind == item.Kind })
		if slot >= 0 {
			c.key = wire.Intent{Kind: wire.UseQuick, Slot: slot}
		}
		a := f.use(c, foe, doing)
		if a.Kind == wire.UseItem {
			a.takes = menu / 2
		}
		if a.Kind != wire.Target {
			f.putOff(using, max(item.Casts.Cooldown, 15*wire.Second))
		}
		return a
	}
	return nil
}

// crowd is how many creatures make a bomb worth throwing.
const crowd = 3

func (f *fighter) worthSpending(item *wire.Item, foe *wire.Actor) bool {
	a := item.Casts
	switch {
	case f.appraiser.worth(a, foe) == 0:
		return false
	case wanted(f.me.Sheet, item, f.view.Zone.Depth):
		return true
	case helps(a):
		return foe.Lore.IsBoss()
	}
	return foe.Lore.IsBoss() && (f.appraiser.open(foe) || !knows(foe, heavy)) || f.appraiser.victims(a, foe) >= crowd
}
