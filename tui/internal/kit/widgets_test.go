package kit

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/screen"
)

// fakeHost notes what widgets ask of it.
type fakeHost struct {
	repeats RepeatGuard
	calls   []string
}

func (h *fakeHost) note(call string) tea.Cmd {
	h.calls = append(h.calls, call)
	return nil
}

func (h *fakeHost) Resume()                     { h.note("resume") }
func (h *fakeHost) Press(msg tea.Msg) tea.Cmd   { return h.note(fmt.Sprint("press ", msg)) }
func (h *fakeHost) SwitchPage(tea.Msg) tea.Cmd  { return nil }
func (h *fakeHost) Command(name string) tea.Cmd { return h.note(name) }
func (h *fakeHost) Shortcut(key string) tea.Cmd { return h.note("key " + key) }
func (h *fakeHost) Repeats() *RepeatGuard       { return &h.repeats }

func (h *fakeHost) want(t *testing.T, calls ...string) {
	t.Helper()
	if !slices.Equal(h.calls, calls) {
		t.Fatalf("the host was asked %q, want %q", h.calls, calls)
	}
	h.calls = nil
}

// place gives a panel a grid, and returns what draws a frame and reads it.
func place(p Panel, width, height int) (frame func() string) {
	grid := screen.NewGrid(width, height)
	c := &Canvas{Region: grid.All(), Panel: p, Blank: true}
	return func() string {
		p.Refresh(c)
		c.Blank = false
		return grid.String()
	}
}

var (
	down  = tea.KeyPressMsg{Code: tea.KeyDown}
	enter = tea.KeyPressMsg{Code: tea.KeyEnter}
)

func TestAMemoDrawsOnlyWhenWhatItReadsHasChanged(t *testing.T) {
	value, draws := 100, 0
	frame := place(Memo(&value, func(n *int) int { return *n }, func(c *Canvas, n *int) {
		draws++
		p := c.Row(0)
		p.Number(*n, InkPlain)
	}), 5, 1)
	frame()
	frame()
	value = 7
	got := strings.TrimSpace(frame())
	if got != "7" || draws != 2 {
		t.Errorf("%d draws left %q, want 2 and 7", draws, got)
	}
}

func TestADialogsSelectionFollowsItsEntry(t *testing.T) {
	host, names := new(fakeHost), "bag book"
	d := NewDialog(host, Static(func(*Canvas) {}), func() string { return names }, func(names string, _ int) (c Card) {
		for name := range strings.FieldsSeq(names) {
			c.AddEntry(name, Command(name))
		}
		return c
	})
	frame := place(d, 30, 8)
	frame()
	d.Update(down)
	names = "map bag book"
	frame()
	d.Update(enter)
	host.want(t, "book")
}

func TestEnterClosesADialogThatHasNoEntry(t *testing.T) {
	host := new(fakeHost)
	d := NewDialog(host, nil, func() int { return 0 }, func(int, int) (c Card) {
		c.Add(InkBad.Render("Nothing   here."))
		return c
	})
	if lines := d.Describe().Lines; !slices.Equal(lines, []string{"Nothing here."}) {
		t.Errorf("read out as %q", lines)
	}
	d.Update(enter)
	host.want(t, "resume")
}

func TestAListTakesOnlyAYesForAnAnswer(t *testing.T) {
	host := new(fakeHost)
	l := NewDetailList(host, 0, func() int { return 0 }, func(int) (list ListContents) {
		list.AddHeading("Things", "")
		list.Entries = append(list.Entries, ListEntry{
			Text: "vase", Ink: InkPlain, NoteInk: InkPlain, Describe: func(*Card, int) {},
			Options: []ListOption{{Key: "Enter", Label: "Break", Question: "Really?", Do: Command("break")}},
		})
		return list
	})
	frame := place(l, 40, 14)
	frame()
	l.Update(enter)
	l.Update(enter)
	host.want(t)
	if got := frame(); !strings.Contains(got, "Really?") {
		t.Fatalf("no question:\n%s", got)
	}
	l.Update(tea.KeyPressMsg{Code: 'y', Text: "y"})
	host.want(t, "break")
}

func TestOnlyAQuickRepeatOfAChoiceIsASlip(t *testing.T) {
	for name, c := range map[string]struct {
		next  Gesture
		after time.Duration
		slip  bool
	}{
		"the same cell":   {Gesture{X: 5}, DoublePress - 1, true},
		"the next column": {Gesture{X: 6}, 1, true},
		"another row":     {Gesture{X: 5, Y: 1}, 1, false},
		"after reading":   {Gesture{X: 5}, DoublePress, false},
	} {
		var guard RepeatGuard
		start := time.Unix(1, 0)
		guard.Observe(Gesture{X: 5}, start)
		guard.Arm()
		slip := guard.Observe(c.next, start.Add(c.after))
		if slip != c.slip {
			t.Errorf("%s: slip is %v", name, slip)
		}
	}
}
