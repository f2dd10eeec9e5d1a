package outbox

import (
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/wire"
)

// Output is what one Apply or Step has to tell the world outside.
type Output struct {
	Stale   []Stale // the players whose view has changed, each once
	Notices []Notice
	// Relayed is for characters who have left the zone, wherever they now are.
	Relayed []Notice
	Events  []wire.ZoneEvent
	Effects []EffectRun
	Refusal error    // why an Edit was not made, or a parcel not sent
	News    []string // for the whole server to hear
	// Gained has the players who won or lost something that should be saved at
	// once. To lose nothing and double nothing, save them together with all that follows.
	Gained  []record.Character
	Left    []Departure
	Letters []record.Letter // sent
	Posted  *record.Parcel  // sent by a Post
	Claimed []wire.ItemID   // letters and parcels taken
	Deaths  []wire.Obituary
	// Milestones has players' levels, deaths and wins, in a run too.
	Milestones []Milestone
	// Movements says why each item and coin of Gained, Left and Letters moved.
	Movements []record.Movement
	// Run, if set, is the zone's run as it must now be saved. It never changes. The zone
	// of a run has no News, Gained, Letters, Deaths or Movements.
	Run *record.Run
}

// Milestone is a turn in a player's story.
type Milestone struct {
	Kind   MilestoneKind
	Who    wire.CharacterID
	Name   string
	Level  int
	Killer string    // of one who has Died
	Played wire.Tick // until one has Won
}

// MilestoneKind says what a Milestone is.
type MilestoneKind uint8

// The kinds. A campaign is won once for each character, and a run once.
const (
	Levelled MilestoneKind = iota + 1
	Died
	Won
)

// EffectRun counts one effect of one cast.
type EffectRun struct {
	Kind    string
	Targets int // zero if it found nothing to work on
}

// Departure is a player leaving the zone.
type Departure struct {
	Character record.Character  // as they stood
	Onward    *record.Character // as they should enter another zone; nil if they are leaving the game
	Copy      int               // of the onward floor, if it matters which
}

// Stale names a player whose view has changed.
type Stale struct {
	Who      wire.CharacterID
	Urgent   bool // by their own doing, so they are waiting for it
	Involved bool // it is their own body that has changed, or an area in their sight
}

// Notice is an event for one player.
type Notice struct {
	To    wire.CharacterID
	Event wire.Event
}
