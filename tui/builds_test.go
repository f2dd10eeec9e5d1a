package tui

import (
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

var (
	ember  = wire.Boon{ID: "ember", Name: "Ember Heel", About: "Your shoves leave fire for 4s.", Tags: []string{"burning"}}
	thirst = wire.Boon{ID: "thirst", Name: "Thirst", About: "A kill heals you for 6."}
)

func built(v *wire.View, build wire.Build) *wire.View {
	sheet := *v.Self.Sheet
	build.Calling = wire.Calling{ID: "pilgrim", Name: "Pilgrim"}
	sheet.Build = &build
	v.Self.Sheet = &sheet
	return v
}

func TestAnOfferWaitsToBeOpenedAndClosesOnceTaken(t *testing.T) {
	for _, size := range []Size{small, classic} {
		inWorld(t, size, built(sample.Calm(), wire.Build{Offer: []wire.Boon{ember, thirst}, Waiting: 1}), func(c *testClient) {
			c.lacks("Ember Heel")
			c.click("Choose a boon")
			c.sees("Ember Heel (burning)", "Your shoves leave fire for 4s.", "A kill heals you for 6.")
			c.pass(time.Second)
			c.each(arrowDown, "\r")
			c.sent(wire.Intent{Kind: wire.ChooseBoon, Name: "thirst"})
			c.receive(built(sample.Calm(), wire.Build{Boons: []wire.Boon{thirst}}))
			c.lacks("Choose a boon")
		})
	}
}

func TestAnOfferMakesWayForAFight(t *testing.T) {
	offer := wire.Build{Offer: []wire.Boon{ember}, Waiting: 1}
	inWorld(t, classic, built(sample.Calm(), offer), func(c *testClient) {
		c.press("y")
		c.sees("Ember Heel")
		hurt := built(sample.Calm(), offer)
		hurt.Self.HurtAt = hurt.Now
		c.receive(hurt)
		c.lacks("Ember Heel")
	})
}

func TestThePlainModeReadsAnOfferOut(t *testing.T) {
	inWorld(t, classic, built(sample.Calm(), wire.Build{Offer: []wire.Boon{ember, thirst}, Waiting: 1}), func(c *testClient) {
		c.wrote("y: Choose a boon")
		c.press("y")
		c.wrote("A kill heals you for 6.")
		c.each("2", "\r")
		c.sent(wire.Intent{Kind: wire.ChooseBoon, Name: "thirst"})
	}, func(_ *fakeLink, term *Terminal) { term.Plain = true })
}

func TestThePlainModeDoesNotRepeatAnOfferAfterEveryFight(t *testing.T) {
	offer := wire.Build{Offer: []wire.Boon{ember}, Waiting: 1}
	inWorld(t, classic, built(sample.Calm(), offer), func(c *testClient) {
		for _, fight := range []struct {
			after        wire.Tick
			levels, want int
		}{
			{10 * wire.Second, 0, 1},
			{100 * wire.Second, 0, 1},
			{130 * wire.Second, 0, 2},
			{140 * wire.Second, 1, 3},
		} {
			for _, view := range []*wire.View{sample.Fight(), sample.Calm()} {
				view.Now += fight.after
				view.Self.Level += fight.levels
				c.receive(built(view, offer))
			}
			if got := strings.Count(c.output.String(), "y: Choose a boon"); got != fight.want {
				c.Fatalf("after %d ticks the offer has been made %d times, want %d", fight.after, got, fight.want)
			}
		}
	}, func(_ *fakeLink, term *Terminal) { term.Plain = true })
}

func TestTheCharacterPageAddsUpEachNumberAndNamesTheBoons(t *testing.T) {
	view := built(sample.Calm(), wire.Build{Boons: []wire.Boon{thirst, ember}})
	view.Self.Sheet.Stats = []wire.Stat{{Name: "Might", Value: 13, Bonus: 3}}
	view.Self.Sheet.Sources = []wire.StatSource{
		{Stat: "Might", From: "level 4", Amount: 10}, {Stat: "Might", From: "axe", Amount: 5}, {Stat: "Might", From: "Thirst", Amount: -2},
	}
	inWorld(t, classic, view, func(c *testClient) {
		c.press("c")
		c.sees("It is 10 (level 4) + 5 (axe) - 2 (Thirst).", "Boons: Thirst, Ember Heel.")
	})
}

func TestAShrineChangesACallingOrABoon(t *testing.T) {
	shrine := wire.Visit{Fixture: 9, Name: "shrine", Shrine: true, Callings: []wire.Calling{
		{ID: "pilgrim", Name: "Pilgrim"}, {ID: "warden", Name: "Warden", About: "Stands its ground.", Vitals: []string{"Resolve"}},
	}}
	view := built(sample.Laden(), wire.Build{Boons: []wire.Boon{thirst}, Price: 30})
	inWorld(t, classic, view, func(c *testClient) {
		c.receive(view, shrine)
		c.click("Change your calling")
		c.pass(time.Second)
		c.press(arrowDown)
		c.sees("Stands its ground.", "Resolve")
		c.press("\r")
		c.pass(time.Second)
		c.receive(view, shrine)
		c.click("Change a boon, for 30 gold")
		c.pass(time.Second)
		c.each("\r", "y")
		c.sent(wire.Intent{Kind: wire.ChangeCalling, Name: "warden"}, wire.Intent{Kind: wire.ForgetBoon, Name: "thirst"})
	})
}

func TestTheMenuHasBoonsOnlyWhereThereAreAnyToEarn(t *testing.T) {
	inWorld(t, large, built(sample.Calm(), wire.Build{}), func(c *testClient) {
		c.press(esc)
		c.sees("Ability book")
		c.lacks("Boons")
	})
	inWorld(t, large, built(sample.Calm(), wire.Build{NextAt: 2}), func(c *testClient) {
		c.press(esc)
		c.sees("Boons")
	})
}
