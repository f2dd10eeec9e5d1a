package stats

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/rules/dice"
)

func TestFormulasAreIntegerArithmetic(t *testing.T) {
	words := Vocabulary{Names: []string{"level", "str", "amount"}, Dice: true}
	for source, want := range map[string]int{
		"10 + 2 * str": 24, "str / 2": 3, "-str / 2": -3, "str % 4": 3, "str / 0": 0,
		"min(str, 3) + max(1, level) + abs(-2)": 7, "clamp(amount, 0, 9)": 9,
		"str >= 7 ? 1 : 2": 1, "(str < 7) + (str != 7) + (str == 7)": 1, "roll(2, 6)": 4,
		"1000000 * 1000000 * 1000000": Limit,
	} {
		f, err := Compile(source, words)
		if err != nil {
			t.Fatalf("%s: %v", source, err)
		}
		if got := f.Eval(Values{2, 7}, nil, 50); got != want {
			t.Errorf("%s = %d, want %d", source, got, want)
		}
	}
}

func TestARollCoversItsRange(t *testing.T) {
	f, _ := Compile("roll(3, 1)", Vocabulary{Dice: true})
	d, got := dice.New(1, "test"), map[int]bool{}
	for range 100 {
		got[f.Eval(nil, d)] = true
	}
	if len(got) != 3 || !got[1] || !got[3] {
		t.Errorf("rolled %v", got)
	}
}

func TestABadFormulaSaysWhy(t *testing.T) {
	for source, want := range map[string]string{
		"1.5 * level": "whole numbers", "levle": `"levle"`, "now()": `"now"`, "roll(1, 2)": "not allowed here",
		"min(1)": "takes 2", "1 +": "cannot be read", "2 ** 8": "not allowed", `"x"`: "not allowed",
		strings.Repeat("1+", 150) + "1": "terms", strings.Repeat(" ", 500): "longer", "9000000000": "too large",
	} {
		if _, err := Compile(source, Vocabulary{Names: []string{"level"}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %s", source, err, want)
		}
	}
}

func table(t *testing.T, formulas ...string) (*Table, error) {
	t.Helper()
	ids := []string{"hp", "con"}
	list := []*Stat{{ID: "hp"}, {ID: "con", Base: 10, PerLevel: 1}}
	for i, source := range formulas {
		var err error
		list[i].Formula, err = Compile(source, Vocabulary{Names: Names(ids)})
		if err != nil {
			t.Fatal(err)
		}
	}
	return NewTable(list)
}

func TestBonusesFlowThroughFormulas(t *testing.T) {
	stats, _ := table(t, "10 + 2 * con")
	if got := stats.Compute(3, nil, []Bonus{{"con", 2}, {"hp", 1}, {"gone", 9}}); !slices.Equal(got, Values{3, 39, 14}) {
		t.Errorf("got %v", got)
	}
	if got := stats.Compute(1, map[string]int{"hp": 5}, []Bonus{{"hp", 1}}); !slices.Equal(got, Values{1, 6, 10}) {
		t.Errorf("with a fixed stat, got %v", got)
	}
}

func TestACycleIsNamed(t *testing.T) {
	_, err := table(t, "con", "hp")
	if cycle, ok := errors.AsType[*CycleError](err); !ok || !slices.Equal(cycle.IDs, []string{"hp", "con", "hp"}) {
		t.Errorf("got %v", err)
	}
}
