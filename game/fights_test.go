package game

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// fightCast has one ability for each mechanism. None rolls dice.
const fightCast = `
[ability.t_smash]
name = "Smash"
heavy = true
range = 3
cast_time = "1s"
area = { shape = "rectangle", length = 3 }
effects = [{ kind = "damage", amount = 10 }]

[ability.t_arrow]
name = "Arrow"
range = 6
projectile = { speed = 4 }
effects = [{ kind = "damage", amount = 4 }]

[ability.t_rush]
name = "Rush"
range = 5
cast_time = "1s"
area = { shape = "rectangle", length = 5 }
effects = [{ kind = "damage", amount = 5 }, { kind = "rush", amount = 6, duration = "3s" }]

[ability.t_dirge]
name = "Dirge"
shared = true
range = 7
cast_time = "2s"
at_target = true
area = { shape = "square", radius = 1 }
effects = [{ kind = "damage", amount = 6 }]

[ability.t_rope]
name = "Rope"
tether = true
heavy = true
range = 3
cast_time = "3s"
effects = [{ kind = "damage", amount = 9 }]

[ability.t_block]
name = "Block"
aim = "self"
effects = [{ kind = "block", duration = "500ms" }]

[ability.t_jab]
name = "Jab"
effects = [{ kind = "damage", amount = 10 }]

[ability.t_kick]
name = "Kick"
unblockable = true
effects = [{ kind = "interrupt" }, { kind = "damage", amount = 1 }]

[ability.t_shove]
name = "Shove"
effects = [{ kind = "knock_back", amount = 2 }]

[ability.t_light]
name = "Light"
effects = [{ kind = "keyword", keyword = "burning", amount = 2, duration = "3s" }]

[ability.t_douse]
name = "Douse"
effects = [{ kind = "keyword", keyword = "soaked", duration = "3s" }]

[ability.t_shock]
name = "Shock"
effects = [
  { kind = "damage", amount = 20, if_target = "soaked", consumes = true },
  { kind = "damage", amount = 1, unless_target = "soaked" },
]

[creature.t_shield]
extends = "test_dummy"
name = "shield"
guards = true

[creature.t_giant]
extends = "test_dummy"
name = "giant"
steadfast = true

[terrain.t_grate]
name = "a grate"
glyph = "1"
blocks_steps = true
cover = true

[terrain.t_ice]
name = "ice"
glyph = "2"
slippery = true

[terrain.t_pit]
name = "a pit"
glyph = "3"
blocks_steps = true
pit = true
`

var fightPack struct {
	sync.Once
	*Pack
}

// ring is a stage on which a test makes each cast itself. e is a second dummy, s a
// shield and g a giant; 1 is a grate, 2 ice and 3 a pit.
type ring struct {
	*stage
	heard map[wire.CharacterID][]wire.CombatEvent
}

func newRing(t *testing.T, drawing string) *ring {
	t.Helper()
	fightPack.Do(func() {
		fightPack.Pack = packWith(t, testCast+fightCast)
		fightPack.defs.Floor(1).Sanctuary = false // a drawing is all entrance
	})
	r := &ring{stage: newStageIn(t, fightPack.Pack, 1, drawing), heard: map[wire.CharacterID][]wire.CombatEvent{}}
	for _, extra := range []struct {
		letter byte
		kind   string
	}{{'e', "test_dummy"}, {'s', "t_shield"}, {'g', "t_giant"}} {
		if at, drawn := r.marks[extra.letter]; drawn {
			r.actors[extra.letter] = r.systems.spawner.Spawn(state.Post{Kind: extra.kind, Home: at}, wire.Creature)
		}
	}
	for id, e := range r.stores.Players.ByID {
		r.actors[byte(id)] = e
	}
	return r
}

func (r *ring) hear(out *Output) {
	for _, notice := range r.keep(out).Notices {
		if event, ok := notice.Event.(wire.CombatEvent); ok {
			r.heard[notice.To] = append(r.heard[notice.To], event)
		}
	}
}

