package hud

import (
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/sample"
	"example.com/undercroft/tui/internal/screen"
)

// playing is a play screen with no program round it.
type playing struct {
	sample.Link
	state  *client.State
	screen *Screen
	grid   *screen.Grid
	page   Page
	opened string // the player whose page was asked for
}

func (p *playing) OpenPlayer(name string) tea.Cmd {
	p.opened = name
	return nil
}

func play(width, height int) *playing {
	p := &playing{state: client.NewState(kit.Device{}), grid: screen.NewGrid(width, height)}
	floor := NewMap(p.state)
	p.screen, p.page = NewScreen(p.state, floor, p), Page{Stage: floor}
	return p
}

func (p *playing) show(view *wire.View) string {
	p.state.See(view, time.Time{})
	p.screen.Draw(p.grid, &p.page)
	return p.grid.String()
}

// actionOn is what a click on some text does.
func (p *playing) actionOn(t *testing.T, text string) kit.Action {
	t.Helper()
	for y, line := range strings.Split(p.grid.String(), "\n") {
		if before, _, ok := strings.Cut(line, text); ok {
			return p.screen.ActionAt(screen.Width(before), y)
		}
	}
	t.Fatalf("%q is not on the screen:\n%s", text, p.grid)
	return nil
}

func TestTheLayoutFollowsTheStateUnasked(t *testing.T) {
	p := play(120, 40)
	p.show(sample.Deep())
	p.state.Record(sample.FourFriends)
	if got := p.show(sample.Slam()); !strings.Contains(got, "PARTY") || !strings.Contains(got, "75%") {
		t.Errorf("no room for a party and a boss:\n%s", got)
	}
	p.state.Record(wire.Party{})
	if got := p.show(sample.Calm()); strings.Contains(got, "PARTY") || strings.Contains(got, "75%") {
		t.Errorf("they have kept their room:\n%s", got)
	}
}

func TestClicksNameCommandsOrGiveOrders(t *testing.T) {
	p := play(120, 40)
	p.state.Record(sample.FourFriends)
	p.show(sample.Together())
	if slot, help := p.actionOn(t, "Upper Cut"), p.actionOn(t, "Help"); slot != kit.Shortcut("3") || help != kit.Command("help") {
		t.Errorf("a slot gives %v, and help %v", slot, help)
	}
	p.actionOn(t, "rat").Perform(nil)
	p.actionOn(t, "Dot").Perform(nil)
	if !slices.Equal(p.Intents, []wire.Intent{{Kind: wire.Target, Target: 5}}) || p.opened != "Dot" {
		t.Errorf("sent %+v, and opened %q", p.Intents, p.opened)
	}
}
