package admin

import (
	"strings"
	"testing"
)

func TestAUsageTakesOnlyTheWordsThatItShows(t *testing.T) {
	for _, test := range []struct{ usage, typed, want string }{
		{"NAME TEXT", "Ada is kind", "Ada is kind"},
		{"NAME [REASON]", "Ada --reason spam", "Ada spam"},
		{"NAME [--reason WHY]", "Ada --reason spam", "Ada"},
		{"NAME [--note TEXT]", "Ada Bob", `Unexpected "Bob". Usage: x NAME [--note TEXT]`},
		{"CONTEXT", "one two", `Unexpected "two". Usage: x CONTEXT`},
	} {
		c := &call{command: command{name: "x", args: test.usage}}
		err := c.parse(strings.Fields(test.typed))
		got := strings.Join(c.words, " ")
		if err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%q for %q gives %q, want %q", test.typed, test.usage, got, test.want)
		}
	}
}
