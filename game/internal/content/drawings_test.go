package content

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/mapgen"
	"example.com/undercroft/game/internal/rules/dice"
)

// furniture is what these tests draw with.
const furniture = `
key.iron.name = "iron key"
key.bone.name = "bone key"
fixture.iron = { name = "iron key", glyph = "-", key = "iron" }
fixture.bone = { name = "bone key", glyph = "-", key = "bone" }
fixture.coffer = { name = "coffer", glyph = "=", lock = "iron", key = "bone" }
fixture.statue = { name = "statue", glyph = "&" }
terrain.iron = { name = "an iron door", glyph = "+", doorway = true, lock = "iron" }
terrain.bone = { name = "a bone door", glyph = "+", doorway = true, lock = "bone" }
terrain.fire = { name = "fire", glyph = "^", harmful = true }
terrain.crack = { name = "a crack", glyph = "/", blocks_steps = true, on.blow.becomes = "floor" }
creature.rat.name = "rat"
item.gem.name = "gem"
`

// usualSigns is the legend of every drawing in these tests, but for the signs that it gives itself.
var usualSigns = [][2]string{
	{"I", `terrain = "iron"`}, {"B", `terrain = "bone"`}, {"^", `terrain = "fire"`}, {"/", `terrain = "crack"`},
	{"i", `fixture = "iron"`}, {"b", `fixture = "bone"`}, {"c", `fixture = "coffer"`}, {"s", `fixture = "statue"`},
	{"r", `creature = "rat"`}, {"g", `item = "gem"`},
}

// drawn is a pack whose x.toml has a header, and from line 3 the rows of a drawing, which
// are given with "|" between them. Further lines follow it, given with "; " between them.
func drawn(header, rows, more string) Sources {
	text := fmt.Sprintf("%s\nmap = '''\n%s\n'''\n%s\n", header, strings.ReplaceAll(rows, "|", "\n"), strings.ReplaceAll(more, "; ", "\n"))
	for _, sign := range usualSigns {
		if strings.Contains(rows, sign[0]) && !strings.Contains(more, "legend."+sign[0]) {
			text += fmt.Sprintf("legend.%q = { %s }\n", sign[0], sign[1])
		}
	}
	sources := with(text)
	sources["furniture.toml"] = furniture
	return sources
}

// drawnRoom is a pack whose only floor asks for a room.
func drawnRoom(rows, more string) Sources {
	sources := drawn("[room.cell]", rows, more)
	sources["base.toml"] += `overlays = [{ kind = "room", room = "cell" }]`
	return sources
}

func drawnFloor(rows, more string) Sources {
	return drawn("[floor.low]", rows, more+`; name = "Low"; depth = 2; generator = "drawn"`)
}

type badDrawing struct{ rows, more, want string }

