// Package quest has the rules for quests: which are on offer, what advances
// them, and when they are complete. Progress stops at its target. A quest can
// be abandoned and taken again, but once it is done it is done for good, or a
// daily one for the day, which is what makes its reward be paid once.
package quest

import (
	"slices"
	"strconv"

	"example.com/undercroft/game/internal/rules/trigger"
)

// Quest is one quest's definition.
type Quest struct {
	ID    string `toml:"-"`
	Name  string `toml:"name" check:"required,max=30" doc:"What the quest log calls it."`
	About string `toml:"about" check:"max=300" doc:"The story of it, as it is offered and in the quest log."`

	After    []string `toml:"after" check:"max=8" ref:"quest" doc:"The quests that must have been done first."`
	Level    int      `toml:"level" check:"min=1,max=999" default:"1" doc:"The level that a character needs to take it."`
	If       string   `toml:"if" mentions:"flag,keyword,stat,item,creature" use:"asks" doc:"A condition that must hold for it to be taken, over character flags, other quests, bosses beaten and other.level."`
	Excludes []string `toml:"excludes" check:"max=8" ref:"quest" doc:"Its alternatives. While it is under way or done they cannot be taken, and the reverse."`
	Daily    bool     `toml:"daily" doc:"It can be done again on each UTC day."`

	Hidden     bool        `toml:"hidden" doc:"It is never on offer and never starts by itself: only a start_quest effect starts it."`
	Giver      string      `toml:"giver" ref:"fixture" use:"asks" doc:"The fixture that offers it. Without one it starts by itself, as soon as it can."`
	ReturnTo   string      `toml:"return_to" ref:"fixture" use:"asks" doc:"The fixture that pays for it. Without one it is paid the moment it is complete."`
	Then       string      `toml:"then" check:"max=60" doc:"The goal once its objectives are met, until it is paid. Without one that is to go back to return_to."`
	Objectives []Objective `toml:"objectives" check:"required,max=6" doc:"What it asks, in the order in which goals show them."`

	Reward
	Outcomes map[string]Outcome `toml:"outcomes" doc:"The ways in which it can end, by name. With any, it is paid only by a finish_quest effect that names one."`

	// Rivals has those that it excludes, and those that exclude it.
	Rivals []string `toml:"-"`
	// Triggers has one that does nothing, to hold If, if that is set.
	Triggers []trigger.Trigger `toml:"-"`
}

// Reward is what finishing a quest brings.
type Reward struct {
	Experience int      `toml:"experience" check:"min=0" doc:"The experience that it pays."`
	Gold       int      `toml:"gold" check:"min=0" doc:"The gold that it pays."`
	Items      []string `toml:"items" check:"max=6" ref:"item" doc:"The items that it pays."`
	Thanks     string   `toml:"thanks" check:"max=200" doc:"What is logged when it is paid."`
	Ending     string   `toml:"ending" check:"max=600" doc:"A paragraph that is shown when it is paid. With one, the character has won the game."`
}

// Outcome is one way in which a quest can end. Its reward adds to the quest's.
type Outcome struct {
	Text string `toml:"text" check:"required,max=120" doc:"How the quest log remembers it."`
	Reward
}

// Condition is If, compiled. It is nil for none.
func (q *Quest) Condition() *trigger.Condition {
	if len(q.Triggers) == 0 {
		return nil
	}
	return q.Triggers[0].Condition
}

// StartsItself reports whether the quest waits for nobody to start it.
func (q *Quest) StartsItself() bool { return q.Giver == "" && !q.Hidden }

// PaidAt reports whether the quest, once complete, is paid with no more ado to a
// player who visits a fixture, or with "" none.
func (q *Quest) PaidAt(fixture string) bool {
	return len(q.Outcomes) == 0 && (q.ReturnTo == "" || q.ReturnTo == fixture)
}

