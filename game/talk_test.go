package game

import (
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/wire"
)

// lodgePack has a porter beside a gate, with a choice of every sort.
const lodgePack = `
game.title = "Lodge"
player = { attack = "poke", abilities = ["poke"], safety = "0s" }
vital.health = { name = "HP", max = "30" }
goods = { slots = ["head"], start = ["egg", "egg", "hat"] }
ability.poke = { name = "Poke", effects = [{ kind = "damage", amount = 1 }] }
item.egg = { name = "egg", stack = 5 }
item.hat = { name = "hat", slot = "head" }
item.hen = { name = "hen" }
creature.dog = { name = "dog", wanders = false }
terrain.gate = { name = "gate", glyph = "=", blocks_steps = true }
flag.friend.scope = "character"
flag.stock_gone = {}
fixture.porter = { name = "porter", glyph = "&", dialogue = "porter" }

[floor.lodge]
name = "Lodge"
depth = 1
generator = "drawn"
wake_in_place = true
map = '''
  ###########
  #.....#...#
  #.<.P.G.>.#
  #....k#...#
  ###########
'''
legend.P = { fixture = "porter" }
legend.G = { terrain = "gate" }
legend.k = {}

[dialogue.porter]
says = "Yes?"
instead = [{ if = 'done("post.steamed")', goto = "sulk" }, { if = "friend", says = "My friend!" }]
choices = [
  { text = "Flatter", once = true, reply = "Oh, you.", do = [{ kind = "flag", flag = "friend" }, { kind = "give", gold = 10 }] },
  { text = "Bribe", reply = "Go on.", end = true, do = [{ kind = "take", gold = 6 }, { kind = "terrain", at = "G", terrain = "floor" }] },
  { text = "Swap", reply = "Done.", do = [{ kind = "take", item = "egg" }, { kind = "take", item = "egg" }, { kind = "give", item = "hen" }] },
  { text = "Boast", if = 'carrying("hen") and wearing("hat") and other.gold >= 10', goto = "sulk" },
  { text = "Last one", if = "not stock_gone", once = true, reply = "Yours.", do = [{ kind = "flag", flag = "stock_gone" }, { kind = "give", item = "hen" }] },
  { text = "Insult", do = [{ kind = "spawn", at = "k", creature = "dog", amount = 1, duration = "1m" }] },
  { text = "Pawn", do = [{ kind = "take", item = "hat" }] },
  { text = "Work", reply = "Take this.", do = [{ kind = "start_quest", quest = "post" }] },
  { text = "Deliver", reply = "Good.", do = [{ kind = "finish_quest", quest = "post", outcome = "sealed" }] },
  { text = "Steam", reply = "Hey!", do = [{ kind = "finish_quest", quest = "post", outcome = "steamed", early = true }] },
  { text = "Sweep", reply = "Swept.", do = [{ kind = "quest_credit", token = "sweep" }] },
]

[dialogue.sulk]
says = "Hmph."
choices = [{ text = "Sorry", if = 'not done("post")', goto = "porter" }]

[quest.post]
name = "Post"
hidden = true
return_to = "porter"
objectives = [{ kind = "talk", fixture = "porter", text = "Come back" }]
gold = 1
outcomes.sealed = { text = "It arrived sealed.", gold = 20, ending = "You are made postmaster." }
outcomes.steamed = { text = "You read it.", items = ["hen"] }

[quest.gossip]
name = "Gossip"
if = 'done("post.steamed") or friend'
objectives = [{ kind = "credit", token = "sweep", count = 99, text = "Sweep on" }]

[quest.floor]
name = "Floor"
daily = true
giver = "porter"
excludes = ["yard"]
objectives = [{ kind = "credit", token = "sweep", text = "Sweep the floor" }]
items = ["egg"]

[quest.yard]
name = "Yard"
daily = true
giver = "porter"
objectives = [{ kind = "credit", token = "sweep", count = 2, text = "Sweep the yard" }]

[quest.medal]
name = "Medal"
after = ["floor"]
if = 'times("floor") >= 2'
giver = "porter"
objectives = [{ kind = "credit", token = "sweep", count = 99, text = "Sweep on" }]
`

// lodge is a stage on that pack's floor.
type lodge struct{ *stage }

