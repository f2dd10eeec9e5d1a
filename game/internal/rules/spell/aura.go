package spell

import "example.com/undercroft/game/wire"

// Aura is an effect that lasts. Its amount is fixed when it is cast.
type Aura struct {
	Ability  string
	Kind     Kind
	Stat     string `json:",omitzero"` // to which it adds Amount
	Amount   int
	Every    wire.Tick `json:",omitzero"` // between pulses; the last falls at the end
	Duration wire.Tick
	Harmful  bool `json:",omitzero"`

	Keyword   string `json:",omitzero"`
	Hindrance        // of the keyword
}

// auraRules is how the auras of one kind behave.
type auraRules struct {
	// apply, if set, adds one to its bearer's condition. Without it, an aura only
	// marks its bearer as afflicted or boosted.
	apply func(*Condition, Aura)
	// pulse, if set, is what it does at each interval.
	pulse func(bearer Fighter, amount int) Action
	// breaksOnHit ends it when its bearer is hit.
	breaksOnHit bool

	// look is how it shows unless the pack says otherwise. Of several, the one with
	// the least order is the most pressing.
	look  wire.Condition
	order int
	// warning is what its bearer is told.
	warning string
}

// rules is empty for a kind that a later release wrote.
func (a Aura) rules() *auraRules {
	if d := kinds[a.Kind]; d != nil && d.aura != nil {
		return d.aura
	}
	return new(auraRules)
}

// Heals reports whether the aura's amount is health restored.
func (a Aura) Heals() bool { return (&Effect{Kind: a.Kind}).Has(Heals) }

// Renews reports whether a takes the place of an aura that is already there.
// Auras never stack, except that each caster has a pulsing aura of their own.
// A keyword is borne once, wherever it came from.
func (a Aura) Renews(old Aura, sameCaster bool) bool {
	if a.Keyword != "" || old.Keyword != "" {
		return a.Keyword == old.Keyword
	}
	return a.Ability == old.Ability && a.Kind == old.Kind && a.Stat == old.Stat && (sameCaster || a.Every == 0)
}

// Pulse is what the aura does when its timer rings, or nil.
func (a Aura) Pulse(bearer Fighter) Action {
	if pulse := a.rules().pulse; pulse != nil {
		return pulse(bearer, a.Amount)
	}
	return nil
}

// BreaksOnHit reports whether any hit on its bearer ends the aura.
func (a Aura) BreaksOnHit() bool { return a.rules().breaksOnHit }

// Warning is what the aura's bearer is told, if there is anything to warn of.
func (a Aura) Warning() string { return a.rules().warning }

// Alone is the condition of a fighter who has no other aura.
func (a Aura) Alone() (c Condition) {
	c.Add(a)
	return c
}

// Condition is what a fighter's auras add up to, apart from stats.
type Condition struct {
	Marks        wire.Marks
	Shield       int
	Slow         int  // the strongest, in percent
	Mount        int  // likewise
	Fleeing      bool `json:",omitzero"`
	Block, Guard bool `json:",omitzero"` // see Blocking and Guarding
	// ExtraDamage is the percentage that is added to direct hits on the fighter.
	ExtraDamage int `json:",omitzero"`
}

// Add takes one more aura into account.
func (c *Condition) Add(a Aura) {
	switch apply := a.rules().apply; {
	case apply != nil:
		apply(c, a)
	case a.Harmful:
		c.Marks |= wire.Afflicted
	default:
		c.Marks |= wire.Boosted
	}
}

// Stunned reports whether the fighter can do nothing at all.
func (c Condition) Stunned() bool { return c.Marks.Has(wire.Stunned) }

// Held reports whether the fighter cannot step.
func (c Condition) Held() bool { return c.Marks.Has(wire.Stunned | wire.Rooted) }

// Pace is the length of a step that would otherwise take the given time.
func (c Condition) Pace(usual wire.Tick) wire.Tick {
	speed := wire.Tick(max(1, (100+c.Mount)*(100-c.Slow)/100))
	return max(1, (usual*100+speed/2)/speed)
}
