package screen

import (
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"pgregory.net/rapid"
)

var fullProfile = Profile{Palette: Colors256, UTF8: true}

// recorder keeps each write apart.
type recorder struct {
	writes []string
	err    error
}

func (r *recorder) Write(b []byte) (int, error) {
	r.writes = append(r.writes, string(b))
	return len(b), r.err
}

// failer is what *testing.T, *testing.B and *rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func entered(t failer, out io.Writer, profile Profile) *ANSI {
	t.Helper()
	p := NewANSI(out, profile)
	must(t, p.Enter())
	return p
}

// frames returns a painter, and a function that paints g and returns the write.
func frames(t failer, g *Grid, profile Profile) (*ANSI, func() string) {
	out := new(recorder)
	p := entered(t, out, profile)
	return p, func() string {
		t.Helper()
		out.writes = nil
		must(t, p.Paint(g))
		if len(out.writes) > 1 || len(out.writes) == 1 && out.writes[0] == "" {
			t.Fatalf("one frame made the writes %q", out.writes)
		}
		return strings.Join(out.writes, "")
	}
}

func anyStyle(t *rapid.T) Style {
	color, shade := rapid.Uint8Max(uint8(BrightWhite)), rapid.SampledFrom([]Shade{0, 0, 16, 52, 233, 255})
	return Style{
		Fg: Color(color.Draw(t, "fg")), Bg: Color(color.Draw(t, "bg")), Attr: Attr(rapid.Uint8Max(15).Draw(t, "attr")),
		Ink: shade.Draw(t, "ink"), Paper: shade.Draw(t, "paper"),
	}
}

// drawAtRandom does one thing to g, often across its edge.
func drawAtRandom(t *rapid.T, g *Grid) {
	place := rapid.IntRange(-2, 14)
	chars := rapid.OneOf(rapid.RuneFrom([]rune("  ab#.é─█ж日本👍❤→ก\u0e35\u0301\u200d\ufe0f\u202e\x1b\n")), rapid.Rune())
	style := Style{}
	if rapid.Bool().Draw(t, "styled") {
		style = anyStyle(t)
	}
	if rapid.Bool().Draw(t, "common") { // one that needs no table
		style = Style{Fg: style.Fg % White, Attr: style.Attr &^ Underline}
	}
	region := g.All()
	if rapid.Bool().Draw(t, "part") {
		region = g.Sub(Rect{place.Draw(t, "X"), place.Draw(t, "Y"), place.Draw(t, "W"), place.Draw(t, "H")})
	}
	x, y := place.Draw(t, "x"), rapid.IntRange(-1, 5).Draw(t, "y")
	switch rapid.IntRange(0, 5).Draw(t, "action") {
	case 0:
		region.Text(x, y, rapid.StringOf(chars).Draw(t, "text"), style)
	case 1:
		region.Set(x, y, chars.Draw(t, "char"), style)
	case 2:
		region.Fill(chars.Draw(t, "char"), style)
	case 3:
		region.Styled(rapid.StringOf(chars).Draw(t, "text"))
	case 4:
		panel := NewGrid(7, 2)
		panel.All().Text(0, 0, rapid.StringOf(chars).Draw(t, "text"), style)
		region.Blit(x, y, panel)
	case 5:
		region.SetBytes(x, y, rapid.SliceOfN(rapid.Byte(), 0, 2).Draw(t, "bytes"), style)
	}
}

func wantScreen(t *rapid.T, term *vt.Emulator, g *Grid, profile Profile) {
	for y := range g.height {
		for x := range g.width {
			c := g.At(x, y)
			text, style := string(c.appendText(nil)), profile.Palette.reduce(c.Style())
			if !profile.UTF8 {
				text = string(toASCII(c.Rune()))
			}
			if text == "" {
				continue // the emulator's own right half of a wide character
			}
			got := term.CellAt(x, y)
			gotStyle := styleOf(got.Style)
			gotStyle.Fg = colorOf(got.Style.Fg)
			if shade, is := got.Style.Fg.(ansi.IndexedColor); is {
				gotStyle.Fg, gotStyle.Ink = Default, Shade(shade)
			}
			if shade, is := got.Style.Bg.(ansi.IndexedColor); is {
				gotStyle.Bg, gotStyle.Paper = Default, Shade(shade)
			}
			alike := gotStyle == style || text == " " && gotStyle.key().blank() == style.key().blank()
			if got.Content != text || !alike {
				t.Fatalf("(%d,%d) shows %+q in %v, want %+q in %v", x, y, got.Content, gotStyle, text, style)
			}
		}
	}
}

