package api

import "example.com/undercroft/game/wire"

type talk struct {
	Actor   string       `json:"actor"`
	Turn    int          `json:"turn"`
	Topic   int          `json:"topic"`
	Aside   bool         `json:"aside,omitzero"`
	Says    string       `json:"says"`
	Choices []talkChoice `json:"choices"`
}

type talkChoice struct {
	Choice int    `json:"choice"`
	Text   string `json:"text"`
	Price  string `json:"price,omitzero"`
	Gold   int    `json:"gold,omitzero"`
	Locked bool   `json:"locked,omitzero"`
}

func talkOf(t wire.Talk) talk {
	choices := each(t.Choices, func(c wire.Choice) talkChoice { return talkChoice{c.Number, c.Text, c.Price, c.Gold, c.Locked} })
	return talk{idText(t.Speaker), t.Turn, t.Topic, t.Aside, t.Says, choices}
}

func answerIntent(f *fields) wire.Intent {
	return wire.Intent{Kind: wire.Answer, Amount: f.number("turn"), Slot: f.number("choice")}
}
