package tui

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"

	"golang.org/x/time/rate"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

const (
	castWidth, castHeight = 90, 36
	castTerm              = "xterm-256color"

	// A cast hides the cursor and stops lines from wrapping, but keeps to the main
	// screen, so that its last picture stays.
	castBegins = "\x1b[?25l\x1b[?7l"
	castEnds   = "\x1b[m\x1b[999H\r\n\x1b[?7h\x1b[?25h"

	// The pace at which parts are asked for is within what a link allows.
	castPartsPerSecond, castPartBurst = 15, 60
)

// WriteCast writes the whole of a recording as an asciicast of version 2, with a marker
// for each floor. If the link refuses the recording, nothing has been written; if it refuses
// a later part, the cast is whole as far as it goes.
func WriteCast(ctx context.Context, link Link, w io.Writer, which wire.AskRecording) error {
	pace := rate.NewLimiter(castPartsPerSecond, castPartBurst)
	fetch := func(at wire.Tick) (wire.Recording, error) {
		if err := pace.Wait(ctx); err != nil {
			return wire.Recording{}, err
		}
		reply, err := link.Request(ctx, wire.AskRecording{Run: which.Run, Name: which.Name, At: at})
		part, _ := reply.(wire.Recording)
		if err == nil && (at < part.Start || at >= part.End) {
			err = fmt.Errorf("the reply to a request for tick %d of a recording does not have it", at)
		}
		return part, err
	}
	first, err := fetch(0)
	if err != nil {
		return err
	}
	which.Name = first.Name

	c := newCast(w, first)
	for err == nil && c.playback.Position() < first.Length && !c.playback.Ended() {
		c.draw()
		c.playback.Advance(wire.TickLength)
		err = cmp.Or(c.err, ctx.Err())
		if at, wanted := c.playback.Wanted(); wanted && err == nil {
			var part wire.Recording
			part, err = fetch(at)
			c.playback.Take(part)
		}
	}
	c.event("o", castEnds)
	if flushed := c.out.Flush(); err == nil {
		err = flushed
	}
	return err
}

// cast is an asciicast that is being written.
type cast struct {
	out      *bufio.Writer
	err      error // the first, in writing
	playback *client.Playback
	floors   []wire.RecordedFloor // that have yet to be marked

	grid    *screen.Grid
	canvas  kit.Canvas
	painter *screen.ANSI
}

func newCast(w io.Writer, first wire.Recording) *cast {
	c := &cast{
		out: bufio.NewWriterSize(w, 32<<10), playback: client.NewPlayback(client.NewState(kit.Device{})),
		floors: first.Floors, grid: screen.NewGrid(castWidth, castHeight),
	}
	c.playback.Start(first, 0)
	c.canvas = kit.Canvas{Region: c.grid.All(), Panel: hud.NewInset(func() *client.State { return c.playback.State })}
	c.line(struct {
		Version  int               `json:"version"`
		Width    int               `json:"width"`
		Height   int               `json:"height"`
		Duration float64           `json:"duration"`
		Title    string            `json:"title"`
		Env      map[string]string `json:"env"`
	}{2, castWidth, castHeight, seconds(first.Length), first.Name + " in run " + string(first.Run), map[string]string{"TERM": castTerm}})
	c.event("o", castBegins)
	c.painter = screen.NewANSI(c, screen.DetectProfile(castTerm, nil))
	c.painter.Adopt()
	return c
}

// draw writes what has changed by the playback's position.
func (c *cast) draw() {
	for ; len(c.floors) > 0 && c.floors[0].At <= c.playback.Position(); c.floors = c.floors[1:] {
		c.event("m", kit.Sanitize(c.floors[0].Name))
	}
	c.canvas.Panel.Refresh(&c.canvas)
	_ = c.painter.Paint(c.grid) // c.err has it
}

// Write takes one frame from the painter.
func (c *cast) Write(frame []byte) (int, error) {
	c.event("o", string(frame))
	return len(frame), c.err
}

func (c *cast) event(code, data string) { c.line([]any{seconds(c.playback.Position()), code, data}) }

func (c *cast) line(value any) {
	if c.err == nil {
		c.err = json.NewEncoder(c.out).Encode(value)
	}
}

func seconds(t wire.Tick) float64 { return float64(t) / float64(wire.Second) }