// Objective is one thing that a quest asks.
type Objective struct {
	Kind     Kind   `toml:"kind" check:"required" doc:"What it counts."`
	Text     string `toml:"text" check:"required,max=60" doc:"What the player is told to do."`
	Count    int    `toml:"count" check:"min=1,max=1000" default:"1" doc:"How many times."`
	Creature string `toml:"creature" ref:"creature" use:"asks" doc:"The kind to kill, if not any."`
	Item     string `toml:"item" ref:"item" use:"asks" doc:"What to collect or use."`
	Ability  string `toml:"ability" ref:"ability" use:"asks" doc:"What to cast."`
	Fixture  string `toml:"fixture" ref:"fixture" use:"asks" doc:"Whom to talk to."`
	Floor    string `toml:"floor" ref:"floor" doc:"Where to arrive."`
	Depth    int    `toml:"depth" check:"min=1,max=99" doc:"Where to arrive on the main way, or where a credit counts."`
	Token    string `toml:"token" check:"max=40" doc:"The text that a quest_credit effect gives."`
}

// Kind names what an objective counts.
type Kind string

// The kinds of objective.
const (
	Kill    Kind = "kill"    // Creature, or any
	Collect Kind = "collect" // Item, from loot
	Reach   Kind = "reach"   // Depth, or Floor
	Talk    Kind = "talk"    // to Fixture
	Use     Kind = "use"     // wear or consume Item, or any
	Cast    Kind = "cast"    // Ability
	Dodge   Kind = "dodge"   // a hostile telegraph
	Credit  Kind = "credit"  // Token, from a quest_credit effect
)

// Grow is the deed of gaining a level, or a flag's new value. No objective counts it, but it may open a quest.
const Grow Kind = "grow"

// Words lists the kinds.
func (Kind) Words() []string {
	return []string{string(Kill), string(Collect), string(Reach), string(Talk), string(Use), string(Cast), string(Dodge), string(Credit)}
}

// Keys gives the keys that an objective of this kind must have, and those that it may.
func (k Kind) Keys() (needs, takes []string) {
	takes = []string{"count"}
	switch k {
	case Kill:
		return nil, append(takes, "creature")
	case Use:
		return nil, append(takes, "item")
	case Collect:
		return []string{"item"}, takes
	case Reach:
		return nil, []string{"depth", "floor"}
	case Talk:
		return []string{"fixture"}, nil
	case Cast:
		return []string{"ability"}, takes
	case Credit:
		return []string{"token"}, append(takes, "depth")
	default:
		return nil, takes
	}
}

// Deed is something that a character has done.
type Deed struct {
	Kind  Kind
	What  string // the creature, item, fixture, ability, floor or token
	Depth int    // where
}

// Deed is what the objective counts. An empty What or Depth means any.
func (o *Objective) Deed() Deed {
	what := o.Creature + o.Item + o.Ability + o.Fixture + o.Floor + o.Token // one at most is set
	return Deed{Kind: o.Kind, What: what, Depth: o.Depth}
}

func (o *Objective) counts(d Deed) bool {
	want := o.Deed()
	return want.Kind == d.Kind && (want.What == "" || want.What == d.What) && (want.Depth == 0 || want.Depth == d.Depth)
}

// Status is where a character stands with a quest that they have taken.
type Status string

// The statuses.
const (
	Active    Status = "active"
	Abandoned Status = "abandoned"
	Done      Status = "done"
	Due       Status = "due" // a daily one that was done on an earlier day
)

// Entry is one quest in a character's Log.
type Entry struct {
	Status   Status
	Progress []int // by objective; what is missing is zero
	Past
}

// Log is a character's quests, by id.
type Log func(id string) (Entry, bool)

// Open reports whether a character may take the quest now, if its Condition holds.
func (q *Quest) Open(log Log, level int) bool {
	taken := func(id string) bool {
		entry, _ := log(id)
		return entry.Status == Active || entry.Status == Done
	}
	awaited := func(id string) bool {
		entry, _ := log(id)
		return entry.TimesDone() == 0
	}
	return !taken(q.ID) && level >= q.Level && !slices.ContainsFunc(q.After, awaited) && !slices.ContainsFunc(q.Rivals, taken)
}

