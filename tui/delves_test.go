package tui

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/sample"
)

// offering is a server with delves, for an account with some characters.
func offering(delves wire.Delves, characters ...wire.Profile) func(*fakeLink, *Terminal) {
	return func(link *fakeLink, _ *Terminal) {
		link.answer = func(ctx context.Context, request wire.Request) (wire.Reply, error) {
			switch request := request.(type) {
			case wire.Hello:
				return wire.Greeting{Title: "Undercroft", Tagline: "Nobody goes down alone.", Suggested: "Ada", Characters: characters, Daily: &delves.Daily}, nil
			case wire.AskDelves:
				return delves, nil
			case wire.AskRun:
				return sample.Report(), nil
			case wire.AskRuns:
				return wire.RunList{Runs: []wire.RunSummary{sample.Report().RunSummary}}, nil
			case wire.AskBoard:
				return wire.RunBoard{Kind: request.Kind, Date: delves.Daily.Date, Calling: "Poacher", Omen: delves.Daily.Omen, Entries: []wire.BoardEntry{
					{Place: 1, Run: sample.Leader, Streak: 12}, {Place: 2, Run: sample.Report().RunSummary, Streak: 1},
				}}, nil
			case wire.StartRun:
				if request.Character == "admin" {
					return nil, &wire.Refusal{Reason: "That name is reserved.", Suggestion: "Mira"}
				}
				return wire.Done{}, nil
			case wire.LeaveRun, wire.Play:
				return wire.Done{}, nil
			}
			return usualAnswer(ctx, request)
		}
	}
}

var withDelves = offering(sample.Delves())

// keyIn presses each key after a pause.
func (c *testClient) keyIn(packets ...string) {
	for _, keys := range packets {
		c.deliberately(keys)
	}
}

// requested checks that a request has been made once.
func (c *testClient) requested(want wire.Request) {
	c.Helper()
	times := 0
	for _, request := range c.link.requests {
		if request == want {
			times++
		}
	}
	if times != 1 {
		c.Fatalf("%+v was requested %d times, among %+v", want, times, c.link.requests)
	}
}

func (c *testClient) endRun() { c.receive(sample.Down(true), wire.RunEnded{ID: sample.RunID}) }

// tourDelves opens every page about runs, and calls shoot on each.
func (c *testClient) tourDelves(shoot func(label string)) {
	after := func(label string, packets ...string) {
		c.keyIn(packets...)
		shoot(label)
	}
	shoot("title")
	after("today's delve", arrowDown)
	after("kits", "ssss")
	after("board", "\t")
	after("report", "sss", "\r")
	after("feats", esc, "\t", "\t")
	c.receive(sample.Delving())
	shoot("in a run")
	after("fork", ">")
	after("whole map", esc, "m")
	after("this run", "t")
	after("menu", esc, esc)
	after("giving up", esc, "/giveup\r")
	down := sample.Down(false)
	down.Party = []wire.Actor{{ID: 2, Name: "Bob", Kind: wire.Player, Health: 9, MaxHealth: 30}}
	c.receive(down)
	shoot("down in a party")
	c.pass(time.Second)
	c.endRun()
	shoot("the end")
	after("lines to paste", "c")
}

func TestCatalogueOfDelves(t *testing.T) {
	for _, device := range []struct {
		name  string
		size  Size
		touch bool
	}{{"delves-80x24", classic, false}, {"delves-120x40", large, false}, {"delves-touch-40x25", phones[0], true}} {
		var got strings.Builder
		connect(t, device.size, func(c *testClient) {
			c.tourDelves(func(label string) { fmt.Fprintf(&got, "==== %s\n%s", label, c.screen()) })
		}, withDelves, func(_ *fakeLink, term *Terminal) { term.Touch = device.touch })
		matchGolden(t, device.name, got.String())
	}
	var got strings.Builder
	connect(t, classic, func(c *testClient) {
		c.tourDelves(func(label string) {
			fmt.Fprintf(&got, "==== %s\n%s", label, strings.ReplaceAll(c.output.String(), "\r", ""))
			c.output.Reset()
		})
	}, withDelves, func(_ *fakeLink, term *Terminal) { term.Plain = true })
	matchGolden(t, "delves-plain", got.String())
}

