// Package encounter directs a boss fight: phases by health, timed abilities,
// adds, an enrage timer, and scripts for what data cannot say. It gives cues,
// which the zone carries out. The boss's ordinary mind does the chasing and the
// striking in between, and a wipe resets both.
package encounter

import (
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/wire"
)

// Encounter is the plan of one boss's fight.
type Encounter struct {
	Phases        []Phase   `toml:"phases" check:"required,max=8" doc:"The parts of the fight, in order."`
	HealthPerAlly int       `toml:"health_per_ally" check:"min=0,max=1000" default:"75" doc:"The percentage of health added for each player after the first."`
	EnrageAfter   wire.Tick `toml:"enrage_after" doc:"How long into the fight it casts enrage."`
	Enrage        string    `toml:"enrage" ref:"ability" doc:"Cast on itself when the time is up."`
	LastWords     string    `toml:"last_words" check:"max=160" doc:"Said as it dies."`
	Reward        string    `toml:"reward" ref:"item" doc:"Given to each character once, for their first win."`
	Ending        string    `toml:"ending" check:"max=600" doc:"Shown to the winners: this fight wins the game."`
}

// Phase is one part of a fight.
type Phase struct {
	// Below is the percentage of health at which it begins. The first phase
	// begins with the fight.
	Below     int      `toml:"below" check:"min=1,max=100" default:"100" doc:"The percentage of health at which it begins, lower for each. The first has none."`
	Say       string   `toml:"say" check:"max=160" doc:"Said as it begins."`
	Abilities []string `toml:"abilities" check:"max=8" ref:"ability" doc:"In place of the creature's own."`
	Timed     []Timed  `toml:"timed" check:"max=8" doc:"Abilities that are cast by the clock."`
	Adds      []Add    `toml:"adds" check:"max=4" doc:"Creatures that come as it begins."`

	Script        Script     `toml:"script" doc:"Go code that chooses when and where script_ability falls."`
	ScriptAbility string     `toml:"script_ability" ref:"ability" doc:"What the script casts. It needs an area."`
	Custom        ScriptFunc `toml:"options" of:"script"`
}

// Timed is an ability that is cast by the clock, or as soon after as it can be.
type Timed struct {
	Ability string    `toml:"ability" check:"required" ref:"ability" doc:"What is cast."`
	Every   wire.Tick `toml:"every" check:"required,min=1s" doc:"How often."`
	First   wire.Tick `toml:"first" default:"2s" doc:"How long after the phase begins."`
}

// Add is creatures that join as a phase begins.
type Add struct {
	Creature string `toml:"creature" check:"required" ref:"creature" use:"summons" doc:"Their kind."`
	Count    int    `toml:"count" check:"min=1,max=8" default:"1" doc:"How many come."`
}

// Fight is how far one fight has come. The zero value has not begun.
type Fight struct {
	Phases  int // how many have begun
	Began   wire.Tick
	DueAt   []wire.Tick `json:",omitzero"` // of the phase's timed abilities
	Enraged bool
	Memory  Memory
}

// Stage is what the director sees.
type Stage struct {
	At                wire.Point // of the boss
	Health, MaxHealth int
	Players           []Player // alive and in the arena
	// CanCast reports whether the boss could begin an ability now.
	CanCast func(ability string) bool
	Dice    *dice.Dice
}

// Player is one of the boss's foes.
type Player struct {
	ID wire.EntityID
	At wire.Point
}

// Cue is one thing for the zone to do. One of its parts is set.
type Cue struct {
	Say    string
	Add    Add
	Cast   string // by the boss, in the ordinary way
	Enrage string // on the boss, at once
	Drop   string // at the place At, while the boss does other things
	At     wire.Point
}

// Phase is the phase that a fight is in, or nil before it begins.
func (e *Encounter) Phase(f *Fight) *Phase {
	if f.Phases == 0 {
		return nil
	}
	return &e.Phases[f.Phases-1]
}

// Scale is the boss's health against some number of players, in percent.
func (e *Encounter) Scale(players int) int { return 100 + e.HealthPerAlly*max(0, players-1) }

// Advance moves a fight on. It is called at every step while the boss is in combat.
func (e *Encounter) Advance(now wire.Tick, f *Fight, stage Stage) (cues []Cue) {
	if f.Phases == 0 {
		f.Began = now
	}
	for f.Phases < len(e.Phases) && (f.Phases == 0 || stage.Health*100 <= stage.MaxHealth*e.Phases[f.Phases].Below) {
		f.Phases++
		cues = append(cues, e.Phase(f).begin(now, f)...)
	}
	if e.EnrageAfter > 0 && !f.Enraged && now >= f.Began+e.EnrageAfter {
		f.Enraged = true
		cues = append(cues, Cue{Enrage: e.Enrage})
	}
	phase, next := e.Phase(f), -1
	for i, timed := range phase.Timed {
		if now >= f.DueAt[i] && (next < 0 || f.DueAt[i] < f.DueAt[next]) && stage.CanCast(timed.Ability) {
			next = i
		}
	}
	if next >= 0 {
		f.DueAt[next] = now + phase.Timed[next].Every
		cues = append(cues, Cue{Cast: phase.Timed[next].Ability})
	}
	if script := phase.script(); script != nil && now >= f.Memory.NextAt {
		cues = append(cues, script(now, &f.Memory, stage, phase.ScriptAbility)...)
	}
	return cues
}

func (p *Phase) begin(now wire.Tick, f *Fight) (cues []Cue) {
	f.DueAt, f.Memory = nil, Memory{NextAt: now + 3*wire.Second}
	for _, timed := range p.Timed {
		f.DueAt = append(f.DueAt, now+timed.First)
	}
	if p.Say != "" {
		cues = append(cues, Cue{Say: p.Say})
	}
	for _, add := range p.Adds {
		cues = append(cues, Cue{Add: add})
	}
	return cues
}
