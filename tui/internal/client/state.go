package client

import (
	"slices"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// State is what one client knows. Panels read it, and views and events change it.
type State struct {
	View       *wire.View // nil until the player is in the world
	Clock      Clock
	Online     int
	Party      *wire.Party // never nil, and replaced rather than changed
	Invitation Invitation
	Settings   wire.Settings
	Words      *wire.Vocabulary // the pack's, from the greeting and then from each sheet
	HasDelves  bool             // whether the pack has runs
	HasRules   bool             // whether the server has posted any
	// ServerCommands is those that the server's program has added.
	ServerCommands []wire.ChatCommand
	kit.Device

	PackError string // the first thing that keeps an author's saved pack from loading

	Busy    bool // whether a page has the keys that would move the player
	Skills  Skills
	Watch   *Watch // nil unless the player is watching someone
	Watched bool   // whether this is the state of someone watched

	// These are of the present floor.
	Arrivals     int       // counts the views that have begun a floor afresh
	Impact       Impact    // the latest
	MetBoss      bool      // whether its boss has been in sight
	LevelUpUntil wire.Tick // when the flourish for a new level ends
	WonAt        wire.Tick // when the ending came; hits until then are no cause for alarm
	stairs       stairFinder
	// NotReadyUntil is when each slot stops flashing for having been pressed too soon.
	NotReadyUntil [wire.Slots]wire.Tick

	NewAbility string      // an ability that the player has yet to look up
	Nominee    int         // how often a master looter has turned to the next name
	bagSeen    *wire.Sheet // as the player last saw it in the open bag
	upgrade    upgradeFinder
	phrasebook phrasebook

	changed Parts // by views, since the last TakeChanges
	tally   tally // as of then

	// These are large, and come last so that the rest share few lines of the processor's cache.
	Combat Combat // of the present floor
	Log    Log
	Chat   Chat
}

// NewState is what a client knows before the server has said anything.
func NewState(d kit.Device) *State { return &State{Device: d, Party: &wire.Party{}} }

// Dead reports whether the player has fallen.
func (s *State) Dead() bool { return s.View != nil && s.View.Self.Death != nil }

// See takes the newest view.
func (s *State) See(view *wire.View, now time.Time) {
	old := s.View
	s.replaceView(view, now)
	s.Skills.observe(view)
	if old != nil {
		s.noteLearned(old)
		s.noteLevel(old)
	}
	s.MetBoss = s.MetBoss || BossIn(view) != nil
}

// replaceView is the part of See that holds for a watched player too.
func (s *State) replaceView(view *wire.View, now time.Time) {
	old := s.View
	s.View = view
	if sheet := view.Self.Sheet; sheet != nil {
		s.Words = sheet.Words
	}
	s.changed |= changedParts(old, view)
	s.Clock.set(view.Now, now)
	if run := view.Run; run != nil && (run.Stopped || run.Over) {
		s.Clock.hold()
	}
	if view.Continues(old) {
		s.Impact.observe(old, view)
		return
	}
	// Nothing is kept that counts in the last floor's ticks, ids or tiles.
	s.Arrivals++
	s.Impact, s.MetBoss, s.LevelUpUntil, s.WonAt = Impact{}, false, 0, 0
	s.Combat, s.NotReadyUntil = Combat{}, [wire.Slots]wire.Tick{}
}

// Record takes an event that adds to what is known, and ignores any other.
func (s *State) Record(event wire.Event) {
	switch event := event.(type) {
	case wire.Line:
		s.recordLine(event)
	case wire.CombatEvent:
		s.recordCombat(event)
	case wire.Grave:
		s.recordGrave(event)
	case wire.PackProblems:
		s.recordPackProblems(event)
	case wire.Census:
		s.Online = event.Online
	case wire.Chat:
		s.recordChat(event)
	case wire.Party:
		s.seeParty(event)
	case wire.Invitation:
		s.invited(event.From)
	}
}

// Advance starts a frame, on the player's clock and on that of whom they watch.
func (s *State) Advance(now time.Time) {
	s.Clock.advance(now)
	if s.Watch != nil {
		s.Watch.Clock.advance(now)
	}
}

// NoteVictory marks the moment of the ending.
func (s *State) NoteVictory() { s.WonAt = s.Clock.base }

// Refuse logs why something cannot be done.
func (s *State) Refuse(reason string) { s.Log.Add(wire.Line{Tone: wire.Refused, Text: reason}) }

// Inform logs news that is not of the dungeon.
func (s *State) Inform(text string) { s.Log.Add(wire.Line{Tone: wire.System, Text: text}) }

// noteLearned remembers the newest ability that a rise in level has taught,
// until the book is opened.
func (s *State) noteLearned(old *wire.View) {
	if s.View.Self.Level <= old.Self.Level {
		return
	}
	for _, a := range s.View.Self.Sheet.Book {
		known := func(was wire.Ability) bool { return was.ID == a.ID && !was.Locked }
		if !a.Locked && !slices.ContainsFunc(old.Self.Sheet.Book, known) {
			s.NewAbility = a.Name
		}
	}
}

// levelUpLength is how long the flourish for a new level lasts.
const levelUpLength = 3 * wire.Second

// noteLevel starts the flourish, which takes no key and covers nothing.
func (s *State) noteLevel(old *wire.View) {
	if s.View.Self.Level > old.Self.Level {
		s.LevelUpUntil = s.View.Now + levelUpLength
	}
}

// NextChange is when the frame goes out of date, by either zone's clock.
func (s *State) NextChange() time.Time {
	next := s.Clock.nextChange()
	if s.Watch != nil {
		if theirs := s.Watch.Clock.nextChange(); next.IsZero() || !theirs.IsZero() && theirs.Before(next) {
			return theirs
		}
	}
	return next
}
