package tui

import (
	"context"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

// inEveryMode runs a test in a terminal, in the plain mode and in a browser.
func inEveryMode(t *testing.T, test func(*testClient)) {
	for name, mode := range map[string]func(*fakeLink, *Terminal){
		"terminal": func(*fakeLink, *Terminal) {},
		"plain":    func(_ *fakeLink, term *Terminal) { term.Plain = true },
		"browser":  func(_ *fakeLink, term *Terminal) { term.Browser = true },
	} {
		t.Run(name, func(t *testing.T) { inWorld(t, classic, sample.Calm(), test, sociable, mode) })
	}
}

func (c *testClient) wrote(text string) {
	c.Helper()
	if !strings.Contains(c.output.String(), text) {
		c.Fatalf("%q was never shown", text)
	}
}

func whisperFrom(name string) wire.Chat {
	return wire.Chat{Channel: wire.Whisper, From: name, To: "Ada", Text: "psst"}
}

func TestAWhisperIsAWhisperHoweverItIsSpelled(t *testing.T) {
	inEveryMode(t, func(c *testClient) {
		for _, line := range []string{
			"\r /w bob secret", "\r／w bob secret", "／w bob secret", "\r/w\u3000bob\u3000secret", "\r\u3000／Ｗ\u3000ｂｏｂ secret",
			"\r/w\u00a0bob  secret", "\r/ w bob secret", "\r\x1b[200~\ufeff\t/w\tbob\tsecret\x1b[201~",
		} {
			c.typesFor(line+"\r", wire.Say{Channel: wire.Whisper, To: "bob", Text: "secret"})
		}
	})
}

func TestAReplyGoesToWhomThePromptNamed(t *testing.T) {
	inEveryMode(t, func(c *testClient) {
		for _, halves := range [][2]string{{"/r my", " secret"}, {"/r", " my secret"}, {"\r/", "R my secret"}, {"/r", "\rmy secret"}} {
			c.receive(nil, whisperFrom("Bob"))
			c.press(halves[0])
			c.receive(nil, whisperFrom("Eve"))
			c.press(halves[1])
			c.typesFor("\r", wire.Say{Channel: wire.Whisper, To: "Bob", Text: "my secret"})
		}
	})
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.receive(nil, whisperFrom("Eve"))
		c.press("/r x")
		c.sees("/w Eve x")
	})
}

func TestNothingThatHappensByItselfTakesTheKeysFromALine(t *testing.T) {
	inEveryMode(t, func(c *testClient) {
		c.press("\r")
		for _, happen := range []func(){
			func() { c.receive(sample.Fallen()) },
			func() { c.receive(sample.Calm()) },
			func() { c.receive(sample.Staked()) },
			func() { c.receive(sample.Deep()) },
			func() { c.receive(nil, wire.Invitation{From: "Eve"}, sample.FourFriends) },
			func() { c.receive(sample.Laden(), sample.MerchantVisit) },
			func() { c.receive(nil, wire.Ending{Text: "The bell is quiet."}) },
			func() { c.resize(Size{10, 5}) },
			func() { c.resize(classic) },
		} {
			happen()
			c.press("n")
			c.press("d")
		}
		c.typesFor("\r", wire.Say{Channel: wire.Nearby, Text: strings.Repeat("nd", 9)})
		c.sent()
		c.wrote("bell")
	})
}

func TestASearchOutlastsDeathAndALineARefusedWatch(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.press("/who\rb")
		c.receive(sample.Fallen())
		c.press("ob")
		c.sees("Type to find: bob", "You have fallen")
		c.press(esc)
		c.receive(sample.Calm())

		refuse := make(chan struct{})
		c.link.answer = func(context.Context, wire.Request) (wire.Reply, error) {
			<-refuse
			return nil, &wire.Refusal{Reason: "No."}
		}
		c.press("/watch Bob\r\rwa")
		close(refuse)
		c.pass(0)
		c.press("sd")
		c.sees("Nearby: wasd")
		c.sent()
	})
}

func TestEscAndAKeyInOnePacketAreBothHeeded(t *testing.T) {
	inEveryMode(t, func(c *testClient) {
		for _, page := range []string{"\r", "i", "/"} {
			c.press(page)
			c.press(esc + "d")
			c.sent(stepEast)
		}
		c.press("i")
		c.press(esc + "b")
		c.press("d") // which the book has, and ignores
		c.sent()
		c.press(esc)

		c.press("\rone two")
		c.press(esc + "\x7f") // Alt and Backspace
		c.typesFor("\r", wire.Say{Channel: wire.Nearby, Text: "one"})
	})
}

func TestEveryChannelShowsItsLimitAndSaysWhenItIsReached(t *testing.T) {
	full := strings.Repeat("é", wire.MaxChat)
	for start, want := range map[string]wire.Say{
		"\r": {Channel: wire.Nearby}, "/all ": {Channel: wire.Everyone}, "/p ": {Channel: wire.ToParty},
		"/w Bartholomew ": {Channel: wire.Whisper, To: "Bartholomew"},
	} {
		want.Text = full
		inWorld(t, small, sample.Calm(), func(c *testClient) {
			c.press(start + strings.Repeat("é", 10))
			c.sees("10/240")
			c.press("\x1b[200~" + full[10*len("é"):] + "\x1b[201~")
			c.sees("240/240")
			c.lacks("full")
		})
		inEveryMode(t, func(c *testClient) {
			c.press(start + "\x1b[200~" + full + "more\x1b[201~")
			c.wrote("full:")
			c.typesFor("\r", want)
		})
	}
}

func TestAnUnmarkedPasteIsNeitherSentNorPlayed(t *testing.T) {
	inEveryMode(t, func(c *testClient) {
		for _, paste := range []string{"Wade", "was sad", "sad, sad", "/usr/bin/sed\rdd"} {
			c.typesFor(paste)
			c.sent()
		}
		c.press("\r")
		c.pass(pastePause)
		c.typesFor("the password is swordfish\r")
		c.typesFor("\r", wire.Say{Channel: wire.Nearby, Text: "the password is swordfish"})
	})
}

func TestTheDeathCardsLabelsAreTrueAndClickable(t *testing.T) {
	dead := sample.Fallen()
	dead.Self.Death.Raisable, dead.Self.Death.WakeAt = true, 0
	inWorld(t, large, dead, func(c *testClient) {
		c.sees("a friend can raise you")
		c.lacks("Enter to chat")
		for _, chat := range []string{"y", "\x14", c.clickOn("y to chat"), c.clickOn("y Chat")} {
			c.deliberately(chat)
			c.sees("Slain by", "Finish your line")
			c.typesFor("help me\r\r", wire.Say{Channel: wire.Nearby, Text: "help me"})
		}
		c.sent()
		c.deliberately(c.clickOn("Enter Wake"), c.clickOn("Press Enter to wake"))
		c.sent(wire.Intent{Kind: wire.Wake}, wire.Intent{Kind: wire.Wake})
		c.click("Esc Menu")
		c.sees("Back to the game")
	}, sociable)

	dead.Self.Death.Potions, dead.Self.Death.GoldLost = 2, 5
	dead.Self.Death.Hits = make([]wire.Hit, 8)
	dead.Self.Death.Hits[0].Amount = 1
	inWorld(t, small, dead, func(c *testClient) { c.sees("Slain by", "a friend can raise you", "Press Enter to wake") })
	inWorld(t, small, sample.Fallen(), func(c *testClient) { c.lacks("friend") })
}
