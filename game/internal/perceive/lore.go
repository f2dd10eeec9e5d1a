package perceive

import (
	"slices"
	"strings"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// Lore is what a pack tells players about its creatures and fixtures. Every view shares it.
type Lore struct {
	pack                *content.Pack
	creatures, fixtures map[string]*wire.Lore
	corpses, tells      map[string]wire.Trace
}

// NewLore describes a pack.
func NewLore(pack *content.Pack) *Lore {
	l := &Lore{pack: pack, creatures: map[string]*wire.Lore{}, fixtures: map[string]*wire.Lore{}}
	l.corpses, l.tells = map[string]wire.Trace{}, map[string]wire.Trace{}
	for _, c := range pack.Creatures.List {
		l.of(c)
		l.corpses[c.ID], l.tells[c.ID] = corpseOf(c), tellOf(c)
	}
	for _, f := range pack.Fixtures.List {
		l.fixtures[f.ID] = &wire.Lore{ID: f.ID, About: f.About, Use: f.Verb(), Color: f.Color}
	}
	return l
}

// Staged is the lore for one zone that is played under a staged pack. It describes
// each kind of creature when that is first seen, so no other zone may share it.
func (l *Lore) Staged(pack *content.Pack) *Lore {
	staged := *l
	staged.pack, staged.creatures = pack, map[string]*wire.Lore{}
	return &staged
}

func (l *Lore) of(c *content.Creature) *wire.Lore {
	if about := l.creatures[c.ID]; about != nil {
		return about
	}
	pack := l.pack
	about := &wire.Lore{ID: c.ID, About: c.About, Rank: string(c.Rank), Aggressive: c.Aggressive, QuestItems: questItems(pack, c), Color: c.Color}
	for _, id := range c.Repertoire() {
		if !slices.ContainsFunc(about.Abilities, func(known wire.Ability) bool { return known.ID == id }) {
			about.Abilities = append(about.Abilities, describeAbility(pack, id, pack.Table.Compute(c.Level, c.Stats, nil)))
		}
	}
	if on := pack.Sides.Get(c.Side); on != nil {
		about.Side = on.Name
	}
	about.Traits = traitsOf(pack, c)
	l.creatures[c.ID] = about
	return about
}

// questItems lists the kinds of item that a creature drops only for quests.
func questItems(pack *content.Pack, c *content.Creature) (kinds []string) {
	for _, table := range c.Loot {
		for _, drop := range pack.Loot.Get(table).Drops {
			if pack.Items.Get(drop.Item).Quest {
				kinds = append(kinds, drop.Item)
			}
		}
	}
	return kinds
}

// describeAbility tells of an ability as it is for a caster with some stats.
func describeAbility(pack *content.Pack, id string, caster stats.Values) wire.Ability {
	a := pack.Abilities.Get(id)
	d := wire.Ability{
		ID: a.ID, Name: a.Name, Short: a.Short, About: a.About,
		Aim: string(a.Aim), Range: a.Range, CastTime: a.CastTime, Cooldown: pack.Combat.Cooldown(a, caster),
		Interruptible: a.Interruptible && a.CastTime > 0, MinRange: a.MinRange,
		Quick: a.Quick, Heavy: a.Heavy, Projectile: a.Projectile != nil, Unblockable: a.Unblockable,
	}
	if a.Short == "" {
		word, _, _ := strings.Cut(a.Name, " ")
		letters := []rune(word)
		d.Short = string(letters[:min(len(letters), 7)])
	}
	if a.Aim == spell.AtSelf {
		d.Range = 0
	}
	if a.Area != nil {
		d.Area = strings.ReplaceAll(string(a.Area.Kind), "_", " ")
		d.Tiles, d.AtTarget = a.Area.Tiles(wire.Point{}, wire.East, func(wire.Point) bool { return true }), a.AtTarget
	}
	for _, vital := range pack.Vitals.List {
		if amount := a.Cost[vital.ID]; amount > 0 {
			d.Cost = append(d.Cost, wire.Cost{Vital: vital.Name, Amount: amount})
		}
	}
	for _, effect := range a.Effects {
		d.Effects = append(d.Effects, pack.Combat.Describe(&effect, caster, subjectOf(pack, &effect)))
	}
	return d
}

// subjectOf is the name of what an effect refers to, or "".
func subjectOf(pack *content.Pack, e *spell.Effect) string {
	switch {
	case e.Stat != "":
		return pack.Stats.Get(e.Stat).Name
	case e.Creature != "":
		return pack.Creatures.Get(e.Creature).Name
	case e.Ability != "":
		return pack.Abilities.Get(e.Ability).Name
	case e.Terrain != "":
		return pack.Terrains.Get(e.Terrain).Name
	}
	return ""
}
