package game

import (
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

const companionHall = `
	###############
	#.............#
	#.............#
	#.....Ad......#
	#.............#
	#.............#
	#............x#
	###############`

// stageWith is a stage on which Ada, at level 6, has a companion of a calling.
func stageWith(t *testing.T, calling, drawing string) *stage {
	t.Helper()
	s := stageAs(t, "", drawing)
	c := s.stores.Players.Record(s.player(ada))
	c.Level, c.Companion = 6, Companion{Hired: true, Calling: calling}
	s.rejoin(ada)
	s.systems.vitals.Fill(s.player(ada), nil)
	s.systems.safety.End(s.player(ada))
	return s
}

func (s *stage) player(who wire.CharacterID) ecs.Entity { return s.stores.Players.ByID[who] }

func (s *stage) companion() ecs.Entity { return ecs.Entity(s.self(ada).Companion.Actor) }

func (s *stage) companionAt() wire.Point { return s.stores.Bodies.At(s.companion()) }

// lead has Ada strike what is beside her once a second, for some time.
func (s *stage) lead(seconds int) {
	for range seconds {
		s.once(ada, 1)
		s.wait(wire.Second)
	}
}

// castsBy lists the abilities that a fighter has cast, each once.
func (s *stage) castsBy(e ecs.Entity) (ids []string) {
	for _, event := range s.events {
		if event.Verb == "cast" && event.Entity == wire.EntityID(e) && !slices.Contains(ids, event.Detail) {
			ids = append(ids, event.Detail)
		}
	}
	return ids
}

// hurt takes health from a fighter, and keeps all that comes of it.
func (s *stage) hurt(e ecs.Entity, amount int) {
	s.systems.out.Reset()
	s.systems.damage.Hurt(e, combat.Hit{From: state.Source{Name: "a test"}, Amount: amount})
	s.stores.World.Dispatch()
	s.keep(s.finish())
}

func TestACompanionIsHiredBesideAShrineForGoldAndDismissedForNothing(t *testing.T) {
	s := stageAs(t, "", "#######\n#A...x#\n#.....#\n#######")
	hire := func(calling string) { s.do(ada, wire.Intent{Kind: wire.Hire, Name: calling}) }
	shrine := s.stores.World.Spawn()
	s.stores.Fixtures.Add(shrine, state.Fixture{Kind: "shrine"})
	s.systems.mover.Place(shrine, state.Body{Name: "shrine", Kind: wire.Fixture, At: s.marks['x']})

	hire("warden")
	s.wantLine(ada, "hired beside a shrine")
	s.systems.mover.Jump(s.player(ada), s.marks['x'].Step(wire.West))
	hire("warden")
	s.wantLine(ada, "costs 45 gold, and you have 0")
	s.stores.Players.Record(s.player(ada)).Gold = 100
	hire("plumber")
	s.wantLine(ada, "no companion of that calling")
	hire("warden")
	hire("warden")
	s.wantLine(ada, "with you already")

	v := s.View(ada)
	shown := v.Actors[slices.IndexFunc(v.Actors, func(a wire.Actor) bool { return a.ID == v.Self.Companion.Actor })]
	equal(t, "gold, players and party", [3]int{v.Self.Sheet.Gold, v.Players, len(v.Party)}, [3]int{55, 1, 0})
	equal(t, "what is shown", [3]string{shown.Name, shown.Lore.Calling, shown.Lore.CompanionOf}, [3]string{"wax Warden", "Warden", "Ada"})
	equal(t, "its kind", shown.Kind, wire.Ally)

	s.do(ada, wire.Intent{Kind: wire.Dismiss})
	c, _ := s.Character(ada)
	equal(t, "companion", c.Companion, Companion{})
	equal(t, "gold and adventurers", [2]int{c.Gold, s.stores.Adventurers.Len()}, [2]int{55, 0})
}

func TestACompanionComesAndGoesWithItsPlayerAsHurtAsItWas(t *testing.T) {
	s := stageWith(t, "cantor", companionHall)
	s.hurt(s.companion(), 20)
	s.apply(Input{Kind: Quit, Who: ada})
	equal(t, "adventurers left behind", s.stores.Adventurers.Len(), 0)
	s.apply(Input{Kind: Join, Character: &s.left[len(s.left)-1]})
	c := s.self(ada).Companion
	equal(t, "level and missing health", [2]int{c.Level, c.MaxHealth - c.Health}, [2]int{6, 20})

	s.hurt(s.companion(), 1000)
	s.wait(5 * wire.Second)
	s.rejoin(ada)
	equal(t, "state after logging in again", s.self(ada).Companion.State, wire.CompanionDown)
	equal(t, "the rest of its time away", s.until("its return", func() bool { return s.companion() != 0 }), 15*wire.Second)
}

func TestAPackWithoutCompanionsKeepsTheOneInARecord(t *testing.T) {
	files := DefaultPack().Files()
	delete(files, "company.toml")
	pack, err := PackFromFiles(files)
	if err != nil {
		t.Fatal(err)
	}
	s, hired := newStageIn(t, pack, 2, "#####\n#A..#\n#####"), Companion{Hired: true, Calling: "warden"}
	s.stores.Players.Record(s.player(ada)).Companion = hired
	s.rejoin(ada)
	s.do(ada, wire.Intent{Kind: wire.Hire, Name: "warden"})
	s.wantLine(ada, "no companions")
	c, _ := s.Character(ada)
	equal(t, "the record's", c.Companion, hired)
	equal(t, "shown", s.self(ada).Sheet.Hiring == nil && s.stores.Adventurers.Len() == 0, true)
}

func TestEachCompanionFightsWithItsCallingsAbilitiesAndNeverHarmsItsPlayer(t *testing.T) {
	for calling, wanted := range map[string][]string{
		"pilgrim":    {"upper_cut", "poison", "cleave"},
		"warden":     {"warden_mace", "warden_roar", "warden_reprisal"},
		"poacher":    {"poacher_loose", "poacher_longshot", "poacher_barb"},
		"lampwright": {"lamp_flame", "lamp_oil", "lamp_arc", "lamp_douse"},
		"cantor":     {"cantor_high", "cantor_dirge", "cantor_round"},
	} {
		t.Run(calling, func(t *testing.T) {
			s := stageWith(t, calling, companionHall)
			s.lead(20)
			cast := s.castsBy(s.companion())
			for _, id := range wanted {
				if !slices.Contains(cast, id) {
					t.Errorf("it never cast %s, only %v", id, cast)
				}
			}
			equal(t, "boiled over", slices.Contains(cast, "lamp_boil_over"), false)
			equal(t, "when Ada was last hurt", s.self(ada).HurtAt, 0)
		})
	}
}

func TestACompanionHealsItsPlayer(t *testing.T) {
	for _, calling := range []string{"pilgrim", "cantor"} {
		s := stageWith(t, calling, companionHall)
		s.wound(ada, 40)
		s.lead(8)
		s.wantLine(ada, "heals you")
	}
}

func TestACompanionFightsOnlyWhileItsPlayerDoes(t *testing.T) {
	harmIn := func(s *stage, seconds int, each func()) int {
		before := len(s.amounts("hit", "warden_mace"))
		for range seconds {
			each()
			s.wait(wire.Second)
		}
		return len(s.amounts("hit", "warden_mace")) - before
	}
	for name, idle := range map[string]func(*stage){
		"with the attack repeating": func(*stage) {},
		"pressing keys":             func(s *stage) { s.stores.Players.Get(s.player(ada)).Attacking = false; s.move(ada, wire.NoDir) },
		"pinging": func(s *stage) {
			s.stores.Players.Get(s.player(ada)).Attacking = false
			s.do(ada, wire.Intent{Kind: wire.Ping})
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := stageWith(t, "warden", companionHall)
			equal(t, "blows before the first of Ada's", harmIn(s, 3, func() {}), 0)
			s.move(ada, wire.East)
			equal(t, "it joins in", harmIn(s, 11, func() { idle(s) }) > 0, true)
			equal(t, "later blows", harmIn(s, 15, func() { idle(s) }), 0)
			s.wantLine(ada, "fights only while you do")
		})
	}
}

