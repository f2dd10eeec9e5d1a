package tui

import (
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/sample"
)

// hiringIn adds terms of hire to a view.
func hiringIn(v *wire.View, warning string) *wire.View {
	sheet := *v.Self.Sheet
	sheet.Hiring = &wire.Hiring{
		About: "It fights while you do.", Level: 1, Price: 45, Where: "beside a shrine", Warning: warning,
		Choices: []wire.Named{{ID: "warden", Name: "wax Warden", About: "Draws creatures off you."}, {ID: "cantor", Name: "wax Cantor", About: "Sings."}},
	}
	v.Self.Sheet = &sheet
	return v
}

// accompanied gives the player of a view a companion at their side.
func accompanied(v *wire.View) *wire.View {
	v.Actors = append(v.Actors, wire.Actor{
		ID: 40, Name: "wax Warden", Glyph: 'c', Kind: wire.Ally, Level: 3, At: v.Self.At.Step(wire.North), Health: 30, MaxHealth: 42,
		Lore: &wire.Lore{Calling: "Warden", CompanionOf: v.Self.Name},
	})
	v.Self.Companion = wire.Companion{Name: "wax Warden", Calling: "warden", State: wire.CompanionFollows, Actor: 40, Level: 3, Health: 30, MaxHealth: 42}
	return hiringIn(v, "")
}

func TestAShrineLeadsToHiringACompanionByClicksAlone(t *testing.T) {
	inWorld(t, classic, hiringIn(sample.Deep(), ""), func(c *testClient) {
		c.receive(hiringIn(sample.Deep(), ""), wire.Visit{Fixture: 9, Name: "shrine", Shrine: true})
		c.pass(kit.DoublePress)
		c.deliberately(c.clickOn("Hire a companion, for 45 gold"))
		c.sees("COMPANIONS", "wax Cantor", "Draws creatures off you.")
		c.deliberately(c.clickOn("Enter Hire"))
		c.sent(wire.Intent{Kind: wire.Hire, Name: "warden"})
	})
}

func TestADelverIsAskedBeforeACompanionCostsTheRunItsPlace(t *testing.T) {
	inWorld(t, classic, hiringIn(sample.Delving(), "It leaves the boards."), func(c *testClient) {
		c.deliberately("/companion\r", "\r")
		c.sees("Leave the boards?")
		c.deliberately("\r")
		c.sent()
		c.deliberately("/companion\r", "\r", arrowDown, "\r")
		c.sent(wire.Intent{Kind: wire.Hire, Name: "warden", Agreed: true})
	})
}

func TestThePlainModeSaysThatACompanionIsNoPerson(t *testing.T) {
	inWorld(t, classic, accompanied(sample.Calm()), func(c *testClient) {
		c.press("x")
		c.wrote("wax Warden, 1 north, a companion, not a person")
		c.press(" ")
		c.wrote("Your companion, the wax Warden, follows you.")
	}, func(_ *fakeLink, term *Terminal) { term.Plain = true })
}

func TestCatalogueOfCompany(t *testing.T) {
	var pictures strings.Builder
	for _, size := range []Size{small, classic} {
		view := accompanied(sample.Calm())
		view.Self.Level, view.Self.ScaledTo = 15, 3
		inWorld(t, size, view, func(c *testClient) {
			pictures.WriteString(c.screen())
			for _, packets := range [][]string{{"c"}, {esc, "/companion\r"}, {"\r"}} {
				c.deliberately(packets...)
				pictures.WriteString(c.screen())
			}
			c.deliberately(arrowDown, "\r")
			c.sent(wire.Intent{Kind: wire.Dismiss})
		})
	}
	matchGolden(t, "company", pictures.String())
}
