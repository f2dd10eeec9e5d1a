package pages

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
)

// mergeChoices puts the harmless answer first, since a merge cannot be undone.
func (t *title) mergeChoices() []choice {
	apart := choice{"Keep them apart", t.keepApart}
	if t.greeting.Merge.Obstacle != "" {
		return []choice{apart}
	}
	return []choice{apart, {"Merge them", t.merge}}
}

func (t *title) keepApart() tea.Cmd {
	greeting := *t.greeting
	greeting.Merge = nil
	return t.greet(&greeting)
}

func (t *title) merge() tea.Cmd {
	t.waiting = true
	return client.Ask(t.env.server, wire.Merge{}, func(greeting wire.Greeting) tea.Cmd { return t.greet(&greeting) }, t.refused)
}

// mergeQuestion says what the two accounts hold, and what merging them would do.
func mergeQuestion(g *wire.Greeting) string {
	both := "That code opens " + namesOf(g.Characters) + ". You also have " + namesOf(g.Merge.Characters) + ". "
	if g.Merge.Obstacle != "" {
		return both + g.Merge.Obstacle
	}
	return both + "Merge the two accounts? Every key, browser and code of either would then open all of them, for good."
}

func namesOf(characters []wire.Profile) string {
	if len(characters) == 0 {
		return "an account with no character"
	}
	names := make([]string, len(characters))
	for i, c := range characters {
		names[i] = c.Name
	}
	return strings.Join(names, ", ")
}