func TestTodaysDelveIsAtMostThreeKeysFromTheTitle(t *testing.T) {
	connect(t, classic, func(c *testClient) {
		c.sees("Today's delve", "Mira leads: won in 18:07.")
		c.keyIn(arrowDown, "\r", "\r") // the last is one too many
		c.requested(wire.StartRun{Character: "Ada", Daily: true})
		c.receive(sample.Delving())
		c.sees("Floor 3/6")
	}, withDelves)
	connect(t, classic, func(c *testClient) {
		c.keyIn(arrowDown, "d", "\r")
		c.requested(wire.StartRun{Character: "Bea", Daily: true})
	}, offering(sample.Delves(), wire.Profile{Name: "Ada"}, wire.Profile{Name: "Bea"}))
}

func TestTodaysDelveBeginsBeforeASlowServerHasListedTheRest(t *testing.T) {
	connect(t, classic, func(c *testClient) {
		prompt := c.link.answer
		c.link.answer = func(ctx context.Context, request wire.Request) (wire.Reply, error) {
			if _, slow := request.(wire.AskDelves); slow {
				time.Sleep(5 * time.Second)
			}
			return prompt(ctx, request)
		}
		c.press(arrowDown + "\r")
		c.pass(10 * time.Second)
		c.requested(wire.StartRun{Character: "Ada", Daily: true})
	}, withDelves)
}

func TestEscLeadsBackToTheTitleAndEnterToTheCampaign(t *testing.T) {
	connect(t, classic, func(c *testClient) {
		c.keyIn("Bob", arrowDown, "i", "/", "\t", esc, "\r")
		c.requested(wire.Create{Name: "Bob"})
	}, withDelves)
}

func TestARefusedNameIsExplainedAndAnotherOffered(t *testing.T) {
	connect(t, classic, func(c *testClient) {
		c.keyIn("admin", arrowDown, "\r")
		c.sees("That name is reserved.", "Begin as Mira")
		c.keyIn("\r")
		c.requested(wire.StartRun{Character: "Mira", Daily: true})
	}, withDelves)
}

func TestARunUnderWayIsShownAndResumed(t *testing.T) {
	connect(t, classic, func(c *testClient) {
		c.sees("delving")
		c.keyIn("d")
		c.lacks("Free run")
		c.keyIn("\r")
		c.requested(wire.Play{Name: "Ada"})
	}, offering(sample.Delves(), wire.Profile{Name: "Ada", Run: sample.RunID}))
}

func TestAPackWithoutDelvesShowsNothingOfThem(t *testing.T) {
	connect(t, large, func(c *testClient) {
		c.keyIn(arrowDown)
		c.lacks("elve")
		c.receive(sample.Calm())
		for _, keys := range []string{"?", esc, "/help\r"} {
			c.keyIn(keys)
			c.lacks("elve")
			c.keyIn(esc)
		}
		c.keyIn("/daily\r")
		c.sees("This game has no delves.")
	})
}

func TestHelpNamesDelvesAndStillFitsItsPage(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.keyIn("?")
		c.sees("/delve", "a ping")
		c.lacks("more ↓")
	}, withDelves)
}

func TestAFreeRunHasTheChoicesMadeAndNoneThatIsLocked(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.receive(nil, sample.FourFriends)
		c.keyIn("/delve\r", "ss", "\r", "s", "\r", "s", "\r", "\r", "\r", "s", "\r", "s", "\r", "wasd42", "\r")
		c.sees("on no board")
		c.keyIn("\r")
		c.requested(wire.StartRun{Calling: "poacher", Rank: 2, Kit: "sapper", Party: true, Seed: "wasd42"})
		c.sent()
	}, withDelves)
}

func TestAPartyIsLetInUnlessThePlayerChoosesToGoAlone(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.receive(nil, sample.FourFriends)
		c.keyIn("/daily\r")
		c.sees("Begin together")
		c.keyIn("w", "\r", "s")
		c.sees("Begin alone")
		c.keyIn("\r")
		c.requested(wire.StartRun{Daily: true})
		c.receive(sample.Delving())
		c.sees("not here")
	}, withDelves)
}

