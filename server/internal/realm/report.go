package realm

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// The lengths of lists.
const (
	boardLength = 50
	runsListed  = 30
)

// find is a run's report as anyone may know it, but for what would spoil it.
func (s *Service) find(ctx context.Context, typed wire.RunID) (wire.RunReport, error) {
	id, ok := parseID(typed)
	if !ok {
		return wire.RunReport{}, missing(wire.RefusedNoSuchThing, "There is no such run. A run's id is %d letters and digits.", idLength)
	}
	report, err := s.cfg.Store.RunReport(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return report, missing(wire.RefusedNoSuchThing, "There is no run %s.", id)
	}
	if err == nil && report.Outcome == "" {
		report, err = s.soFar(ctx, report.RunSummary)
	}
	report.RunSummary = s.public(report.RunSummary)
	return report, err
}

// soFar is the report of a run that is under way, as it was last saved.
func (s *Service) soFar(ctx context.Context, begun wire.RunSummary) (wire.RunReport, error) {
	run, err := s.cfg.Store.RunState(ctx, begun.ID)
	if errors.Is(err, store.ErrNotFound) || err == nil && run.Outcome != "" { // it has ended just now
		return s.cfg.Store.RunReport(ctx, begun.ID)
	}
	if err != nil {
		return wire.RunReport{}, err
	}
	report := s.cfg.Pack().Report(run)
	report.Seed, report.Started, report.Counts = begun.Seed, begun.Started, begun.Counts && !report.Accompanied
	return report, nil
}

// Report is the account of a run, as far as an account may see it.
func (s *Service) Report(ctx context.Context, account store.AccountID, id wire.RunID) (wire.RunReport, error) {
	report, err := s.find(ctx, id)
	if err != nil {
		return report, err
	}
	report.Hidden, err = s.spoils(ctx, account, report.ID, day(report.Daily))
	if report.Hidden {
		report.Route, report.Delvers = nil, nil
	}
	if err == nil {
		err = s.markRecorded(ctx, account, &report)
	}
	if err == nil {
		err = s.addEpitaphs(ctx, &report)
	}
	if err != nil || report.Outcome == "" {
		return report, err
	}
	for _, kind := range []wire.BoardKind{wire.DayBoard, wire.AllTimeBoard, wire.DepthBoard} {
		standing, listed, err := s.cfg.Store.Standing(ctx, store.Board{Kind: kind, Day: report.Daily, Party: len(report.Names) > 1}, report.ID)
		if err != nil {
			return report, err
		}
		if listed {
			report.Standing = append(report.Standing, standing)
		}
	}
	report.Share = share(s.cfg.Pack(), &report, s.cfg.PublicURL)
	return report, nil
}

// markRecorded says of each delver whether there is a recording that an account may see.
func (s *Service) markRecorded(ctx context.Context, account store.AccountID, report *wire.RunReport) error {
	recordings, err := s.cfg.Store.Recordings().Of(ctx, report.ID, account)
	for i := range report.Delvers {
		delver := &report.Delvers[i]
		delver.Recorded = slices.ContainsFunc(recordings, func(r store.Recording) bool { return r.Name == delver.Name })
	}
	return err
}

// Runs lists a character's latest runs.
func (s *Service) Runs(ctx context.Context, name string) (wire.RunList, error) {
	person, err := s.cfg.Store.FindCharacter(ctx, strings.ToValidUTF8(strings.ReplaceAll(strings.TrimSpace(name), "\x00", "?"), "?"))
	if errors.Is(err, store.ErrNotFound) {
		return wire.RunList{}, missing(wire.RefusedNoSuchPlayer, "There is no character of that name.")
	}
	if err != nil {
		return wire.RunList{}, err
	}
	runs, err := s.cfg.Store.RunsOf(ctx, person.ID, runsListed)
	for i := 0; err == nil && i < len(runs); i++ {
		if runs[i].Outcome == "" {
			var report wire.RunReport
			report, err = s.soFar(ctx, runs[i])
			runs[i] = report.RunSummary
		}
		runs[i] = s.public(runs[i])
	}
	return wire.RunList{Name: person.Name, Runs: runs}, err
}

// Board is the head of a board.
func (s *Service) Board(ctx context.Context, ask wire.AskBoard) (wire.RunBoard, error) {
	pack := s.cfg.Pack()
	if !pack.HasDelves() {
		return wire.RunBoard{}, s.noDelves()
	}
	board := wire.RunBoard{Kind: ask.Kind, Party: ask.Party && ask.Kind != wire.StreakBoard}
	switch ask.Kind {
	case wire.AllTimeBoard, wire.DepthBoard, wire.StreakBoard:
	case wire.DayBoard, "":
		d, err := s.parseDay(ask.Date)
		if err != nil {
			return board, err
		}
		seed, err := s.seedOf(ctx, d)
		if err != nil {
			return board, err
		}
		calling, omen := pack.DailyTerms(seedNumber(seed))
		board.Kind, board.Date, board.Calling, board.Omen = wire.DayBoard, string(d), calling.Name, omen
	default:
		reason := fmt.Sprintf("The boards are %s, %s, %s and %s.", wire.DayBoard, wire.AllTimeBoard, wire.DepthBoard, wire.StreakBoard)
		return board, &wire.Refusal{Code: wire.RefusedInvalid, Reason: reason, Misuse: true}
	}
	entries, err := s.cfg.Store.Board(ctx, store.Board{Kind: board.Kind, Day: board.Date, Party: board.Party}, boardLength)
	for i := range entries {
		entries[i].Run = s.public(entries[i].Run)
	}
	board.Entries = entries
	return board, err
}

// parseDay refuses a day to come, whose calling and omen are still a secret.
func (s *Service) parseDay(typed string) (day, error) {
	switch strings.ToLower(typed) {
	case "", "today":
		return s.today(), nil
	case "yesterday":
		return s.yesterday(), nil
	}
	date, err := time.Parse(time.DateOnly, typed)
	if err != nil {
		return "", &wire.Refusal{Code: wire.RefusedInvalid, Reason: fmt.Sprintf("Give a day as today, yesterday or %s.", s.today()), Misuse: true}
	}
	if dayOf(date) > s.today() {
		return "", missing(wire.RefusedNoSuchThing, "That day has not come. Days are in UTC, where it is %s.", s.today())
	}
	return dayOf(date), nil
}
