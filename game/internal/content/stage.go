package content

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"example.com/undercroft/game/internal/mapgen"
	"example.com/undercroft/game/internal/rules/boon"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// A floor of a run is played under a pack of its own, made from the loaded one: it has
// that one floor and no quests, and its creatures and numbers are as the depth and the
// modifiers make them. So the systems that fight, drop loot and offer boons read their
// definitions as ever, and know nothing of runs.

// Fork names the second stairs down of a run's floor.
const Fork = "fork"

const (
	maxLevel   = 999
	maxOffered = 6
	// leastPercent is as low as percentages of time add up to.
	leastPercent = 10
)

// Stage says what one floor of a run is made of.
type Stage struct {
	Depth, Rank int
	Theme       *Theme
	Boss        *Boss // nil for none
	Modifiers   []*Modifier
	Boons       boon.Grant
}

// BossesFor lists those that can be at a depth. Past the last floor, all can.
func (p *Pack) BossesFor(depth int) []*Boss {
	return slices.DeleteFunc(slices.Clone(p.Bosses.List), func(b *Boss) bool {
		return !p.Allows(b.Floors, depth) || len(p.ThemesFor(depth, b)) == 0
	})
}

// ThemesFor lists those that can be at a depth, with a boss or with nil.
func (p *Pack) ThemesFor(depth int, boss *Boss) []*Theme {
	return slices.DeleteFunc(slices.Clone(p.Themes.List), func(t *Theme) bool {
		return !p.Allows(t.Floors, depth) || boss == nil && t.Lair || boss != nil && !boss.Suits(t)
	})
}

// Allows reports whether something with a span can be drawn for a depth.
func (p *Pack) Allows(span Span, depth int) bool { return depth > p.Delve.Floors || span.Has(depth) }

// LevelAt works out one of the delve's formulas for levels.
func (p *Pack) LevelAt(formula *stats.Formula, depth, rank int) int {
	return max(1, min(formula.Eval(p.Table.Compute(1, nil, nil), nil, depth, rank), maxLevel))
}

// Sum adds up one number of each of the stage's modifiers.
func (s *Stage) Sum(of func(*Modifier) int) (sum int) {
	for _, m := range s.Modifiers {
		sum += of(m)
	}
	return sum
}

// Staged is the pack under which a floor of a run is played.
func (p *Pack) Staged(s *Stage) *Pack {
	staged, rules := *p, *p.Delve
	staged.Delve, staged.Stage = &rules, s
	floor := p.stageFloor(s)
	staged.Floors = Index[Floor]{List: []*Floor{floor}, ByID: map[string]*Floor{floor.ID: floor}}
	staged.Quests = Index[quest.Quest]{}
	staged.Creatures = p.stageCreatures(s)

	staged.Game.HealsAfter = math.MaxInt32
	staged.Goods.DeathToll, staged.Goods.NoMail = 0, true
	staged.Goods.ParcelDays = 0
	staged.Experience = *cmp.Or(rules.Experience, &p.Experience)
	staged.BoonRules.Grant, staged.BoonRules.Every = &s.Boons, rules.LevelsPerBoon
	staged.BoonRules.Offered = max(1, min(p.BoonRules.Offered+s.Sum(func(m *Modifier) int { return m.Offered }), maxOffered))
	staged.BoonRules.Lean = max(0, p.BoonRules.Lean+s.Sum(func(m *Modifier) int { return m.Lean }))

	rules.WoundPercent = max(0, min(rules.WoundPercent+s.Sum(func(m *Modifier) int { return m.WoundPercent }), 100))
	rules.RestPercent = max(0, rules.RestPercent+s.Sum(func(m *Modifier) int { return m.RestPercent }))
	if rules.Hunter != nil {
		rules.Hunter = new(*rules.Hunter)
		rules.Hunter.After = scaleTime(rules.Hunter.After, s.Sum(func(m *Modifier) int { return m.HunterPercent - 100 }))
	}
	return &staged
}

// scaleTime adds some percent to a time.
func scaleTime(t wire.Tick, more int) wire.Tick {
	return max(1, t*wire.Tick(max(100+more, leastPercent))/100)
}

func (p *Pack) stageFloor(s *Stage) *Floor {
	floor := *s.Theme.floor
	floor.Depth, floor.Boss = s.Depth, ""
	floor.LootLevel = p.LevelAt(cmp.Or(p.Delve.LootLevel, p.Delve.CreatureLevel), s.Depth, s.Rank)
	floor.Level = p.LevelAt(p.Delve.CreatureLevel, s.Depth, s.Rank)
	floor.Dwellers = slices.Clone(floor.Dwellers)
	percent := max(0, 100+s.Sum(func(m *Modifier) int { return m.CountPercent - 100 }))
	for i, dweller := range floor.Dwellers {
		if dweller.Count > 1 {
			floor.Dwellers[i].Count = (dweller.Count*percent + 50) / 100
		}
	}
	for _, m := range s.Modifiers {
		floor.Dwellers, floor.Triggers = slices.Concat(floor.Dwellers, m.Dwellers), slices.Concat(floor.Triggers, m.Triggers)
		floor.Fixtures, floor.Rewards = slices.Concat(floor.Fixtures, m.Fixtures), slices.Concat(floor.Rewards, m.Rewards)
		for _, o := range m.Overlays {
			if o.Kind != mapgen.RoomOverlay || !floor.isDrawn() {
				floor.Overlays = append(slices.Clip(floor.Overlays), o)
			}
		}
	}
	if s.Boss != nil {
		floor.Boss, floor.Arena = s.Boss.Creature, s.Boss.Arena
	} else {
		floor.Overlays = withoutArena(floor.Overlays)
	}
	return &floor
}

