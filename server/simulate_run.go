package server

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bot"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/world"
)

// simulationRun is a simulation under way.
type simulationRun struct {
	Simulation
	observe   func(wire.CharacterID, wire.Update)
	style     bot.Style
	delve     bool
	start     wire.FloorAddress
	roundTrip wire.Tick

	now     wire.Tick
	bots    []*botClient // the leader first
	party   wire.Party
	tally   tally
	usage   *usage
	passed  bool // the leader has gone on from the one floor that was asked for
	failure error
}

// createBots makes the characters and their party, and brings them into the world.
func (run *simulationRun) createBots(ctx context.Context, db *store.Store, zones *world.Virtual) error {
	for i := range run.Players {
		name := fmt.Sprint("bot", i+1)
		veteran := func(c game.Character) game.Character {
			if run.Floor == "" {
				return c
			}
			c.Companion = game.Companion{Hired: run.Companion != "", Calling: run.Companion}
			return run.Pack.Veteran(c, run.start, run.Callings[i])
		}
		made, err := db.CreateCharacter(ctx, store.NewCharacter{Name: name, Skeleton: name, Outfit: veteran})
		if err != nil {
			return err
		}
		c := &botClient{
			run: run, index: i, id: made.ID, name: name,
			bot: bot.New(bot.Config{
				Seed: run.Seed*wire.MaxParty + uint64(i), Style: run.style, Branches: run.Branches, Calling: run.Callings[i], Companion: run.Companion,
			}),
		}
		c.intents.length, c.updates.length = run.roundTrip/2, run.roundTrip-run.roundTrip/2
		c.conn, run.bots = zones.Dial(c), append(run.bots, c)
	}
	if err := run.formParty(ctx, db); err != nil {
		return fmt.Errorf("form the bots' party: %w", err)
	}
	if run.delve {
		if err := run.startDelve(ctx, db); err != nil {
			return fmt.Errorf("start the bots' delve: %w", err)
		}
	}
	for _, c := range run.bots {
		if run.roundTrip > 0 {
			c.conn.SetRoundTrip(run.roundTrip)
		}
		if err := c.conn.Enter(c.id); err != nil {
			return err
		}
		if run.Players > 1 {
			c.conn.SetParty(run.party)
		}
	}
	return nil
}

// formParty has the first bot invite the others, who will roll for loot.
func (run *simulationRun) formParty(ctx context.Context, db *store.Store) error {
	if run.Players == 1 {
		return nil
	}
	leader := run.bots[0].id
	for _, c := range run.bots[1:] {
		if err := db.Parties().Invite(ctx, leader, c.id); err != nil {
			return err
		}
		if _, err := db.Parties().Accept(ctx, c.id, leader); err != nil {
			return err
		}
	}
	if _, err := db.Parties().SetLootRule(ctx, leader, wire.NeedGreed); err != nil {
		return err
	}
	roster, err := db.Parties().Of(ctx, leader)
	run.party = roster.Party
	return err
}

// tick gives each bot its turn.
func (run *simulationRun) tick() {
	run.now++
	run.syncParty()
	for _, c := range run.bots {
		c.tick()
	}
	run.tally.tick(run.now, run.bots[0])
	run.usage.tick()
}

// syncParty tells the bots when one of their party has changed floors.
func (run *simulationRun) syncParty() {
	for i, member := range run.party.Members {
		if floor := run.bots[i].view.Zone.Floor(); member.Floor() != floor || run.now == 1 {
			run.party.Members = slices.Clone(run.party.Members) // the last roster has been sent
			run.party.Members[i].Branch, run.party.Members[i].Depth = floor.Branch, floor.Depth
			for _, c := range run.bots {
				c.updates.put(run.now-1, wire.Update{Events: []wire.Event{run.party}})
			}
		}
	}
}

// over reports whether there is no more to play. A delve that is won is still to be left.
func (run *simulationRun) over() bool {
	if run.delve {
		return run.bots[0].view.Run.Over
	}
	return run.won()
}

func (run *simulationRun) won() bool {
	return run.passed || slices.ContainsFunc(run.bots, func(c *botClient) bool { return c.bot.Won() })
}

