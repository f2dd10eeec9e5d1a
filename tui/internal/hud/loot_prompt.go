package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// lootPrompt is the oldest stake as the notice line shows it. Its keys are ones that
// play does not use, so that a fight can go on round it.
type lootPrompt struct {
	Name    string // empty for no stake
	rare    bool
	Verdict wire.Verdict
	seconds int
	waiting int    // how many stakes are behind this one
	To      string // whom the master looter would give it to
	away    bool   // a page has the keys
}

func readLootPrompt(s *client.State) lootPrompt {
	if len(s.View.Stakes) == 0 {
		return lootPrompt{}
	}
	stake := &s.View.Stakes[0]
	return lootPrompt{
		Name: stake.Item.Name, rare: stake.Item.Rare, Verdict: stake.Item.Verdict,
		seconds: s.Clock.Countdown(stake.Until), To: s.Awardee(stake), away: s.Busy, waiting: len(s.View.Stakes) - 1,
	}
}

func (w *lootPrompt) draw(c *kit.Canvas, p *kit.Pen) {
	keys := [...]kit.KeyLabel{{Key: "n", Label: "Need", Click: kit.Command("need")}, {Key: "g", Label: "Greed", Click: kit.Command("greed")}, {Key: "v", Label: "Pass", Click: kit.Command("pass")}}
	shown := keys[:]
	switch {
	case w.away:
		shown, keys[0] = keys[:1], kit.KeyLabel{Key: "Esc", Label: c.Wording("to answer", "Answer"), Click: kit.Back{}}
	case w.To != "":
		shown, keys[0], keys[1] = keys[:2], kit.KeyLabel{Key: "n", Label: "Next", Click: kit.Command("need")}, kit.KeyLabel{Key: "g", Label: "Give to", Click: kit.Command("greed")}
	}
	room := p.Room() - kit.Digits(w.seconds) - len(" s ")
	for _, key := range shown {
		room -= key.Width() + 1
	}
	if w.To != "" && !w.away {
		room -= min(len(w.To), room/2) + 1
	}
	// Without a count, the second of two like items looks like an answer that was lost.
	if w.waiting > 0 && room >= 2*len("1 of 9: ") {
		p.Text("1 of ", kit.InkQuiet)
		p.Number(w.waiting+1, kit.InkQuiet)
		p.Text(": ", kit.InkQuiet)
		room -= len("1 of : ") + kit.Digits(w.waiting+1)
	}
	start := p.X
	p.Clipped(w.Name, room, ItemInk(w.rare))
	if w.Verdict != "" && p.X-start+len(w.Verdict)+len(", ") <= room {
		p.Text(", ", kit.InkQuiet)
		p.Text(string(w.Verdict), VerdictInk(w.Verdict))
	}
	p.Text(" ", kit.InkPlain)
	p.Seconds(w.seconds, kit.InkCaution)
	for _, key := range shown {
		p.Text(" ", kit.InkPlain)
		kit.DrawKey(c, p, key)
	}
	if w.To != "" && !w.away {
		p.Text(" ", kit.InkPlain)
		p.Clipped(w.To, p.Room()-1, kit.InkPlayer)
	}
}
