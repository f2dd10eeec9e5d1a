package world

import "example.com/undercroft/game/wire"

// thrift keeps the large and seldom changing parts of views off the network.
// Both ends of a stay have one: the zone's end leaves out what it has sent
// before, and the line's end puts it back. That also keeps the pointers by
// which a client tells that nothing has changed.
type thrift struct {
	chart *wire.Chart
	sheet *wire.Sheet
	lore  map[string]*wire.Lore // by the actor's name
}

// trim takes out of a new view what the far end has.
func (t *thrift) trim(v *wire.View) {
	v.Chart, t.chart = unlessSent(v.Chart, t.chart), v.Chart
	v.Self.Sheet, t.sheet = unlessSent(v.Self.Sheet, t.sheet), v.Self.Sheet
	for i := range v.Actors {
		if a := &v.Actors[i]; a.Lore != nil {
			sent := t.lore[a.Name]
			t.remember(a)
			a.Lore = unlessSent(a.Lore, sent)
		}
	}
}

func unlessSent[T any](part, sent *T) *T {
	if part == sent {
		return nil
	}
	return part
}

// restore undoes trim. It leaves a whole view as it is.
func (t *thrift) restore(v *wire.View) {
	if v.Chart == nil {
		v.Chart = t.chart
	}
	if v.Self.Sheet == nil {
		v.Self.Sheet = t.sheet
	}
	t.chart, t.sheet = v.Chart, v.Self.Sheet
	for i := range v.Actors {
		if a := &v.Actors[i]; a.Lore != nil {
			t.remember(a)
		} else if a.Kind != wire.Player {
			a.Lore = t.lore[a.Name]
		}
	}
}

func (t *thrift) remember(a *wire.Actor) {
	if t.lore == nil {
		t.lore = map[string]*wire.Lore{}
	}
	t.lore[a.Name] = a.Lore
}
