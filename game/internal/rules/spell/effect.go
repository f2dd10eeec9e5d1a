package spell

import (
	"maps"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/wire"
)

// Kind names what an effect does.
type Kind string

// The kinds of effect.
const (
	KindDamage         Kind = "damage"
	KindHeal           Kind = "heal"
	KindDamageOverTime Kind = "damage_over_time"
	KindHealOverTime   Kind = "heal_over_time"
	KindShield         Kind = "shield"
	KindResource       Kind = "resource"
	KindBonus          Kind = "bonus"
	KindProxy          Kind = "proxy"
	KindStun           Kind = "stun"
	KindRoot           Kind = "root"
	KindSlow           Kind = "slow"
	KindKnockBack      Kind = "knock_back"
	KindInterrupt      Kind = "interrupt"
	KindTaunt          Kind = "taunt"
	KindTeleport       Kind = "teleport"
	KindSummon         Kind = "summon"
	KindMount          Kind = "mount"
	KindTaxi           Kind = "taxi"
	KindRevive         Kind = "revive"
	KindQuestCredit    Kind = "quest_credit"
)

// Limits that keep a pack from flooding a zone.
const (
	// MaxProxyDepth is how many times one cast may lead to another.
	MaxProxyDepth = 3
	// MaxSummons is how many creatures of one kind a caster may keep.
	MaxSummons = 8
)

// kinds has each kind's function, which returns nil if it has nothing to work
// on, and the keys that an effect of that kind must have and may have.
var kinds = map[Kind]struct {
	run          func(landing) Action
	needs, takes string
	onCaster     bool // whatever the ability is aimed at
}{
	KindDamage:         {run: damage, needs: "amount"},
	KindHeal:           {run: heal, needs: "amount"},
	KindDamageOverTime: {run: damageOverTime, needs: "amount duration every"},
	KindHealOverTime:   {run: healOverTime, needs: "amount duration every"},
	KindShield:         {run: shield, needs: "amount duration"},
	KindResource:       {run: resource, needs: "amount vital"},
	KindBonus:          {run: bonus, needs: "amount duration stat"},
	KindProxy:          {run: proxy, needs: "ability"},
	KindStun:           {run: stun, needs: "duration"},
	KindRoot:           {run: root, needs: "duration"},
	KindSlow:           {run: slow, needs: "amount duration"},
	KindKnockBack:      {run: knockBack, needs: "amount"},
	KindInterrupt:      {run: interrupt},
	KindTaunt:          {run: taunt},
	KindTeleport:       {run: teleport, takes: "amount", onCaster: true},
	KindSummon:         {run: summon, needs: "creature amount", takes: "duration", onCaster: true},
	KindMount:          {run: mount, needs: "amount duration"},
	KindTaxi:           {run: taxi, onCaster: true},
	KindRevive:         {run: revive, needs: "amount"},
	KindQuestCredit:    {run: questCredit, needs: "token", onCaster: true},
}

// Words lists the kinds, in alphabetical order.
func (Kind) Words() []string {
	var words []string
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		words = append(words, string(kind))
	}
	return words
}

// Keys gives the keys, besides "kind", that an effect of this kind must have,
// and the others that it may have.
func (k Kind) Keys() (needs, takes []string) {
	return strings.Fields(kinds[k].needs), strings.Fields(kinds[k].takes + " on_self")
}

// landing is one effect meeting one target.
type landing struct {
	*Effect
	cast           *Cast
	caster, target Fighter
	scene          Scene
	rules          *Rules
	dice           *dice.Dice
}

func (l landing) amount() int { return l.Amount.Eval(l.caster.Stats, l.dice) }

func (l landing) aura(amount int, harmful bool) Action {
	return Enchant{Target: l.target.ID, Aura: Aura{
		Ability: l.cast.Ability, Kind: l.Kind, Stat: l.Stat,
		Amount: amount, Every: l.Every, Duration: l.Duration, Harmful: harmful,
	}}
}

// hinder is an aura that the steadfast shrug off.
func (l landing) hinder(amount int) Action {
	if l.target.Steadfast {
		return nil
	}
	return l.aura(amount, true)
}

