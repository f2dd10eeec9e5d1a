package server

import (
	"cmp"
	"slices"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/world"
)

// OtherPower is the kind of a UsageOutcome that no power accounts for: a consumable,
// or terrain that a bot laid or set off. Its ID is the ability's.
const OtherPower game.PowerKind = "other"

// UsageOutcome is how much an ability, a boon, an affix or the like was used, and
// what it did, over all the bots. What two of them lead to counts for both.
type UsageOutcome struct {
	Kind game.PowerKind `json:"kind"`
	ID   string         `json:"id"`
	// Passive says that it only gives bonuses, and so has only Minutes.
	Passive bool    `json:"passive,omitzero"`
	Minutes float64 `json:"minutes"` // for which it was known, held or worn
	Uses    int     `json:"uses"`
	Damage  int     `json:"damage"`
	Healing int     `json:"healing"`
	Effects int     `json:"effects"` // lasting ones that it put on someone
}

type powerKey struct {
	kind game.PowerKind
	id   string
}

// powerTally is one power's part of a usage.
type powerTally struct {
	UsageOutcome
	power game.Power
	held  wire.Tick
}

// usage credits the raw events of zones to the powers that bots have.
type usage struct {
	bus     bus.Bus
	zones   map[wire.ZoneID]bool // those to which it listens
	tallies []*powerTally
	byKey   map[powerKey]*powerTally
	holders []holder // one for each bot
}

// holder is what a bot has, by its newest view.
type holder struct {
	zone   wire.ZoneID
	self   wire.EntityID
	allies []wire.EntityID
	sheet  *wire.Sheet
	powers []*powerTally
}

func newUsage(pack *game.Pack, b bus.Bus, bots int) *usage {
	u := &usage{bus: b, zones: map[wire.ZoneID]bool{}, byKey: map[powerKey]*powerTally{}, holders: make([]holder, bots)}
	for _, power := range pack.Powers() {
		u.add(power).Passive = len(power.Casts) == 0
	}
	return u
}

func (u *usage) add(power game.Power) *powerTally {
	t := &powerTally{UsageOutcome: UsageOutcome{Kind: power.Kind, ID: power.ID}, power: power}
	u.tallies, u.byKey[powerKey{power.Kind, power.ID}] = append(u.tallies, t), t
	return t
}

// see takes in a bot's next view.
func (u *usage) see(bot int, v *wire.View) {
	if !u.zones[v.Zone] {
		u.zones[v.Zone] = true
		world.Events(u.bus, v.Zone, wire.Combat).Subscribe(u.hear) // for as long as the bus lasts
		world.Events(u.bus, v.Zone, wire.Entities).Subscribe(u.hear)
	}
	h := &u.holders[bot]
	h.zone, h.self, h.allies = v.Zone, v.Self.ID, h.allies[:0]
	for i := range v.Actors {
		if v.Actors[i].Kind == wire.Ally && !v.Actors[i].IsCompanion() {
			h.allies = append(h.allies, v.Actors[i].ID)
		}
	}
	if h.sheet != v.Self.Sheet {
		h.sheet, h.powers = v.Self.Sheet, u.powersOn(v.Self.Sheet)
	}
}

func (u *usage) powersOn(sheet *wire.Sheet) (powers []*powerTally) {
	has := func(kind game.PowerKind, id string) {
		if t := u.byKey[powerKey{kind, id}]; t != nil && !slices.Contains(powers, t) {
			powers = append(powers, t)
		}
	}
	for i := range sheet.Book {
		if !sheet.Book[i].Locked {
			has(game.AbilityPower, sheet.Book[i].ID)
		}
	}
	if sheet.Build != nil {
		has(game.CallingPower, sheet.Build.Calling.ID)
		for _, boon := range sheet.Build.Boons {
			has(game.BoonPower, boon.ID)
		}
	}
	for _, worn := range sheet.Gear {
		if worn.Item == nil {
			continue
		}
		has(game.GearPower, worn.Item.Kind)
		for _, affix := range worn.Item.Affixes {
			has(game.AffixPower, affix)
		}
	}
	return powers
}

func (u *usage) tick() {
	for i := range u.holders {
		for _, t := range u.holders[i].powers {
			t.held++
		}
	}
}

func (u *usage) hear(e wire.ZoneEvent) {
	switch e.Verb {
	case "cast":
		for _, t := range u.behind(e.Zone, e.Entity, e.Detail) {
			if slices.Contains(t.power.Casts, e.Detail) {
				t.Uses++
			}
		}
	case "hit":
		if u.isBot(e.Zone, e.Entity) {
			return
		}
		for _, t := range u.behind(e.Zone, e.Other, e.Detail) {
			t.Damage += e.Amount
		}
	case "healed":
		for _, t := range u.behind(e.Zone, e.Other, e.Detail) {
			t.Healing += e.Amount
		}
	case "gained":
		for _, t := range u.behind(e.Zone, e.Other, e.Detail) {
			t.Effects++
		}
	}
}

func (u *usage) isBot(zone wire.ZoneID, who wire.EntityID) bool {
	return slices.ContainsFunc(u.holders, func(h holder) bool { return h.zone == zone && h.self == who })
}

// behind lists the powers to credit with an ability of someone's. It is empty for the other side.
func (u *usage) behind(zone wire.ZoneID, who wire.EntityID, ability string) (powers []*powerTally) {
	ours := false
	for i := range u.holders {
		h := &u.holders[i]
		if h.zone != zone || h.self != who && !slices.Contains(h.allies, who) {
			continue
		}
		ours = true
		for _, t := range h.powers {
			if slices.Contains(t.power.Causes, ability) && !slices.Contains(powers, t) {
				powers = append(powers, t)
			}
		}
	}
	if !ours || len(powers) > 0 || ability == "" {
		return powers
	}
	if t := u.byKey[powerKey{OtherPower, ability}]; t != nil {
		return []*powerTally{t}
	}
	return []*powerTally{u.add(game.Power{Kind: OtherPower, ID: ability, Casts: []string{ability}})}
}

// sumUp lists the powers that any bot had, in the pack's order, and then the rest by id.
func (u *usage) sumUp() []UsageOutcome {
	var had, others []UsageOutcome
	for _, t := range u.tallies {
		t.Minutes = minutes(t.held)
		switch {
		case t.Kind == OtherPower && t.Uses+t.Damage+t.Healing > 0: // a stagger is named for the attack that failed
			others = append(others, t.UsageOutcome)
		case t.held > 0:
			had = append(had, t.UsageOutcome)
		}
	}
	slices.SortFunc(others, func(a, b UsageOutcome) int { return cmp.Compare(a.ID, b.ID) })
	return append(had, others...)
}