func TestABadRoomGetsItsLineAndAMend(t *testing.T) {
	wide, manySigns := strings.Repeat("#", 26), ""
	for sign := range rune(101) {
		manySigns += fmt.Sprintf(`legend."%c".item = "gem"; `, '一'+sign)
	}
	for name, c := range map[string]badDrawing{
		"a short row":           {"#####|+..#|#####", "", "x.toml:4: room.cell.map: the drawing is ragged: this row has 4 signs, and most have 5; make every row as long"},
		"a long first row":      {"######|+...#|#####", "", "x.toml:3: …ragged: this row has 6 signs"},
		"after a blank line":    {"#####||+..#|#####", "", "x.toml:5: …ragged"},
		"a space for ground":    {"#####|+. .#|#####", "", `x.toml:4: …sign 3 of this row is " ", which cannot be seen; draw ground as .`},
		"a tab":                 {"#####|+.\t.#|#####", "", `x.toml:4: …is "\t", which cannot be seen`},
		"no rows":               {"", "", "x.toml:2: …this is empty; draw it"},
		"a sign not in it":      {"#####|+.?.#|#?###", "", `x.toml:4: …the sign "?" is not in the legend; add legend."?" = `},
		"a sign without quotes": {"###|+~#|###", `legend.~ = { terrain = "fire" }`, `x.toml:7: …put the sign in quotes: legend."~"`},
		"one in another script": {"###|+沼#|###", `legend.沼 = { terrain = "fire" }`, `x.toml:7: …put the sign in quotes: legend."沼"`},
		"a sign of two":         {"###|+.#|###", `legend.xy = { item = "gem" }`, "x.toml:7: …a sign is one character"},
		"a misspelt meaning":    {"###|+x#|###", `legend.x = { creature = "rta" }`, `x.toml:7: …did you mean "rat"?`},
		"a meaning as text":     {"###|+x#|###", `legend.x = "fire"`, "x.toml:7: …"},
		"stairs":                {"###|+>#|###", "", "x.toml:4: …a drawn room cannot hold stairs; take them out"},
		"no way in":             {"###|#.#|###", "", "x.toml:3: …the room has no way in; draw a door"},
		"an item in a wall":     {"###|+x#|###", `legend.x = { terrain = "wall", item = "gem" }`, `x.toml:7: …nothing may be placed on "wall"`},
		"a rat in fire":         {"###|+x#|###", `legend.x = { terrain = "fire", creature = "rat" }`, `x.toml:7: …"rat" cannot live on "fire"`},
		"a walled-in item":      {"#####|+.#g#|#####", "", `x.toml:4: …nobody can get to "g"; draw a way to it`},
		"a statue in the way":   {"#####|+.s.#|#####", "", "x.toml:4: …a fixture shuts off some of this row; leave a way round it"},

		"a key behind its lock":    {"##I##|#...#|#.i.#|#####", "", `x.toml:5: …the key "iron", which "i" gives, is behind its own lock; draw it on this side`},
		"keys behind each other's": {"#####|I.b.#|#####|B.i.#|#####", "", `x.toml:4: …the key "bone", which "b" gives, is behind its own lock`},
		"a key in its own coffer":  {"#####|+.c.#|#...#|##B##|#.i.#|#####", "", `x.toml:4: …is behind its own lock`},
		"a lock with no key":       {"###|I.#|###", "", `x.toml:3: …whose key, "iron", may be nowhere on the floor "top"; add a sign`},
		"drawn and elsewhere":      {"####|I.i#|####", `legend.i = { fixture = "iron", elsewhere = true }`, "x.toml:7: …cannot be elsewhere"},
		"a locked key elsewhere":   {"###|I.#|###", `legend.k = { fixture = "coffer", elsewhere = true }`, `x.toml:3: …whose key, "iron", may be nowhere`},
		"a key that needs itself": {
			"#####|B.i.#|#####", `legend.k = { fixture = "coffer", elsewhere = true }`, `x.toml:4: …the key "iron", which "i" gives, is behind its own lock`,
		},

		"too wide":        {wide + "#|+" + wide, "", `x.toml:3: …this room of 27x2 never fits on the floor "top"; draw it within 26x26, or enlarge the floor`},
		"past every size": {strings.Repeat(".", 301), "", "x.toml:2: …the drawing is 301x1; keep each side to 300"},
		"too full":        {strings.Repeat(strings.Repeat("r", 100)+"|", 30), "", "x.toml:23: …has placed more than 2000 things; draw fewer"},
		"too many signs":  {"+.", manySigns, "x.toml:5: …the legend has 101 signs; keep it to 100"},
		"too tight": {
			strings.Repeat(wide+"|", 25) + "+" + wide[1:], "", `base.toml:18: floor.top.overlays.0: the room "cell" seldom finds a place on the floor; enlarge the floor`,
		},
	} {
		t.Run(name, func(t *testing.T) { wantProblems(t, drawnRoom(c.rows, c.more), c.want) })
	}
}

