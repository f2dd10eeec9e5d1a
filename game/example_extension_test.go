package game_test

import (
	"fmt"
	"log"
	"strings"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// smallGame lacks the ability "second", and a floor.
const smallGame = `
game = { title = "Small" }
player = { attack = "poke", abilities = ["poke", "second"] }
vital.health = { name = "HP", max = "30" }
ability.poke = { name = "Poke", effects = [{ kind = "damage", amount = 1 }] }
`

// enter makes the first floor of a pack, with Ada on it.
func enter(extensions game.Extensions, toml string) *game.Zone {
	pack, err := extensions.PackFromFiles(map[string]string{"game.toml": smallGame, "more.toml": toml})
	if err != nil {
		log.Fatal(err)
	}
	zone, err := game.NewZone(pack, game.ZoneSpec{ID: wire.ZoneID{Depth: 1, Copy: 1}})
	if err != nil {
		log.Fatal(err)
	}
	zone.Apply(game.Input{Kind: game.Join, Character: new(game.NewCharacter(1, "Ada"))})
	for range 5 * wire.Second { // a newcomer is safe for a while
		zone.Step()
	}
	return zone
}

func ExampleEffect() {
	type options struct {
		Percent int `toml:"percent" check:"required,min=1,max=99"`
	}
	tithe := game.Effect[options]{Name: "tithe", Land: func(o options, l *game.Landing) {
		l.Damage(l.Target, l.Target.Health*o.Percent/100)
	}}

	zone := enter(game.Extensions{tithe}, `
		ability.second = { name = "Tithe", aim = "self", effects = [{ kind = "tithe", options = { percent = 10 } }] }
		floor.top = { name = "Top", depth = 1 }`)
	zone.Apply(game.Input{Kind: game.Act, Who: 1, Intent: wire.Intent{Kind: wire.Cast, Slot: 1}})
	fmt.Println(zone.View(1).Self.Health)
	// Output: 27
}

func ExampleScript() {
	countdown := game.Script[struct{}]{Name: "countdown", Run: func(_ struct{}, f *game.Fight) wire.Tick {
		if f.Beat < 3 {
			f.Say(fmt.Sprint(3 - f.Beat))
			return wire.Second
		}
		for _, at := range f.Players {
			f.Strike(at)
		}
		return 60 * wire.Second
	}}

	zone := enter(game.Extensions{countdown}, `
		ability.second = { name = "Blast", cast_time = "2s", at_target = true, area = { shape = "circle", radius = 0 }, effects = [{ kind = "damage", amount = 5 }] }
		creature.king = { name = "king", aggressive = true, encounter.phases = [{ script = "countdown", script_ability = "second" }] }
		floor.top = { name = "Top", depth = 1, boss = "king", generator = "drawn", map = "#########\n#<......#\n#.......#\n#.....>.#\n#########" }`)
	zone.Apply(game.Input{Kind: game.Act, Who: 1, Intent: wire.Intent{Kind: wire.WalkTo, At: wire.Point{X: 4, Y: 1}}})
	for range 10 * wire.Second {
		for _, notice := range zone.Step().Notices {
			if line, ok := notice.Event.(wire.Line); ok && line.Tone == wire.Speech {
				fmt.Println(line.Text)
			}
		}
	}
	// Output:
	// The king: 3
	// The king: 2
	// The king: 1
}

func ExampleGenerator() {
	gallery := game.Generator[struct{}]{Name: "gallery", Draw: func(_ struct{}, p *game.Plot) []string {
		rock, hall := strings.Repeat("#", p.Width), strings.Repeat(".", p.Width-7)
		return []string{rock, "#...#" + hall + ".#", "#.<.+" + hall + ">#", "#...#" + hall + ".#", rock}
	}}

	zone := enter(game.Extensions{gallery}, `
		ability.second = { name = "Jab", effects = [{ kind = "damage", amount = 1 }] }
		floor.top = { name = "Top", depth = 1, generator = "gallery", width = 20, height = 5, mapped = true }`)
	fmt.Println(zone.View(1).Chart.At(wire.Point{X: 18, Y: 2}) == wire.StairsDown)
	// Output: true
}

// A mistake in an extension's options is reported like any other.
func ExampleExtensions_PackFromFiles() {
	type options struct {
		Percent int `toml:"percent" check:"max=99"`
	}
	tithe := game.Effect[options]{Name: "tithe", Land: func(options, *game.Landing) {}}

	_, err := game.Extensions{tithe}.PackFromFiles(map[string]string{"game.toml": smallGame, "more.toml": `
		floor.top = { name = "Top", depth = 1 }
		ability.second = { name = "Tithe", effects = [{ kind = "tithe", options = { percent = 200 } }] }`})
	fmt.Println(err)
	// Output: more.toml:3: ability.second.effects.0.options.percent: 200 is too large; make it at most 99
}
