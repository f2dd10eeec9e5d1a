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
	"example.com/undercroft/tui/internal/pages"
	"example.com/undercroft/tui/internal/sample"
	"example.com/undercroft/tui/internal/screen"
)

const pageUp = "\x1b[5~"

// sociable answers as a server does that refuses nothing.
func sociable(link *fakeLink, _ *Terminal) {
	link.answer = func(ctx context.Context, request wire.Request) (wire.Reply, error) {
		switch request.(type) {
		case wire.Say, wire.PartyOrder, wire.Watch, wire.Watchable, wire.SetDisplay:
			return wire.Done{}, nil
		case wire.Ignore:
			return wire.IgnoreList{Names: []string{"Troll"}}, nil
		case wire.Befriend:
			return wire.FriendList{Friends: []wire.Friend{
				{Name: "Bob", Standing: wire.Friends, Seen: time.Now().Add(-3 * time.Hour)}, {Name: "Cyd", Standing: wire.Friends, Online: true},
				{Name: "Dot", Standing: wire.AskedByYou}, {Name: "Fay", Standing: wire.AskingYou},
			}}, nil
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
func (c *testClient) typesFor(keys string, want ...wire.Request) {
	c.Helper()
	c.link.requests = nil
	c.press(keys)
	if !slices.Equal(c.link.requests, want) {
		c.Fatalf("%q asked %+v, want %+v\n%s", keys, c.link.requests, want, c.screen())
	}
}

func (c *testClient) watches(view *wire.View) {
	c.link.updates <- wire.Update{Watched: view}
	c.pass(0)
}

func TestCatalogueOfSocialScreens(t *testing.T) {
	for _, size := range []Size{small, classic, large} {
		name := fmt.Sprintf("social-%dx%d", size.Width, size.Height)
		t.Run(name, func(t *testing.T) {
			var got strings.Builder
			inWorld(t, size, sample.Together(), func(c *testClient) {
				shoot := func(label string) { fmt.Fprintf(&got, "==== %s\n%s", label, c.screen()) }
				c.receive(nil, append([]wire.Event{sample.FourFriends}, sample.EveryVoice...)...)
				shoot("play")
				for _, keys := range []string{"\r\ton my way", pageUp, "p", "p\r", "/top\r", "/help\r"} {
					c.press(keys)
					shoot(fmt.Sprintf("after %q", keys))
					c.press(esc)
				}
				c.press("/watch Bob\r")
				c.watches(sample.BobsView())
				shoot("watching")
			}, sociable)
			matchGolden(t, name, got.String())
		})
	}
}

func TestTabAndCommandsChooseWhoHears(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.typesFor("\rwasd é\r", wire.Say{Channel: wire.Nearby, Text: "wasd é"})
		c.typesFor("\r \r/r hm\r/w\r")
		c.sees("Nobody has whispered", "To whom?")
		c.receive(nil, sample.FourFriends, sample.EveryVoice[3])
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
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.typesFor("\r\x1b[200~one\r\ntwo " + strings.Repeat("x", 900) + "\r\x1b[201~")
		c.typesFor("\r", wire.Say{Channel: wire.Nearby, Text: "one two " + strings.Repeat("x", wire.MaxChat-8)})
	}, sociable)
}

func TestADraftSurvivesAResizeAHitAndARefusal(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.press("/w Bob\rmy secret")
		for _, size := range []Size{{0, 0}, large, small} {
			c.resize(size)
		}
		hit := sample.Calm()
		hit.Self.Health, hit.Self.HurtAt = 21, sample.Now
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
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.link.answer = replying(nil, &wire.Refusal{Reason: "Nobody is called Bbo."})
		c.press("/w Bbo hi\r")
		sociable(c.link, nil)
		c.typesFor("\r!\r", wire.Say{Channel: wire.Whisper, To: "Bbo", Text: "hi!"})
		c.typesFor("\rhello\r", wire.Say{Channel: wire.Nearby, Text: "hello"})
	})
}

