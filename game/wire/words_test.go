package wire

import "testing"

var shipWords = &Vocabulary{Renamed: []Word{
	{"gold", "credit", "credits", "a", "%"},
	{"depth", "sector", "sectors", "a", "S"},
	{"delve", "EVA", "EVAs", "an", ""},
	{"omen", "fault", "faults", "a", ""},
	{"stairs", "lift", "lifts", "a", ""},
	{"shrine", "étoile", "étoiles", "", ""},
	{"boon", "{gold} %s", "{gold} %s", "a", ""},
}}

func TestWordsKeepTheirNumberCapitalsAndArticles(t *testing.T) {
	for _, c := range []struct {
		format      string
		args        []any
		usual, ship string
	}{
		{"{Depth} %d, {D}%d, {DEPTH}", []any{2, 2}, "Depth 2, D2, DEPTH", "Sector 2, S2, SECTOR"},
		{"{A delve} has {an omen}, or {omens}.", nil, "A delve has an omen, or omens.", "An EVA has a fault, or faults."},
		{"{A shrine}, {a shrine}, {SHRINES}", nil, "A shrine, a shrine, SHRINES", "Étoile, étoile, ÉTOILES"},
		{"Some {gold}: {$}%d", []any{5}, "Some gold: $5", "Some credits: %5"},
		{"%s, 9%%: {%d gold}, {%d gold}", []any{"Ada", 1, 2}, "Ada, 9%: 1 gold, 2 gold", "Ada, 9%: 1 credit, 2 credits"},
		{"{%d omens}, {%d potions}", []any{0, int64(1)}, "0 omens, 1 potion", "0 faults, 1 potion"},
		{"Take the {stairs}; {they wait|the {stairs} waits}.", nil, "Take the stairs; they wait.", "Take the lift; the lift waits."},
		{"{Drink|Use {a potion}}", nil, "Drink", "Drink"},
		{"%s says {gold}: %s", []any{"{depth}", "gold {gold}"}, "{depth} says gold: gold {gold}", "{depth} says credits: gold {gold}"},
		{"{a boon}", nil, "a boon", "a {gold} %s"},
		{"{} {nothing} {gold", nil, "{} {nothing} {gold", "{} {nothing} {gold"},
	} {
		if got := (*Vocabulary)(nil).Textf(c.format, c.args...); got != c.usual {
			t.Errorf("%q in the usual words is %q, want %q", c.format, got, c.usual)
		}
		if got := shipWords.Textf(c.format, c.args...); got != c.ship {
			t.Errorf("%q in a ship's words is %q, want %q", c.format, got, c.ship)
		}
	}
}

func TestOneWordCostsNoAllocation(t *testing.T) {
	for _, words := range []*Vocabulary{nil, shipWords} {
		if n := testing.AllocsPerRun(10, func() { _, _, _ = words.Text("{D}"), words.Text("{depth}"), words.Text("No words.") }); n > 0 {
			t.Errorf("%v allocations", n)
		}
	}
}
