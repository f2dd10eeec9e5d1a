package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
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

// What a quest of rewardingSwarm asks and pays.
const questKills, questGold = 3, 1000

// swarmWith is a copy of testdata/swarm, with some more TOML.
func swarmWith(t *testing.T, more string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/swarm")))
	check(t, os.WriteFile(filepath.Join(dir, "more.toml"), []byte(more), 0o600))
	return dir
}

// rewardingSwarm adds a coin for each kill, and a chain of quests that each pay
// gold and a medal. The bag holds one medal, so the rest are posted. A mailbox
// that overflows sells them for a coin each.
func rewardingSwarm(t *testing.T) (dir string) {
	t.Helper()
	more, after := `
		creature.moth.loot = ["coin"]
		loot.coin.gold = 1
		item.medal = { name = "medal", price = 1 }
		goods = { bag_size = 1, sell_percent = 100 }
	`, ""
	for i := range 250 {
		more += fmt.Sprintf(`quest.q%d = { name = "Cull", after = [%s], gold = %d, items = ["medal"], objectives = [{ kind = "kill", text = "Swat", count = %d }] }
		`, i, after, questGold, questKills)
		after = fmt.Sprintf(`"q%d"`, i)
	}
	return swarmWith(t, more)
}

// storedGoods counts a character's items of a kind, those in the mail included,
// and the gold in their letters.
func storedGoods(t *testing.T, server *rig.Server, c game.Character, kind string) (items, mailed, gold int) {
	t.Helper()
	db := database(t, server.Data, "ro")
	defer db.Close()
	check(t, db.QueryRow(`SELECT count(*) FILTER (WHERE kind = $2), count(*) FILTER (WHERE kind = $2 AND mailed),
		coalesce(sum(gold) FILTER (WHERE kind = ''), 0) FROM items WHERE holder = $1`, c.ID, kind).Scan(&items, &mailed, &gold))
	return items, mailed, gold
}

func questsDone(c game.Character) (n int) {
	for _, q := range c.Quests {
		if q.Status == "done" {
			n++
		}
	}
	return n
}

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
	{"gold", rig.Screen.Gold, func(c game.Character) int { return c.Gold }, 2*questGold + 10},
}

// audit checks what must hold of any saved world, wherever play was cut off.
func audit(t *testing.T, server *rig.Server, world map[string]game.Character) {
	t.Helper()
	for _, c := range world {
		if experience(c) != c.Kills*swarmKill {
			t.Errorf("%s has %d experience for %d kills", c.Name, experience(c), c.Kills)
		}
		medals, _, sold := storedGoods(t, server, c, "medal")
		if done := questsDone(c); done != c.Kills/questKills || medals+sold != done || c.Gold/questGold != done || c.Gold%questGold > c.Kills {
			t.Errorf("for %d kills, %s has done %d quests and has %d medals and %d gold", c.Kills, c.Name, done, medals+sold, c.Gold)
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
			server, world = rig.Start(t, "--content", rewardingSwarm(t), "--seed", "7"), nil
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
		audit(t, server, world)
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
			h.look()
			if looks%looksPerTurn == 0 {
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

// postOffice gives a newcomer a baton, and at once a quest's reward of gold and
// two medals, of which the second does not fit in the bag.
const postOffice = `
floor.loft.fixtures = ["mailbox"]
floor.loft.sanctuary = true
fixture.mailbox = { name = "mailbox", glyph = "=", mailbox = true }
item.baton = { name = "baton", stack = 2 }
item.medal = { name = "medal" }
goods = { bag_size = 2, start = ["baton"] }
quest.come = { name = "Come", gold = 100, items = ["medal", "medal"], objectives = [{ kind = "reach", text = "Come", depth = 1 }] }
`

func TestACrashLeavesEachItemInOnePlaceAndPaysARewardOnce(t *testing.T) {
	t.Parallel()
	moments, outcomes := rand.New(rand.NewPCG(*crashSeed, 1)), map[string]int{}
	server := rig.Start(t, "--content", swarmWith(t, postOffice), "--seed", "7")
	for round := 0; round < *crashes && !t.Failed(); round++ {
		names := [2]string{fmt.Sprint("giver", round), fmt.Sprint("taker", round)}
		giver, taker := server.Join(names[0], withKey(names[0])), server.Join(names[1], withKey(names[1]))
		// stored is the pair's batons, and the giver's medals in the mail.
		stored := func() string {
			world := storedCharacters(t, server)
			given, _, _ := storedGoods(t, server, world[names[0]], "baton")
			taken, _, _ := storedGoods(t, server, world[names[1]], "baton")
			_, mailed, _ := storedGoods(t, server, world[names[0]], "medal")
			return fmt.Sprint(given, taken, mailed)
		}
		history := []string{"1 1 1", "0 1 1", "0 2 1", "0 2 0"}
		steps := []func(){
			func() { giver.Press("i"); giver.WaitFor("Drop"); giver.Press("x") },
			func() { giver.WaitFor("You drop the baton"); taker.Press("e") },
			func() {
				taker.WaitFor("You pick up the baton")
				giver.Press("i")
				giver.Visit("=", "Take all that fits")
				giver.Press(rig.Enter)
			},
		}[:1+round%3]
		for _, step := range steps {
			step()
		}
		<-time.After(time.Duration(moments.Int64N(1 << (20 + moments.IntN(10))))) // up to half a second, and mostly far less
		server.Restart(os.Kill)

		giver.Cut()
		taker.Cut()
		for _, name := range names { // coming back must pay nothing again
			c := server.Join(name, withKey(name))
			c.Press(rig.CtrlC)
			c.Exit()
		}
		for _, c := range storedCharacters(t, server) {
			if medals, _, _ := storedGoods(t, server, c, "medal"); medals != 2 || c.Gold != 100 {
				t.Errorf("crash %d: %s has %d medals and %d gold", round+1, c.Name, medals, c.Gold)
			}
		}
		outcome := stored()
		outcomes[outcome]++
		if !slices.Contains(history[:len(steps)+1], outcome) {
			t.Errorf("crash %d: the giver's batons, the taker's and the giver's letters are %s, which never was so", round+1, outcome)
		}
	}
	t.Logf("%d crashes left %v", *crashes, outcomes)
}
