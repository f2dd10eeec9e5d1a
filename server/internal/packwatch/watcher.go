// Package packwatch reloads a pack whenever its files are saved. It reads those files, and
// changes the server only through [Server].
//
// It compares what the loader would read, several times a second, and asks for no notices from
// the system. So it does not matter how an editor saves, what else it keeps in the
// directory, or whether that is behind a link or on another machine.
package packwatch

import (
	"context"
	"fmt"
	"io/fs"
	"log/slog"
	"slices"
	"strings"
	"time"
	"unicode"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/beat"
)

const (
	lookEvery = 200 * time.Millisecond
	// The files must stay the same for so many more looks before they are loaded: longer
	// if one is gone or may lack its end, as it does in the middle of a slow save.
	restLooks, doubtLooks = 1, 10
	// mostShown is how many problems go into a player's log.
	mostShown = 5
)

// Server is what runs the pack.
type Server interface {
	// Reload does nothing if the pack is the one that is running.
	Reload(context.Context, *game.Pack) error
	ShowProblems(wire.PackProblems)
}

// Watcher follows one pack.
type Watcher struct {
	Files  fs.FS
	Load   func() (*game.Pack, error) // loads Files
	Server Server
	Log    *slog.Logger

	whole   snapshot // the last that was not cut short
	handled snapshot // the last that was loaded or refused
	seen    snapshot // at the last look
	rested  int      // for how many looks before that it was the same
}

// Run watches until ctx ends. It is given the pack that is running.
func (w *Watcher) Run(ctx context.Context, running *game.Pack) error {
	first := snapshot{files: running.Files()}
	w.whole, w.handled, w.seen = first, first, first
	w.Server.ShowProblems(wire.PackProblems{Warnings: abridge(running.Warnings())})
	for range beat.Every(ctx, lookEvery) {
		if w.look() {
			w.load(ctx)
		}
	}
	return nil
}

// look reports whether the files have changed, and have since come to rest.
func (w *Watcher) look() bool {
	now := read(w.Files)
	if !now.equal(w.seen) {
		w.seen, w.rested = now, 0
		return false
	}
	if now.equal(w.handled) {
		return false
	}
	w.rested++
	if now.mayLackPartOf(w.whole) {
		return w.rested >= doubtLooks
	}
	return w.rested >= restLooks
}

func (w *Watcher) load(ctx context.Context) {
	if cuts := w.seen.cutsFrom(w.whole); len(cuts) > 0 {
		w.refuse(cuts)
		return
	}
	pack, err := w.Load()
	loaded := read(w.Files)
	if err == nil && loaded.equal(w.seen) {
		loaded = snapshot{files: pack.Files()}
	}
	if !loaded.equal(w.seen) { // another save has begun meanwhile
		w.rested = 0
		return
	}
	if w.seen.failure == "" {
		w.whole = w.seen
	}
	if err == nil {
		err = w.Server.Reload(ctx, pack)
	}
	switch {
	case ctx.Err() != nil:
	case err != nil:
		w.refuse(linesOf(err))
	default:
		w.handled = w.seen
		w.Log.Info("the saved pack is in play", "digest", pack.Digest()[:8])
		w.Server.ShowProblems(wire.PackProblems{Warnings: abridge(pack.Warnings())})
	}
}

func (w *Watcher) refuse(problems []string) {
	w.handled = w.seen
	for _, problem := range problems {
		w.Log.Warn("the saved pack cannot be used", "problem", problem)
	}
	w.Server.ShowProblems(wire.PackProblems{Errors: abridge(problems)})
}

// linesOf lists the problems in an error, without the heading that it may have.
func linesOf(err error) []string {
	return slices.DeleteFunc(strings.Split(err.Error(), "\n"), func(line string) bool { return strings.HasSuffix(line, ":") })
}

// abridge makes problems fit for a player's log.
func abridge(problems []string) (lines []string) {
	for _, problem := range problems[:min(len(problems), mostShown)] {
		lines = append(lines, strings.Map(showable, problem))
	}
	if more := len(problems) - mostShown; more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more, which undercroft content check lists", more))
	}
	return lines
}

func showable(r rune) rune {
	if !unicode.IsGraphic(r) {
		return unicode.ReplacementChar
	}
	return r
}
