package bot

import (
	"slices"

	"example.com/undercroft/game/wire"
)

const (
	// potionsWanted is how many potions a bot buys up to.
	potionsWanted = 4
	// callAgain is how long it leaves a fixture alone after calling on it.
	callAgain = 30 * wire.Second
)

// errands calls on fixtures, trades, and sees to quests.
type errands struct {
	*senses
	atlas   *atlas
	walker  *walker
	arsenal *arsenal
	visit   *wire.Visit // while it is at a fixture
	idleAt  *wire.Sheet // a sheet in which quests asked for nothing
}

func (e *errands) calling(f *fixture) attempt {
	return attempt{kind: wire.Use, id: int64(e.view.Zone.Depth), at: f.At}
}

// worthCalling reports whether a fixture is new to the bot, may open to a key found
// since, or is one with which it has business and is in sight or all that is left.
func (e *errands) worthCalling(f *fixture) bool {
	switch {
	case f.Marks.Has(wire.Spent), f.serves(wire.PurposeMend):
		return false
	case !f.known, f.serves(wire.PurposeChest) && f.keys < len(e.me.Sheet.Keys):
		return e.due(e.calling(f))
	case f.talk.unfinished(e.atlas.here.setbacks) && e.due(e.calling(f)):
		return true
	case !e.view.Sight.Has(f.At) && !e.atlas.here.swept:
		return false
	}
	return e.due(e.calling(f)) && (f.merchant && !f.approached || hasBusiness(e.me.Sheet, f))
}

// call goes up to a fixture, and talks to it or works it.
func (e *errands) call() *action {
	for _, f := range e.atlas.here.fixtures {
		if !e.worthCalling(f) {
			continue
		}
		doing := "calling on " + f.Name
		if e.at.Steps(f.At) == 1 {
			return e.work(f, doing)
		}
		if a := e.walker.walk(trip{doing: doing, to: beside(f.At)}); a != nil {
			return a
		}
		e.putOff(e.calling(f), callAgain) // it may be behind a lock
	}
	return nil
}

// work walks into a fixture that is beside the bot. That only turns it to one of a
// room's offers, which it then takes with Use.
func (e *errands) work(f *fixture, doing string) *action {
	do := action{wire.Intent{Kind: wire.Move, Dir: e.at.Toward(f.At)}, doing, e.roundTrip + e.reaction()}
	turning := attempt{kind: wire.Move, at: f.At}
	switch offer := f.serves(wire.PurposeOffer); {
	case offer && e.me.Use.Actor == f.ID:
		do.Intent, do.takes = wire.Intent{Kind: wire.Use}, reading
	case offer && e.due(turning):
		return e.once(turning, callAgain, do)
	}
	f.known, f.keys = true, len(e.me.Sheet.Keys) // even if it has nothing to say
	e.putOff(e.calling(f), callAgain)
	return &do
}

// read takes in what a fixture has to offer, and returns how long that takes.
func (e *errands) read(visit wire.Visit) wire.Tick {
	f := e.atlas.here.fixture(func(f *fixture) bool { return f.ID == visit.Fixture })
	if f == nil {
		return 0
	}
	takes := menu
	if !f.heard {
		takes = reading
	}
	e.visit, e.idleAt = &visit, nil
	f.approached, f.known, f.heard, f.shrine, f.merchant = true, true, true, visit.Shrine, len(visit.Wares) > 0
	e.putOff(e.calling(f), callAgain)
	return takes
}

// trade sells its junk to the merchant whom it is visiting, and buys potions, what
// mends its wounds, and then the dearest improvement for each slot that it can afford.
func (e *errands) trade() *action {
	const doing = "trading"
	if e.visit == nil || len(e.visit.Wares) == 0 {
		return nil
	}
	if len(e.unanswered) > 0 {
		return wait(doing)
	}
	sheet := e.me.Sheet
	for i := range sheet.Bag {
		item := &sheet.Bag[i]
		if sale := (attempt{kind: wire.Sell, id: int64(item.ID)}); junk(sheet, item) && e.due(sale) {
			return e.once(sale, 60*wire.Second, action{wire.Intent{Kind: wire.Sell, Item: item.ID}, doing, menu / 2})
		}
	}
	rank := func(w *wire.Item) int {
		switch {
		case w.Price > sheet.Gold || w.Locked:
			return 0
		case w.Potion && potions(sheet) < potionsWanted, e.mends(w):
			return 1 + w.Price + sheet.Gold
		case improves(sheet, w):
			return 1 + w.Price
		}
		return 0
	}
	choice := slices.MaxFunc(e.visit.Wares, func(x, y wire.Item) int { return rank(&x) - rank(&y) })
	purchase := attempt{kind: wire.Buy, name: choice.Kind, id: int64(sheet.Gold)}
	if rank(&choice) == 0 || !e.due(purchase) {
		return nil
	}
	if choice.Slot != "" { // the verdicts on the others are now out of date
		e.visit.Wares = slices.DeleteFunc(slices.Clone(e.visit.Wares), func(w wire.Item) bool { return w.Slot == choice.Slot })
	}
	return e.once(purchase, 60*wire.Second, action{wire.Intent{Kind: wire.Buy, Name: choice.Kind}, doing, menu})
}

// questAgain is how long a bot waits before it repeats what a quest asks.
const questAgain = 45 * wire.Second

// quest takes the quests that it can, and uses the items and abilities that they ask for.
func (e *errands) quest() *action {
	sheet := e.me.Sheet
	if sheet == e.idleAt && !e.due(attempt{kind: wire.Track}) {
		return nil
	}
	for i := range sheet.Quests {
		q := &sheet.Quests[i]
		onOffer := q.State == wire.QuestOffered && (q.Giver == "" || e.visit != nil && slices.Contains(e.visit.Quests, q.ID))
		if taking := (attempt{kind: wire.Accept, name: q.ID}); onOffer && e.due(taking) {
			return e.once(taking, questAgain, action{wire.Intent{Kind: wire.Accept, Name: q.ID}, "taking the quest " + q.Name, reading})
		}
	}
	e.visit, e.idleAt = nil, sheet // trade has had its turn
	e.putOff(attempt{kind: wire.Track}, 5*wire.Second)
	if e.inCombat() {
		return nil
	}
	return e.doAsAsked()
}

// doAsAsked uses what a quest asks for and needs no foe.
func (e *errands) doAsAsked() *action {
	sheet, depth := e.me.Sheet, e.view.Zone.Depth
	for i := range sheet.Bag {
		item := &sheet.Bag[i]
		if using := (attempt{kind: wire.UseItem, name: item.Kind}); item.Casts != nil && harm(item.Casts) == 0 && wanted(sheet, item, depth) && e.due(using) {
			return e.once(using, questAgain, action{wire.Intent{Kind: wire.UseItem, Item: item.ID}, "using " + item.Name, 2 * menu})
		}
	}
	c := e.arsenal.best(func(a *wire.Ability) int {
		if helps(a) && called(sheet, a, depth) && e.due(attempt{kind: wire.Track, name: a.ID}) {
			return 1
		}
		return 0
	})
	if c == nil {
		return nil
	}
	e.putOff(attempt{kind: wire.Track, name: c.ID}, questAgain)
	return e.arsenal.use(c, &e.me.Actor, "trying "+c.Name)
}
