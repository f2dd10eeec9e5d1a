package game

import (
	"fmt"
	"slices"

	"example.com/undercroft/game/ecs"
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
	Refusal error    // why an Edit was not made
	News    []string // for the whole server to hear
	// Gained has the players who won or lost something that should be saved at
	// once. To lose nothing and double nothing, save them together with all that follows.
	Gained  []Character
	Left    []Departure
	Letters []Letter      // sent
	Claimed []wire.ItemID // letters taken
	Deaths  []wire.Obituary
}

// EffectRun counts one effect of one cast.
type EffectRun struct {
	Kind    string
	Targets int // zero if it found nothing to work on
}

// Departure is a player leaving the zone.
type Departure struct {
	Character Character  // as they stood
	Onward    *Character // as they should enter another zone; nil if they are leaving the game
	Copy      int        // of the onward floor, if it matters which
}

// Stale names a player whose view has changed.
type Stale struct {
	Who    wire.CharacterID
	Urgent bool // by their own doing, so they are waiting for it
}

// Notice is an event for one player.
type Notice struct {
	To    wire.CharacterID
	Event wire.Event
}

func (z *Zone) clearOutput() {
	o := &z.out
	*o = Output{Stale: o.Stale[:0], Notices: o.Notices[:0], Events: o.Events[:0], Effects: o.Effects[:0], Left: o.Left[:0]}
}

// output finishes the Output, once nothing more will change.
func (z *Zone) output() *Output {
	for _, e := range z.gainers {
		if z.players.Has(e) {
			z.drawSheet(e)
			z.out.Gained = append(z.out.Gained, z.record(e))
		}
	}
	z.gainers = z.gainers[:0]
	return &z.out
}

// gained notes that a player's record has changed in a way that must not be lost.
func (z *Zone) gained(e ecs.Entity) {
	if !slices.Contains(z.gainers, e) {
		z.gainers = append(z.gainers, e)
	}
	z.refresh(e)
}

// refresh marks a player's view as stale. It does nothing for a creature.
func (z *Zone) refresh(e ecs.Entity) *Stale {
	p := z.players.Get(e)
	if p == nil {
		return nil
	}
	if i := p.staleAt; i >= len(z.out.Stale) || z.out.Stale[i].Who != p.Record.ID {
		p.staleAt = len(z.out.Stale)
		z.out.Stale = append(z.out.Stale, Stale{Who: p.Record.ID})
	}
	return &z.out.Stale[p.staleAt]
}

// forget takes back that the view of a player who has left is stale.
func (z *Zone) forget(id wire.CharacterID) {
	z.out.Stale = slices.DeleteFunc(z.out.Stale, func(s Stale) bool { return s.Who == id })
	for i, stale := range z.out.Stale {
		z.players.Get(z.byCharacter[stale.Who]).staleAt = i
	}
}

// answer marks a player's view as stale by their own doing.
func (z *Zone) answer(e ecs.Entity) { z.refresh(e).Urgent = true }

// stir marks the view of everyone who sees a tile as stale. Whatever changes
// something that a view shows must call it, or show.
func (z *Zone) stir(p wire.Point) {
	for e := range z.witnesses(p) {
		z.refresh(e)
	}
}

// show tells everyone who sees e that it has changed.
func (z *Zone) show(e ecs.Entity) {
	if b := z.bodies.Get(e); b != nil {
		z.stir(b.At)
		z.refreshParty(e)
	}
}

// notify sends a player an event.
func (z *Zone) notify(e ecs.Entity, event wire.Event) {
	z.out.Notices = append(z.out.Notices, Notice{z.players.Get(e).Record.ID, event})
}

// tell adds a line to a player's log. It does nothing for a creature.
func (z *Zone) tell(e ecs.Entity, tone wire.Tone, format string, args ...any) {
	if z.players.Has(e) {
		z.notify(e, wire.Line{Tone: tone, Text: fmt.Sprintf(format, args...)})
	}
}

// tellAll adds a line to the log of every player in the zone.
func (z *Zone) tellAll(tone wire.Tone, format string, args ...any) {
	for e := range z.players.All() {
		z.tell(e, tone, format, args...)
	}
}

// tellAnywhere adds a line to a character's log, in this zone or not.
func (z *Zone) tellAnywhere(id wire.CharacterID, line wire.Line) {
	if e, here := z.byCharacter[id]; here {
		z.notify(e, line)
	} else {
		z.out.Relayed = append(z.out.Relayed, Notice{id, line})
	}
}

// tellOthers adds a line to the log of every other player who sees e.
func (z *Zone) tellOthers(e ecs.Entity, tone wire.Tone, format string, args ...any) {
	for witness := range z.witnesses(z.bodies.Get(e).At) {
		if witness != e {
			z.tell(witness, tone, format, args...)
		}
	}
}

// report raises a raw event about e, filling in what it can.
func (z *Zone) report(e ecs.Entity, event wire.ZoneEvent) {
	event.Zone, event.Tick, event.Entity = z.spec.ID, z.Now(), wire.EntityID(e)
	if b := z.bodies.Get(e); b != nil {
		event.Name, event.At = b.Name, b.At
	}
	z.out.Events = append(z.out.Events, event)
}

// the is e's name in the middle of a sentence: "Ada" or "the goblin".
func (z *Zone) the(e ecs.Entity) string { return called("the", z.bodies.Get(e)) }

// an is e's name to someone who has not met it: "Ada" or "an ogre".
func (z *Zone) an(e ecs.Entity) string { return called("a", z.bodies.Get(e)) }

// called puts an article before a name, unless a capital marks it as a proper one.
func called(article string, b *body) string {
	switch first := b.Name[0]; {
	case b.Kind == wire.Player || first < 'a':
		return b.Name
	case article == "a" && (first == 'a' || first == 'e' || first == 'i' || first == 'o' || first == 'u'):
		return "an " + b.Name
	}
	return article + " " + b.Name
}

// capital makes a phrase fit to start a sentence.
func capital(phrase string) string {
	if phrase != "" && 'a' <= phrase[0] && phrase[0] <= 'z' {
		return string(phrase[0]-'a'+'A') + phrase[1:]
	}
	return phrase
}
