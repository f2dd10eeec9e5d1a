package tui

import (
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

func answer(turn, number int) wire.Intent {
	return wire.Intent{Kind: wire.Answer, Amount: turn, Slot: number}
}

func TestAConversationIsFollowedTurnByTurnAndClosesAtItsEnd(t *testing.T) {
	inWorld(t, classic, sample.Laden(), func(c *testClient) {
		c.receive(sample.Talking(), sample.MerchantVisit)
		c.sees("What brings you here?", "A drink. (5 gold)", "The best room. (needs 900 gold)")
		c.press("\t\t\t\t\r") // round the entries, past the one that is locked, to the merchant's own
		c.sees("Buy for")
		c.press(esc)

		c.pass(time.Second)
		c.receive(sample.Talking(), sample.MerchantVisit)
		c.press("\t\t")
		aside := sample.Talking()
		aside.Talk = &wire.Talk{Speaker: 9, Turn: 8, Aside: true, Says: "Are you sure?", Choices: []wire.Choice{{Text: "Quite."}}}
		c.twice("\r", aside)
		c.sent(answer(7, 0))
		c.sees("Are you sure?")
		c.lacks("Buy and sell")
		c.pass(time.Second)
		c.press("\r")
		c.sent(answer(8, 0))
		c.receive(sample.Laden())
		c.lacks("Are you sure?")
		c.lacks("Buy something.")
	})
}

func TestEveryLineOfALongChoiceCanBeTouchedOnAPhone(t *testing.T) {
	inWorld(t, Size{Width: 44, Height: 36}, sample.Laden(), func(c *testClient) {
		c.receive(sample.Talking(), sample.MerchantVisit)
		c.click("The best room")
		c.sent()
		c.click("last winter.")
		c.sent(answer(7, 0))
	}, func(_ *fakeLink, term *Terminal) { term.Touch = true })
}

func TestAQuestWaitsToBeAskedAboutBesideAConversation(t *testing.T) {
	view := sample.Talking()
	view.Self.Sheet.Quests[0].State, view.Self.Sheet.Quests[0].Excludes = wire.QuestOffered, []string{"Cats"}
	inWorld(t, classic, view, func(c *testClient) {
		c.receive(view, sample.QuestVisit)
		c.lacks("Accept:")
		c.click("Ask about:")
		c.sees("Accept:", "Taking it rules out: Cats")
		c.lacks("A drink.")
		c.pass(time.Second)
		c.click("Talk of something else")
		c.sees("A drink.")
		c.sent()
	})
}

func TestThePlainModeReadsASpeechAsOneLine(t *testing.T) {
	view := sample.Talking()
	view.Talk.Says = strings.Join(numbered(25), " ")
	inWorld(t, classic, view, func(c *testClient) {
		c.receive(view, sample.MerchantVisit)
		c.wrote(view.Talk.Says)
	}, func(_ *fakeLink, term *Terminal) { term.Plain = true })
}
