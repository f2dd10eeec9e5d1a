package input

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/screen"
)

func describe(msg tea.Msg) string {
	switch m := msg.(type) {
	case tea.KeyPressMsg:
		return m.String()
	case tea.MouseClickMsg:
		return fmt.Sprintf("click(%d,%d)", m.X, m.Y)
	case tea.MouseWheelMsg:
		return m.Button.String()
	case tea.PasteMsg:
		return "paste(" + m.Content + ")"
	case tea.WindowSizeMsg:
		return fmt.Sprintf("%dx%d", m.Width, m.Height)
	}
	return fmt.Sprintf("%T", msg)
}

// client types at Read, on synctest's clock.
type client struct {
	t    *testing.T
	keys *io.PipeWriter

	mu  sync.Mutex
	got []string
}

func withClient(t *testing.T, play func(*client)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r, w := io.Pipe()
		c := &client{t: t, keys: w}
		done := make(chan error)
		go func() {
			done <- Read(t.Context(), r, func(msg tea.Msg) {
				c.mu.Lock()
				defer c.mu.Unlock()
				c.got = append(c.got, describe(msg))
			})
		}()
		play(c)
		if err := errors.Join(w.Close(), <-done); err != nil {
			t.Error(err)
		}
	})
}

// send writes one packet, then lets the given time pass.
func (c *client) send(packet string, pause time.Duration) {
	if _, err := io.WriteString(c.keys, packet); err != nil {
		c.t.Error(err)
	}
	time.Sleep(pause)
	synctest.Wait()
}

// take returns the messages since it was last called.
func (c *client) take() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	got := c.got
	c.got = nil
	return got
}

func (c *client) want(want string) {
	c.t.Helper()
	if got := strings.Join(c.take(), " "); got != want {
		c.t.Errorf("got %.200q, want %.200q", got, want)
	}
}

// sequences start with ESC, and mean the same however they are split.
var sequences = []struct{ name, in, want string }{
	{"arrow", "\x1b[A", "up"},
	{"application arrow", "\x1bOD", "left"},
	{"arrow with Ctrl", "\x1b[1;5C", "ctrl+right"},
	{"function key", "\x1b[15~", "f5"},
	{"SS3 function key", "\x1bOS", "f4"},
	{"Linux console function key", "\x1b[[A", ""},
	{"rxvt shifted key", "\x1b[3$", "shift+delete"},
	{"click", "\x1b[<0;11;5M", "click(10,4)"},
	{"release", "\x1b[<0;11;5m", ""},
	{"wheel", "\x1b[<64;11;5M", "wheelup"},
	{"click far away", "\x1b[<0;99999;5M", ""},
	{"old-style click", "\x1b[M ad", "click(64,67)"},
	{"size", "\x1b[8;30;100t", "100x30"},
	{"huge size", "\x1b[8;65535;65535t", "250x100"},
	{"size in a MultiEvent", "\x1b[48;0;9999;0;0t", "250x24"},
	{"unknown", "\x1b[?1;2$z", ""},
	{"too many parameters", "\x1b[" + strings.Repeat("1;", 40) + "A", ""},
	{"win32 repeat count", "\x1b[87;17;119;1;0;65535_", ""},
	{"control character as a key's text", "\x1b[27;1;155~", ""},
	{"stray end of paste", "\x1b[201~", ""},
}

