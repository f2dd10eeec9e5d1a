package narrate

import (
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

func TestWhatAFightAsksIsSaidOnce(t *testing.T) {
	east := func(v *wire.View, tiles int) wire.Point { return v.Self.At.Add(wire.Point{X: tiles}) }
	for want, change := range map[string]func(*wire.View){
		"Arrow is coming from 2 east! Step 1 ": func(v *wire.View) {
			v.Projectiles = []wire.Projectile{{Name: "Arrow", Hostile: true, Start: v.Now + 10, Pace: 5, Path: []wire.Point{east(v, 2), east(v, 1), east(v, 0)}}}
		},
		"Bile is coming from 1 east! Step 1 ": func(v *wire.View) {
			v.Actors = append(v.Actors, wire.Actor{ID: 999, Kind: wire.Creature, Name: "clot", At: east(v, 1)})
			v.Projectiles = []wire.Projectile{{Source: 999, Name: "Bile", Hostile: true, Start: v.Now + 10, Pace: 5, Path: []wire.Point{east(v, 0)}}}
		},
		"unless a friend steps on its line.": func(v *wire.View) {
			v.Self.Marks |= wire.Rooted
			v.Telegraphs = []wire.Telegraph{{Name: "Rope", Tethered: v.Self.ID, Tiles: []wire.Point{v.Self.At}, Land: v.Now + 40}}
		},
		"Opening! Strike ogre, 1 east.": func(v *wire.View) {
			v.Actors = append(v.Actors, wire.Actor{ID: 999, Kind: wire.Creature, Name: "ogre", At: east(v, 1), OpenUntil: v.Now + 30})
		},
		"Stand in it to share it, here.": func(v *wire.View) {
			v.Telegraphs = []wire.Telegraph{{Name: "Dirge", Hostile: true, Shared: true, Tiles: []wire.Point{v.Self.At}, Land: v.Now + 40}}
		},
		"Get cover, or over 4 from its caster": func(v *wire.View) {
			v.Telegraphs = []wire.Telegraph{{Name: "Rope", Tethered: v.Self.ID, Reach: 4, Tiles: []wire.Point{v.Self.At}, Land: v.Now + 40}}
		},
	} {
		hear, view := listen(t), sample.Calm()
		hear(sample.Calm())
		change(view)
		if got := hear(view); !strings.Contains(got, want) || strings.Contains(got, "is coming! Step") {
			t.Errorf("heard %q, want %q", got, want)
		}
		if got := hear(view.Clone()); got != "" {
			t.Errorf("after %q, heard %q", want, got)
		}
	}
}
