package spell

import "example.com/undercroft/game/wire"

// Action is one thing that the zone should do because of a cast. It is one of
// the types in this file.
type Action interface{ action() }

// Damage is a direct hit, before the target's defences.
type Damage struct {
	Target   wire.EntityID
	Amount   int
	Critical bool
}

// Heal restores health, never above the maximum.
type Heal struct {
	Target wire.EntityID
	Amount int
}

// Enchant puts an aura on the target, or renews it.
type Enchant struct {
	Target wire.EntityID
	Aura   Aura
}

// Adjust changes a vital directly, past every defence but immunity.
type Adjust struct {
	Target wire.EntityID
	Vital  string
	Amount int
}

// Proxy casts another ability at the target, free of cost and checks.
type Proxy struct {
	Ability string
	Target  wire.EntityID
	Depth   int // for the new Cast
}

// Shove slides the target some tiles, until something is in the way.
type Shove struct {
	Target wire.EntityID
	Dir    wire.Dir
	Tiles  int
}

// Interrupt cuts the target's cast short, if that can be done.
type Interrupt struct{ Target wire.EntityID }

// Taunt turns the target on the caster.
type Taunt struct{ Target wire.EntityID }

// Teleport moves the caster.
type Teleport struct{ To wire.Point }

// Summon brings the caster's creatures of one kind up to Count. With no
// Duration they stay until the caster is gone or its fight is over.
type Summon struct {
	Creature string
	Count    int
	Duration wire.Tick
}

// Taxi takes the caster to the nearest shrine that they have found.
type Taxi struct{}

// Revive raises a dead player where they fell, with a share of their health.
type Revive struct {
	Target  wire.EntityID
	Percent int
}

// Credit advances the caster's quests that wait for a token.
type Credit struct{ Token string }

// Aura is an effect that lasts. Its amount is fixed when it is cast.
type Aura struct {
	Ability  string
	Kind     Kind
	Stat     string `json:",omitzero"`
	Amount   int
	Every    wire.Tick `json:",omitzero"` // between pulses; the last falls at the end
	Duration wire.Tick
	Harmful  bool `json:",omitzero"`
}

// Renews reports whether a takes the place of an aura that is already there.
// Auras never stack, except that each caster has a pulsing aura of their own.
func (a Aura) Renews(old Aura, sameCaster bool) bool {
	return a.Ability == old.Ability && a.Kind == old.Kind && a.Stat == old.Stat && (sameCaster || a.Every == 0)
}

// Condition is what a fighter's auras add up to, apart from stats.
type Condition struct {
	Marks  wire.Marks
	Shield int
	Slow   int // the strongest, in percent
	Mount  int // likewise
}

// Add takes one more aura into account.
func (c *Condition) Add(a Aura) {
	switch a.Kind {
	case KindStun:
		c.Marks |= wire.Stunned
	case KindRoot:
		c.Marks |= wire.Rooted
	case KindSlow:
		c.Marks, c.Slow = c.Marks|wire.Slowed, max(c.Slow, a.Amount)
	case KindMount:
		c.Marks, c.Mount = c.Marks|wire.Mounted, max(c.Mount, a.Amount)
	case KindShield:
		c.Shield += a.Amount
	default:
		if a.Harmful {
			c.Marks |= wire.Afflicted
		} else {
			c.Marks |= wire.Boosted
		}
	}
}

// Stunned reports whether the fighter can do nothing at all.
func (c *Condition) Stunned() bool { return c.Marks.Has(wire.Stunned) }

// Held reports whether the fighter cannot step.
func (c *Condition) Held() bool { return c.Marks.Has(wire.Stunned | wire.Rooted) }

// Pace is the length of a step that would otherwise take the given time.
func (c *Condition) Pace(usual wire.Tick) wire.Tick {
	speed := wire.Tick(max(1, (100+c.Mount)*(100-c.Slow)/100))
	return max(1, (usual*100+speed/2)/speed)
}

func (Damage) action()    {}
func (Heal) action()      {}
func (Enchant) action()   {}
func (Adjust) action()    {}
func (Proxy) action()     {}
func (Shove) action()     {}
func (Interrupt) action() {}
func (Taunt) action()     {}
func (Teleport) action()  {}
func (Summon) action()    {}
func (Taxi) action()      {}
func (Revive) action()    {}
func (Credit) action()    {}
