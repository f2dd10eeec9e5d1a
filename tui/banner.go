package tui

import "strings"

// letterforms has the capitals, five strokes tall,
// with a slash between rows.
var letterforms = [26]string{
	".#./#.#/###/#.#/#.#", "##./#.#/##./#.#/##.", ".##/#../#../#../.##", "##./#.#/#.#/#.#/##.",
	"###/#../##./#../###", "###/#../##./#../#..", ".##/#../#.#/#.#/.##", "#.#/#.#/###/#.#/#.#",
	"###/.#./.#./.#./###", "..#/..#/..#/#.#/.#.", "#.#/#.#/##./#.#/#.#", "#../#../#../#../###",
	"#...#/##.##/#.#.#/#...#/#...#", "#..#/##.#/#.##/#..#/#..#", "###/#.#/#.#/#.#/###", "##./#.#/##./#../#..",
	"###/#.#/#.#/###/..#", "##./#.#/##./#.#/#.#", ".##/#../.#./..#/##.", "###/.#./.#./.#./.#.",
	"#.#/#.#/#.#/#.#/###", "#.#/#.#/#.#/#.#/.#.", "#...#/#...#/#.#.#/##.##/#...#", "#.#/#.#/.#./#.#/#.#",
	"#.#/#.#/.#./.#./.#.", "###/..#/.#./#../###",
}

const letterRows = 5

// banner is the game's name as rows of text: in tall letters if it can be
// spelt in them and they fit, and otherwise on one row.
type banner []string

func newBanner(name string, width, height int) banner {
	name = strings.ToUpper(name)
	small := banner{name}
	if 2*len(name) < width {
		small = banner{strings.Join(strings.Split(name, ""), " ")}
	}
	strokes := strings.NewReplacer("#", "██", ".", "  ")
	tall, wide := make(banner, letterRows), 0
	for _, r := range name {
		form := "././././."
		if r >= 'A' && r <= 'Z' {
			form = letterforms[r-'A']
		} else if r != ' ' {
			return small
		}
		for y, row := range strings.Split(form, "/") {
			tall[y] += strokes.Replace(row) + " "
		}
		wide += 2*strings.IndexByte(form, '/') + 1
	}
	if wide > width || height < letterRows {
		return small
	}
	return tall
}

func (b banner) height() int { return len(b) }

// draw lights the letters from below, as a fire would.
func (b banner) draw(c *canvas, top int) {
	if len(b) == 1 {
		c.centre(top, b[0], inkSelf)
		return
	}
	for y, in := range [letterRows]*ink{inkBad, inkBad, inkBad, inkCaution, inkCaution} {
		c.centre(top+y, b[y], in)
	}
}

// bay is one arch of the vault on the title screen.
var bay = [vaultRows]string{
	`            `,
	`  _.-""-._  `,
	`.'        '.`,
	`|          |`,
	`|          |`,
	`|_. . . . _|`,
}

const vaultRows = 6

// drawVault draws a row of torchlit arches, and who is under them.
func drawVault(c *canvas, top int) {
	type dweller struct {
		figure string
		ink    *ink
	}
	dwellers := []dweller{{"<", inkStairs}, {"@b", inkPlayer}, {"@<", inkSelf}, {"g r", inkCreature}, {">", inkStairs}}
	width, _ := c.Size()
	span := len(bay[0])
	if width < len(dwellers)*span {
		dwellers = dwellers[1:4]
	}
	for i, d := range dwellers {
		x := (width-len(dwellers)*span)/2 + i*span
		for y, row := range bay {
			c.Text(x, top+y, row, inkQuiet.cell)
		}
		c.Text(x+(span-len(d.figure))/2, top+vaultRows-2, d.figure, d.ink.cell)
		if i > 0 {
			c.Text(x-1, top+vaultRows-3, "()", inkSelf.cell)
		}
	}
}
