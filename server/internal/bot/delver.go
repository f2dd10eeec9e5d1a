package bot

import (
	"slices"

	"example.com/undercroft/game/wire"
)

const (
	// leaveBefore is how long before the hunter comes a bot stops exploring.
	leaveBefore = 30 * wire.Second
	// drinkFrom is the percentage of its health in wounds at which it no longer saves a fountain for last.
	drinkFrom = 25
)

// delver is a bot's plan for a run: it sees as much of each floor as there is time for,
// mends its wounds, and takes one of the ways down. In the campaign it proposes nothing.
type delver struct {
	*senses
	atlas   *atlas
	walker  *walker
	journey *journey

	forkOn wire.ZoneID // the floor for which it has chosen
	fork   int
}

// await does nothing while the floor holds still, or the bot lies waiting to be raised.
func (d *delver) await() *action {
	switch run := d.view.Run; {
	case run == nil:
	case d.me.Death != nil:
		return wait("lying dead, killed by " + d.me.Death.Killer)
	case run.Stopped || run.Over:
		return wait("waiting for the floor to go on")
	}
	return nil
}

// whenHunted heeds only some concerns while the hunter is in sight.
func (d *delver) whenHunted(concerns ...concern) concern {
	return func() *action {
		if !slices.ContainsFunc(d.view.Actors, func(a wire.Actor) bool { return has(&a, wire.Hunts) }) {
			return nil
		}
		return first(concerns)
	}
}

// wounded is the percentage of the bot's whole health that wounds have taken.
func (s *senses) wounded() int { return 100 * s.me.Wounds / max(1, s.me.MaxHealth+s.me.Wounds) }

// mends reports whether the bot has wounds enough for all that an item would close.
func (s *senses) mends(item *wire.Item) bool {
	return item.Casts != nil && does(item.Casts, "mend") && s.wounded() >= min(drinkFrom, amount(item.Casts, "mend"))
}

// mend drinks from a fountain, or else uses what it carries. Since a fountain serves
// once, it waits for deep wounds, a boss, or the end of the floor.
func (d *delver) mend() *action {
	if d.me.Wounds == 0 || d.inCombat() {
		return nil
	}
	here := d.atlas.here
	fountain := here.fixture(func(f *fixture) bool { return f.serves(wire.PurposeMend) && !f.known && !f.Marks.Has(wire.Spent) })
	if fountain != nil && (d.wounded() >= drinkFrom || here.swept || here.bossAt != nil) {
		doing := "mending at " + fountain.Name
		if d.at.Steps(fountain.At) > 1 {
			return d.walker.walk(trip{doing: doing, to: beside(fountain.At)})
		}
		fountain.known = true
		return &action{wire.Intent{Kind: wire.Move, Dir: d.at.Toward(fountain.At)}, doing, menu + d.roundTrip}
	}
	for i := range d.me.Sheet.Bag {
		if item := &d.me.Sheet.Bag[i]; !item.Locked && d.mends(item) {
			use := action{wire.Intent{Kind: wire.UseItem, Item: item.ID}, "using " + item.Name, menu + item.Casts.CastTime + d.roundTrip}
			return d.once(attempt{kind: wire.UseItem, name: item.Kind}, 10*wire.Second, use)
		}
	}
	return nil
}

// advance is what a bot in a run does when nothing is pressing.
func (d *delver) advance() *action {
	run, here := d.view.Run, d.atlas.here
	if run == nil {
		return nil
	}
	late := run.HunterAt != 0 && d.now >= run.HunterAt-leaveBefore
	if !late && !run.Won && here.sweptOn != d.view.Chart {
		if a := d.walker.explore(trip{doing: "exploring"}); a != nil {
			return a
		}
		here.sweptOn = d.view.Chart
	}
	if !here.swept {
		here.swept = true
		return wait(changingFloors) // a fountain may now be due
	}
	return d.journey.takeStairs(d.wayDown())
}

// wayDown is the exit that ends a run which is won. Otherwise it is one by chance, since
// a danger and a prize are only words to a bot, and so that a few runs try many of them.
func (d *delver) wayDown() wire.Exit {
	ways := slices.DeleteFunc(slices.Clone(d.view.Exits), func(e wire.Exit) bool { return e.Way != wire.Down })
	if len(ways) == 0 {
		return wire.Exit{Way: wire.Down}
	}
	if i := slices.IndexFunc(ways, func(e wire.Exit) bool { return e.Ends }); i >= 0 {
		return ways[i]
	}
	if d.forkOn != d.view.Zone {
		d.forkOn, d.fork = d.view.Zone, d.dice.IntN(len(ways))
	}
	return ways[d.fork%len(ways)]
}