// PlainPlan is the plan of a staged pack's floor without what modifiers add, as the checker has tried it.
func (p *Pack) PlainPlan() mapgen.Plan {
	floor, theme := *p.Floors.List[0], p.Stage.Theme
	floor.Overlays, floor.Fixtures = floor.Overlays[:len(theme.Overlays)], theme.Fixtures
	return p.Plan(&floor)
}

func (p *Pack) stageCreatures(s *Stage) Index[Creature] {
	level := p.LevelAt(p.Delve.CreatureLevel, s.Depth, s.Rank)
	bossLevel := p.LevelAt(cmp.Or(p.Delve.BossLevel, p.Delve.CreatureLevel), s.Depth, s.Rank)
	staged := Index[Creature]{ByID: make(map[string]*Creature, len(p.Creatures.List))}
	for _, original := range p.Creatures.List {
		kind := *original
		kind.Level, kind.Respawn = level, 0
		kind.Relentless = p.Delve.Hunter != nil && p.Delve.Hunter.Creature == kind.ID
		if kind.Encounter != nil {
			kind.Level, kind.Encounter = bossLevel, new(*kind.Encounter)
			kind.Encounter.Ending, kind.Encounter.Reward = "", ""
		}
		if !p.Delve.allies[kind.ID] {
			p.change(&kind, s.changesTo(&kind))
		}
		staged.List, staged.ByID[kind.ID] = append(staged.List, &kind), &kind
	}
	return staged
}

func (s *Stage) changesTo(kind *Creature) (changes []*CreatureChange) {
	for _, m := range s.Modifiers {
		for i := range m.Creatures {
			if m.Creatures[i].covers(kind) {
				changes = append(changes, &m.Creatures[i])
			}
		}
	}
	return changes
}

// change alters a copy of a kind of creature, and nothing that it shares with the original.
func (p *Pack) change(kind *Creature, changes []*CreatureChange) {
	var (
		pace, strike int
		loot         []string
	)
	for _, c := range changes {
		kind.Level = max(1, min(kind.Level+c.Levels, maxLevel))
		kind.Aggressive, kind.Pack, kind.Steadfast = kind.Aggressive || c.Aggressive, kind.Pack || c.Pack, kind.Steadfast || c.Steadfast
		pace, strike = pace+c.PacePercent-100, strike+c.StrikePercent-100
		kind.Triggers, loot = append(slices.Clip(kind.Triggers), c.Triggers...), append(loot, c.Loot...)
		if c.ReplacesLoot {
			kind.Loot = nil
		}
		if len(c.Abilities)+len(c.Swaps) > 0 {
			kind.Abilities = c.repertoire(kind.Abilities)
		}
	}
	kind.Pace, kind.StrikeEvery = scaleTime(kind.Pace, pace), scaleTime(kind.StrikeEvery, strike)
	kind.Loot = append(slices.Clip(kind.Loot), loot...)
	p.changeStats(kind, changes)
}

// repertoire is a creature's abilities after the change.
func (c *CreatureChange) repertoire(own []string) []string {
	ids := slices.Concat(c.Abilities, own)
	for _, swap := range c.Swaps {
		if i := slices.Index(ids, swap.From); i >= 0 {
			ids[i] = swap.To
		}
	}
	return ids
}

// changeStats fixes each stat that is changed at its new value, after those that its formula reads.
func (p *Pack) changeStats(kind *Creature, changes []*CreatureChange) {
	if !slices.ContainsFunc(changes, func(c *CreatureChange) bool { return len(c.Scale)+len(c.Bonuses) > 0 }) {
		return
	}
	fixed := map[string]int{}
	maps.Copy(fixed, kind.Stats)
	for _, i := range p.Table.Order() {
		id, percent, bonus := p.Stats.List[i].ID, 100, 0
		for _, c := range changes {
			if scale, scaled := c.Scale[id]; scaled {
				percent += scale - 100
			}
			bonus += c.Bonuses[id]
		}
		if percent != 100 || bonus != 0 {
			was := int64(p.Table.Compute(kind.Level, fixed, nil)[1+i])
			fixed[id] = int(max(-stats.Limit, min((was*int64(max(0, percent))+50)/100+int64(bonus), stats.Limit)))
		}
	}
	kind.Stats = fixed
}
