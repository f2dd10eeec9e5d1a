package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/boon"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// drillCast has an ability for each thing that a trigger may wait for. None rolls dice.
const drillCast = `
[ability]
test_tap = { name = "Tap", range = 7, effects = [{ kind = "damage", amount = 1 }] }
test_luck = { name = "Luck", effects = [{ kind = "bonus", stat = "crit", amount = 100, duration = "9s" }] }
test_salve = { name = "Salve", effects = [{ kind = "heal", amount = 1 }] }
test_brace = { name = "Brace", effects = [{ kind = "block", duration = "1s" }] }
test_nudge = { name = "Nudge", effects = [{ kind = "knock_back", amount = 1 }] }
test_hurl = { name = "Hurl", effects = [{ kind = "knock_back", amount = 7 }] }
test_hush = { name = "Hush", effects = [{ kind = "interrupt" }] }
test_dart = { name = "Dart", range = 7, cast_time = "1s", projectile = { speed = 20, glyph = "*" }, effects = [{ kind = "damage", amount = 1 }] }
[ability.test_stamp]
name = "Stamp"
range = 7
cast_time = "1s"
heavy = true
at_target = true
area = { shape = "square", radius = 0 }
effects = [{ kind = "damage", amount = 1 }]
`

// drillPack is the built-in pack with those, and with "test_KEYWORD" for each keyword.
// Only Luck makes a hit critical.
func drillPack(t *testing.T, more string) *Pack {
	t.Helper()
	more = testCast + drillCast + more
	for _, k := range DefaultPack().defs.Keywords.List {
		more += fmt.Sprintf("\n[ability.test_%s]\nname = \"Test\"\neffects = [{ kind = \"keyword\", keyword = %[1]q, duration = \"3s\" }]\n", k.ID)
	}
	files := DefaultPack().Files()
	files["test.toml"], files["game.toml"] = more, strings.Replace(files["game.toml"], `crit_chance = "crit"`, `crit_chance = "crit >= 100 ? 100 : 0"`, 1)
	return provenPack(t, files)
}

// drill is Ada at level 12 with some powers, half spent and half hurt, and a foe with others round it.
type drill struct {
	*stage
	ada, foe ecs.Entity
}

func newDrill(t *testing.T, pack *Pack, calling *content.Calling, powers loot.Powers) drill {
	s := newStageIn(t, pack, 2, `
		##########
		#........#
		#..d.p...#
		#...Ax...#
		#........#
		#........#
		##########`)
	d := drill{s, s.stores.Players.ByID[ada], s.systems.spawner.Spawn(state.Post{Kind: "test_dummy", Home: s.marks['x']}, wire.Creature)}
	p := s.stores.Players.Get(d.ada)
	p.Record.Level, p.Record.Calling = 12, calling.Key
	p.DeriveBuild(pack.defs)
	p.Boons = []*boon.Boon{{Name: "Test", Powers: powers}}
	s.systems.vitals.Recompute(d.ada)
	s.systems.safety.End(d.ada)
	d.leave(d.ada, 50)
	for _, id := range calling.Book {
		s.stores.Cooldowns.Get(d.ada).ReadyAt[id] = 20 * wire.Second
	}
	return d
}

// leave sets all of a fighter's vitals to a percentage.
func (d drill) leave(e ecs.Entity, percent int) {
	values := map[string]int{"health": max(1, d.stores.Healths.Get(e).Max*percent/100)}
	for _, pool := range *d.stores.Pools.Get(e) {
		values[pool.ID] = pool.Max * percent / 100
	}
	d.systems.vitals.Fill(e, values)
}

// cast has one fighter cast at another for free, if both are still there.
func (d drill) cast(e ecs.Entity, id string, target ecs.Entity) {
	if d.stores.Bodies.Has(e) && d.stores.Bodies.Has(target) {
		d.behind(func() {
			d.systems.caster.CastFree(e, d.pack.defs.Abilities.Get(id), target, d.stores.Bodies.At(target), 0)
		})
	}
}

// use has Ada cast an ability at the foe or, if it is not meant for one, at herself.
func (d drill) use(id string) {
	if aim := d.pack.defs.Abilities.Get(id).Aim; aim == spell.AtEnemy || aim == spell.Ahead {
		d.cast(d.ada, id, d.foe)
	} else {
		d.cast(d.ada, id, d.ada)
	}
}

func (d drill) jump(e ecs.Entity, dx, dy int) {
	d.behind(func() { d.systems.mover.Jump(e, d.stores.Bodies.At(e).Add(wire.Point{X: dx, Y: dy})) })
}

func (d drill) dodge(attack string) {
	d.cast(d.foe, attack, d.ada)
	d.jump(d.ada, 0, 1)
}