func TestACompanionsKillIsItsPlayersAndItTakesNothing(t *testing.T) {
	s := stageWith(t, "poacher", "###########\n#.........#\n#A......r.#\n#.........#\n###########")
	s.do(ada, wire.Intent{Kind: wire.PingTile, At: s.marks['r']})
	s.wantLine(ada, "goes for the")
	s.until("the kill", func() bool { return !s.stores.Bodies.Has(s.actors['r']) })
	equal(t, "Ada's kills", s.self(ada).Sheet.Kills, 1)
	equal(t, "its items", s.stores.Items.Owned(s.companion()).Count(), 0)
}

func TestACompanionLeavesATelegraphOrBlocksIt(t *testing.T) {
	for _, calling := range []string{"pilgrim", "warden"} {
		s := stageWith(t, calling, companionHall)
		body, blow := s.companion(), heavyBlow()
		s.systems.mover.Jump(body, s.marks['d'].Step(wire.East))
		if err := s.systems.caster.Cast(s.actors['d'], blow, body); err != nil {
			t.Fatal(err)
		}
		s.wait(blow.CastTime + 1)
		equal(t, calling+": hurt at", s.stores.Healths.Get(body).HurtAt, 0)
		equal(t, calling+": blocked", len(s.amounts("blocked", blow.ID)) > 0, calling == "warden")
	}
}

