package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// What a watcher sees of the others, on the stairs, and of the player who paces east of them.
const nearRow, farRow = "@f. @<", "@f. . @<"

// With -v it logs the bus's traffic.
func TestAWatcherOnAnotherNodeCostsTheBusLittleOnAFloorOfAnySize(t *testing.T) {
	t.Parallel()
	for _, floor := range []struct{ side, rooms int }{{30, 3}, {300, 200}} {
		t.Run(fmt.Sprint(floor.side), func(t *testing.T) {
			t.Parallel()
			const watchers, mostPerStep = 10, 300
			cluster := rig.StartCluster(t, "--seed", "7", "--content", mappedFloor(t, floor.side, floor.rooms))
			near, far := cluster.Add("gateway"), cluster.Add("gateway")
			cluster.Add("zones")
			bob := near.Join("Bob")
			for range 3 { // clear of where the others will arrive
				bob.Step(rig.East)
			}
			var others []*rig.Client
			for i := range watchers {
				others = append(others, far.Join("Fan"+string(rune('a'+i))))
			}
			unwatched := bytesPerStep(t, cluster, bob, nil)
			for _, watcher := range others {
				enterLine(watcher, "/watch Bob")
				watcher.WaitFor(farRow)
			}
			if each := (bytesPerStep(t, cluster, bob, others) - unwatched) / watchers; each > mostPerStep {
				t.Errorf("each watcher adds %d bytes to a step, want at most %d", each, mostPerStep)
			}
		})
	}
}

// mappedFloor writes a pack whose first floor is known from the start, and returns its directory.
func mappedFloor(t *testing.T, side, rooms int) string {
	const usual = "width = 20, height = 20, rooms = 3, min_side = 5, max_side = 5"
	mapped := fmt.Sprintf("mapped = true, width = %d, height = %[1]d, rooms = %d, min_side = 9, max_side = 9", side, rooms)
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "pack.toml"), []byte(strings.Replace(cellars, usual, mapped, 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

// bytesPerStep has a player pace to and fro, and counts all that crosses the bus until
// the watchers have seen each step.
func bytesPerStep(t *testing.T, cluster *rig.Cluster, player *rig.Client, watchers []*rig.Client) int64 {
	const steps = 10
	began, before := time.Now(), cluster.BusBytes()
	for i := range steps {
		step, row := rig.West, nearRow
		if i%2 == 1 {
			step, row = rig.East, farRow
		}
		player.Step(step)
		for _, watcher := range watchers {
			watcher.WaitFor(row)
		}
	}
	bytes, took := cluster.BusBytes()-before, time.Since(began)
	t.Logf("with %d watchers: %d bytes a step, %.1f KB/s over %v", len(watchers), bytes/steps, float64(bytes)/1e3/took.Seconds(), took)
	return bytes / steps
}
