package tui

import (
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

// singing is a view whose first key adds the note Sol to some that have been sung.
func singing(notes wire.Notes) *wire.View {
	v := sample.Calm()
	sheet := *v.Self.Sheet
	sheet.Slots[0] = wire.Ability{ID: "sol", Name: "Top Verse", Short: "Top", Effects: []wire.Effect{{Kind: "note", Vital: "Verses", Note: "Sol"}}}
	sheet.Sequences = []wire.Sequence{{Vital: "Verses", Orders: []wire.Notes{"Do * Sol"}, Ability: wire.Ability{Name: "Hymn", Short: "Hymn"}}}
	v.Self.Sheet = &sheet
	v.Self.Vitals = []wire.Vital{{Name: "Verses", Value: len(notes.List()), Max: 3, Builds: true, HoldsNotes: true, Notes: notes}}
	return v
}

func TestTheScreenShowsTheNotesSoFarAndWhatAKeyWouldComplete(t *testing.T) {
	inWorld(t, classic, singing("Do"), func(c *testClient) {
		c.sees("Verses Do _ _", "1 Top")
		c.receive(singing("Do Mi"))
		c.sees("Verses Do Mi _", "1 Hymn")
	})
}

func TestThePlainModeTellsOfEachNoteAndOfAVitalThatBuildsUp(t *testing.T) {
	inWorld(t, classic, singing("Do"), func(c *testClient) {
		c.receive(singing("Do Mi"))
		c.wrote("Verses Do Mi: 1 for Hymn.")
		hot := sample.Calm()
		hot.Self.Vitals = []wire.Vital{{Name: "Heat", Value: 80, Max: 100, Builds: true, Overflows: true}}
		c.receive(hot)
		c.wrote("Heat 80 of 100.")
	}, func(_ *fakeLink, term *Terminal) { term.Plain = true })
}

func TestAWarningOffersAQuickBlockOnlyWhileItIsReady(t *testing.T) {
	warned := func(readyIn wire.Tick) *wire.View {
		v := sample.Calm()
		sheet := *v.Self.Sheet
		sheet.Slots[0] = wire.Ability{ID: "raise", Short: "Raise", Quick: true, Effects: []wire.Effect{{Kind: "block"}}}
		v.Self.Sheet, v.Self.ReadyAt[0] = &sheet, v.Now+readyIn
		v.Telegraphs = []wire.Telegraph{{Name: "Slam", Hostile: true, Tiles: []wire.Point{v.Self.At}, Start: v.Now, Land: v.Now + 2*wire.Second}}
		return v
	}
	inWorld(t, classic, warned(0), func(c *testClient) {
		c.sees("Step off, or 1 Raise")
		c.receive(warned(wire.Second))
		c.sees("Step off the xx")
	})
}
