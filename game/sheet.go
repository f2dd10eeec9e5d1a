package game

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// drawSheet makes a player's sheet afresh. It does nothing for a creature.
func (z *Zone) drawSheet(e ecs.Entity) {
	if p := z.players.Get(e); p != nil {
		z.drawFigures(e)
		p.sheet.Quests = nil
		p.goal = z.describeQuests(&p.Record, p.sheet)
	}
}

// drawFigures is drawSheet for when only stats have changed, as with every aura.
// Whatever changes a quest is a gain, after which the whole sheet is drawn.
func (z *Zone) drawFigures(e ecs.Entity) {
	p := z.players.Get(e)
	if p == nil {
		return
	}
	c := &p.Record
	sheet := &wire.Sheet{Deepest: c.Deepest, Depths: z.pack.Depths(), Kills: c.Kills, Deaths: c.Deaths, Won: c.WonIn > 0}
	sheet.HealthName = z.defs.Vitals.Get(stats.Health).Name
	values, bare := z.figures.Get(e).Values, z.defs.Table.Compute(c.Level, nil, nil)
	for i, stat := range z.defs.Stats.List {
		if !stat.Hidden {
			sheet.Stats = append(sheet.Stats, wire.Stat{Name: stat.Name, About: stat.About, Value: values[1+i], Bonus: values[1+i] - bare[1+i]})
		}
	}
	if p.sheet != nil && slices.Equal(p.bookFor, values) {
		sheet.Book = p.sheet.Book
	} else {
		for _, id := range z.pack.lore.book {
			d := describeAbility(z.defs, z.actual(e, id).ID, values)
			d.ID, d.Level = id, learnedAt(z.defs, id)
			sheet.Book = append(sheet.Book, d)
		}
	}
	for _, ability := range sheet.Book {
		if slot := slices.Index(c.Slots[:], ability.ID); slot >= 0 && ability.Level <= c.Level {
			sheet.Slots[slot] = ability
		}
	}
	for _, depth := range z.shrines(e) {
		sheet.Shrines = append(sheet.Shrines, wire.Shrine{Depth: depth, Floor: z.defs.Floor(depth).Name})
	}
	z.describeGoods(e, sheet)
	if p.sheet != nil {
		sheet.Quests = p.sheet.Quests
	}
	p.sheet, p.bookFor = sheet, values
	z.refresh(e)
}

// describeAbility tells of an ability as it is for a caster with some stats.
func describeAbility(defs *content.Pack, id string, caster stats.Values) wire.Ability {
	a := defs.Abilities.Get(id)
	d := wire.Ability{
		ID: a.ID, Name: a.Name, Short: a.Short, About: a.About,
		Aim: string(a.Aim), Range: a.Range, CastTime: a.CastTime, Cooldown: defs.Combat.Cooldown(a, caster),
		Interruptible: a.Interruptible && a.CastTime > 0,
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
	}
	for _, vital := range defs.Vitals.List {
		if amount := a.Cost[vital.ID]; amount > 0 {
			d.Cost = append(d.Cost, wire.Cost{Vital: vital.Name, Amount: amount})
		}
	}
	for _, effect := range a.Effects {
		d.Effects = append(d.Effects, wire.Effect{Kind: string(effect.Kind), Amount: effect.Typical(caster)})
	}
	return d
}

// learnedAt is the level at which players get an ability, or zero if they never do.
func learnedAt(defs *content.Pack, ability string) int {
	if slices.Contains(defs.Player.Abilities, ability) {
		return 1
	}
	return defs.Player.Learns[ability]
}

// knows reports whether a character can use an ability.
func (z *Zone) knows(c *Character, ability string) bool {
	level := learnedAt(z.defs, ability)
	return level > 0 && level <= c.Level
}

// fillSlots gives a character the starting abilities if it has none at hand that
// this pack knows. Otherwise a slot that the pack does not know is left as it
// is, for when the pack knows it again.
func (z *Zone) fillSlots(c *Character) {
	if !slices.ContainsFunc(c.Slots[:], func(id string) bool { return z.knows(c, id) }) {
		copy(c.Slots[:], z.defs.Player.Abilities)
	}
}

// setSlot puts an ability at hand.
func (z *Zone) setSlot(e ecs.Entity, slot int, ability string) {
	switch p := z.players.Get(e); {
	case slot < 0 || slot >= wire.Slots || !z.knows(&p.Record, ability):
		z.tell(e, wire.Refused, "You have not learned that ability.")
	case p.InCombat:
		z.tell(e, wire.Refused, "You cannot change abilities in a fight.")
	default:
		slots := &p.Record.Slots
		if old := slices.Index(slots[:], ability); old >= 0 {
			slots[old] = slots[slot]
		}
		slots[slot] = ability
		z.gained(e)
	}
}

// lore is what a pack tells players about itself. Every view shares it.
type lore struct {
	book                []string // the players' abilities, in the order they are learned
	creatures, fixtures map[string]*wire.Lore
}

func newLore(defs *content.Pack) lore {
	l := lore{creatures: map[string]*wire.Lore{}, fixtures: map[string]*wire.Lore{}}
	later := slices.SortedFunc(maps.Keys(defs.Player.Learns), func(a, b string) int {
		return cmp.Or(cmp.Compare(defs.Player.Learns[a], defs.Player.Learns[b]), cmp.Compare(a, b))
	})
	l.book = distinct(slices.Concat(defs.Player.Abilities, later))

	for _, c := range defs.Creatures.List {
		about := &wire.Lore{About: c.About, Rank: string(c.Rank), Aggressive: c.Aggressive}
		for _, id := range distinct(c.Repertoire()) {
			about.Abilities = append(about.Abilities, describeAbility(defs, id, defs.Table.Compute(c.Level, c.Stats, nil)))
		}
		l.creatures[c.ID] = about
	}
	for _, f := range defs.Fixtures.List {
		l.fixtures[f.ID] = &wire.Lore{About: f.About, Use: f.Verb()}
	}
	return l
}

// distinct keeps the first of each.
func distinct(ids []string) (once []string) {
	for _, id := range ids {
		if !slices.Contains(once, id) {
			once = append(once, id)
		}
	}
	return once
}