// bringAbout has a trigger's occasion happen as it would in a fight.
func (d drill) bringAbout(t *trigger.Trigger) {
	use := func(usual string) { d.use(append(slices.Clone(t.With), usual)[0]) }
	switch t.On {
	case trigger.Hit, trigger.Cast:
		use("test_tap")
	case trigger.Crit:
		d.cast(d.ada, "test_luck", d.ada)
		use("test_tap")
	case trigger.Kill:
		d.leave(d.foe, 0)
		use("test_tap")
	case trigger.Hurt:
		d.cast(d.foe, "test_tap", d.ada)
	case trigger.Low:
		d.leave(d.ada, 25)
		d.cast(d.foe, "test_tap", d.ada)
	case trigger.Dodge, trigger.Stagger:
		d.dodge("test_stamp")
	case trigger.DodgeShot:
		d.dodge("test_dart")
	case trigger.Block:
		d.cast(d.ada, "test_brace", d.ada)
		d.cast(d.foe, "test_tap", d.ada)
	case trigger.Shove:
		use("test_nudge")
	case trigger.Slam:
		d.jump(d.foe, 3, 0)
		use("test_hurl")
	case trigger.Inflict:
		use("test_" + t.Keyword)
	case trigger.Gain:
		d.cast(d.foe, "test_"+t.Keyword, d.ada)
	case trigger.Heal:
		d.cast(d.ada, append(slices.Clone(t.With), "test_salve")[0], d.ada)
	case trigger.Interrupt:
		d.behind(func() { _ = d.systems.caster.Cast(d.foe, d.pack.defs.Abilities.Get("test_stamp"), d.ada) }) // if it cannot, nothing fires
		d.use("test_hush")
	default:
		d.t.Fatalf("the drill cannot bring about the occasion %q", t.On)
	}
}

// aftermath tells of all that a player could notice in the next two seconds.
func (d drill) aftermath() string {
	var b strings.Builder
	for range 4 {
		for e, body := range d.stores.Bodies.All() {
			now := d.stores.Stats.Get(e)
			fmt.Fprint(&b, body.At, d.healthOf(e), *d.stores.Pools.Get(e), now.Values, now.Condition, now.Keywords)
		}
		for _, id := range d.stores.Players.Get(d.ada).Calling.Book {
			fmt.Fprint(&b, d.stores.Cooldowns.Get(d.ada).ReadyAt[id], " ")
		}
		for p := range d.systems.board.Map.Bounds().Tiles {
			b.WriteString(d.systems.board.Map.At(p).ID)
		}
		d.wait(wire.Second * 2 / 3)
	}
	return b.String()
}

func (d drill) hasCast(ability string) bool { return len(d.amounts("cast", ability)) > 0 }

// circumstances lists ways to begin a drill, one of which should meet a trigger's condition.
func circumstances(t *trigger.Trigger) []func(drill) {
	list := []func(drill){
		func(drill) {},
		func(d drill) { d.jump(d.foe, 3, 0); d.jump(d.ada, -1, 0) },
		func(d drill) { d.leave(d.foe, 10) },
		func(d drill) { d.leave(d.ada, 70) },
		func(d drill) { d.leave(d.ada, 10) },
	}
	for _, fact := range cmp.Or(t.Condition, new(trigger.Condition)).Facts {
		if fact.Kind == trigger.HasKeyword {
			list = append(list, func(d drill) {
				d.cast(d.ada, "test_"+fact.Name, map[bool]ecs.Entity{true: d.foe, false: d.ada}[fact.Other])
			})
		}
	}
	return list
}

// triggerTells reports whether a trigger fires, and leaves things other than they would be without it.
func triggerTells(t *testing.T, pack *Pack, calling *content.Calling, sure trigger.Trigger) bool {
	sure.Chance = 100
	return slices.ContainsFunc(circumstances(&sure), func(begin func(drill)) bool {
		play := func(triggers ...trigger.Trigger) (drill, string) {
			d := newDrill(t, pack, calling, loot.Powers{Triggers: triggers})
			begin(d)
			d.bringAbout(&sure)
			return d, d.aftermath()
		}
		d, with := play(sure)
		if !d.hasCast(sure.Ability) && !slices.ContainsFunc(sure.Do, func(step trigger.Step) bool { return d.hasCast(step.Casts) }) {
			return false
		}
		_, without := play()
		return with != without
	})
}

// swapTells reports whether a swap takes effect, and its ability does something that the old one does not.
func swapTells(t *testing.T, pack *Pack, calling *content.Calling, swap loot.Swap) bool {
	play := func(swaps ...loot.Swap) string {
		d := newDrill(t, pack, calling, loot.Powers{Swaps: swaps})
		d.use(d.stores.Players.Get(d.ada).Swapped(swap.From))
		return d.aftermath()
	}
	from, to := pack.defs.Abilities.Get(swap.From), pack.defs.Abilities.Get(swap.To)
	return play(swap) != play() || from.Cooldown != to.Cooldown || from.Range != to.Range || !maps.Equal(from.Cost, to.Cost)
}

func TestEveryBuiltInBoonAndAffixChangesWhatHappens(t *testing.T) {
	pack := drillPack(t, "")
	type subject struct {
		powers  *loot.Powers
		calling *content.Calling
	}
	subjects := map[string]subject{}
	for _, a := range pack.defs.Affixes.List {
		subjects["affix "+a.ID] = subject{&a.Powers, pack.defs.Start}
	}
	for _, b := range pack.defs.Boons.List {
		subjects["boon "+b.ID] = subject{&b.Powers, pack.defs.Calling(append(slices.Clone(b.Callings), "")[0])}
	}
	for name, s := range subjects {
		for _, trig := range s.powers.Triggers {
			if !triggerTells(t, pack, s.calling, trig) {
				t.Errorf("%s: nothing comes of %s", name, trig.ID)
			}
		}
		for _, swap := range s.powers.Swaps {
			if !swapTells(t, pack, s.calling, swap) {
				t.Errorf("%s: nothing comes of swapping %s", name, swap.From)
			}
		}
		values := func(p loot.Powers) []int {
			d := newDrill(t, pack, s.calling, p)
			return d.stores.Stats.Get(d.ada).Values
		}
		if len(s.powers.Bonuses) > 0 && slices.Equal(values(loot.Powers{Bonuses: s.powers.Bonuses}), values(loot.Powers{})) {
			t.Errorf("%s: nothing comes of its bonuses", name)
		}
	}
}
