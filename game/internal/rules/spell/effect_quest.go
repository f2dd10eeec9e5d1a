package spell

import (
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// These effects strike bargains with a player: they take a price, and start and finish quests.

// Questing has the keys of those for quests.
type Questing struct {
	Quest   string `toml:"quest" ref:"quest" doc:"The quest that it starts or finishes."`
	Outcome string `toml:"outcome" check:"max=40" doc:"Which of the quest's outcomes it ends in."`
	Early   bool   `toml:"early" doc:"It finishes the quest even if its objectives are not met."`
}

// Price is what a player parts with.
type Price struct {
	Item        string
	Count, Gold int
	To          string // the name of whoever takes it
}

var take = definition{
	takes: "item amount gold", traits: OnTiles | Narrative,
	check: func(e *Effect) *Problem {
		switch {
		case e.Item == "" && e.Gold == nil:
			return &Problem{"kind", "this takes nothing", "add item or gold"}
		case e.Item == "" && e.Amount != nil:
			return &Problem{"amount", "this counts items, and none is named", "add item, or put the sum in gold"}
		case belowZero(e.Gold):
			return &Problem{"gold", "a price cannot be below zero", "write the sum that is taken, with no minus"}
		case belowZero(e.Amount):
			return &Problem{"amount", "a price cannot be below zero", "write the number that is taken, with no minus"}
		}
		return nil
	},
	plan: func(l landing) Action {
		target, price := l.cast.Target, l.Price(l.caster.Stats)
		return func(w World) { w.Take(target, price) }
	},
}

func belowZero(f *stats.Formula) bool {
	value, fixed := f.Constant()
	return fixed && value < 0
}

// Takes reports whether the effect is one that takes a price.
func (e *Effect) Takes() bool { return e.Kind == "take" }

// Price is what an effect that Takes asks. It rolls no dice, so that it can be shown beforehand.
func (e *Effect) Price(caster stats.Values) Price {
	price := Price{Item: e.Item, Gold: max(0, e.Gold.Eval(caster, nil)), To: e.Party}
	if e.Amount != nil {
		price.Count = max(0, e.Amount.Eval(caster, nil))
	} else if e.Item != "" {
		price.Count = 1
	}
	return price
}

var startQuest = definition{
	needs: "quest", traits: OnTiles | Narrative,
	plan: func(l landing) Action {
		target, id := l.cast.Target, l.Quest
		return func(w World) { w.StartQuest(target, id) }
	},
}

var finishQuest = definition{
	needs: "quest", takes: "outcome early", traits: OnTiles | Narrative,
	plan: func(l landing) Action {
		target, how := l.cast.Target, l.Questing
		return func(w World) { w.FinishQuest(target, how) }
	},
}

// Starts reports whether the effect starts its Quest.
func (e *Effect) Starts() bool { return e.Kind == "start_quest" }

// Finishes reports whether the effect finishes its Quest.
func (e *Effect) Finishes() bool { return e.Kind == "finish_quest" }

// Bargains is the part of a World that those effects use.
type Bargains interface {
	// Take takes as much of a price as the target has.
	Take(target wire.EntityID, price Price)
	// StartQuest starts a quest, if the target could take it.
	StartQuest(target wire.EntityID, id string)
	// FinishQuest pays for a quest, if the target is far enough with it.
	FinishQuest(target wire.EntityID, how Questing)
}
