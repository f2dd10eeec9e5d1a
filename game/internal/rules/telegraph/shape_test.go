package telegraph

import (
	"math"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

func anywhere(wire.Point) bool { return true }

// draw shows a shape facing north, east, south and west. Its origin is @ if it
// is inside, and o if not.
func draw(sh Shape) string {
	const r = 3
	var rows [2*r + 1][]string
	for _, facing := range wire.Dirs() {
		for y := range rows {
			row := []byte(strings.Repeat(".", 2*r+1))
			if y == r {
				row[r] = 'o'
			}
			for _, p := range sh.Tiles(wire.Point{X: r, Y: r}, facing, anywhere) {
				if p.Y == y {
					row[p.X] = map[byte]byte{'.': 'x', 'o': '@'}[row[p.X]]
				}
			}
			rows[y] = append(rows[y], string(row))
		}
	}
	var drawing strings.Builder
	for _, row := range rows {
		drawing.WriteString("\n" + strings.Join(row, " "))
	}
	return drawing.String()
}

func TestEachShapeInFourFacings(t *testing.T) {
	for sh, want := range map[Shape]string{
		{Kind: Circle, Radius: 2}: `
			....... ....... ....... .......
			..xxx.. ..xxx.. ..xxx.. ..xxx..
			.xxxxx. .xxxxx. .xxxxx. .xxxxx.
			.xx@xx. .xx@xx. .xx@xx. .xx@xx.
			.xxxxx. .xxxxx. .xxxxx. .xxxxx.
			..xxx.. ..xxx.. ..xxx.. ..xxx..
			....... ....... ....... .......`,
		{Kind: Ring, Inner: 1, Radius: 3}: `
			..xxx.. ..xxx.. ..xxx.. ..xxx..
			.xxxxx. .xxxxx. .xxxxx. .xxxxx.
			xx...xx xx...xx xx...xx xx...xx
			xx.o.xx xx.o.xx xx.o.xx xx.o.xx
			xx...xx xx...xx xx...xx xx...xx
			.xxxxx. .xxxxx. .xxxxx. .xxxxx.
			..xxx.. ..xxx.. ..xxx.. ..xxx..`,
		{Kind: Square, Radius: 2}: `
			....... ....... ....... .......
			.xxxxx. .xxxxx. .xxxxx. .xxxxx.
			.xxxxx. .xxxxx. .xxxxx. .xxxxx.
			.xx@xx. .xx@xx. .xx@xx. .xx@xx.
			.xxxxx. .xxxxx. .xxxxx. .xxxxx.
			.xxxxx. .xxxxx. .xxxxx. .xxxxx.
			....... ....... ....... .......`,
		{Kind: Cross, Length: 3}: `
			...x... ...x... ...x... ...x...
			...x... ...x... ...x... ...x...
			...x... ...x... ...x... ...x...
			xxx@xxx xxx@xxx xxx@xxx xxx@xxx
			...x... ...x... ...x... ...x...
			...x... ...x... ...x... ...x...
			...x... ...x... ...x... ...x...`,
		{Kind: Rectangle, Length: 3, Half: 1}: `
			..xxx.. ....... ....... .......
			..xxx.. ....... ....... .......
			..xxx.. ....xxx ....... xxx....
			...o... ...oxxx ...o... xxxo...
			....... ....xxx ..xxx.. xxx....
			....... ....... ..xxx.. .......
			....... ....... ..xxx.. .......`,
		{Kind: Cone, Radius: 3, Angle: 90}: `
			..xxx.. ....... ....... .......
			.xxxxx. .....x. ....... .x.....
			..xxx.. ....xxx ....... xxx....
			...o... ...oxxx ...o... xxxo...
			....... ....xxx ..xxx.. xxx....
			....... .....x. .xxxxx. .x.....
			....... ....... ..xxx.. .......`,
		{Kind: LongCone, Inner: 1, Radius: 3, Angle: 90}: `
			..xxx.. ....... ....... .......
			.xxxxx. .....x. ....... .x.....
			....... .....xx ....... xx.....
			...o... ...o.xx ...o... xx.o...
			....... .....xx ....... xx.....
			....... .....x. .xxxxx. .x.....
			....... ....... ..xxx.. .......`,
		{Kind: Pie, Radius: 3, Gap: 90}: `
			....... ..xxx.. ..xxx.. ..xxx..
			....... .xxxx.. .xxxxx. ..xxxx.
			xx...xx xxxx... xxxxxxx ...xxxx
			xxx@xxx xxx@... xxx@xxx ...@xxx
			xxxxxxx xxxx... xx...xx ...xxxx
			.xxxxx. .xxxx.. ....... ..xxxx.
			..xxx.. ..xxx.. ....... ..xxx..`,
	} {
		if got := draw(sh); got != strings.ReplaceAll(want, "\t", "") {
			t.Errorf("%+v is%s", sh, got)
		}
	}
}

// plainly says in another way what each shape holds.
func plainly(sh Shape, f, s int) bool {
	disc := func(r int) bool { return math.Hypot(float64(f), float64(s)) < float64(r)+0.5 }
	wedge := func(angle int) bool {
		off := math.Acos(float64(f)/math.Hypot(float64(f), float64(s))) * 180 / math.Pi // not a number at the origin
		return disc(sh.Radius) && off <= float64(angle)/2+1e-6
	}
	bar := func(along, across int) bool { return abs(across) <= sh.Half && abs(along) <= sh.Length }
	return map[Kind]bool{
		Circle: disc(sh.Radius), Ring: disc(sh.Radius) && !disc(sh.Inner),
		Square: abs(f) <= sh.Radius && abs(s) <= sh.Radius,
		Cross:  bar(f, s) || bar(s, f), Rectangle: bar(f, s) && f > 0,
		Cone: wedge(sh.Angle), LongCone: wedge(sh.Angle) && !disc(sh.Inner),
		Pie: disc(sh.Radius) && !wedge(sh.Gap),
	}[sh.Kind]
}

func TestShapesOfEveryMeasureFollowTheirDefinitions(t *testing.T) {
	for _, kind := range Kind("").Words() {
		for n := range 360 {
			sh := Shape{Kind: Kind(kind), Radius: 7 - n%7, Inner: n / 7 % 7, Length: 1 + n%7, Half: n / 7 % 8, Angle: n + 1, Gap: 360 - n}
			for i := range 15 * 15 {
				if f, s := i/15-7, i%15-7; sh.Has(f, s) != plainly(sh, f, s) {
					t.Fatalf("%+v is wrong %d ahead and %d aside", sh, f, s)
				}
			}
		}
	}
}
