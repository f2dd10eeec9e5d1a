package screen

import (
	"strings"
	"testing"
	"unicode"

	"charm.land/lipgloss/v2"
	"pgregory.net/rapid"
)

func wantText(t *testing.T, g *Grid, rows ...string) {
	t.Helper()
	if got, want := g.String(), strings.Join(rows, "\n")+"\n"; got != want {
		t.Errorf("the grid holds\n%q, want\n%q", got, want)
	}
}

func dots(width, height int) *Grid {
	g := NewGrid(width, height)
	g.All().Fill('.', Style{})
	return g
}

func TestClampSizeMakesAnyClaimSafe(t *testing.T) {
	for claim, want := range map[[2]int][2]int{
		{0, 0}:             {80, 24},
		{-1, 30}:           {80, 30},
		{1, 1}:             {1, 1},
		{120, 40}:          {120, 40},
		{65535, 1<<31 - 1}: {250, 100},
	} {
		if w, h := ClampSize(claim[0], claim[1]); [2]int{w, h} != want {
			t.Errorf("ClampSize%v = %d, %d, want %v", claim, w, h, want)
		}
	}
}

func TestDrawingStaysInsideEveryEnclosingRegion(t *testing.T) {
	g := dots(8, 3)
	inner := g.Sub(Rect{2, 1, 4, 5}).Sub(Rect{-1, 0, 20, 1})
	if end := inner.Text(0, 0, "abcdefgh", Style{}); end != 8 {
		t.Errorf("Text ended at %d, want 8", end)
	}
	inner.Set(2, 1, 'x', Style{})
	inner.Set(2, -1, 'x', Style{})
	g.Sub(Rect{6, 2, 9, 9}).Fill('#', Style{})
	wantText(t, g, "........", "..bcde..", "......##")
}

func TestRegionOutlivesAShrinkingGrid(t *testing.T) {
	g := NewGrid(9, 9)
	old := g.Sub(Rect{1, 0, 8, 8})
	g.Resize(3, 1)
	old.Fill('#', Style{})
	old.Sub(Rect{5, 0, 2, 2}).Blit(0, 0, dots(4, 4))
	wantText(t, g, " ##")
}

func TestHalfAWideCharacterBecomesASpace(t *testing.T) {
	g := dots(6, 4)
	g.Sub(Rect{1, 0, 4, 1}).Text(-1, 0, "日本語", Style{})
	g.All().Text(0, 1, "日本語", Style{})
	g.All().Set(1, 1, 'a', Style{})
	g.All().Set(4, 1, 'b', Style{})
	g.All().Text(0, 2, "日本語", Style{})
	g.All().Set(1, 2, '中', Style{})
	panel := NewGrid(6, 1)
	panel.All().Text(0, 0, "日本語", Style{})
	g.Sub(Rect{1, 3, 4, 1}).Blit(-1, 0, panel)
	wantText(t, g, ". 本 .", " a本b", " 中 語", ". 本 .")
}

func TestTextIsReadableAndAsWideAsMeasured(t *testing.T) {
	for _, tc := range []struct {
		name, in, want string
		width          int
	}{
		{"accent", "e\u0301t\u00e9", "été", 3},
		{"mark with no composed form", "q\u0301", "q\u0301", 1},
		{"heap of marks", "q" + strings.Repeat("\u0301", 20) + "!", "q\u0301\u0301!", 2},
		{"Thai", "ที่นี่", "ที่นี่", 2},
		{"Hangul in parts", "\u1112\u1161\u11ab", "한", 2},
		{"family", "👨\u200d👩\u200d👧!", "👨!", 3},
		{"skin tone", "👍🏽", "👍", 2},
		{"emoji selector", "❤\ufe0f", "❤", 1},
		{"flag", "🇫🇷", "FR", 2},
		{"escapes", "a\x1b[2J\r\n\a\u009bb", "a[2Jb", 5},
		{"direction", "\u202eab\u2066\u200fc", "abc", 3},
		{"invalid", "a\xffb", "a\ufffdb", 3},
	} {
		t.Run(tc.name, func(t *testing.T) {
			g := NewGrid(10, 1)
			if end := g.All().Text(0, 0, tc.in, Style{}); end != tc.width || Width(tc.in) != tc.width {
				t.Errorf("drawn %d wide and measured %d, want %d", end, Width(tc.in), tc.width)
			}
			wantText(t, g, tc.want)
		})
	}
}

func TestNoWayOfDrawingLetsAControlCharacterIn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rapid.OneOf(rapid.Int32(), rapid.Rune(), rapid.RuneFrom(nil, unicode.Cc, unicode.Cf)).Draw(t, "rune")
		g := NewGrid(6, 4)
		g.All().Set(0, 0, r, Style{})
		g.Sub(Rect{0, 1, 6, 1}).Fill(r, Style{})
		g.All().Text(0, 2, "a"+string(r)+"b", Style{})
		g.Sub(Rect{0, 3, 6, 1}).Styled("a" + string(r) + "b")
		unsafe := func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Cf) }
		if text := g.String(); strings.ContainsFunc(text, unsafe) || strings.Count(text, "\n") != 4 {
			t.Fatalf("the grid holds %q", text)
		}
	})
}

func TestTruncateKeepsWholeCharacters(t *testing.T) {
	for _, tc := range []struct {
		in    string
		width int
		want  string
	}{
		{"goblin", 6, "goblin"},
		{"goblin", 4, "gob…"},
		{"goblin", 1, "…"},
		{"goblin", 0, ""},
		{"日本語", 4, "日…"},
		{"q\u0301xyz", 2, "q\u0301…"},
	} {
		if got := Truncate(tc.in, tc.width); got != tc.want {
			t.Errorf("Truncate(%q, %d) = %q, want %q", tc.in, tc.width, got, tc.want)
		}
	}
	if head, tail := Cut("a日本", 4); head != "a日" || tail != "本" {
		t.Errorf("Cut gave %q and %q", head, tail)
	}
}

func TestStyledDrawsLipGlossAndCanBeBlitted(t *testing.T) {
	box := lipgloss.NewStyle().Border(lipgloss.NormalBorder()).BorderForeground(lipgloss.Color("#ff0000")).
		Foreground(lipgloss.Yellow).Background(lipgloss.Blue).Bold(true)
	panel := dots(6, 3)
	panel.All().Styled(box.Render("a日"))
	g := dots(8, 3)
	g.All().Blit(1, 0, panel)
	wantText(t, g, ".┌───┐ .", ".│a日│ .", ".└───┘ .")
	if got, want := g.At(2, 1).Style(), (Style{Fg: Yellow, Bg: Blue, Attr: Bold}); got != want {
		t.Errorf("the text's style is %v, want %v", got, want)
	}
	if got := g.At(1, 0).Style().Fg; got != BrightRed {
		t.Errorf("the border's colour is %v, want bright red", got)
	}
}

func TestStyledDropsOtherSequences(t *testing.T) {
	g := NewGrid(8, 1)
	g.All().Styled("a\x1b[2Jb\x1b]52;c;eA==\ac\x1b_Gx\x1b\\d\x1bPq\x1b\\")
	wantText(t, g, "abcd")
}