func TestATryThatWillNotCountIsSaidSo(t *testing.T) {
	delves := sample.Delves()
	delves.Daily.Tried, delves.Joinable = sample.RunID, &sample.Leader
	inWorld(t, large, sample.Calm(), func(c *testClient) {
		c.keyIn("/daily\r")
		c.sees("Another will not count.")
		c.keyIn(esc, "/delve join\r")
		c.sees("count for nobody")
		c.keyIn("\r")
		c.requested(wire.StartRun{Join: true})
	}, offering(delves))
}

func TestEveryBoardCanBeTurnedToAndAReportLeadsBackToIt(t *testing.T) {
	connect(t, classic, func(c *testClient) {
		c.keyIn(arrowDown, "\t", "\r", "\r", "\r", "\r", "s", "\r")
		c.requested(wire.AskBoard{Kind: wire.DayBoard, Date: "yesterday"})
		c.requested(wire.AskBoard{Kind: wire.StreakBoard, Party: true})
		c.keyIn("s", "\r")
		c.requested(wire.AskRun{ID: sample.Leader.ID})
		c.keyIn(esc)
		c.sees("12 days", "Read the report")
	}, withDelves)
}

func TestARunsClocksCostLittleUntilTheHunterIsNear(t *testing.T) {
	inWorld(t, classic, sample.Delving(), func(c *testClient) {
		c.sees("7 min  hunter in 2 min", "Thin Air")
		writes := c.writes
		c.pass(2*time.Minute - hud.HunterNear.Duration() - time.Second)
		c.sees("8 min  hunter in 1 min")
		if c.writes > writes+1 {
			c.Errorf("%d writes for one change of the minutes", c.writes-writes)
		}
		c.pass(26 * time.Second)
		c.sees("hunter in 5s", "The hunter comes in 5s")
		c.pass(5 * time.Second)
		c.sees("HUNTED")
	})
}

func TestAStoppedFloorHoldsEveryClock(t *testing.T) {
	view := sample.Delving()
	view.Run.Stopped, view.Run.Countdown = true, 3
	view.Self.ReadyAt[1] = sample.Now + 3*wire.Second
	inWorld(t, classic, view, func(c *testClient) {
		writes := c.writes
		c.pass(time.Hour)
		c.keyIn("d")
		c.resize(classic)
		c.sees("the floor moves in 3s", "Poison 3s", "7 min  hunter in 2 min")
		if c.writes > writes+2 {
			c.Errorf("a stopped floor was sent %d writes", c.writes-writes)
		}
	})
}

func TestTheKeyForStairsAsksWhichUnlessOneIsUnderfoot(t *testing.T) {
	inWorld(t, classic, sample.Delving(), func(c *testClient) {
		c.keyIn(">>>")
		c.sent()
		c.keyIn("s", "\r")
		c.sent(wire.Intent{Kind: wire.Descend, Name: "second"})
		there := sample.Delving()
		there.Self.At, there.Self.Use = there.Exits[1].At, wire.UseChoice{Kind: wire.UseStairsDown, Side: "second"}
		c.receive(there)
		c.sees("The Foundry, danger: Elites, prize: Relic")
		c.keyIn(">")
		c.sent(wire.Intent{Kind: wire.Descend, Name: "second"})
	})
}

func TestInAFightTheKeyForStairsFleesToTheNearest(t *testing.T) {
	view := sample.Delving()
	view.Self.Marks = wire.InCombat
	inWorld(t, classic, view, func(c *testClient) {
		c.keyIn(">")
		c.sent(wire.Intent{Kind: wire.Descend, Name: "second"})
	})
}

func TestAHitClosesThePagesThatWouldHideARunsFight(t *testing.T) {
	for _, keys := range []string{"t", ">"} {
		inWorld(t, classic, sample.Delving(), func(c *testClient) {
			c.keyIn(keys)
			c.lacks("IN SIGHT")
			hit := sample.Delving()
			hit.Self.HurtAt = sample.Now
			c.receive(hit)
			c.sees("IN SIGHT")
		}, withDelves)
	}
}

