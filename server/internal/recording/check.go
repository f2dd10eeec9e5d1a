package recording

import (
	"errors"
	"fmt"
	"slices"

	"example.com/undercroft/game/wire"
)

// maxSide is more tiles than any floor is wide or high.
const maxSide = 1 << 14

// checkFrames is for what a checksum cannot find: a chunk that is whole, but that
// no recorder wrote.
func checkFrames(frames []*frame, length wire.Tick) error {
	switch {
	case len(frames) == 0 || frames[0].At != 0 || frames[0].SameView:
		return errors.New("it does not start with a view")
	case len(frames) > maxFrames:
		return fmt.Errorf("it has %d frames", len(frames))
	}
	last, events := new(frame), 0
	for i, f := range frames {
		events += len(f.Lines) + len(f.Combat)
		var err error
		switch {
		case f.At < last.At || f.At >= length:
			err = errors.New("is out of order")
		case events > maxEvents:
			err = errors.New("has too many events")
		default:
			err = checkView(&f.View, &last.View)
		}
		if err != nil {
			return fmt.Errorf("frame %d %w", i, err)
		}
		last = f
	}
	return nil
}

// checkView looks for what clients take on trust, but not in what it shares with the last.
func checkView(view, last *wire.View) error {
	switch {
	case view.Self.Sheet == nil || view.Chart == nil:
		return errors.New("has no sheet or no chart")
	case view.Chart != last.Chart && !soundChart(view.Chart):
		return errors.New("has a broken chart")
	case slices.ContainsFunc(view.Projectiles, func(p wire.Projectile) bool { return p.Pace <= 0 || len(p.Path) == 0 }):
		return errors.New("has a shot that goes nowhere")
	}
	return nil
}

func soundChart(c *wire.Chart) bool {
	if c.Width < 1 || c.Height < 1 || c.Width > maxSide || c.Height > maxSide {
		return false
	}
	chunks := (c.Width + wire.ChunkSide - 1) / wire.ChunkSide * ((c.Height + wire.ChunkSide - 1) / wire.ChunkSide)
	beyondLegend := func(kinds *wire.KindChunk) bool { return kinds != nil && int(slices.Max(kinds[:])) > len(c.Legend) }
	return len(c.Chunks) == chunks && (c.Kinds == nil || len(c.Kinds) == chunks) && !slices.ContainsFunc(c.Kinds, beyondLegend)
}
