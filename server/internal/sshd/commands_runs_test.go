package sshd

import (
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/gate"
	"example.com/undercroft/server/internal/public/publictest"
)

func (d *door) answerAs(link publictest.Link) {
	defer d.settled()()
	d.answer = func(request wire.Request) (wire.Reply, error) { return link.Request(d.t.Context(), request) }
}

func TestCommandsAboutRunsAnswerWithTrueStatuses(t *testing.T) {
	testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
		d.answerAs(publictest.Link{Run: publictest.Death(), Tried: true})
		for _, c := range []struct {
			command string
			status  int
			want    string
		}{
			{"daily", 0, "1  Ada   4      12:40  61     k3x9p2ma  killed by a goblin archer\n"},
			{"daily --json", 0, `"date":"2026-12-31"`},
			{"daily Yesterday --json", 0, `"board":[]`},
			{"daily parties 2026-01-02", 0, "The daily delve of 2 January 2026, in parties"},
			{"daily ALL-TIME", 0, "The best runs of all time"},
			{"daily depth --json", 0, `"ranking":"depth"`},
			{"daily streaks", 0, "1  Ada   4\n"},
			{"daily 2026-02-30", 2, `There is no board "2026-02-30".`},
			{"daily depth yesterday", 2, "one board at a time"},
			{"daily streaks parties", 2, "Usage: daily [BOARD] [--json]"},
			{"runs ADA", 0, "The latest runs of Ada"},
			{"runs ada --json", 0, `{"name":"Ada","runs":[{"id":"k3x9p2ma"`},
			{"runs bo", 1, "no such thing"},
			{"runs \x1b[2J", 1, `Nobody is called "\x1b[2J".`},
			{"runs", 2, "Usage: runs NAME [--json]"},
			{"run K3X9P2MA", 0, "with 2 potions still in the bag"},
			{"run --json k3x9p2ma", 0, `"outcome":"died"`},
			{"run k3x9p2ma --cast", 0, `{"version":2,`},
			{"run aaaaaaaa --cast ada", 1, "no such thing"},
			{"run aaaaaaaa", 1, "no such thing"},
			{"run ada", 1, "an id is 8 letters and digits"},
			{"run k3x9p2ma ada", 2, "Usage: run ID [--json]"},
			{"watch ada", 2, "ssh -t"},
		} {
			d.expectAnswer(c.command, c.status, c.want)
		}

		d.answerAs(publictest.Link{Run: publictest.Death()})
		d.expectAnswer("run k3x9p2ma", 0, "So as not to spoil it")
		d.answerAs(publictest.Link{Err: &wire.Refusal{Reason: "This game has no delves.", Missing: true}})
		d.expectAnswer("daily --json", 1, "This game has no delves.\n")
	})
}
