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

func (Damage) action()  {}
func (Heal) action()    {}
func (Enchant) action() {}
