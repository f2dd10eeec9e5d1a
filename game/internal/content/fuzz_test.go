package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/mapgen"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/wire"
)

// loadOrExplain returns nil for sources that are refused, which must be in printable words.
func loadOrExplain(t *testing.T, sources Sources) *Pack {
	t.Helper()
	pack, err := sources.Clean().Load()
	if err != nil && strings.ContainsFunc(strings.ReplaceAll(err.Error(), "\n", ""), unprintable) {
		t.Fatalf("unprintable text in %q", err)
	}
	return pack
}

func FuzzADrawingIsRefusedOrCanBeBuilt(f *testing.F) {
	f.Add("#####|+.g.#|#r..#|#####", false)
	f.Add("#######|+i.I.c#|#.^#/b#|#######", false)
	f.Add("#########|#.<.+.r>#|#i..I.g.#|#########", true)
	f.Add("<>|\u202e界", true)
	f.Fuzz(func(t *testing.T, rows string, whole bool) {
		sources, depth := drawnRoom(rows, ""), 1
		if whole {
			sources, depth = drawnFloor(rows, ""), 2
		}
		pack := loadOrExplain(t, sources)
		if pack == nil || strings.Contains(rows, "'''") {
			return
		}
		for seed := range uint64(3) {
			m, err := mapgen.Generate(pack.Plan(pack.Floor(depth)), dice.New(seed, "map"))
			if err != nil {
				t.Fatalf("it loads, but seed %d gives no map: %v", seed, err)
			}
			for _, p := range m.Placements {
				if p.Creature != "" && !m.At(p.At).Safe() {
					t.Errorf("seed %d has %+v in %s", seed, p, m.At(p.At).Name)
				}
			}
		}
	})
}

func FuzzAConditionIsRefusedOrDeniesItsDenial(f *testing.F) {
	for _, seed := range []string{`a == 2 and alive() == 0`, `standing("p") > own ? b : -1`, `other.health_percent / a % b`, `self.might`, `alive(1, "")`} {
		f.Add(seed, 0)
		f.Add(seed, -7)
	}
	f.Fuzz(func(t *testing.T, formula string, value int) {
		if strings.ContainsAny(formula, "'\n\r") || strings.TrimSpace(formula) == "" {
			return
		}
		compile := func(formula string) *trigger.Condition {
			pack := loadOrExplain(t, roomWith(`{ on = "enter", if = '`+formula+`', do = [{ kind = "say", text = "Hm." }] }`))
			if pack == nil {
				return nil
			}
			return pack.Rooms.Get("r").Triggers[0].Condition
		}
		plain, denied := compile(formula), compile("("+formula+") == 0")
		ask := func(fact trigger.Fact) int { return value * len(fact.Name) }
		if plain != nil && denied != nil && plain.Holds(ask) == denied.Holds(ask) {
			t.Errorf("%q and its denial are both %v", formula, plain.Holds(ask))
		}
	})
}

func FuzzADialogueIsRefusedOrLeadsSomewhere(f *testing.F) {
	f.Add(`{ text = "Go", goto = "b", if = 'carrying("cup") and not paid' }`, "[dialogue.b]\nsays = 'Psst.'\ninstead = [{ if = 'paid', goto = 'a' }]")
	f.Add(doing(`{ kind = "take", gold = 10 }, { kind = "flag", flag = "paid" }`), "instead = [{ if = 'lit', goto = 'a' }]")
	f.Add(`{ text = "Go", once = true, reply = "No.", end = true }`, questOf("q", killRat, "outcomes.kind.text = 'K'"))
	f.Fuzz(func(t *testing.T, choices, more string) {
		pack := loadOrExplain(t, talking(choices, more))
		if pack == nil {
			return
		}
		var follow func(id string, steps int)
		follow = func(id string, steps int) {
			d := pack.Dialogues.Get(id)
			if d == nil || steps > len(pack.Dialogues.List) {
				t.Fatalf("the dialogue %q is missing, or takes its own place", id)
			}
			for _, variant := range d.Instead {
				if variant.Goto != "" {
					follow(variant.Goto, steps+1)
				}
			}
		}
		for _, d := range pack.Dialogues.List {
			follow(d.ID, 0)
			for _, choice := range d.Choices {
				follow(cmp.Or(choice.Goto, d.ID), 0)
				if strings.ContainsFunc(choice.Text+choice.Reply, unprintable) || choice.Trigger == nil {
					t.Errorf("it has the choice %+v", choice)
				}
			}
		}
	})
}

func FuzzAWordIsRefusedOrFitsEverySentence(f *testing.F) {
	f.Add("credit", "", "cr")
	f.Add("100% {gold}", "%d%s", "%")
	f.Add(" ", "\u3000", "\u0301")
	f.Add("\u754c", "\u00df", "")
	f.Fuzz(func(t *testing.T, one, many, short string) {
		keys := fmt.Sprintf("{ one = '%s', many = '%s', short = '%s' }", one, many, short)
		pack := loadOrExplain(t, with("words.gold = "+keys+"\nwords.depth = "+keys))
		if pack == nil {
			return
		}
		for _, word := range pack.Words.Renamed {
			if word.One == "" || word.Many == "" {
				t.Errorf("it has the word %+v", word)
			}
		}
		gold := pack.Words.Renamed[slices.IndexFunc(pack.Words.Renamed, func(w wire.Word) bool { return w.ID == "gold" })]
		if got, want := pack.Words.Textf("{%d gold}, %s, {%d gold}", 1, "{gold}", 2), "1 "+gold.One+", {gold}, 2 "+gold.Many; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		if text := pack.Words.Text("{Depth} {A depth} {DEPTHS} {D} {$}"); strings.ContainsFunc(text, unprintable) {
			t.Errorf("unprintable text in %q", text)
		}
	})
}