func TestACompanionSharesACircleAndBreaksATether(t *testing.T) {
	const far = "###########\n#.........#\n#.........#\n#..pA..d..#\n#.........#\n#.........#\n###########"
	s := stageWith(t, "pilgrim", far)
	s.lead(1)
	pall := s.pack.defs.Abilities.Get("pall")
	s.wait(s.windUp('d', pall) - s.Now())
	var struck []wire.EntityID
	for _, event := range s.events {
		if event.Verb == "hit" && event.Detail == pall.ID {
			struck = append(struck, event.Entity)
		}
	}
	equal(t, "it bore a share", slices.Contains(struck, wire.EntityID(s.companion())), true)

	s = stageWith(t, "pilgrim", far)
	s.lead(1)
	lands := s.windUp('d', s.pack.defs.Abilities.Get("measure"))
	equal(t, "held for a friend to free", s.self(ada).Marks.Has(wire.Rooted), true)
	s.wait(lands - s.Now())
	s.wantLine(ada, "The wax Pilgrim breaks the")
	equal(t, "hits of the tether", len(s.amounts("hit", "measure")), 0)
}

func TestABossGainsHealthForACompanionAsForHalfAPlayer(t *testing.T) {
	s := stageWith(t, "warden", strings.Replace(companionHall, "d", ".", 1))
	boss := s.systems.spawner.Spawn(state.Post{Kind: "sexton", Home: s.marks['A'].Step(wire.East)}, wire.Creature)
	s.lead(2)
	equal(t, "its health, in percent", s.stores.Bosses.Get(boss).Scale, 100+s.stores.Creatures.Kind(boss).Encounter.HealthPerAlly/2)
}

func TestACompanionHoldsAPingedPlaceUntilCalledBack(t *testing.T) {
	s := stageWith(t, "warden", companionHall)
	post := s.marks['x'].Step(wire.West).Step(wire.North)
	s.do(ada, wire.Intent{Kind: wire.PingTile, At: post})
	s.wait(5 * wire.Second)
	equal(t, "place", s.companionAt(), post)
	equal(t, "state", s.self(ada).Companion.State, wire.CompanionHolds)
	s.do(ada, wire.Intent{Kind: wire.Ping})
	s.wait(3 * wire.Second)
	equal(t, "at heel", s.companionAt().Range(s.self(ada).At) <= 2, true)
}

func TestACompanionBlocksACorridorForNobody(t *testing.T) {
	s := stageWith(t, "warden", "############\n#A..x.....o#\n############")
	s.do(ada, wire.Intent{Kind: wire.PingTile, At: s.marks['x']})
	s.wait(2 * wire.Second)
	s.do(ada, wire.Intent{Kind: wire.WalkTo, At: wire.Point{X: 7, Y: 1}})
	s.wait(6 * s.pack.defs.Player.Pace)
	s.wantAt(ada, 7, 1)

	s.systems.mover.Jump(s.player(ada), s.marks['A'])
	s.wait(2 * wire.Second)
	equal(t, "its place", s.companionAt(), s.marks['x'])
	s.systems.threat.Provoke(s.actors['o'], s.player(ada), 0)
	s.until("the ogre's blow", func() bool { return s.self(ada).HurtAt > 0 })
}

