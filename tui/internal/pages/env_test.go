package pages

import (
	"slices"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/sample"
)

// fakeShell holds one page. Whatever else of a Shell a test reaches, panics.
type fakeShell struct {
	Shell
	sample.Link
	env     *Env
	page    *hud.Page
	repeats kit.RepeatGuard
}

func (s *fakeShell) Open(p hud.Page)           { s.page, s.env.Busy = &p, true }
func (s *fakeShell) Page() *hud.Page           { return s.page }
func (s *fakeShell) Home() hud.Page            { return Play(s.env) }
func (s *fakeShell) Interrupted() bool         { return false }
func (s *fakeShell) Repeats() *kit.RepeatGuard { return &s.repeats }

func (s *fakeShell) Resume() {
	s.Open(s.Home())
	s.env.Busy = false
}

func inShell(t *testing.T, view *wire.View) (*Env, *fakeShell) {
	state, shell := client.NewState(kit.Device{}), new(fakeShell)
	state.See(view, time.Time{})
	server := client.NewServer(t.Context(), func(cause error) { t.Error(cause) }, &shell.Link, &state.Skills)
	shell.env = NewEnv(state, server, hud.NewMap(state), shell)
	shell.Resume()
	return shell.env, shell
}

// settle runs a command, and whatever its answer leads to.
func settle(cmd tea.Cmd) {
	for cmd != nil {
		cmd = cmd().(client.Answer)()
	}
}

func TestNoTwoCommandsShareAKeyOrAName(t *testing.T) {
	for _, c := range commands {
		for _, key := range c.Keys {
			if CommandFor(key) != c {
				t.Errorf("two commands have the key %q", key)
			}
		}
		about := new(wire.Vocabulary).Text(c.About)
		if c.Name != "" && commandNamed(c.Name) != c || c.menu && c.Name == "" || len(about) > aboutWidth {
			t.Errorf("%+v has another's name, is in the menu with none, or says too much", c)
		}
	}
}

func TestAPagesKeyClosesItAndAnothersSwitches(t *testing.T) {
	env, _ := inShell(t, sample.Laden())
	for _, step := range []struct{ key, open string }{{"i", "bag"}, {"t", "quests"}, {"t", ""}} {
		env.Press(tea.KeyPressMsg{Code: rune(step.key[0]), Text: step.key})
		if got := env.Page().Opener; got != step.open || env.Busy != (got != "") {
			t.Fatalf("after %s the page is %q, want %q", step.key, got, step.open)
		}
	}
}

func TestTheBagOffersToWearAnUpgradeFirst(t *testing.T) {
	env, shell := inShell(t, sample.Laden())
	env.Command("bag")
	focus := env.Page().Stage.(kit.Describer).Describe().Focus
	env.Press(tea.KeyPressMsg{Code: tea.KeyEnter})
	if !slices.Contains(focus, "Enter: Wear.") || !slices.Equal(shell.Intents, []wire.Intent{{Seq: 1, Kind: wire.UseItem, Item: sample.SwordID}}) {
		t.Errorf("offered %q, and sent %+v", focus, shell.Intents)
	}
}

func TestARefusedLineIsKeptAndItsReasonEndsInAStop(t *testing.T) {
	for reason, want := range map[string]string{"Slow down.": "Slow down.", "Muted. Reason: spam": "Muted. Reason: spam.", "What?": "What?"} {
		env, shell := inShell(t, sample.Calm())
		shell.Err = &wire.Refusal{Reason: reason}
		settle(runTyped(env, "w Bob hello"))
		env.Command("chat")
		told, kept := env.Chat.Line(0).Text, env.Page().OpenField().Text()
		if told != want+" Enter has your line." || kept != "/w Bob hello" {
			t.Errorf("told %q, and kept %q", told, kept)
		}
	}
}
