package ai

import "example.com/undercroft/game/wire"

// Distances, in tiles.
const (
	closeQuarters = 2  // within which a foe can outpace a slow turner
	fleeStride    = 4  // how much further off a runaway looks for a place
	fleeEnough    = 10 // at which it stops running
)

// within is the goal of having a clear line to a foe who is no further than a range.
func within(reach int, foe wire.Point, senses Senses) func(wire.Point) bool {
	return func(p wire.Point) bool { return p.Range(foe) <= reach && senses.Clear(p, foe) }
}

// canGetAt reports whether the terrain lets the creature come near enough to attack a foe.
func canGetAt(id wire.EntityID, behaviour *Behaviour, senses Senses) bool {
	foe, _ := senses.Locate(id)
	reach := behaviour.Reach
	if behaviour.Patience > 0 {
		reach = max(reach, senses.Range())
	}
	inReach := within(reach, foe, senses)
	if inReach(senses.At()) {
		return true
	}
	_, possible := senses.Way(inReach, true)
	return possible
}

// leaveHarm steps toward the nearest harmless tile, if the creature stands on none.
func (m *Mind) leaveHarm(now wire.Tick, behaviour *Behaviour, senses Senses) Decision {
	due := now >= m.MoveAt || m.Calm() && now%lookEvery == 0
	if m.State == Dead || !due || !senses.Harms(senses.At()) {
		return Decision{}
	}
	next, possible := senses.Way(func(p wire.Point) bool { return !senses.Harms(p) }, false)
	if !possible {
		return Decision{}
	}
	m.MoveAt = now + behaviour.Pace
	return Decision{Step: senses.At().Toward(next), Pace: behaviour.Pace}
}

// turn brings a slow turner round to a foe at close quarters, a quarter at a time.
// It does nothing else until it faces them, which is what flanking gains.
func (m *Mind) turn(now wire.Tick, foe wire.Point, behaviour *Behaviour, senses Senses) (_ Decision, turning bool) {
	if behaviour.TurnTime == 0 {
		return Decision{}, false
	}
	at, facing := senses.At(), senses.Facing()
	want := at.Toward(foe)
	if want == facing || want == wire.NoDir || at.Range(foe) > closeQuarters || !senses.Clear(at, foe) {
		m.TurnAt = 0
		return Decision{}, false
	}
	if m.TurnAt == 0 {
		m.TurnAt = now + behaviour.TurnTime
	}
	if now < m.TurnAt {
		return Decision{}, true
	}
	m.TurnAt = 0
	if want.Delta().Add(facing.Delta()) == (wire.Point{}) {
		want = facing%wire.West + 1 // clockwise, half of the way
	}
	return Decision{Turn: want}, true
}

// findLine makes for the best place from which to strike at a distance: one with no
// friend in the way, beyond the distance that the creature keeps and, if it lines up,
// in the foe's row or column.
func (m *Mind) findLine(now wire.Tick, foe wire.Point, behaviour *Behaviour, senses Senses) (_ Decision, possible bool) {
	inReach := within(behaviour.Reach, foe, senses)
	inLine := func(p wire.Point) bool {
		aligned := !behaviour.LinesUp || p.X == foe.X || p.Y == foe.Y
		return aligned && p.Range(foe) > behaviour.KeepAway && inReach(p) && !senses.Screened(p, foe)
	}
	if inLine(senses.At()) {
		m.GiveUpAt = 0
		return Decision{}, true
	}
	next, possible := senses.Way(inLine, false)
	if !possible {
		return Decision{}, false
	}
	m.MoveAt, m.GiveUpAt = now+behaviour.Pace, 0
	return Decision{Step: senses.At().Toward(next), Pace: behaviour.Pace}, true
}

// flee runs from a foe, within the leash. It cannot once it is cornered, and the foe has come close.
func (m *Mind) flee(now wire.Tick, foe wire.Point, behaviour *Behaviour, senses Senses) (_ Decision, possible bool) {
	at := senses.At()
	if at.Steps(foe) >= fleeEnough || now < m.MoveAt {
		return Decision{}, true
	}
	m.MoveAt = now + behaviour.Pace
	for _, gain := range [...]int{fleeStride, 1} {
		further := func(p wire.Point) bool { return p.Steps(foe) >= at.Steps(foe)+gain && p.Range(m.Anchor) < Leash }
		if next, found := senses.Way(further, false); found {
			return Decision{Step: at.Toward(next), Pace: behaviour.Pace}, true
		}
	}
	return Decision{}, at.Range(foe) > closeQuarters
}

// besiege deals with a foe to whom there is no way. The creature goes to where its
// longest attack reaches, and gives up once it has gone too long without striking,
// so that it is never there to be shot at leisure.
func (m *Mind) besiege(now wire.Tick, foe wire.Point, behaviour *Behaviour, senses Senses) Decision {
	if !m.patient(now, behaviour) || senses.Sheltered(foe) {
		return m.giveUpTarget(now)
	}
	decision, _ := m.head(now, within(senses.Range(), foe, senses), behaviour.Pace, senses)
	return decision
}
