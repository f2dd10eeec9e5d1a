package ai

import (
	"slices"

	"example.com/undercroft/game/wire"
)

func (m *Mind) fight(now wire.Tick, temper *Temper, senses Senses) Decision {
	m.Threat = slices.DeleteFunc(m.Threat, func(g Grudge) bool {
		_, there := senses.Locate(g.Foe)
		return !there
	})
	if len(m.Threat) == 0 && temper.Aggressive {
		if foe, ok := senses.Spot(Notice); ok {
			m.Threat = m.Threat.add(foe, 0)
		}
	}
	m.Target = m.Threat.choose(m.Target)
	foe, there := senses.Locate(m.Target)
	if !there || senses.At().Range(m.Anchor) > Leash {
		return m.evade(now)
	}
	rally := temper.Pack && !m.Called
	m.Called = true
	decision := m.engage(now, foe, temper, senses)
	decision.Rally = rally && m.State == Fighting
	return decision
}

func (m *Mind) engage(now wire.Tick, foe wire.Point, temper *Temper, senses Senses) Decision {
	if now >= m.StrikeAt {
		if ability, ok := senses.Usable(m.Target); ok {
			m.StrikeAt = now + temper.StrikeEvery
			return Decision{Cast: ability}
		}
	}
	if now < m.MoveAt {
		return Decision{}
	}
	if at := senses.At(); at.Range(foe) <= temper.KeepAway && senses.Sees(at, foe) {
		return m.backOff(now, foe, temper, senses)
	}
	inReach := func(p wire.Point) bool { return p.Range(foe) <= temper.Reach && senses.Sees(p, foe) }
	if inReach(senses.At()) {
		return Decision{}
	}
	decision, possible := m.head(now, inReach, temper.Pace, senses)
	if !possible {
		return m.evade(now)
	}
	return decision
}

// backOff gives ground at half speed and within the leash, so that a foe who
// comes on does catch up.
func (m *Mind) backOff(now wire.Tick, foe wire.Point, temper *Temper, senses Senses) Decision {
	at := senses.At()
	m.MoveAt = now + 2*temper.Pace
	for _, dir := range append([]wire.Dir{foe.Toward(at)}, wire.North, wire.East, wire.South, wire.West) {
		if p := at.Step(dir); p.Steps(foe) > at.Steps(foe) && p.Range(m.Anchor) < Leash/2 && senses.Free(p) {
			return Decision{Step: dir, Pace: temper.Pace}
		}
	}
	return Decision{}
}

func (m *Mind) evade(now wire.Tick) Decision {
	*m = Mind{State: Evading, Home: m.Home, Route: m.Route, MoveAt: now, Until: now + giveUp}
	return Decision{}
}

func (m *Mind) goHome(now wire.Tick, temper *Temper, senses Senses) Decision {
	if at := senses.At(); at != m.Home && now < m.Until && (at.Steps(m.Home) > 1 || senses.Free(m.Home)) {
		if decision, possible := m.head(now, m.atHome, max(1, temper.Pace/2), senses); possible {
			return decision
		}
	}
	*m = NewMind(m.Home, m.Route...)
	return Decision{Recover: true}
}
