package tui

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

const pageUp = "\x1b[5~"

// sociable answers as a server does that refuses nothing.
func sociable(link *fakeLink, _ *Terminal) {
	link.answer = func(ctx context.Context, request wire.Request) (wire.Reply, error) {
		switch request.(type) {
		case wire.Say, wire.PartyOrder, wire.Watch, wire.Watchable:
			return wire.Done{}, nil
		case wire.Ignore:
			return wire.IgnoreList{Names: []string{"Troll"}}, nil
		case wire.Top:
			return wire.Boards{
				Leaders: []wire.Leader{{Name: "Mira", Level: 12, Deepest: 8, Kills: 310, Deaths: 4, WonIn: 3725 * wire.Second}, {Name: "Ada", Level: 1, Deepest: 1}},
				Deaths:  []wire.Obituary{{Name: "Bob", Level: 4, Depth: 3, Killer: "an ogre", When: time.Now().Add(-5 * time.Minute)}},
			}, nil
		}
		return usualAnswer(ctx, request)
	}
}

// typesFor presses keys, and checks the requests that they make.
func (c *client) typesFor(keys string, want ...wire.Request) {
	c.Helper()
	c.link.requests = nil
	if c.press(keys); !slices.Equal(c.link.requests, want) {
		c.Fatalf("%q asked %+v, want %+v\n%s", keys, c.link.requests, want, c.screen())
	}
}

var fourFriends = wire.Party{ID: 1, Rule: wire.NeedGreed, Members: []wire.Member{
	{Name: "Ada", Level: 1, Depth: 1, Online: true}, {Name: "Bob", Level: 1, Depth: 1, Online: true},
	{Name: "Cyd", Level: 2, Depth: 1, Online: true}, {Name: "Dot", Level: 5, Depth: 3, Online: true}, {Name: "Eve", Level: 3, Depth: 2},
}}

// together is the fight, with Bob in the party and Cyd in it out of sight.
func together() *wire.View {
	v := fight()
	v.Actors[1].Marks = wire.InParty
	v.Party = []wire.Actor{v.Actors[1], {ID: 3, Name: "Cyd", Kind: wire.Player, At: wire.Point{X: 24, Y: 14}, Health: 9, MaxHealth: 32}}
	return v
}

func bobsView() *wire.View {
	v := slam()
	v.Self.Name, v.Self.Health, v.Now = "Bob", 17, v.Now+1
	return v
}

func (c *client) watches(view *wire.View) {
	c.link.updates <- wire.Update{Watched: view}
	c.pass(0)
}

var everyVoice = []wire.Event{
	wire.Chat{Channel: wire.News, Text: "Mira reached depth 7."},
	wire.Chat{Channel: wire.Nearby, From: "Bob", Text: "stairs are north-east"},
	wire.Chat{Channel: wire.Everyone, From: "Mira", Text: "anyone for the last boss?"},
	wire.Chat{Channel: wire.Whisper, From: "Dot", To: "Ada", Text: "need a hand?"},
	wire.Chat{Channel: wire.Whisper, From: "Ada", To: "Dot", Text: "soon"},
	wire.Chat{Channel: wire.ToParty, From: "Cyd", Text: "hurt, coming up the south corridor with two spiders behind me"},
}

func TestCatalogueOfSocialScreens(t *testing.T) {
	for _, size := range []Size{small, classic, large} {
		name := fmt.Sprintf("social-%dx%d", size.Width, size.Height)
		t.Run(name, func(t *testing.T) {
			var got strings.Builder
			inWorld(t, size, together(), func(c *client) {
				shoot := func(label string) { fmt.Fprintf(&got, "==== %s\n%s", label, c.screen()) }
				c.receive(nil, append([]wire.Event{fourFriends}, everyVoice...)...)
				shoot("play")
				for _, keys := range []string{"\r\ton my way", pageUp, "p", "p\r", "/top\r", "/help\r"} {
					c.press(keys)
					shoot(fmt.Sprintf("after %q", keys))
					c.press(esc)
				}
				c.press("/watch Bob\r")
				c.watches(bobsView())
				shoot("watching")
			}, sociable)
			matchGolden(t, name, got.String())
		})
	}
}

