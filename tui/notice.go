package tui

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// warningLength is how long after a hit the player counts as under attack.
const warningLength = 3 * wire.Second

// castBar is the width of the player's own cast bar.
const castBar = 12

// notice is the one thing that the player most needs to know, or nothing. Its
// parts are drawn in the order of its fields, each if it is set.
type notice struct {
	command *command // whose key leads the line, and which a click gives
	text    string
	vital   string // what the pack calls health
	rest    string // of the sentence that names it
	subject string
	blow    string // the name of a telegraph underfoot
	seconds int    // until it lands
	casting bool
	cast    int // how much of castBar is full
	ink     *ink
	wager   wager // drawn in place of the rest
	glory   bool  // whether the line itself celebrates a new level
}

// noticePanel is the line above the log. No page covers it.
func noticePanel() panel {
	return shows(func(s *state) notice {
		n := readNotice(s)
		n.glory = s.clock.before(s.gloryUntil)
		return n
	}, drawNotice)
}

func drawNotice(c *canvas, n *notice) {
	if n.glory {
		c.Fill('*', inkSelf.cell)
	} else {
		c.Fill('─', inkQuiet.cell)
	}
	if n.ink == nil {
		return
	}
	p := c.row(0)
	p.x = 1
	p.text(" ", n.ink)
	if n.wager.name != "" {
		n.wager.draw(c, &p)
	}
	if n.command != nil {
		p.text(c.worded(n.command.shown, "Tap:"), inkKey)
		p.text(" ", n.ink)
	}
	p.clipped(n.text, p.room()-1, n.ink)
	if n.vital != "" {
		p.text(" ", n.ink)
		p.text(n.vital, n.ink)
		p.clipped(n.rest, p.room()-1, n.ink)
	}
	if n.subject != "" {
		p.text(" ", n.ink)
		p.clipped(n.subject, p.room()-1, inkStrong)
	}
	if n.blow != "" {
		p.text(" ", n.ink)
		p.windup(n.blow, n.seconds, p.room()-1, n.ink)
	}
	if n.casting {
		p.text(" ", n.ink)
		p.bar(n.cast, castBar, castBar, n.ink)
	}
	p.text(" ", n.ink)
	if n.command != nil {
		c.button(1, 0, p.x-1, n.command)
	}
}

func readNotice(s *state) notice {
	alive := s.view.Self.Death == nil
	if n := readWarning(s); n.ink != nil && alive {
		return n
	}
	if w := readWager(s); w.name != "" {
		return notice{wager: w, ink: inkPlain}
	}
	if s.busy && !alive {
		return notice{text: "! You have fallen", ink: inkAlarm}
	}
	if s.busy || !alive {
		return notice{}
	}
	if from := s.freshInvitation(); from != "" {
		return notice{command: commandFor("p"), text: "Party invitation from", subject: from, ink: inkGood}
	}
	if item := s.upgrade(); item != nil {
		return notice{command: commandFor("u"), text: "Wear your upgrade:", subject: item.Name, ink: inkGood}
	}
	if verb, subject := usable(s.view); verb != "" && s.skills&skillWalk != 0 {
		return notice{command: commandFor("e"), text: verb, subject: subject, ink: inkPlain}
	}
	if s.learned != "" {
		return notice{command: commandFor("b"), text: "New in your book:", subject: s.learned, ink: inkGood}
	}
	if s.clock.before(s.gloryUntil) {
		return notice{text: "A new level!", ink: inkGlory}
	}
	if hint := s.hint(); hint != "" {
		return notice{text: hint, ink: inkNews}
	}
	return notice{}
}

// readWarning is the part of the notice that shows behind a page too.
func readWarning(s *state) notice {
	self := &s.view.Self
	if t := telegraphAt(s.view, self.At); t != nil && t.Hostile {
		n := notice{text: "! Step off the xx:", blow: t.Name, seconds: s.clock.countdown(t.Land), ink: inkAlarm}
		if s.busy {
			n.text = s.worded("! Esc, and step off the xx:", "! Back, and step off the xx:")
		}
		return n
	}
	switch {
	case s.busy && self.HurtAt > s.wonAt && s.clock.hurtWithin(&self.Actor, warningLength):
		return notice{text: s.worded("! Under attack: Esc returns to play", "! Under attack: tap Back"), ink: inkAlarm}
	case self.Marks.Has(wire.Stunned):
		return notice{text: "! You are stunned", ink: inkAlarm}
	case self.Windup != nil:
		name, _ := screen.Cut(self.Windup.Name, minWidth-castBar-5)
		return notice{text: name, casting: true, cast: s.clock.progress(self.Windup.Start, self.Windup.Land, castBar), ink: inkNews}
	case lowHealth(self.Health, self.MaxHealth) && !s.busy && potions(self.Sheet) > 0:
		return notice{text: "! Your", vital: self.Sheet.HealthWord(), rest: s.worded(" is low: r for a potion", " is low: tap Potion"), ink: inkAlarm}
	case lowHealth(self.Health, self.MaxHealth):
		return notice{text: "! Your", vital: self.Sheet.HealthWord(), rest: " is low", ink: inkAlarm}
	case self.Marks.Has(wire.Rooted):
		return notice{text: "! You are rooted, but can fight", ink: inkCaution}
	}
	return notice{}
}

// usable says what the Use intent would be taken to mean, or "" for nothing. It
// tries things in the order that the zone does.
func usable(view *wire.View) (verb, subject string) {
	var fixture *wire.Actor
	for i := range view.Actors {
		switch a := &view.Actors[i]; {
		case !beside(view, a):
		case a.Marks.Has(wire.Dead):
			return "Help up", a.Name
		case a.Kind == wire.Fixture && fixture == nil:
			fixture = a
		}
	}
	for _, loot := range view.Loot {
		if loot.At.Range(view.Self.At) <= 1 && !loot.NoRoom {
			return "Pick up", loot.Name
		}
	}
	descend := "Go down the stairs"
	if depth := view.Zone.Depth; depth > 1 && depth == view.Self.Sheet.Depths {
		descend = "Take the long stair home"
	}
	switch tile := view.Chart.At(view.Self.At); {
	case tile == wire.StairsDown:
		return descend, ""
	case tile == wire.StairsUp && view.Zone.Depth > 1:
		return "Go up the stairs", ""
	case fixture != nil && fixture.Lore != nil && fixture.Lore.Use == "talk":
		return "Talk to", fixture.Name
	case fixture != nil && fixture.Lore != nil && fixture.Lore.Use == "trade":
		return "Trade with", fixture.Name
	case fixture != nil:
		return "Use", fixture.Name
	}
	for i := range 9 {
		if view.Chart.At(view.Self.At.Add(wire.Point{X: i%3 - 1, Y: i/3 - 1})) == wire.StairsDown {
			return descend, ""
		}
	}
	return "", ""
}

func beside(view *wire.View, a *wire.Actor) bool { return a.At.Range(view.Self.At) <= 1 }

// actorIn returns whoever in sight has an id, or nil.
func actorIn(view *wire.View, id wire.EntityID) *wire.Actor {
	for i := range view.Actors {
		if a := &view.Actors[i]; a.ID == id {
			return a
		}
	}
	return nil
}
