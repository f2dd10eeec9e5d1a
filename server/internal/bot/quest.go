package bot

import (
	"slices"
	"strings"

	"example.com/undercroft/game/wire"
)

// sought reports whether an unmet objective mentions a name. That is all the
// reading of quests that a bot can do.
func (b *Bot) sought(name string) bool {
	for i := range b.me.Sheet.Quests {
		q := &b.me.Sheet.Quests[i]
		if q.State == wire.QuestActive && slices.ContainsFunc(q.Objectives, func(o wire.Objective) bool {
			return o.Have < o.Need && mentions(o.Text, name)
		}) {
			return true
		}
	}
	return false
}

func mentions(text, name string) bool {
	return name != "" && strings.Contains(strings.ToLower(text), strings.ToLower(name))
}

// quest takes the quests that it can, and uses the items and abilities that they name.
func (b *Bot) quest() *action {
	const again = 45 * wire.Second
	sheet := b.me.Sheet
	for i := range sheet.Quests {
		q := &sheet.Quests[i]
		onOffer := q.State == wire.QuestOffered && (q.Giver == "" || b.visit != nil && slices.Contains(b.visit.Quests, q.ID))
		if onOffer && b.try(attempt{kind: wire.Accept, name: q.ID}, again) {
			return &action{wire.Intent{Kind: wire.Accept, Name: q.ID}, "taking the quest " + q.Name, reading}
		}
	}
	b.visit = nil // trade has had its turn
	if b.me.Marks.Has(wire.InCombat) || !b.try(attempt{kind: wire.Track}, wire.Second) {
		return nil
	}
	for i := range sheet.Bag {
		item := &sheet.Bag[i]
		if item.Casts != nil && harm(item.Casts) == 0 && b.sought(item.Name) && b.try(attempt{kind: wire.UseItem, name: item.Kind}, again) {
			return &action{wire.Intent{Kind: wire.UseItem, Item: item.ID}, "using " + item.Name, 2 * menu}
		}
	}
	for slot := range sheet.Slots {
		a := &sheet.Slots[slot]
		if harm(a) == 0 && b.usable(slot) && b.sought(a.Name) && b.try(attempt{kind: wire.Track, name: a.ID}, again) {
			return b.cast(slot, &b.me.Actor, "trying "+a.Name)
		}
	}
	return nil
}

// hasBusiness reports whether a fixture is worth going back to.
func (b *Bot) hasBusiness(f *fixture) bool {
	sheet := b.me.Sheet
	return f.merchant && slices.ContainsFunc(sheet.Bag, b.junk) || b.sought(f.Name) ||
		slices.ContainsFunc(sheet.Quests, func(q wire.Quest) bool {
			return (q.State == wire.QuestComplete || q.State == wire.QuestOffered) && mentions(q.Giver, f.Name)
		})
}

// approachFixture goes up to a fixture: one that is new to it, or one with which it has
// business, when that is in sight or the floor has been explored.
func (b *Bot) approachFixture() *action {
	for _, f := range b.floor.fixtures {
		near := b.view.Sight.Has(f.At) || b.floor.swept
		due := !f.known || near && (!f.approached && f.merchant || b.hasBusiness(f))
		spot := attempt{wire.Use, f.Name, int64(b.view.Zone.Depth)}
		if !due || b.clock < b.attempts[spot] {
			continue
		}
		if b.me.At.Steps(f.At) <= 1 && !b.me.Walking {
			b.try(spot, maxFightTime) // in case it has nothing to say
		}
		return b.walk(wire.WalkTo, f.At, "calling on "+f.Name)
	}
	return nil
}

// readVisit takes in what a fixture has to offer.
func (b *Bot) readVisit(visit wire.Visit) {
	f := b.floor.fixture(func(f *fixture) bool { return f.ID == visit.Fixture })
	if f == nil {
		return
	}
	pause := menu
	if !f.known {
		pause = reading
	}
	b.visit, b.freeAt = &visit, b.clock+pause
	f.approached, f.known, f.shrine, f.merchant = true, true, visit.Shrine, len(visit.Wares) > 0
	b.attempts[attempt{wire.Use, f.Name, int64(b.view.Zone.Depth)}] = b.clock + maxFightTime
}
