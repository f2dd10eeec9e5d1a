package pages

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// talkWith is the conversation that a view has with a fixture, or nil.
func talkWith(view *wire.View, fixture wire.EntityID) *wire.Talk {
	if view.Talk == nil || view.Talk.Speaker != fixture {
		return nil
	}
	return view.Talk
}

// whileTalking is the lasts of a visit, which also ends when a conversation in it does.
func whileTalking(now *wire.View, fixture wire.EntityID) func(*wire.View) bool {
	beside, begun := besideFixture(now.Zone, fixture), talkWith(now, fixture) != nil
	return func(view *wire.View) bool {
		talking := talkWith(view, fixture) != nil
		begun = begun || talking
		return beside(view) && talking == begun
	}
}

// hasChoices reports whether the visit has a conversation in which something can be answered.
func (v visit) hasChoices() bool { return v.talk != nil && len(v.talk.Choices) > 0 }

func offerWords(c *kit.Card, v visit, width int) {
	says := v.Says
	if v.talk != nil {
		says = v.talk.Says
	}
	c.Paragraph(says, width, kit.InkPlain)
}

// offerChoices shows a price beside its choice. One that cannot be paid for cannot be selected.
func offerChoices(c *kit.Card, v visit, width int) {
	if v.talk == nil {
		return
	}
	for _, choice := range v.talk.Choices {
		answer := v.env.sending(wire.Intent{Kind: wire.Answer, Amount: v.talk.Turn, Slot: choice.Number})
		switch {
		case choice.Locked:
			c.AddLongEntry(choice.Text+" (needs "+choice.Price+")", width, kit.InkQuiet, nil)
		case choice.Price != "":
			c.AddLongEntry(choice.Text+" ("+choice.Price+")", width, kit.InkSpeech, answer)
		default:
			c.AddLongEntry(choice.Text, width, kit.InkSpeech, answer)
		}
	}
	if v.talk.Aside && len(c.Rows) == 0 {
		c.AddEntry(" Leave", kit.Back{})
	}
}
