package content

import "example.com/undercroft/game/internal/mapgen"

// find is something that a player comes by with no kill, purchase or reward: in a chest, on
// the ground, in what breaks, or from a trigger.
type find struct {
	item, loot string // either may be empty
	gold       bool
	lying      bool   // it is picked up, and not handed over
	floor      *Floor // nil if it may be anywhere
	spoken     bool   // a dialogue gives it
}

// finds lists each once, and grants any luck.
func (p *Pack) finds() (all []find) {
	listed := map[find]bool{}
	add := func(f find) {
		if (f.item != "" || f.loot != "" || f.gold) && !listed[f] {
			listed[f], all = true, append(all, f)
		}
	}
	for _, floor := range p.Floors.List {
		signs := p.signsOn(floor, true)
		for _, id := range floor.Fixtures {
			signs = append(signs, mapgen.Sign{Fixture: id})
		}
		for _, sign := range signs {
			add(find{item: sign.Item, loot: sign.Loot, lying: sign.Fixture == "", floor: floor})
			if fixture := p.Fixtures.Get(sign.Fixture); fixture != nil {
				for _, table := range fixture.Loot {
					add(find{loot: table, floor: floor})
				}
			}
		}
	}
	for _, kind := range p.Terrains.List {
		for _, reaction := range kind.On {
			add(find{loot: reaction.Drops, lying: true})
		}
	}
	for _, o := range p.owners() {
		for _, t := range o.triggers {
			for _, step := range t.Do {
				if !step.Takes() {
					add(find{item: step.Item, loot: step.Loot, gold: step.Gold != nil, spoken: o.dialogue != nil})
				}
			}
		}
	}
	for _, ability := range p.Abilities.List {
		for _, effect := range ability.Effects {
			if !effect.Takes() {
				add(find{item: effect.Item, loot: effect.Loot, gold: effect.Gold != nil})
			}
		}
	}
	return all
}

// itemsIn lists the kinds that a find may turn out to be.
func (p *Pack) itemsIn(f find) (ids []string) {
	if f.item != "" {
		ids = append(ids, f.item)
	}
	if table := p.Loot.Get(f.loot); table != nil {
		for _, drop := range table.Drops {
			ids = append(ids, drop.Item)
		}
	}
	return ids
}

// collects reports whether coming by an item in some way counts for an objective to collect it.
func (p *Pack) collects(f find, item string) bool { return f.lying || p.Items.Get(item).Quest }

// addFinds grants that each can be had again and again. Those of dialogues have routes of their own.
func (m *routeMap) addFinds() {
	for _, f := range m.pack.finds() {
		if f.spoken {
			continue
		}
		there, via := goal{}, ""
		if f.floor != nil {
			there, via = onFloor(f.floor), "finding it on "+named("floor", f.floor.ID)
		}
		if table := m.pack.Loot.Get(f.loot); f.gold || table != nil && table.Gold != nil {
			m.add(goal{kind: goalGold}, "", there)
		}
		for _, id := range m.pack.itemsIn(f) {
			m.add(goal{kind: goalOwn, id: id}, via, there)
			m.add(goal{kind: goalRestock, id: id}, via, there)
			if m.pack.collects(f, id) {
				m.add(goal{kind: goalCollect, id: id}, via, there)
			}
		}
	}
}
