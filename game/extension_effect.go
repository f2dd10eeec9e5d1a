package game

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// Effect is an [Extension]: a kind of effect, for abilities and triggers. Besides its options
// it takes the keys that all kinds do, and an amount.
type Effect[O any] struct {
	Name string // as in kind = "drain"
	// Version is any text. Nodes whose versions differ refuse to share a cluster.
	Version string
	// Label is what players read after its amount, as in "6 drained". Without one it is not listed.
	Label string
	// Like is "damage", "heal" or empty. It is the kind that bots, companions and clients
	// take this one for, and makes the amount a needed key.
	Like string
	// Land is called for each living target.
	Land func(options O, l *Landing)
}

func (e Effect[O]) row() extensionRow {
	row := extensionRow{title: fmt.Sprintf("effect %q", e.Name), version: e.Version}
	row.Extension = bound[spell.Kind](e.Name, func(options O, pack *content.Pack) *spell.Custom {
		return spell.NewCustom(e.Label, spell.Kind(e.Like), func(m *spell.Meeting) {
			l := &Landing{Caster: fighterOf(m.Caster, pack), Target: fighterOf(m.Target, pack), Amount: m.Amount, Dice: Dice{m.Dice}, meeting: m, pack: pack}
			mustRunExtension(row.title, func() { e.Land(options, l) })
		})
	})
	off := e
	off.Land = func(O, *Landing) {}
	row.off = off
	if e.Land == nil {
		row.flaw = errors.New("its Land is nil")
	} else if !slices.Contains([]string{"", "damage", "heal"}, e.Like) {
		row.flaw = fmt.Errorf(`it is like %q; make that "damage", "heal" or empty`, e.Like)
	}
	return row
}

// Landing is an [Effect] meeting one target. Its methods take the Caster or the Target.
// What they ask for is done in order, once all of the cast's effects have been decided,
// so those two stay as they were before the cast.
type Landing struct {
	Caster, Target Fighter // with a trap or a room for its caster, that has no health to change
	Amount         int     // the key amount, worked out for the caster; zero if there is none
	Dice           Dice

	meeting *spell.Meeting
	pack    *content.Pack
}

// Damage is a direct hit by the caster, which armour and shields then lessen.
func (l *Landing) Damage(who Fighter, amount int) { l.meeting.Strike(who.known, withinLimit(amount)) }

// Heal restores health, never above the maximum.
func (l *Landing) Heal(who Fighter, amount int) { l.meeting.Heal(who.known, withinLimit(amount)) }

// Cast has the caster use one of the pack's abilities for free, as the kind "proxy" does.
// That is the way to all that the built-in kinds can do. It panics if there is no such
// ability, so take the id from an option with the tag ref:"ability".
func (l *Landing) Cast(at Fighter, ability string) {
	if l.pack.Abilities.Get(ability) == nil {
		panic(fmt.Sprintf("the pack has no ability %q", ability))
	}
	l.meeting.Cast(at.known, ability)
}

func withinLimit(amount int) int { return max(0, min(amount, stats.Limit)) }

// Fighter is a player or a creature, as an [Effect] sees it.
type Fighter struct {
	At                wire.Point
	Health, MaxHealth int
	Player            bool

	known spell.Fighter
	pack  *content.Pack
}

func fighterOf(f spell.Fighter, pack *content.Pack) Fighter {
	return Fighter{At: f.At, Health: f.Health, MaxHealth: f.MaxHealth, Player: f.Player, known: f, pack: pack}
}

// Stat is the fighter's "level", or one of the pack's stats. It panics if there is none of that id.
func (f Fighter) Stat(id string) int {
	i := slices.IndexFunc(f.pack.Stats.List, func(s *stats.Stat) bool { return s.ID == id })
	if i < 0 && id != stats.Level {
		panic(fmt.Sprintf("the pack has no stat %q", id))
	}
	return f.known.Stats[1+i]
}

// Has reports whether the fighter has one of the pack's keywords.
func (f Fighter) Has(keyword string) bool { return f.known.Has(keyword) }

// EffectKinds lists the kinds of effect that the pack may use: those built in, and its extensions.
func (p *Pack) EffectKinds() []string {
	kinds := EffectKinds()
	for _, row := range p.extensions.rows() {
		if row.Enum == reflect.TypeFor[spell.Kind]() {
			kinds = append(kinds, row.Name)
		}
	}
	slices.Sort(kinds)
	return kinds
}
