package goods_test

import (
	"slices"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/goods"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/wire"
)

func namesNear(w *systemtest.World, e ecs.Entity) (names []string) {
	ground := systemtest.Build[goods.Ground](w)
	for _, entry := range ground.Near(e, wire.SightRadius) {
		names = append(names, ground.Name(ecs.Entity(entry.ID)))
	}
	slices.Sort(names)
	return names
}

// kill has some players earn the goat's loot.
func kill(w *systemtest.World, earners ...wire.CharacterID) {
	w.Creatures.Get(w.Drawn('g')).Earners = earners
	drops := systemtest.Build[goods.Drops](w)
	drops.Dice.Stream = &w.Dice.Loot
	drops.Roll(w.Drawn('g'))
}

// contest opens a roll for the prize among Ada and Bob.
func contest(w *systemtest.World) (id wire.ItemID, rolls *goods.Rolls) {
	w.Party(wire.NeedGreed, w.Ada, w.Bob)
	drops := systemtest.Build[goods.Drops](w)
	item := drops.Mint.Make(prize)
	drops.Share(item, w.At('A'), "goat", w.Ada, []ecs.Entity{w.Ada, w.Bob})
	return w.Items.Get(item).ID, drops.Rolls
}

func prizeWith(id wire.ItemID) record.Item {
	it := prize
	it.ID = id
	return it
}

func TestADropHasItsTablesLevelAndAffixesAndIsItsEarnersAlone(t *testing.T) {
	w, _ := newWorld(t, "AgB")
	kill(w, 'A')
	w.Equal("for Ada", namesNear(w, w.Ada), []string{"7 gold", "keen sword of sparks"})
	w.Equal("for Bob", namesNear(w, w.Bob), []string(nil))
	systemtest.Build[goods.Ground](w).TakeInReach(w.Ada)
	w.Equal("carried", carried(w, w.Ada), []record.Item{{ID: 1, Kind: "sword", Level: 3, Affixes: "keen sparks"}})
	w.Equal("gold", w.Players.Record(w.Ada).Gold, 7)
}

func TestAQuestItemDropsForThoseWhoWantItAndTakesNoRoom(t *testing.T) {
	w, f := newWorld(t, "Ag")
	f.wanted = true
	fillBag(w, w.Ada)
	kill(w, 'A')
	systemtest.Build[goods.Ground](w).TakeInReach(w.Ada)
	w.WantLine(w.Ada, "You pick up the tail.")
	w.Equal("collected", systemtest.Sent(w, w.Deeds.Events)[1].What, "tail")
	w.Equal("carried, and mailed", []int{len(carried(w, w.Ada)), len(w.Out.Letters)}, []int{2, 1})
}

func TestWhatOnePlayerDropsAnotherTakesWholeIfTheyHaveRoom(t *testing.T) {
	w, _ := newWorld(t, "BAC")
	ground := systemtest.Build[goods.Ground](w)
	ground.Drop(w.Ada, w.Carry(w.Ada, prize))
	fillBag(w, w.Cyd)
	ground.TakeInReach(w.Cyd)
	w.WantLine(w.Cyd, "Your bag is too full for the keen sword of sparks.")
	ground.TakeInReach(w.Bob)
	w.Equal("Bob's", carried(w, w.Bob), []record.Item{prize})
	w.Equal("Ada's", carried(w, w.Ada), []record.Item(nil))
	w.Equal("deeds for quests", len(systemtest.Sent(w, w.Deeds.Events)), 0)
}

func TestWhatLiesTooLongRots(t *testing.T) {
	w, _ := newWorld(t, "Ag")
	kill(w, 'A')
	w.Idle(179 * wire.Second)
	w.Wait(wire.Second, state.AlarmRot, systemtest.Build[goods.Ground](w).Rot)
	w.Equal("things and items left", []int{w.Lying.Len(), w.Items.Len()}, []int{0, 0})
}

func TestNeedBeatsGreedAndAnOutsiderHasNoSay(t *testing.T) {
	w, _ := newWorld(t, "ABC")
	id, rolls := contest(w)
	rolls.Claim(w.Cyd, id, loot.Need)
	rolls.Claim(w.Ada, id, loot.Greed)
	rolls.Claim(w.Bob, id, loot.Need)
	w.WantLine(w.Cyd, "not yours to answer")
	w.WantLine(w.Ada, "Bob wins the keen sword of sparks (need")
	w.Equal("Bob's", carried(w, w.Bob), []record.Item{prizeWith(id)})
}

func TestSilenceLeavesThePrizeForAnyone(t *testing.T) {
	w, _ := newWorld(t, "ABC")
	_, rolls := contest(w)
	w.Wait(loot.Patience, state.AlarmContest, rolls.Settle)
	w.Equal("for Cyd", namesNear(w, w.Cyd), []string{"keen sword of sparks"})
}

func TestARollCutShortIsMailedAtThePrizesOwnWorth(t *testing.T) {
	w, _ := newWorld(t, "AB")
	id, rolls := contest(w)
	rolls.Withdraw(w.Ada)
	rolls.SettleAll()
	w.Equal("letters", w.Out.Letters, []record.Letter{{To: 'B', Item: prizeWith(id), Gold: 12, Note: "You won this as the floor was closing."}})
}
