package wire

// Update is what has happened since a client last asked.
type Update struct {
	View    *View  // the newest, or nil if there is no new one
	Watched *View  // likewise, of the player who is being watched
	Events  Events // in order
}

// Event is something that must not be skipped as a view may be. It is one of
// the types in eventTypes.
type Event interface{ event() }

// Line is one line of a player's log, safe to show as it is.
type Line struct {
	Tone Tone
	Text string
	// NotReady is the slot, counted from 1, of an ability that was pressed too soon.
	// A client that can show that on the slot need not log the line.
	NotReady int `json:",omitzero"`
	// Refusal says why, if the server's Tone is Refused.
	Refusal RefusalCode `json:",omitzero"`
}

// Tone says how a Line should be shown.
type Tone uint8

// The tones.
const (
	Plain   Tone = iota // the world going by
	Good                // a kill, a heal, a gain
	Bad                 // the player is hurt
	Warning             // act now
	Refused             // why an intent came to nothing
	Speech              // a boss or a person speaks
	System              // from the server, not the dungeon
)

// Census is the number of players on the whole server. It is sent on entering
// the world and then, at most every few seconds, when it has changed.
type Census struct{ Online int }

// Visit says that the player has used a fixture, so a client should show what
// it offers. What is offered lasts only while they stand beside it.
type Visit struct {
	Fixture EntityID
	Name    string
	Says    string
	Shrine  bool     // Travel works here
	Mailbox bool     // Collect works here
	Wares   []Item   // a merchant's; Buy and Sell work here
	Quests  []string // the ids of those in Sheet.Quests that it gives
	Rematch string   // at a shrine, the floor's boss, if a Rematch would bring it back
	Smith   bool     `json:",omitzero"` // Reroll works here
	// ParcelDays is how long a parcel sent from here would wait. It is zero unless SendParcel works here.
	ParcelDays int `json:",omitzero"`
	// Callings, at a shrine, is what ChangeCalling can choose from, the present one too.
	Callings []Calling `json:",omitzero"`
}

// Ending says that the player has won the game. They may play on.
type Ending struct {
	Text   string // a paragraph
	Played Tick   // the character's time in the dungeon
}

// Topic is one of a zone's four streams of raw events.
type Topic string

// The topics.
const (
	Presence Topic = "presence" // joined, left
	Movement Topic = "movement" // stepped
	Combat   Topic = "combat"   // cast, hit, healed, blocked, interrupted, staggered, died
	Entities Topic = "entities" // spawned, despawned, woke, gained, lost
)

// Topics lists a zone's topics.
func Topics() [4]Topic { return [4]Topic{Presence, Movement, Combat, Entities} }

// ZoneEvent is one raw happening in a zone, whoever could see it. Ordinary
// players are never sent these.
type ZoneEvent struct {
	Zone   ZoneID
	Tick   Tick
	Topic  Topic
	Verb   string // see the topics
	Entity EntityID
	Name   string // the entity's
	At     Point
	Other  EntityID // who caused it, if anyone
	Detail string   // the ability or aura, if any
	Amount int
}

func (Line) event()      {}
func (Visit) event()     {}
func (Ending) event()    {}
func (Census) event()    {}
func (ZoneEvent) event() {}
