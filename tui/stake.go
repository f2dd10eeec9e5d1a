package tui

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
)

// wager is the oldest stake as the notice line shows it. Its keys are ones that
// play does not use, so that a fight can go on round it.
type wager struct {
	name    string // empty for no stake
	rare    bool
	verdict wire.Verdict
	seconds int
	waiting int    // how many stakes are behind this one
	to      string // whom the master looter would give it to
	away    bool   // a page has the keys
}

func readWager(s *state) wager {
	if len(s.view.Stakes) == 0 {
		return wager{}
	}
	stake := &s.view.Stakes[0]
	return wager{
		name: stake.Item.Name, rare: stake.Item.Rare, verdict: stake.Item.Verdict,
		seconds: s.clock.countdown(stake.Until), to: s.awardee(stake), away: s.busy, waiting: len(s.view.Stakes) - 1,
	}
}

// awardee is the name that the master looter has turned to, or "" in a roll.
func (s *state) awardee(stake *wire.Stake) string {
	if len(stake.Among) == 0 {
		return ""
	}
	return stake.Among[s.nominee%len(stake.Among)]
}

func (w *wager) draw(c *canvas, p *pen) {
	keys := [...]keyLabel{{"n", "Need", "need"}, {"g", "Greed", "greed"}, {"v", "Pass", "pass"}}
	shown := keys[:]
	switch {
	case w.away:
		shown, keys[0] = keys[:1], keyLabel{"Esc", c.worded("to answer", "Answer"), backCommand}
	case w.to != "":
		shown, keys[0], keys[1] = keys[:2], keyLabel{"n", "Next", "need"}, keyLabel{"g", "Give to", "greed"}
	}
	room := p.room() - digits(w.seconds) - len(" s ")
	for _, key := range shown {
		room -= key.width() + 1
	}
	if w.to != "" && !w.away {
		room -= min(len(w.to), room/2) + 1
	}
	// Without a count, the second of two like items looks like an answer that was lost.
	if w.waiting > 0 && room >= 2*len("1 of 9: ") {
		p.text("1 of ", inkQuiet)
		p.number(w.waiting+1, inkQuiet)
		p.text(": ", inkQuiet)
		room -= len("1 of : ") + digits(w.waiting+1)
	}
	start := p.x
	p.clipped(w.name, room, itemInk(w.rare))
	if w.verdict != "" && p.x-start+len(w.verdict)+len(", ") <= room {
		p.text(", ", inkQuiet)
		p.text(string(w.verdict), verdictInk(w.verdict))
	}
	p.text(" ", inkPlain)
	p.seconds(w.seconds, inkCaution)
	for _, key := range shown {
		p.text(" ", inkPlain)
		drawKey(c, p, key)
	}
	if w.to != "" && !w.away {
		p.text(" ", inkPlain)
		p.clipped(w.to, p.room()-1, inkPlayer)
	}
}

// answerStake answers the oldest stake. For a master looter, the key for need
// turns to the next name and the key for greed gives.
func answerStake(kind wire.IntentKind) func(*model, string) tea.Cmd {
	return func(m *model, _ string) tea.Cmd {
		if len(m.view.Stakes) == 0 {
			return nil
		}
		switch stake := &m.view.Stakes[0]; {
		case len(stake.Among) == 0:
			m.repeats.arm() // or the next stake would get the same answer
			m.send(wire.Intent{Kind: kind, Item: stake.Item.ID})
		case kind == wire.Need:
			m.nominee++
		case kind == wire.Greed:
			m.repeats.arm()
			m.send(wire.Intent{Kind: wire.Award, Item: stake.Item.ID, Name: m.awardee(stake)})
		}
		return nil
	}
}
