package content

import (
	"reflect"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/terrain"
)

// withMarsh is the built-in pack, a ninth floor on lines 1 to 3 of x.toml, and more.
func withMarsh(t *testing.T, more string) (*Pack, error) {
	t.Helper()
	sources, err := Read(Builtin())
	if err != nil {
		t.Fatal(err)
	}
	sources["x.toml"] = "[floor.marsh]\nname = \"Marsh\"\ndepth = 9\n" + strings.ReplaceAll(more, "; ", "\n")
	return sources.Load()
}

func TestAPackChangesAndAddsToTheStandardTerrain(t *testing.T) {
	pack, err := withMarsh(t, `ground = "mud"; [terrain.mud]; name = "mud"; glyph = "~"; [terrain.wall]; glyph = "%"`)
	if err != nil {
		t.Fatal(err)
	}
	want := terrain.Standard()
	want[terrain.Wall].Glyph = "%"
	mud, _ := pack.Terrain().Find("mud")
	if got, want := pack.Terrain()[mud], (&terrain.Kind{ID: "mud", Name: "mud", Glyph: "~", StepCost: 1}); !reflect.DeepEqual(got, want) {
		t.Errorf("the mud is %+v, want %+v", got, want)
	}
	for tile, kind := range want {
		if got := pack.Terrain()[tile]; !reflect.DeepEqual(got, kind) {
			t.Errorf("tile %d is %+v, want %+v", tile, got, kind)
		}
	}
	if palette := pack.Plan(pack.Floors.Get("marsh")).Palette; palette.Ground != mud || palette.Wall != terrain.Wall {
		t.Errorf("the floor is drawn with %+v", palette)
	}
}

func TestBadTerrainGetsItsLineAndAMend(t *testing.T) {
	const mud = `[terrain.mud]; name = "mud"; glyph = "~"`
	for more, want := range map[string]string{
		`generator = "room"`:                          `x.toml:4: …did you mean "rooms"?`,
		`ground = "mudd"; ` + mud:                     `x.toml:4: …did you mean "mud"?`,
		`ground = "wall"`:                             `x.toml:4: …the exits could not be reached; name other terrain`,
		`door = "wall"`:                               `x.toml:4: …the exits could not be reached; name other terrain`,
		`ground = "door"`:                             `x.toml:4: …nothing could be placed on it`,
		`door = "stairs_up"`:                          `x.toml:4: …kept for a floor's exits`,
		`wall = "mud"; ` + mud:                        `x.toml:4: …set blocks_steps = true in [terrain.mud]`,
		`[terrain.door]; blocks_steps = true`:         `x.toml:4: …the exits could not be reached; set blocks_steps = false`,
		`[terrain.stairs_down]; blocks_steps = true`:  `x.toml:5: …remove this key`,
		`[terrain.wall]; step_cost = 2`:               `x.toml:5: …nobody can step`,
		`[terrain.floor]; step_cost = 0`:              `x.toml:5: …at least 1`,
		`[terrain.floor]; glyph = ""`:                 `x.toml:5: …empty`,
		`[terrain.mud]; name = "mud"; glyph = "m"`:    `x.toml:6: …use an ASCII sign`,
		`[terrain.mud]; name = "mud"; glyph = "≈"`:    `x.toml:6: …use an ASCII sign`,
		`ground = "mud"; [terrain.mud]; name = "mud"`: `x.toml:5: …glyph is missing`,
		`[terrain]; wall = 3`:                         `x.toml:5: …must be a definition`,
	} {
		t.Run(more, func(t *testing.T) {
			_, err := withMarsh(t, more)
			wantLines(t, err, want)
		})
	}
}
