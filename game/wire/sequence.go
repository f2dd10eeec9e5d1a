package wire

import (
	"slices"
	"strings"
)

// Notes is a row of words with a space between each, the oldest first, such as "Low Mid".
type Notes string

// AnyNote stands for any one note in an order.
const AnyNote = "*"

// List has each note by itself.
func (n Notes) List() []string { return strings.Fields(string(n)) }

// Then is the row with one more note.
func (n Notes) Then(note string) Notes { return Notes(strings.TrimSpace(string(n) + " " + note)) }

// Fits reports whether the row is one that an order stands for.
func (n Notes) Fits(order Notes) bool {
	return slices.EqualFunc(n.List(), order.List(), func(note, wanted string) bool { return wanted == note || wanted == AnyNote })
}

// Sequence is an ability that is cast by itself when a vital's notes fit one of some orders.
type Sequence struct {
	Vital   string // its name, as in Self.Vitals
	Orders  []Notes
	Ability Ability
}

// Completed is the first of the sheet's sequences that some notes of a vital fit, or nil.
func (s *Sheet) Completed(vital string, notes Notes) *Sequence {
	for i := range s.Sequences {
		if sequence := &s.Sequences[i]; sequence.Vital == vital && slices.ContainsFunc(sequence.Orders, notes.Fits) {
			return sequence
		}
	}
	return nil
}

// Note is the effect by which the ability adds a note, or nil.
func (a *Ability) Note() *Effect {
	for i := range a.Effects {
		if a.Effects[i].Note != "" {
			return &a.Effects[i]
		}
	}
	return nil
}

// Vital finds one of the player's vitals by its name. One that they lack has no Max.
func (s *Self) Vital(name string) Vital {
	for _, v := range s.Vitals {
		if v.Name == name {
			return v
		}
	}
	return Vital{}
}

// Completes is the sequence that using a slot would complete now, or nil.
func (s *Self) Completes(slot int) *Sequence {
	if e := s.Sheet.Slots[slot].Note(); e != nil {
		return s.Sheet.Completed(e.Vital, s.Vital(e.Vital).Notes.Then(e.Note))
	}
	return nil
}
