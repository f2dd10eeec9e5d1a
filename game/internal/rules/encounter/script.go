package encounter

import (
	"maps"
	"slices"

	"example.com/undercroft/game/wire"
)

// Script names a piece of Go that a phase can run.
type Script string

// ScriptFunc is called whenever its Memory.NextAt has come, with the phase's
// ScriptAbility. Like every rule, it must depend on its arguments alone.
type ScriptFunc func(now wire.Tick, m *Memory, stage Stage, ability string) []Cue

// scripts has those that are built in.
var scripts = map[Script]ScriptFunc{
	"echo": echo,
}

// script is the phase's, or nil.
func (p *Phase) script() ScriptFunc {
	if p.Custom != nil {
		return p.Custom
	}
	return scripts[p.Script]
}

// Words lists the scripts.
func (Script) Words() (words []string) {
	for _, script := range slices.Sorted(maps.Keys(scripts)) {
		words = append(words, string(script))
	}
	return words
}

// Memory is what a script keeps from one call to the next.
type Memory struct {
	NextAt wire.Tick
	Beat   int
	Marks  []wire.Point `json:",omitzero"`
}

// echo listens to the players' footsteps and plays them back. For three beats
// it strikes where each player stands. Then, just as they have grown used to
// moving on, it strikes all those places again at once.
func echo(now wire.Tick, m *Memory, stage Stage, ability string) []Cue {
	const (
		beats = 3
		beat  = 3 * wire.Second / 2
		rest  = 9 * wire.Second
	)
	if m.Beat == beats {
		again := m.Marks
		*m = Memory{NextAt: now + rest}
		return drops(ability, again)
	}
	var places []wire.Point
	for _, player := range stage.Players {
		if !slices.Contains(places, player.At) {
			places = append(places, player.At)
		}
		if !slices.Contains(m.Marks, player.At) {
			m.Marks = append(m.Marks, player.At)
		}
	}
	m.Beat, m.NextAt = m.Beat+1, now+beat
	return drops(ability, places)
}

func drops(ability string, places []wire.Point) (cues []Cue) {
	for _, at := range places {
		cues = append(cues, Cue{Drop: ability, At: at})
	}
	return cues
}
