package stats

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// Health is the id of the one vital that every pack must have.
const Health = "health"

// Vital is a pool that is spent and comes back, such as health.
type Vital struct {
	ID          string   `toml:"-"`
	Name        string   `toml:"name" check:"required,max=8"`
	Max         *Formula `toml:"max" check:"required"`
	Regen       *Formula `toml:"regen"`        // each second, out of combat
	CombatRegen *Formula `toml:"combat_regen"` // each second, in combat
	// StartsEmpty is for what is built up rather than spent: it is at zero when others are filled.
	StartsEmpty bool `toml:"starts_empty"`
	// Overflow is what a fighter casts when its own effect would overfill the vital, which is emptied.
	Overflow string `toml:"overflow" ref:"ability"`
	// Sequences make it a row of notes, which nothing but a note adds to.
	Sequences []Sequence `toml:"sequences" check:"max=12"`
}

// Sequence is an ability that is cast when a vital's notes fit one of some orders.
type Sequence struct {
	Orders  []wire.Notes `toml:"orders" check:"required,max=12"`
	Ability string       `toml:"ability" check:"required" ref:"ability"`
}

// HoldsNotes reports whether the vital is a row of notes.
func (v *Vital) HoldsNotes() bool { return len(v.Sequences) > 0 }

// Builds reports whether a rested fighter has none of the vital.
func (v *Vital) Builds() bool { return (v.StartsEmpty || v.HoldsNotes()) && v.ID != Health }

// Rested is how much of the vital a rested fighter has, given its maximum.
func (v *Vital) Rested(most int) int {
	if v.Builds() {
		return 0
	}
	return most
}

// Completed is the ability of the first sequence that some notes fit, or "".
func (v *Vital) Completed(notes wire.Notes) string {
	for _, sequence := range v.Sequences {
		if slices.ContainsFunc(sequence.Orders, notes.Fits) {
			return sequence.Ability
		}
	}
	return ""
}

// FollowUps lists the abilities that the vital can lead its bearer to cast.
func (v *Vital) FollowUps() (ids []string) {
	if v.Overflow != "" {
		ids = append(ids, v.Overflow)
	}
	for _, sequence := range v.Sequences {
		ids = append(ids, sequence.Ability)
	}
	return ids
}

// Pools is one fighter's vitals other than health, in the pack's order.
type Pools []Pool

// Pool is how much of one vital a fighter has.
type Pool struct {
	ID         string
	Value, Max int
	Notes      wire.Notes `json:",omitzero"` // as many as Value, if the vital holds notes
}

// Find is the pool of a vital, or nil.
func (ps Pools) Find(id string) *Pool {
	if i := slices.IndexFunc(ps, func(p Pool) bool { return p.ID == id }); i >= 0 {
		return &ps[i]
	}
	return nil
}

// Set gives the pool of a vital a value, within its bounds. One of notes can only lose its oldest.
func (p *Pool) Set(vital *Vital, value int) {
	p.Value = max(0, min(value, p.Max))
	if vital.HoldsNotes() {
		p.SetNotes(p.Notes.Last(p.Value))
	}
}

// SetNotes replaces the pool's notes.
func (p *Pool) SetNotes(notes wire.Notes) { p.Notes, p.Value = notes, len(notes.List()) }
