package hud

import (
	"slices"

	"example.com/undercroft/tui/internal/kit"
)

// overlay is what covers the terrain in the map's window: the topmost figure on
// each such tile, in reading order.
type overlay []cover

type cover struct {
	spot   spot
	figure kit.Figure
	layer  layer
}

// layer says what sort of thing a cover is.
type layer uint8

const (
	layerThing layer = iota
	layerMark        // a warning on the ground, or something that stands in one
	layerNumber
)

// spot is a tile of the window. Spots compare in reading order.
type spot uint16

func spotAt(x, y int) spot { return spot(y<<8 | x) }

func (s spot) tile() (x, y int) { return int(s & 0xff), int(s >> 8) }

// find returns where a spot is in the overlay, or would be. It is written out
// because a search through a comparing function takes several times as long.
func (o overlay) find(s spot) (i int, found bool) {
	for end := len(o); i < end; {
		if middle := (i + end) / 2; o[middle].spot < s {
			i = middle + 1
		} else {
			end = middle
		}
	}
	return i, i < len(o) && o[i].spot == s
}

// put lays a cover over whatever is on its spot.
func (o *overlay) put(c cover) {
	i, found := o.find(c.spot)
	if found {
		(*o)[i] = c
		return
	}
	*o = slices.Insert(*o, i, c)
}

// changesFrom reports each cover that an older overlay lacks, and each spot that
// is no longer covered.
func (o overlay) changesFrom(old overlay, covered func(cover), uncovered func(spot)) {
	for _, c := range o {
		for ; len(old) > 0 && old[0].spot < c.spot; old = old[1:] {
			uncovered(old[0].spot)
		}
		if len(old) == 0 || old[0] != c {
			covered(c)
		}
		if len(old) > 0 && old[0].spot == c.spot {
			old = old[1:]
		}
	}
	for _, c := range old {
		uncovered(c.spot)
	}
}
