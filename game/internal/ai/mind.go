// Package ai is the creatures' state machine. A Mind is told what has happened
// to its creature, asks its Senses what is around, and decides one thing at a
// time. It changes nothing but itself: the zone carries out the decision, by
// the same rules of moving and casting as a player's.
//
// A creature in combat does not wander. It strikes back at once and then at
// its own rhythm, and chases by a real path. Drawn too far from where the fight
// began, or cut off from its target by terrain, it evades: it is immune, walks
// home, heals and forgets. Blocked only by other creatures, it waits.
package ai

import (
	"slices"

	"example.com/undercroft/game/internal/dice"
	"example.com/undercroft/game/wire"
)

const (
	// Leash is how far a creature goes from where its fight began.
	Leash = 16
	// roam is how far a wanderer strays from home.
	roam = 3
	// giveUp is how long an evading creature tries to get home.
	giveUp = 15 * wire.Second
)

// State is what a creature is about.
type State string

// The states.
const (
	Idle      State = "idle"
	Wandering State = "wandering"
	Fighting  State = "in combat"
	Evading   State = "evading"
	Dead      State = "dead"
)

// Mind is all that one creature remembers.
type Mind struct {
	State    State
	Home     wire.Point
	Anchor   wire.Point // where the fight began
	Threat   Threat     `json:",omitzero"`
	Target   wire.EntityID
	MoveAt   wire.Tick // when it next thinks of moving
	StrikeAt wire.Tick
	Until    wire.Tick // when it gives up evading
}

// NewMind returns the mind of a creature that has just appeared at home.
func NewMind(home wire.Point) Mind { return Mind{State: Idle, Home: home} }

// Senses is how a mind perceives the zone.
type Senses interface {
	// At is where the creature stands.
	At() wire.Point
	// Locate finds a foe, unless they are dead or gone.
	Locate(foe wire.EntityID) (wire.Point, bool)
	Sees(from, to wire.Point) bool
	// Free reports whether the creature could step onto a tile now.
	Free(wire.Point) bool
	// Roomy reports whether a tile is floor in a room, and so no place in
	// which an idle creature would block the way.
	Roomy(wire.Point) bool
	// Way is the first step of the shortest way to a goal tile. It goes round
	// anyone who stands in it, or if ghostly it minds only the terrain.
	Way(goal func(wire.Point) bool, ghostly bool) (wire.Point, bool)
	// Usable is the first of the creature's abilities that it could cast now.
	Usable(target wire.EntityID) (ability string, ok bool)
}

// Decision is what a creature does now. The zero value is nothing.
type Decision struct {
	Step    wire.Dir
	Pace    wire.Tick // of the step
	Cast    string    // an ability, at the mind's Target
	Recover bool      // heal, and shed every aura
}

// Provoke adds to a foe's threat, and starts a fight if there was none.
func (m *Mind) Provoke(now wire.Tick, at wire.Point, foe wire.EntityID, threat int) {
	switch m.State {
	case Evading, Dead:
		return
	case Fighting:
	default:
		m.State, m.Anchor, m.MoveAt, m.StrikeAt = Fighting, at, now, now
	}
	m.Threat = m.Threat.add(foe, threat)
	m.Target = m.Threat.choose(m.Target)
}

// Die ends all thought.
func (m *Mind) Die() { *m = Mind{State: Dead, Home: m.Home} }

// Think decides what the creature does now.
func (m *Mind) Think(now wire.Tick, temper *Temper, senses Senses, d *dice.Dice) Decision {
	switch {
	case m.State == Fighting:
		return m.fight(now, temper, senses)
	case m.State == Dead || now < m.MoveAt:
		return Decision{}
	case m.State == Evading:
		return m.goHome(now, temper, senses)
	default:
		return m.wander(now, temper, senses, d)
	}
}

func (m *Mind) fight(now wire.Tick, temper *Temper, senses Senses) Decision {
	m.Threat = slices.DeleteFunc(m.Threat, func(g Grudge) bool {
		_, there := senses.Locate(g.Foe)
		return !there
	})
	m.Target = m.Threat.choose(m.Target)
	foe, there := senses.Locate(m.Target)
	if !there || senses.At().Range(m.Anchor) > Leash {
		return m.evade(now)
	}
	if now >= m.StrikeAt {
		if ability, ok := senses.Usable(m.Target); ok {
			m.StrikeAt = now + temper.StrikeEvery
			return Decision{Cast: ability}
		}
	}
	inReach := func(p wire.Point) bool { return p.Range(foe) <= 1 && senses.Sees(p, foe) }
	if now < m.MoveAt || inReach(senses.At()) {
		return Decision{}
	}
	decision, possible := m.head(now, inReach, temper.Pace, senses)
	if !possible {
		return m.evade(now)
	}
	return decision
}

// head steps toward a goal, or waits if only bodies are in the way.
func (m *Mind) head(now wire.Tick, goal func(wire.Point) bool, pace wire.Tick, senses Senses) (_ Decision, possible bool) {
	m.MoveAt = now + pace
	next, ok := senses.Way(goal, false)
	if !ok {
		if next, ok = senses.Way(goal, true); !ok || !senses.Free(next) {
			return Decision{}, ok
		}
	}
	return Decision{Step: senses.At().Toward(next), Pace: pace}, true
}

func (m *Mind) evade(now wire.Tick) Decision {
	*m = Mind{State: Evading, Home: m.Home, MoveAt: now, Until: now + giveUp}
	return Decision{}
}

func (m *Mind) goHome(now wire.Tick, temper *Temper, senses Senses) Decision {
	atHome := func(p wire.Point) bool { return p == m.Home }
	if at := senses.At(); !atHome(at) && now < m.Until && (at.Steps(m.Home) > 1 || senses.Free(m.Home)) {
		if decision, possible := m.head(now, atHome, max(1, temper.Pace/2), senses); possible {
			return decision
		}
	}
	*m = NewMind(m.Home)
	return Decision{Recover: true}
}

func (m *Mind) wander(now wire.Tick, temper *Temper, senses Senses, d *dice.Dice) Decision {
	m.State, m.MoveAt = Idle, now+wire.Tick(d.Between(int(wire.Second), int(3*wire.Second)))
	at := senses.At()
	if at.Range(m.Home) > roam || !senses.Roomy(at) { // a fight has left it astray
		decision, _ := m.head(now, func(p wire.Point) bool { return p == m.Home }, 2*temper.Pace, senses)
		return decision
	}
	dir := wire.Dirs()[d.Below(4)]
	if next := at.Step(dir); !temper.Wanders || next.Range(m.Home) > roam || !senses.Roomy(next) || !senses.Free(next) {
		return Decision{}
	}
	m.State = Wandering
	return Decision{Step: dir, Pace: temper.Pace}
}