func TestInputIsDecoded(t *testing.T) {
	for _, tc := range slices.Concat(sequences, []struct{ name, in, want string }{
		{"two keys in a packet", "wd", "w d"},
		{"Enter in every form", "\r\n\n\r", "enter enter enter"},
		{"Backspace in both forms", "\x7f\b", "backspace backspace"},
		{"other alphabets", "цé日👍", "ц é 日 👍"},
		{"invalid UTF-8", "\xff\xc3w\x9b\xed\xa0\x80d\xc2\x9b", "w d"},
		{"Esc and a key in one packet", "\x1bw\x1bц\x1bX\x1b\r", "esc w esc ц esc X esc enter"},
		{"Alt that edits by the word", "\x1bb\x1b\x7f", "alt+b alt+backspace"},
		{"Esc before an arrow", "\x1b\x1b[B", "esc down"},
		{"Ctrl-C inside a sequence", "\x1b[1;\x03\x1b]0;\x03", "ctrl+c ctrl+c"},
		{"OSC", "\x1b]52;c;d2FzZA==\a\x1b]11;rgb:a/a/a\x1b\\", ""},
		{"DCS and APC", "\x1bP>|wasd\x1b\\\x1b_Gwasd\x1b\\", ""},
		{"paste", "\x1b[200~go\r\nwest\x1b[2J\u202e\x03\xff\x1b[201~", "paste(go west)"},
	}) {
		t.Run(tc.name, func(t *testing.T) {
			withClient(t, func(c *client) {
				c.send(tc.in+"s", 0)
				c.want(strings.TrimSpace(tc.want + " s"))
			})
		})
	}
}

func TestSequenceSplitByLagIsNeverReadAsLetters(t *testing.T) {
	for _, tc := range sequences {
		t.Run(tc.name, func(t *testing.T) {
			for _, lag := range []time.Duration{50 * time.Millisecond, 2 * time.Second} {
				for cut := 1; cut < len(tc.in); cut++ {
					withClient(t, func(c *client) {
						c.send(tc.in[:cut], lag)
						if cut == 1 && lag > patience[escape] {
							c.want("esc") // nothing can tell this from the key
						}
						c.send(tc.in[cut:]+"s", 0)
						c.want(strings.TrimSpace(tc.want + " s"))
					})
				}
			}
		})
	}
}

func TestInputMayComeAByteAtATime(t *testing.T) {
	withClient(t, func(c *client) {
		for _, b := range []byte("\x1bOA日\x1b[200~hi\x1b[201~") {
			c.send(string([]byte{b}), 300*time.Millisecond)
		}
		c.want("esc up 日 esc paste(hi)")
	})
}

func TestLoneEscActsWithin150ms(t *testing.T) {
	withClient(t, func(c *client) {
		c.send("\x1b", 150*time.Millisecond)
		c.want("esc")
		c.send("w", 0)
		c.want("w")

		c.send("\x1b", 20*time.Millisecond)
		c.send("w", 0)
		c.want("esc w")

		c.send("\x1b", 150*time.Millisecond)
		c.send("O", time.Second)
		c.want("esc O")
	})
}

func TestLongPasteIsOneCappedMessage(t *testing.T) {
	withClient(t, func(c *client) {
		c.send("\x1b[200~"+strings.Repeat("日", 1<<18)+"\x1b[201~w", time.Second)
		c.want("paste(" + strings.Repeat("日", maxPaste/3) + ") w")
	})
}

func TestNothingUnfinishedEatsTheKeyboardForEver(t *testing.T) {
	for _, opening := range []string{"\x1b[200~", "\x1b]0;", "\x1bP", "\x1b["} {
		withClient(t, func(c *client) {
			c.send(opening, 0)
			for range 60 {
				c.send("1", 100*time.Millisecond)
			}
			c.take()
			c.send("w", 0)
			c.want("w")
		})
	}
}

func TestHeldKeyLosesNothing(t *testing.T) {
	withClient(t, func(c *client) {
		for range 2000 {
			c.send("\x1b[A", 10*time.Millisecond)
		}
		if got := len(c.take()); got != 2000 {
			t.Errorf("%d of 2000 presses arrived", got)
		}
	})
}

func TestFloodIsSlowedAndThinnedButCanBeQuit(t *testing.T) {
	withClient(t, func(c *client) {
		start := time.Now()
		c.send(strings.Repeat("w", 1<<18-1)+"\x03", 0)
		seconds := time.Since(start).Seconds()
		got := c.take()
		if least := float64(1<<18-byteBurst-readSize) / bytesPerSecond; seconds < least {
			t.Errorf("the flood was read in %.2f s, want at least %.2f", seconds, least)
		}
		if most := messageBurst + int(seconds*messagesPerSecond) + 1; len(got) > most {
			t.Errorf("%d messages, want at most %d", len(got), most)
		}
		if last := got[len(got)-1]; last != "ctrl+c" {
			t.Errorf("the last message is %q", last)
		}
	})
}

