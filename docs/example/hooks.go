package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"sync/atomic"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/hook"
)

var logins atomic.Int64

// chronicle prints what happens.
func chronicle(_ context.Context, event hook.Event) {
	switch e := event.(type) {
	case hook.Joined:
		logins.Add(1)
	case hook.Levelled:
		fmt.Println(e.Player.Name, "reached level", e.Level)
	case hook.Died:
		fmt.Println(e.Player.Name, "was killed by", e.Killer)
	case hook.Won:
		fmt.Println(e.Player.Name, "won in", e.Played)
	case hook.Said:
		fmt.Println(e.Player.Name, "said:", e.Text)
	}
}

var roll = hook.ChatCommand{
	Name: "roll", Args: "[SIDES]", About: "Roll a die for all nearby to see",
	Run: func(_ context.Context, call hook.ChatCall) (hook.ChatReply, error) {
		sides, err := strconv.Atoi(cmp.Or(call.Text, "6"))
		if err != nil || sides < 1 {
			return hook.ChatReply{}, &wire.Refusal{Code: wire.RefusedInvalid, Reason: "A die has a number of sides.", Misuse: true}
		}
		return hook.ChatReply{Aloud: fmt.Sprintf("rolls %d of %d.", 1+rand.IntN(sides), sides)}, nil
	},
}

var visits = hook.AdminCommand{
	Name: "visits", About: "count the logins since the start", Role: wire.Moderator,
	Run: func(context.Context, hook.AdminCall) (wire.Report, error) {
		n := logins.Load()
		count := wire.Cell{Unit: wire.Count, Number: float64(n), Text: fmt.Sprint(n)}
		return wire.Report{Figures: []wire.Figure{{Name: "logins", Cell: count}}}, nil
	},
}
