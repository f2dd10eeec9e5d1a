package state

import (
	"cmp"
	"iter"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Player is a body that someone is playing.
type Player struct {
	// Record is the character. Its place, vitals and timers are as they were on
	// joining; in the zone, those live in other components.
	Record record.Character
	Controls
	Seen Seen
	// Recalled has the tiles, by their index, that were not as the map was made when
	// the player last saw them.
	Recalled map[int]terrain.Tile `json:",omitzero"`
	Party    Membership
	JoinedAt wire.Tick

	RoundTrip wire.Tick `json:",omitzero"` // of their link
	// ScaledTo is the lower level at which they fight beside a newcomer, or zero.
	ScaledTo int `json:",omitzero"`

	InCombat    bool
	CombatUntil wire.Tick
	SafetyAt    wire.Tick  // when arriving gives safety again
	Away        bool       // the link has dropped
	Stalled     bool       `json:",omitzero"` // the link is silent; only a run cares
	Hits        []wire.Hit `json:",omitzero"` // the latest, for the death screen

	Claimed []wire.ItemID `json:",omitzero"` // the latest letters collected

	Loadout    `json:"-"`  // see DeriveBuild
	Chart      *wire.Chart `json:"-"` // the tiles in Seen
	StaleIndex int         `json:"-"` // where in the outbox's list the player last stood
	Sheet      CachedSheet `json:"-"`
}

// Played is the character's whole time in the dungeon.
func (p *Player) Played(now wire.Tick) wire.Tick { return p.Record.Played + now - p.JoinedAt }

// Win notes that the character has won the game, and returns the event that says so.
func (p *Player) Win(text string, now wire.Tick) wire.Ending {
	played := max(1, p.Played(now))
	p.Record.WonIn = cmp.Or(p.Record.WonIn, played)
	return wire.Ending{Text: text, Played: played}
}

// Grace is how long a hit that could be dodged waits for the player's step to arrive.
func (p *Player) Grace() wire.Tick {
	if p.Away {
		return 0
	}
	return min(p.RoundTrip, wire.MaxGrace)
}

// Unscaled is some of the player's stats with their own level, for what goes by that:
// prices, what they have learned, and the way to the next.
func (p *Player) Unscaled(values stats.Values) stats.Values {
	if p.ScaledTo == 0 {
		return values
	}
	return append(stats.Values{p.Record.Level}, values[1:]...)
}

// CachedSheet is the sheet that a player's views share. The zero value is out of date.
type CachedSheet struct {
	*wire.Sheet
	Goal    string
	BookFor stats.Values // the stats for which the book and the build were written
	// These say which parts are up to date.
	HasStats, HasQuests bool
}

// Controls is what a player has asked for that is not yet over.
type Controls struct {
	Answered uint32
	Queue    []wire.Dir `json:",omitzero"`
	Rhythm   Rhythm     `json:",omitzero"`
	Target   ecs.Entity
	// AutoTarget is the target if the player did not choose it, but was hit by it.
	AutoTarget ecs.Entity `json:"Offered"`
	Attacking  bool       // the auto-attack repeats on Target
	// WorkAt is when a fixture may next be worked, so that a held key pulls a lever once.
	WorkAt wire.Tick `json:",omitzero"`
}

// Rhythm is how fast a player has been asking for steps in one direction.
type Rhythm struct {
	Dir   wire.Dir
	At    wire.Tick // of the latest
	Slack wire.Tick // what is left of it
	// Fresh says that the latest was no repeat, and Balked that the player has since
	// been told why the repeats lead nowhere.
	Fresh, Balked bool `json:",omitzero"`
}

// Membership is a player's party, as they were last told.
type Membership struct {
	ID      int64
	Rule    wire.LootRule
	Members []wire.CharacterID // the leader first
	Turn    int                // their place in the queue of round robin; the least is next
}

// Seen has one bit for each tile of a floor, row by row: whether a player has
// had it in sight.
type Seen []byte

// Has reports whether a tile of a floor of some width has been seen.
func (s Seen) Has(width int, p wire.Point) bool {
	i := p.Y*width + p.X
	return s[i/8]&(1<<(i%8)) != 0
}

// Add marks a tile as seen.
func (s Seen) Add(width int, p wire.Point) {
	i := p.Y*width + p.X
	s[i/8] |= 1 << (i % 8)
}

// Walk is a player's journey of many steps. Any intent ends it.
type Walk struct {
	Kind   wire.IntentKind
	Goal   wire.Point
	Quarry ecs.Entity      // to be attacked on arrival; Goal follows it
	Path   []wire.Point    `json:",omitzero"`
	Known  []wire.EntityID `json:",omitzero"` // already in sight when exploring began
}

// Ping is what a player has last pointed out to their party.
type Ping struct {
	At    wire.Point
	Body  ecs.Entity // who stood there, if anyone
	Name  string     // theirs
	Until wire.Tick
}

// Fallen marks a dead player, whose body stays until they wake.
type Fallen struct {
	Killer   string
	WakeAt   wire.Tick
	GoldLost int
}

// Players is the store of players.
type Players struct {
	*ecs.Store[Player]
	// ByID finds a character's body. It is in no snapshot.
	ByID map[wire.CharacterID]ecs.Entity
}

// Record is a player's character.
func (s Players) Record(e ecs.Entity) *record.Character { return &s.Get(e).Record }

// FirstOf is the first of two bodies that is a player, or zero.
func (s Players) FirstOf(a, b ecs.Entity) ecs.Entity {
	switch {
	case s.Has(a):
		return a
	case s.Has(b):
		return b
	}
	return 0
}

// Among is the bodies of those of some characters who are here.
func (s Players) Among(ids []wire.CharacterID) (here []ecs.Entity) {
	for _, id := range ids {
		if e, ok := s.ByID[id]; ok {
			here = append(here, e)
		}
	}
	return here
}

// PartyOf yields the rest of a player's party in this zone. Rosters arrive one
// player at a time, so two are together only once each names the other.
func (s Players) PartyOf(e ecs.Entity) iter.Seq[ecs.Entity] {
	return func(yield func(ecs.Entity) bool) {
		p := s.Get(e)
		if p == nil {
			return
		}
		for _, id := range p.Party.Members {
			other, here := s.ByID[id]
			if here && other != e && slices.Contains(s.Get(other).Party.Members, p.Record.ID) && !yield(other) {
				return
			}
		}
	}
}

// OutOfPlace is the code for refusing what is done only in some place, and at peace.
func (p *Player) OutOfPlace() wire.RefusalCode {
	if p.InCombat {
		return wire.RefusedInFight
	}
	return wire.RefusedNotBeside
}