// cast has one letter use an ability on another. A creature is first made to fight the
// players, and kept from walking.
func (r *ring) cast(by byte, ability string, at byte) {
	r.t.Helper()
	e := r.actors[by]
	r.systems.out.Reset()
	if c := r.stores.Creatures.Get(e); c != nil {
		for _, id := range []wire.CharacterID{cyd, bob, ada} {
			r.systems.threat.Provoke(e, r.stores.Players.ByID[id], 0)
		}
		c.Mind.Target = wire.EntityID(r.actors[at])
	}
	if err := r.systems.caster.Cast(e, r.pack.defs.Abilities.Get(ability), r.actors[at]); err != nil {
		r.t.Fatalf("%s %v", ability, err)
	}
	if p := r.stores.Players.Get(e); p != nil {
		p.Attacking = false
	}
	r.stores.World.Dispatch()
	r.hear(&r.systems.out.Output)
}

func (r *ring) pass(ticks wire.Tick) {
	for range ticks {
		for _, c := range r.stores.Creatures.All() {
			c.Mind.MoveAt = r.Now() + wire.Second
		}
		r.hear(r.Step())
	}
}

// lost is how much health a letter has lost to hits.
func (r *ring) lost(letter byte) (sum int) {
	for _, event := range r.events {
		if event.Verb == "hit" && ecs.Entity(event.Entity) == r.actors[letter] {
			sum += event.Amount
		}
	}
	return sum
}

func (r *ring) keywords(letter byte) string {
	return strings.Join(r.stores.Stats.Get(r.actors[letter]).Keywords, " ")
}

func (r *ring) at(letter byte) wire.Point { return r.stores.Bodies.At(r.actors[letter]) }

// last is the latest event of a kind that a player has had.
func (r *ring) last(who wire.CharacterID, kind wire.CombatKind) wire.CombatEvent {
	for _, event := range slices.Backward(r.heard[who]) {
		if event.Kind == kind {
			return event
		}
	}
	return wire.CombatEvent{}
}

const lane = `
	.........
	dA.......
	.........`

func TestAHeavyAttackThatFailsIsAnOpening(t *testing.T) {
	for answer, act := range map[string]func(*ring){
		"dodged":      func(r *ring) { r.move(ada, wire.North) },
		"blocked":     func(r *ring) { r.cast('A', "t_block", 'A') },
		"interrupted": func(r *ring) { r.cast('A', "t_kick", 'd') },
	} {
		r := newRing(t, lane)
		r.cast('d', "t_smash", 'A')
		equal(t, "the wind-up shows as heavy", r.View(ada).Actors[0].Windup.Heavy && r.View(ada).Telegraphs[0].Heavy, true)
		r.pass(wire.Second - 4)
		act(r)
		r.pass(12)
		equal(t, answer+": her loss", r.lost('A'), 0)
		equal(t, answer+": its keywords", r.keywords('d'), "staggered")
		equal(t, answer+": the opening", r.View(ada).Actors[0].OpenUntil, r.last(ada, wire.CombatStagger).Tick+3*wire.Second/2)
		r.cast('A', "t_jab", 'd')
		hit := r.last(ada, wire.CombatHit)
		equal(t, answer+": a jab is doubled", hit.Opening && hit.Amount >= 20, true)
		r.pass(3 * wire.Second / 2)
		equal(t, answer+": afterwards", r.keywords('d'), "")
	}
}

func TestAHeavyAttackThatHitsIsNoOpeningAndABlockHasItsWindow(t *testing.T) {
	r := newRing(t, lane)
	r.cast('d', "t_smash", 'A')
	r.cast('A', "t_block", 'A')
	r.pass(wire.Second)
	equal(t, "her loss", r.lost('A'), 10)
	equal(t, "its keywords", r.keywords('d'), "")
	want := wire.CombatEvent{
		Kind: wire.CombatHit, Tick: r.Now(), Source: wire.EntityID(r.actors['d']), Target: wire.EntityID(r.actors['A']),
		SourceName: "a dummy", At: r.at('A'), Ability: "Smash", Amount: 10, Class: wire.ByTelegraph,
	}
	equal(t, "the event", r.last(ada, wire.CombatHit), want)
}

