package spell

import (
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/wire"
)

// Action is what an effect has decided to do. All of a cast's actions are decided
// before the first is carried out.
type Action func(World)

// World is what effects can do, on behalf of one caster. An earlier action may
// have killed or moved a target, so each call is tried against things as they now are.
type World interface {
	// Strike is a direct hit, before the target's defences.
	Strike(target wire.EntityID, amount int, critical bool)
	// Wound is harm that is no blow: shields take it, but armour does not.
	Wound(target wire.EntityID, amount int)
	// Heal restores health, never above the maximum.
	Heal(target wire.EntityID, amount int)
	// Mend is Heal for one dose of many.
	Mend(target wire.EntityID, amount int)
	// CloseWounds gives back what a run has taken from maximum health, up to a percentage of the whole.
	CloseWounds(target wire.EntityID, percent int)
	// Refresh takes some time off the cooldown of one of the caster's abilities, or with "" of all.
	Refresh(ability string, by wire.Tick)
	// Adjust changes a vital directly, past every defence but immunity.
	Adjust(target wire.EntityID, vital string, by int)
	// AddAura puts an aura on the target, or renews it.
	AddAura(target wire.EntityID, aura Aura)
	// RemoveKeyword takes a keyword off the target.
	RemoveKeyword(target wire.EntityID, keyword string)
	// CastAt casts another ability, free of cost and checks, as a Cast of some Depth.
	CastAt(target wire.EntityID, ability string, depth int)
	// FollowUp is CastAt for an ability that one of the caster's vitals has led to. It can
	// be swapped, and is aimed at the caster unless it is an attack.
	FollowUp(target wire.EntityID, ability string, depth int)
	// SetNotes replaces the notes that one of the caster's vitals holds.
	SetNotes(vital string, notes wire.Notes)
	// Shove slides the target some tiles, until something is in the way, which does it
	// some damage.
	Shove(target wire.EntityID, dir wire.Dir, tiles, impact int)
	// Rush slides the caster likewise. A wall stuns it for some time.
	Rush(dir wire.Dir, tiles int, stun wire.Tick)
	// Interrupt cuts the target's cast short, if that can be done.
	Interrupt(target wire.EntityID)
	// Taunt turns the target on the caster.
	Taunt(target wire.EntityID)
	// Revive raises a dead player where they fell, with a share of their health.
	Revive(target wire.EntityID, percent int)
	// Touch has an element touch some tiles.
	Touch(tiles []wire.Point, element string)
	// Lay puts terrain on some tiles.
	Lay(tiles []wire.Point, layer Layer)
	// Teleport moves the caster.
	Teleport(to wire.Point)
	// Summon brings the caster's creatures of one kind up to a count. With no time
	// they stay until the caster is gone or its fight is over.
	Summon(creature string, count int, lasts wire.Tick)
	// Spawn sets hostile creatures loose round a place, for a time.
	Spawn(creature string, at wire.Point, count int, lasts wire.Tick)
	// Raise makes a summon of the corpse nearest the caster, with a percentage of its health.
	Raise(percent int, lasts wire.Tick)
	// Steal has the caster take up to some gold from the target.
	Steal(target wire.EntityID, gold int)
	// Recall takes the caster to the nearest shrine that they have found.
	Recall()
	// Credit advances the caster's quests that wait for a token.
	Credit(token string)
	Bargains
	Story
	Script
}

// landing is one effect meeting one target.
type landing struct {
	*Effect
	riders         []Effect // see Ability.riders
	cast           *Cast
	caster, target Fighter
	tiles          []wire.Point // for an effect OnTiles
	portion        int          // the percentage of its damage that the target takes
	scene          Scene
	rules          *Rules
	dice           *dice.Dice
}

// amount rolls the effect's dice.
func (l landing) amount() int { return l.scaled(l.Amount.Eval(l.caster.Stats, l.dice)) }

// portioned is what the target takes of some damage.
func (l landing) portioned(damage int) int { return (damage*l.portion + 99) / 100 }

// aura leaves the effect on the target.
func (l landing) aura(amount int, harmful bool) Action {
	target, aura := l.target.ID, Aura{
		Ability: l.cast.Ability, Kind: l.Kind, Stat: l.Stat,
		Amount: amount, Every: l.Every, Duration: l.Duration, Harmful: harmful,
	}
	return func(w World) { w.AddAura(target, aura) }
}

// hinder is an aura that the steadfast shrug off.
func (l landing) hinder(amount int) Action {
	if l.target.Steadfast {
		return nil
	}
	return l.aura(amount, true)
}
