package ecs

import (
	"fmt"
	"slices"
)

// Phase says when an ordered system runs.
type Phase uint8

// The phases, in the order they run. Concurrent batches come between
// FrameStart and FrameEnd.
const (
	Startup Phase = iota // once, before the first frame
	FrameStart
	FrameEnd
)

// System is an ordered system. It runs alone, with full access to the world.
type System struct {
	Name string
	If   func() bool // nil means always
	Run  func()
}

// Concurrent is a system that may run beside others that it does not conflict
// with. Two conflict when one writes something that the other reads or writes.
type Concurrent struct {
	Name   string
	Reads  []Access
	Writes []Access // writing includes reading
	// After names concurrent systems, added before this one, whose batches
	// must end before it starts.
	After []string
	// If is asked on the caller just before the batch. Nil means always.
	If  func() bool
	Run func(t *Task)
}

type schedule struct {
	ordered     [FrameEnd + 1][]System
	stages      []*stage
	states      []interface{ change() }
	transitions []string // the names of the states' systems
	started     bool
	stepping    bool
}

// stage is the concurrent systems that share a batch.
type stage struct {
	systems []*stagedSystem
	chosen  []*stagedSystem // those whose condition holds this frame
	batch   batch
}

type stagedSystem struct {
	*claim
	when func() bool
	run  func(*Task)
}

// AddSystem appends an ordered system to a phase. It panics if the name is taken.
func (w *World) AddSystem(phase Phase, s System) {
	w.schedule.mustAdmit(s.Name)
	w.schedule.ordered[phase] = append(w.schedule.ordered[phase], s)
}

// AddConcurrent puts a system in the earliest batch that follows all the
// systems that it conflicts with or names in After. It panics if the name is
// taken, or if After names a system that has not been added.
func (w *World) AddConcurrent(c Concurrent) {
	sch := &w.schedule
	sch.mustAdmit(c.Name)
	system := &stagedSystem{w.newClaim(c.Name, c.Reads, c.Writes), c.If, c.Run}
	place := 0
	for i, st := range sch.stages {
		if slices.ContainsFunc(st.systems, func(s *stagedSystem) bool { return s.conflicts(system.claim) }) {
			place = i + 1
		}
	}
	for _, name := range c.After {
		i := sch.stageOf(name)
		if i < 0 {
			panic(fmt.Sprintf("ecs: %q runs after %q; add that concurrent system first", c.Name, name))
		}
		place = max(place, i+1)
	}
	if place == len(sch.stages) {
		st := &stage{}
		st.batch.work = func(i int, t *Task) { st.chosen[i].run(t) }
		sch.stages = append(sch.stages, st)
	}
	sch.stages[place].systems = append(sch.stages[place].systems, system)
}

func (sch *schedule) stageOf(name string) int {
	return slices.IndexFunc(sch.stages, func(st *stage) bool {
		return slices.ContainsFunc(st.systems, func(s *stagedSystem) bool { return s.name == name })
	})
}

func (sch *schedule) mustAdmit(name string) {
	if sch.stepping {
		panic(fmt.Sprintf("ecs: system %q is added during a frame", name))
	}
	taken := sch.stageOf(name) >= 0 || slices.Contains(sch.transitions, name)
	for _, systems := range sch.ordered {
		taken = taken || slices.ContainsFunc(systems, func(s System) bool { return s.Name == name })
	}
	if taken {
		panic(fmt.Sprintf("ecs: system %q is added twice", name))
	}
}

// admitTransition takes the name of a system that a state keeps.
func (sch *schedule) admitTransition(name string) {
	sch.mustAdmit(name)
	sch.transitions = append(sch.transitions, name)
}

// Batches names the concurrent systems, batch by batch.
func (w *World) Batches() [][]string {
	names := make([][]string, len(w.schedule.stages))
	for i, st := range w.schedule.stages {
		for _, s := range st.systems {
			names[i] = append(names[i], s.name)
		}
	}
	return names
}

// Step runs one frame: the Startup systems if it is the first, the systems of any
// [State] that changes, the FrameStart systems, the concurrent batches, and the
// FrameEnd systems. Waiting events are dispatched as the frame begins and after
// every ordered system and batch, so none is left when it returns.
func (w *World) Step() {
	sch := &w.schedule
	if w.busy() {
		panic("ecs: Step is called from a system or handler")
	}
	sch.stepping = true
	defer func() { sch.stepping = false }()
	if !sch.started {
		sch.started = true
		w.runSystems(sch.ordered[Startup])
	}
	w.Dispatch()
	for _, s := range sch.states {
		s.change()
	}
	w.runSystems(sch.ordered[FrameStart])
	for _, st := range sch.stages {
		st.run(w)
		w.Dispatch()
	}
	w.runSystems(sch.ordered[FrameEnd])
}

func (w *World) runSystems(systems []System) {
	for _, s := range systems {
		if s.If == nil || s.If() {
			s.Run()
		}
		w.Dispatch()
	}
}

func (st *stage) run(w *World) {
	st.chosen, st.batch.tasks = st.chosen[:0], st.batch.tasks[:0]
	size := 0
	for _, s := range st.systems {
		if s.when != nil && !s.when() {
			continue
		}
		st.chosen = append(st.chosen, s)
		st.batch.add(s.claim, 0)
		if w.config.Workers > 1 {
			size += sizeOf(s.reads) + sizeOf(s.writes)
		}
	}
	st.batch.run(w, size)
}

func sizeOf(declared []Access) int {
	n := 0
	for _, a := range declared {
		n += a.size()
	}
	return n
}
