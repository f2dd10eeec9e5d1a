package pages

import (
	"strings"

	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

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
func drawVault(c *kit.Canvas, top int) {
	type dweller struct {
		figure string
		ink    *kit.Ink
	}
	dwellers := []dweller{{"<", kit.InkStairs}, {"@b", kit.InkPlayer}, {"@<", kit.InkSelf}, {"g r", kit.InkGood}, {">", kit.InkStairs}}
	width, _ := c.Size()
	span := len(bay[0])
	if width < len(dwellers)*span {
		dwellers = dwellers[1:4]
	}
	for i, d := range dwellers {
		x := (width-len(dwellers)*span)/2 + i*span
		for y, row := range bay {
			c.Text(x, top+y, row, kit.InkQuiet.Cell)
		}
		c.Text(x+(span-len(d.figure))/2, top+vaultRows-2, d.figure, d.ink.Cell)
		if i > 0 {
			c.Text(x-1, top+vaultRows-3, "()", kit.InkSelf.Cell)
		}
	}
}

// drawPicture draws a pack's own, as one block. A narrow screen shows its middle.
func drawPicture(c *kit.Canvas, top int, rows []string) {
	widest := 0
	for _, row := range rows {
		widest = max(widest, screen.Width(row))
	}
	width, _ := c.Size()
	for y, row := range rows {
		c.Text((width-widest)/2, top+y, row, kit.InkQuiet.Cell)
	}
}

// drawTitleArt draws as much as fits in so many rows, and returns the row below it.
func drawTitleArt(c *kit.Canvas, title, tagline, picture string, rows int) int {
	width, _ := c.Size()
	gaps := 3 // the tagline, and an empty row at each end of the art under the name
	head, tail := kit.Wrap(tagline, width)
	wraps := tail != "" && rows > 1+gaps
	if wraps {
		gaps++
	}
	vault := vaultRows
	if rows < 1+gaps+vault {
		vault = 0
	}
	name := kit.NewBanner(title, width, rows-gaps-vault)
	y := max(0, (rows-name.Height()-gaps-vault)/2)
	name.Draw(c, y)
	y += name.Height() + 1
	if wraps {
		c.Centre(y, head, kit.InkPlain)
		y, tagline = y+1, tail
	}
	c.Centre(y, screen.Truncate(tagline, width), kit.InkPlain)
	if vault > 0 && picture != "" {
		drawPicture(c, y+1, strings.Split(picture, "\n"))
	} else if vault > 0 {
		drawVault(c, y+1)
	}
	return y + vault + 2
}
