package ecs

import (
	"fmt"
	"reflect"
)

// Config tunes how a world uses goroutines. It never changes a result. The
// zero value runs everything on the caller, which suits small worlds.
type Config struct {
	// Workers is the most goroutines that share one concurrent batch.
	Workers int
	// InlineBelow is the size under which a batch runs on the caller. A batch
	// of systems is as large as the stores that they declare; a batch of keyed
	// events is as large as their number. Zero means 512.
	InlineBelow int
}

const defaultInlineBelow = 512

// World holds entities and everything registered on them.
type World struct {
	// frozen is set while a concurrent batch runs, inline or not.
	frozen bool
	config Config

	slots slots
	free  []uint32
	live  int
	graph linkGraph
	// moves counts the changes that move components in memory, so that a loop can
	// tell that there has been none.
	moves uint64

	parts  []part // all that a snapshot holds by name, in registration order
	stores []Component
	timers []timerSet

	schedule schedule
	events   eventOrder
	notices  noticeOrder
	lists    listPool
	matches  []*match // kept for Join
}

// NewWorld makes an empty world.
func NewWorld(config Config) *World {
	if config.InlineBelow == 0 {
		config.InlineBelow = defaultInlineBelow
	}
	return &World{config: config, slots: slots{0}}
}

// part is a named piece of a world's state: a store, resource, state, set of
// timers or event queue.
type part interface {
	// key is unique in a world, as in "component position".
	key() string
	// save returns what the snapshot holds, to be encoded as JSON.
	save() any
	// load checks saved state against the entities that will be alive. It
	// changes nothing until commit is called.
	load(data []byte, live slots) (commit func(), err error)
}

func (w *World) register(p part) {
	w.mustBeSerial()
	key := p.key()
	for _, other := range w.parts {
		if other.key() == key {
			panic(fmt.Sprintf("ecs: %s is registered twice", key))
		}
	}
	w.parts = append(w.parts, p)
}

// mustBeFirst panics if w already has a part of type P, which holds T.
func mustBeFirst[P part, T any](w *World) {
	for _, other := range w.parts {
		if _, ok := other.(P); ok {
			panic(fmt.Sprintf("ecs: type %v is already registered as %s", reflect.TypeFor[T](), other.key()))
		}
	}
}

func (w *World) mustBeSerial() {
	if w.frozen {
		panic("ecs: direct access from a concurrent system or keyed handler; use Reader, Writer, Post or Task.Defer")
	}
}

// busy reports whether a system, handler or observer is running.
func (w *World) busy() bool {
	return w.schedule.stepping || w.events.dispatching || w.notices.dispatching
}

func (w *World) mustOwn(a Access) {
	if a.world() != w {
		panic(fmt.Sprintf("ecs: %q belongs to another world", a.Name()))
	}
}
