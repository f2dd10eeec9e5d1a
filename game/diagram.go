package game

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// diagram draws the terrain with everyone on it, and then lists them, players
// first. It reads little, so that it can show a zone that has broken down.
func (z *Zone) diagram() (text string) {
	if err := guard(func() error { text = z.drawDiagram(); return nil }); err != nil {
		return fmt.Sprintf("The map cannot be drawn: %v\n", err)
	}
	return text
}

func (z *Zone) drawDiagram() string {
	type figure struct {
		*state.Body
		glyph  byte
		health *state.Health
	}
	var all []figure
	for e, b := range z.stores.Bodies.All() {
		glyph := cmp.Or(b.Name, "?")[0]
		if b.Kind == wire.Player {
			glyph = '@'
		} else if glyph <= ' ' || glyph > '~' {
			glyph = '?'
		}
		all = append(all, figure{b, glyph, z.stores.Healths.Get(e)})
	}
	slices.SortStableFunc(all, func(a, b figure) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.At.Y, b.At.Y), cmp.Compare(a.At.X, b.At.X))
	})

	rows := bytes.Split([]byte(z.systems.board.Map.String()), []byte("\n"))
	for _, f := range slices.Backward(all) { // so that players are drawn on top
		if uint(f.At.Y) < uint(len(rows)) && uint(f.At.X) < uint(len(rows[f.At.Y])) {
			rows[f.At.Y][f.At.X] = f.glyph
		}
	}
	var text strings.Builder
	text.Write(bytes.Join(rows, []byte("\n")))
	for _, f := range all {
		fmt.Fprintf(&text, "%c %s at %d,%d", f.glyph, f.Name, f.At.X, f.At.Y)
		if f.health != nil {
			fmt.Fprintf(&text, ", health %d/%d", f.health.Value, f.health.Max)
		}
		text.WriteByte('\n')
	}
	return text.String()
}
