package bot

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// builder makes a bot's lasting choices: its calling and its boons.
type builder struct {
	*senses
	atlas  *atlas
	walker *walker

	calling string // the id of the one that it wants
	openAt  int    // the level from which it can have that; zero until a shrine has said
}

// read takes in what a shrine says of the callings.
func (b *builder) read(visit wire.Visit) {
	if i := slices.IndexFunc(visit.Callings, func(c wire.Calling) bool { return c.ID == b.calling }); i >= 0 {
		b.openAt = visit.Callings[i].Level
	}
}

// takeCalling goes to the floor's shrine for the calling that the bot wants, once that is open to it.
func (b *builder) takeCalling() *action {
	const doing = "changing its calling"
	build, changing := b.me.Sheet.Build, attempt{kind: wire.ChangeCalling}
	if b.openAt == 0 || b.me.Level < b.openAt || build == nil || build.Calling.ID == b.calling || b.inCombat() || !b.due(changing) {
		return nil
	}
	switch shrine := b.atlas.here.shrine(); {
	case shrine == nil:
		return nil
	case b.at.Range(shrine.At) > 1:
		return b.walker.walk(trip{doing: doing, to: beside(shrine.At)})
	}
	return b.once(changing, callAgain, action{wire.Intent{Kind: wire.ChangeCalling, Name: b.calling}, doing, reading})
}

// chooseBoon takes one of an offer. It leans to what works with the boons that it has,
// but not always, so that a few runs try many builds.
func (b *builder) chooseBoon() *action {
	const whim = 3 // how many shared tags chance may outweigh
	build := b.me.Sheet.Build
	if len(build.Offered()) == 0 || b.inCombat() || len(b.unanswered) > 0 {
		return nil
	}
	var chosen *wire.Boon
	most := -1.0
	for i := range build.Offer {
		boon := &build.Offer[i]
		if appeal := float64(sharedTags(boon, build.Boons)) + whim*b.dice.Float64(); appeal > most {
			chosen, most = boon, appeal
		}
	}
	choose := action{wire.Intent{Kind: wire.ChooseBoon, Name: chosen.ID}, "choosing the boon " + chosen.Name, reading}
	return b.once(attempt{kind: wire.ChooseBoon, id: int64(len(build.Boons))}, callAgain, choose)
}

// sharedTags counts a boon's tags that any of some others has too.
func sharedTags(boon *wire.Boon, others []wire.Boon) (n int) {
	for _, tag := range boon.Tags {
		if slices.ContainsFunc(others, func(other wire.Boon) bool { return slices.Contains(other.Tags, tag) }) {
			n++
		}
	}
	return n
}