func TestEvenTheSteadfastAreStaggered(t *testing.T) {
	r := newRing(t, strings.ReplaceAll(lane, "d", "g"))
	r.cast('g', "t_smash", 'A')
	r.move(ada, wire.North)
	r.pass(wire.Second)
	equal(t, "stunned", r.View(ada).Actors[0].Marks.Has(wire.Stunned), true)
}

func TestAGuardCoversOnlyTheFront(t *testing.T) {
	r := newRing(t, "Bs.\n.AC") // it faces south
	equal(t, "it shows", r.View(ada).Actors[slices.IndexFunc(r.View(ada).Actors, func(a wire.Actor) bool { return a.Name == "shield" })].Guarded, true)
	r.cast('A', "t_jab", 's')
	r.cast('C', "t_jab", 's')
	equal(t, "from the front and its corner", r.lost('s'), 0)
	r.wantLine(ada, "Get to its side")
	r.cast('B', "t_jab", 's')
	equal(t, "from the side", r.lost('s') >= 10, true)
	r.events = nil
	r.pass(wire.Second / 2)
	r.cast('A', "t_kick", 's')
	equal(t, "by what is unblockable", r.lost('s'), 1)
}

func TestALuredTelegraphHurtsCreaturesAndTheKillIsTheLurers(t *testing.T) {
	r := newRing(t, ".....\ndAfe.\n.....")
	r.cast('d', "t_smash", 'A')
	r.move(ada, wire.North)
	r.pass(wire.Second + 1)
	equal(t, "the other dummy's loss", r.lost('e'), 10*r.pack.defs.Combat.FriendlyFire/100)
	equal(t, "her kills", r.self(ada).Sheet.Kills, 1)
	equal(t, "she earns by it", r.self(ada).Experience > 0, true)
	r.wantLine(ada, "You kill the frail one.")
}

func TestAShotFliesAlongItsDrawnPathAndCanBeSidestepped(t *testing.T) {
	const room = "........\nd...A...\n........"
	r := newRing(t, room)
	r.cast('d', "t_arrow", 'A')
	shot := r.View(ada).Projectiles[0]
	equal(t, "its path and pace", [2]int{len(shot.Path), int(shot.Pace)}, [2]int{6, 5})
	due, _ := shot.Reaches(r.at('A'), r.Now())
	r.pass(due - r.Now() - 1)
	equal(t, "before it arrives", r.lost('A'), 0)
	r.pass(1)
	equal(t, "as it arrives", r.last(ada, wire.CombatHit).Class, wire.ByProjectile)
	equal(t, "shots left", len(r.View(ada).Projectiles), 0)

	r = newRing(t, room)
	r.cast('d', "t_arrow", 'A')
	r.pass(due - 2)
	r.move(ada, wire.North)
	r.pass(2 * wire.Second)
	equal(t, "after a step aside", r.lost('A'), 0)
	equal(t, "the dodge", r.last(ada, wire.CombatDodge).Ability, "Arrow")
	equal(t, "shots left", r.stores.Windups.Len(), 0)
}

func TestAShotStopsAtTheFirstBodyOrCover(t *testing.T) {
	r := newRing(t, "......\nd.e.A.\n......")
	r.cast('d', "t_arrow", 'A')
	r.pass(3 * wire.Second)
	equal(t, "the losses of the one in front, and hers", [2]int{r.lost('e'), r.lost('A')}, [2]int{6, 0})

	r = newRing(t, ".......\nd.A.1.B\n.......")
	r.cast('d', "t_arrow", 'A')
	equal(t, "the path up to a grate", len(r.View(ada).Projectiles[0].Path), 3)

	r = newRing(t, "AB..d")
	r.cast('A', "t_arrow", 'd')
	r.pass(wire.Second)
	equal(t, "a player's passes a friend", r.lost('B') == 0 && r.lost('d') >= 4, true)
}

func TestAShotWaitsForWhoeverNeedsLongerToGetOffItsPath(t *testing.T) {
	r := newRing(t, "dA........")
	r.cast('d', "t_arrow", 'A')
	r.pass(12) // her reaction
	for range 6 {
		r.move(ada, wire.East)
		r.pass(3)
	}
	r.pass(4 * wire.Second)
	equal(t, "having run down the corridor", r.lost('A'), 0)

	r = newRing(t, "d.A#")
	r.cast('d', "t_arrow", 'A')
	r.pass(4 * wire.Second)
	equal(t, "in a dead end", r.lost('A'), 0)
}

