package ai

import (
	"slices"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/wire"
)

// patrolPause is how long a patrol stands at the end of a leg.
const patrolPause = 2 * wire.Second

func (m *Mind) wander(now wire.Tick, behaviour *Behaviour, senses Senses, d *dice.Dice) Decision {
	m.State, m.MoveAt = Idle, now+wire.Tick(d.Between(int(wire.Second), int(3*wire.Second)))
	at := senses.At()
	if at != m.Home && (at.Range(m.Home) > roam || !senses.Roomy(at)) { // a fight has left it astray
		decision, _ := m.head(now, m.atHome, 2*behaviour.Pace, senses)
		return decision
	}
	dir := wire.Dirs()[d.Below(4)]
	if next := at.Step(dir); !behaviour.Wanders || next.Range(m.Home) > roam || !senses.Roomy(next) || !senses.Free(next) {
		return Decision{}
	}
	m.State = Wandering
	return Decision{Step: dir, Pace: behaviour.Pace}
}

// patrol walks to each point of the route in turn. One that is blocked or out
// of reach is passed over, so two patrols that meet in a corridor turn round.
func (m *Mind) patrol(now wire.Tick, behaviour *Behaviour, senses Senses) Decision {
	m.State = Patrolling
	near := func(p wire.Point) bool { return p.Steps(m.Route[0]) <= 1 }
	if !near(senses.At()) {
		if decision, _ := m.head(now, near, 2*behaviour.Pace, senses); decision.Step != wire.NoDir {
			return decision
		}
	}
	m.Route, m.MoveAt = slices.Concat(m.Route[1:], m.Route[:1]), now+patrolPause
	return Decision{}
}
