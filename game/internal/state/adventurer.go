package state

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/wire"
)

// NoPlayer answers for what an adventurer on the players' side does to terrain. So that
// harms none of them, as what one player has caused harms no other.
const NoPlayer wire.CharacterID = -1

// Adventurer marks a creature that has a build, and fights with it as a player would. Its
// kind gives only its looks, its pace and what it is worth.
type Adventurer struct {
	Build record.Adventurer
	// Master is the player whose companion it is, if any.
	Master ecs.Entity `json:",omitzero"`

	Loadout `json:"-"`
	Gear    []*loot.Instance `json:"-"`
	Shown   *wire.Lore       `json:"-"` // once a view has had it
}

// DeriveBuild looks up what the adventurer's build names.
func (a *Adventurer) DeriveBuild(pack *content.Pack) {
	a.Loadout, a.Gear, a.Shown = Loadout{Calling: pack.Calling(a.Build.Calling)}, nil, nil
	for _, id := range a.Build.Boons {
		if b := pack.Boons.Get(id); b != nil && b.OpenTo(a.Calling.ID) {
			a.Boons = append(a.Boons, b)
		}
	}
	for _, item := range a.Build.Gear {
		if it := record.Instance(pack, item); it != nil && it.Slot != "" {
			a.Gear = append(a.Gear, it)
		}
	}
}

// Adventurers is the store of adventurers.
type Adventurers struct{ *ecs.Store[Adventurer] }

// Master is the player whose companion e is, or zero.
func (s Adventurers) Master(e ecs.Entity) ecs.Entity {
	if a := s.Get(e); a != nil {
		return a.Master
	}
	return 0
}
