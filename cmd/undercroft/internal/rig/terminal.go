package rig

import (
	"fmt"
	"io"
	"sync"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

// terminal is an emulator that one goroutine can write while another looks.
type terminal struct {
	output *stream

	mu       sync.Mutex
	emulator *vt.Emulator
	changed  map[ansi.Mode]bool // modes that differ from a new terminal's
}

func newTerminal(width, height int) *terminal {
	t := &terminal{output: newStream(), emulator: vt.NewEmulator(width, height), changed: make(map[ansi.Mode]bool)}
	startsOn := func(mode ansi.Mode) bool { return mode == ansi.ModeAutoWrap || mode == ansi.ModeTextCursorEnable }
	t.emulator.SetCallbacks(vt.Callbacks{
		EnableMode:  func(mode ansi.Mode) { t.changed[mode] = !startsOn(mode) },
		DisableMode: func(mode ansi.Mode) { t.changed[mode] = startsOn(mode) },
	})
	// The emulator would block on its answer to a query, if nobody read it.
	go func() { _, _ = io.Copy(io.Discard, t.emulator) }()
	return t
}

func (t *terminal) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if n, err := t.emulator.Write(p); err != nil {
		return n, err
	}
	return t.output.Write(p)
}

// close follows the last write. The screen can still be read.
func (t *terminal) close() {
	t.emulator.InputPipe().(io.Closer).Close() // Emulator.Close races with its Read
	close(t.output.ended)
}

func (t *terminal) resize(width, height int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.emulator.Resize(width, height)
}

func (t *terminal) screen() Screen {
	t.mu.Lock()
	defer t.mu.Unlock()
	rows := make([][]Cell, t.emulator.Height())
	for y := range rows {
		rows[y] = make([]Cell, t.emulator.Width())
		for x := range rows[y] {
			if cell := t.emulator.CellAt(x, y); cell != nil {
				rows[y][x] = Cell{Text: cell.Content, Colour: colourOf(cell.Style.Fg), Background: colourOf(cell.Style.Bg)}
			}
		}
	}
	return newScreen(rows)
}

// leftovers names the modes that have been changed and not changed back.
func (t *terminal) leftovers() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	var left []string
	for mode, changed := range t.changed {
		if changed {
			left = append(left, fmt.Sprint("mode ", mode.Mode()))
		}
	}
	return left
}
