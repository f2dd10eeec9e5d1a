package content

import (
	"fmt"
	"slices"

	"example.com/undercroft/game/internal/mapgen"
)

// themesAreFloors gives each theme the floor by which the checks of floors know it.
func themesAreFloors(c *checker) {
	for _, theme := range c.pack.Themes.List {
		theme.floor = &Floor{ID: theme.ID, Layout: theme.Layout, Forks: true, table: "theme"}
		for _, boss := range c.pack.Bosses.List {
			if boss.Suits(theme) && boss.Arena > theme.floor.Arena {
				theme.floor.Boss, theme.floor.Arena = boss.Creature, boss.Arena
			}
		}
	}
}

// layouts lists the floors, and then the themes as floors.
func (p *Pack) layouts() []*Floor {
	floors := slices.Clone(p.Floors.List)
	for _, theme := range p.Themes.List {
		floors = append(floors, theme.floor)
	}
	return floors
}

// additions lists what each modifier adds to a floor, as a floor with room for anything.
func (p *Pack) additions() (floors []*Floor) {
	for _, m := range p.Modifiers.List {
		layout := Layout{Width: 300, Height: 300, Overlays: m.Overlays, Dwellers: m.Dwellers, Fixtures: slices.Concat(m.Fixtures, m.Rewards)}
		floors = append(floors, &Floor{ID: m.ID, Layout: layout, Boss: "any", table: "modifier"})
	}
	return floors
}

// delvesCanBeWon wants something to draw for each floor of a run, and a boss on the last.
func delvesCanBeWon(c *checker) {
	d := c.pack.Delve
	if d == nil {
		if themes := c.pack.Themes.List; len(themes) > 0 && !c.mayBeLost("delve") && c.sound("delve") {
			c.warn(KindUnused, "theme."+themes[0].ID, "the pack has no delves, so no theme is used", "add the table [delve]")
		}
		return
	}
	if !c.sound("delve", "floors") || !c.whole("delve.boss_floors") {
		return
	}
	c.spanFits("delve.boss_floors", d.BossFloors)
	if !d.HasBoss(d.Floors) {
		c.problem("delve.boss_floors", "the last floor has no boss, so no run could be won", fmt.Sprintf("add %d", d.Floors))
	}
	for _, theme := range c.pack.Themes.List {
		c.spanFits("theme."+theme.ID+".floors", theme.Floors)
	}
	for _, boss := range c.pack.Bosses.List {
		c.spanFits("boss."+boss.ID+".floors", boss.Floors)
	}
	for _, m := range c.pack.Modifiers.List {
		c.spanFits("modifier."+m.ID+".floors", m.Floors)
	}
	if !c.whole("theme") || !c.whole("boss") || c.mayBeLost("theme") || c.mayBeLost("boss") {
		return
	}
	for depth := 1; depth <= d.Floors; depth++ {
		switch boss := d.HasBoss(depth); {
		case boss && len(c.pack.BossesFor(depth)) == 0:
			c.problem("delve.boss_floors", fmt.Sprintf("no boss, with a theme that suits it, can be on floor %d", depth), "add a table [boss.NAME], or add that floor to the floors of one")
			return
		case !boss && len(c.pack.ThemesFor(depth, nil)) == 0:
			c.problem("delve", fmt.Sprintf("no theme can be on floor %d", depth), "add a table [theme.NAME], or add that floor to the floors of one")
			return
		}
	}
}

func (c *checker) spanFits(path string, span Span) {
	for _, depth := range span {
		if last := c.pack.Delve.Floors; (depth < 1 || depth > last) && c.whole(path) {
			c.problem(path, fmt.Sprintf("a run has no floor %d", depth), fmt.Sprintf("use 1 to %d, or raise delve.floors", last))
			return
		}
	}
}

// delvesSuitTheirContents refuses what has no meaning in a run. It also notes the players' allies.
func delvesSuitTheirContents(c *checker) {
	p := c.pack
	for _, boss := range p.Bosses.List {
		if kind := p.Creatures.Get(boss.Creature); kind != nil && kind.Encounter == nil && c.whole("creature."+kind.ID) {
			c.problem("boss."+boss.ID+".creature", fmt.Sprintf("%q has no encounter", kind.ID), fmt.Sprintf("add the table [creature.%s.encounter]", kind.ID))
		}
	}
	for _, floor := range slices.Concat(p.layouts()[len(p.Floors.List):], p.additions()) {
		for _, id := range p.possibleFixtures(floor) {
			if fixture := p.Fixtures.Get(id); fixture != nil && (fixture.Shrine || fixture.Mailbox) {
				c.problem(floor.path(), fmt.Sprintf("this may place %q, but a run has no shrines and no mail", id), "take that fixture out, or the room that has it")
				break
			}
		}
	}
	if p.Delve == nil {
		return
	}
	met := p.collect(p.hostiles()...).creatures
	p.Delve.allies = map[string]bool{}
	for _, kind := range p.Creatures.List {
		p.Delve.allies[kind.ID] = !met[kind.ID]
	}
}

// possibleFixtures lists those that a floor has on some seed.
func (p *Pack) possibleFixtures(floor *Floor) []string {
	ids := slices.Clone(floor.Fixtures)
	for _, sign := range p.signsOn(floor, true) {
		ids = withID(ids, sign.Fixture)
	}
	return ids
}

// themesCanBeBuilt tries each theme as it is with a boss and without, if it can be so.
func themesCanBeBuilt(c *checker) {
	for _, theme := range c.pack.Themes.List {
		if c.decoder.report.full() {
			return
		}
		problems := len(c.decoder.report.problems)
		if theme.floor.Boss != "" {
			c.tryFloor(theme.floor)
		}
		if !theme.Lair && len(c.decoder.report.problems) == problems {
			plain := *theme.floor
			plain.Boss, plain.Overlays = "", withoutArena(plain.Overlays)
			c.tryFloor(&plain)
		}
	}
}

// withoutArena has overlays lay nothing in an arena. Each keeps its place in the list,
// by which a problem is reported.
func withoutArena(overlays []mapgen.Overlay) []mapgen.Overlay {
	overlays = slices.Clone(overlays)
	for i := range overlays {
		if overlays[i].In == mapgen.InArena {
			overlays[i].Count = 0
		}
	}
	return overlays
}
