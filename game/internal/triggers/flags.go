package triggers

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
)

// Flags keeps the flags of the zone and of its characters.
type Flags struct {
	Defined *content.Index[trigger.Flag]
	Script  *state.Script
	Out     *outbox.Outbox
	Players state.Players
	Deeds   state.Deeds
	Places  *Places
}

func (f *Flags) personal(flag string) bool {
	defined := f.Defined.Get(flag)
	return defined != nil && defined.Scope == trigger.OfCharacter
}

// Value is a flag's, for a player if it is a character's. For nobody, that is zero.
func (f *Flags) Value(player ecs.Entity, flag string) int {
	if !f.personal(flag) {
		return f.Script.Flags[flag]
	}
	if p := f.Players.Get(player); p != nil {
		return p.Record.Flags[flag]
	}
	return 0
}

// set gives a flag a value, or adds to it, on behalf of a player or of nobody.
func (f *Flags) set(player ecs.Entity, flag string, value int, add bool) {
	old := f.Value(player, flag)
	if add {
		value = max(-stats.Limit, min(old+value, stats.Limit))
	}
	switch {
	case value == old:
		return
	case !f.personal(flag):
		put(&f.Script.Flags, flag, value)
	case f.Players.Has(player):
		put(&f.Players.Record(player).Flags, flag, value)
		f.Out.Save(player)
		f.Deeds.Raise(player, quest.Grow, "")
	default:
		return
	}
	f.Places.flagChanged(flag, player)
}

// put sets an entry of a map that may be nil, and keeps no zeros.
func put[V comparable](m *map[string]V, key string, value V) {
	var zero V
	switch {
	case value == zero:
		delete(*m, key)
	case *m == nil:
		*m = map[string]V{key: value}
	default:
		(*m)[key] = value
	}
}
