package content

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/trigger"
)

// routeMap holds every route that a pack offers a player. It grants them any
// amount of luck, skill and patience, so what it leaves out cannot be done.
type routeMap struct {
	*reachability
	pack *Pack
	// gifts has, for each item, what earns each copy that is given only once.
	gifts map[string][]goal
}

// mapRoutes expects a pack in which every name leads to a definition.
func mapRoutes(pack *Pack) *routeMap {
	m := &routeMap{reachability: newReachability(), pack: pack, gifts: map[string][]goal{}}
	m.addPlayer()
	for _, floor := range pack.Floors.List {
		m.addFloor(floor)
	}
	for _, fixture := range pack.Fixtures.List {
		m.addFixture(fixture)
	}
	for _, creature := range pack.Creatures.List {
		m.addCreature(creature)
	}
	for _, ability := range pack.Abilities.List {
		m.addAbility(ability)
	}
	for _, q := range pack.Quests.List {
		m.addQuest(q)
	}
	for _, item := range pack.Items.List {
		m.addItem(item)
	}
	m.addBuilds()
	m.addTraps()
	m.addFinds()
	m.addStory()
	m.addRepeatedUses()
	return m
}

func atLevel(level int) goal { return goal{kind: goalLevel, count: max(level, 1)} }

func named(kind, id string) string { return fmt.Sprintf("the %s %q", kind, id) }

func (m *routeMap) addPlayer() {
	player := &m.pack.Player
	m.add(onFloor(m.pack.Floor(1)), "")
	m.add(atLevel(1), "")
	for level := 2; level <= m.pack.Experience.MaxLevel; level++ {
		m.add(atLevel(level), "", goal{kind: goalExperience})
	}
	for _, id := range append([]string{player.Attack, player.Revive}, player.Abilities...) {
		m.add(goal{kind: goalCast, id: id}, "")
	}
	for id, level := range player.Learns {
		m.add(goal{kind: goalCast, id: id}, fmt.Sprint("level ", level), atLevel(level))
	}
	m.addGifts(m.pack.Goods.Start, "", goal{})
}

// addBuilds adds what callings, boons and vitals let a player cast.
func (m *routeMap) addBuilds() {
	for _, calling := range m.pack.Callings.List {
		taken, via := atLevel(calling.Level), named("calling", calling.ID)
		for _, id := range append([]string{calling.Attack}, calling.Abilities...) {
			m.add(goal{kind: goalCast, id: id}, via, taken)
		}
		for id, level := range calling.Learns {
			m.add(goal{kind: goalCast, id: id}, fmt.Sprint("level ", level), taken, atLevel(level))
		}
		m.addPowers(&calling.Powers, via, taken)
	}
	for _, boon := range m.pack.Boons.List {
		m.addPowers(&boon.Powers, named("boon", boon.ID), atLevel(boon.Level))
	}
	for _, vital := range m.pack.Vitals.List {
		m.add(goal{kind: goalInvoke, id: vital.Overflow}, "")
		for _, sequence := range vital.Sequences {
			m.add(goal{kind: goalInvoke, id: sequence.Ability}, "")
		}
	}
}

// addTraps grants that whatever area terrain or a place casts can be dodged.
func (m *routeMap) addTraps() {
	var cast []string
	for _, kind := range m.pack.Terrains.List {
		cast = append(cast, kind.Casts)
	}
	for _, o := range m.pack.owners() {
		for i := 0; i < len(o.triggers) && o.kind != trigger.Fighter; i++ {
			cast = append(cast, o.triggers[i].Abilities()...)
		}
	}
	for _, id := range cast {
		if a := m.pack.Abilities.Get(id); a != nil && a.CastTime > 0 {
			m.add(goal{kind: goalDodge}, "")
		}
	}
}

func (m *routeMap) addGifts(items []string, via string, earned goal) {
	for _, id := range items {
		m.add(goal{kind: goalOwn, id: id}, via, earned)
		m.gifts[id] = append(m.gifts[id], earned)
	}
}

func onFloor(floor *Floor) goal { return goal{kind: goalFloor, id: floor.ID} }

