package bot

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// A strong ability, with a cooldown of at least slowAbility, is kept for an opening
// for up to longestHold.
const (
	slowAbility = 4 * wire.Second
	longestHold = 3 * wire.Second
)

// appraiser works out the good that an ability would do now, in points of damage.
type appraiser struct {
	*senses
	threats *threats
}

// worth is the good of using an ability in a fight with a foe. Zero says to keep it.
func (p *appraiser) worth(a *wire.Ability, foe *wire.Actor) int {
	switch {
	case p.overfills(a) || p.squanders(a):
		return 0
	case parries(a):
		return p.blows(foe)
	case evades(a):
		return p.elbowRoom(a, foe)
	case helps(a) && p.vents(a), boosts(a) && p.engaged(foe) && percent(foe) > 50 && !p.open(foe) && !slices.ContainsFunc(a.Effects, scales):
		return 1
	case !attacks(a) || !covers(a, p.at, foe.At, foe.At) || !p.canLand(a, foe):
		return 0
	case does(a, "interrupt") && knows(foe, interruptible) && !p.open(foe) && !guards(foe, p.at) && p.shove(a, p.at, foe) < foe.Health:
		return 0 // kept for when it is needed
	case p.keptForOpening(a, foe):
		return 0
	}
	return p.harmTo(a, foe)
}

func scales(e wire.Effect) bool { return e.ScaledBy != "" }

// engaged reports whether the bot is near enough to a foe to trade blows.
func (p *appraiser) engaged(foe *wire.Actor) bool {
	_, most := p.reach()
	return p.at.Range(foe.At) <= most
}

// blows is the good of blocking now, in the hope of meeting a plain blow. Against a boss,
// or a wind-up, the block is kept for worse.
func (p *appraiser) blows(foe *wire.Actor) (good int) {
	for i := range p.view.Actors {
		switch a := &p.view.Actors[i]; {
		case a.Fighting != p.me.ID:
		case a.Lore.IsBoss() || a.Windup != nil:
			return 0
		case p.at.Range(a.At) == 1 && !p.open(foe):
			good += p.strike()
		}
	}
	return good
}

// elbowRoom is the good of jumping back from a foe that has come too near.
func (p *appraiser) elbowRoom(a *wire.Ability, foe *wire.Actor) int {
	least, _ := p.reach()
	if to := p.leap(a, foe); p.at.Range(foe.At) >= least || to.Range(foe.At) < least || p.threats.unsafe(to) || p.threats.neglect(to) > 0 {
		return 0
	}
	return 2 * p.strike()
}

// harmTo is what an attack would do to all whom it hit, if it were aimed at a foe. It is
// worth nothing if it would make an enemy of a neutral.
func (p *appraiser) harmTo(a *wire.Ability, foe *wire.Actor) (worth int) {
	for i := range p.view.Actors {
		if other := &p.view.Actors[i]; other.Kind == wire.Creature && covers(a, p.at, foe.At, other.At) {
			if other.Neutral && other.ID != foe.ID {
				return 0
			}
			worth += p.worthOn(a, other)
		}
	}
	return worth
}

// victims counts the creatures that an ability would hit, if it were aimed at a foe.
func (p *appraiser) victims(a *wire.Ability, foe *wire.Actor) (n int) {
	for i := range p.view.Actors {
		if other := &p.view.Actors[i]; other.Kind == wire.Creature && covers(a, p.at, foe.At, other.At) {
			n++
		}
	}
	return n
}

// canLand reports whether nothing that the bot can see would spoil a cast, or make it rue one.
func (p *appraiser) canLand(a *wire.Ability, foe *wire.Actor) bool {
	switch {
	case a.CastTime > 0 && p.threats.marked(p.at):
		return false
	case (a.Projectile || a.Area != "" && !a.AtTarget) && p.threats.sheltered(p.at, foe.At):
		return false
	case does(a, "element") && p.sharesGround(a, foe):
		return false
	case does(a, "teleport", "rush"):
		return !p.threats.unsafe(foe.At.Step(foe.At.Toward(p.at))) && p.threats.neglect(foe.At) == 0
	}
	return true
}

// sharesGround reports whether what an ability sets off under a foe may well spread to the bot:
// they stand on the same terrain, and it has given the bot a keyword that the ability preys on.
func (p *appraiser) sharesGround(a *wire.Ability, foe *wire.Actor) bool {
	preys := func(e wire.Effect) bool { return e.IfTarget != "" && hasKeyword(&p.me.Actor, e.IfTarget) }
	return p.view.Chart.TerrainAt(p.at).ID == p.view.Chart.TerrainAt(foe.At).ID && slices.ContainsFunc(a.Effects, preys)
}