func damage(l landing) Action {
	hit := Damage{Target: l.target.ID, Amount: max(0, l.amount())}
	if l.dice.Percent(l.rules.CritChance.Eval(l.caster.Stats, nil)) {
		hit.Amount, hit.Critical = hit.Amount*l.rules.CritPercent/100, true
	}
	return hit
}

func heal(l landing) Action           { return Heal{Target: l.target.ID, Amount: max(0, l.amount())} }
func damageOverTime(l landing) Action { return l.aura(max(0, l.amount()), true) }
func healOverTime(l landing) Action   { return l.aura(max(0, l.amount()), false) }
func shield(l landing) Action         { return l.aura(max(1, l.amount()), false) }
func stun(l landing) Action           { return l.hinder(0) }
func root(l landing) Action           { return l.hinder(0) }
func slow(l landing) Action           { return l.hinder(max(0, min(l.amount(), 90))) }
func mount(l landing) Action          { return l.aura(max(0, l.amount()), false) }
func taunt(l landing) Action          { return Taunt{Target: l.target.ID} }
func questCredit(l landing) Action    { return Credit{Token: l.Token} }

func resource(l landing) Action {
	return Adjust{Target: l.target.ID, Vital: l.Vital, Amount: l.amount()}
}

func bonus(l landing) Action {
	amount := l.amount()
	return l.aura(amount, amount < 0)
}

func proxy(l landing) Action {
	if l.cast.Depth >= MaxProxyDepth {
		return nil
	}
	return Proxy{Ability: l.Ability, Target: l.target.ID, Depth: l.cast.Depth + 1}
}

// knockBack pushes away from the cast's origin, or with a negative amount pulls.
func knockBack(l landing) Action {
	if l.target.Steadfast {
		return nil
	}
	tiles, dir := l.amount(), l.cast.Origin.Toward(l.target.At)
	if tiles < 0 {
		tiles, dir = min(-tiles, l.cast.Origin.Range(l.target.At)), l.target.At.Toward(l.cast.Origin)
	} else if dir == wire.NoDir {
		dir = l.cast.Facing
	}
	return Shove{Target: l.target.ID, Dir: dir, Tiles: min(tiles, wire.SightRadius)}
}

func interrupt(l landing) Action {
	if !l.target.Casting {
		return nil
	}
	return Interrupt{Target: l.target.ID}
}

// teleport moves the caster some tiles along the cast's facing, over bodies
// but not walls. With no amount it goes beside the cast's target.
func teleport(l landing) Action {
	if l.Amount == nil {
		return leap(l)
	}
	tiles, step := l.amount(), l.cast.Facing.Delta()
	if tiles < 0 {
		tiles, step = -tiles, wire.Point{}.Sub(step)
	}
	var action Action
	for i, p := 0, l.caster.At.Add(step); i < min(tiles, wire.SightRadius) && l.scene.Walkable(p); i, p = i+1, p.Add(step) {
		if l.scene.Fits(l.caster.ID, p) {
			action = Teleport{To: p}
		}
	}
	return action
}

func leap(l landing) Action {
	target, ok := l.scene.Fighter(l.cast.Target)
	if !ok || !l.scene.Sees(l.caster.At, target.At) {
		return nil
	}
	var best Action
	nearest := l.caster.At.Steps(target.At) + 2
	for _, dir := range wire.Dirs() {
		if p := target.At.Step(dir); l.scene.Fits(l.caster.ID, p) && l.caster.At.Steps(p) < nearest {
			best, nearest = Teleport{To: p}, l.caster.At.Steps(p)
		}
	}
	return best
}

func summon(l landing) Action {
	return Summon{Creature: l.Creature, Count: min(l.amount(), MaxSummons), Duration: l.Duration}
}

func taxi(l landing) Action {
	if l.caster.InCombat {
		return nil
	}
	return Taxi{}
}

func revive(l landing) Action {
	return Revive{Target: l.target.ID, Percent: max(1, min(l.amount(), 100))}
}
