// Package delve has the rules of a run as a document: where its stairs lead, who is in
// it with what, and what it comes to in the end. It touches no zone.
//
// Each floor has a seed, drawn with it from the seed of the floor above. So all that a
// run meets follows from its own seed and the stairs that were taken.
package delve

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/boon"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/wire"
)

// MaxDepth is where the way down ends, even for a winner.
const MaxDepth = 999

// Way is where one flight of stairs down leads.
type Way struct {
	Side string // as in terrain.Exit
	Ends bool   // out of a run that is won; otherwise to Leg
	Leg  record.RunLeg
}

// Ways lists those off a run's present floor, the main stairs first.
func Ways(pack *content.Pack, run *record.Run) []Way {
	here := record.PresentLeg(run)
	d := dice.New(here.Seed, "ways")
	first := drawLeg(pack, run.Route, run.Depth+1, d)
	switch {
	case run.Depth >= MaxDepth:
		return []Way{{Ends: true}, {Side: content.Fork, Ends: true}}
	case Decides(pack, run):
		return []Way{{Ends: true}, {Side: content.Fork, Leg: first}}
	}
	second := drawLeg(pack, append(slices.Clip(run.Route), first, first), run.Depth+1, d) // twice, to make it the last choice
	return []Way{{Leg: first}, {Side: content.Fork, Leg: second}}
}

// Decides reports whether the run is won once the present floor's boss has fallen.
func Decides(pack *content.Pack, run *record.Run) bool {
	return run.WonOn == run.Depth || run.Depth >= pack.Delve.Floors && record.PresentLeg(run).Boss != ""
}

// drawLeg draws a floor for a depth, from what some earlier floors have had least of.
func drawLeg(pack *content.Pack, met []record.RunLeg, depth int, d *dice.Dice) record.RunLeg {
	leg := record.RunLeg{Seed: d.Seed()}
	drawPlace(pack, &leg, met, depth, d)
	if depth > 1 {
		unfit := func(id string) bool { return !pack.Allows(pack.Modifiers.Get(id).Floors, depth) }
		// A prize may come again and again, as long as the two stairs differ.
		rivals := met[min(len(met), depth-1):]
		leg.Danger = leastMet(slices.DeleteFunc(slices.Clone(pack.Delve.Dangers), unfit), met, func(l record.RunLeg) string { return l.Danger }, d)
		leg.Prize = leastMet(slices.DeleteFunc(slices.Clone(pack.Delve.Prizes), unfit), rivals, func(l record.RunLeg) string { return l.Prize }, d)
	}
	return leg
}

// drawPlace gives a floor its theme, and its boss if it is to have one.
func drawPlace(pack *content.Pack, leg *record.RunLeg, met []record.RunLeg, depth int, d *dice.Dice) {
	var bosses, themes []string
	if pack.Delve.HasBoss(depth) {
		for _, boss := range pack.BossesFor(depth) {
			bosses = append(bosses, boss.ID)
		}
	}
	leg.Boss = leastMet(bosses, met, func(l record.RunLeg) string { return l.Boss }, d)
	for _, theme := range pack.ThemesFor(depth, pack.Bosses.Get(leg.Boss)) {
		themes = append(themes, theme.ID)
	}
	leg.Theme = leastMet(themes, met, func(l record.RunLeg) string { return l.Theme }, d)
}

// leastMet draws among those ids that some floors have least often. It is empty if there are none.
func leastMet(ids []string, met []record.RunLeg, of func(record.RunLeg) string, d *dice.Dice) string {
	if len(ids) == 0 {
		return ""
	}
	times := map[string]int{}
	for _, leg := range met {
		times[of(leg)]++
	}
	least := times[slices.MinFunc(ids, func(a, b string) int { return times[a] - times[b] })]
	ids = slices.DeleteFunc(ids, func(id string) bool { return times[id] > least })
	return ids[d.Below(len(ids))]
}

// Adapt returns a copy of a run whose present floor can be made under a pack. If the
// pack has lost its theme or its boss, both are drawn again.
func Adapt(pack *content.Pack, stored *record.Run) (*record.Run, error) {
	if pack.Delve == nil {
		return nil, ErrNoDelves
	}
	if err := checkStored(stored); err != nil {
		return nil, err
	}
	run := record.CloneRun(stored)
	leg := record.PresentLeg(run)
	theme, boss := pack.Themes.Get(leg.Theme), pack.Bosses.Get(leg.Boss)
	if theme == nil || boss == nil && (leg.Boss != "" || theme.Lair) || boss != nil && !boss.Suits(theme) {
		drawPlace(pack, leg, run.Route[:run.Depth-1], run.Depth, dice.New(leg.Seed, "replacement"))
	}
	return run, nil
}

// checkStored refuses a document that is damaged, or of a later release. A replay file may hold any.
func checkStored(run *record.Run) error {
	switch {
	case run.Version > record.RunVersion:
		return fmt.Errorf("the run is of version %d, and this release reads up to %d", run.Version, record.RunVersion)
	case run.Depth < 1 || run.Depth != len(run.Route):
		return fmt.Errorf("the run is at depth %d of a route of %d floors", run.Depth, len(run.Route))
	case record.PresentLeg(run).Allies >= wire.MaxParty:
		return fmt.Errorf("the run has %d allies, and a party holds %d", record.PresentLeg(run).Allies, wire.MaxParty)
	}
	for _, m := range run.Members {
		if m.Start.ID != m.ID {
			return fmt.Errorf("the run's member %d has the record of %d", m.ID, m.Start.ID)
		}
	}
	return nil
}

// StageOf says what a run's present floor is made of.
func StageOf(pack *content.Pack, run *record.Run) *content.Stage {
	leg := record.PresentLeg(run)
	stage := &content.Stage{
		Depth: run.Depth, Rank: run.Rank, Theme: pack.Themes.Get(leg.Theme), Boss: pack.Bosses.Get(leg.Boss),
		Boons: boon.Grant{Count: run.Boons, Seed: run.Seed},
	}
	ids := slices.Concat(pack.Delve.Always, run.Omens, slices.Repeat([]string{pack.Delve.PerAlly}, max(0, leg.Allies)), cmp.Or(stage.Boss, new(content.Boss)).Modifiers)
	for _, id := range ids {
		if m := pack.Modifiers.Get(id); m != nil && m.Floors.Has(min(run.Depth, pack.Delve.Floors)) {
			stage.Modifiers = append(stage.Modifiers, m)
		}
	}
	for _, id := range []string{leg.Danger, leg.Prize} {
		if m := pack.Modifiers.Get(id); m != nil {
			stage.Modifiers = append(stage.Modifiers, m)
		}
	}
	return stage
}