func (p *appraiser) worthOn(a *wire.Ability, foe *wire.Actor) int {
	if guards(foe, p.at) && !a.Unblockable {
		return 0
	}
	direct, lasting := 0, 0
	for i := range a.Effects {
		switch e := &a.Effects[i]; {
		case e.OnSelf, e.IfTarget != "" && !hasKeyword(foe, e.IfTarget):
		case e.IfSelf != "" && !hasKeyword(&p.me.Actor, e.IfSelf), e.UnlessTarget != "" && hasKeyword(foe, e.UnlessTarget):
		case e.Kind == "damage":
			direct += p.strength(e)
		case e.Kind == "damage_over_time" && (!foe.Marks.Has(wire.Afflicted) || e.UnlessTarget != ""):
			lasting += e.Amount
		case e.Kind == "keyword" && !hasKeyword(foe, e.Keyword):
			lasting += p.strike() + payoff(p.me.Sheet.Slots[:], e.Keyword)
		}
	}
	if p.open(foe) {
		direct *= 2
	}
	direct = min(direct+p.shove(a, p.at, foe), foe.Health)
	return 1 + direct + min(lasting, (foe.Health-direct)/2)
}

// strike is the damage of the bot's lightest attack, the measure for what has no amount of its own.
func (p *appraiser) strike() int {
	if attack := p.repeating(); attack != nil {
		return amount(attack, "damage")
	}
	least := 0
	for i := range p.me.Sheet.Slots {
		if damage := amount(&p.me.Sheet.Slots[i], "damage"); damage > 0 && (least == 0 || damage < least) {
			least = damage
		}
	}
	return least
}

// open reports whether the bot has noticed an opening that its next hit will be in time for.
func (p *appraiser) open(foe *wire.Actor) bool {
	return foe.OpenUntil > p.soon() && p.aware(stimulus{who: foe.ID, start: foe.OpenUntil})
}

// keptForOpening reports whether a strong ability should wait for a foe's heavy attack to fail.
func (p *appraiser) keptForOpening(a *wire.Ability, foe *wire.Actor) bool {
	damage := p.strengthOf(a, "damage")
	if a.Cooldown < slowAbility || damage < 2*p.strike() || foe.Health <= 2*damage || a.CastTime > 0 || p.open(foe) {
		return false
	}
	if foe.Windup != nil && foe.Windup.Heavy || foe.OpenUntil > p.soon() {
		return true
	}
	slot := slices.IndexFunc(p.me.Sheet.Slots[:], func(held wire.Ability) bool { return held.ID == a.ID })
	return slot >= 0 && foe.Lore.IsBoss() && knows(foe, heavy) && p.soon() < p.me.ReadyAt[slot]+longestHold
}

// shove is the harm that the ground and the walls would do to a foe that an ability threw back from a tile.
func (p *appraiser) shove(a *wire.Ability, from wire.Point, foe *wire.Actor) int {
	if foe.Lore.IsBoss() {
		return 0
	}
	dir, at := from.Toward(foe.At), foe.At
	for range amount(a, "knock_back") {
		at = at.Step(dir)
		switch ground := p.view.Chart.TerrainAt(at); {
		case ground.Pit:
			return foe.Health
		case ground.Harmful:
			return 2 * p.strike()
		case !ground.Sign.Walkable() || p.occupant(at) != nil:
			return p.strike()
		}
	}
	return 0
}

func hasKeyword(a *wire.Actor, keyword string) bool {
	return slices.ContainsFunc(a.Conditions.All(), func(c wire.Condition) bool { return c.Keyword == keyword })
}

// guards reports whether a creature would block an attack from a tile.
func guards(a *wire.Actor, from wire.Point) bool {
	d, ahead := from.Sub(a.At), a.Facing.Delta()
	return a.Guarded && d.X*ahead.X+d.Y*ahead.Y > 0
}

// knows reports whether a creature's lore has an ability of some sort.
func knows(a *wire.Actor, sort func(*wire.Ability) bool) bool {
	if a.Lore == nil {
		return false
	}
	for i := range a.Lore.Abilities {
		if sort(&a.Lore.Abilities[i]) {
			return true
		}
	}
	return false
}

func has(a *wire.Actor, trait wire.Trait) bool {
	return a.Lore != nil && slices.Contains(a.Lore.Traits, trait)
}
