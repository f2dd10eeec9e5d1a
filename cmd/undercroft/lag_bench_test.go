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

// drill is one hall, with an ogre at its west end who slams the two tiles round itself for a point of health.
const drill = `
game = { title = "Drill" }
player = { attack = "tap", abilities = ["tap"], pace = "150ms" }
vital.health = { name = "HP", max = "500" }
ability.tap = { name = "Tap", cooldown = "500ms", effects = [{ kind = "damage", amount = 1 }] }
ability.slam = { name = "Slam", cast_time = "1s", cooldown = "3500ms", area = { shape = "square", radius = 2 }, effects = [{ kind = "damage", amount = 1 }] }
creature.ogre = { name = "ogre", wanders = false, aggressive = true, pace = "1m", abilities = ["slam"] }
[floor.hall]
name = "The Hall"
depth = 1
generator = "drawn"
legend.o = { creature = "ogre" }
map = '''
%s
'''
`

func startDrill(b *testing.B, rows int) *rig.Server {
	b.Helper()
	const length = 20
	wall, side := strings.Repeat("#", length+2)+"\n", strings.Repeat("#"+strings.Repeat(".", length)+"#\n", rows/2)
	hall := wall + side + "#o<" + strings.Repeat(".", length-3) + ">#\n" + side + wall
	dir := b.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "pack.toml"), fmt.Appendf(nil, drill, hall), 0o600); err != nil {
		b.Fatal(err)
	}
	return rig.Start(b, "--content", dir)
}

// BenchmarkDodgeOverSSH plays the real ssh through a slow link, and reports the share of
// telegraphs that hit. The player waits, after a telegraph shows on their own screen, for a
// person's reaction or until the last moment, and then takes the two steps out.
func BenchmarkDodgeOverSSH(b *testing.B) {
	for _, place := range []struct {
		name string
		rows int
	}{{"room", 7}, {"corridor", 1}} {
		for _, wait := range []time.Duration{300 * time.Millisecond, 700 * time.Millisecond} {
			for _, lag := range []time.Duration{0, 200 * time.Millisecond, 300 * time.Millisecond, 600 * time.Millisecond} {
				b.Run(fmt.Sprintf("%s/wait=%v/lag=%v", place.name, wait, lag), func(b *testing.B) {
					server := startDrill(b, place.rows)
					ada := server.Spawn(server.SlowOpenSSH(lag, "ada@localhost"))
					ada.Enter()
					for range 3 { // while the link is measured
						dodge(ada, 0)
					}
					before, _ := ada.Screen().Health()
					for b.Loop() {
						dodge(ada, wait)
					}
					time.Sleep(time.Second) // for the last verdict
					after, _ := ada.Screen().Health()
					b.ReportMetric(float64(before-after)/float64(b.N), "hits/op")
					b.ReportMetric(0, "ns/op")
				})
			}
		}
	}
}

func dodge(c *rig.Client, wait time.Duration) {
	c.WaitFor("SLAM")
	time.Sleep(wait)
	stepTwice(c, "d")
	c.Wait("the blow to land", func(s rig.Screen) bool { return !s.Contains("SLAM") })
	time.Sleep(400 * time.Millisecond) // to step back within the grace is to be hit
	stepTwice(c, "a")
}

func stepTwice(c *rig.Client, key string) {
	c.Press(key)
	time.Sleep(150 * time.Millisecond)
	c.Press(key)
}
