package api

import "example.com/undercroft/game/wire"

type talk struct {
	Actor   string       `json:"actor" about:"the speaker's id"`
	Turn    int          `json:"turn" about:"what an answer must repeat"`
	Topic   int          `json:"topic" about:"numbers this part of the conversation"`
	Aside   bool         `json:"aside,omitzero" about:"the talk has left the topic with which it opened"`
	Says    string       `json:"says" about:"what is said"`
	Choices []talkChoice `json:"choices" about:"how you may answer"`
}

type talkChoice struct {
	Choice int    `json:"choice" about:"its number, for answer"`
	Text   string `json:"text" about:"what you would say"`
	Price  string `json:"price,omitzero" about:"what it costs, in words"`
	Gold   int    `json:"gold,omitzero" about:"the part of that which is gold"`
	Locked bool   `json:"locked,omitzero" about:"you cannot make it now"`
}

func talkOf(t wire.Talk) talk {
	choices := each(t.Choices, func(c wire.Choice) talkChoice { return talkChoice{c.Number, c.Text, c.Price, c.Gold, c.Locked} })
	return talk{idText(t.Speaker), t.Turn, t.Topic, t.Aside, t.Says, choices}
}

func answerIntent(f *fields) wire.Intent {
	return wire.Intent{Kind: wire.Answer, Amount: f.number("turn"), Slot: f.number("choice")}
}