func TestReadSaysWhyItStopped(t *testing.T) {
	if err := Read(t.Context(), iotest.ErrReader(io.ErrClosedPipe), nil); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a broken reader gave %v", err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	delivered := 0
	err := Read(ctx, strings.NewReader("wasd"), func(tea.Msg) { delivered++; cancel() })
	if !errors.Is(err, context.Canceled) || delivered != 1 {
		t.Errorf("cancelling gave %v after %d messages", err, delivered)
	}
}

func TestPanicEndsOnlyThisReader(t *testing.T) {
	for _, key := range []string{"w", "\x1b"} { // Esc is delivered on the timer's goroutine
		synctest.Test(t, func(t *testing.T) {
			r, w := io.Pipe()
			c := &client{t: t, keys: w}
			go func() {
				c.send(key, time.Second)
				w.CloseWithError(io.EOF)
			}()
			err := Read(t.Context(), r, func(tea.Msg) { panic("boom") })
			if err == nil || !strings.Contains(err.Error(), "boom") {
				t.Errorf("%q: Read returned %v", key, err)
			}
			time.Sleep(2 * time.Second)
		})
	}
}

func TestPlainKeyAllocatesNothing(t *testing.T) {
	allocs := func(keys int) float64 {
		text := strings.Repeat("w", keys)
		return testing.AllocsPerRun(10, func() {
			if err := Read(t.Context(), iotest.OneByteReader(strings.NewReader(text)), func(tea.Msg) {}); err != nil {
				t.Error(err)
			}
		})
	}
	if one, many := allocs(1), allocs(200); many > one {
		t.Errorf("one key costs %v allocations and 200 cost %v", one, many)
	}
}

// FuzzScanner goes below Read, whose recovery would hide a panic.
func FuzzScanner(f *testing.F) {
	for i, tc := range sequences {
		f.Add([]byte(tc.in), uint8(i), uint16(i*40))
	}
	f.Add([]byte("\x1b[200~a\x1b[20\x1b[201~\xff\xc3w\x1b\xe6\x97\xa5\x1b]0;\x1b\\\x1b[97;;98u"), uint8(3), uint16(0))
	f.Fuzz(func(t *testing.T, data []byte, packet uint8, lagMillis uint16) {
		inert := func(s string) bool { return utf8.ValidString(s) && !strings.ContainsFunc(s, unicode.IsControl) }
		var last tea.Msg
		count := 0
		s := scanner{emit: func(msg tea.Msg) {
			last, count = msg, count+1
			ok := false
			switch m := msg.(type) {
			case tea.KeyPressMsg:
				ok = inert(m.Text) && len(GameKey(m)) < 100
			case tea.PasteMsg:
				ok = inert(m.Content) && len(m.Content) <= maxPaste
			case tea.MouseClickMsg:
				ok = m.X >= 0 && m.Y >= 0
			case tea.MouseWheelMsg:
				ok = m.X == 0 && m.Y == 0
			case tea.WindowSizeMsg:
				ok = m.Width > 0 && m.Width <= screen.MaxWidth && m.Height > 0 && m.Height <= screen.MaxHeight
			}
			if !ok {
				t.Errorf("delivered %#v", msg)
			}
		}}
		var now time.Time
		clock := func() time.Time { return now }
		for chunk := range slices.Chunk(data, int(packet)+1) {
			s.feed(chunk, clock)
			now = now.Add(time.Duration(lagMillis) * time.Millisecond)
		}
		now = now.Add(time.Minute)
		s.feed([]byte("w"), clock)
		if count > len(data)+1 || describe(last) != "w" {
			t.Errorf("%d bytes and a key gave %d messages, the last %v", len(data), count, last)
		}
	})
}
