package hook_test

import (
	"context"
	"fmt"
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/hook"
)

// A subscriber goes in the Subscribers of a server.Config. Here it is called by hand.
func ExampleSubscriber() {
	var mourn hook.Subscriber = func(_ context.Context, event hook.Event) {
		switch e := event.(type) {
		case hook.Died:
			fmt.Printf("%s fell to %s at depth %d.\n", e.Player.Name, e.Killer, e.Player.Zone.Depth)
		case hook.Dropped:
			fmt.Println("Missed", e.Count)
		}
	}

	mourn(context.Background(), hook.Died{Player: hook.Player{Name: "Ada", Zone: wire.ZoneID{Depth: 3}}, Killer: "a rat"})
	// Output: Ada fell to a rat at depth 3.
}

// A command goes in the ChatCommands of a server.Config. Here it is called by hand.
func ExampleChatCommand() {
	bow := hook.ChatCommand{
		Name: "bow", Args: "NAME", About: "Bow to someone",
		Run: func(_ context.Context, call hook.ChatCall) (hook.ChatReply, error) {
			if call.Text == "" {
				return hook.ChatReply{}, &wire.Refusal{Reason: "To whom?", Misuse: true}
			}
			return hook.ChatReply{Aloud: "bows to " + call.Text + "."}, nil
		},
	}

	reply, _ := bow.Run(context.Background(), hook.ChatCall{Text: "Bob"})
	fmt.Println("Ada", reply.Aloud)
	// Output: Ada bows to Bob.
}

// A command goes in the AdminCommands of a server.Config. Here it is called by hand.
func ExampleAdminCommand() {
	notes := map[string]string{} // a real one would need a lock
	note := hook.AdminCommand{
		Name: "note", Args: "NAME TEXT", About: "keep a note on a player", Role: wire.Moderator,
		Run: func(_ context.Context, call hook.AdminCall) (wire.Report, error) {
			notes[call.Words[0]] = call.By + ": " + strings.Join(call.Words[1:], " ")
			return wire.Report{Text: "Noted."}, nil
		},
	}

	report, _ := note.Run(context.Background(), hook.AdminCall{By: "mira", Words: []string{"Bob", "helps", "newcomers"}})
	fmt.Println(report.Text, notes)
	// Output: Noted. map[Bob:mira: helps newcomers]
}
