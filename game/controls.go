package game

import (
	"errors"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/wire"
)

// controls is what a player has asked for that is not yet over.
type controls struct {
	Answered uint32
	Queue    []wire.Dir `json:",omitzero"`
	Rhythm   rhythm     `json:",omitzero"`
	Target   ecs.Entity
	// Offered is the target if the player did not choose it, but was hit by it.
	Offered   ecs.Entity
	Attacking bool // the auto-attack repeats on Target
}

// act carries out one intent.
func (z *Zone) act(e ecs.Entity, intent wire.Intent) {
	z.players.Get(e).Answered = intent.Seq
	z.walks.Remove(e)
	z.answer(e)
	if z.fallen.Has(e) {
		if intent.Kind == wire.Wake {
			z.wake(e)
		}
		z.attend(e, intent)
		return
	}
	switch intent.Kind {
	case wire.Move:
		z.queueStep(e, intent.Dir)
	case wire.WalkTo, wire.Ascend, wire.Descend, wire.Explore:
		z.setOut(e, intent)
	case wire.Cast:
		z.useSlot(e, intent.Slot)
	case wire.Use:
		z.use(e)
	case wire.SetSlot:
		z.setSlot(e, intent.Slot, intent.Name)
	case wire.Travel:
		z.pilgrimage(e, intent.Depth)
	case wire.Rematch:
		z.rematch(e)
	case wire.Target:
		z.target(e, ecs.Entity(intent.Target))
	case wire.NextTarget:
		z.nextTarget(e)
	case wire.UseItem:
		z.useItem(e, z.findItem(e, intent.Item))
	case wire.Quaff:
		z.quaff(e)
	case wire.DropItem:
		z.dropItem(e, z.findItem(e, intent.Item))
	case wire.Buy:
		z.buy(e, intent.Name)
	case wire.Sell:
		z.sell(e, z.findItem(e, intent.Item))
	case wire.BuyBack:
		z.buyBack(e, intent.Item)
	default:
		z.attend(e, intent)
	}
}

// attend carries out the intents that need no living body.
func (z *Zone) attend(e ecs.Entity, intent wire.Intent) {
	switch intent.Kind {
	case wire.Need, wire.Greed, wire.Pass, wire.Award:
		z.claim(e, intent)
	case wire.Accept, wire.Abandon, wire.Track:
		z.mindQuest(e, intent)
	default: // the walk has been stopped, which is all that Halt asks
	}
}

// queueStep lets an early key wait its turn.
func (z *Zone) queueStep(e ecs.Entity, dir wire.Dir) {
	if p := z.players.Get(e); dir.Delta() != (wire.Point{}) {
		p.Rhythm.note(dir, z.Now())
		p.Queue, z.stirring = enqueue(p.Queue, dir, p.Rhythm.held()), true
	}
	z.takeQueued(e)
}

func (z *Zone) takeQueued(e ecs.Entity) {
	for p := z.players.Get(e); len(p.Queue) > 0 && z.canStep(e); {
		dir := p.Queue[0]
		p.Queue = slices.Delete(p.Queue, 0, 1)
		z.push(e, dir)
	}
}

// push steps a player, or has them meet what is in the way.
func (z *Zone) push(e ecs.Entity, dir wire.Dir) {
	z.answer(e)
	if z.step(e, dir, z.defs.Player.Pace) {
		return
	}
	from := z.bodies.Get(e).At
	switch other := ecs.Entity(z.others.At(from.Step(dir))); {
	case z.hostile(other):
		z.attack(e, other)
	case z.fixtures.Has(other):
		z.visit(e, other)
	case other != 0: // an ally makes way, so that it never shuts anyone in
		if aside, ok := z.freeNear(from, wire.Ally); ok {
			z.moveTo(other, aside, 0)
			z.step(e, dir, z.defs.Player.Pace)
		}
	}
}

// drivePlayers goes on with what each player has set in motion.
func (z *Zone) drivePlayers() {
	z.stirring = false
	for e, p := range z.players.All() {
		if len(p.Queue) > 0 {
			z.stirring = true
			z.takeQueued(e)
		}
		if p.Attacking {
			z.stirring = true
			z.autoAttack(e)
			z.world.Dispatch()
		}
	}
	for e := range z.walks.All() {
		z.walkOn(e)
	}
}

func (z *Zone) attack(e, foe ecs.Entity) {
	p := z.players.Get(e)
	p.Target, p.Attacking, z.stirring = foe, true, true
	z.autoAttack(e)
}

// autoAttack strikes when it can, until the target dies or is out of range.
func (z *Zone) autoAttack(e ecs.Entity) {
	p, ability := z.players.Get(e), z.actual(e, z.defs.Player.Attack)
	if foe := z.selected(e); !z.hostile(foe) || z.bodies.Get(e).At.Range(z.bodies.Get(foe).At) > ability.Range {
		p.Attacking = false
	} else if z.Now() >= z.readyAt(e, ability) {
		_ = z.cast(e, ability, foe) // if it is refused now, the next step tries again
	}
}

func (z *Zone) useSlot(e ecs.Entity, slot int) {
	if slot < 0 || slot >= wire.Slots {
		return
	}
	p := z.players.Get(e)
	if id := p.Record.Slots[slot]; z.knows(&p.Record, id) {
		z.invoke(e, z.actual(e, id), z.aimAt(e, z.actual(e, id)))
	} else {
		z.tell(e, wire.Refused, "You have no ability in slot %d.", slot+1)
	}
}

// invoke casts for a player, and tells them why if it is refused.
func (z *Zone) invoke(e ecs.Entity, ability *spell.Ability, selected ecs.Entity) bool {
	swinging := z.players.Get(e).Attacking && z.isAttack(e, ability.ID)
	err := z.cast(e, ability, selected)
	if err != nil && (!swinging || !errors.Is(err, spell.ErrNotReady)) {
		z.tell(e, wire.Refused, "%s %v.", ability.Name, err)
	}
	return err == nil
}

// selected is a player's target, as long as it is in sight.
func (z *Zone) selected(e ecs.Entity) ecs.Entity {
	target := z.players.Get(e).Target
	if b := z.bodies.Get(target); b != nil && z.sees(z.bodies.Get(e).At, b.At) {
		return target
	}
	return 0
}

// aimAt is the target for an ability. One that the player never chose gives way
// when it is out of range, so that an archer cannot stop them fighting what is at hand.
func (z *Zone) aimAt(e ecs.Entity, ability *spell.Ability) ecs.Entity {
	target := z.selected(e)
	if target != 0 && target == z.players.Get(e).Offered && z.bodies.Get(e).At.Range(z.bodies.Get(target).At) > ability.Range {
		return 0
	}
	return target
}

func (z *Zone) target(e, other ecs.Entity) {
	p := z.players.Get(e)
	p.Offered = 0
	if p.Target = other; other == e || z.selected(e) == 0 {
		p.Target = 0
	}
}

// nextTarget goes through the creatures in sight, nearest first, and then the players.
func (z *Zone) nextTarget(e ecs.Entity) {
	var foes, friends []ecs.Entity
	for _, entry := range z.inSight(z.bodies.Get(e).At) {
		if other := ecs.Entity(entry.ID); z.hostile(other) {
			foes = append(foes, other)
		} else if other != e && z.players.Has(other) {
			friends = append(friends, other)
		}
	}
	all := append(foes, friends...)
	if len(all) == 0 {
		z.tell(e, wire.Refused, "There is nobody in sight.")
		return
	}
	z.target(e, all[(slices.Index(all, z.selected(e))+1)%len(all)])
}
