package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/encounter"
	"example.com/undercroft/game/wire"
)

// Script is an [Extension]: the conduct of one phase of a boss's fight.
type Script[O any] struct {
	Name string // as in script = "sweep"
	// Version is any text. Nodes whose versions differ refuse to share a cluster.
	Version string
	// Run is called three seconds into the phase, and again after each wait that it returns.
	// The boss goes on chasing and striking meanwhile.
	Run func(options O, f *Fight) (wait wire.Tick)
}

func (s Script[O]) row() extensionRow {
	row := extensionRow{title: fmt.Sprintf("script %q", s.Name), version: s.Version}
	row.Extension = bound[encounter.Script](s.Name, func(options O, _ *content.Pack) encounter.ScriptFunc {
		return func(now wire.Tick, m *encounter.Memory, stage encounter.Stage, ability string) []encounter.Cue {
			f := &Fight{Boss: stage.At, Health: stage.Health, MaxHealth: stage.MaxHealth, Dice: Dice{stage.Dice}, Beat: m.Beat, Marks: m.Marks, ability: ability}
			for _, player := range stage.Players {
				f.Players = append(f.Players, player.At)
			}
			var wait wire.Tick
			mustRunExtension(row.title, func() { wait = s.Run(options, f) })
			*m = encounter.Memory{NextAt: now + max(1, min(wait, longestWait)), Beat: m.Beat + 1, Marks: slices.Clone(f.Marks)}
			return f.cues
		}
	})
	off := s
	off.Run = func(O, *Fight) wire.Tick { return longestWait }
	row.off = off
	if s.Run == nil {
		row.flaw = errors.New("its Run is nil")
	}
	return row
}

// longestWait keeps a script's clock from overflowing.
const longestWait = 24 * 60 * 60 * wire.Second

// Fight is a boss's fight, as a [Script] sees it.
type Fight struct {
	Boss              wire.Point
	Health, MaxHealth int          // the boss's
	Players           []wire.Point // of those who are alive and in the arena; there may be none
	Dice              Dice

	// Beat counts the script's earlier calls in this phase.
	Beat int
	// Marks is the script's own, to change. It is kept until the phase ends.
	Marks []wire.Point

	ability string
	cues    []encounter.Cue
}

// Strike casts the phase's script_ability at a place, with its warning on the ground.
func (f *Fight) Strike(at wire.Point) {
	f.cues = append(f.cues, encounter.Cue{Drop: f.ability, At: at})
}

// Say has the boss speak a line to those who are near. What cannot be shown is left out.
func (f *Fight) Say(line string) {
	line = strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, fmt.Sprintf("%.*s", wire.MaxChat, line))
	if line != "" {
		f.cues = append(f.cues, encounter.Cue{Say: line})
	}
}
