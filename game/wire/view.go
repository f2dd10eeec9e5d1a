package wire

// Slots is the number of abilities that a character has at hand.
const Slots = 6

// QuickSlots is the number of kinds of consumable that a character has at hand.
const QuickSlots = 3

// View is all that one player perceives at one moment. Each is whole, so a
// client may skip any but the newest. Times in it are moments on the zone's
// clock, which read Now when the view was made: no view is sent merely because
// time has passed, so a client counts down by its own clock.
type View struct {
	Zone     ZoneID
	Floor    string // the floor's name
	Now      Tick
	Answered uint32 // the Seq of the last intent that the zone has taken
	Players  int    // on this copy of the floor
	// Incarnation changes when a server makes the zone afresh, as for a restart or a
	// move to another node. Its ticks and the ids of its entities then start over.
	Incarnation uint64 `json:",omitzero"`

	Exits  []Exit `json:",omitzero"` // where the floor's stairs lead, found or not; the main ones first
	Chart  *Chart
	Sight  Sight
	Self   Self
	Actors []Actor // everyone else in sight, nearest first
	// Telegraphs are the areas about to be hit, as far as they are in sight.
	Telegraphs []Telegraph
	Loot       []Loot  // in sight, nearest first
	Party      []Actor // the rest of the party in this zone, in sight or not
	Stakes     []Stake // oldest first
	Traces     []Trace `json:",omitzero"` // in sight
	// Projectiles are the shots that are aimed or in flight, as far as they are in sight.
	Projectiles []Projectile `json:",omitzero"`

	Pings []Marker `json:",omitzero"` // the player's own first

	Trade      *Trade `json:",omitzero"` // nil unless the player is trading
	TradeAsker string `json:",omitzero"` // who waits for their answer to a request to trade

	Talk *Talk `json:",omitzero"` // nil unless the player is in a conversation

	Duels *Duels `json:",omitzero"` // nil unless players may fight on this floor

	Run *RunState `json:",omitzero"` // nil in the campaign
}

// Continues reports whether v counts in the same ticks, ids and tiles as an earlier
// view, which may be nil. If not, a client must forget what it kept of those.
func (v *View) Continues(earlier *View) bool {
	return earlier != nil && earlier.Zone == v.Zone && earlier.Incarnation == v.Incarnation
}

// Telegraph is an area drawn on the ground while a cast winds up.
type Telegraph struct {
	Source      EntityID // who is casting, if the viewer sees them
	Name        string   // the ability's
	Hostile     bool     // it will harm the viewer
	Tiles       []Point
	Start, Land Tick
	Heavy       bool `json:",omitzero"` // its owner is staggered if it hits nobody
	// Shared says that it is to be stood in. Its damage is split among those inside,
	// and is at its worst, for everyone near, if nobody is.
	Shared bool `json:",omitzero"`
	// Tethered is whom a tether binds. Tiles is then the line from its caster, which harms
	// nobody else. A friend on that line breaks it, as does cover, or more distance than Reach.
	Tethered EntityID `json:",omitzero"`
	Reach    int      `json:",omitzero"`
}

// Self is the player's own character.
type Self struct {
	Actor
	Sheet                 *Sheet
	Vitals                []Vital     // pools other than health
	Auras                 []Aura      // lasting effects on the character
	ReadyAt               [Slots]Tick // when each slot's own cooldown ends
	Target                EntityID    // one of View.Actors, or zero
	Walking               bool        // on the way somewhere; any intent stops it
	Experience, NextLevel int         // NextLevel is what Experience must reach; zero at the last level
	Goal                  string      // what to do next, in a few words: the tracked quest's next objective
	Death                 *Death      // nil while alive
	// RoundTrip is how long the player's link takes there and back, as last measured.
	RoundTrip Tick `json:",omitzero"`

	// Wounds is how much of the maximum health a run has taken away. Actor has what is left.
	Wounds int `json:",omitzero"`
	// Companion has no Name if the player has none.
	Companion Companion `json:",omitzero"`

	// These say what the player's keys would do, so that a client needs no rule.
	Use           UseChoice   `json:",omitzero"`
	Unaffordable  [Slots]bool `json:",omitzero"` // the slots whose cost cannot be paid now
	TargetInReach bool        `json:",omitzero"` // of the ability that attacks by itself
}

// Vital is a pool such as energy.
type Vital struct {
	Name       string
	Value, Max int

	Builds    bool `json:",omitzero"` // a rested character has none
	Overflows bool `json:",omitzero"` // taking it past Max empties it, and casts something
	// HoldsNotes says that it is a row of Notes, as many as Value. See Sheet.Sequences.
	HoldsNotes bool  `json:",omitzero"`
	Notes      Notes `json:",omitzero"`
}

// Aura is a lasting effect.
type Aura struct {
	Name    string
	Harmful bool
	Until   Tick
}

// Death tells a fallen player what happened.
type Death struct {
	Killer   string // such as "a goblin"
	Hits     []Hit  // the last hits, oldest first
	Potions  int    // that were in the bag
	GoldLost int
	Place    string // where Wake will put them, such as "the shrine on depth 3"
	WakeAt   Tick   // Wake is refused before this, and a view is sent when it comes
	Raisable bool   `json:",omitzero"` // another player can bring them back where they lie
}

// Hit is one loss of health.
type Hit struct {
	Source, Ability string
	Amount          int
	Class           DamageClass `json:",omitzero"`
}
