package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

const callingsAndBoons = `
[boons]
offered = 2
price = "10 * level"
[vital.rage]
name = "Rage"
max = 10
starts_empty = true
[ability.roar]
name = "Roar"
aim = "self"
effects = [{ kind = "resource", vital = "rage", amount = 4 }]
[calling.walker]
name = "Walker"
[calling.brute]
name = "Brute"
about = "Has {might} more might."
level = 3
attack = "jab"
abilities = ["jab", "roar"]
learns = { crush = 5 }
vitals = ["rage"]
bonuses.might = 2
[boon.strong]
name = "Strong"
about = "+{might} might."
bonuses.might = 5
[boon.heavy]
name = "Heavy"
about = "Smash deals {amount}, every {cooldown}."
callings = ["walker"]
swaps = [{ from = "smash", to = "crush" }]
[boon.hale]
name = "Hale"
about = "+{hp} HP."
level = 4
bonuses.hp = 10
`

func buildPack(t *testing.T, more string) *Pack {
	t.Helper()
	files := map[string]string{"market.toml": strings.Replace(market, "[player]\n", "[player]\ncalling = \"walker\"\n", 1), "more.toml": more}
	pack, err := PackFromFiles(files)
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// atShrine is a stage on which Ada, of some level, stands beside a shrine.
func atShrine(t *testing.T, level int) *stage {
	s := newStageIn(t, buildPack(t, callingsAndBoons), 2, "?A..")
	shrine := s.stores.World.Spawn()
	s.stores.Fixtures.Add(shrine, state.Fixture{Kind: "shrine"})
	s.systems.mover.Place(shrine, state.Body{Name: "shrine", Kind: wire.Fixture, At: s.marks['?']})
	s.stores.Players.Record(s.stores.Players.ByID[ada]).Level = level
	s.rejoin(ada)
	return s
}

func boonIDs(boons []wire.Boon) string {
	var ids []string
	for _, b := range boons {
		ids = append(ids, b.ID)
	}
	slices.Sort(ids)
	return strings.Join(ids, " ")
}

func (s *stage) build() *wire.Build { return s.self(ada).Sheet.Build }

func TestAStoredCharacterHasTheStartingCallingAndItsBoonsWaiting(t *testing.T) {
	s := atShrine(t, 5)
	build := s.build()
	equal(t, "the calling", build.Calling.Name, "Walker")
	equal(t, "waiting, and the next level", [2]int{build.Waiting, build.NextAt}, [2]int{2, 6})
	equal(t, "the first offer", boonIDs(build.Offer), "heavy strong")
	equal(t, "a walker's vitals", len(s.self(ada).Vitals), 0)
}

func TestABoonWorksFromTheMomentItIsChosenAndSaysItsNumbers(t *testing.T) {
	s := atShrine(t, 4)
	s.ask(ada, wire.ChooseBoon, "hale")
	s.wantLine(ada, "not on offer")
	s.ask(ada, wire.ChooseBoon, "heavy")
	s.ask(ada, wire.ChooseBoon, "strong")
	s.ask(ada, wire.ChooseBoon, "hale") // one more than is earned
	s.rejoin(ada)

	equal(t, "boons", boonIDs(s.build().Boons), "heavy strong")
	equal(t, "the text", s.build().Boons[0].About, "Smash deals 50, every 10s.")
	equal(t, "slot 2", s.self(ada).Sheet.Slots[1].Name, "Crush")
	equal(t, "might", s.stat(ada, "Might").Value, 15)
	equal(t, "its sources", fmt.Sprint(s.self(ada).Sheet.Sources[1:]), "[{Might level 4 10} {Might Strong 5}]")
}

func TestACallingIsChangedAtAShrineAndKeepsItsOwnSlotsAndBoons(t *testing.T) {
	s := atShrine(t, 3)
	s.ask(ada, wire.ChooseBoon, "heavy")
	s.do(ada, wire.Intent{Kind: wire.SetSlot, Slot: 4, Name: "smash"})
	s.ask(ada, wire.ChangeCalling, "brute")
	s.rejoin(ada)
	equal(t, "the calling", s.build().Calling.About, "Has 2 more might.")
	equal(t, "its offer", boonIDs(s.build().Offer), "strong")
	equal(t, "its vital", s.self(ada).Vitals[0], wire.Vital{Name: "Rage", Max: 10, Builds: true})
	s.press(ada, 2)
	equal(t, "rage after a roar", s.self(ada).Vitals[0].Value, 4)

	s.ask(ada, wire.ChangeCalling, "walker")
	equal(t, "the old boons", boonIDs(s.build().Boons), "heavy")
	equal(t, "the old slot", s.self(ada).Sheet.Slots[4].ID, "smash")
}

func TestACallingNeedsItsLevelAndAShrine(t *testing.T) {
	s := atShrine(t, 2)
	s.ask(ada, wire.ChangeCalling, "brute")
	s.wantLine(ada, "from level 3")
	s = atShrine(t, 3)
	s.ask(ada, wire.ChangeCalling, "")
	s.wantLine(ada, "no such calling")
	s.walk(ada, wire.East, wire.East)
	s.ask(ada, wire.ChangeCalling, "brute")
	s.wantLine(ada, "beside a shrine")
	equal(t, "the calling", s.build().Calling.ID, "walker")
}

func TestABoonIsChangedAtAShrineForGold(t *testing.T) {
	s := atShrine(t, 2)
	s.ask(ada, wire.ChooseBoon, "strong")
	s.ask(ada, wire.ForgetBoon, "strong")
	s.wantLine(ada, "costs 20 gold")
	s.enrich(ada, 25)
	s.ask(ada, wire.ForgetBoon, "strong")
	s.ask(ada, wire.ForgetBoon, "strong")
	equal(t, "gold, might and boons waiting", [3]int{s.gold(ada), s.stat(ada, "Might").Value, s.build().Waiting}, [3]int{5, 10, 1})
	equal(t, "the new offer, which lacks the old boon", boonIDs(s.build().Offer), "heavy")
}

func TestWhatAChangedPackLacksOfABuildIsCarriedAlong(t *testing.T) {
	s := atShrine(t, 3)
	s.ask(ada, wire.ChooseBoon, "strong")
	s.ask(ada, wire.ChangeCalling, "brute")
	s.ask(ada, wire.ChooseBoon, "strong")

	bare := s.under(marketPack(t, ""))
	equal(t, "might without them", bare.stat(ada, "Might").Value, 10)
	equal(t, "slot 2 without them", bare.self(ada).Sheet.Slots[1].ID, "smash")

	back := bare.under(s.pack)
	equal(t, "might with them again", back.stat(ada, "Might").Value, 17)
	equal(t, "slot 2 with them again", back.self(ada).Sheet.Slots[1].ID, "roar")
}

func TestTheCheckExplainsABadCallingOrBoon(t *testing.T) {
	for more, want := range map[string]string{
		`calling.odd = { name = "Odd", attack = "jab" }`:                                 "needs both attack and abilities",
		`boon.idle = { name = "Idle", about = "Nothing." }`:                              "this boon does nothing",
		`boon.odd = { name = "Odd", about = "{amount}", bonuses.hp = 1 }`:                "{amount} stands for none of its numbers",
		`boon.odd = { name = "Odd", about = "Odd.", needs = ["frost"], bonuses.hp = 1 }`: `has the tag "frost"`,
		"calling.odd = { name = \"Odd\", attack = \"jab\", abilities = [\"fume\"] }\n" +
			`ability.fume = { name = "Fume", cost.rage = 1, effects = [{ kind = "taunt" }] }`: "which only other callings have",
	} {
		_, err := PackFromFiles(map[string]string{
			"market.toml": strings.Replace(market, "[player]\n", "[player]\ncalling = \"walker\"\n", 1), "builds.toml": callingsAndBoons, "odd.toml": more,
		})
		if err == nil || !strings.Contains(err.Error(), "odd.toml:1") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", more, err, want)
		}
	}
}