func TestABadDrawnFloorGetsItsLineAndAMend(t *testing.T) {
	for name, c := range map[string]badDrawing{
		"ragged":                 {"######|#<..>#|#####", "", "x.toml:5: floor.low.map: the drawing is ragged"},
		"no way down":            {"#####|#<..#|#####", "", "x.toml:1: …draw one < and one >"},
		"two ways up":            {"#####|#<.>#|#<###", "", `x.toml:5: …the exit "up" is drawn twice; take one out`},
		"stairs behind a wall":   {"#####|#<#.#|###>#", "", `x.toml:5: …the stairs ">" cannot be reached without harm; draw a way`},
		"stairs behind fire":     {"<.^.>", "", `x.toml:3: …the stairs ">" cannot be reached without harm`},
		"their key behind fire":  {"i^<I>", "", `x.toml:3: …the stairs ">" cannot be reached without harm`},
		"a key behind its lock":  {"<.I.>|###.i", "", `x.toml:4: …is behind its own lock`},
		"a lock with no key":     {"<.I.>", "", `x.toml:3: …"I" needs the key "iron", which nothing on the floor gives; place a fixture`},
		"stairs to nowhere":      {"<.x.>", `legend.x = { exit = "crypt" }`, `x.toml:3: …the floor has no exit "crypt"`},
		"a rat in the sanctuary": {"#####|<r+.>", "sanctuary = true", `x.toml:4: …"rat" stands in the sanctuary; draw a wall and a door`},
		"fire in the sanctuary":  {"#^###|<.+.>", "sanctuary = true", `x.toml:3: …"fire" lies in the sanctuary, and is harmful; draw a wall and a door`},
		"dwellers and no room":   {"<.>", `dwellers = [{ creature = "rat" }]`, "x.toml:5: …1 creatures do not fit"},
		"dwellers out of reach":  {"<.>|###|...|...", `dwellers = [{ creature = "rat" }]`, "x.toml:8: …do not fit on a floor with room for about 0"},
		"a room laid over it":    {"<.+.>", `overlays = [{ kind = "room", tag = "x" }]`, "x.toml:5: …no room can be laid over a drawn floor; draw it in"},
	} {
		t.Run(name, func(t *testing.T) { wantProblems(t, drawnFloor(c.rows, c.more), c.want) })
	}
}

func TestABadOverlayGetsItsLineAndAMend(t *testing.T) {
	for overlay, want := range map[string]string{
		`kind = "pond"`:                                                  `…lake`,
		`kind = "lake", terrain = "fire"`:                                `…size`,
		`kind = "rows", terrain = "fire", width = 2`:                     `…width`,
		`kind = "patch", terrain = "stairs_up", size = 2`:                `…kept for a floor's exits; name other terrain`,
		`kind = "river", terrain = "fire", width = 2, crossing = "iron"`: `…not everyone can cross "iron" unharmed`,
		`kind = "scatter", terrain = "fire", in = "arena"`:               `…no boss, and so no arena; remove this key`,
		`kind = "scatter", item = "gem", in = "walls"`:                   `…only scattered terrain can be in walls`,
		`kind = "scatter", item = "gem", terrain = "fire"`:               `…either terrain or things`,
		`kind = "scatter", item = "gem", count = 1000000000`:             `…at most 200`,
		`kind = "lake", terrain = "fire", size = 2000`:                   `…more than the floor's 900 tiles; lower size or count`,
		`kind = "river", terrain = "fire", width = 1, count = 5`:         `…ask for at most 4`,
		`kind = "room"`:                                              `…give it either room or tag`,
		`kind = "room", tag = "valt"`:                                `…no room has the tag "valt"; did you mean "vault"?`,
		`kind = "room", room = "cell", count = 2`:                    `…at most once on a floor`,
		`kind = "scatter", terrain = "iron"`:                         `…the key "iron", which may be nowhere on the floor; scatter a fixture`,
		`kind = "scatter", fixture = "iron", over = "fire"`:          `…"iron" seldom finds a place with a way round it; scatter it in rooms`,
		`kind = "scatter", fixture = "coffer"`:                       `…the key "iron", which may be nowhere on the floor; scatter a fixture`,
		`kind = "patch", terrain = "fire", shore = "iron", size = 4`: `…the key "iron", which may be nowhere on the floor`,
	} {
		t.Run(overlay, func(t *testing.T) {
			sources := drawn("[room.cell]", "+.", `tags = ["vault"]`)
			sources["base.toml"] += "overlays = [\n{ " + overlay + " },\n]"
			wantProblems(t, sources, "base.toml:19: floor.top.overlays.0"+want)
		})
	}
}

