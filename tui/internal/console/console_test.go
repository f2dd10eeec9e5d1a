package console

import (
	"testing"

	"example.com/undercroft/tui/internal/kit"
)

func TestTheConsoleSaysWhenKeysGoToALineOfText(t *testing.T) {
	c := &Console{}
	c.tabs = []pane{&serverTab{c}}
	choice := &formLine{options: []formOption{{"account", "ada"}}}
	for _, step := range []struct {
		over pane
		want bool
	}{
		{&dashboard{c: c}, false},
		{&commandLine{line: kit.NewField(1)}, true},
		{&searchLine{line: kit.NewField(1)}, true},
		{&commandForm{lines: []*formLine{choice, typedLine("Reason", "")}}, false},
		{&commandForm{lines: []*formLine{choice, typedLine("Reason", "")}, focus: 1}, true},
		{&confirmation{}, false},
	} {
		c.push(step.over)
		if (c.Field() != nil) != step.want {
			t.Errorf("under %T, want %v", step.over, step.want)
		}
	}
}