func TestChatStaysTextAndKeepsToItsPanel(t *testing.T) {
	inWorld(t, large, sample.Calm(), func(c *testClient) {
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
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		for n := range 300 {
			c.receive(nil, wire.Chat{Channel: wire.Nearby, From: "Bob", Text: fmt.Sprint("said ", n)}, wire.Line{Text: fmt.Sprint("logged ", n)})
		}
		c.sees("said 299", "logged 299")
		c.press(pageUp + pageUp)
		_, row := c.find("said 270")
		c.receive(nil, sample.EveryVoice[1])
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

func TestEarlierLinesAreTheLogsUntilSomeoneTalks(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.receive(nil, wire.Chat{Channel: wire.News, Text: "Ada reached depth 2."})
		c.press(pageUp)
		c.sees("─ LOG")
		c.press(esc)
		c.receive(nil, wire.Chat{Channel: wire.Nearby, From: "Bob", Text: "well done"})
		c.press(pageUp)
		c.sees("─ CHAT")
	})
}

func TestChatAndAPartyDrawWithoutAllocatingAndMostLinesDoNotScroll(t *testing.T) {
	var updates []wire.Update
	for n := range 120 {
		view := sample.Together()
		view.Party[1].Health, view.Party[1].At.Y = 1+n%30, 12+n%4
		updates = append(updates, wire.Update{View: view, Events: sample.EveryVoice[n%5:][:1]})
	}
	m, sent := bareModel(t, large, sample.Together())
	m.show(wire.Update{Events: []wire.Event{sample.FourFriends}})
	*sent = 0
	for _, update := range updates {
		m.show(wire.Update{Events: update.Events})
	}
	jumping := *sent
	*sent = 0
	for _, update := range updates {
		m.hud.Invalidate() // which scrolls at every line
		m.show(wire.Update{Events: update.Events})
	}
	t.Logf("bytes a line: %d, or %d if every line scrolled", int(jumping)/len(updates), int(*sent)/len(updates))
	if jumping*2 > *sent {
		t.Error("scrolling in jumps does not halve the bytes")
	}
	m.painter = discard{}
	showAll := func() {
		for _, update := range updates {
			m.show(update)
		}
	}
	// The count is the whole process's, so one try may have some that are not the frames'.
	if allocations := min(testing.AllocsPerRun(1, showAll), testing.AllocsPerRun(1, showAll), testing.AllocsPerRun(1, showAll)); allocations != 0 {
		t.Errorf("%d frames made %v allocations", len(updates), allocations)
	}
}

func TestThePartyShowsInTheSidebarAndOnTheMap(t *testing.T) {
	inWorld(t, large, sample.Together(), func(c *testClient) {
		c.receive(nil, sample.FourFriends)
		c.sees("PARTY", "9/32", "depth 3", "offline")
		if x, y := c.find("@c  "); x != 2*24 {
			c.Errorf("Cyd is drawn at %d,%d", x, y)
		}
		c.receive(sample.Fight(), wire.Party{})
		c.lacks("@c")
		c.lacks("PARTY")

		c.receive(sample.Together(), sample.FourFriends)
		for _, size := range []Size{{52, 20}, {80, 20}, classic, {116, 32}} {
			c.resize(size)
			c.sees("PARTY", "26/40", "D1 (13,13)")
		}
	})
}

func TestAnInvitationNeverBlocksPlay(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.receive(nil, wire.Invitation{From: "Bob"})
		c.press("d")
		c.sent(wire.Intent{Kind: wire.Move, Dir: wire.East})
		c.sees("p Party invitation from Bob")
		c.pass(30 * time.Second)
		c.lacks("Party invitation")
		c.typesFor("p\r", wire.PartyOrder{Verb: wire.AcceptInvite, Name: "Bob"})
		c.receive(sample.Calm(), wire.Invitation{From: "Cyd"})
		c.typesFor("/decline\r", wire.PartyOrder{Verb: wire.DeclineInvite})
		c.lacks("Party invitation")
	}, sociable)
}

func TestSocialCommandsAndTheirPagesAskTheServer(t *testing.T) {
	inWorld(t, classic, sample.Fight(), func(c *testClient) {
		c.typesFor("p\r", wire.PartyOrder{Verb: wire.Invite, Name: "Bob"})
		c.receive(sample.Together(), sample.FourFriends)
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
	var lists string
	campaign := hiringIn(sample.Together(), "")
	campaign.Self.Sheet.Trades, campaign.Duels = true, new(wire.Duels)
	for _, view := range []*wire.View{campaign, sample.Delving()} {
		inWorld(t, large, view, func(c *testClient) {
			c.press("/help\r")
			lists += c.screen()
		}, withServerCommands)
	}
	for _, command := range pages.Commands() {
		if command.Name != "" && !strings.Contains(lists, "/"+command.Name+" ") {
			t.Errorf("/%s is listed neither in the campaign nor in a run:\n%s", command.Name, lists)
		}
	}
}

func TestOneOfAThousandIsFoundByTyping(t *testing.T) {
	inWorld(t, small, sample.Calm(), func(c *testClient) {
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
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.typesFor("/watch bob\r", wire.Watch{Name: "bob"})
		c.watches(sample.BobsView())
		c.sees("WATCHING Bob  17/40  depth 4", "26/40", "D1 (13,13)", "SLAM 2s")
		c.pass(time.Second)
		c.sees("SLAM 1s")
		c.press("d1")
		c.click("SLAM")
		c.sent()
		c.typesFor("\rnice\r", wire.Say{Channel: wire.Nearby, Text: "nice"})

		hit := sample.Calm()
		hit.Self.Health, hit.Self.HurtAt = 21, sample.Now
		c.receive(hit)
		c.sees("WATCHING", "21/40", "Under attack")
		c.typesFor(esc, wire.Watch{})
		c.watches(sample.BobsView())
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

func TestWhatIsAskedJustBeforeLeavingReachesTheServerFirst(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		var served []wire.Request
		c.link.answer = func(ctx context.Context, request wire.Request) (wire.Reply, error) {
			if _, slow := request.(wire.Ignore); slow {
				time.Sleep(time.Second)
				served = append(served, request)
				return wire.IgnoreList{}, nil
			}
			served = append(served, request)
			return usualAnswer(ctx, request)
		}
		c.press("/ignore Troll\r")
		c.press("\x03")
		if err := <-c.result; err != nil {
			c.Fatal(err)
		}
		if want := []wire.Request{wire.Ignore{Name: "Troll"}, wire.Leave{}}; !slices.Equal(served, want) {
			c.Errorf("the server got %+v, want %+v", served, want)
		}
	})
}
