package game

import (
	"strings"
	"testing"

	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/wire"
)

// drillWith is a drill in which Ada has a boon with some keys.
func drillWith(t *testing.T, keys, more string) drill {
	t.Helper()
	pack := drillPack(t, "[boon.test]\nname = \"Test\"\nabout = \"A test.\"\n"+keys+"\n"+more)
	return newDrill(t, pack, pack.defs.Start, pack.defs.Boons.Get("test").Powers)
}

func TestATriggerMayWaitForOneAbilityEvenSwappedOrForOneKeyword(t *testing.T) {
	d := drillWith(t, `
		swaps = [{ from = "upper_cut", to = "test_tap" }]
		triggers = [
			{ on = "hit", with = ["upper_cut"], do = [{ kind = "say", text = "Upper." }] },
			{ on = "cast", with = ["shout"], do = [{ kind = "say", text = "Loud." }] },
			{ on = "inflict", keyword = "chilled", do = [{ kind = "say", text = "Cold." }] },
			{ on = "heal", do = [{ kind = "say", text = "Better." }] },
		]`, "")
	for _, id := range []string{"strike", "test_tap", "shout", "fortify", "test_bleeding", "test_chilled", "test_chilled", "renew"} {
		d.use(id)
		d.wait(wire.Second / 2)
	}
	d.wait(2 * wire.Second) // for a dose of Renew, which is no new healing
	for _, text := range []string{"Upper.", "Loud.", "Cold.", "Better."} {
		equal(t, text, d.timesSaid(ada, text), 1)
	}
}

func TestAConditionSeesVitalsDistanceAndWhatTheSlainBore(t *testing.T) {
	d := drillWith(t, `triggers = [
		{ on = "hit", if = "self.energy == 37 and other.distance == 4", do = [{ kind = "say", text = "Far." }] },
		{ on = "kill", if = "other.bleeding and not other.burning", do = [{ kind = "say", text = "Red." }] },
	]`, "")
	d.systems.vitals.Fill(d.ada, map[string]int{"energy": 37})
	d.use("test_tap")
	equal(t, "far hits from beside it", d.timesSaid(ada, "Far."), 0)
	d.jump(d.foe, 3, 0)
	d.use("test_bleeding")
	d.leave(d.foe, 0)
	d.use("test_tap")
	equal(t, "far hits, and kills", [2]int{d.timesSaid(ada, "Far."), d.timesSaid(ada, "Red.")}, [2]int{1, 1})
}

func TestATriggerWorksOnceOnEachWhomAnAreaHits(t *testing.T) {
	d := drillWith(t, `triggers = [{ on = "hit", do = [{ kind = "damage", amount = 1 }] }]`, "")
	d.use("anathema")
	equal(t, "hits of the trigger", len(d.amounts("hit", "boon.test.triggers.0.do.0")), 3)
}

func TestARefreshShortensAbilitiesButNotPotionsNorABlockBelowItsRespite(t *testing.T) {
	d := drillWith(t, `triggers = [
		{ on = "hit", do = [{ kind = "refresh", duration = "5s", of = "kick" }] },
		{ on = "hurt", do = [{ kind = "refresh", duration = "1m" }] },
	]`, "")
	readyAt := d.stores.Cooldowns.Get(d.ada).ReadyAt
	readyAt["drink"] = 9 * wire.Second
	left := func() [4]wire.Tick {
		return [4]wire.Tick{readyAt["kick"] / wire.Second, readyAt["heal"] / wire.Second, readyAt["fortify"] / wire.Second, readyAt["drink"] / wire.Second}
	}
	d.use("test_tap")
	equal(t, "the seconds left after one", left(), [4]wire.Tick{15, 20, 20, 9})
	d.cast(d.foe, "test_tap", d.ada)
	equal(t, "the seconds left after all", left(), [4]wire.Tick{0, 0, 2, 9})
}

func TestTriggersThatSetEachOtherOffStopAtTheirDepthAndTheCheckWarns(t *testing.T) {
	for how, does := range map[string]string{
		"by a shot":    `ability = "test_dart"`,
		"after a time": `do = [{ kind = "damage", amount = 1, after = "1s" }]`,
	} {
		d := drillWith(t, `triggers = [{ on = "hit", `+does+` }]`, "")
		d.use("test_tap")
		d.wait(3 * trigger.MaxDepth * wire.Second)
		equal(t, "the hits "+how, len(d.amounts("hit", "test_dart"))+len(d.amounts("hit", "boon.test.triggers.0.do.0")), trigger.MaxDepth)
		if said := strings.Join(d.pack.Warnings(), "\n"); !strings.Contains(said, "boon.test.triggers.0 -> boon.test.triggers.0") {
			t.Errorf("%s, the check says %q", how, said)
		}
	}
}

func TestTheCheckWarnsOfACircleOfPowersUnlessOneRests(t *testing.T) {
	const circle = `
		affix.test = { name = "odd", triggers = [{ on = "heal", do = [{ kind = "knock_back", amount = 1 }] }] }
		boon.test = { name = "Odd", about = "Odd.", triggers = [{ on = "shove", REST do = [{ kind = "heal", amount = 1, on_self = true }] }] }`
	for rest, want := range map[string]bool{"": true, `cooldown = "1s",`: false, `with = ["smash"],`: false} {
		said := strings.Join(marketPack(t, strings.Replace(circle, "REST", rest, 1)).Warnings(), "\n")
		equal(t, "a warning with "+rest, strings.Contains(said, "affix.test.triggers.0 -> boon.test.triggers.0 -> affix.test"), want)
	}
}
