package ai

import (
	"slices"

	"example.com/undercroft/game/wire"
)

func (m *Mind) fight(now wire.Tick, behaviour *Behaviour, senses Senses) Decision {
	if len(m.Threat) == 1 && senses.Withdrawn(m.Target) && m.patient(now, behaviour) {
		return Decision{} // a dodge or a shove through the door does not undo a whole fight
	}
	m.Threat = slices.DeleteFunc(m.Threat, func(g ThreatEntry) bool {
		_, there := senses.Locate(g.Foe)
		return !there
	})
	if len(m.Threat) == 0 && behaviour.Aggressive {
		if foe, ok := senses.Spot(Notice); ok && m.huntsFoe(behaviour, foe, senses) {
			m.Threat = m.Threat.add(foe, 0)
		}
	}
	m.Target = m.Threat.choose(m.Target)
	foe, there := senses.Locate(m.Target)
	if !there || senses.At().Range(m.Anchor) > Leash && foe.Range(m.Anchor) > Leash {
		return m.giveUpTarget(now)
	}
	rally := behaviour.Pack && !m.Called
	m.Called = true
	decision := m.engage(now, foe, behaviour, senses)
	decision.Rally = rally && m.State == Fighting
	return decision
}

// hunt is fight with no leash. With no foe to get at, it waits where it is.
func (m *Mind) hunt(now wire.Tick, behaviour *Behaviour, senses Senses) Decision {
	m.Anchor = senses.At()
	decision := m.fight(now, behaviour, senses)
	if m.State == Evading {
		*m = NewMind(senses.At())
	}
	return decision
}

// patient reports whether the creature will wait longer for a foe whom it cannot get at.
// The first asking begins the wait.
func (m *Mind) patient(now wire.Tick, behaviour *Behaviour) bool {
	if m.GiveUpAt == 0 {
		m.GiveUpAt = now + behaviour.Patience
	}
	return now < m.GiveUpAt
}

func (m *Mind) engage(now wire.Tick, foe wire.Point, behaviour *Behaviour, senses Senses) Decision {
	if senses.Fleeing() {
		if decision, possible := m.flee(now, foe, behaviour, senses); possible {
			return decision
		}
	}
	if decision, turning := m.turn(now, foe, behaviour, senses); turning {
		return decision
	}
	if now >= m.StrikeAt {
		if ability, ok := senses.Usable(m.Target); ok {
			m.StrikeAt, m.GiveUpAt = now+behaviour.StrikeEvery, 0
			return Decision{Cast: ability}
		}
	}
	if now < m.MoveAt {
		return Decision{}
	}
	if at := senses.At(); at.Range(foe) <= behaviour.KeepAway && senses.Sees(at, foe) {
		return m.backOff(now, foe, behaviour, senses)
	}
	return m.approach(now, foe, behaviour, senses)
}

// approach makes for a place from which to strike.
func (m *Mind) approach(now wire.Tick, foe wire.Point, behaviour *Behaviour, senses Senses) Decision {
	if behaviour.Reach > 1 {
		if decision, possible := m.findLine(now, foe, behaviour, senses); possible {
			return decision
		}
	}
	inReach := within(behaviour.Reach, foe, senses)
	if inReach(senses.At()) {
		m.GiveUpAt = 0
		return Decision{}
	}
	next, possible := m.route(now, inReach, behaviour.Pace, senses)
	if !possible {
		return m.besiege(now, foe, behaviour, senses)
	}
	m.GiveUpAt = 0
	if !senses.Free(next) {
		return m.meetBlocker(now, senses.Blocker(next), behaviour, senses)
	}
	return Decision{Step: senses.At().Toward(next), Pace: behaviour.Pace}
}

// meetBlocker decides about a body that stands in the only way to the target.
// Waiting behind one that will not move would let the target shoot for free.
func (m *Mind) meetBlocker(now wire.Tick, blocker Blocker, behaviour *Behaviour, senses Senses) Decision {
	_, inFight := m.Threat.Of(blocker.ID)
	hurt, _ := m.Threat.Of(m.Target)
	switch {
	case blocker.Foe && (inFight || m.huntsFoe(behaviour, blocker.ID, senses)):
		m.Taunt(now, senses.At(), blocker.ID)
	case !blocker.Fighting && hurt > 0:
		return m.giveUpTarget(now)
	}
	return Decision{}
}

// Hunts reports whether the creature would attack, unprovoked, someone who
// stands at p. Once in a fight it does so only near where that began, so that
// nobody can lead it to a bystander.
func (m *Mind) Hunts(behaviour *Behaviour, p wire.Point) bool {
	return behaviour.Aggressive && p.Range(m.Anchor) <= Notice
}

func (m *Mind) huntsFoe(behaviour *Behaviour, foe wire.EntityID, senses Senses) bool {
	p, there := senses.Locate(foe)
	return there && m.Hunts(behaviour, p)
}

// giveUpTarget turns from a target that cannot be got at to the next foe, and
// evades if there is none.
func (m *Mind) giveUpTarget(now wire.Tick) Decision {
	m.Threat = m.Threat.without(m.Target)
	if len(m.Threat) == 0 {
		return m.evade(now)
	}
	m.Target, m.MoveAt, m.GiveUpAt = m.Threat.top().Foe, now, 0
	return Decision{}
}

// backOff gives ground at half speed and within the leash, so that a foe who
// comes on does catch up.
func (m *Mind) backOff(now wire.Tick, foe wire.Point, behaviour *Behaviour, senses Senses) Decision {
	at := senses.At()
	m.MoveAt = now + 2*behaviour.Pace
	for _, dir := range append([]wire.Dir{foe.Toward(at)}, wire.North, wire.East, wire.South, wire.West) {
		if p := at.Step(dir); p.Steps(foe) > at.Steps(foe) && p.Range(m.Anchor) < Leash/2 && senses.Free(p) {
			return Decision{Step: dir, Pace: behaviour.Pace}
		}
	}
	return Decision{}
}

func (m *Mind) evade(now wire.Tick) Decision {
	*m = Mind{State: Evading, Home: m.Home, Route: m.Route, MoveAt: now, Until: now + giveUp}
	return Decision{}
}

func (m *Mind) goHome(now wire.Tick, behaviour *Behaviour, senses Senses) Decision {
	if at := senses.At(); at != m.Home && now < m.Until && (at.Steps(m.Home) > 1 || senses.Free(m.Home)) {
		if decision, possible := m.head(now, m.atHome, max(1, behaviour.Pace/2), senses); possible {
			return decision
		}
	}
	*m = NewMind(m.Home, m.Route...)
	return Decision{Recover: true}
}