func TestCoverSheltersFromATelegraph(t *testing.T) {
	r := newRing(t, ".....\ndA1B.\n.....")
	r.cast('d', "t_smash", 'A')
	r.pass(wire.Second)
	equal(t, "the losses before and behind it", [2]int{r.lost('A'), r.lost('B')}, [2]int{10, 0})
}

func TestAShoveEndsInWhateverIsInTheWay(t *testing.T) {
	const impact = 4 // of a new character
	for drawing, want := range map[string]struct{ x, loss, other int }{
		"Ad....":   {3, 0, 0},
		"Ad.#":     {2, impact, 0},
		"Ad.e.":    {2, impact, impact},
		"Ad.B.":    {2, impact, 0},
		"Ad222...": {6, 0, 0},
	} {
		r := newRing(t, drawing)
		r.cast('A', "t_shove", 'd')
		equal(t, drawing, [3]int{r.at('d').X, r.lost('d'), r.lost('e') + r.lost('B')}, [3]int{want.x, want.loss, want.other})
	}
	r := newRing(t, "Ad.3")
	r.cast('A', "t_shove", 'd')
	equal(t, "kills, at a pit", r.self(ada).Sheet.Kills, 1)
	r.wantLine(ada, "from a pit.")
	r = newRing(t, "Ag3")
	r.cast('A', "t_shove", 'g')
	equal(t, "the steadfast, at a pit", r.keywords('g'), "staggered")
}

func TestARushStunsItsOwnerOnAWall(t *testing.T) {
	r := newRing(t, ".....\nd.A.#\n.....")
	r.cast('d', "t_rush", 'A')
	r.move(ada, wire.North)
	r.pass(3 * wire.Second)
	equal(t, "where it stops", r.at('d').X, 3)
	equal(t, "two seconds later", r.keywords('d'), "staggered")

	r = newRing(t, ".....\nd.A.#\n.....")
	r.cast('d', "t_rush", 'A')
	r.pass(wire.Second)
	equal(t, "having met her", r.at('d').X == 1 && r.keywords('d') == "", true)
}

func TestKeywordsAreTestedForUsedUpAndEndEachOther(t *testing.T) {
	r := newRing(t, "Ad")
	use := func(ability string) int {
		r.events = nil
		r.cast('A', ability, 'd')
		r.pass(wire.Second)
		return r.lost('d')
	}
	equal(t, "a second of burning", use("t_light"), 2)
	equal(t, "its class", r.last(ada, wire.CombatHit).Class, wire.OverTime)
	equal(t, "how it shows", r.View(ada).Actors[0].Conditions.List[0].Keyword, "burning")
	equal(t, "put out", use("t_douse"), 0)
	equal(t, "too wet to light", use("t_light"), 0)
	equal(t, "a shock when wet", use("t_shock") >= 20, true)
	equal(t, "and when that has dried it", use("t_shock"), 1)
}

func TestAKeywordOutlastsALogin(t *testing.T) {
	r := newRing(t, "Ad")
	r.systems.auras.Add(r.actors['A'], r.pack.defs.Keywords.Get("held").Aura("t_jab", 0, 5*wire.Second, false), state.Source{})
	saved := r.systems.auras.Save(r.actors['A'])
	r.systems.auras.Clear(r.actors['A'])
	r.systems.auras.Load(r.actors['A'], saved)
	r.systems.vitals.Recompute(r.actors['A'])
	equal(t, "held", r.keywords('A') == "held" && r.self(ada).Marks.Has(wire.Rooted), true)
}

func TestASharedAreaIsSplitAmongThoseInIt(t *testing.T) {
	for drawing, want := range map[string][2]int{
		"d..A....": {6, 0},
		"d..Ae...": {3, 0}, // alone, with a creature brought into it
		"d..AB...": {6, 6},
		"d..A..B.": {12, 0},
	} {
		r := newRing(t, drawing)
		r.cast('d', "t_dirge", 'A')
		equal(t, "it shows", r.View(ada).Telegraphs[0].Shared, true)
		r.pass(2 * wire.Second)
		equal(t, drawing, [2]int{r.lost('A'), r.lost('B')}, want)
	}
	r := newRing(t, "d..A...B")
	r.cast('d', "t_dirge", 'A')
	r.move(ada, wire.East, wire.East)
	r.pass(2 * wire.Second)
	equal(t, "with nobody in it", [2]int{r.lost('A'), r.lost('B')}, [2]int{12, 12})
}

