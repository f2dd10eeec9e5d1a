// Package screen is the fast drawing path: a flat grid of small cells, and a
// painter that sends a client only the cells that changed.
//
//	grid := screen.NewGrid(screen.ClampSize(width, height))
//	painter := screen.NewANSI(out, screen.DetectProfile(term, env))
//	painter.Enter()
//	defer painter.Restore()
//	grid.All().Text(0, 0, "HP 26/40", screen.Style{Fg: screen.Green})
//	painter.Paint(grid)
//
// A grid keeps its content from frame to frame, and drawing what is already
// there costs the painter nothing. Drawing over the old frame is therefore
// cheaper than clearing it first, and not drawing is cheaper still.
//
// Any string may be drawn: no cell can hold a control character. The package
// touches nothing but the writer that it is given, and none of its types is
// safe for concurrent use.
package screen