func TestTabAndCommandsChooseWhoHears(t *testing.T) {
	inWorld(t, classic, calm(), func(c *client) {
		c.typesFor("\rwasd é\r", wire.Say{Channel: wire.Nearby, Text: "wasd é"})
		c.typesFor("\r \r/r hm\r/w\r")
		c.sees("Nobody has whispered", "To whom?")
		c.receive(nil, fourFriends, everyVoice[3])
		c.typesFor("\ra\t\r", wire.Say{Channel: wire.ToParty, Text: "a"})
		c.typesFor("\r\tb\r", wire.Say{Channel: wire.Everyone, Text: "b"})
		c.typesFor("\r\tc\r", wire.Say{Channel: wire.Whisper, To: "Dot", Text: "c"})
		c.typesFor("\r\td\r", wire.Say{Channel: wire.Nearby, Text: "d"})
		c.typesFor("/p e\r", wire.Say{Channel: wire.ToParty, Text: "e"})
		c.typesFor("\r/all f\r", wire.Say{Channel: wire.Everyone, Text: "f"})
		c.typesFor("/w Bob g h\r", wire.Say{Channel: wire.Whisper, To: "Bob", Text: "g h"})
		c.typesFor("/r i\r", wire.Say{Channel: wire.Whisper, To: "Dot", Text: "i"})
		c.typesFor("\rj\r", wire.Say{Channel: wire.Nearby, Text: "j"})
		c.typesFor("/w Bob\rk\r", wire.Say{Channel: wire.Whisper, To: "Bob", Text: "k"})
		c.typesFor("/say /l\r", wire.Say{Channel: wire.Nearby, Text: "/l"})
		c.sent()
	}, sociable)
}

func TestAPasteIsOneCappedLineAndIsNotSent(t *testing.T) {
	inWorld(t, classic, calm(), func(c *client) {
		c.typesFor("\r\x1b[200~one\r\ntwo " + strings.Repeat("x", 900) + "\r\x1b[201~")
		c.typesFor("\r", wire.Say{Channel: wire.Nearby, Text: "one two " + strings.Repeat("x", wire.MaxChat-8)})
	}, sociable)
}

func TestADraftSurvivesAResizeAHitAndARefusal(t *testing.T) {
	inWorld(t, classic, calm(), func(c *client) {
		c.press("/w Bob\rmy secret")
		for _, size := range []Size{{0, 0}, large, small} {
			c.resize(size)
		}
		hit := calm()
		hit.Self.Health, hit.Self.HurtAt = 21, testNow
		c.receive(hit)
		c.sees("To Bob: my secret", "21/40", "Under attack")
		c.press(esc)
		c.press("d")
		c.sent(wire.Intent{Kind: wire.Move, Dir: wire.East})

		c.link.answer = replying(nil, &wire.Refusal{Reason: "Slow down."})
		c.typesFor("\r\r", wire.Say{Channel: wire.Whisper, To: "Bob", Text: "my secret"})
		c.sees("! Slow down.")
		c.press("\r")
		c.sees("To Bob: my secret")
	})
}

func TestARefusedWhisperComesBackAsTypedAndLeavesTheChannelAlone(t *testing.T) {
	inWorld(t, classic, calm(), func(c *client) {
		c.link.answer = replying(nil, &wire.Refusal{Reason: "Nobody is called Bbo."})
		c.press("/w Bbo hi\r")
		sociable(c.link, nil)
		c.typesFor("\r!\r", wire.Say{Channel: wire.Whisper, To: "Bbo", Text: "hi!"})
		c.typesFor("\rhello\r", wire.Say{Channel: wire.Nearby, Text: "hello"})
	})
}

