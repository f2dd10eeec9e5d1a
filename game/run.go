package game

import (
	"example.com/undercroft/game/internal/delve"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/wire"
)

// Run is all that is kept of a delve, and the form in which one is stored. Its one live
// zone owns it: see [ZoneSpec] and [Output]. A delver has the id and name of a
// character of the campaign, and a record that lives only here.
type Run = record.Run

// The parts of a Run, and what one is begun with.
type (
	RunMember = record.RunMember // one character in a Run
	RunTerms  = delve.Terms      // the seed, rank and day of a new Run
	Recruit   = delve.Recruit    // who would join a Run, and how
)

// HasDelves reports whether the pack has runs with one life.
func (p *Pack) HasDelves() bool { return p.defs.Delve != nil }

// Delves is what an account that has earned some feats, by id, can choose from. It
// leaves out Rank, Daily and Joinable.
func (p *Pack) Delves(feats []string) wire.Delves { return delve.Choices(p.defs, feats) }

// DailyTerms draws the calling and the omen of the daily run with some seed.
func (p *Pack) DailyTerms(seed uint64) (calling, omen wire.Named) {
	return delve.DailyTerms(p.defs, seed)
}

// NewRun returns a run with no members. Its error is a *wire.Refusal.
func (p *Pack) NewRun(terms RunTerms) (Run, error) { return delve.New(p.defs, terms) }

// NewDelver returns the record with which one first joins a run's zone. It does not
// know whether the kit and the title were earned. Its error is a *wire.Refusal.
func (p *Pack) NewDelver(run *Run, r Recruit) (Character, error) {
	return delve.NewDelver(p.defs, run, r)
}

// Report tells all that a run's document knows, with its Delvers in the order of its Members.
func (p *Pack) Report(run *Run) wire.RunReport { return delve.Report(p.defs, run) }

// Feats lists the ids of those that a finished run earns one of its members.
func (p *Pack) Feats(run *Run, who wire.CharacterID) []string { return delve.Feats(p.defs, run, who) }
