// Package ai is the creatures' state machine. A Mind is told what has happened
// to its creature, asks its Senses what is around, and decides one thing at a
// time. It changes nothing but itself: the zone carries out the decision, by
// the same rules of moving and casting as a player's.
//
// An aggressive creature notices a foe that it can see within six tiles. In
// combat it does not wander: it strikes at once and then at its own rhythm, and
// chases by a real path. It gives up a target that draws it too far from where
// the fight began, or that hurts it from behind terrain or a bystander, and turns
// on its next foe. With none left it evades: it is immune, walks home, heals and
// forgets. Behind a creature that is fighting too, it waits.
//
// It never steps onto ground that would harm it, and leaves any that it finds
// itself on. It picks no fight with a foe whom it could not get at.
package ai

import (
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/wire"
)

// Distances, in tiles.
const (
	Notice = 6  // at which one that is already roused sees a foe
	Call   = 5  // at which a pack creature is heard
	Leash  = 16 // that a creature goes from where its fight began
	roam   = 3  // that a wanderer strays from home
)

const (
	// giveUp is how long an evading creature tries to get home.
	giveUp = 15 * wire.Second
	// lookEvery is how often an aggressive creature looks round.
	lookEvery = wire.Second / 4
)

// State is what a creature is about.
type State string

// The states.
const (
	Idle       State = "idle"
	Wandering  State = "wandering"
	Patrolling State = "patrolling"
	Fighting   State = "in combat"
	Evading    State = "evading"
	Dead       State = "dead"
)

// Mind is all that one creature remembers.
type Mind struct {
	State State
	Home  wire.Point
	Route []wire.Point `json:",omitzero"` // of a patrol; the first is where it is heading

	Anchor wire.Point // where the fight began
	Threat Threat     `json:",omitzero"`
	Target wire.EntityID
	Called bool // it has had its turn to bring the pack, or was itself brought

	MoveAt   wire.Tick // when it next thinks of moving
	StrikeAt wire.Tick
	Until    wire.Tick // when it gives up evading
	TurnAt   wire.Tick `json:",omitzero"` // when the turn that it has begun is made
	GiveUpAt wire.Tick `json:",omitzero"` // when its patience with a foe out of reach ends
}

// NewMind returns the mind of a creature that has just appeared at home. With
// a route, it patrols.
func NewMind(home wire.Point, route ...wire.Point) Mind {
	return Mind{State: Idle, Home: home, Route: route}
}

// Senses is how a mind perceives the zone.
type Senses interface {
	// At is where the creature stands.
	At() wire.Point
	Facing() wire.Dir
	// Fleeing reports whether something makes the creature run from its foe.
	Fleeing() bool
	// Spot is the nearest foe in sight within a range, if any is fair game.
	Spot(within int) (wire.EntityID, bool)
	// Locate finds a foe, unless they are dead or gone.
	Locate(foe wire.EntityID) (wire.Point, bool)
	// Withdrawn reports whether a living foe has stepped out of the bounds of the fight.
	Withdrawn(foe wire.EntityID) bool
	Sees(from, to wire.Point) bool
	// Clear reports whether a shot from one tile would meet no cover before another.
	Clear(from, to wire.Point) bool
	// Screened reports whether another of its own side stands between two tiles.
	Screened(from, to wire.Point) bool
	// Harms reports whether a tile's terrain would hurt the creature.
	Harms(wire.Point) bool
	// Sheltered reports whether a tile is in a sanctuary.
	Sheltered(wire.Point) bool
	// Free reports whether the creature could, and would, step onto a tile now.
	Free(wire.Point) bool
	// Blocker tells of whoever stands on a tile.
	Blocker(wire.Point) Blocker
	// Roomy reports whether a tile is floor in a room, and so no place in
	// which an idle creature would block the way.
	Roomy(wire.Point) bool
	// Way is the first step of the shortest way to a goal tile. It goes round
	// anyone who stands in it, or if ghostly it minds only the terrain.
	Way(goal func(wire.Point) bool, ghostly bool) (wire.Point, bool)
	// Usable is the first of the creature's abilities that is worth casting now.
	Usable(target wire.EntityID) (ability string, ok bool)
	// Range is that of the creature's longest attack.
	Range() int
}

