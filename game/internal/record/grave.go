package record

import (
	"time"

	"example.com/undercroft/game/wire"
)

// Grave is a player's death, as one other player may know of it.
type Grave struct {
	ID     int64
	Name   string
	Level  int
	Depth  int
	Killer string
	When   time.Time
	// Opening and Closing are the phrases that they chose, if they did.
	Opening, Closing string `json:",omitzero"`
	// Remains has the calling, boons and items with which they died in a run, and no name.
	// It is nil for a death in the campaign.
	Remains *Character `json:",omitzero"`

	Own    bool `json:",omitzero"` // it is of the player's account, or of a fellow delver's
	Fought bool `json:",omitzero"` // their account has woken its ghost in another run
}

// RunGrave is a grave that lies on a floor of a Run. It says nothing of whose it is, so
// no run has to be changed for a player who is renamed or erased.
type RunGrave struct {
	ID    int64 `json:"id"`
	Depth int   `json:"depth"`
	// Waker first woke its ghost, and Fight is how that has gone.
	Waker wire.CharacterID `json:"waker,omitzero"`
	Fight GhostFight       `json:"fight,omitzero"`
}

// GhostFight says how a fight with a ghost ended. It is empty until then.
type GhostFight string

// The ends of a fight with a ghost.
const (
	GhostBeaten GhostFight = "beaten"
	GhostWon    GhostFight = "won"  // its waker fell
	GhostLeft   GhostFight = "left" // the run went on, or ended, with both standing
)

// GravesAt lists the ids of the graves on one of a run's floors.
func (r *Run) GravesAt(depth int) (ids []int64) {
	for _, grave := range r.Graves {
		if grave.Depth == depth {
			ids = append(ids, grave.ID)
		}
	}
	return ids
}

// Untrodden reports whether nobody has yet set foot on the present floor.
func (r *Run) Untrodden() bool {
	leg := PresentLeg(r)
	return !leg.Begun && leg.Restarts == 0
}

// LeaveGhosts ends the fights with ghosts that are still open.
func LeaveGhosts(r *Run) {
	for i := range r.Graves {
		if grave := &r.Graves[i]; grave.Waker != 0 && grave.Fight == "" {
			grave.Fight = GhostLeft
		}
	}
}
