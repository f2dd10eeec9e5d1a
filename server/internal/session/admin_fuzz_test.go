package session

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/wire"
)

// Words are parted by "|", so that a word may hold a space or be empty.
func FuzzAnAdminCommandIsAnsweredOrRefused(f *testing.F) {
	for _, line := range []string{
		"give|ada|gold|9223372036854775807", "teleport|ada|2.1|--at|-1,99999", "spawn|1.1|rat|3|--at=4,4", "entity|1.1|0",
		"ban|::/0|\x1b[2J|--for|106752d", "unban|#1", "mute|ada|--reason=", "events|1.1|--for|1ms", "audit|%|--limit|0", "map|1.0", "--|help",
		"announce|hi|--at|99:99+99:99|--every|9999w", "rules|set|0", "reports|close|-1|\x00", "allow|\xff|", "disallow|#0", "uninvite|", "invite|--uses|9999999999",
		"history|#9223372036854775808|--limit|-1", "rename|ada|\u202eadA", "teleport|ada|crypt-4.2@run", "announce|pm|--at|2:30|--zone|Europe/Berlin",
	} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		args := strings.Split(line, "|")
		if strings.EqualFold(args[0], "shutdown") {
			t.Skip("these hubs have no server to stop")
		}
		synctest.Test(t, func(t *testing.T) {
			h, log := newTestHub(t)
			open(t, h, "ada's", wire.Create{Name: "ada"})
			ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
			defer cancel()
			_, err := open(t, h, adminKey).Request(ctx, wire.Command{Args: args})
			synctest.Wait()
			if _, refused := errors.AsType[*wire.Refusal](err); err != nil && !refused || strings.Contains(log.String(), "level=ERROR") {
				t.Errorf("%q gave %v, and logged:\n%s", args, err, log)
			}
		})
	})
}
