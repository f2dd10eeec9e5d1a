package store

import (
	"reflect"

	"example.com/undercroft/game/wire"
)

func savesLast(f fixture) {
	ada := f.join("Ada", hall)
	ada.Character.Level, ada.Character.At = 3, &wire.Point{X: 4, Y: 5}
	ada.Character.Vitals = map[string]int{"health": 7, "in no pack": 1}
	f.ok(f.commit(f.claim(hall), ada))
	f.restart()
	if got := f.enter(ada.Character.ID, hall).Character; !reflect.DeepEqual(got, ada.Character) {
		f.Errorf("got %+v, want %+v", got, ada.Character)
	}
}
