package screen

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestJSONSendsOnlyWhatChanged(t *testing.T) {
	var out strings.Builder
	grid, painter := NewGrid(8, 2), NewJSON(&out)
	_ = painter.Enter()
	const controls = `"controls":{"buttons":[%s],"map":[0,0,0,0],"tile":0,"walk":false,"typing":false,"name":"","abilities":[]}}`
	text := func(x, y int, s string, style Style) func() {
		return func() { grid.All().Text(x, y, s, style) }
	}
	for _, step := range []struct {
		name   string
		change func()
		want   string
	}{
		{"the first frame", text(1, 0, "ab", Style{}), `{"size":[8,2],"cells":[[1,0,0,"ab"]],` + strings.Replace(controls, "%s", "", 1)},
		{"the same again", text(1, 0, "ab", Style{}), ""},
		{"one cell", text(1, 0, "ac", Style{}), `{"cells":[[2,0,0,"c"]]}`},
		{"quotes in a style", text(0, 1, `"\`+"\n", Style{Fg: Red, Bg: Black, Attr: Bold}), `{"cells":[[0,1,1058,"\"\\"]]}`},
		{"wide and marked", text(3, 0, "漢x\u0301y", Style{}), "{\"cells\":[[3,0,0,\"漢\",2],[5,0,0,\"x\u0301\",1],[6,0,0,\"y\"]]}"},
		{"half a wide one", text(4, 0, "z", Style{}), `{"cells":[[3,0,0," z"]]}`},
		{"a button", func() { painter.Controls.Buttons = []Rect{{1, 0, 2, 1}} }, "{" + strings.Replace(controls, "%s", "[1,0,2,1]", 1)},
		{"it moves in place", func() { painter.Controls.Buttons[0].X++ }, "{" + strings.Replace(controls, "%s", "[2,0,2,1]", 1)},
	} {
		out.Reset()
		step.change()
		if err := painter.Paint(grid); err != nil || out.String() != step.want || step.want != "" && !json.Valid([]byte(step.want)) {
			t.Errorf("%s: got %s, %v; want %s", step.name, &out, err, step.want)
		}
	}
}