func TestTerminalEqualsGridAfterAnySeriesOfFrames(t *testing.T) {
	// No query, repeat or line feed is among these.
	allowed := regexp.MustCompile(`^(\x1b\[[0-9;]*[ABCDHm]|\x1b\[2J|[\r\x08]|[^\p{Cc}\p{Cf}])*$`)
	rapid.Check(t, func(t *rapid.T) {
		profile := Profile{Palette: Palette(rapid.Uint8Max(2).Draw(t, "palette")), UTF8: rapid.Bool().Draw(t, "utf8")}
		g, term := NewGrid(12, 4), vt.NewEmulator(12, 4)
		p, paint := frames(t, g, profile)
		show := func(s string) {
			_, err := term.WriteString(s)
			must(t, err)
		}
		show(modesOn)
		draw := func(t *rapid.T) {
			for range rapid.IntRange(1, 6).Draw(t, "strokes") {
				drawAtRandom(t, g)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"draw":      draw,
			"draw more": draw,
			"resize": func(t *rapid.T) {
				w, h := rapid.IntRange(1, 20).Draw(t, "width"), rapid.IntRange(1, 6).Draw(t, "height")
				g.Resize(w, h)
				term.Resize(w, h)
				draw(t)
			},
			"garble and repaint": func(*rapid.T) {
				show("\x1b[41mnoise")
				p.Repaint()
			},
			"": func(t *rapid.T) {
				frame := paint()
				if !allowed.MatchString(frame) || !profile.UTF8 && strings.ContainsFunc(frame, func(r rune) bool { return r > '~' }) {
					t.Fatalf("sent %+q", frame)
				}
				show(frame)
				wantScreen(t, term, g, profile)
			},
		})
	})
}

func TestRowKeepsItsWidthWhenTheTerminalDisagrees(t *testing.T) {
	for name, swap := range map[string]*strings.Replacer{
		"a wide character drawn narrow": strings.NewReplacer("👍", "?"),
		"a narrow character drawn wide": strings.NewReplacer("❤", "日"),
		"a character not drawn at all":  strings.NewReplacer("👍", "", "❤", ""),
	} {
		g, term := dots(9, 1), vt.NewEmulator(9, 1)
		_, paint := frames(t, g, fullProfile)
		first := paint()
		g.All().Text(0, 0, "a👍b❤", Style{})
		g.All().Set(7, 0, '|', Style{})
		_, err := term.WriteString(modesOn + first + swap.Replace(paint()))
		must(t, err)
		for x, want := range map[int]string{0: "a", 2: " ", 3: "b", 5: ".", 6: ".", 7: "|", 8: "."} {
			if got := term.CellAt(x, 0).Content; got != want && (x != 2 || got != "") {
				t.Errorf("%s: column %d shows %q, want %q", name, x, got, want)
			}
		}
	}
}

func TestOnlyChangesAreSent(t *testing.T) {
	g := dots(40, 10)
	_, paint := frames(t, g, fullProfile)
	paint()
	all, hero := g.All(), Style{Fg: Yellow, Attr: Bold}
	for _, step := range []struct {
		draw func()
		want string
	}{
		{func() {}, ""},
		{func() { all.Clear(); all.Fill('.', Style{}) }, ""},
		{func() { all.Set(10, 4, '@', hero) }, "\x1b[5;11H\x1b[1;38;5;136m@"},
		{func() { all.Set(10, 4, '.', Style{}); all.Set(12, 4, '@', hero) }, "\b\x1b[m..\x1b[1;38;5;136m@"},
		{func() { all.Set(20, 4, 'g', Style{Fg: BrightRed, Attr: Bold}) }, "\x1b[7C\x1b[31mg"},
		{func() { all.Set(21, 5, ' ', Style{Fg: Green}) }, "\x1b[B "},
		{func() { all.Set(20, 6, ' ', Style{}) }, "\x1b[B\b\b "},
		{func() { all.Text(20, 7, " ab", Style{}) }, "\x1b[B\b\x1b[m ab"}, // not in the red that suited the blank
	} {
		step.draw()
		if got := paint(); got != step.want {
			t.Errorf("sent %q, want %q", got, step.want)
		}
	}
}

func TestASCIITerminalGetsStandIns(t *testing.T) {
	g := NewGrid(30, 1)
	g.All().Text(0, 0, "┌─┐│█░→…Zoë Ångström ø日q\u0301", Style{Fg: Red})
	_, paint := frames(t, g, Profile{})
	if got, want := paint(), wipe+"+-+|#->.Zoe Angstrom o? q"; got != want {
		t.Errorf("sent %q, want %q", got, want)
	}
}

