package perceive

import (
	"fmt"
	"strings"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

func (s *Actors) describeFixture(a *wire.Actor, e ecs.Entity, v *wire.View) {
	f, kind := s.Fixtures.Get(e), s.Fixtures.Kind(e)
	a.Glyph, a.Lore = kind.Glyph[0], s.Lore.fixtures[kind.ID]
	for i := range v.Self.Sheet.Quests {
		a.Marks |= when(s.Quests.HasBusiness(kind.ID, &v.Self.Sheet.Quests[i]), wire.HasQuest)
	}
	if !s.Fixtures.Worked(e) {
		return
	}
	if f.Shown == nil {
		f.Shown = s.mechanism(f, kind)
	}
	viewer := s.Players.Get(ecs.Entity(v.Self.ID))
	if viewer == nil || !viewer.Record.Used.Has(s.Floor.ID, f.Mark) {
		a.Name, a.Glyph, a.Lore = f.Shown.Name, f.Shown.Glyph, f.Shown.Lore
		return
	}
	a.Marks |= wire.Spent
	if f.Shown.Name == kind.Name {
		a.Lore = f.Shown.Lore
	}
	if kind.SpentGlyph != "" {
		a.Glyph = kind.SpentGlyph[0]
	}
}

// mechanism is how a fixture that is worked looks until it is spent. One that offers
// an item looks like that item.
func (s *Actors) mechanism(f *state.Fixture, kind *content.Fixture) *wire.Actor {
	lore := *s.Lore.fixtures[kind.ID]
	shown := &wire.Actor{Name: kind.Name, Glyph: kind.Glyph[0], Lore: &lore}
	lore.Use = kind.WorkVerb()
	switch {
	case kind.Choice:
		lore.Purpose = wire.PurposeOffer
	case kind.Mends():
		lore.Purpose = wire.PurposeMend
	case kind.Key != "":
		lore.Purpose = wire.PurposeKey
	case f.Holds.Kind != "" || f.Loot != "" || len(kind.Loot) > 0:
		lore.Purpose = wire.PurposeChest
	default:
		lore.Purpose = wire.PurposeMechanism
	}
	if kind.Lock != "" {
		lore.About = strings.TrimSpace(fmt.Sprintf("%s It needs the %s.", lore.About, s.Pack.Keys.Get(kind.Lock).Name))
	}
	if item := record.Instance(s.Pack, f.Holds); item != nil && kind.Choice {
		shown.Name, shown.Glyph = item.Name, item.Glyph[0]
		lore.About = strings.Join(strings.Fields(s.itemInWords(item)+" "+item.About+" "+lore.About), " ")
	}
	return shown
}

// itemInWords is as in "Level 4 weapon, +2 Damage.", and empty for what is not worn.
func (s *Actors) itemInWords(item *loot.Instance) string {
	if item.Slot == "" {
		return ""
	}
	words := fmt.Sprintf("Level %d %s", item.Level, item.Slot)
	for _, stat := range s.Pack.Stats.List {
		if bonus := item.Bonuses[stat.ID]; bonus != 0 {
			words += fmt.Sprintf(", %+d %s", bonus, stat.Name)
		}
	}
	return words + "."
}
