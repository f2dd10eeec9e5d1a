package bot

import (
	"math/rand/v2"
	"slices"

	"example.com/undercroft/game/wire"
)

// usualPace is how long a step is taken to be until one has been seen.
const usualPace wire.Tick = 3

// senses is what a bot perceives now. On a slow link that is out of date, so it
// also works out where the keys that it has pressed since will have taken it.
type senses struct {
	view  *wire.View
	me    *wire.Self // in view
	party wire.Party
	now   wire.Tick // the zone's clock, as the screen shows it
	clock wire.Tick // its own, which runs on across zones
	pace  wire.Tick // of a step on plain ground

	last       wire.Intent
	unanswered []sentIntent
	roundTrip  wire.Tick

	// These are as they will be once the unanswered intents have been taken.
	at     wire.Point
	facing wire.Dir
	stepAt wire.Tick // when it can step again
	target wire.EntityID

	dice     *rand.Rand
	noticed  map[stimulus]wire.Tick // when it will have taken each in
	attempts map[attempt]wire.Tick  // when each is worth making again
}

type sentIntent struct {
	wire.Intent
	at wire.Tick
}

func newSenses(seed uint64) *senses {
	return &senses{pace: usualPace, dice: rand.New(rand.NewPCG(seed, 0)), noticed: map[stimulus]wire.Tick{}, attempts: map[attempt]wire.Tick{}}
}

func (s *senses) tick() {
	s.clock++
	s.now++
}

func (s *senses) see(v *wire.View) {
	if !v.Continues(s.view) {
		s.now, s.unanswered = v.Now, nil
		clear(s.noticed)
	}
	s.view, s.me = v, &v.Self
	if v.Now != s.now-1 { // an answer is made before the step that ends its tick
		s.now = v.Now
	}
	for len(s.unanswered) > 0 && s.unanswered[0].Seq <= v.Answered {
		s.roundTrip = max(0, v.Now-s.unanswered[0].at)
		s.unanswered = s.unanswered[1:]
	}
	if length := s.me.Step.Length; length > 0 && s.me.Step.Start == v.Now {
		s.pace = max(1, length/s.stepCost(s.me.At))
	}
}

// send numbers an intent, and remembers it until it is answered.
func (s *senses) send(intent wire.Intent) wire.Intent {
	intent.Seq = s.last.Seq + 1
	s.last, s.unanswered = intent, append(s.unanswered, sentIntent{intent, s.now})
	return intent
}

// soon is when an intent that is sent now will be taken.
func (s *senses) soon() wire.Tick { return s.now + s.roundTrip }

// lostAfter is how long past its time an answer is still expected.
const lostAfter = 5 * wire.Second

// predict plays the unanswered intents over the view.
func (s *senses) predict() {
	s.unanswered = slices.DeleteFunc(s.unanswered, func(i sentIntent) bool { return s.now > i.at+s.roundTrip+lostAfter })
	s.at, s.facing, s.stepAt, s.target = s.me.At, s.me.Facing, s.me.Step.Start+s.me.Step.Length, s.me.Target
	for _, intent := range s.unanswered {
		switch intent.Kind {
		case wire.Target:
			s.target = intent.Target
		case wire.Move:
			s.facing = intent.Dir
			if to := s.at.Step(intent.Dir); !s.held() && s.view.Chart.At(to).Walkable() && s.occupant(to) == nil {
				s.at, s.stepAt = to, max(s.stepAt, intent.at+s.roundTrip)+s.pace*s.stepCost(to)
			}
		}
	}
}

func (s *senses) held() bool     { return s.me.Marks.Has(wire.Rooted | wire.Stunned) }
func (s *senses) inCombat() bool { return s.me.Marks.Has(wire.InCombat) }

func (s *senses) stepCost(p wire.Point) wire.Tick {
	return wire.Tick(max(1, s.view.Chart.TerrainAt(p).StepCost))
}

// step presses the key toward a neighbouring tile, as soon as the last step is over.
func (s *senses) step(to wire.Point, doing string) *action {
	if s.soon() < s.stepAt || s.held() {
		return &action{doing: doing, takes: 1}
	}
	meant := s.view.Chart.TerrainAt(to).Harmful // a held key would stop short of it
	return &action{wire.Intent{Kind: wire.Move, Dir: s.at.Toward(to), Fresh: meant}, doing, s.pace}
}

// actor finds someone in sight, or returns nil.
func (s *senses) actor(id wire.EntityID) *wire.Actor {
	for i := range s.view.Actors {
		if s.view.Actors[i].ID == id {
			return &s.view.Actors[i]
		}
	}
	return nil
}

// occupant is what stands on a tile and will not make way, or nil.
func (s *senses) occupant(p wire.Point) *wire.Actor {
	for i := range s.view.Actors {
		if a := &s.view.Actors[i]; a.At == p && (a.Kind == wire.Creature || a.Kind == wire.Fixture) {
			return a
		}
	}
	return nil
}

// leader is whom the bot follows, or nil if it goes its own way.
func (s *senses) leader() *wire.Member {
	if len(s.party.Members) == 0 || s.party.Members[0].Name == s.me.Name {
		return nil
	}
	return &s.party.Members[0]
}

func (s *senses) reaction() wire.Tick { return quickest + wire.Tick(s.dice.IntN(3)) }

// stimulus is something that a player must notice before acting on it: a creature,
// a cast, a shot or a change of state.
type stimulus struct {
	who   wire.EntityID
	name  string
	start wire.Tick
}

// aware reports whether the bot has had time to take in something in view.
func (s *senses) aware(of stimulus) bool {
	at, ok := s.noticed[of]
	if !ok {
		at = s.view.Now + s.reaction()
		s.noticed[of] = at
	}
	return s.now >= at
}

// attempt names something that may come to nothing, for reasons that a view
// does not show.
type attempt struct {
	kind wire.IntentKind
	name string
	id   int64
	at   wire.Point
}

// due reports whether an attempt is worth making.
func (s *senses) due(a attempt) bool { return s.clock >= s.attempts[a] }

// putOff has an attempt wait for its answer, and then for a pause.
func (s *senses) putOff(a attempt, pause wire.Tick) { s.attempts[a] = s.clock + s.roundTrip + pause }

// once returns an action if its attempt is due, and puts off the next. Otherwise it returns nil.
func (s *senses) once(a attempt, pause wire.Tick, do action) *action {
	if !s.due(a) {
		return nil
	}
	s.putOff(a, pause)
	return &do
}

func percent(a *wire.Actor) int { return 100 * a.Health / max(1, a.MaxHealth) }
