// Package hook is what a program hears from the server that it runs, and the commands that
// it adds to it. Both go in a server.Config. For Go code that a pack names, and that runs
// inside a zone, see game.Extension.
//
// Names and Text from players are one line with no control characters, but are otherwise
// whatever they typed: escape them for wherever they go next. Later releases may add
// events, and fields to any struct here.
package hook

import (
	"context"
	"time"

	"example.com/undercroft/game/wire"
)

// Subscriber is called with each event of its node, one at a time and in order, on a
// goroutine of its own. Nothing waits for it: once 1,024 events do, new ones are dropped,
// and it gets a [Dropped] in their place. A panic is logged, and costs that one event.
//
// In a cluster each event reaches one node only: [Joined] and [Said] the one that has the
// player's connection, and the others the one that runs the zone.
//
// Events are not stored, and may come before what they tell of is saved. As the server
// stops, a subscriber has three seconds for those that wait, and then ctx is cancelled.
type Subscriber func(ctx context.Context, event Event)

// Event is a [Joined], [Levelled], [Died], [Won], [Said] or [Dropped].
type Event interface{ event() }

// Player is a character, and where it is.
type Player struct {
	ID   wire.CharacterID // stays the same through a change of name
	Name string
	Zone wire.ZoneID // in a delve, its Realm is the id of the run
}

// Joined is a character's entering the world, at each login.
type Joined struct{ Player Player }

// Levelled is one level gained by experience.
type Levelled struct {
	Player Player
	Level  int
}

// Died is a character's fall, from which they may yet be revived.
type Died struct {
	Player Player
	Level  int
	Killer string // as in "a rat"
}

// Won is a character's first win of the campaign, or their part in the win of a delve.
type Won struct {
	Player Player
	Played time.Duration // by the character, or in the delve
}

// Said is a line that a player has said in public. Whispers, the talk of parties, commands
// and lines that were refused, such as those of the muted, are no events.
type Said struct {
	Player  Player
	Channel wire.Channel // wire.Nearby or wire.Everyone
	Text    string
}

// Dropped stands in for events that the subscriber was too slow to be given.
type Dropped struct{ Count int }

func (Joined) event()   {}
func (Levelled) event() {}
func (Died) event()     {}
func (Won) event()      {}
func (Said) event()     {}
func (Dropped) event()  {}
