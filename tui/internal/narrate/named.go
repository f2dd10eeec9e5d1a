package narrate

import (
	"slices"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/pages"
)

// namedThing is something in sight that a command can name: an actor, a feature, or else loot.
type namedThing struct {
	name    string
	at      wire.Point
	actor   *wire.Actor
	feature *feature
}

// findNamed is what typed words mean among the things in sight. Whole words win over a part
// of one, so that "air" is good air and not an airless deck. Then actors win over loot, and
// loot over terrain.
func findNamed(view *wire.View, typed string) (namedThing, bool) {
	var things []namedThing
	for i := range view.Actors {
		a := &view.Actors[i]
		things = append(things, namedThing{name: a.Name, at: a.At, actor: a})
	}
	for _, loot := range view.Loot {
		things = append(things, namedThing{name: "loot " + loot.Name, at: loot.At})
	}
	for _, f := range features(view) {
		things = append(things, namedThing{name: f.terrain.Name, at: f.nearest, feature: &f})
	}
	for _, part := range []string{" " + typed + " ", typed} {
		if i := slices.IndexFunc(things, func(t namedThing) bool { return pages.NameContains(" "+t.name+" ", part) }); i >= 0 {
			return things[i], true
		}
	}
	return namedThing{}, false
}