func TestChatStaysTextAndKeepsToItsPanel(t *testing.T) {
	inWorld(t, large, calm(), func(c *client) {
		c.receive(nil, wire.Line{Text: "A line of the log."})
		for _, text := range []string{strings.Repeat("漢字", 60), "👨‍👩‍👧 e\u0301\u0301 🇳🇴", "a\x1b]52;c;eA==\a\x1b[41m\u202e\r\nb"} {
			c.receive(nil, wire.Chat{Channel: wire.Nearby, From: "Bob", Text: text})
			c.sees("<Bob> ", " A line of the log. ")
			for row := range strings.SplitSeq(c.screen(), "\n") {
				if screen.Width(row) > large.Width {
					c.Fatalf("a row is too wide: %q", row)
				}
			}
		}
		if found := regexp.MustCompile("\x1b]|\a|\u202e|[\\[;]41m\x1b").FindString(c.output.String()); found != "" {
			c.Errorf("%q reached the terminal", found)
		}
	})
}

func TestEarlierLinesCanBeReadBackToABound(t *testing.T) {
	inWorld(t, classic, calm(), func(c *client) {
		for n := range 300 {
			c.receive(nil, wire.Chat{Channel: wire.Nearby, From: "Bob", Text: fmt.Sprint("said ", n)}, wire.Line{Text: fmt.Sprint("logged ", n)})
		}
		c.sees("said 299", "logged 299")
		c.press(pageUp + pageUp)
		_, row := c.find("said 270")
		c.receive(nil, everyVoice[1])
		if _, now := c.find("said 270"); now != row {
			c.Errorf("a new line moved what was being read from row %d to %d", row, now)
		}
		c.press(strings.Repeat(pageUp, 20))
		c.sees("said 201")
		c.lacks("said 200")
		c.press("\t" + strings.Repeat(pageUp, 20))
		c.sees("logged 236")
	})
}

func TestChatAndAPartyDrawWithoutAllocatingAndMostLinesDoNotScroll(t *testing.T) {
	var updates []wire.Update
	for n := range 120 {
		view := together()
		view.Party[1].Health, view.Party[1].At.Y = 1+n%30, 12+n%4
		updates = append(updates, wire.Update{View: view, Events: everyVoice[n%5:][:1]})
	}
	m, sent := bareModel(t, large, together())
	m.show(wire.Update{Events: []wire.Event{fourFriends}})
	*sent = 0
	for _, update := range updates {
		m.show(wire.Update{Events: update.Events})
	}
	jumping := *sent
	*sent = 0
	for _, update := range updates {
		m.layout = nil // which scrolls at every line
		m.show(wire.Update{Events: update.Events})
	}
	t.Logf("bytes a line: %d, or %d if every line scrolled", int(jumping)/len(updates), int(*sent)/len(updates))
	if jumping*2 > *sent {
		t.Error("scrolling in jumps does not halve the bytes")
	}
	m.painter = discard{}
	if allocations := testing.AllocsPerRun(1, func() {
		for _, update := range updates {
			m.show(update)
		}
	}); allocations != 0 {
		t.Errorf("%d frames made %v allocations", len(updates), allocations)
	}
}

func TestThePartyShowsInTheSidebarAndOnTheMap(t *testing.T) {
	inWorld(t, large, together(), func(c *client) {
		c.receive(nil, fourFriends)
		c.sees("PARTY", "9/32", "depth 3", "offline")
		if x, y := c.find("@c  "); x != 2*24 {
			c.Errorf("Cyd is drawn at %d,%d", x, y)
		}
		c.receive(fight(), wire.Party{})
		c.lacks("@c")
		c.lacks("PARTY")

		c.receive(together(), fourFriends)
		for _, size := range []Size{{52, 20}, {80, 20}, classic, {116, 32}} {
			c.resize(size)
			c.sees("PARTY", "26/40", "D1 (13,13)")
		}
	})
}

func TestAnInvitationNeverBlocksPlay(t *testing.T) {
	inWorld(t, classic, calm(), func(c *client) {
		c.receive(nil, wire.Invitation{From: "Bob"})
		c.press("d")
		c.sent(wire.Intent{Kind: wire.Move, Dir: wire.East})
		c.sees("p Party invitation from Bob")
		c.pass(invitationShown.Duration())
		c.lacks("Party invitation")
		c.typesFor("p\r", wire.PartyOrder{Verb: wire.AcceptInvite, Name: "Bob"})
		c.receive(calm(), wire.Invitation{From: "Cyd"})
		c.typesFor("/decline\r", wire.PartyOrder{Verb: wire.DeclineInvite})
		c.lacks("Party invitation")
	}, sociable)
}