func (m *routeMap) addFloor(floor *Floor) {
	here, via := onFloor(floor), named("floor", floor.ID)
	for _, exit := range floor.Exits {
		if exit.Way == Down && !exit.Apart && floor.Boss != "" {
			m.add(onFloor(exit.Floor), named("boss", floor.Boss), here, goal{kind: goalKill, id: floor.Boss})
		} else {
			m.add(onFloor(exit.Floor), via, here)
		}
	}
	creatures := slices.Clone(floor.AllCreatures)
	if floor.Boss != "" {
		creatures = append(creatures, floor.Boss)
	}
	for _, id := range creatures { // and not what they summon, which gives no credit and no loot
		if !m.pack.befriends(id) {
			m.add(goal{kind: goalKill, id: id}, "a fight on "+via, here, goal{kind: goalHarm})
		}
	}
	for _, id := range floor.AllFixtures {
		m.add(goal{kind: goalMeet, id: id}, via, here)
	}
	for id := range m.pack.reach(creatures...) {
		if a := m.pack.Abilities.Get(id); a.Area != nil && a.Hostile() {
			m.add(goal{kind: goalDodge}, via, here)
			break
		}
	}
}

func (m *routeMap) addFixture(fixture *Fixture) {
	for _, id := range fixture.Sells {
		needs, via := []goal{{kind: goalMeet, id: fixture.ID}}, "buying from "+named("fixture", fixture.ID)
		if m.pack.Items.Get(id).Price > 0 {
			needs = append(needs, goal{kind: goalGold})
		}
		m.add(goal{kind: goalRestock, id: id}, via, needs...)
		m.add(goal{kind: goalOwn, id: id}, via, needs...)
	}
}

func (m *routeMap) addCreature(creature *Creature) {
	killed, via := goal{kind: goalKill, id: creature.ID}, "killing "+named("creature", creature.ID)
	m.add(goal{kind: goalKill}, "", killed)
	m.add(goal{kind: goalExperience}, "", killed)
	for _, id := range creature.Loot {
		table := m.pack.Loot.Get(id)
		if table.Gold != nil {
			m.add(goal{kind: goalGold}, "", killed)
		}
		for _, drop := range table.Drops {
			for _, kind := range []goalKind{goalCollect, goalRestock, goalOwn} {
				m.add(goal{kind: kind, id: drop.Item}, via, killed)
			}
			if len(drop.Affixes) > 0 {
				m.addAffixed(m.pack.Instance(drop.Item, drop.Level, drop.Affixes), killed)
			}
		}
	}
	if e := creature.Encounter; e != nil && e.Reward != "" {
		m.addGifts([]string{e.Reward}, via, killed)
	}
}

func (m *routeMap) addAbility(ability *spell.Ability) {
	invoked, via := goal{kind: goalInvoke, id: ability.ID}, "a player's casting "+named("ability", ability.ID)
	m.add(invoked, "", goal{kind: goalCast, id: ability.ID})
	for _, effect := range ability.Effects {
		switch {
		case effect.Ability != "":
			m.add(goal{kind: goalInvoke, id: effect.Ability}, "", invoked)
		case effect.Token != "":
			m.add(goal{kind: goalCredit, id: effect.Token}, via, invoked)
		case effect.Has(spell.Lethal):
			m.add(goal{kind: goalHarm}, "", invoked)
		}
	}
}

func (m *routeMap) addItem(item *loot.Item) {
	owned, used := goal{kind: goalOwn, id: item.ID}, goal{kind: goalUse, id: item.ID, count: 1}
	if m.pack.Goods.Worth(item.Price) > 0 {
		m.add(goal{kind: goalGold}, "", owned)
	}
	if item.Slot == "" && item.Casts == "" {
		return
	}
	via := "using " + named("item", item.ID)
	m.add(used, fmt.Sprint("level ", item.Level), owned, atLevel(item.Level))
	m.add(goal{kind: goalUse, count: 1}, "", used)
	m.add(goal{kind: goalCast, id: item.Casts}, via, used)
	m.addPowers(&item.Powers, via, used)
}

// addAffixed adds what a dropped item has beyond its kind.
func (m *routeMap) addAffixed(item *loot.Instance, dropped goal) {
	if m.pack.Goods.Worth(item.Price) > 0 {
		m.add(goal{kind: goalGold}, "", dropped)
	}
	for _, affix := range item.Affixes {
		m.addPowers(&affix.Powers, "using "+named("affix", affix.ID), dropped, atLevel(item.Level))
	}
}

