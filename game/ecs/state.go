package ecs

import (
	"encoding/json"
	"slices"
)

// State is a mode that a whole world is in, such as lobby, match or paused, with
// the systems that run as it changes. A world may have several.
//
// It changes only as a frame begins, so all of a frame's other systems see one
// value. Several change in the order they were made.
type State[S comparable] struct {
	w           *World
	name        string
	initial     S
	value       savedState[S]
	enter, exit map[S][]System
}

type savedState[S comparable] struct {
	Now     S    `json:"now"`
	Next    S    `json:"next"`
	Entered bool `json:"entered"` // false until the first frame
}

// NewState adds a state to w, under the name that snapshots use. The next frame
// enters the initial value, unless [State.Set] has chosen another by then. It
// panics if w already has a state of that name.
func NewState[S comparable](w *World, name string, initial S) *State[S] {
	s := &State[S]{w: w, name: name, initial: initial, enter: map[S][]System{}, exit: map[S][]System{}}
	s.value = savedState[S]{Now: initial, Next: initial}
	w.register(s)
	w.schedule.states = append(w.schedule.states, s)
	return s
}

// Get returns the present value. A task may call it without declaring it.
func (s *State[S]) Get() S { return s.value.Now }

// Set chooses the value for the next frame, in place of any earlier choice. To
// choose the present value is to stay in it, and runs no system.
func (s *State[S]) Set(next S) {
	s.w.mustBeSerial()
	s.value.Next = next
}

// In returns a condition, for the If of a [System] or [Concurrent], that holds
// while the state has one of the values.
func (s *State[S]) In(values ...S) func() bool {
	values = slices.Clone(values)
	return func() bool { return slices.Contains(values, s.value.Now) }
}

// OnEnter appends a system that runs each time the state has taken a value,
// before the FrameStart systems. It panics if the system's name is taken.
func (s *State[S]) OnEnter(value S, system System) {
	s.w.schedule.admitTransition(system.Name)
	s.enter[value] = append(s.enter[value], system)
}

// OnExit appends a system that runs each time the state is about to leave a
// value. It panics if the system's name is taken.
func (s *State[S]) OnExit(value S, system System) {
	s.w.schedule.admitTransition(system.Name)
	s.exit[value] = append(s.exit[value], system)
}

// change makes one transition at most. What its systems choose waits for the next frame.
func (s *State[S]) change() {
	from, to := s.value.Now, s.value.Next
	if s.value.Entered {
		if from == to {
			return
		}
		s.w.runSystems(s.exit[from])
	}
	s.value.Now, s.value.Entered = to, true
	s.w.runSystems(s.enter[to])
}

func (s *State[S]) key() string { return "state " + s.name }
func (s *State[S]) save() any   { return &s.value }

func (s *State[S]) load(data []byte, _ slots) (func(), error) {
	var value savedState[S]
	return func() { s.value = value }, decodeStrictly(data, &value)
}

func (s *State[S]) complete(saved json.RawMessage) (json.RawMessage, error) {
	if saved != nil {
		return saved, nil
	}
	return json.Marshal(&savedState[S]{Now: s.initial, Next: s.initial})
}
