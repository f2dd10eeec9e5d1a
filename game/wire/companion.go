package wire

// Companion is the fighter that a player has hired. No person plays it. The zero value is none.
type Companion struct {
	Name    string // as an Actor's, such as "wax Warden"
	Calling string // its id
	State   CompanionState

	// These are zero while it is down.
	Actor                    EntityID
	Level, Health, MaxHealth int

	BackAt  Tick // the earliest that it returns, if it is down
	Raises  bool // it can raise its player at all
	RaiseAt Tick // when it can next do so
}

// CompanionState is what a companion is about.
type CompanionState string

// The states of a companion.
const (
	CompanionFollows CompanionState = "following"
	CompanionHolds   CompanionState = "holding" // a place that was pinged
	CompanionFights  CompanionState = "fighting"
	CompanionWaits   CompanionState = "waiting" // for its player to strike
	CompanionRaises  CompanionState = "raising"
	CompanionDown    CompanionState = "down"
)

// Hiring is the terms on which Hire gives a player a companion.
type Hiring struct {
	About  string
	Level  int  // from which one can be hired
	Locked bool // the viewer is below that level
	Price  int
	Where  string // such as "beside a shrine"
	// Warning, if set, is what hiring costs besides gold. Hire then needs Agreed.
	Warning string
	// Choices has one for each calling: its ID, the Name that the companion would have, and how it fights.
	Choices []Named
}
