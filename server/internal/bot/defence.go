package bot

import "example.com/undercroft/game/wire"

// defence has a bot's answers to an attack that it sees coming.
type defence struct {
	*senses
	threats  *threats
	footwork *footwork
	arsenal  *arsenal
	fighter  *fighter

	coveredUntil wire.Tick // by its own clock, when the block that it has raised ends
}

// stepOff goes to the nearest safe ground.
func (d *defence) stepOff() *action {
	if !d.threats.mustMove() {
		return nil
	}
	return d.footwork.move(func(wire.Point) int { return 0 }, "stepping clear")
}

// dodge goes to safe ground, by choice where it can go on fighting.
func (d *defence) dodge() *action {
	if !d.threats.mustMove() && d.threats.neglect(d.at) == 0 {
		return nil
	}
	const care = 16 // how much more than a good place it values a short way
	stance := d.fighter.stance(d.actor(d.target))
	return d.footwork.move(func(p wire.Point) int { return stance(p)/care + d.fighter.lure(p) }, "dodging")
}

// interrupt breaks off a wind-up that is within reach.
func (d *defence) interrupt() *action {
	for i := range d.view.Actors {
		foe := &d.view.Actors[i]
		w := foe.Windup
		if foe.Kind != wire.Creature || w == nil || !w.Interruptible || !d.aware(stimulus{name: w.Name, start: w.Start}) {
			continue
		}
		once, needs := attempt{kind: wire.Cast, id: int64(foe.ID)}, wire.Tick(1)
		if foe.ID != d.target {
			needs += keyPress
		}
		if !d.due(once) || w.Land-d.soon() <= needs || foe.ID != d.target && d.threats.marked(d.at) {
			continue
		}
		choice := d.arsenal.best(func(a *wire.Ability) int {
			if interrupts(a) && covers(a, d.at, foe.At, foe.At) && (a.Unblockable || !guards(foe, d.at)) {
				return 1
			}
			return 0
		})
		if choice == nil {
			continue
		}
		if foe.ID == d.target {
			d.putOff(once, keyPress)
		}
		return d.arsenal.use(choice, foe, "interrupting "+foe.Name)
	}
	return nil
}

// brace shields a bot that cannot get clear.
func (d *defence) brace() *action {
	if !d.threats.marked(d.at) || d.me.Shield > 0 {
		return nil
	}
	choice := d.arsenal.best(func(a *wire.Ability) int {
		if a.CastTime > 0 || !helps(a) {
			return 0
		}
		if d.threats.strikes[d.at].last < d.soon()+lasts(a, "block") {
			return d.me.MaxHealth
		}
		return d.strengthOf(a, "shield")
	})
	if choice == nil {
		return nil
	}
	return d.arsenal.use(choice, &d.me.Actor, "bracing")
}
