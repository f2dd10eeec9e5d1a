package hud

import (
	"slices"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// threat is something that is about to land, and that the player should answer.
type threat struct {
	kind threatKind
	name string
	land wire.Tick
}

// threatKind says what the answer is. The most pressing has the highest value.
type threatKind uint8

const (
	noThreat threatKind = iota
	tetherOnFriend
	insideSharedArea
	outsideSharedArea
	tetherOnSelf
	heldByTether
	inHarmfulArea // or in the way of a shot, which is drawn alike
)

// threatAnswers leave room for a name and a countdown in the narrowest window.
var threatAnswers = [...]struct {
	text string
	ink  *kit.Ink
}{
	tetherOnFriend:    {"Step on the -- to cut:", kit.InkHighlight},
	insideSharedArea:  {"Stay in the oo:", kit.InkGood},
	outsideSharedArea: {"! Stand in the oo:", kit.InkHighlight},
	tetherOnSelf:      {"! Run, or get cover:", kit.InkAlarm},
	heldByTether:      {"! Held, till it is cut:", kit.InkAlarm},
	inHarmfulArea:     {"! Step off the xx:", kit.InkAlarm},
}

// worstThreat is the most pressing threat, and of those alike the first to land.
func worstThreat(s *client.State) (worst threat) {
	self := &s.View.Self.Actor
	weigh := func(t threat) {
		if t.kind > worst.kind || t.kind == worst.kind && t.land < worst.land {
			worst = t
		}
	}
	for i := range s.View.Telegraphs {
		t := &s.View.Telegraphs[i]
		weigh(threat{threatKindOf(t, self), t.Name, t.Land})
	}
	for i := range s.View.Projectiles {
		shot := &s.View.Projectiles[i]
		if land, reaches := shot.Reaches(self.At, s.View.Now); reaches && shot.Hostile && s.Clock.Before(land+shot.Pace) {
			weigh(threat{inHarmfulArea, shot.Name, land})
		}
	}
	return worst
}

func threatKindOf(t *wire.Telegraph, self *wire.Actor) threatKind {
	switch inside := slices.Contains(t.Tiles, self.At); {
	case t.Tethered == self.ID && self.Marks.Has(wire.Rooted):
		return heldByTether
	case t.Tethered == self.ID:
		return tetherOnSelf
	case t.Tethered != 0:
		return tetherOnFriend
	case !t.Hostile:
		return noThreat
	case t.Shared && inside:
		return insideSharedArea
	case t.Shared:
		return outsideSharedArea
	case inside:
		return inHarmfulArea
	}
	return noThreat
}

// pressing reports whether the player will be hurt if they stay as they are.
func (t threat) pressing() bool { return t.kind >= outsideSharedArea }

// notice names the threat and its answer. Behind a page, the first thing to do is to close it.
func (t threat) notice(s *client.State) Notice {
	n := Notice{Text: threatAnswers[t.kind].text, Blow: t.name, seconds: s.Clock.Countdown(t.land), ink: threatAnswers[t.kind].ink}
	switch {
	case s.Busy && t.kind == inHarmfulArea:
		n.Text, n.escapes = s.Wording("! Esc, and step off the xx:", "! Back, and step off the xx:"), true
	case s.Busy && t.pressing():
		n.Text, n.escapes = s.Wording("! Esc returns to play:", "! Tap Back:"), true
	case t.kind == inHarmfulArea:
		if slot := readyBlock(s); slot >= 0 {
			n.Text = "! Step off, or " + SlotKeys[slot:slot+1] + " " + s.View.Self.Sheet.Slots[slot].Short + ":"
		}
	}
	return n
}

// readyBlock is the first slot with a block that could be raised this instant, or -1.
func readyBlock(s *client.State) int {
	self, blocks := &s.View.Self, func(e wire.Effect) bool { return e.Kind == "block" }
	for slot := range self.Sheet.Slots {
		a := &self.Sheet.Slots[slot]
		if a.Quick && !self.Unaffordable[slot] && s.Clock.SecondsUntil(self.ReadyAt[slot]) == 0 && slices.ContainsFunc(a.Effects, blocks) {
			return slot
		}
	}
	return -1
}
