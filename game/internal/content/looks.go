package content

import (
	"fmt"
	"strings"

	"example.com/undercroft/game/wire"
)

// Letter is what the creature is drawn as: its glyph, or else the start of its name.
func (c *Creature) Letter() byte {
	if c.Glyph != "" {
		return c.Glyph[0]
	}
	return c.Name[0]
}

func (d *decoder) color(n *node, s slot, into *wire.Color) {
	const example = `write it like "#5fafd7"`
	if !d.is(n, s, formText, "a colour", example+", with the quotes") {
		return
	}
	color, ok := parseColor(n.text)
	if !ok {
		d.refuse(n, s, fmt.Sprintf("%s is not a colour", n), example+", or name one of "+strings.Join(colorNames(), ", "))
		return
	}
	*into = color
}

func creaturesHaveGlyphs(c *checker) {
	for _, creature := range c.pack.Creatures.List {
		switch path := "creature." + creature.ID; {
		case creature.Name == "" || !c.sound(path, "glyph") || isLetter(creature.Letter()):
		case creature.Glyph != "":
			c.problem(path+".glyph", fmt.Sprintf("%q cannot stand for a creature on the map", creature.Glyph), "use a letter from A to Z, in either case")
		default:
			c.problem(path+".name", "a creature with no glyph is drawn as the first letter of its name", `add a glyph such as "g", or start it with a letter from A to Z`)
		}
	}
}

func isLetter(b byte) bool { return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' }
