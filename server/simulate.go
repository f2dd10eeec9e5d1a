package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bot"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/world"
)

// Simulation says what [Simulate] should play.
type Simulation struct {
	Pack     *game.Pack    // nil for the built-in one
	Seed     uint64        // of the world, its dice and the bots
	Players  int           // from 1 to wire.MaxParty; several form a party
	Limit    time.Duration // the game time after which the bots give up
	Reckless bool          // the bots ignore telegraphs
	Log      *slog.Logger  // hears why a zone failed; may be nil
	// Trace, if set, is given each line of each bot's log, and each change in what it is doing.
	Trace func(at time.Duration, bot, text string)
}

// Outcome is how a simulation went. Times are game time.
type Outcome struct {
	Seed    uint64 `json:"seed"`
	Players int    `json:"players"`
	// Won says that a bot saw the ending or, in a pack without one, took the last stairs.
	Won     bool           `json:"won"`
	Minutes float64        `json:"minutes"`
	Deaths  int            `json:"deaths"` // of all the bots
	Level   int            `json:"level"`  // the leader's, as are the next two
	Quests  int            `json:"quests"` // done
	Gold    int            `json:"gold"`
	Floors  []FloorOutcome `json:"floors"`         // those reached, in that order
	Stuck   []string       `json:"stuck,omitzero"` // if they gave up, where each bot was and what it was doing
}

// FloorOutcome is how one floor went, over all visits to it.
type FloorOutcome struct {
	Depth   int            `json:"depth"`
	Branch  string         `json:"branch,omitzero"`
	Name    string         `json:"name"`
	Minutes float64        `json:"minutes"` // that the leader spent there
	Deaths  int            `json:"deaths"`
	Level   int            `json:"level"`            // the leader's, when this was last the deepest floor
	Killers map[string]int `json:"killers,omitzero"` // the deaths, by what caused them
}

// Simulate has bots play a pack from the start, in a world of their own that
// runs the server's code on a virtual clock, as fast as it can. The same
// Simulation always has the same Outcome. It touches no disk or network.
func Simulate(ctx context.Context, sim Simulation) (Outcome, error) {
	return simulateObserved(ctx, sim, func(wire.CharacterID, wire.Update) {})
}

// simulateObserved is Simulate, and shows observe all that each bot is sent.
func simulateObserved(ctx context.Context, sim Simulation, observe func(wire.CharacterID, wire.Update)) (_ Outcome, err error) {
	if sim.Players < 1 || sim.Players > wire.MaxParty {
		return Outcome{}, fmt.Errorf("the bots play as one party, so --players must be from 1 to %d, not %d", wire.MaxParty, sim.Players)
	}
	if sim.Limit <= 0 {
		return Outcome{}, fmt.Errorf("--limit must be a length of game time, such as 2h, not %v", sim.Limit)
	}
	db, err := store.OpenInMemory(ctx)
	if err != nil {
		return Outcome{}, err
	}
	zones := world.NewVirtual(world.Config{
		Pack: cmp.Or(sim.Pack, game.DefaultPack()), Seed: sim.Seed, Store: db, Bus: bus.NewLocal(),
		Log: cmp.Or(sim.Log, slog.New(slog.DiscardHandler)),
	})
	defer func() { err = errors.Join(err, zones.Close(), db.Close()) }()

	run := &simulationRun{Simulation: sim, observe: observe}
	if err := run.createBots(ctx, db, zones); err != nil {
		return Outcome{}, err
	}
	for !run.won() && run.now.Duration() < sim.Limit {
		run.tick()
		if err := cmp.Or(zones.Step(), run.failure, ctx.Err()); err != nil {
			return Outcome{}, fmt.Errorf("seed %d, after %v of game time: %w", sim.Seed, run.now.Duration(), err)
		}
	}
	return run.outcome(), nil
}

// simulationRun is a simulation under way.
type simulationRun struct {
	Simulation
	observe func(wire.CharacterID, wire.Update)
	now     wire.Tick
	bots    []*botClient // the leader first
	party   wire.Party
	floors  []floorTally // in the order in which they were reached
	failure error
}

type floorTally struct {
	FloorOutcome
	spent wire.Tick
}

// botClient joins a bot to its connection, as a session does a player.
type botClient struct {
	run  *simulationRun
	id   wire.CharacterID
	name string
	bot  *bot.Bot
	conn *world.Conn
	view *wire.View
}

