package trigger

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// The places that a creature's step may be at, besides a sign or a mark.
const (
	AtSelf        = "self"
	AtOther       = "other"
	AtAim         = "aim"     // where the cast that set the trigger off was aimed
	AtPlayers     = "players" // under each player whom it is fighting
	AtFoes        = "foes"    // and under their summons and companions, and other creatures, too
	AtRandomFoe   = "random_foe"
	AtFarthestFoe = "farthest_foe"
)

// NamedPlaces lists them.
func NamedPlaces() []string {
	return []string{AtSelf, AtOther, AtAim, AtPlayers, AtFoes, AtRandomFoe, AtFarthestFoe}
}

// IsSign reports whether a step's At is a sign of a drawing, and no name.
func IsSign(at string) bool { return len([]rune(at)) == 1 }

// MaxMarks is how many tiles one mark holds. The oldest make way.
const MaxMarks = 64

// Memory is what a creature's triggers know of the fight that it is in. The zero value is no fight.
type Memory struct {
	Fighting bool      `json:",omitzero"`
	Began    wire.Tick `json:",omitzero"`
	// Phase counts from 1. It is zero for a creature with no encounter.
	Phase      int       `json:",omitzero"`
	PhaseBegan wire.Tick `json:",omitzero"`

	Flags map[string]int          `json:",omitempty"`
	Marks map[string][]wire.Point `json:",omitempty"`
}

// SetFlag gives one of the fight's flags a value.
func (m *Memory) SetFlag(flag string, value int) {
	if m.Flags == nil {
		m.Flags = map[string]int{}
	}
	m.Flags[flag] = value
}

// Mark adds to a mark those of some tiles that it lacks.
func (m *Memory) Mark(name string, tiles []wire.Point) {
	marked := slices.Clone(m.Marks[name]) // a cast may be working on the old list
	for _, tile := range tiles {
		if !slices.Contains(marked, tile) {
			marked = append(marked, tile)
		}
	}
	if m.Marks == nil {
		m.Marks = map[string][]wire.Point{}
	}
	m.Marks[name] = marked[max(0, len(marked)-MaxMarks):]
}

// Suits reports whether the fight is where a trigger waits for it to be: in its phase,
// and on its beat.
func (m *Memory) Suits(t *Trigger, now wire.Tick) bool {
	switch {
	case t.Phase != 0 && t.Phase != m.Phase:
		return false
	case t.On != Beat:
		return true
	case t.Phase != 0:
		return t.beatsAt(now - m.PhaseBegan)
	}
	return t.beatsAt(now - m.Began)
}

func (t *Trigger) beatsAt(elapsed wire.Tick) bool {
	return slices.ContainsFunc(t.Times, func(first wire.Tick) bool {
		return elapsed == first || t.Every > 0 && elapsed > first && (elapsed-first)%t.Every == 0
	})
}

// Rest is how long the trigger waits after it has fired. Beats keep their own time.
func (t *Trigger) Rest() wire.Tick {
	if t.On == Beat {
		return t.Cooldown
	}
	return max(t.Cooldown, t.Every)
}

// Gap is the least time between two firings.
func (t *Trigger) Gap() wire.Tick {
	if len(t.Times) > 1 {
		return t.Cooldown
	}
	return max(t.Cooldown, t.Every)
}

// Rolls reports whether the trigger's chance takes dice. The sure steps of a fight's
// script take none, so that adding one changes no blow.
func (t *Trigger) Rolls() bool { return t.Chance < 100 || !t.On.OfFight() }