func TestATetherIsBrokenByAFriendOrAloneByDistance(t *testing.T) {
	r := newRing(t, "d.A...")
	r.cast('d', "t_rope", 'A')
	equal(t, "whom it binds", r.View(ada).Telegraphs[0].Tethered, r.self(ada).ID)
	r.pass(3 * wire.Second)
	equal(t, "left alone", r.lost('A'), 9)

	r = newRing(t, "d.A...")
	r.cast('d', "t_rope", 'A')
	r.move(ada, wire.East)
	r.pass(4)
	equal(t, "its line follows her", len(r.View(ada).Telegraphs[0].Tiles), 3)
	r.move(ada, wire.East)
	r.pass(4)
	equal(t, "out of reach", r.keywords('d'), "staggered")

	r = newRing(t, "d.A...\n.B....")
	r.cast('d', "t_rope", 'A')
	equal(t, "whether a stranger's being there holds her", r.self(ada).Marks.Has(wire.Rooted), false)

	r = newRing(t, "d.A...\n.B....")
	r.band(wire.Personal, ada, bob)
	r.cast('d', "t_rope", 'A')
	r.move(ada, wire.East)
	r.pass(4)
	equal(t, "in company she is held", r.at('A').X, 2)
	r.move(bob, wire.North)
	r.pass(4)
	equal(t, "freed", !r.self(ada).Marks.Has(wire.Rooted) && r.keywords('d') == "staggered", true)
	r.wantLine(ada, "Bob breaks the Rope.")
	r.pass(3 * wire.Second)
	equal(t, "her loss", r.lost('A'), 0)
}

func TestAStepThatLagHasDelayedStillDodges(t *testing.T) {
	for _, c := range []struct {
		roundTrip, late wire.Tick
		hit             bool
	}{{0, 1, true}, {4, 3, false}, {4, 4, true}, {100, 4, false}, {100, wire.MaxGrace, true}} {
		for _, ability := range []string{"t_smash", "t_arrow"} {
			r := newRing(t, ".....\nd.A..\n.....")
			r.stores.Players.Get(r.actors['A']).RoundTrip = c.roundTrip
			r.cast('d', ability, 'A')
			due := wire.Second
			for _, shot := range r.View(ada).Projectiles {
				due, _ = shot.Reaches(r.at('A'), 0)
			}
			r.pass(due + c.late)
			r.move(ada, wire.North)
			r.pass(wire.Second)
			if hit := r.lost('A') > 0; hit != c.hit || ability == "t_smash" && hit == (r.keywords('d') == "staggered") {
				t.Errorf("%s with %+v: she lost %d, and it is %q", ability, c, r.lost('A'), r.keywords('d'))
			}
		}
	}
}

func TestOnePlayersLagHoldsUpNobodyElse(t *testing.T) {
	r := newRing(t, ".....\ndAB..\n.....")
	r.stores.Players.Get(r.actors['A']).RoundTrip = 5
	r.cast('d', "t_smash", 'A')
	r.pass(wire.Second)
	equal(t, "as it lands", [2]int{r.lost('A'), r.lost('B')}, [2]int{0, 10})
	r.pass(5)
	equal(t, "after her grace", [2]int{r.lost('A'), r.lost('B')}, [2]int{10, 10})
}

func TestBystandersHearOnlyOfKills(t *testing.T) {
	r := newRing(t, "dAf.B#C")
	r.cast('A', "t_jab", 'd')
	equal(t, "of a blow", len(r.heard[bob]), 0)
	r.pass(wire.Second)
	r.cast('A', "t_jab", 'f')
	equal(t, "of a kill", r.last(bob, wire.CombatHit).Killed, true)
	equal(t, "behind a wall", len(r.heard[cyd]), 0)
}
