package world

import "example.com/undercroft/game/wire"

// viewDelta keeps the large and seldom changing parts of views off the network.
// Both ends of an attachment have one: the zone's end leaves out what it has sent
// before, and the connection's end puts it back. That also keeps the pointers by
// which a client tells that nothing has changed.
type viewDelta struct {
	chart *wire.Chart
	sheet *wire.Sheet
	exits []wire.Exit
	lore  map[string]*wire.Lore // by the actor's name
}

// encode takes out of a new view what the far end has.
func (d *viewDelta) encode(v *wire.View) {
	if v.Chart == d.chart { // exits travel with the chart
		v.Exits = nil
	}
	v.Chart, d.chart = unlessSent(v.Chart, d.chart), v.Chart
	v.Self.Sheet, d.sheet = unlessSent(v.Self.Sheet, d.sheet), v.Self.Sheet
	for i := range v.Actors {
		if a := &v.Actors[i]; a.Lore != nil {
			sent := d.lore[a.Name]
			d.remember(a)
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

// decode undoes encode. It leaves a whole view as it is.
func (d *viewDelta) decode(v *wire.View) {
	if v.Chart == nil {
		v.Chart, v.Exits = d.chart, d.exits
	}
	if v.Self.Sheet == nil {
		v.Self.Sheet = d.sheet
	}
	d.chart, d.exits, d.sheet = v.Chart, v.Exits, v.Self.Sheet
	for i := range v.Actors {
		if a := &v.Actors[i]; a.Lore != nil {
			d.remember(a)
		} else if a.Kind != wire.Player {
			a.Lore = d.lore[a.Name]
		}
	}
}

func (d *viewDelta) remember(a *wire.Actor) {
	if d.lore == nil {
		d.lore = map[string]*wire.Lore{}
	}
	d.lore[a.Name] = a.Lore
}
