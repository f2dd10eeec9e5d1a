package tui

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/screen"
)

// Run plays one connection until the player leaves, the link ends, the input
// ends or ctx is cancelled. Whichever it is, Run undoes every terminal mode and
// writes one line that says why, and then any code that came with it. To choose
// that line, cancel ctx with a *wire.Farewell as the cause.
//
// Those endings return nil. A panic, or a failure of the link or the terminal,
// is returned as an error.
func Run(ctx context.Context, link Link, term Terminal) error {
	profile := screen.DetectProfile(term.Term, term.Env)
	var painter screen.Painter = screen.NewANSI(term.Out, profile)
	if term.Browser {
		painter = screen.NewJSON(term.Out)
	} else if term.Plain {
		painter = screen.NewLines(term.Out, profile)
	}
	painter.SetMouse(true)

	var share []string
	cause := painter.Enter()
	if cause == nil {
		share, cause = play(ctx, link, term, painter)
	}
	farewell, err := explain(ctx, cause)
	_ = painter.Restore() // fails when the client has gone, and then there is nothing to mend
	if configured, ok := painter.(configurablePainter); ok {
		profile.UTF8 = configured.UTF8()
	}
	writeFarewell(ctx, link, term, farewell, share, profile.UTF8)
	return err
}

// explain turns what ended the program into a line for the player and an error
// for the caller.
func explain(ctx context.Context, cause error) (wire.Farewell, error) {
	if ctx.Err() != nil && errors.Is(cause, ctx.Err()) { // the link saw it before the program did
		cause = context.Cause(ctx)
	}
	if farewell, ok := errors.AsType[*wire.Farewell](cause); ok {
		return *farewell, nil
	}
	if errors.Is(cause, io.EOF) || errors.Is(cause, context.Cause(ctx)) {
		return wire.Farewell{Reason: "The connection was closed.", Passing: true}, nil
	}
	return wire.Farewell{Reason: "Something went wrong on our side. Please connect again."}, cause
}

// play runs the program, and returns the last run's lines to paste, and what ended it.
// There is one way out: whoever finds a reason cancels the context with it.
func play(ctx context.Context, link Link, term Terminal, painter screen.Painter) (share []string, cause error) {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)

	d := newDriver(ctx, newModel(ctx, end, link, painter, term))
	d.program = tea.NewProgram(d,
		tea.WithContext(ctx),
		tea.WithoutRenderer(),
		tea.WithoutSignalHandler(),
		tea.WithInput(nil),
		tea.WithOutput(io.Discard),
		// Bubble Tea ticks at this rate even with no renderer.
		tea.WithFPS(1),
		// Its colour detection would read files and run programs that the
		// client's environment names, so it is allowed none of it.
		tea.WithEnvironment([]string{}),
		tea.WithColorProfile(colorprofile.ANSI),
	)

	var feeders sync.WaitGroup
	feeders.Go(func() {
		defer client.EndOnPanic(end)
		end(relayUpdates(ctx, updatesFrom(link, term), d.send))
	})
	if term.Resized != nil {
		feeders.Go(func() { relaySizes(ctx, term.Resized, d.send) })
	}
	// Only the caller can end a pending Read, so this one is not waited for.
	go func() {
		defer client.EndOnPanic(end)
		end(relayInput(ctx, term.In, d.send))
	}()

	_, err := d.program.Run()
	end(err)
	d.stop()
	feeders.Wait()
	return d.model.env.Share(), context.Cause(ctx)
}

// nextUpdate is Link.Next, but may put the player's view into a spare one.
type nextUpdate func(ctx context.Context, spare *wire.View) (wire.Update, error)

// updatesFrom reuses views if the link can, as the server's own does. The plain
// mode never does, since it keeps the view that it last spoke of.
func updatesFrom(link Link, term Terminal) nextUpdate {
	reusing, can := link.(interface {
		NextInto(context.Context, *wire.View) (wire.Update, error)
	})
	if can && !term.Plain {
		return reusing.NextInto
	}
	return func(ctx context.Context, _ *wire.View) (wire.Update, error) { return link.Next(ctx) }
}

// relayUpdates takes the next update only when the model has taken the last, so
// a slow client skips views. If the link can reuse views, two take turns: the
// model has the newest, and the one before is overwritten by the next.
func relayUpdates(ctx context.Context, next nextUpdate, send func(tea.Msg)) error {
	var (
		shown, spare = new(wire.View), new(wire.View)
		update       = new(wire.Update) // a pointer becomes a message without being allocated
		err          error
	)
	for ctx.Err() == nil {
		*update, err = next(ctx, spare)
		if err != nil {
			return fmt.Errorf("receive from the server: %w", err)
		}
		send(update)
		if update.View == spare {
			shown, spare = spare, shown
		}
	}
	return ctx.Err()
}

func relayInput(ctx context.Context, in io.Reader, send func(tea.Msg)) error {
	in = input.WatchBursts(in, func(burst input.Burst) { send(burst) })
	err := input.Read(ctx, in, func(msg tea.Msg) {
		// The model heeds only Size, and so not the guess that Bubble Tea sends
		// at an unknown moment after starting.
		if size, ok := msg.(tea.WindowSizeMsg); ok {
			msg = Size{size.Width, size.Height}
		}
		send(msg)
	})
	if err == nil {
		return io.EOF
	}
	return err
}

// relaySizes keeps draining sizes while the program is held up in a write, and
// passes on the newest.
func relaySizes(ctx context.Context, sizes <-chan Size, send func(tea.Msg)) {
	var (
		newest atomic.Pointer[Size]
		turn   sync.Mutex // keeps the senders, of which there are at most two, in order
	)
	for {
		select {
		case <-ctx.Done():
			return
		case size, ok := <-sizes:
			if !ok {
				return
			}
			waiting := newest.Swap(&size)
			if waiting == nil {
				go func() {
					turn.Lock()
					defer turn.Unlock()
					send(*newest.Swap(nil))
				}()
			}
		}
	}
}

func asciiOnly(s string) string {
	runes := []rune(s)
	for i, r := range runes {
		if r >= utf8.RuneSelf {
			runes[i] = '?'
		}
	}
	return string(runes)
}
