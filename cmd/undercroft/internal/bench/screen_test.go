package bench

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/charmbracelet/x/vt"
)

// painterOutput is a random run of the sequences that the game's painter uses.
func painterOutput(r *rand.Rand, n int) []byte {
	out := []byte("\x1b[?1049h\x1b[?25l\x1b[?7l")
	for range n {
		switch r.IntN(8) {
		case 0:
			out = fmt.Appendf(out, "\x1b[%d;%dH", 1+r.IntN(rows), 1+r.IntN(columns))
		case 1:
			out = fmt.Appendf(out, "\x1b[%dH", 1+r.IntN(rows))
		case 2:
			out = fmt.Appendf(out, "\x1b[%d%c", 2+r.IntN(20), 'A'+r.IntN(4))
		case 3:
			others := []string{"\r", "\b\b", "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[m", "\x1b[0;1;33;44m", "\x1b[?1000h"}
			out = append(out, others[r.IntN(len(others))]...)
		default:
			texts := []string{"@<", "##", ". ", "g", "D1 (13,13)", "█░", "│"}
			out = append(out, texts[r.IntN(len(texts))]...)
		}
		if r.IntN(1000) == 0 {
			out = append(out, "\x1b[m\x1b[H\x1b[2J"...)
		}
	}
	return out
}

func expectSameAsEmulator(t *testing.T, s *screen, output []byte) {
	t.Helper()
	emulator := vt.NewEmulator(columns, rows)
	if _, err := emulator.Write(output); err != nil {
		t.Fatal(err)
	}
	for y := range rows {
		want := make([]byte, columns)
		for x := range want {
			want[x] = min((emulator.CellAt(x, y).Content + " ")[0], notASCII)
		}
		if string(s.row(y)) != string(want) {
			t.Fatalf("row %d:\n got %q\nwant %q", y, s.row(y), want)
		}
	}
}

func TestScreenAgreesWithAnEmulatorHoweverOutputIsCut(t *testing.T) {
	for seed := range uint64(10) {
		r := rand.New(rand.NewPCG(seed, 0))
		output, s := painterOutput(r, 2000), newScreen()
		for rest := output; len(rest) > 0; {
			n := min(1+r.IntN(9), len(rest))
			s.write(rest[:n])
			rest = rest[n:]
		}
		expectSameAsEmulator(t, &s, output)
	}
}

func BenchmarkScreen(b *testing.B) {
	output := painterOutput(rand.New(rand.NewPCG(1, 0)), 1000)
	b.Run("ours", func(b *testing.B) {
		s := newScreen()
		for b.Loop() {
			s.write(output)
		}
	})
	b.Run("vt", func(b *testing.B) {
		emulator := vt.NewEmulator(columns, rows)
		for b.Loop() {
			_, _ = emulator.Write(output)
		}
	})
}