func (m *routeMap) addPowers(powers *loot.Powers, via string, worn ...goal) {
	for _, t := range powers.Triggers {
		m.add(goal{kind: goalCast, id: t.Ability}, via, worn...)
	}
	for _, swap := range powers.Swaps { // its casts count as those of the ability that it replaces
		m.add(goal{kind: goalInvoke, id: swap.To}, "", append(slices.Clip(worn), goal{kind: goalCast, id: swap.From})...)
	}
}

// addRepeatedUses comes last, when all gifts are known.
func (m *routeMap) addRepeatedUses() {
	for _, q := range m.pack.Quests.List {
		for _, o := range q.Objectives {
			if uses := m.goalOf(o); uses.kind == goalUse && uses.count > 1 && m.routes[uses] == nil {
				once, stock := goal{kind: goalUse, id: o.Item, count: 1}, goal{kind: goalOwn, id: o.Item, count: o.Count}
				m.add(stock, "", goal{kind: goalRestock, id: o.Item})
				m.addAny(stock, "", o.Count, m.gifts[o.Item])
				m.add(uses, "", once, stock)
			}
		}
	}
}

func (m *routeMap) addQuest(q *quest.Quest) {
	finished := goal{kind: goalFinish, id: q.ID}
	begun, prerequisites := goal{kind: goalBegin, id: q.ID}, []goal{atLevel(q.Level)}
	for _, id := range q.After {
		prerequisites = append(prerequisites, goal{kind: goalFinish, id: id})
	}
	m.add(begun, "", prerequisites...)
	m.add(begun, "", finished)
	var needs []goal
	for _, need := range m.requirementsOf(q) {
		needs = append(needs, need.goal)
	}
	m.add(finished, "", needs...)
	m.addReward(q, q.Reward, finished)
	m.addStages(q)
}

// requirement is a goal that a quest depends on, and the key that says so.
type requirement struct {
	goal
	key string
}

func (m *routeMap) requirementsOf(q *quest.Quest) []requirement {
	needs := append(m.branchRequirements(q), requirement{atLevel(q.Level), "level"})
	for i, id := range q.After {
		before := goal{kind: goalFinish, id: id}
		if q.IsWayDown() && m.pack.Quests.Get(id).StartsItself() {
			before.kind = goalBegin
		}
		needs = append(needs, requirement{before, fmt.Sprint("after.", i)})
	}
	if q.Giver != "" {
		needs = append(needs, requirement{goal{kind: goalMeet, id: q.Giver}, "giver"})
	}
	if q.ReturnTo != "" {
		needs = append(needs, requirement{goal{kind: goalMeet, id: q.ReturnTo}, "return_to"})
	}
	for i, o := range q.Objectives {
		key := fmt.Sprint("objectives.", i)
		needs = append(needs, requirement{m.goalOf(o), key})
		if o.Kind == quest.Credit && o.Depth > 0 {
			needs = append(needs, requirement{onFloor(m.pack.Floor(o.Depth)), key})
		}
	}
	return needs
}

func (m *routeMap) goalOf(o quest.Objective) goal {
	switch o.Kind {
	case quest.Kill:
		return goal{kind: goalKill, id: o.Creature}
	case quest.Collect:
		return goal{kind: goalCollect, id: o.Item}
	case quest.Reach:
		return onFloor(cmp.Or(m.pack.Floors.Get(o.Floor), m.pack.Floor(o.Depth)))
	case quest.Talk:
		return goal{kind: goalMeet, id: o.Fixture}
	case quest.Use:
		if item := m.pack.Items.Get(o.Item); item != nil && item.Casts != "" { // only a consumable runs out
			return goal{kind: goalUse, id: o.Item, count: o.Count}
		}
		return goal{kind: goalUse, id: o.Item, count: 1}
	case quest.Cast:
		return goal{kind: goalCast, id: o.Ability}
	case quest.Dodge:
		return goal{kind: goalDodge}
	case quest.Credit:
		return goal{kind: goalCredit, id: o.Token}
	default:
		panic("content: no goal for an objective of kind " + o.Kind)
	}
}
