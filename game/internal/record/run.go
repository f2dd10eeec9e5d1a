package record

import (
	"maps"
	"slices"

	"example.com/undercroft/game/internal/rules/feat"
	"example.com/undercroft/game/wire"
)

// RunVersion is the version of the Run document that this build writes.
const RunVersion = 1

// WoundParts is how many parts of a wound make one point of maximum health.
const WoundParts = 100

// Run is all that is kept of a delve, and the form in which one is stored. It has
// enough to begin its present floor again, and names content by id, so it opens
// under any pack.
type Run struct {
	Version int        `json:"version"`
	ID      wire.RunID `json:"id"`
	Seed    uint64     `json:"seed,string"`
	Code    string     `json:"code,omitzero"`   // the seed as it is typed
	Daily   string     `json:"daily,omitzero"`  // the day
	Chosen  bool       `json:"chosen,omitzero"` // a player typed its seed
	Rank    int        `json:"rank"`
	Omens   []string   `json:"omens,omitzero"`

	Depth int      `json:"depth"` // of the present floor, which is the last of Route
	Route []RunLeg `json:"route"`
	Boons int      `json:"boons,omitzero"` // that each member has earned

	Members []RunMember `json:"members,omitzero"` // in the order of joining
	Graves  []RunGrave  `json:"graves,omitzero"`  // of all its floors so far

	// Accompanied says that a companion has been hired, which keeps the run off the boards.
	Accompanied bool `json:"accompanied,omitzero"`

	// WonIn is the time played when the last boss fell, on the floor WonOn.
	WonIn   wire.Tick    `json:"won_in,omitzero"`
	WonOn   int          `json:"won_on,omitzero"`
	Killer  string       `json:"killer,omitzero"` // of the last to fall, once all have
	Outcome wire.Outcome `json:"outcome,omitzero"`
}

// RunLeg is one floor of a Run.
type RunLeg struct {
	// Seed decides its map, its loot and its exits.
	Seed   uint64 `json:"seed,string"`
	Theme  string `json:"theme"`
	Boss   string `json:"boss,omitzero"`
	Danger string `json:"danger,omitzero"`
	Prize  string `json:"prize,omitzero"`
	Allies int    `json:"allies,omitzero"` // who came down to it, after the first

	Begun    bool      `json:"begun,omitzero"` // someone has set foot on it
	Restarts int       `json:"restarts,omitzero"`
	Time     wire.Tick `json:"time,omitzero"`
	Damage   int       `json:"damage,omitzero"`
	Hunted   bool      `json:"hunted,omitzero"`

	// These count from the last time that it began.
	Kills     int  `json:"kills,omitzero"`
	Hunters   int  `json:"hunters,omitzero"`
	BossSlain bool `json:"boss_slain,omitzero"`
}

// RunMember is one character in a Run.
type RunMember struct {
	ID   wire.CharacterID `json:"id"`
	Gone bool             `json:"gone,omitzero"` // they gave up, and have left a run that goes on
	// Start is their record at the start of the present floor or, once they are gone
	// or the run is over, as it ended. It is replaced rather than changed.
	Start Character `json:"start"`

	// These are what the floor has cost them, and stand if it begins again.
	Wounds int    `json:"wounds,omitzero"` // in WoundParts, whatever was mended
	Health int    `json:"health,omitzero"` // as last seen; zero if they have not been
	Down   *Recap `json:"down,omitzero"`

	Whole int `json:"whole,omitzero"` // their maximum health before wounds, as last seen

	Earlier feat.Tallies `json:"earlier,omitempty"` // of the floors above; replaced rather than changed
	Tallies feat.Tallies `json:"tallies,omitempty"` // of this floor
}

// Abandoned returns a copy of the run that has ended, as won if it was.
func (r *Run) Abandoned() *Run {
	ended := CloneRun(r)
	EndRun(ended, wire.Abandoned)
	return ended
}

// EndRun gives a run its outcome, unless it has one. Nothing undoes a win.
func EndRun(r *Run, outcome wire.Outcome) {
	LeaveGhosts(r)
	switch {
	case r.Outcome != "":
	case r.WonOn > 0:
		r.Outcome = wire.Won
	default:
		r.Outcome = outcome
	}
}

// CloneRun returns a copy that shares nothing with r that is ever changed in place.
func CloneRun(r *Run) *Run {
	clone := *r
	clone.Route, clone.Members = slices.Clone(r.Route), slices.Clone(r.Members)
	clone.Graves = slices.Clone(r.Graves)
	for i := range clone.Members {
		clone.Members[i].Tallies = maps.Clone(r.Members[i].Tallies)
	}
	return &clone
}

// PresentLeg is the floor that a run is on.
func PresentLeg(r *Run) *RunLeg { return &r.Route[len(r.Route)-1] }

// MemberOf is a character's part in a run, or nil.
func MemberOf(r *Run, id wire.CharacterID) *RunMember {
	for i := range r.Members {
		if r.Members[i].ID == id {
			return &r.Members[i]
		}
	}
	return nil
}

// TimeOf is how long a run has been played.
func TimeOf(r *Run) (played wire.Tick) {
	for i := range r.Route {
		played += r.Route[i].Time
	}
	return played
}