// IsWayDown reports whether the quest starts and pays by itself, once and for everyone, and only asks for
// depths below the first.
func (q *Quest) IsWayDown() bool {
	return q.StartsItself() && q.PaidAt("") && !q.Daily && q.If == "" && len(q.Rivals) == 0 &&
		!slices.ContainsFunc(q.Objectives, func(o Objective) bool { return o.Kind != Reach || o.Depth <= 1 })
}

// Overtaken reports whether the quest is a way down that the character has taken
// without it: it only asks for depths that they have reached, it starts and pays
// by itself, and so would the quests that it waits for, which have all begun.
// Such a quest counts as done, so that the story follows the player.
func (q *Quest) Overtaken(log Log, find func(id string) *Quest, level, deepest int) bool {
	if !q.IsWayDown() || level < q.Level {
		return false
	}
	if slices.ContainsFunc(q.Objectives, func(o Objective) bool { return o.Depth > deepest }) {
		return false
	}
	entry, _ := log(q.ID)
	return entry.Status != Done && !slices.ContainsFunc(q.After, func(id string) bool {
		before, begun := log(id)
		return before.TimesDone() == 0 && (!begun || !find(id).StartsItself())
	})
}

// Have is the progress on one objective.
func (q *Quest) Have(entry Entry, objective int) int {
	if objective >= len(entry.Progress) {
		return 0
	}
	return min(entry.Progress[objective], q.Objectives[objective].Count)
}

// Advance returns the entry after a deed, and whether the deed counted.
func (q *Quest) Advance(entry Entry, deed Deed) (Entry, bool) {
	counted := false
	for i := range q.Objectives {
		if o := &q.Objectives[i]; entry.Status == Active && o.counts(deed) && q.Have(entry, i) < o.Count {
			entry, counted = q.with(entry, i, q.Have(entry, i)+1), true
		}
	}
	return entry, counted
}

// CatchUp returns the entry with each objective at least as far on as the times
// that its deed was done for good, and whether that changed anything.
func (q *Quest) CatchUp(entry Entry, timesDone func(Deed) int) (Entry, bool) {
	if entry.Status != Active {
		return entry, false
	}
	counted := false
	for i, o := range q.Objectives {
		if times := min(timesDone(o.Deed()), o.Count); times > q.Have(entry, i) {
			entry, counted = q.with(entry, i, times), true
		}
	}
	return entry, counted
}

// with returns the entry with one objective's progress replaced.
func (q *Quest) with(entry Entry, objective, have int) Entry {
	progress := make([]int, max(len(entry.Progress), len(q.Objectives)))
	copy(progress, entry.Progress)
	progress[objective] = have
	entry.Progress = progress
	return entry
}

// Realign moves progress from one edition of a quest to another, each given as
// what its objectives count. The progress of an objective that is gone is kept
// after the rest, for its return. With no earlier edition, nothing has moved.
func Realign(progress []int, was, now []string) (moved []int, keys []string) {
	if len(was) == 0 {
		was = now
	}
	keys, best := slices.Clone(now), map[string]int{}
	for i, key := range was[:min(len(was), len(progress))] {
		best[key] = max(best[key], progress[i])
		if progress[i] > 0 && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	for _, key := range keys {
		moved = append(moved, best[key])
	}
	return moved, keys
}

// Next is the first objective that is not yet met, in words. It is empty once
// the quest is complete.
func (q *Quest) Next(entry Entry) string {
	for i, o := range q.Objectives {
		if have := q.Have(entry, i); have < o.Count && o.Count > 1 {
			return o.Text + " " + strconv.Itoa(have) + "/" + strconv.Itoa(o.Count)
		} else if have < o.Count {
			return o.Text
		}
	}
	return ""
}
