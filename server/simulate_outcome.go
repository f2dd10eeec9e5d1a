package server

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/wire"
)

// Outcome is how a simulation went. Times are game time.
type Outcome struct {
	Seed      uint64 `json:"seed"`
	Players   int    `json:"players"`
	Style     string `json:"style"`
	LagMillis int64  `json:"lag_ms"`
	// Calling has the id of each bot's at the end, with commas between. It is empty if the pack has none.
	Calling string `json:"calling"`
	// Won says that a bot saw the ending or, in a pack without one, took the last stairs; or
	// that the last boss of a delve fell.
	Won     bool           `json:"won"`
	Minutes float64        `json:"minutes"`
	Deaths  int            `json:"deaths"` // of all the bots
	Level   int            `json:"level"`  // the leader's, as are the next two
	Quests  int            `json:"quests"` // done
	Gold    int            `json:"gold"`
	Floors  []FloorOutcome `json:"floors"`         // those reached, in that order
	Stuck   []string       `json:"stuck,omitzero"` // if they gave up, where each bot was and what it was doing

	Obstacles  []Obstacle        `json:"obstacles,omitzero"` // one for each of Stuck
	Unfinished []UnfinishedQuest `json:"unfinished_quests,omitzero"`

	Damage        map[wire.DamageClass]int `json:"damage"` // that the bots took
	TelegraphHits int                      `json:"telegraph_hits"`
	Usage         []UsageOutcome           `json:"usage"`

	Companion string `json:"companion,omitzero"` // the calling of the leader's

	// These are only a delve's.
	Rank   int      `json:"rank,omitzero"`
	Boons  []string `json:"boons,omitzero"`  // the ids of the leader's, in the order taken
	Route  []string `json:"route,omitzero"`  // the names of its Floors
	Killer string   `json:"killer,omitzero"` // of the last to fall, if all did
}

// FloorOutcome is how one floor went, over all visits to it.
type FloorOutcome struct {
	Depth   int            `json:"depth"`
	Branch  string         `json:"branch,omitzero"`
	Name    string         `json:"name"`
	Minutes float64        `json:"minutes"` // that the leader spent there
	Deaths  int            `json:"deaths"`
	Level   int            `json:"level"`            // the leader's, when this was last the newest floor
	Killers map[string]int `json:"killers,omitzero"` // the deaths, by what caused them

	Damage        []DamageOutcome `json:"damage,omitzero"` // that the bots took, the most first
	TelegraphHits int             `json:"telegraph_hits"`
	Dodges        int             `json:"dodges"`
	Boss          *BossOutcome    `json:"boss,omitzero"` // if they fought one
	// Stalls says where the leader was, and what it was doing, each time that it had
	// gone three minutes with no kill, no death and nothing new on its map.
	Stalls []string `json:"stalls,omitzero"`

	// These are only a delve's.
	Danger string `json:"danger,omitzero"`
	Prize  string `json:"prize,omitzero"`
	Hunted bool   `json:"hunted,omitzero"`
	Wounds int    `json:"wounds,omitzero"` // the percentage of the leader's health that they had taken by its end
}

// DamageOutcome is the damage that one attack of one source dealt.
type DamageOutcome struct {
	Source  string           `json:"source"`
	Ability string           `json:"ability"`
	Class   wire.DamageClass `json:"class"`
	Hits    int              `json:"hits"`
	Amount  int              `json:"amount"`
}

// BossOutcome is how the fights with a boss went.
type BossOutcome struct {
	Name   string `json:"name"`
	Tries  int    `json:"tries"` // a try begins when a bot hurts it at full health
	Beaten bool   `json:"beaten"`
	// These are of the last try.
	Seconds float64 `json:"seconds"`
	Dealt   []int   `json:"dealt"` // the damage to it, by each bot
	// ByCompanions is what theirs dealt.
	ByCompanions int `json:"by_companions,omitzero"`
}

// stallAfter is how long a bot gets nowhere before that is reported.
const stallAfter = 3 * 60 * wire.Second

// tally counts what befalls the bots, floor by floor.
type tally struct {
	floors     []*floorTally // in the order in which they were reached
	progressAt wire.Tick
}

type floorTally struct {
	FloorOutcome
	spent wire.Tick

	boss      wire.EntityID
	bossFresh bool // it was last seen calm and unhurt
	triedAt   wire.Tick
}

func minutes(t wire.Tick) float64 { return float64(t*100/(60*wire.Second)) / 100 }