func TestSocialCommandsAndTheirPagesAskTheServer(t *testing.T) {
	inWorld(t, classic, fight(), func(c *client) {
		c.typesFor("p\r", wire.PartyOrder{Verb: wire.Invite, Name: "Bob"})
		c.receive(together(), fourFriends)
		for keys, want := range map[string]wire.Request{
			"/invite Fay\r":   wire.PartyOrder{Verb: wire.Invite, Name: "Fay"},
			"/leave\r":        wire.PartyOrder{Verb: wire.LeaveParty},
			"/kick Bob\r":     wire.PartyOrder{Verb: wire.Kick, Name: "Bob"},
			"/leader Bob\r":   wire.PartyOrder{Verb: wire.Promote, Name: "Bob"},
			"/loot need\r":    wire.PartyOrder{Verb: wire.ShareBy, Rule: wire.NeedGreed},
			"/loot\rss\r":     wire.PartyOrder{Verb: wire.ShareBy, Rule: wire.RoundRobin},
			"/ignore Troll\r": wire.Ignore{Name: "Troll"},
			"/watchers off\r": wire.Watchable{},
			"/watchers\r\r":   wire.Watchable{Allow: true},
		} {
			c.typesFor(keys, want)
		}
		c.deliberately("pss\r")
		c.typesFor("\r", wire.PartyOrder{Verb: wire.JoinMember, Name: "Dot"})
		c.typesFor("/ignore\r", wire.Ignore{})
		c.typesFor("\r", wire.Ignore{Name: "Troll", Stop: true})
		c.sees("You no longer ignore Troll.")
		c.sent()
	}, sociable)
}

func TestHelpListsEveryCommand(t *testing.T) {
	inWorld(t, large, calm(), func(c *client) {
		c.press("/help\r")
		for _, command := range commands {
			if command.name != "" {
				c.sees("/" + command.name + " ")
			}
		}
	})
}

func TestOneOfAThousandIsFoundByTyping(t *testing.T) {
	inWorld(t, small, calm(), func(c *client) {
		c.link.answer = replying(crowd(1000), nil)
		c.press("/who\r")
		sociable(c.link, nil)
		c.press("ER73")
		c.lacks("player0")
		c.deliberately("\x1b[B\r")
		c.typesFor("\r", wire.PartyOrder{Verb: wire.Invite, Name: "player730"})
	})
}

func TestWatchingShowsTheirViewAndOnesOwnHealth(t *testing.T) {
	inWorld(t, classic, calm(), func(c *client) {
		c.typesFor("/watch bob\r", wire.Watch{Name: "bob"})
		c.watches(bobsView())
		c.sees("WATCHING Bob  17/40  depth 4", "26/40", "D1 (13,13)", "SLAM 2s")
		c.pass(time.Second)
		c.sees("SLAM 1s")
		c.press("d1")
		c.click("SLAM")
		c.sent()
		c.typesFor("\rnice\r", wire.Say{Channel: wire.Nearby, Text: "nice"})

		hit := calm()
		hit.Self.Health, hit.Self.HurtAt = 21, testNow
		c.receive(hit)
		c.sees("WATCHING", "21/40", "Under attack")
		c.typesFor(esc, wire.Watch{})
		c.watches(bobsView())
		c.lacks("WATCHING")

		c.press("/watch Bob\r")
		c.receive(nil, wire.WatchEnded{Reason: "Bob has left."})
		c.sees("Bob has left.")
		c.lacks("WATCHING")

		c.link.answer = replying(nil, &wire.Refusal{Reason: "Bob wants no watchers."})
		c.press("/watch Bob\r")
		c.sees("Bob wants no watchers.")
		c.lacks("WATCHING")
	}, sociable)
}
