package encounter

import (
	"maps"
	"slices"

	"example.com/undercroft/game/wire"
)

// Script names a piece of Go that a phase can run.
type Script string

// scripts is the registry. A script is called whenever its Memory.NextAt has
// come, and returns the places at which to drop the phase's ScriptAbility.
// Like every rule, it must depend on its arguments alone.
var scripts = map[Script]func(now wire.Tick, m *Memory, stage Stage) []wire.Point{
	"echo": echo,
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
func echo(now wire.Tick, m *Memory, stage Stage) []wire.Point {
	const (
		beats = 3
		beat  = 3 * wire.Second / 2
		rest  = 9 * wire.Second
	)
	if m.Beat == beats {
		again := m.Marks
		*m = Memory{NextAt: now + rest}
		return again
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
	return places
}
