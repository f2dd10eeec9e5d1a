package state

import (
	"fmt"
	"slices"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/boon"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/wire"
)

// Build is what a player has chosen within their present calling.
func (p *Player) Build() record.Build { return record.BuildOf(&p.Record, p.Calling.Key) }

// Knows reports whether a player can use an ability of their Book now.
func (p *Player) Knows(ability string) bool { return p.KnowsAt(ability, p.Record.Level) }

// SetSlots changes which abilities a player has at hand.
func (p *Player) SetSlots(slots [wire.Slots]string) {
	build := p.Build()
	build.Slots = slots
	record.SetBuild(&p.Record, p.Calling.Key, build)
}

// DeriveBuild looks up the calling and the boons that a player's record names. What the
// pack lacks does nothing and takes no place, and so do another calling's boons and those
// past the number earned. If no slot has an ability that the calling knows, it gets its
// starting ones.
func (p *Player) DeriveBuild(pack *content.Pack) {
	p.Calling, p.Boons, p.Sheet.BookFor = pack.Calling(p.Record.Calling), nil, nil
	build := p.Build()
	for _, id := range build.Boons {
		if b := pack.Boons.Get(id); b != nil && b.OpenTo(p.Calling.ID) && len(p.Boons) < pack.BoonRules.Earned(p.Record.Level) {
			p.Boons = append(p.Boons, b)
		}
	}
	if !slices.ContainsFunc(build.Slots[:], func(id string) bool { return p.Calling.Knows(id, p.Record.Level) }) {
		copy(build.Slots[:], p.Calling.Abilities)
		p.SetSlots(build.Slots)
	}
}

// BoonsWaiting is how many boons a player has earned and not chosen.
func (p *Player) BoonsWaiting(pack *content.Pack) int {
	return pack.BoonRules.Earned(p.Record.Level) - len(p.Boons)
}

// Offer is the boons from which a player may choose now. It follows from their record
// alone, so neither waiting, nor stairs, nor logging in again changes it.
func (p *Player) Offer(pack *content.Pack) []*boon.Boon {
	if p.BoonsWaiting(pack) <= 0 {
		return nil
	}
	earnedAt := (len(p.Boons) + 1) * pack.BoonRules.Every
	build := boon.Build{Calling: p.Calling.ID, Tags: p.Calling.Tags, Level: earnedAt, Boons: p.Boons, GivenUp: p.Build().GivenUp}
	purpose := fmt.Sprint("boons ", p.Calling.Key, " ", len(p.Boons), " ", p.Build().Forgotten)
	return pack.BoonRules.Offer(pack.Boons.List, build, dice.New(pack.BoonRules.Seed(uint64(p.Record.ID)), purpose))
}