func TestAFloorThatAsksTooMuchIsRefusedBeforeItIsDug(t *testing.T) {
	for keys, want := range map[string]string{
		`overlays = [{ kind = "room", tag = "vault", count = 65 }]`:                                                 "ask for at most 64",
		"width = 300; height = 300; overlays = [" + strings.Repeat(`{ kind = "rows", terrain = "fire" },`, 5) + "]": "keep them to 4",
		`generator = "catacombs"; width = -5`:                                                                       "a width and height from 5 to 300",
		`generator = "halls"; max_side = 1000000000`:                                                                "keep sides to 28",
		`generator = "caves"; width = 8; height = 8; max_side = 3`:                                                  "make each side at least 9",
	} {
		sources := drawn("[room.cell]", "+.", `tags = ["vault"]`)
		sources["base.toml"] += strings.ReplaceAll(keys, "; ", "\n")
		wantProblems(t, sources, "base.toml:15: floor.top: …"+want)
	}
}

func TestKeysMayComeInAnyOrderThatCanBeWalked(t *testing.T) {
	for name, sources := range map[string]Sources{
		"a key by its door":     drawnRoom("#i#####|+..I.g#|#######", ""),
		"a key elsewhere":       drawnRoom("####|I.g#|####", `legend.k = { fixture = "iron", elsewhere = true }`),
		"a key in a coffer":     drawnRoom("#c#i###|+...B.#|#######", ""),
		"a key behind harm":     drawnRoom("###i#|+.^.#|#I###|#g###|#####", ""),
		"a wall to break":       drawnRoom("###|/g#|###", ""),
		"stairs behind two":     drawnFloor("#i#b###|<.I.B.>", ""),
		"a key in the entrance": drawnFloor(".....####|..<..I..>|.....####", `fixtures = ["iron"]`),
	} {
		t.Run(name, func(t *testing.T) { mustLoad(t, sources) })
	}
}

func topMap(t *testing.T, sources Sources) string {
	t.Helper()
	pack := mustLoad(t, sources.Clean())
	m, err := mapgen.Generate(pack.Plan(pack.Floor(1)), dice.New(1, "map"))
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprint(m, m.Placements)
}

func TestADrawingMeansTheSameHoweverItIsSaved(t *testing.T) {
	clean := drawnRoom("#####|+.g.#|#r..#|#####", "")
	want := topMap(t, clean)
	for name, edit := range map[string]*strings.Replacer{
		"CRLF":            strings.NewReplacer("\n", "\r\n"),
		"trailing blanks": strings.NewReplacer("\n", " \t\n"),
		"indented":        strings.NewReplacer("\n#", "\n\t#", "\n+", "\n    +"),
		"no-break spaces": strings.NewReplacer("\n#", "\n\u00a0#"),
		"blank lines":     strings.NewReplacer("\n", "\n\n"),
		"a BOM":           strings.NewReplacer("[room", "\ufeff[room"),
		"double quotes":   strings.NewReplacer("'''", `"""`),
		"other scripts":   strings.NewReplacer(".g.", ".宝.", `"g"`, `"宝"`, "#r", "#ж", `"r"`, `"ж"`),
	} {
		saved := drawnRoom("", "")
		saved["x.toml"] = edit.Replace(clean["x.toml"])
		if got := topMap(t, saved); got != want {
			t.Errorf("%s gives\n%s\nwant\n%s", name, got, want)
		}
	}
}

func TestTheManualsFloorsAndRoomsLoad(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/content/floors.md")
	if err != nil {
		t.Fatal(err)
	}
	more := "width = 50\nheight = 40\n"
	for _, block := range regexp.MustCompile("(?s)```toml\r?\n(.*?)```").FindAllSubmatch(manual, -1) {
		more += strings.Replace(string(block[1]), "depth = 9", "depth = 10", 1)
	}
	pack, err := withMarsh(t, more)
	if err != nil || pack.Rooms.Get("well_house") == nil || pack.Floors.Get("chapel") == nil {
		t.Errorf("the examples are lost, or: %v", err)
	}
}
