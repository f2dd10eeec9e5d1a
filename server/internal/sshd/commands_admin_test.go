package sshd

import (
	"fmt"
	"testing"
	"time"

	"example.com/undercroft/server/internal/gate"
)

func TestAnExpelledClientThatIsStalledGoesWithinASecond(t *testing.T) {
	testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
		d.join(d.login("draws")) // and reads, so it has time for its farewell
		stalled := stall(d)
		d.expel()
		takes(t, 0, 900*time.Millisecond, func() { _ = stalled.Wait() })
		if d.openLinks() != 1 {
			t.Errorf("%d links are open, want the reader's alone", d.openLinks())
		}
	})
}

func TestACommandLineKeepsItsApostrophes(t *testing.T) {
	for line, want := range map[string]string{
		`it's Bob's  turn --json`:       `["it's" "Bob's" "turn"] true`,
		`"a b" 'c d' --reason="e f" #3`: `["a b" "c d" "--reason=e f" "#3"] false`,
		`'tis "open -- --json`:          `["'tis" "\"open" "--" "--json"] false`,
	} {
		if args, asJSON := split(line); fmt.Sprintf("%q %v", args, asJSON) != want {
			t.Errorf("%s: got %q %v", line, args, asJSON)
		}
	}
}