func TestACompanionRaisesOneWhoFellFightingButNotTwiceRunning(t *testing.T) {
	s := stageWith(t, "poacher", companionHall)
	s.lead(2)
	s.hurt(s.player(ada), 1000)
	equal(t, "state", s.self(ada).Companion.State, wire.CompanionRaises)
	s.until("the raising", func() bool { return s.self(ada).Death == nil })
	s.wantLine(ada, "brought back by a wax Poacher")

	s.wait(wire.Second)
	s.rejoin(ada)
	s.lead(2)
	s.systems.safety.End(s.player(ada))
	s.hurt(s.player(ada), 1000)
	s.wait(20 * wire.Second)
	equal(t, "dead", s.self(ada).Death != nil, true)
	s.wantLine(ada, "cannot raise you again so soon")

	s = stageWith(t, "poacher", companionHall)
	s.wait(11 * wire.Second)
	s.hurt(s.player(ada), 1000)
	s.wait(20 * wire.Second)
	equal(t, "an idler stays dead", s.self(ada).Death != nil, true)
}

func TestAHostileAdventurerFightsWithItsBuild(t *testing.T) {
	s := stageAs(t, "", companionHall)
	s.systems.safety.End(s.player(ada))
	build := record.Adventurer{
		Name: "rival", Calling: "lampwright", Level: 4, Boons: []string{"lost"},
		Gear: []Item{{Kind: "mace"}, {Kind: "lost"}}, Scale: map[string]int{"max_hp": 200},
	}
	rival := s.systems.spawner.SpawnAdventurer(build, state.Post{Kind: "effigy", Home: s.marks['x'], Once: true}, wire.Creature)
	equal(t, "health", s.stores.Healths.Get(rival).Max, 2*(10+2*19))
	s.systems.threat.Provoke(rival, s.player(ada), 0)
	s.until("Ada's death", func() bool { return s.self(ada).Death != nil })
	equal(t, "killer", s.self(ada).Death.Killer, "a rival")
	equal(t, "it used its calling", slices.Contains(s.castsBy(rival), "lamp_flame"), true)
	s.until("its going home", func() bool { return s.stores.Bodies.At(rival) == s.marks['x'] })
}

// accompaniedDelve is a run in which Ada has hired a companion.
func accompaniedDelve(t *testing.T) *runStage {
	t.Helper()
	s := newDelve(t, DefaultPack(), RunTerms{Seed: 1, Code: "abc"}, ada)
	s.do(ada, wire.Intent{Kind: wire.Hire, Name: "warden"})
	s.wantLine(ada, "off the boards for good")
	equal(t, "accompanied before agreeing", s.View(ada).Run.Accompanied || s.companion() != 0, false)
	s.do(ada, wire.Intent{Kind: wire.Hire, Name: "warden", Agreed: true})
	s.systems.safety.End(s.player(ada))
	return s
}

func TestACompanionMarksARunForGoodAndFollowsThroughIt(t *testing.T) {
	s := accompaniedDelve(t)
	equal(t, "saved at once", s.saved.Accompanied, true)
	s = s.reopen(ada)
	equal(t, "after a crash", s.self(ada).Companion.Name, "wax Warden")
	s = s.descend(ada, "")
	equal(t, "its level on the next floor", s.self(ada).Companion.Level, 3)
	s.do(ada, wire.Intent{Kind: wire.Dismiss})
	equal(t, "the report", s.loaded.Report(s.saved).Accompanied, true)
}

func TestNobodyTakesAPartyOffTheBoards(t *testing.T) {
	s := newDelve(t, DefaultPack(), RunTerms{Seed: 1, Code: "abc"}, ada, bob)
	s.do(ada, wire.Intent{Kind: wire.Hire, Name: "warden", Agreed: true})
	s.wantLine(ada, "only someone alone")
	equal(t, "accompanied", s.View(ada).Run.Accompanied, false)
}

func TestARunWaitsForARescueAndEndsIfThatFails(t *testing.T) {
	s := accompaniedDelve(t)
	s.hit(ada, 1000)
	s.until("the raising", func() bool { return s.self(ada).Death == nil })
	equal(t, "outcome", s.saved.Outcome, "")

	for name, fail := range map[string]func(*runStage){
		"it falls too":     func(s *runStage) { s.hurt(s.companion(), 1000) },
		"it is dismissed":  func(s *runStage) { s.do(ada, wire.Intent{Kind: wire.Dismiss}) },
		"the player quits": func(s *runStage) { s.apply(Input{Kind: Quit, Who: ada}) },
	} {
		s := accompaniedDelve(t)
		s.hit(ada, 1000)
		s.wait(wire.Second)
		fail(s)
		s.wait(wire.Second)
		equal(t, name, [2]string{string(s.saved.Outcome), s.saved.Killer}, [2]string{string(wire.Died), "a test"})
	}
}
