package game

import (
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/rules/ai"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// market is a pack in which nothing rolls dice but need and greed.
const market = `
[game]
title = "Market"
[player]
attack = "hit"
abilities = ["hit", "smash"]
[experience]
to_next = 1000
[goods]
slots = ["hand", "neck"]
bag_size = 3
[stat]
hp = { name = "HP", base = 100 }
might = { name = "Might", base = 10 }
[vital.health]
name = "HP"
max = "hp"
[ability]
hit = { name = "Hit", cooldown = "1s", effects = [{ kind = "damage", amount = "might" }] }
jab = { name = "Jab", cooldown = "1s", effects = [{ kind = "damage", amount = 3 }] }
smash = { name = "Smash", cooldown = "10s", effects = [{ kind = "damage", amount = 30 }] }
crush = { name = "Crush", cooldown = "10s", effects = [{ kind = "damage", amount = 50 }] }
spark = { name = "Spark", cooldown = "2s", effects = [{ kind = "damage", amount = 1 }] }
sip = { name = "Sip", aim = "self", cooldown = "1s", effects = [{ kind = "heal", amount = 10 }] }
gulp = { name = "Gulp", aim = "self", cooldown = "1s", effects = [{ kind = "heal", amount = 40 }] }
bind = { name = "Bind", aim = "self", cast_time = "1s", effects = [{ kind = "heal", amount = 20 }] }
home = { name = "Home", aim = "self", cast_time = "1s", effects = [{ kind = "taxi" }] }
toll = { name = "Toll", aim = "self", effects = [{ kind = "quest_credit", token = "rung" }] }
[ability.slam]
name = "Slam"
aim = "self"
cast_time = "1s"
area = { shape = "square", radius = 1 }
effects = [{ kind = "damage", amount = 5 }]
[item]
gem = { name = "gem", price = 40 }
tail = { name = "tail", quest = true }
sword = { name = "sword", price = 20, slot = "hand", bonuses.might = 5 }
maul = { name = "maul", slot = "hand", swaps = [{ from = "smash", to = "crush" }, { from = "hit", to = "jab" }] }
crown = { name = "crown", slot = "neck", level = 5, bonuses.might = 1 }
charm = { name = "charm", slot = "neck", bonuses.hp = 50 }
vial = { name = "vial", price = 8, stack = 2, casts = "sip", potion = true }
flask = { name = "flask", casts = "gulp", potion = true }
bandage = { name = "bandage", casts = "bind" }
scroll = { name = "scroll", casts = "home" }
bell = { name = "bell", casts = "toll" }
[loot]
gem = { gold = 7, drops = [{ item = "gem" }] }
tail = { drops = [{ item = "tail" }] }
[creature]
goat = { name = "goat", wanders = false, stats.hp = 20, loot = ["gem", "tail"], respawn = "1h" }
dummy = { name = "dummy", wanders = false, stats.hp = 1000 }
ogre = { name = "ogre", wanders = false, stats.hp = 1000, abilities = ["slam"], strike_every = "1m" }
king = { name = "king", rank = "boss", wanders = false, stats.hp = 20, encounter = { phases = [{}], health_per_ally = 0, reward = "crown" } }
[fixture]
shrine = { name = "shrine", glyph = "_", shrine = true }
merchant = { name = "merchant", glyph = "&", sells = ["sword", "vial"] }
mailbox = { name = "mailbox", glyph = "=", mailbox = true }
warden = { name = "warden", glyph = "?" }
[floor.top]
name = "Top"
depth = 1
fixtures = ["shrine", "merchant", "mailbox", "warden"]
[floor.open]
name = "Open"
depth = 2
goal = "Go down"
[floor.low]
name = "Low"
depth = 3
`

func marketPack(t testing.TB, more string) *Pack {
	t.Helper()
	pack, err := PackFromFiles(map[string]string{"market.toml": market, "more.toml": more})
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// newMarket is a stage on depth 2 of the market pack, on which g is a goat, t a
// dummy, u an ogre, k a king, & the merchant, = the mailbox and ? the warden.
func newMarket(t *testing.T, more, drawing string) *stage {
	t.Helper()
	s := newStageIn(t, marketPack(t, more), 2, drawing)
	kinds := map[byte]string{'g': "goat", 't': "dummy", 'u': "ogre", 'k': "king", '&': "merchant", '=': "mailbox", '?': "warden"}
	for _, letter := range []byte("gtuk&=?") {
		switch at, drawn := s.marks[letter]; {
		case drawn && letter >= 'a':
			s.actors[letter] = s.systems.spawner.Spawn(state.Post{Kind: kinds[letter], Home: at}, wire.Creature)
		case drawn:
			s.placeFixture(kinds[letter], at)
		}
	}
	return s
}

func (s *stage) placeFixture(kind string, at wire.Point) {
	e := s.stores.World.Spawn()
	s.stores.Fixtures.Add(e, state.Fixture{Kind: kind})
	s.systems.mover.Place(e, state.Body{Name: kind, Kind: wire.Fixture, At: at})
}

// behind changes the zone directly, as an input would.
func (s *stage) behind(change func()) {
	s.systems.out.Reset()
	change()
	s.stores.World.Dispatch()
	s.keep(s.finish())
}

// give puts new items in a player's bag, and returns the id of the last.
func (s *stage) give(who wire.CharacterID, kinds ...string) (id wire.ItemID) {
	s.behind(func() {
		for _, kind := range kinds {
			item := s.systems.mint.New(kind)
			s.systems.bags.Stow(s.stores.Players.ByID[who], item, Cause{})
			id = s.stores.Items.Get(item).ID
		}
	})
	return id
}

func (s *stage) enrich(who wire.CharacterID, gold int) {
	s.behind(func() { s.systems.purses.Add(s.stores.Players.ByID[who], gold, Cause{How: "a test"}) })
}

func (s *stage) handle(who wire.CharacterID, kind wire.IntentKind, item wire.ItemID) *Output {
	return s.do(who, wire.Intent{Kind: kind, Item: item})
}

func (s *stage) ask(who wire.CharacterID, kind wire.IntentKind, name string) *Output {
	return s.do(who, wire.Intent{Kind: kind, Name: name})
}

// walk takes steps, and waits for each.
func (s *stage) walk(who wire.CharacterID, dirs ...wire.Dir) {
	for _, dir := range dirs {
		s.move(who, dir)
		s.wait(s.pack.defs.Player.Pace)
	}
}

// fell has some players kill a creature together. If it is dead, a new one comes first.
func (s *stage) fell(letter byte, killers ...wire.CharacterID) {
	e := s.actors[letter]
	if !s.stores.Healths.Alive(e) {
		e = s.systems.spawner.Spawn(state.Post{Kind: map[byte]string{'g': "goat", 'k': "king"}[letter], Home: s.marks[letter]}, wire.Creature)
	}
	s.behind(func() {
		for _, who := range killers {
			s.systems.damage.Hurt(e, combat.Hit{From: s.stores.Bodies.Source(s.stores.Players.ByID[who]), Ability: "hit", Amount: 1})
		}
		s.systems.damage.Hurt(e, combat.Hit{From: s.stores.Bodies.Source(s.stores.Players.ByID[killers[0]]), Ability: "hit", Amount: 1000})
	})
}

// rejoin has a player quit and come back, in the same zone.
func (s *stage) rejoin(who wire.CharacterID) {
	s.stores.Players.Get(s.stores.Players.ByID[who]).InCombat = false
	s.apply(Input{Kind: Quit, Who: who})
	s.apply(Input{Kind: Join, Character: &s.left[len(s.left)-1]})
}

// wantItems checks a player's record. What is worn has a star.
func (s *stage) wantItems(who wire.CharacterID, want string) {
	s.t.Helper()
	c, _ := s.Character(who)
	var kinds []string
	for _, item := range c.Items {
		if item.Worn != "" {
			item.Kind += "*"
		}
		kinds = append(kinds, item.Kind)
	}
	equal(s.t, "what "+c.Name+" has", strings.Join(kinds, " "), want)
}

func (s *stage) wantLoot(who wire.CharacterID, want string) {
	s.t.Helper()
	var names []string
	for _, l := range s.View(who).Loot {
		names = append(names, l.Name)
	}
	slices.Sort(names)
	equal(s.t, "the loot that "+playerNames[who]+" sees", strings.Join(names, ", "), want)
}

func (s *stage) gold(who wire.CharacterID) int { return s.self(who).Sheet.Gold }

func (s *stage) healthOf(e ecs.Entity) int { return s.stores.Healths.Get(e).Value }

func TestANewCharacterIsOutfittedOnce(t *testing.T) {
	s := newMarket(t, "[goods]\nstart = ['sword', 'sword', 'vial']", "A.")
	s.wantItems(ada, "sword* sword vial")
	s.rejoin(ada)
	s.wantItems(ada, "sword* sword vial")
	equal(t, "her might", s.stat(ada, "Might").Value, 15)
}

func TestLootLiesOnTheGroundUntilItsOwnerWalksOverIt(t *testing.T) {
	s := newMarket(t, "", "AgB")
	s.fell('g', ada)
	s.wantLoot(ada, "7 gold, gem")
	s.wantLoot(bob, "")
	s.ask(bob, wire.Use, "")
	s.walk(bob, wire.West)
	s.wantItems(bob, "")
	out := s.do(ada, wire.Intent{Kind: wire.Move, Dir: wire.East})
	if len(out.Gained) != 1 || out.Gained[0].Gold != 7 || len(out.Gained[0].Items) != 1 {
		t.Errorf("to be saved: %+v", out.Gained)
	}
	s.wantItems(ada, "gem")
	s.wantLoot(ada, "")
}

func TestLootThatIsLeftRots(t *testing.T) {
	s := newMarket(t, "", "Ag")
	s.fell('g', ada)
	equal(t, "its life", s.until("it to rot", func() bool { return s.stores.Lying.Len() == 0 }), lootLasts)
	equal(t, "items left, and destroyed", [2]int{s.stores.Items.Len(), len(s.amounts("destroyed", "gem"))}, [2]int{0, 1})
}

func TestTwoPickUpsInOneStepHaveOneWinner(t *testing.T) {
	s := newMarket(t, "", "BAC")
	s.handle(ada, wire.DropItem, s.give(ada, "gem"))
	s.ask(cyd, wire.Use, "")
	s.ask(bob, wire.Use, "")
	s.wantItems(ada, "")
	s.wantItems(bob, "")
	s.wantItems(cyd, "gem")
}

func TestWhatIsDroppedIsNotPickedUpByWalking(t *testing.T) {
	s := newMarket(t, "", "AB")
	s.handle(ada, wire.DropItem, s.give(ada, "gem"))
	s.walk(bob, wire.West)
	s.wantLoot(bob, "gem")
}

func TestATileHoldsOnlySoMuch(t *testing.T) {
	s := newMarket(t, "", "A")
	for range maxPile + 1 {
		s.handle(ada, wire.DropItem, s.give(ada, "gem"))
	}
	s.wantItems(ada, "gem")
	s.wantLine(ada, "no room on the ground")
}

func TestNobodyCanHandleAnothersItem(t *testing.T) {
	s := newMarket(t, "", "A&B")
	sword := s.give(ada, "sword")
	for _, kind := range []wire.IntentKind{wire.UseItem, wire.DropItem, wire.Sell, wire.Need} {
		s.handle(bob, kind, sword)
	}
	s.wantItems(ada, "sword")
	equal(t, "Bob's gold", s.gold(bob), 0)
}

func TestWhatDoesNotFitArrivesByMail(t *testing.T) {
	s := newMarket(t, "", "Ag=")
	sword := s.give(ada, "vial", "vial", "charm", "sword")
	s.fell('g', ada)
	s.walk(ada, wire.East)
	s.wantItems(ada, "vial vial charm sword")
	if len(s.letters) != 1 || s.letters[0].To != ada || s.letters[0].Item.Kind != "gem" || s.letters[0].Gold != 10 {
		t.Fatalf("posted: %+v", s.letters)
	}
	deliver := Input{Kind: Deliver, Who: ada, Letters: s.letters}
	equal(t, "letters that fit", len(s.apply(deliver).Claimed), 0)

	s.handle(ada, wire.UseItem, sword)
	if out := s.apply(deliver); !slices.Equal(out.Claimed, []wire.ItemID{s.letters[0].Item.ID}) || len(out.Gained) != 1 {
		t.Errorf("the claim and the bag are not saved together: %+v", out)
	}
	s.wantItems(ada, "vial vial charm sword* gem")
}

func TestMailIsNoWayToStoreWhatWasDropped(t *testing.T) {
	s := newMarket(t, "", "A")
	s.handle(ada, wire.DropItem, s.give(ada, "gem"))
	s.give(ada, "sword", "sword", "sword")
	s.ask(ada, wire.Use, "")
	s.wantLoot(ada, "gem")
	equal(t, "letters", len(s.letters), 0)
}

func TestLootThatDoesNotFitDoesNotKeepAPlayerFromTheMerchant(t *testing.T) {
	s := newMarket(t, "", "A&")
	s.handle(ada, wire.DropItem, s.give(ada, "gem"))
	s.give(ada, "sword", "sword", "sword")
	out := s.do(ada, wire.Intent{Kind: wire.Use})
	if !slices.ContainsFunc(out.Notices, func(n Notice) bool { _, ok := n.Event.(wire.Visit); return ok }) {
		t.Errorf("the merchant was not visited: %+v", out.Notices)
	}
	s.wantLoot(ada, "gem")
}

func TestALetterIsCollectedOnceByItsOwnerAtAMailbox(t *testing.T) {
	s := newMarket(t, "", "A.=B")
	mail := []Letter{{To: ada, Item: Item{ID: 900}, Gold: 25}, {To: ada, Item: Item{ID: 901, Kind: "gem"}, Gold: 10}}
	claims := func(who wire.CharacterID) int {
		return len(s.apply(Input{Kind: Deliver, Who: who, Letters: slices.Concat(mail, mail)}).Claimed)
	}
	equal(t, "claims from afar, and by another", [2]int{claims(ada), claims(bob)}, [2]int{})
	s.walk(ada, wire.East)
	equal(t, "claims", claims(ada), 2)
	s.handle(ada, wire.DropItem, 901)
	equal(t, "claims of the same letters", claims(ada), 0)
	equal(t, "her gold", s.gold(ada), 25)
}

func TestAnOutageLocksTheMailboxAndLeavesLootLying(t *testing.T) {
	s := newMarket(t, "", "Ag=")
	s.give(ada, "sword", "sword", "sword")
	s.fell('g', ada)
	s.apply(Input{Kind: Outage, On: true})
	s.walk(ada, wire.East)
	s.wantLoot(ada, "gem")
	out := s.apply(Input{Kind: Deliver, Who: ada, Letters: []Letter{{To: ada, Item: Item{ID: 900}, Gold: 25}}})
	equal(t, "claims, letters and gold", [3]int{len(out.Claimed), len(s.letters), s.gold(ada)}, [3]int{0, 0, 7})
	s.wantLine(ada, "mailbox is locked")

	s.apply(Input{Kind: Outage})
	s.ask(ada, wire.Use, "")
	equal(t, "letters afterwards", len(s.letters), 1)
}

func TestABossGivesItsRewardOnceToEachCharacter(t *testing.T) {
	s := newMarket(t, "", "AkBC")
	s.fell('k', ada)
	s.rejoin(ada)
	s.fell('k', ada, bob)
	s.wantItems(ada, "crown")
	s.wantItems(bob, "crown")
	s.wantItems(cyd, "")
}

func TestARewardThatDoesNotFitIsPostedEvenInAnOutage(t *testing.T) {
	s := newMarket(t, "", "Ak")
	s.give(ada, "gem", "gem", "gem")
	s.apply(Input{Kind: Outage, On: true})
	s.fell('k', ada)
	if len(s.letters) != 1 || s.letters[0].Item.Kind != "crown" {
		t.Errorf("posted: %+v", s.letters)
	}
}

func TestDeathCostsATenthOfTheGoldOnce(t *testing.T) {
	s := newMarket(t, "", "A.")
	s.enrich(ada, 105)
	s.give(ada, "vial", "flask", "gem")
	s.wound(ada, 1000)
	death := s.self(ada).Death
	equal(t, "the toll, and potions unused", [2]int{death.GoldLost, death.Potions}, [2]int{10, 2})
	s.ask(ada, wire.Quaff, "")
	s.rejoin(ada)
	equal(t, "her gold", s.gold(ada), 95)
	s.wantItems(ada, "vial flask gem")
}

func TestTheMerchantTradesWithThoseBesideHim(t *testing.T) {
	s := newMarket(t, "", "A&.B")
	s.enrich(ada, 39)
	s.enrich(bob, 39)
	s.ask(bob, wire.Buy, "sword")
	s.handle(bob, wire.Sell, s.give(bob, "gem"))
	s.wantItems(bob, "gem")

	for _, kind := range []string{"flask", "", "nothing", "sword", "sword"} {
		s.ask(ada, wire.Buy, kind)
	}
	s.wantItems(ada, "sword")
	s.wantLine(ada, "costs 20 gold")
	sword := s.self(ada).Sheet.Bag[0].ID
	s.handle(ada, wire.UseItem, sword)
	s.handle(ada, wire.Sell, sword)
	s.handle(ada, wire.Sell, sword)
	equal(t, "her gold and might", [2]int{s.gold(ada), s.stat(ada, "Might").Value}, [2]int{24, 10})

	s.give(ada, "gem", "gem")
	for range 3 {
		s.ask(ada, wire.Buy, "vial")
	}
	s.wantItems(ada, "gem gem vial vial")
	equal(t, "her gold, and the places in her bag", [2]int{s.gold(ada), len(s.self(ada).Sheet.Bag)}, [2]int{8, 3})
}

// makePeace has every creature forget its fight and keep its wounds, so that gear can be changed.
func (s *stage) makePeace() {
	for _, c := range s.stores.Creatures.All() {
		c.Mind = ai.NewMind(c.Mind.Home)
	}
}

func TestEquipmentGivesItsBonusesWhileItIsWorn(t *testing.T) {
	s := newMarket(t, "", "At")
	maul, sword := s.give(ada, "maul"), s.give(ada, "sword")
	if offer := s.self(ada).Sheet.Bag[1]; offer.Verdict != wire.Better || !slices.Equal(offer.Changes, []wire.Bonus{{Stat: "Might", Amount: 5}}) {
		t.Errorf("the sword is shown as %+v", offer)
	}
	s.handle(ada, wire.UseItem, sword)
	s.once(ada, 1)
	equal(t, "the dummy's health", s.healthOf(s.actors['t']), 985)
	equal(t, "the maul's verdict", s.self(ada).Sheet.Bag[0].Verdict, wire.Different)

	s.makePeace()
	s.handle(ada, wire.UseItem, s.give(ada, "gem", "crown"))
	s.wantLine(ada, "needs level 5")
	s.handle(ada, wire.UseItem, sword)
	s.wantLine(ada, "no room in your bag")
	s.handle(ada, wire.UseItem, maul) // a full bag is no bar to an exchange
	s.wantItems(ada, "maul* sword gem crown")
	equal(t, "her might", s.stat(ada, "Might").Value, 10)
}

func TestChangingGearGivesNoHealth(t *testing.T) {
	s := newMarket(t, "", "A")
	charm := s.give(ada, "charm")
	s.wound(ada, 95)
	for i := range 5 {
		s.handle(ada, wire.UseItem, charm)
		equal(t, "her health", [2]int{s.self(ada).Health, s.self(ada).MaxHealth}, [2]int{5, 150 - 50*(i%2)})
	}
	s.behind(func() { s.systems.vitals.Adjust(s.stores.Players.ByID[ada], stats.Health, 1000) })
	s.rejoin(ada)
	equal(t, "her health on returning", s.self(ada).Health, 150)
	s.handle(ada, wire.DropItem, charm)
	equal(t, "her health without it", s.self(ada).Health, 100)
}

func TestGearSwapsAnAbilityAndKeepsItsCooldown(t *testing.T) {
	for key, want := range map[int][2]int{1: {3, 10}, 2: {50, 30}} {
		s := newMarket(t, "", "At")
		dealt := func() int {
			before := s.healthOf(s.actors['t'])
			s.once(ada, key)
			s.makePeace()
			return before - s.healthOf(s.actors['t'])
		}
		maul := s.give(ada, "maul")
		s.handle(ada, wire.UseItem, maul)
		equal(t, "the name on key 2", s.self(ada).Sheet.Slots[1].Name, "Crush")
		equal(t, "damage with the maul", dealt(), want[0])
		readyAt := s.self(ada).ReadyAt[key-1]
		s.wait(s.pack.defs.Combat.SharedCooldown)
		s.handle(ada, wire.UseItem, maul)
		equal(t, "damage just after taking it off", dealt(), 0)
		s.wait(readyAt - s.Now())
		equal(t, "damage once ready", dealt(), want[1])
		s.wait(s.pack.defs.Combat.SharedCooldown)
		s.handle(ada, wire.UseItem, maul)
		s.rejoin(ada)
		equal(t, "damage just after putting it on", dealt(), 0)
	}
}

func TestGearCastsOnItsOccasionAndThenRests(t *testing.T) {
	blow := func(s *stage, on, by ecs.Entity, h combat.Hit) {
		h.From, h.Ability = s.stores.Bodies.Source(by), "hit"
		s.behind(func() { s.systems.damage.Hurt(on, h) })
	}
	scenes := map[string]func(*stage){
		"hit": func(s *stage) { s.once(ada, 1) },
		"crit": func(s *stage) {
			blow(s, s.actors['g'], s.stores.Players.ByID[ada], combat.Hit{Amount: 1, Critical: true})
		},
		"kill": func(s *stage) { s.fell('g', ada) },
		"hurt": func(s *stage) {
			blow(s, s.stores.Players.ByID[ada], s.actors['g'], combat.Hit{Amount: 1, Direct: true})
		},
		"low": func(s *stage) { s.behind(func() { s.wound(ada, s.self(ada).Health-30) }) }, // by nobody who is still there
		"dodge": func(s *stage) {
			s.anger('u')
			s.walk(ada, wire.West)
			s.wait(wire.Second)
		},
	}
	for on := range scenes {
		for scene, play := range scenes {
			s := newMarket(t, "[item.ring]\nname = 'ring'\nslot = 'neck'\ntriggers = [{ on = '"+on+"', ability = 'sip' }]", ".Ag\n..u")
			s.handle(ada, wire.UseItem, s.give(ada, "ring"))
			play(s)
			if scene != "dodge" {
				play(s)
			}
			if casts := len(s.amounts("cast", "sip")); (casts == 1) != (on == scene) || casts > 1 {
				t.Errorf("a trigger on %s casts %d times in a scene of %s", on, casts, scene)
			}
		}
	}
}

func TestATriggerStrikesTheOtherPartyOnlyWhileWorn(t *testing.T) {
	s := newMarket(t, "[item.ring]\nname = 'ring'\nslot = 'neck'\ntriggers = [{ on = 'hit', ability = 'spark' }]", "At")
	ring := s.give(ada, "ring")
	for _, want := range []int{990, 979, 969, 959} { // in the bag, worn, in the bag, and worn but resting
		s.once(ada, 1)
		equal(t, "the dummy's health", s.healthOf(s.actors['t']), want)
		s.makePeace()
		s.handle(ada, wire.UseItem, ring)
		delete(s.stores.Cooldowns.Get(s.stores.Players.ByID[ada]).ReadyAt, "hit")
	}
}

func TestThePotionKeyDrinksWhatFitsTheWound(t *testing.T) {
	for wound, left := range map[int]string{0: "flask vial", 10: "flask", 11: "vial", 90: "vial"} {
		s := newMarket(t, "", "A")
		s.give(ada, "flask", "vial")
		s.wound(ada, wound)
		s.ask(ada, wire.Quaff, "")
		s.wantItems(ada, left)
	}
}

func TestAPotionWaitsForItsOwnCooldownAndNoOther(t *testing.T) {
	s := newMarket(t, "", "At")
	s.give(ada, "vial", "vial")
	s.wound(ada, 50)
	s.once(ada, 2)
	s.ask(ada, wire.Quaff, "")
	s.ask(ada, wire.Quaff, "")
	s.wantItems(ada, "vial")
	equal(t, "her health", s.self(ada).Health, 60)
}

func TestAConsumableWorksAndIsSpentOnlyIfItLands(t *testing.T) {
	for what, c := range map[string]struct {
		meanwhile func(*stage, wire.ItemID)
		left      string
		heals     int
	}{
		"nothing":      {func(*stage, wire.ItemID) {}, "", 1},
		"a second use": {func(s *stage, id wire.ItemID) { s.handle(ada, wire.UseItem, id) }, "", 1},
		"a step":       {func(s *stage, _ wire.ItemID) { s.move(ada, wire.West) }, "bandage", 0},
		"an interrupt": {func(s *stage, _ wire.ItemID) { s.systems.windups.Interrupt(s.stores.Players.ByID[ada], 0) }, "bandage", 0},
		"death":        {func(s *stage, _ wire.ItemID) { s.wound(ada, 100) }, "bandage", 0},
		"quitting":     {func(s *stage, _ wire.ItemID) { s.rejoin(ada) }, "bandage", 0},
		"dropping it":  {func(s *stage, id wire.ItemID) { s.handle(ada, wire.DropItem, id) }, "", 0},
		"selling it":   {func(s *stage, id wire.ItemID) { s.handle(ada, wire.Sell, id); s.give(ada, "gem") }, "gem", 0},
	} {
		t.Run(what, func(t *testing.T) {
			s := newMarket(t, "", ".A&")
			bandage := s.give(ada, "bandage")
			s.handle(ada, wire.UseItem, bandage)
			c.meanwhile(s, bandage)
			s.wait(2 * wire.Second)
			s.wantItems(ada, c.left)
			equal(t, "heals", len(s.amounts("healed", "bind")), c.heals)
		})
	}
}

func TestAScrollThatCanLeadNowhereIsKept(t *testing.T) {
	s := newMarket(t, "", "A")
	scroll := s.give(ada, "scroll")
	s.handle(ada, wire.UseItem, scroll)
	s.wantLine(ada, noShrine)

	s.stores.Players.Get(s.stores.Players.ByID[ada]).Record.Shrines = []int{1}
	s.handle(ada, wire.UseItem, scroll)
	s.apply(Input{Kind: Outage, On: true})
	s.wait(2 * wire.Second)
	s.wantLine(ada, shut)
	s.wantItems(ada, "scroll")

	s.apply(Input{Kind: Outage})
	s.handle(ada, wire.UseItem, scroll)
	s.wait(2 * wire.Second)
	s = s.follow()
	s.wantAtShrine(1)
	s.wantItems(ada, "")
}

func TestWhatAPackNoLongerDefinesIsKeptInertAndComesBack(t *testing.T) {
	const old = `
		[item.relic]
		name = "relic"
		slot = "hand"
		bonuses.might = 7
		[quest.cull]
		name = "Cull"
		objectives = [{ kind = "kill", text = "Goats", count = 3 }]`
	s := newMarket(t, old, "Ag")
	relic := s.give(ada, "relic", "relic")
	s.handle(ada, wire.UseItem, relic)
	s.fell('g', ada)
	reopen := func(more string) {
		c, _ := s.Character(ada)
		s = newMarket(t, more, ".g&")
		s.apply(Input{Kind: Join, Character: &c})
	}

	reopen("")
	sheet := s.self(ada).Sheet
	equal(t, "might, things and quests", [3]int{s.stat(ada, "Might").Value, len(sheet.Bag), len(sheet.Quests)}, [3]int{10, 0, 0})
	for _, kind := range []wire.IntentKind{wire.UseItem, wire.DropItem, wire.Sell} {
		s.handle(ada, kind, relic)
	}
	s.ask(ada, wire.Abandon, "cull")
	s.fell('g', ada)
	s.handle(ada, wire.UseItem, s.give(ada, "sword"))
	s.give(ada, "gem", "gem")
	equal(t, "room for a third thing", s.stores.Items.HasRoom(s.stores.Players.ByID[ada], s.pack.defs.PlainItem("gem")), true)

	reopen(old)
	s.wantItems(ada, "relic relic* sword gem gem")
	equal(t, "her might", s.stat(ada, "Might").Value, 17)
	equal(t, "her goal", s.self(ada).Goal, "Goats 1/3")
}