func TestGivingUpTakesMoreThanEnterAndTheFallenCannotWake(t *testing.T) {
	inWorld(t, classic, sample.Delving(), func(c *testClient) {
		c.keyIn("/giveup\r", "\r")
		c.receive(sample.Down(false))
		c.keyIn("\r")
		c.lacks("ake")
		c.sent()
		c.keyIn("/giveup\r", "s", "\r")
		c.sent(wire.Intent{Kind: wire.GiveUp})
	})
}

func TestKeysFromTheFightDoNotSweepTheEndAway(t *testing.T) {
	inWorld(t, classic, sample.Delving(), func(c *testClient) {
		c.press("1")
		c.endRun()
		asked := len(c.link.requests)
		for range 20 {
			c.pass(200 * time.Millisecond)
			c.press("\r")
			c.press("c")
		}
		c.sees("Slain by the ogre on floor 3.", "4th of 17")
		if len(c.link.requests) != asked {
			c.Fatalf("requested %+v", c.link.requests[asked:])
		}
		c.keyIn("\r", "\r")
		c.requested(wire.StartRun{})
	}, withDelves)
}

func TestTheEndWaitsForItsResultAndEscReturnsToTheCampaign(t *testing.T) {
	inWorld(t, classic, sample.Down(true), func(c *testClient) {
		c.sees("being written down")
		c.receive(nil, wire.RunEnded{ID: sample.RunID})
		c.keyIn("m", esc)
		c.sees("New feat: Halfway.")
		c.keyIn(esc)
		c.requested(wire.LeaveRun{})
		c.receive(sample.Calm())
		c.keyIn("d")
		c.sent(wire.Intent{Kind: wire.Move, Dir: wire.East})
	}, withDelves)
}

func TestTheLinesToPasteAreCopiedShownBareAndPrintedOnLeaving(t *testing.T) {
	lines := strings.Join(sample.Report().Share, "\n") + "\n"
	inWorld(t, classic, sample.Delving(), func(c *testClient) {
		c.endRun()
		c.keyIn("c")
		if !strings.Contains(c.output.String(), ansi.SetSystemClipboard(lines)) || !strings.Contains(c.screen(), "\n"+lines) {
			c.Errorf("the lines were not both copied and shown bare:\n%s", c.screen())
		}
		c.output.Reset()
		c.keyIn(ctrlC)
		if !strings.Contains(strings.ReplaceAll(c.output.String(), "\r", ""), lines) {
			c.Errorf("left with %q", c.output.String())
		}
	}, withDelves)
}

func TestAReportsTextStaysText(t *testing.T) {
	const hostile = "a\x1b]0;x\a\x1b[41m\u202e\r\nb"
	report, named := sample.Report(), []wire.Named{{Name: hostile}}
	report.Names, report.Killer, report.Omens, report.Share = []string{hostile}, hostile, named, []string{hostile}
	report.Route = []wire.Leg{{Floor: hostile, Boss: hostile}}
	report.Delvers = []wire.Delver{{Name: hostile, Killer: hostile, Boons: named, Feats: named, Gear: []string{hostile}, Hits: []wire.Hit{{Source: hostile}}}}
	inWorld(t, large, sample.Delving(), func(c *testClient) {
		c.link.answer = replying(report, nil)
		c.endRun()
		c.sees("Slain by ab")
		c.cancel(&wire.Farewell{Reason: "Bye."})
		c.pass(time.Second)
		for _, sequence := range []string{"\x1b]", "\a", "\u202e", "\x1b[41", ";41m"} {
			if strings.Contains(c.output.String(), sequence) {
				c.Errorf("%q reached the terminal", sequence)
			}
		}
	})
}

func TestThePlainModeChoosesARunByNumberAtTheTitle(t *testing.T) {
	connect(t, classic, func(c *testClient) {
		c.keyIn(arrowDown, "2", "\r", "\r")
		c.requested(wire.StartRun{Character: "Ada"})
	}, withDelves, func(_ *fakeLink, term *Terminal) { term.Plain = true })
}
