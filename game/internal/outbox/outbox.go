// Package outbox gathers what one input or step has to tell the world outside
// the zone: whose view is stale, who must be saved, lines for logs, and raw
// events. Of the zone's state it changes only the marks on players' cached views,
// and the time of a win.
package outbox

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Outbox is the Output that is being gathered.
type Outbox struct {
	Zone    wire.ZoneID
	Words   *wire.Vocabulary // which fill in every format
	Clock   state.Clock
	Board   *board.Board
	Bodies  state.Bodies
	Players state.Players

	Adventurers state.Adventurers

	Output
	unsaved []ecs.Entity
}

// Reset empties the outbox for the next input or step.
func (o *Outbox) Reset() {
	o.Output = Output{Stale: o.Stale[:0], Notices: o.Notices[:0], Events: o.Events[:0], Effects: o.Effects[:0], Left: o.Left[:0]}
}

// Finish completes the Output, once nothing more will change, with the records
// of those who must be saved. With a nil recordOf, nobody is, and goods have no history.
func (o *Outbox) Finish(recordOf func(ecs.Entity) record.Character) *Output {
	for _, e := range o.unsaved {
		if !o.Players.Has(e) {
			continue
		}
		o.SheetChanged(e)
		if recordOf != nil {
			o.Gained = append(o.Gained, recordOf(e))
		}
	}
	o.unsaved = o.unsaved[:0]
	if recordOf == nil {
		o.Movements = nil
	}
	return &o.Output
}

// Save notes that a player's record has changed in a way that must not be lost.
func (o *Outbox) Save(e ecs.Entity) {
	if !slices.Contains(o.unsaved, e) {
		o.unsaved = append(o.unsaved, e)
	}
	o.ViewChanged(e)
}

// Notify sends a player an event.
func (o *Outbox) Notify(e ecs.Entity, event wire.Event) {
	o.Notices = append(o.Notices, Notice{o.Players.Record(e).ID, event})
}

// Tell adds a line to a player's log. It does nothing for a creature.
func (o *Outbox) Tell(e ecs.Entity, tone wire.Tone, format string, args ...any) {
	if o.Players.Has(e) {
		o.Notify(e, wire.Line{Tone: tone, Text: o.Words.Textf(format, args...)})
	}
}

// Refuse tells a player why an intent came to nothing.
func (o *Outbox) Refuse(e ecs.Entity, code wire.RefusalCode, format string, args ...any) {
	if o.Players.Has(e) {
		o.Notify(e, o.Words.Refusal(code, format, args...).Line())
	}
}

// TellOthers adds a line to the log of every other player who sees e.
func (o *Outbox) TellOthers(e ecs.Entity, tone wire.Tone, format string, args ...any) {
	for witness := range o.Board.Witnesses(o.Bodies.At(e)) {
		if witness != e {
			o.Tell(witness, tone, format, args...)
		}
	}
}

// TellAll adds a line to the log of every player in the zone.
func (o *Outbox) TellAll(tone wire.Tone, format string, args ...any) {
	for e := range o.Players.All() {
		o.Tell(e, tone, format, args...)
	}
}

// TellAnywhere adds a line to a character's log, in this zone or not.
func (o *Outbox) TellAnywhere(id wire.CharacterID, line wire.Line) {
	if e, here := o.Players.ByID[id]; here {
		o.Notify(e, line)
	} else {
		o.Relayed = append(o.Relayed, Notice{id, line})
	}
}

// Announce has the whole server hear some news.
func (o *Outbox) Announce(format string, args ...any) {
	o.News = append(o.News, o.Words.Textf(format, args...))
}

// Reach notes a player's milestone, filling in who they are.
func (o *Outbox) Reach(e ecs.Entity, m Milestone) {
	c := o.Players.Record(e)
	m.Who, m.Name, m.Level = c.ID, c.Name, c.Level
	o.Milestones = append(o.Milestones, m)
}

// Win has a player win the game, and shows them its ending.
func (o *Outbox) Win(e ecs.Entity, text string) {
	first := o.Players.Record(e).WonIn == 0
	ending := o.Players.Get(e).Win(text, o.Clock.Now())
	o.Notify(e, ending)
	if first {
		o.Reach(e, Milestone{Kind: Won, Played: ending.Played})
	}
}

// Report raises a raw event about e, filling in what it can.
func (o *Outbox) Report(e ecs.Entity, event wire.ZoneEvent) {
	event.Zone, event.Tick, event.Entity = o.Zone, o.Clock.Now(), wire.EntityID(e)
	if b := o.Bodies.Get(e); b != nil {
		event.Name, event.At = b.Name, b.At
	}
	o.Events = append(o.Events, event)
}

// Audit raises one of the raw events by which every item and coin can be accounted for.
func (o *Outbox) Audit(e ecs.Entity, verb, detail string, amount int) {
	o.Report(e, wire.ZoneEvent{Topic: wire.Entities, Verb: verb, Detail: detail, Amount: amount})
}