func TestRestoreUndoesEveryMode(t *testing.T) {
	term := vt.NewEmulator(10, 2)
	modes := map[ansi.Mode]bool{}
	term.SetCallbacks(vt.Callbacks{
		EnableMode:  func(m ansi.Mode) { modes[m] = true },
		DisableMode: func(m ansi.Mode) { modes[m] = false },
	})
	wantModes := func(playing, mouse bool) {
		t.Helper()
		for mode, want := range map[ansi.DECMode]bool{1049: playing, 2004: playing, 25: !playing, 7: !playing, 1000: mouse, 1006: mouse} {
			if modes[mode] != want {
				t.Errorf("mode %d is %t, want %t", mode, modes[mode], want)
			}
		}
	}
	g := dots(10, 2)
	p := entered(t, term, fullProfile)
	wantModes(true, false)
	for _, mouse := range []bool{true, false, true} {
		p.SetMouse(mouse)
		must(t, p.Paint(g))
		wantModes(true, mouse)
	}
	must(t, p.Restore())
	g.All().Fill('#', Style{})
	must(t, p.Paint(g))
	wantModes(false, false)
	if left := strings.TrimSpace(term.String()); left != "" {
		t.Errorf("%q is on the restored screen", left)
	}
}

func TestFrameAfterAFailedWriteIsWhole(t *testing.T) {
	out, g := new(recorder), dots(3, 1)
	p := entered(t, out, fullProfile)
	out.err = io.ErrShortWrite
	if err := p.Paint(g); !errors.Is(err, io.ErrShortWrite) {
		t.Fatalf("Paint returned %v", err)
	}
	out.err = nil
	must(t, p.Paint(g))
	if got := out.writes[len(out.writes)-1]; got != wipe+"..." {
		t.Errorf("sent %q", got)
	}
}

func TestFramesAllocateNothing(t *testing.T) {
	for _, profile := range []Profile{fullProfile, {}} {
		g, panel := NewGrid(120, 40), dots(30, 12)
		p := entered(t, io.Discard, profile)
		n := 0
		allocs := testing.AllocsPerRun(100, func() {
			n++
			drawStep(g, n)
			g.All().Blit(80, n%9, panel)
			g.Sub(Rect{70, 30, n % 9, 1}).Fill('█', Style{Fg: Green})
			g.All().Text(n%5, 35, "Zoë: 日本 👍 → ที่", Style{})
			must(t, p.Paint(g))
		})
		if allocs != 0 {
			t.Errorf("%+v: %v allocations a frame", profile, allocs)
		}
	}
}

// drawStep draws what one step changes in play: creatures and a line of text.
func drawStep(g *Grid, n int) {
	all := g.All()
	for i := range 5 {
		all.Text((n+i)%25*2, 3+4*i, ". ", Style{})
		all.Text((n+i+1)%25*2, 3+4*i, "g!", Style{Fg: Red, Attr: Bold})
	}
	all.Text(64, 1, [...]string{"D2 (13,13)", "D2 (14,13)"}[n%2], Style{Fg: Cyan})
}

// BenchmarkFrame draws and paints 500 screens of 120x40 in turn, so that each
// is as cold in the cache as on a busy server. "whole" is the baseline.
func BenchmarkFrame(b *testing.B) {
	floor := dots(60, 30)
	for _, bench := range []struct {
		name   string
		before func(*Grid, *ANSI)
	}{
		{"whole", func(_ *Grid, p *ANSI) { p.Repaint() }},
		{"step", func(*Grid, *ANSI) {}},
		{"step over a blitted map", func(g *Grid, _ *ANSI) { g.All().Blit(0, 0, floor) }},
		{"step over a map set cell by cell", func(g *Grid, _ *ANSI) {
			all := g.All()
			for y := range 30 {
				for x := range 60 {
					all.Set(x, y, '.', Style{})
				}
			}
		}},
	} {
		b.Run(bench.name, func(b *testing.B) {
			var grids [500]*Grid
			var painters [len(grids)]*ANSI
			for i := range grids {
				grids[i], painters[i] = dots(120, 40), entered(b, io.Discard, fullProfile)
				must(b, painters[i].Paint(grids[i]))
			}
			b.ReportAllocs()
			for n := 0; b.Loop(); n++ {
				g, p := grids[n%len(grids)], painters[n%len(grids)]
				bench.before(g, p)
				drawStep(g, n/len(grids))
				if err := p.Paint(g); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestABlankDoesNotTakeTheBackgroundThatEightColoursGiveAnInk(t *testing.T) {
	g := dots(4, 1)
	_, paint := frames(t, g, Profile{Palette: Colors8})
	paint()
	g.All().Text(0, 0, "a ", Style{Fg: Green})
	if got, want := paint(), "a\x1b[m "; !strings.HasSuffix(got, want) {
		t.Errorf("sent %q, want it to end in %q", got, want)
	}
}
