package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// warningLength is how long after a hit the player counts as under attack.
const warningLength = 3 * wire.Second

// castBar is the width of the player's own cast bar.
const castBar = 12

// Notice is the one thing that the player most needs to know, or nothing. Its
// parts are drawn in the order of its fields, each if it is set.
type Notice struct {
	Key     string     // leads the line
	Command kit.Action // what that key does, and so does a click
	Who     string     // another player
	Text    string
	Vital   string // what the pack calls health
	Rest    string // of the sentence that names it
	Subject string
	Damage  int    // that the subject did
	Wait    int    // the seconds until what the text says
	Way     string // a point of the compass
	Blow    string // the name of a telegraph underfoot
	seconds int    // until it lands
	Casting bool
	Stands  bool // whether it comes back, after anything more pressing, until it is acted on
	cast    int  // how much of castBar is full
	ink     *kit.Ink
	Loot    lootPrompt // drawn in place of the rest
	escapes bool       // whether it promises that Esc returns to play
	levelUp bool       // whether the line itself celebrates a new level
}

// noticePanel is the line above the log. No page covers it.
func noticePanel(s *client.State) kit.Panel {
	return kit.Memo(s, func(s *client.State) Notice {
		n := ReadNotice(s)
		n.levelUp = !s.RunOver() && s.Clock.Before(s.LevelUpUntil)
		return n
	}, drawNotice)
}

func drawNotice(c *kit.Canvas, n *Notice) {
	if n.levelUp {
		c.Fill('*', kit.InkSelf.Cell)
	} else {
		c.Fill('─', kit.InkQuiet.Cell)
	}
	if n.ink == nil {
		return
	}
	p := c.Row(0)
	p.X = 1
	p.Text(" ", n.ink)
	if n.Loot.Name != "" {
		n.Loot.draw(c, &p)
	}
	if n.Command != nil {
		p.Text(c.Wording(n.Key, "Tap:"), kit.InkKey)
		p.Text(" ", n.ink)
	}
	if n.Who != "" {
		p.Clipped(n.Who, p.Room()/3, n.ink)
		p.Text(" ", n.ink)
	}
	p.Clipped(n.Text, p.Room()-1, n.ink)
	if n.Vital != "" {
		p.Text(" ", n.ink)
		p.Text(n.Vital, n.ink)
		p.Clipped(n.Rest, p.Room()-1, n.ink)
	}
	if n.Subject != "" {
		p.Text(" ", n.ink)
		p.Clipped(n.Subject, p.Room()-1, kit.InkStrong)
	}
	if n.Damage != 0 {
		p.Text(" for ", n.ink)
		p.Number(n.Damage, n.ink)
	}
	if n.Wait != 0 {
		p.Text(" ", n.ink)
		p.Seconds(n.Wait, n.ink)
	}
	if n.Way != "" {
		p.Text(": ", n.ink)
		p.Clipped(n.Way, p.Room()-1, n.ink)
	}
	if n.Blow != "" {
		p.Text(" ", n.ink)
		drawWindup(&p, n.Blow, n.seconds, p.Room()-1, n.ink)
	}
	if n.Casting {
		p.Text(" ", n.ink)
		p.Bar(n.cast, castBar, castBar, n.ink)
	}
	p.Text(" ", n.ink)
	if n.Command != nil {
		c.Button(1, 0, p.X-1, n.Command)
	}
}

// ReadNotice picks what the notice line says now.
func ReadNotice(s *client.State) Notice {
	if s.RunOver() {
		return Notice{}
	}
	if n := readStop(s); n.ink != nil {
		return n
	}
	alive := s.View.Self.Death == nil
	if n := readWarning(s); n.ink != nil && alive {
		return n
	}
	if s.PackError != "" {
		return Notice{Text: s.PackError, ink: kit.InkBad}
	}
	if n := readPing(s.View); n.ink != nil {
		return n
	}
	if w := readLootPrompt(s); w.Name != "" {
		return Notice{Loot: w, ink: kit.InkPlain}
	}
	if s.Busy && !alive {
		return Notice{Text: "! You have fallen", ink: kit.InkAlarm}
	}
	if s.Busy || !alive || s.Watched {
		return Notice{}
	}
	if n := readHunter(s); n.ink != nil {
		return n
	}
	if n := readDuel(s); n.ink != nil {
		return n
	}
	if asker := s.View.TradeAsker; asker != "" {
		return Notice{Key: "/trade", Command: kit.Command("trade"), Who: asker, Text: "asks to trade", ink: kit.InkGood}
	}
	if from := s.FreshInvitation(); from != "" {
		return Notice{Key: "p", Command: kit.Command("party"), Text: "Party invitation from", Subject: from, ink: kit.InkGood}
	}
	return readOffer(s)
}

// readWarning is the part of the notice that shows behind a page too.
func readWarning(s *client.State) Notice {
	self := &s.View.Self
	coming, ground := worstThreat(s), s.View.Chart.TerrainAt(self.At)
	switch {
	case coming.pressing():
		return coming.notice(s)
	case s.Busy && self.HurtAt > s.WonAt && s.Clock.HurtWithin(&self.Actor, warningLength):
		return Notice{Text: s.Wording("! Under attack: Esc returns to play", "! Under attack: tap Back"), escapes: true, ink: kit.InkAlarm}
	case self.Marks.Has(wire.Stunned):
		return Notice{Text: "! You are stunned", ink: kit.InkAlarm}
	case self.Windup != nil:
		name, _ := screen.Cut(self.Windup.Name, minWidth-castBar-5)
		return Notice{Text: name, Casting: true, cast: s.Clock.Progress(self.Windup.Start, self.Windup.Land, castBar), ink: kit.InkNews}
	case client.LowHealth(self.Health, self.MaxHealth) && !s.Busy && !s.Watched && client.Potions(self.Sheet) > 0:
		return Notice{Text: "! Your", Vital: self.Sheet.HealthWord(), Rest: s.Wording(s.Text(" is low: r for {a potion}"), s.Text(" is low: tap {Potion}")), ink: kit.InkAlarm}
	case client.LowHealth(self.Health, self.MaxHealth):
		return Notice{Text: "! Your", Vital: self.Sheet.HealthWord(), Rest: " is low", ink: kit.InkAlarm}
	case self.Marks.Has(wire.Rooted):
		return Notice{Text: "! You are rooted, but can fight", ink: kit.InkCaution}
	case ground.Harmful:
		return Notice{Text: "! Get clear of", Subject: ground.Name, ink: kit.InkBad}
	case coming.kind != noThreat:
		return coming.notice(s)
	case s.Clock.Before(s.Combat.Mishap.Until):
		return Notice{Text: "Hit by", Subject: s.Combat.Mishap.Ability, Damage: s.Combat.Mishap.Amount, ink: kit.InkBad}
	}
	return Notice{}
}

// UrgesEscape reports whether the warning on screen promises that Esc returns to play.
func UrgesEscape(s *client.State) bool { return readWarning(s).escapes }