// floorOf is the tally of a view's floor, which it begins if the floor is new.
func (t *tally) floorOf(v *wire.View) *floorTally {
	for _, f := range t.floors {
		if f.Branch == v.Zone.Branch && f.Depth == v.Zone.Depth {
			return f
		}
	}
	f := &floorTally{FloorOutcome: FloorOutcome{Depth: v.Zone.Depth, Branch: v.Zone.Branch, Name: v.Floor}, bossFresh: true}
	t.floors = append(t.floors, f)
	return f
}

func (t *tally) tick(now wire.Tick, leader *botClient) {
	f := t.floorOf(leader.view)
	f.spent++
	if f == t.floors[len(t.floors)-1] {
		me := &leader.view.Self
		f.Level, f.Wounds = me.Level, 100*me.Wounds/max(1, me.MaxHealth+me.Wounds)
	}
	if now == t.progressAt+stallAfter {
		f.Stalls = append(f.Stalls, leader.where())
	}
}

// see takes in a bot's next view. was is nil before the first.
func (t *tally) see(now wire.Tick, was, v *wire.View) {
	f := t.floorOf(v)
	if was == nil {
		return
	}
	if v.Self.Death != nil && was.Self.Death == nil {
		if f.Killers == nil {
			f.Killers = map[string]int{}
		}
		f.Deaths, t.progressAt = f.Deaths+1, now
		f.Killers[v.Self.Death.Killer]++
	}
	if v.Self.Sheet.Kills > was.Self.Sheet.Kills || v.Chart != was.Chart && v.Self.At != was.Self.At {
		t.progressAt = now
	}
	for i := range v.Actors {
		if a := &v.Actors[i]; a.Lore.IsBoss() && a.Kind == wire.Creature {
			f.seeBoss(now, a)
		}
	}
}

func (f *floorTally) seeBoss(now wire.Tick, boss *wire.Actor) {
	f.boss = boss.ID
	switch hurt := boss.Health < boss.MaxHealth; {
	case !hurt && !boss.Marks.Has(wire.InCombat):
		f.bossFresh = true
	case hurt && f.bossFresh:
		f.Boss = cmp.Or(f.Boss, &BossOutcome{Name: boss.Name})
		f.Boss.Tries, f.Boss.Dealt, f.Boss.ByCompanions = f.Boss.Tries+1, nil, 0
		f.bossFresh, f.triedAt = false, now
	}
}

// hear takes in what a bot is told of a fight.
func (t *tally) hear(now wire.Tick, c *botClient, e wire.CombatEvent) {
	f, me := t.floorOf(c.view), c.view.Self.ID
	switch {
	case e.Target == me && e.Kind == wire.CombatDodge:
		f.Dodges++
	case e.Kind != wire.CombatHit:
	case e.Target == me:
		f.addDamage(e)
	case e.Target == f.boss && f.Boss != nil:
		f.Boss.Seconds, f.Boss.Beaten = (now - f.triedAt).Duration().Seconds(), f.Boss.Beaten || e.Killed
		if f.Boss.Dealt == nil {
			f.Boss.Dealt = make([]int, c.run.Players)
		}
		if e.Source == me {
			f.Boss.Dealt[c.index] += e.Amount
		} else if e.Source != 0 && e.Source == c.view.Self.Companion.Actor {
			f.Boss.ByCompanions += e.Amount
		}
	}
}

func (f *floorTally) addDamage(e wire.CombatEvent) {
	i := slices.IndexFunc(f.Damage, func(d DamageOutcome) bool {
		return d.Source == e.SourceName && d.Ability == e.Ability && d.Class == e.Class
	})
	if i < 0 {
		i = len(f.Damage)
		f.Damage = append(f.Damage, DamageOutcome{Source: e.SourceName, Ability: e.Ability, Class: e.Class})
	}
	f.Damage[i].Hits++
	f.Damage[i].Amount += e.Amount
	if e.Class == wire.ByTelegraph {
		f.TelegraphHits++
	}
}

// sumUp adds the floors, and their totals, to an outcome.
func (t *tally) sumUp(o *Outcome) {
	o.Damage = map[wire.DamageClass]int{}
	for _, f := range t.floors {
		f.Minutes = minutes(f.spent)
		slices.SortStableFunc(f.Damage, func(a, b DamageOutcome) int { return b.Amount - a.Amount })
		for _, d := range f.Damage {
			o.Damage[d.Class] += d.Amount
		}
		o.Floors, o.Deaths, o.TelegraphHits = append(o.Floors, f.FloorOutcome), o.Deaths+f.Deaths, o.TelegraphHits+f.TelegraphHits
	}
}
