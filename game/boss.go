package game

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/encounter"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/wire"
)

// boss is a creature with an encounter.
type boss struct {
	Fight encounter.Fight
	Scale int // its health, in percent
}

// arena is the index of the room in which the floor's boss waits, or -1.
func (z *Zone) arena() int {
	if z.floor.Boss == "" {
		return -1
	}
	return z.terrain.RoomAt(z.terrain.Down)
}

func (z *Zone) installBoss() {
	if z.floor.Boss != "" {
		centre := z.terrain.Rooms[z.arena()].Centre()
		home, _ := z.nearest(centre, func(p wire.Point) bool { return z.terrain.At(p) == wire.Floor })
		z.state.Guardian = z.spawn(post{Kind: z.floor.Boss, Home: home}, wire.Creature)
	}
}

// abilitiesOf is what a creature chooses from: its own, or those of its phase.
func (z *Zone) abilitiesOf(e ecs.Entity) []string {
	kind := z.kindOf(e)
	if b := z.bosses.Get(e); b != nil {
		if phase := kind.Encounter.Phase(&b.Fight); phase != nil && len(phase.Abilities) > 0 {
			return phase.Abilities
		}
	}
	return kind.Abilities
}

// direct runs one step of a boss's encounter.
func (z *Zone) direct(e ecs.Entity) {
	c := z.creatures.Get(e)
	plan, target := c.kind.Encounter, ecs.Entity(c.Mind.Target)
	stage := encounter.Stage{CanCast: func(id string) bool {
		_, err := spell.Begin(z.Now(), z.attempt(e, z.defs.Abilities.Get(id), target), scene{z})
		return err == nil
	}}
	for _, grudge := range c.Mind.Threat {
		if foe := ecs.Entity(grudge.Foe); z.players.Has(foe) && z.alive(foe) && !z.outOfBounds(e, foe) {
			stage.Players = append(stage.Players, encounter.Player{ID: grudge.Foe, At: z.bodies.Get(foe).At})
		}
	}
	z.rescale(e, plan.Scale(len(stage.Players)))
	stage.Health, stage.MaxHealth = z.health.Get(e).Value, z.health.Get(e).Max

	for _, cue := range plan.Advance(z.Now(), &z.bosses.Get(e).Fight, stage) {
		switch {
		case cue.Say != "":
			z.declaim(e, cue.Say)
		case cue.Add.Count > 0:
			z.summon(e, cue.Add.Creature, cue.Add.Count, 0)
		case cue.Cast != "":
			_ = z.cast(e, z.defs.Abilities.Get(cue.Cast), target) // an earlier cue may have got in its way
		case cue.Drop != "":
			z.drop(e, z.defs.Abilities.Get(cue.Drop), spell.Fighter{At: cue.At}, 1)
		default:
			z.tellOthers(e, wire.Warning, "%s is enraged!", capital(z.the(e)))
			if z.show(e); cue.Enrage != "" {
				z.drop(e, z.defs.Abilities.Get(cue.Enrage), z.fighter(e), 1)
			}
		}
	}
}

// rescale raises a boss's health as players join its fight. It never lowers it,
// so there is nothing to gain by leaving.
func (z *Zone) rescale(e ecs.Entity, scale int) {
	if b := z.bosses.Get(e); scale > b.Scale {
		before := *z.health.Get(e)
		b.Scale = scale
		z.reckon(e)
		h := z.health.Get(e)
		h.Value = max(1, before.Value*h.Max/before.Max)
	}
}

// declaim is heard by everyone near, in sight or not.
func (z *Zone) declaim(e ecs.Entity, words string) {
	b := z.bodies.Get(e)
	for entry := range z.delvers.Within(b.At, 2*wire.SightRadius) {
		z.tell(ecs.Entity(entry.ID), wire.Speech, "%s: %s", capital(z.the(e)), words)
	}
}

// vanquish credits a boss to those who beat it.
func (z *Zone) vanquish(e ecs.Entity) {
	kind := z.kindOf(e)
	if words := kind.Encounter.LastWords; words != "" {
		z.declaim(e, words)
	}
	for _, winner := range z.earners(e) {
		c := &z.players.Get(winner).Record
		if !slices.Contains(c.Bosses, kind.ID) {
			c.Bosses = append(c.Bosses, kind.ID)
			z.out.News = append(z.out.News, fmt.Sprintf("%s defeated %s!", c.Name, z.the(e)))
			if reward := kind.Encounter.Reward; reward != "" {
				z.present(winner, reward)
			}
		}
		if kind.Encounter.Ending != "" {
			c.WonIn = cmp.Or(c.WonIn, z.played(winner))
			z.notify(winner, wire.Ending{Text: kind.Encounter.Ending, Played: z.played(winner)})
		}
		z.gained(winner)
	}
}

// barred reports whether the floor's boss stands between a player and the stairs down.
func (z *Zone) barred(e ecs.Entity) bool {
	return z.alive(z.state.Guardian) && !z.pastBoss(&z.players.Get(e).Record)
}
