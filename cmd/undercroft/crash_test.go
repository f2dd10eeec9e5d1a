package main

import (
	"flag"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"example.com/undercroft/cmd/undercroft/internal/rig"
	"example.com/undercroft/game"
)

var (
	crashes   = flag.Int("crashes", 3, "how many times to kill the server during play")
	crashSeed = flag.Uint64("crash-seed", 1, "decides when the server is killed")
)

// What testdata/swarm gives for a kill, and asks for a level.
const swarmKill, swarmLevel = 15, 10

// experience is all that a character has earned under the swarm pack.
func experience(c game.Character) int { return (c.Level-1)*swarmLevel + c.Experience }

// gain is one kind of thing that a crash must neither lose nor duplicate. Each
// is a count that play only raises.
type gain struct {
	name      string
	seen      func(rig.Screen) int
	stored    func(game.Character) int
	perSecond int // the most that can be stored before the player has seen it
}

var gains = []gain{
	{"levels", rig.Screen.Level, func(c game.Character) int { return c.Level }, 6},
}

// audit checks what must hold of any saved world, wherever play was cut off.
func audit(t *testing.T, world map[string]game.Character) {
	t.Helper()
	for _, c := range world {
		if experience(c) != c.Kills*swarmKill {
			t.Errorf("%s has %d experience for %d kills", c.Name, experience(c), c.Kills)
		}
	}
}

// hunter is a player, and all that they have seen since the last crash.
type hunter struct {
	name   string
	client *rig.Client
	turn   func()
	seen   []sighting
}

type sighting struct {
	when   time.Time
	screen rig.Screen
}

func (h *hunter) look() { h.seen = append(h.seen, sighting{time.Now(), h.client.Screen()}) }

func (h *hunter) gained(g gain) int {
	return g.seen(h.seen[len(h.seen)-1].screen) - g.seen(h.seen[0].screen)
}

// lost is how long before a crash the player first saw more than was stored.
func (h *hunter) lost(g gain, stored int, crash time.Time) time.Duration {
	for _, s := range h.seen {
		if g.seen(s.screen) > stored {
			return max(0, crash.Sub(s.when))
		}
	}
	return 0
}

func TestACrashLosesAtMostASecondAndDuplicatesNothing(t *testing.T) {
	t.Parallel()
	const perWorld = 20 // more crashes than this would take a player to the last level
	moments := rand.New(rand.NewPCG(*crashSeed, 0))
	var (
		server *rig.Server
		world  map[string]game.Character
		worst  time.Duration
		total  = map[string]int{}
	)
	for round := 0; round < *crashes && !t.Failed(); round++ {
		if round%perWorld == 0 {
			server, world = rig.Start(t, "--content", "testdata/swarm", "--seed", "7"), nil
		}
		var hunters []*hunter
		for _, name := range []string{"ada", "bob", "cyd"} {
			c := server.Join(name, withKey(name))
			h := &hunter{name: name, client: c, turn: c.Hunter()}
			h.look()
			hunters = append(hunters, h)
			for _, g := range gains {
				if was, ok := world[name]; ok && g.seen(h.seen[0].screen) != g.stored(was) {
					t.Errorf("crash %d: %s came back with %d %s, but %d were stored", round, name, g.seen(h.seen[0].screen), g.name, g.stored(was))
				}
			}
		}

		hunt(t, hunters, time.Duration(moments.Int64N(int64(2*time.Second))))
		crash := time.Now()
		server.Restart(os.Kill)

		world = storedCharacters(t, server)
		audit(t, world)
		for _, h := range hunters {
			h.client.Cut()
			h.look()
			for _, g := range gains {
				stored, last := g.stored(world[h.name]), g.seen(h.client.Screen())
				lost := h.lost(g, stored, crash)
				if lost > time.Second || stored < g.seen(h.seen[0].screen) || stored > last+g.perSecond {
					t.Errorf("crash %d: %s saw %d %s and has %d, which is %v lost", round+1, h.name, last, g.name, stored, lost)
				}
				worst, total[g.name] = max(worst, lost), total[g.name]+h.gained(g)
			}
		}
	}
	t.Logf("%d crashes; gained %v; the oldest gain lost was seen %v before its crash", *crashes, total, worst)
}

// hunt plays until somebody has gained something, and then for so much longer.
func hunt(t *testing.T, hunters []*hunter, longer time.Duration) {
	t.Helper()
	const looksPerTurn = 8
	beat := time.NewTicker(25 * time.Millisecond)
	defer beat.Stop()
	var over <-chan time.Time
	for looks, tooLong := 0, time.After(time.Minute); ; looks++ {
		for _, h := range hunters {
			if h.look(); looks%looksPerTurn == 0 {
				h.turn()
			}
			if over == nil && h.gained(gains[0]) > 0 {
				over = time.After(longer)
			}
		}
		select {
		case <-beat.C:
		case <-over:
			return
		case <-tooLong:
			t.Fatalf("nobody gains anything:\n%s", hunters[0].client.Screen())
		}
	}
}