// createBots makes the characters and their party, and brings them into the world.
func (run *simulationRun) createBots(ctx context.Context, db *store.Store, zones *world.Virtual) error {
	for i := range run.Players {
		name := fmt.Sprint("bot", i+1)
		made, err := db.CreateCharacter(ctx, store.NewCharacter{Name: name, Skeleton: name})
		if err != nil {
			return err
		}
		c := &botClient{run: run, id: made.ID, name: name, bot: bot.New(bot.Config{Seed: run.Seed*wire.MaxParty + uint64(i), Reckless: run.Reckless})}
		c.conn, run.bots = zones.Dial(c), append(run.bots, c)
	}
	if err := run.formParty(ctx, db); err != nil {
		return fmt.Errorf("form the bots' party: %w", err)
	}
	for _, c := range run.bots {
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
		if err := db.Invite(ctx, leader, c.id); err != nil {
			return err
		}
		if _, err := db.Accept(ctx, c.id, leader); err != nil {
			return err
		}
	}
	if _, err := db.SetLootRule(ctx, leader, wire.NeedGreed); err != nil {
		return err
	}
	roster, err := db.Party(ctx, leader)
	run.party = roster.Party
	return err
}

// tick gives each bot its turn.
func (run *simulationRun) tick() {
	run.now++
	run.syncParty()
	for _, c := range run.bots {
		was := c.bot.Doing()
		if intent, acts := c.bot.Tick(); acts {
			c.conn.Send(intent)
		}
		if run.Trace != nil && c.bot.Doing() != was {
			run.Trace(run.now.Duration(), c.name, "["+c.where()+"]")
		}
	}
	leader := run.bots[0].view
	floor := run.tallyOf(leader.Zone.Floor())
	floor.spent++
	if floor == &run.floors[len(run.floors)-1] {
		floor.Level = leader.Self.Level
	}
}

// syncParty tells the bots when one of their party has changed floors.
func (run *simulationRun) syncParty() {
	for i, member := range run.party.Members {
		if floor := run.bots[i].view.Zone.Floor(); member.Floor() != floor || run.now == 1 {
			run.party.Members = slices.Clone(run.party.Members) // the last roster has been sent
			run.party.Members[i].Branch, run.party.Members[i].Depth = floor.Branch, floor.Depth
			for _, c := range run.bots {
				c.bot.Observe(wire.Update{Events: []wire.Event{run.party}})
			}
		}
	}
}

// tallyOf is a floor's tally, which it begins if the floor is new.
func (run *simulationRun) tallyOf(floor wire.FloorAddress) *floorTally {
	i := slices.IndexFunc(run.floors, func(t floorTally) bool { return t.Branch == floor.Branch && t.Depth == floor.Depth })
	if i < 0 {
		i = len(run.floors)
		run.floors = append(run.floors, floorTally{FloorOutcome: FloorOutcome{Depth: floor.Depth, Branch: floor.Branch}})
	}
	return &run.floors[i]
}

func (run *simulationRun) won() bool {
	return slices.ContainsFunc(run.bots, func(c *botClient) bool { return c.bot.Won() })
}

func (run *simulationRun) outcome() Outcome {
	minutes := func(t wire.Tick) float64 { return float64(t*100/(60*wire.Second)) / 100 }
	leader := &run.bots[0].view.Self
	o := Outcome{Seed: run.Seed, Players: run.Players, Won: run.won(), Minutes: minutes(run.now), Level: leader.Level, Gold: leader.Sheet.Gold}
	for _, q := range leader.Sheet.Quests {
		if q.State == wire.QuestDone {
			o.Quests++
		}
	}
	for _, floor := range run.floors {
		floor.Minutes = minutes(floor.spent)
		o.Floors, o.Deaths = append(o.Floors, floor.FloorOutcome), o.Deaths+floor.Deaths
	}
	if !o.Won {
		for _, c := range run.bots {
			o.Stuck = append(o.Stuck, c.name+": "+c.where())
		}
	}
	return o
}

func (c *botClient) where() string {
	me := &c.view.Self
	return fmt.Sprintf("D%d (%d,%d), level %d, HP %d/%d, %s", c.view.Zone.Depth, me.At.X, me.At.Y, me.Level, me.Health, me.MaxHealth, c.bot.Doing())
}

// Deliver implements world.Client.
func (c *botClient) Deliver(update wire.Update) {
	run := c.run
	update.View = update.View.Clone()
	run.observe(c.id, update)
	if v := update.View; v != nil {
		floor := run.tallyOf(v.Zone.Floor())
		floor.Name = v.Floor
		if v.Self.Death != nil && c.view.Self.Death == nil {
			floor.Deaths++
			if floor.Killers == nil {
				floor.Killers = map[string]int{}
			}
			floor.Killers[v.Self.Death.Killer]++
		}
		c.view = v
	}
	for _, event := range update.Events {
		if line, ok := event.(wire.Line); ok && run.Trace != nil {
			run.Trace(run.now.Duration(), c.name, line.Text)
		}
	}
	c.bot.Observe(update)
}

// End implements world.Client.
func (c *botClient) End(farewell *wire.Farewell) {
	c.run.failure = fmt.Errorf("%s was sent away: %w", c.name, farewell)
}
