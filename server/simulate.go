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
	Floors  []FloorOutcome `json:"floors"`         // those reached, by depth
	Stuck   []string       `json:"stuck,omitzero"` // if they gave up, where each bot was and what it was doing
}

// FloorOutcome is how one floor went, over all visits to it.
type FloorOutcome struct {
	Depth   int            `json:"depth"`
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

	run := &expedition{Simulation: sim, observe: observe}
	if err := run.gather(ctx, db, zones); err != nil {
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

// expedition is a simulation under way.
type expedition struct {
	Simulation
	observe func(wire.CharacterID, wire.Update)
	now     wire.Tick
	delvers []*delver // the leader first
	party   wire.Party
	floors  []floorTally // by depth, from 1
	failure error
}

type floorTally struct {
	FloorOutcome
	spent wire.Tick
}

// delver joins a bot to its line, as a session does a player.
type delver struct {
	run  *expedition
	id   wire.CharacterID
	name string
	bot  *bot.Bot
	line *world.Conn
	view *wire.View
}

// gather makes the characters and their party, and brings them into the world.
func (x *expedition) gather(ctx context.Context, db *store.Store, zones *world.Virtual) error {
	for i := range x.Players {
		name := fmt.Sprint("bot", i+1)
		made, err := db.CreateCharacter(ctx, store.NewCharacter{Name: name, Skeleton: name})
		if err != nil {
			return err
		}
		d := &delver{run: x, id: made.ID, name: name, bot: bot.New(bot.Config{Seed: x.Seed*wire.MaxParty + uint64(i), Reckless: x.Reckless})}
		d.line, x.delvers = zones.Dial(d), append(x.delvers, d)
	}
	if err := x.formParty(ctx, db); err != nil {
		return fmt.Errorf("form the bots' party: %w", err)
	}
	for _, d := range x.delvers {
		if err := d.line.Enter(d.id); err != nil {
			return err
		}
		if x.Players > 1 {
			d.line.SetParty(x.party)
		}
	}
	return nil
}

// formParty has the first bot invite the others, who will roll for loot.
func (x *expedition) formParty(ctx context.Context, db *store.Store) error {
	if x.Players == 1 {
		return nil
	}
	leader := x.delvers[0].id
	for _, d := range x.delvers[1:] {
		if err := db.Invite(ctx, leader, d.id); err != nil {
			return err
		}
		if _, err := db.Accept(ctx, d.id, leader); err != nil {
			return err
		}
	}
	if _, err := db.SetLootRule(ctx, leader, wire.NeedGreed); err != nil {
		return err
	}
	roster, err := db.Party(ctx, leader)
	x.party = roster.Party
	return err
}

// tick gives each bot its turn.
func (x *expedition) tick() {
	x.now++
	x.callRoll()
	for _, d := range x.delvers {
		was := d.bot.Doing()
		if intent, acts := d.bot.Tick(); acts {
			d.line.Send(intent)
		}
		if x.Trace != nil && d.bot.Doing() != was {
			x.Trace(x.now.Duration(), d.name, "["+d.where()+"]")
		}
	}
	leader := x.delvers[0].view
	floor := &x.floors[leader.Zone.Depth-1]
	if floor.spent++; leader.Zone.Depth == len(x.floors) {
		floor.Level = leader.Self.Level
	}
}

// callRoll tells the bots when one of their party has changed floors.
func (x *expedition) callRoll() {
	for i, member := range x.party.Members {
		if depth := x.delvers[i].view.Zone.Depth; member.Depth != depth || x.now == 1 {
			x.party.Members = slices.Clone(x.party.Members) // the last roster has been sent
			x.party.Members[i].Depth = depth
			for _, d := range x.delvers {
				d.bot.Observe(wire.Update{Events: []wire.Event{x.party}})
			}
		}
	}
}

func (x *expedition) won() bool {
	return slices.ContainsFunc(x.delvers, func(d *delver) bool { return d.bot.Won() })
}

func (x *expedition) outcome() Outcome {
	minutes := func(t wire.Tick) float64 { return float64(t*100/(60*wire.Second)) / 100 }
	leader := &x.delvers[0].view.Self
	o := Outcome{Seed: x.Seed, Players: x.Players, Won: x.won(), Minutes: minutes(x.now), Level: leader.Level, Gold: leader.Sheet.Gold}
	for _, q := range leader.Sheet.Quests {
		if q.State == wire.QuestDone {
			o.Quests++
		}
	}
	for _, floor := range x.floors {
		floor.Minutes = minutes(floor.spent)
		o.Floors, o.Deaths = append(o.Floors, floor.FloorOutcome), o.Deaths+floor.Deaths
	}
	if !o.Won {
		for _, d := range x.delvers {
			o.Stuck = append(o.Stuck, d.name+": "+d.where())
		}
	}
	return o
}

func (d *delver) where() string {
	me := &d.view.Self
	return fmt.Sprintf("D%d (%d,%d), level %d, HP %d/%d, %s", d.view.Zone.Depth, me.At.X, me.At.Y, me.Level, me.Health, me.MaxHealth, d.bot.Doing())
}

// Deliver implements world.Client.
func (d *delver) Deliver(update wire.Update) {
	x := d.run
	x.observe(d.id, update)
	if v := update.View; v != nil {
		for len(x.floors) < v.Zone.Depth {
			x.floors = append(x.floors, floorTally{FloorOutcome: FloorOutcome{Depth: len(x.floors) + 1}})
		}
		floor := &x.floors[v.Zone.Depth-1]
		if floor.Name = v.Floor; v.Self.Death != nil && d.view.Self.Death == nil {
			if floor.Deaths++; floor.Killers == nil {
				floor.Killers = map[string]int{}
			}
			floor.Killers[v.Self.Death.Killer]++
		}
		d.view = v
	}
	for _, event := range update.Events {
		if line, ok := event.(wire.Line); ok && x.Trace != nil {
			x.Trace(x.now.Duration(), d.name, line.Text)
		}
	}
	d.bot.Observe(update)
}

// End implements world.Client.
func (d *delver) End(farewell *wire.Farewell) {
	d.run.failure = fmt.Errorf("%s was sent away: %w", d.name, farewell)
}