func editedLodge(t *testing.T, edits ...string) *Pack {
	t.Helper()
	pack, err := PackFromFiles(map[string]string{"lodge.toml": strings.NewReplacer(edits...).Replace(lodgePack)})
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// newLodge has Ada, or else the characters given, to the west and the north of the porter.
func newLodge(t *testing.T, pack *Pack, characters ...Character) lodge {
	t.Helper()
	z, err := NewZone(pack, ZoneSpec{ID: wire.ZoneID{Depth: 1, Copy: 1}})
	if err != nil {
		t.Fatal(err)
	}
	l := lodge{&stage{Zone: z, t: t, logs: map[wire.CharacterID][]string{}}}
	if characters == nil {
		characters = []Character{NewCharacter(ada, "Ada")}
	}
	for i, c := range characters {
		c.At = &wire.Point{X: 3 + i, Y: 2 - i}
		l.apply(Input{Kind: Join, Character: &c})
	}
	return l
}

func (l lodge) greet(who wire.CharacterID) *Output { return l.do(who, wire.Intent{Kind: wire.Use}) }

// answer is the intent that makes a choice which is on offer.
func (l lodge) answer(who wire.CharacterID, text string) wire.Intent {
	l.t.Helper()
	talk := l.View(who).Talk
	if talk == nil {
		l.t.Fatalf("there is no talk in which to choose %q; log: %q", text, l.logs[who])
	}
	i := slices.IndexFunc(talk.Choices, func(c wire.Choice) bool { return c.Text == text })
	if i < 0 {
		l.t.Fatalf("%q is not among %+v", text, talk.Choices)
	}
	return wire.Intent{Kind: wire.Answer, Amount: talk.Turn, Slot: talk.Choices[i].Number}
}

// say greets the porter, and makes some choices.
func (l lodge) say(who wire.CharacterID, texts ...string) {
	l.t.Helper()
	l.greet(who)
	for _, text := range texts {
		l.do(who, l.answer(who, text))
	}
}

// shown is the words and the choices of a talk, with a ! before those that are locked.
func (l lodge) shown(who wire.CharacterID) string {
	talk := l.View(who).Talk
	if talk == nil {
		return ""
	}
	words := []string{talk.Says}
	for _, c := range talk.Choices {
		words = append(words, map[bool]string{true: "!"}[c.Locked]+c.Text)
	}
	return strings.Join(words, " ")
}

func (l lodge) record(who wire.CharacterID) Character {
	c, _ := l.Character(who)
	return c
}

func (l lodge) count(who wire.CharacterID, kind string) int {
	return len(slices.DeleteFunc(l.record(who).Items, func(it Item) bool { return it.Kind != kind }))
}

func TestATalkOffersWhatHoldsAndRemembersWhatWasChosenOnce(t *testing.T) {
	pack := editedLodge(t)
	equal(t, "warnings", strings.Join(pack.Warnings(), "\n"), "")
	l := newLodge(t, pack)
	notices := l.greet(ada).Notices
	equal(t, "the visit's words", notices[len(notices)-1].Event.(wire.Visit).Says, "Yes?")
	equal(t, "at first", l.shown(ada), "Yes? Flatter !Bribe Swap Last one Insult !Pawn Work Sweep")
	equal(t, "a price", l.View(ada).Talk.Choices[1], wire.Choice{Number: 1, Text: "Bribe", Price: "6 gold", Gold: 6, Locked: true})

	l.say(ada, "Flatter", "Swap")
	equal(t, "with gold, a hen and a hat", l.shown(ada), "Done. Bribe !Swap Boast Last one Insult !Pawn Work Sweep")
	l.do(ada, l.answer(ada, "Boast"))
	equal(t, "after a goto", l.shown(ada), "Hmph. Sorry")
	equal(t, "aside", l.View(ada).Talk.Aside, true)
	l.do(ada, l.answer(ada, "Sorry"))
	equal(t, "the greeting of a friend", l.View(ada).Talk.Says, "My friend!")

	moved := editedLodge(t, "choices = [\n", "choices = [\n{ text = 'New' },\n")
	later := newLodge(t, moved, l.record(ada))
	later.greet(ada)
	equal(t, "in another zone, with the choices moved", later.shown(ada), "My friend! New Bribe !Swap Boast Last one Insult !Pawn Work Sweep")
}

func TestAChoiceMovesGoodsWithACauseAndInOneSave(t *testing.T) {
	l := newLodge(t, editedLodge(t))
	l.greet(ada)
	l.moved = nil
	saved := l.do(ada, l.answer(ada, "Swap")).Gained
	if len(saved) != 1 || len(saved[0].Items) != 2 || l.count(ada, "egg") != 0 || l.count(ada, "hen") != 1 {
		t.Errorf("saved %+v", saved)
	}
	var causes []record.Cause
	for _, m := range l.moved {
		causes = append(causes, m.Cause)
	}
	paid, given := record.Cause{How: record.Payment, What: "porter"}, record.Cause{How: record.Gift, What: "porter"}
	equal(t, "the causes", slices.Equal(causes, []record.Cause{paid, paid, given}), true)

	for _, dear := range []string{"Swap", "Bribe", "Pawn"} {
		l.do(ada, l.answer(ada, dear))
	}
	equal(t, "movements after three that cannot be paid for", len(l.moved), 3)
	l.wantLine(ada, "That needs 6 gold.")
}

func TestAChoiceOpensAGateOrStartsAFight(t *testing.T) {
	l, gate := newLodge(t, editedLodge(t)), wire.Point{X: 6, Y: 2}
	equal(t, "open at first", l.systems.board.Map.Walkable(gate), false)
	l.say(ada, "Flatter", "Bribe")
	equal(t, "open", l.systems.board.Map.Walkable(gate), true)
	equal(t, "gold", l.record(ada).Gold, 4)
	equal(t, "the last word", l.shown(ada), "Go on.")

	l.say(ada, "Insult")
	equal(t, "the talk", l.shown(ada), "")
	equal(t, "a dog has come", slices.ContainsFunc(l.View(ada).Actors, func(a wire.Actor) bool { return a.Name == "dog" }), true)
}

func TestAChoiceIsJudgedAgainWhenItIsMade(t *testing.T) {
	pack := editedLodge(t)
	away := func(l lodge) {
		l.move(ada, wire.West)
		l.wait(wire.Second / 4)
	}
	for name, meanwhile := range map[string]func(lodge, *wire.Intent){
		"walking away": func(l lodge, _ *wire.Intent) { away(l) },
		"coming back":  func(l lodge, _ *wire.Intent) { away(l); l.move(ada, wire.East); l.wantAt(ada, 3, 2) },
		"dying":        func(l lodge, _ *wire.Intent) { l.wound(ada, 99) },
		"waking there": func(l lodge, _ *wire.Intent) {
			l.wound(ada, 99)
			l.wait(wakeDelay)
			l.do(ada, wire.Intent{Kind: wire.Wake})
		},
		"another choice":        func(l lodge, _ *wire.Intent) { l.do(ada, l.answer(ada, "Sweep")) },
		"greeting again":        func(l lodge, _ *wire.Intent) { l.greet(ada) },
		"someone else's taking": func(l lodge, _ *wire.Intent) { l.say(bob, "Last one") },
		"another's turn":        func(l lodge, i *wire.Intent) { l.greet(bob); *i = l.answer(bob, "Last one") },
		"no such choice":        func(_ lodge, i *wire.Intent) { i.Slot = 99 },
		"a negative choice":     func(_ lodge, i *wire.Intent) { i.Slot = -1 },
	} {
		l := newLodge(t, pack, NewCharacter(ada, "Ada"), NewCharacter(bob, "Bob"))
		l.wait(wire.Second) // for the safety of arriving to end
		l.greet(ada)
		intent := l.answer(ada, "Last one")
		meanwhile(l, &intent)
		notices := l.do(ada, intent).Notices
		if l.count(ada, "hen") != 0 || len(notices) != 1 || notices[0].Event.(wire.Line).Tone != wire.Refused {
			t.Errorf("after %s: %d hens, and %+v", name, l.count(ada, "hen"), notices)
		}
	}
}

func TestTwoTalkWithOneSpeakerAndEachSeesWhatIsLeft(t *testing.T) {
	l := newLodge(t, editedLodge(t), NewCharacter(ada, "Ada"), NewCharacter(bob, "Bob"))
	l.greet(ada)
	flattery := l.answer(ada, "Flatter")
	l.say(bob, "Flatter", "Last one")
	l.wait(wire.Second / 2)
	equal(t, "Ada's talk", l.shown(ada), "Yes? Flatter !Bribe Swap Insult !Pawn Work Sweep")
	l.do(ada, flattery)
	l.do(ada, flattery)
	equal(t, "gold from a choice that was sent twice", l.record(ada).Gold, 10)
}

func TestAReplayGoesOnFromTheMiddleOfATalkAndThroughMidnight(t *testing.T) {
	l := newLodge(t, editedLodge(t))
	l.apply(Input{Kind: Date, Day: 100})
	l.chore(ada)
	j := NewJournal(l.Zone)
	j.Apply(Input{Kind: Act, Who: ada, Intent: l.answer(ada, "Flatter")})
	j.Apply(Input{Kind: Date, Day: 101})
	j.Step()
	wantFaithful(t, j)
	again, err := j.Rewind()
	if err != nil {
		t.Fatal(err)
	}
	rewound := lodge{&stage{Zone: again, t: t}}
	equal(t, "the talk", rewound.shown(ada), l.shown(ada))
	equal(t, "the daily quest", rewound.standing(ada, "floor").State, wire.QuestOffered)
}

func TestASpeakerCallsEachPlayerByName(t *testing.T) {
	pack := editedLodge(t, `"Yes?"`, `"Yes, {player}?"`, `"Oh, you."`, `"Oh, {player}."`)
	l := newLodge(t, pack, NewCharacter(ada, "Ada"), NewCharacter(bob, "Bob"))
	l.say(ada, "Flatter")
	l.greet(bob)
	equal(t, "the reply", l.View(ada).Talk.Says, "Oh, Ada.")
	equal(t, "the greeting", l.View(bob).Talk.Says, "Yes, Bob?")
}
