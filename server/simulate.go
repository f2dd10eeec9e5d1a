package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bot"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/world"
)

// maxSimulatedLag is the slowest link over which bots play.
const maxSimulatedLag = 2 * time.Second

// Simulation says what [Simulate] should play.
type Simulation struct {
	Pack     *game.Pack    // nil for the built-in one
	Seed     uint64        // of the world, its dice and the bots
	Players  int           // from 1 to wire.MaxParty; several form a party
	Limit    time.Duration // the game time after which the bots give up
	Reckless bool          // the same as the Style "reckless"
	Log      *slog.Logger  // hears why a zone failed; may be nil
	// Trace, if set, is given each line of each bot's log, and each change in what it is doing.
	Trace func(at time.Duration, bot, text string)

	// Style is how the bots fight: "careful", the default; "reckless", which neither
	// dodges nor interrupts; or "mash", which presses its keys in turn and steps off telegraphs.
	Style string
	// Lag is the round trip of each bot's link. Half of it delays each way.
	Lag time.Duration
	// Branches has the bots clear every side branch on their way.
	Branches bool
	// Floor, if set, is the id or the address of the one floor to play. The bots start
	// there as [game.Pack.Veteran] makes them, and win by leaving it for a deeper one.
	Floor string
	// Callings has the id of the calling that each bot takes at a shrine, once it is of the
	// level, or one id for them all. On a single Floor, or in a delve, they start with it.
	Callings []string
	// Companion, if set, is the id of the calling of one that each bot hires when it can. On a
	// single Floor they start with it.
	Companion string
	// Mode is "campaign", the default, or "delve": one run, which ends when it is won or all have fallen.
	Mode string
	// Rank is that of a delve. Zero is the first.
	Rank int
	// Patience is the game time for which the bots go on while none of them gets anywhere: to a
	// new tile, a level, a key or a step of a quest. With zero they go on until Limit.
	Patience time.Duration
}

// Simulate has bots play a pack from the start, in a world of their own that
// runs the server's code on a virtual clock, as fast as it can. The same
// Simulation always has the same Outcome. It touches no disk or network.
func Simulate(ctx context.Context, sim Simulation) (Outcome, error) {
	return simulateObserved(ctx, sim, func(wire.CharacterID, wire.Update) {})
}

// simulateObserved is Simulate, and shows observe all that each bot is sent.
func simulateObserved(ctx context.Context, sim Simulation, observe func(wire.CharacterID, wire.Update)) (_ Outcome, err error) {
	if sim.Pack == nil {
		sim.Pack = game.DefaultPack()
	}
	run, err := newSimulationRun(sim, observe)
	if err != nil {
		return Outcome{}, err
	}
	db, err := store.OpenInMemory(ctx)
	if err != nil {
		return Outcome{}, err
	}
	events := bus.NewLocal()
	run.usage = newUsage(sim.Pack, events, sim.Players)
	zones := world.NewVirtual(world.Config{
		Pack: sim.Pack, Seed: sim.Seed, Store: db, Bus: events,
		Log: cmp.Or(sim.Log, slog.New(slog.DiscardHandler)),
	})
	defer func() { err = errors.Join(err, zones.Close(), db.Close()) }()

	if err := run.createBots(ctx, db, zones); err != nil {
		return Outcome{}, err
	}
	for !run.over() && run.now.Duration() < sim.Limit && !run.hopeless() {
		run.tick()
		if err := cmp.Or(zones.Step(), run.failure, ctx.Err()); err != nil {
			return Outcome{}, fmt.Errorf("seed %d, after %v of game time: %w", sim.Seed, run.now.Duration(), err)
		}
	}
	outcome := run.outcome()
	if run.delve {
		err = run.addDelve(ctx, db, &outcome)
	}
	return outcome, err
}

// newSimulationRun checks what is asked for.
func newSimulationRun(sim Simulation, observe func(wire.CharacterID, wire.Update)) (*simulationRun, error) {
	switch {
	case sim.Players < 1 || sim.Players > wire.MaxParty:
		return nil, fmt.Errorf("the bots play as one party, so --players must be from 1 to %d, not %d", wire.MaxParty, sim.Players)
	case sim.Limit <= 0:
		return nil, fmt.Errorf("--limit must be a length of game time, such as 2h, not %v", sim.Limit)
	case sim.Patience < 0:
		return nil, fmt.Errorf("--patience must be a length of game time, such as 20m, or 0, not %v", sim.Patience)
	case sim.Lag < 0 || sim.Lag > maxSimulatedLag:
		return nil, fmt.Errorf("--lag must be from 0s to %v, not %v", maxSimulatedLag, sim.Lag)
	}
	style, err := sim.botStyle()
	if err != nil {
		return nil, err
	}
	delve, err := sim.delving()
	if err != nil {
		return nil, err
	}
	sim.Callings, err = sim.callingOfEach()
	if err != nil {
		return nil, err
	}
	sim.Companion = strings.ToLower(strings.TrimSpace(sim.Companion))
	if err := sim.checkCompanion(delve); err != nil {
		return nil, err
	}
	start, err := sim.Pack.FindFloor(strings.ToLower(cmp.Or(sim.Floor, wire.Entrance().String())))
	if err != nil {
		return nil, fmt.Errorf("there is no floor %q; give --floor a depth from 1 to %d, or a floor's id", sim.Floor, sim.Pack.Depths())
	}
	return &simulationRun{Simulation: sim, observe: observe, style: style, delve: delve, start: start, roundTrip: wire.Ticks(sim.Lag)}, nil
}

// callingOfEach has an id for each bot. It is empty for one that keeps the calling that it starts with.
func (sim *Simulation) callingOfEach() ([]string, error) {
	each, known := make([]string, sim.Players), sim.Pack.Callings()
	switch asked := len(sim.Callings); {
	case asked == 0:
		return each, nil
	case len(known) == 0:
		return nil, errors.New("this pack has no callings, so leave out --calling")
	case asked != 1 && asked != sim.Players:
		return nil, fmt.Errorf("--calling names %d callings and --players is %d; name one for each bot, or one for all", asked, sim.Players)
	}
	for i := range each {
		name := sim.Callings[i%len(sim.Callings)]
		each[i] = strings.ToLower(strings.TrimSpace(name))
		if !slices.Contains(known, each[i]) {
			return nil, fmt.Errorf("--calling must be one of %s, not %q", strings.Join(known, ", "), name)
		}
	}
	return each, nil
}

func (sim *Simulation) checkCompanion(delve bool) error {
	switch known := sim.Pack.CompanionCallings(); {
	case sim.Companion == "":
	case len(known) == 0:
		return errors.New("this pack has no companions of any calling, so leave out --companion")
	case !slices.Contains(known, sim.Companion):
		return fmt.Errorf("--companion must be one of %s, not %q", strings.Join(known, ", "), sim.Companion)
	case delve && sim.Players > 1:
		return errors.New("in a delve only someone alone may hire, so leave out --companion or --players")
	}
	return nil
}

func (sim *Simulation) botStyle() (bot.Style, error) {
	usual := bot.Careful
	if sim.Reckless {
		usual = bot.Reckless
	}
	var names []string
	for _, style := range bot.Styles() {
		switch named := strings.EqualFold(cmp.Or(sim.Style, usual.String()), style.String()); {
		case named && sim.Reckless && style != usual:
			return 0, fmt.Errorf("--reckless is --style %v, so leave it out to play as %v", usual, style)
		case named:
			return style, nil
		}
		names = append(names, style.String())
	}
	return 0, fmt.Errorf("--style must be one of %s, not %q", strings.Join(names, ", "), sim.Style)
}
