package tui

import (
	"context"
	"fmt"
	"hash/crc32"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

// answersEverything is a server with something to show on every page.
func answersEverything(link *fakeLink, term *Terminal) {
	takesReports(link, term)
	social := link.answer
	link.answer = func(ctx context.Context, request wire.Request) (wire.Reply, error) {
		switch request.(type) {
		case wire.AskCode:
			return wire.Code{Text: testCode}, nil
		case wire.CodeShown, wire.SetDisplay:
			return wire.Done{}, nil
		case wire.AskSettings:
			return wire.Settings{Watchable: true}, nil
		case wire.WhoAmI:
			return wire.Credentials{Name: "Ada", Key: "SHA256:abc", Role: wire.Admin}, nil
		case wire.ListMail:
			return wire.Mailbox{Letters: []wire.Letter{{ID: 8, What: "war axe", Note: "won while away"}}}, nil
		case wire.Rename, wire.DeleteCharacter, wire.DeleteAccount:
			return wire.Question{Text: "Delete Ada, of level 3?", Consequences: []string{"Its goods and mail go with it.", "This cannot be undone."}}, nil
		case wire.ListKeys:
			return wire.Keyring{Keys: []wire.Key{{Label: "laptop", Fingerprint: "SHA256:abc", Current: true, Added: time.Now()}}}, nil
		}
		return social(ctx, request)
	}
}

// tour opens every page of play, and calls shoot on each.
func (c *testClient) tour(shoot func(label string)) {
	visit := func(packets ...string) {
		for _, keys := range packets {
			c.deliberately(keys)
			shoot(fmt.Sprintf("after %q", keys))
		}
		c.deliberately(esc)
	}
	shoot("title")
	c.receive(sample.Calm(), wire.Census{Online: 14})
	shoot("arrival")
	c.receive(sample.Together(), append([]wire.Event{sample.FourFriends, wire.Invitation{From: "Fay"}, wire.Line{Tone: wire.Bad, Text: "The goblin hits you for 5."}}, sample.EveryVoice...)...)
	shoot("party")
	visit("/code\r")
	visit("/keys\r", "\r")
	visit("/account\r", "ss\r")
	visit("/rename\r", "Eve\r")
	visit("/settings\r")
	visit("/whoami\r")
	visit("/loot\r")
	visit("/ignore\r")
	visit("/report\r", "\r")
	visit("/rules\r")
	visit("/friend\r", "\r")
	visit("/watchers\r")
	visit("/top\r")
	visit("/who\r", arrowDown, "\r")
	visit("p", "s\r")
	visit("\r", "hi")
	visit(esc)
	c.receive(sample.Slam(), wire.Party{})
	c.pass(time.Minute)
	c.receive(sample.Slam())
	shoot("telegraph")
	visit("b", "\r", "c", "?", "m", "x", " ", "/look ogre\r", "/help commands\r", "/log\r", "/help\r")
	c.receive(sample.Deep(), wire.Visit{Fixture: 9, Name: "shrine", Shrine: true, Mailbox: true, Rematch: "the ogre"})
	shoot("shrine, mail and rematch")
	visit()
	c.receive(sample.SwordSold(), sample.MerchantVisit)
	shoot("merchant")
	visit("\r", "\t", "\t")
	c.receive(sample.Talking(), sample.MerchantVisit)
	shoot("talk")
	visit()
	c.receive(sample.Laden(), sample.QuestVisit)
	shoot("offer")
	visit("t", "x", "i", "s")
	c.receive(sample.Staked())
	shoot("roll")
	c.receive(sample.Staked("Ada", "Bob"))
	shoot("master loot")
	c.receive(sample.Fallen())
	shoot("death")
	c.receive(sample.Deep(), sample.Victory)
	shoot("ending")
}

// picture is the screen's text, and a checksum that pins its colours too. It leaves
// out the ink of a blank, which nobody sees and which depends on earlier frames.
func (c *testClient) picture() string {
	sum := crc32.NewIEEE()
	for y := range c.term.Height() {
		for x := range c.term.Width() {
			cell := c.term.CellAt(x, y)
			style := cell.Style
			if cell.Content == " " && style.Attrs&uv.AttrReverse == 0 && style.Underline == uv.UnderlineNone {
				style = uv.Style{Bg: style.Bg}
			}
			fmt.Fprint(sum, style.String())
		}
	}
	return fmt.Sprintf("%sstyles %08x\n", c.screen(), sum.Sum32())
}

func TestCatalogueOfEveryPage(t *testing.T) {
	for _, device := range []struct {
		name  string
		size  Size
		touch bool
	}{{"pages-80x24", classic, false}, {"touch-40x25", phones[0], true}, {"touch-54x20", phones[1], true}} {
		t.Run(device.name, func(t *testing.T) {
			var got strings.Builder
			connect(t, device.size, func(c *testClient) {
				c.tour(func(label string) { fmt.Fprintf(&got, "==== %s\n%s", label, c.picture()) })
				c.resize(Size{30, 6})
				fmt.Fprintf(&got, "==== too small\n%s", c.picture())
			}, answersEverything, func(_ *fakeLink, term *Terminal) { term.Touch = device.touch })
			matchGolden(t, device.name, got.String())
		})
	}
}

func TestCatalogueOfThePlainMode(t *testing.T) {
	var got strings.Builder
	connect(t, classic, func(c *testClient) {
		c.tour(func(label string) {
			fmt.Fprintf(&got, "==== %s\n", label)
			for line := range strings.Lines(c.output.String()) {
				fmt.Fprintf(&got, "%q\n", strings.TrimSuffix(line, "\r\n"))
			}
			c.output.Reset()
		})
	}, answersEverything, func(_ *fakeLink, term *Terminal) { term.Plain = true })
	matchGolden(t, "plain", got.String())
}

func TestCatalogueOfTheTitle(t *testing.T) {
	var got strings.Builder
	known := []wire.Profile{{Name: "Ada", Level: 3, Depth: 2}, {Name: "Bea", Level: 1, Online: true}}
	for _, greeting := range []wire.Greeting{
		{Title: "Undercroft", HasKey: true, Claimed: true, Suggested: "Ada2", Note: "That name is taken."},
		{Title: "Undercroft", HasKey: true, Characters: known},
		{Title: "Undercroft", Characters: known, Merge: &wire.MergeOffer{Characters: []wire.Profile{{Name: "Cyd"}}}},
	} {
		connect(t, classic, func(c *testClient) {
			c.pass(time.Second)
			fmt.Fprintf(&got, "==== greeting\n%s", c.picture())
			c.press("\t")
			fmt.Fprintf(&got, "==== code\n%s", c.picture())
		}, withAccount(greeting))
	}
	matchGolden(t, "title", got.String())
}

func TestCatalogueOfTheConsoleAlone(t *testing.T) {
	var got strings.Builder
	atConsole(t, classic, newAdminServer(wire.Admin, 30), func(c *testClient) {
		for _, keys := range []string{
			"2", "/", "\r", "\r", "t", esc, "g", esc, "k", esc, "m", esc, "w", esc, esc, "3", "n", esc, "4", "\r", "5", "\r", "s", esc,
			"7", "a", esc, "m", esc, "s", esc, "r", "?",
		} {
			c.press(keys)
			if keys == "w" || keys == "\r" {
				c.survey()
			}
			if keys != esc {
				fmt.Fprintf(&got, "==== after %q\n%s", keys, c.picture())
			}
		}
	})
	matchGolden(t, "console-alone", got.String())
}
