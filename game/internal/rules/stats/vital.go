package stats

import (
	"slices"
	"strings"

	"example.com/undercroft/game/wire"
)

// Health is the id of the one vital that every pack must have.
const Health = "health"

// Vital is a pool that is spent and comes back, such as health.
type Vital struct {
	ID          string     `toml:"-"`
	Name        string     `toml:"name" check:"required,max=8" doc:"Beside its bar."`
	Max         *Formula   `toml:"max" check:"required" doc:"Its size."`
	Regen       *Formula   `toml:"regen" doc:"Regained each second out of combat. It may be negative."`
	CombatRegen *Formula   `toml:"combat_regen" doc:"Regained each second in combat. It may be negative."`
	StartsEmpty bool       `toml:"starts_empty" doc:"It is at zero, not full, when a character starts, wakes or gains a level."`
	Overflow    string     `toml:"overflow" ref:"ability" doc:"Cast when its bearer's own effect would take it past its max, which empties it."`
	Sequences   []Sequence `toml:"sequences" check:"max=12" doc:"Makes it a row of notes, and says what each order of them casts."`
}

// Sequence is an ability that is cast when a vital's notes fit one of some orders.
type Sequence struct {
	Orders  []wire.Notes `toml:"orders" check:"required,max=12" doc:"Rows of notes, with blanks between. A * fits any note."`
	Ability string       `toml:"ability" check:"required" ref:"ability" doc:"Cast when the row fits one of the orders."`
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
		notes := p.Notes.List()
		p.SetNotes(wire.Notes(strings.Join(notes[max(0, len(notes)-p.Value):], " ")))
	}
}

// SetNotes replaces the pool's notes.
func (p *Pool) SetNotes(notes wire.Notes) { p.Notes, p.Value = notes, len(notes.List()) }
