package ecs_test

import (
	"fmt"
	"testing"

	"example.com/undercroft/game/ecs"
)

// modal is a world that is in state "a", "b" or "c", and logs its changes and frames.
type modal struct {
	*ecs.World
	mode *ecs.State[string]
	log  []string
}

func newModal(config ecs.Config) *modal {
	w := ecs.NewWorld(config)
	m := &modal{World: w, mode: ecs.NewState(w, "mode", "a")}
	for _, value := range []string{"a", "b", "c"} {
		m.mode.OnEnter(value, m.logger("enter "+value, "+"))
		m.mode.OnExit(value, m.logger("exit "+value, "-"))
	}
	w.AddSystem(ecs.FrameEnd, m.logger("frame", ""))
	return m
}

func (m *modal) logger(name, sign string) ecs.System {
	return ecs.System{Name: name, Run: func() { m.log = append(m.log, sign+m.mode.Get()) }}
}

func (m *modal) setter(name, value string) ecs.System {
	return ecs.System{Name: name, Run: func() { m.mode.Set(value) }}
}

// steps runs some frames, and returns what they logged.
func (m *modal) steps(n int) []string {
	m.log = nil
	for range n {
		m.Step()
	}
	return m.log
}

func TestAStateTakesItsLastChoiceAsAFrameBegins(t *testing.T) {
	m := newModal(ecs.Config{})
	wantText(t, m.steps(2), "[+a a a]")
	m.mode.Set("b")
	m.mode.Set("c")
	wantText(t, m.mode.Get(), "a")
	wantText(t, m.steps(1), "[-a +c c]")
	m.mode.Set("a")
	m.mode.Set("c")
	wantText(t, m.steps(1), "[c]")
	m.AddSystem(ecs.FrameStart, m.setter("midway", "b"))
	wantText(t, m.steps(2), "[c -c +b b]")
}

func TestStartupMayChooseTheFirstState(t *testing.T) {
	m := newModal(ecs.Config{})
	m.AddSystem(ecs.Startup, m.setter("start", "b"))
	wantText(t, m.steps(1), "[+b b]")
}

func TestStatesThatChooseEachOtherChangeOnceAFrame(t *testing.T) {
	m := newModal(ecs.Config{})
	m.mode.OnEnter("a", m.setter("to b", "b"))
	m.mode.OnExit("a", m.setter("back", "a"))
	wantText(t, m.steps(3), "[+a a -a +b b -b +a a]")
}

func TestAStatesSystemsAreLikeAnyOthers(t *testing.T) {
	m := newModal(ecs.Config{})
	notes := ecs.NewEvents[string](m.World, "notes")
	notes.Handle(func(note string) { m.log = append(m.log, note) })
	m.mode.OnEnter("a", ecs.System{Name: "never", If: func() bool { return false }})
	m.mode.OnEnter("a", ecs.System{Name: "send", Run: func() { notes.Send("heard") }})
	m.mode.OnEnter("a", m.logger("last", "last "))
	ecs.NewState(m.World, "weather", 0).OnEnter(0, m.logger("second state", "then "))
	wantText(t, m.steps(1), "[+a heard last a then a a]")
	wantPanic(t, "added twice", func() { m.mode.OnExit("b", ecs.System{Name: "frame"}) })
	wantPanic(t, "added twice", func() { m.AddSystem(ecs.FrameEnd, ecs.System{Name: "send"}) })
	wantPanic(t, "state mode is registered twice", func() { ecs.NewState(m.World, "mode", 0) })
}

func TestATaskReadsAStateButMustDeferItsChoice(t *testing.T) {
	m := newModal(eager(4))
	for i := range 2 {
		m.AddConcurrent(ecs.Concurrent{Name: fmt.Sprint(i), If: m.mode.In("a", "b"), Run: func(t *ecs.Task) {
			next := map[string]string{"a": "b", "b": "c"}[m.mode.Get()]
			t.Defer(func() { m.mode.Set(next) })
		}})
	}
	wantText(t, m.steps(4), "[+a a -a +b b -b +c c c]")
	m.AddConcurrent(ecs.Concurrent{Name: "sly", Run: func(*ecs.Task) { m.mode.Set("a") }})
	wantPanic(t, "direct access", m.Step)
}

func TestARestoredStateIsNotEnteredAgainAndKeepsItsChoice(t *testing.T) {
	m := newModal(ecs.Config{})
	resume := func() []string {
		other := newModal(ecs.Config{})
		other.mode.Set("c")
		other.Step()
		must(0, other.Restore(must(m.Snapshot())))
		return other.steps(1)
	}
	wantText(t, resume(), "[+a a]")
	m.Step()
	wantText(t, resume(), "[a]")
	m.mode.Set("b")
	wantText(t, resume(), "[-a +b b]")
}

func TestAStateThatAnOlderSnapshotLacksBeginsAfresh(t *testing.T) {
	m := newModal(ecs.Config{})
	m.mode.Set("b")
	m.Step()
	must(0, m.RestoreOlder(must(m.Snapshot())))
	wantText(t, m.steps(1), "[b]")
	must(0, m.RestoreOlder(must(ecs.NewWorld(ecs.Config{}).Snapshot())))
	wantText(t, m.steps(1), "[+a a]")
}
