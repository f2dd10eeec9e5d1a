package tui

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

// What the page makes of phones of 390x844, 844x390 and 667x300 pixels.
var phones = []Size{{40, 25}, {54, 20}, {40, 16}}

func byTouch(_ *fakeLink, term *Terminal) { term.Touch = true }

// numbered is so many words that differ.
func numbered(count int) []string {
	words := make([]string, count)
	for i := range words {
		words[i] = fmt.Sprintf("word%03d", i)
	}
	return words
}

// readsAll taps a sign for as long as one of the words has not been on screen.
func (c *testClient) readsAll(words []string, tap func()) {
	c.Helper()
	unread := slices.Clone(words)
	for range 100 {
		shown := c.screen()
		unread = slices.DeleteFunc(unread, func(word string) bool { return strings.Contains(shown, word) })
		if len(unread) == 0 {
			return
		}
		tap()
	}
	c.Fatalf("never shown: %v\n%s", unread, c.screen())
}

func TestATouchScreenIsToldOfNoKeys(t *testing.T) {
	key := regexp.MustCompile(`(?i)\b(press|esc|tab|wasd|w s|arrows|keys \d|pgup|ctrl)\b`)
	for _, size := range phones {
		connect(t, size, func(c *testClient) {
			check := func() {
				c.Helper()
				if name := key.FindString(c.screen()); name != "" {
					c.Errorf("%q at %v:\n%s", name, size, c.screen())
				}
			}
			c.sees("Tap Enter")
			c.lacks("Tab")
			c.receive(sample.Laden())
			for _, keys := range []string{"", "?", "c", "m", "b", "x", "i", "t", "p", "/who\r", "/log\r", "\r"} {
				c.press(keys)
				check()
				if keys != "" {
					c.press(esc)
				}
			}
			c.receive(nil, sample.MerchantVisit)
			check()
		}, byTouch)
	}
}

func TestAPhoneShowsTheWholeGoal(t *testing.T) {
	view := sample.Fight()
	view.Self.Goal = "Take confessions from jailers (j), then hurry homewards 0/4"
	for _, size := range phones {
		inWorld(t, size, view, func(c *testClient) {
			c.sees(strings.Fields(view.Self.Goal)...)
			c.sees("@<g*", "26/40", "D1 (13,13)")
		}, byTouch)
	}
}

func TestTapsReachEveryRowOfADialog(t *testing.T) {
	words := numbered(90)
	visit := sample.MerchantVisit
	visit.Says = strings.Join(words, " ")
	for _, size := range phones {
		inWorld(t, size, sample.Laden(), func(c *testClient) {
			c.receive(nil, visit)
			c.readsAll(words, func() { c.click("more ↑") })
			for strings.Contains(c.screen(), "more ↓") {
				c.click("more ↓")
			}
			c.click("Sell")
			c.sees("SELL")
		}, byTouch)
	}
}

func TestEnterShowsAnEntryThatIsOutOfSightBeforeItChoosesIt(t *testing.T) {
	visit := sample.QuestVisit
	visit.Says = strings.Join(numbered(90), " ")
	inWorld(t, small, sample.Laden(), func(c *testClient) {
		c.receive(nil, visit)
		c.click("more ↑")
		c.lacks("Accept")
		c.press("\r")
		c.sees("Accept")
		c.sent()
	})
}

func TestTapsReachTheWholeOfADescription(t *testing.T) {
	words := numbered(90)
	view := sample.Laden()
	view.Self.Sheet.Quests[0].About = strings.Join(words, " ")
	view.Self.Sheet.Quests = view.Self.Sheet.Quests[:1]
	view.Self.Sheet.Book = []wire.Ability{{ID: "kick", Name: "Kick", About: strings.Join(words, " ")}}
	for _, size := range phones {
		for _, key := range []string{"t", "b"} {
			inWorld(t, size, view, func(c *testClient) {
				c.press(key)
				c.readsAll(words, func() { c.click("more ↓") })
			}, byTouch)
		}
	}
}

func TestTapsReachTheEndOfAList(t *testing.T) {
	names, view, visit := numbered(40), sample.Laden(), sample.MerchantVisit
	visit.Wares = nil
	for _, name := range names {
		visit.Wares = append(visit.Wares, wire.Item{Kind: name, Name: name, Glyph: '!', Count: 1})
		view.Self.Sheet.Book = append(view.Self.Sheet.Book, wire.Ability{ID: name, Name: name})
	}
	for _, size := range phones {
		inWorld(t, size, view, func(c *testClient) {
			c.receive(nil, visit)
			c.click("[Choose]")
			c.readsAll(names, func() { c.click("more ↓") })
			c.click("[Sell]")
			c.sees("Sell for")
			c.press("b")
			c.readsAll(names, func() { c.click("more ↓") })
		}, byTouch)
	}
}

func TestAConnectionMayStartByWatching(t *testing.T) {
	watchBob := func(link *fakeLink, term *Terminal) {
		term.Watch = "Bob"
		link.answer = func(ctx context.Context, request wire.Request) (wire.Reply, error) {
			if _, is := request.(wire.Watch); is {
				return wire.Done{}, nil
			}
			return usualAnswer(ctx, request)
		}
	}
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.sees("WATCHING Bob")
		c.press(esc)
		c.receive(sample.Calm())
		c.lacks("WATCHING")
	}, watchBob)
}

func TestTapsReachTheWholeOfWhatIsLookedAt(t *testing.T) {
	words, view := numbered(60), sample.Fight()
	view.Actors[0].Lore = &wire.Lore{About: strings.Join(words, " ")}
	for _, size := range phones {
		inWorld(t, size, view, func(c *testClient) {
			c.press("x")
			c.readsAll(words, func() { c.click("more ↓") })
		}, byTouch)
	}
}

func TestMoreShowsRowsThatCannotBeChosen(t *testing.T) {
	inWorld(t, Size{40, 16}, sample.Laden(), func(c *testClient) {
		c.press("i")
		c.readsAll([]string{"bread knife", "armour"}, func() { c.click("more ↓") })
	}, byTouch)
}

func TestAnUprightPhoneShowsVitalsEffectsAndFoes(t *testing.T) {
	inWorld(t, phones[0], sample.Fight(), func(c *testClient) { c.sees("Energy", "Battle Shout", "goblin") }, byTouch)
}

func TestTheHelpFitsAPhoneHeldUpright(t *testing.T) {
	inWorld(t, phones[0], sample.Laden(), func(c *testClient) {
		c.press("?")
		c.sees("Tap a tile", "/help", "xx get out!", "a ping")
		c.lacks("more ↓")
	}, byTouch)
}