// Blocker is a body in a creature's way.
type Blocker struct {
	ID       wire.EntityID
	Foe      bool // of the other side, and can be hurt
	Fighting bool // of its own side, and in a fight
}

// Decision is what a creature does now. The zero value is nothing.
type Decision struct {
	Step    wire.Dir
	Pace    wire.Tick // of the step
	Turn    wire.Dir  // on the spot
	Cast    string    // an ability
	Rally   bool      // call the pack: see Answer
	Recover bool      // heal, and shed every aura
}

// Calm reports whether the creature is neither fighting, evading nor dead.
func (m *Mind) Calm() bool { return m.State == Idle || m.State == Wandering || m.State == Patrolling }

// Provoke adds to a foe's threat, and starts a fight if there was none.
func (m *Mind) Provoke(now wire.Tick, at wire.Point, foe wire.EntityID, threat int) {
	if m.Calm() {
		m.State, m.Anchor, m.MoveAt, m.StrikeAt = Fighting, at, now, max(m.StrikeAt, now)
		if len(m.Route) > 0 {
			m.Home = at // a patrol takes up its round where it left it
		}
	}
	if m.State == Fighting {
		m.Threat = m.Threat.add(foe, threat)
		m.Target = m.Threat.choose(m.Target)
	}
}

// Taunt gives a foe the top of the threat table, and the creature's attention.
func (m *Mind) Taunt(now wire.Tick, at wire.Point, foe wire.EntityID) {
	held, _ := m.Threat.Of(foe)
	m.Provoke(now, at, foe, m.Threat.top().Amount-held)
	if m.State == Fighting {
		m.Target = foe
	}
}

// Answer brings an idle pack creature into its neighbour's fight. It will not
// call others in turn, so one blow cannot wake a whole floor.
func (m *Mind) Answer(now wire.Tick, behaviour *Behaviour, at wire.Point, foe wire.EntityID) bool {
	if !behaviour.Pack || !m.Calm() {
		return false
	}
	m.Provoke(now, at, foe, 0)
	m.Called = true
	return true
}

// Hesitate keeps the creature from striking before a time.
func (m *Mind) Hesitate(until wire.Tick) { m.StrikeAt = max(m.StrikeAt, until) }

// Die ends all thought.
func (m *Mind) Die() { *m = Mind{State: Dead, Home: m.Home} }

// Think decides what the creature does now.
func (m *Mind) Think(now wire.Tick, behaviour *Behaviour, senses Senses, d *dice.Dice) Decision {
	if behaviour.Aggressive && m.Calm() && now%lookEvery == 0 {
		if foe, ok := senses.Spot(behaviour.Notice); ok && canGetAt(foe, behaviour, senses) {
			m.Provoke(now, senses.At(), foe, 0)
		}
	}
	if escape := m.leaveHarm(now, behaviour, senses); escape.Step != wire.NoDir {
		return escape
	}
	switch {
	case m.State == Fighting && behaviour.Relentless:
		return m.hunt(now, behaviour, senses)
	case m.State == Fighting:
		return m.fight(now, behaviour, senses)
	case m.State == Dead || now < m.MoveAt:
		return Decision{}
	case m.State == Evading:
		return m.goHome(now, behaviour, senses)
	case len(m.Route) > 0:
		return m.patrol(now, behaviour, senses)
	default:
		return m.wander(now, behaviour, senses, d)
	}
}

// head steps toward a goal, or waits if only bodies are in the way.
func (m *Mind) head(now wire.Tick, goal func(wire.Point) bool, pace wire.Tick, senses Senses) (_ Decision, possible bool) {
	next, possible := m.route(now, goal, pace, senses)
	if !possible || !senses.Free(next) {
		return Decision{}, possible
	}
	return Decision{Step: senses.At().Toward(next), Pace: pace}, true
}

// route is the next tile on the way to a goal: round the bodies in the way if it
// can be, and otherwise through them.
func (m *Mind) route(now wire.Tick, goal func(wire.Point) bool, pace wire.Tick, senses Senses) (next wire.Point, possible bool) {
	m.MoveAt = now + pace
	if next, ok := senses.Way(goal, false); ok {
		return next, true
	}
	return senses.Way(goal, true)
}

func (m *Mind) atHome(p wire.Point) bool { return p == m.Home }