// passes reports whether a change of view is from the one floor that was asked for, by its stairs down.
func (run *simulationRun) passes(was, now *wire.View) bool {
	if run.Floor == "" || was == nil || was.Zone.Floor() != run.start || was.Self.Death != nil {
		return false
	}
	down, leads := was.Exit(wire.Down)
	return leads && now.Zone.Floor() == down.To
}

func (run *simulationRun) outcome() Outcome {
	leader := &run.bots[0].view.Self
	o := Outcome{
		Seed: run.Seed, Players: run.Players, Style: run.style.String(), LagMillis: run.roundTrip.Duration().Milliseconds(),
		Won: run.won(), Minutes: minutes(run.now), Level: leader.Level, Gold: leader.Sheet.Gold,
	}
	o.Companion = leader.Companion.Calling
	o.Calling, o.Usage = run.callings(), run.usage.sumUp()
	for _, q := range leader.Sheet.Quests {
		if q.State == wire.QuestDone {
			o.Quests++
		}
	}
	run.tally.sumUp(&o)
	if !run.over() {
		for _, c := range run.bots {
			o.Stuck = append(o.Stuck, c.name+": "+c.where())
			o.Obstacles = append(o.Obstacles, c.obstacle())
		}
	}
	o.Unfinished = run.unfinishedQuests()
	return o
}

// callings names those that the bots have now.
func (run *simulationRun) callings() string {
	var ids []string
	for _, c := range run.bots {
		if build := c.view.Self.Sheet.Build; build != nil && build.Calling.ID != "" {
			ids = append(ids, build.Calling.ID)
		}
	}
	return strings.Join(ids, ",")
}

// botClient joins a bot to its connection, as a session does a player.
type botClient struct {
	run   *simulationRun
	index int
	id    wire.CharacterID
	name  string
	bot   *bot.Bot
	conn  *world.Conn
	view  *wire.View // the newest, which the bot may have yet to see

	intents delayLine[wire.Intent]
	updates delayLine[wire.Update]
}

func (c *botClient) tick() {
	run, was := c.run, c.bot.Doing()
	c.updates.take(run.now-1, c.bot.Observe) // they were sent at the end of a tick
	intent, acts := c.bot.Tick()
	if acts {
		c.intents.put(run.now, intent)
	}
	c.intents.take(run.now, c.conn.Send)
	if run.Trace != nil && c.bot.Doing() != was {
		run.Trace(run.now.Duration(), c.name, "["+c.where()+"]")
	}
}

func (c *botClient) where() string {
	me := &c.view.Self
	return fmt.Sprintf("D%v (%d,%d), level %d, HP %d/%d, %s", c.view.Zone.Floor(), me.At.X, me.At.Y, me.Level, me.Health, me.MaxHealth, c.bot.Doing())
}

// Deliver implements world.Client.
func (c *botClient) Deliver(update wire.Update) {
	run := c.run
	update.View, update.Events = update.View.Clone(), slices.Clone(update.Events)
	run.observe(c.id, update)
	if v := update.View; v != nil {
		if run.passes(c.view, v) {
			run.passed = true
			return
		}
		run.tally.see(run.now, c.view, v)
		run.usage.see(c.index, v)
		c.view = v
	}
	for _, event := range update.Events {
		switch event := event.(type) {
		case wire.CombatEvent:
			run.tally.hear(run.now, c, event)
		case wire.Line:
			if run.Trace != nil {
				run.Trace(run.now.Duration(), c.name, event.Text)
			}
		}
	}
	c.updates.put(run.now, update)
}

// End implements world.Client.
func (c *botClient) End(farewell *wire.Farewell) {
	c.run.failure = fmt.Errorf("%s was sent away: %w", c.name, farewell)
}

// delayLine is one way of a slow link.
type delayLine[T any] struct {
	length wire.Tick
	queue  []delayed[T]
}

type delayed[T any] struct {
	due   wire.Tick
	value T
}

func (d *delayLine[T]) put(now wire.Tick, value T) {
	d.queue = append(d.queue, delayed[T]{now + d.length, value})
}

// take hands over, in order, all that has come through by now.
func (d *delayLine[T]) take(now wire.Tick, receive func(T)) {
	n := 0
	for ; n < len(d.queue) && d.queue[n].due <= now; n++ {
		receive(d.queue[n].value)
	}
	d.queue = slices.Delete(d.queue, 0, n)
}
