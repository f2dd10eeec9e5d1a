package bot

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

var ghostRuns = flag.Int("ghosts", 0, "measure the fights with ghosts in this many runs")

func TestABotWakesAGhostOnlyIfItIsToldTo(t *testing.T) {
	v := inRun(stairsAndUnknown)
	v.Traces = []wire.Trace{{Kind: wire.Headstone, At: v.Self.At}}
	if got, _ := next(t, shown(Config{}, v)); got != stepTo(wire.East) {
		t.Errorf("an ordinary bot sends %+v", got)
	}
	b := shown(Config{Ghosts: true}, v)
	read, _ := next(t, b)
	b.Observe(wire.Update{Events: []wire.Event{wire.Grave{Read: true, Ghost: new(wire.Ghost)}}})
	for range reading {
		b.senses.tick()
	}
	if then, _ := next(t, b); read.Kind != wire.Use || then.Kind != wire.Disturb {
		t.Errorf("it sends %+v and %+v", read, then)
	}
}

// ghostFight is how one went for the bot.
type ghostFight struct {
	calling, ghost string
	depth          int
	won            bool
	time           wire.Tick
	lost           int // in percent of the health that the bot began with
}

// cemetery plays runs in which each floor has the grave of an earlier bot, as it left that depth.
type cemetery struct {
	t      *testing.T
	pack   *game.Pack
	dead   map[int][]game.Character
	fights []ghostFight
}

func (c *cemetery) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *cemetery) playRun(seed uint64, calling string) {
	begun, err := c.pack.NewRun(game.RunTerms{ID: "ghostrun", Seed: seed})
	c.must(err)
	delver, err := c.pack.NewDelver(&begun, game.Recruit{ID: 1, Name: "bot", Calling: calling})
	c.must(err)
	b := New(Config{Seed: seed, Ghosts: true})
	for run := &begun; run != nil && run.Outcome == ""; {
		run = c.playFloor(b, run, delver, calling)
	}
}

// playFloor returns the run as it leaves the floor or ends, or nil if the bot is stuck.
func (c *cemetery) playFloor(b *Bot, run *game.Run, delver game.Character, calling string) *game.Run {
	depth, graves := run.Depth, []game.Grave(nil)
	zone, err := game.NewZone(c.pack, game.ZoneSpec{ID: wire.ZoneID{Realm: string(run.ID), Depth: depth, Copy: 1}, Luck: uint64(depth) << 20, Run: run})
	c.must(err)
	if dead := c.dead[depth]; len(dead) > 0 {
		graves = []game.Grave{{ID: int64(run.Seed)*10 + int64(depth), Name: "Other", Remains: &dead[int(run.Seed*7919)%len(dead)]}}
	}
	var fight *ghostFight
	var began wire.View
	take := func(out *game.Output) {
		var update wire.Update
		if out.Run != nil {
			run = out.Run
		}
		if len(out.Stale) > 0 {
			update.View = zone.View(1)
		}
		for _, notice := range out.Notices {
			update.Events = append(update.Events, notice.Event)
			switch event := notice.Event.(type) {
			case wire.Grave:
				if event.Ghost != nil {
					fight, began = &ghostFight{calling: calling, ghost: event.Calling, depth: depth}, *zone.View(1)
				}
			case wire.CombatEvent:
				if fight != nil && event.Kind == wire.CombatHit && event.Target == began.Self.ID {
					fight.lost += event.Amount
				}
			}
		}
		if fight != nil && run.Graves[len(run.Graves)-1].Fight != "" {
			fight.won, fight.time = run.Graves[len(run.Graves)-1].Fight == game.GhostBeaten, zone.Now()-began.Now-reading
			fight.lost = 100 * fight.lost / began.Self.MaxHealth
			c.fights, fight = append(c.fights, *fight), nil
		}
		b.Observe(update)
	}
	take(zone.Apply(game.Input{Kind: game.Join, Character: &delver, Graves: graves}))
	for range 15 * 60 * wire.Second {
		if intent, acts := b.Tick(); acts {
			take(zone.Apply(game.Input{Kind: game.Act, Who: 1, Intent: intent}))
		}
		take(zone.Step())
		if run.Depth != depth || run.Outcome != "" {
			c.dead[depth] = append(c.dead[depth], run.Members[0].Start)
			return run
		}
	}
	return nil
}

func (c *cemetery) report(by string, group func(ghostFight) string) {
	groups := map[string][]ghostFight{}
	for _, fight := range c.fights {
		groups[group(fight)] = append(groups[group(fight)], fight)
	}
	for _, name := range slices.Sorted(maps.Keys(groups)) {
		var won int
		var times, losses []int
		for _, fight := range groups[name] {
			times, losses = append(times, int(fight.time/wire.Second)), append(losses, fight.lost)
			if fight.won {
				won++
			}
		}
		slices.Sort(times)
		slices.Sort(losses)
		n := len(times)
		c.t.Logf("%s %-10s won %3d of %3d; median %2d s; health lost: median %3d%%, ninth decile %3d%%", by, name, won, n, times[n/2], losses[n/2], losses[n*9/10])
	}
}

func TestGhostsAreAFairFight(t *testing.T) {
	if *ghostRuns == 0 {
		t.Skip("it takes -ghosts N")
	}
	c := &cemetery{t: t, pack: game.DefaultPack(), dead: map[int][]game.Character{}}
	callings := c.pack.Delves(nil).Callings
	for i := range *ghostRuns {
		c.playRun(uint64(i+1), callings[i%len(callings)].ID)
	}
	c.report("in", func(ghostFight) string { return "all" })
	c.report("on floor", func(f ghostFight) string { return string(rune('0' + f.depth)) })
	c.report("as a", func(f ghostFight) string { return f.calling })
	c.report("against a", func(f ghostFight) string { return f.ghost })
	won := slices.DeleteFunc(slices.Clone(c.fights), func(f ghostFight) bool { return !f.won })
	if len(won) == 0 || len(won)*10 < len(c.fights)*9 {
		t.Errorf("the bot won %d of %d fights, and should win nine in ten", len(won), len(c.fights))
	}
}
