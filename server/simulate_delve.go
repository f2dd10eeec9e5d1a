package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// simulatedRun names the one run in a simulation's world.
const simulatedRun wire.RunID = "botsrun1"

// delving reports whether the bots are to play a run, and checks what is asked for with it.
func (sim *Simulation) delving() (bool, error) {
	switch mode := strings.ToLower(cmp.Or(sim.Mode, "campaign")); {
	case mode == "campaign" && sim.Rank != 0:
		return false, errors.New("only a delve has ranks, so add --mode delve or leave out --rank")
	case mode == "campaign":
		return false, nil
	case mode != "delve":
		return false, fmt.Errorf("--mode must be campaign or delve, not %q", sim.Mode)
	case !sim.Pack.HasDelves():
		return false, errors.New("this pack has no delves; give it a [delve] table and a theme, or leave out --mode delve")
	case sim.Branches || sim.Floor != "":
		return false, errors.New("a delve draws its own floors, so leave out --floor and --branches")
	}
	if ranks := max(1, len(sim.Pack.Delves(nil).Ranks)); sim.Rank < 0 || sim.Rank > ranks {
		return false, fmt.Errorf("--rank must be from 1 to %d, not %d", ranks, sim.Rank)
	}
	return true, nil
}

// startDelve has the leader found a run, and the others join it.
func (run *simulationRun) startDelve(ctx context.Context, db *store.Store) error {
	terms := game.RunTerms{ID: simulatedRun, Seed: run.Seed, Code: strconv.FormatUint(run.Seed, 10), Rank: cmp.Or(run.Rank, 1)}
	delve, err := run.Pack.NewRun(terms)
	if err != nil {
		return err
	}
	for i, c := range run.bots {
		delver, err := run.Pack.NewDelver(&delve, game.Recruit{ID: c.id, Name: c.name, Calling: run.Callings[i]})
		switch {
		case err != nil:
		case i == 0:
			summary := wire.RunSummary{ID: terms.ID, Seed: terms.Code, Rank: terms.Rank, Depth: delve.Depth}
			err = db.StartRun(ctx, store.NewRun{Run: &delve, Founder: delver, Summary: summary, Joinable: run.Players > 1})
		default:
			err = db.JoinRun(ctx, terms.ID, delver)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// addDelve adds to an outcome what the account of the bots' run says, whether or not it has ended.
func (run *simulationRun) addDelve(ctx context.Context, db *store.Store, o *Outcome) error {
	report, err := db.RunReport(ctx, simulatedRun)
	if err != nil {
		return err
	}
	if report.Outcome == "" {
		delve, err := db.RunState(ctx, simulatedRun)
		if err != nil {
			return err
		}
		report = run.Pack.Report(delve)
	}
	o.Rank, o.Killer, o.Boons, o.Route = report.Rank, report.Killer, []string{}, []string{}
	for _, boon := range report.Delvers[0].Boons {
		o.Boons = append(o.Boons, boon.ID)
	}
	for i, leg := range report.Route[:min(len(report.Route), len(o.Floors))] {
		o.Route = append(o.Route, leg.Floor)
		o.Floors[i].Danger, o.Floors[i].Prize, o.Floors[i].Hunted = leg.Danger, leg.Prize, leg.Hunted
	}
	return nil
}
