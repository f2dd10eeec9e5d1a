package kit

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

// LetterRows is the height of a banner in tall letters.
const LetterRows = 5

// banner is the game's name as rows of text: in tall letters if it can be
// spelt in them and they fit, and otherwise on one row.
type banner []string

// NewBanner spells a name as large as fits in so many cells.
func NewBanner(name string, width, height int) banner {
	name = strings.ToUpper(name)
	small := banner{name}
	if 2*len(name) < width {
		small = banner{strings.Join(strings.Split(name, ""), " ")}
	}
	strokes := strings.NewReplacer("#", "██", ".", "  ")
	tall, wide := make(banner, LetterRows), 0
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
	if wide > width || height < LetterRows {
		return small
	}
	return tall
}

func (b banner) Height() int { return len(b) }

// Draw lights the letters from below, as a fire would.
func (b banner) Draw(c *Canvas, top int) {
	if len(b) == 1 {
		c.Centre(top, b[0], InkSelf)
		return
	}
	for y, in := range [LetterRows]*Ink{InkBad, InkBad, InkBad, InkCaution, InkCaution} {
		c.Centre(top+y, b[y], in)
	}
}
