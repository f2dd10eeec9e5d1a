package tui

import (
	"strings"

	"example.com/undercroft/game/wire"
)

const testFloor = `
            ########
 #########  #......#
 #.......####......# ########
 #..<....+..+......###......#
 #.......####......+.+......#
 #.......#  #......###...>..#
 ###+#####  #......# #......#
   #.#      ######## ####+###
   #.#                  #.#
 ###+###  ############  #.#
 #.....#  #..........#  #.#
 #.....####..........# ##+###
 #.....+..+..........# #....#
 #.....####..........###....#
 #.....#  #..........+.+....#
 ####+##  #..........###....#
    #.#   ######+##### #....#
    #.#        #.#     ######
    ###        #.#
               #.#
             ###+###
             #.....#
             #.....#
             #.....##
             #......#
             #.....##
             #.....#
             #######`

func testChart() *wire.Chart {
	rows := strings.Split(testFloor, "\n")
	var known []wire.Point
	for y, row := range rows {
		for x, tile := range row {
			if tile != ' ' {
				known = append(known, wire.Point{X: x, Y: y})
			}
		}
	}
	return wire.NewChart(30, 30).With(known, func(p wire.Point) wire.Tile { return wire.Tile(rows[p.Y][p.X]) })
}

// sightFrom sees a circle, as far as straight lines reach through open tiles.
func sightFrom(chart *wire.Chart, from wire.Point) wire.Sight {
	const r = wire.SightRadius
	sight := wire.Sight{Origin: from}
	for i := range (2*r + 1) * (2*r + 1) {
		way := wire.Point{X: i%(2*r+1) - r, Y: i/(2*r+1) - r}
		steps := from.Range(from.Add(way))
		open := way.X*way.X+way.Y*way.Y <= r*r+r
		for s := 1; open && s < steps; s++ {
			open = chart.At(from.Add(wire.Point{X: way.X * s / steps, Y: way.Y * s / steps})).Walkable()
		}
		if open {
			sight.Add(from.Add(way))
		}
	}
	return sight
}

var testSheet = &wire.Sheet{
	Deepest: 1, Depths: 8,
	Stats: []wire.Stat{
		{Name: "STR", About: "Adds to damage.", Value: 13, Bonus: 3},
		{Name: "DEX", About: "Makes critical hits likelier.", Value: 10},
		{Name: "CON", About: "Adds to health.", Value: 10},
	},
	Slots: [wire.Slots]wire.Ability{
		{ID: "strike", Name: "Melee Strike", Short: "Strike", About: "A light blow.", Range: 1, Cooldown: wire.Second},
		{ID: "poison", Name: "Poison Strike", Short: "Poison", About: "A light blow, and poison that bites five times more, through any armour.", Range: 1, Cooldown: 4 * wire.Second},
		{ID: "upper", Name: "Upper Cut", Short: "Upper", About: "Three blows in one.", Range: 1, Cooldown: 5 * wire.Second},
		{ID: "shout", Name: "Battle Shout", Short: "Shout", About: "Strength for a while.", Cooldown: 20 * wire.Second},
		{ID: "heal", Name: "Heal", Short: "Heal", About: "Mends you or an ally.", Range: 3, Cooldown: 5 * wire.Second},
		{ID: "fortify", Name: "Fortify", Short: "Fortify", About: "Toughness for a while.", Cooldown: 20 * wire.Second},
	},
}

const testNow wire.Tick = 1000

// calm is Ada alone in a room, with nothing counting down.
func calm() *wire.View {
	chart, at := testChart(), wire.Point{X: 13, Y: 13}
	return &wire.View{
		Zone: wire.ZoneID{Depth: 1}, Floor: "The Cellars", Now: testNow, Players: 2,
		Chart: chart, Sight: sightFrom(chart, at),
		Self: wire.Self{
			Actor:      wire.Actor{ID: 1, Name: "Ada", Glyph: '@', Kind: wire.Player, Level: 1, At: at, Health: 26, MaxHealth: 40},
			Sheet:      testSheet,
			Vitals:     []wire.Vital{{Name: "Energy", Value: 20, Max: 20}},
			Experience: 14, NextLevel: 40,
			Goal: "Find the stairs down",
		},
	}
}

// fight is Ada and Bob against a goblin, with a rat looking on.
func fight() *wire.View {
	v := calm()
	v.Actors = []wire.Actor{
		{ID: 7, Name: "goblin", Glyph: 'g', Kind: wire.Creature, Level: 1, At: wire.Point{X: 14, Y: 13}, Health: 5, MaxHealth: 12, Fighting: 1, Marks: wire.InCombat},
		{ID: 2, Name: "Bob", Glyph: '@', Kind: wire.Player, Level: 1, At: wire.Point{X: 15, Y: 12}, Health: 30, MaxHealth: 30},
		{ID: 5, Name: "rat", Glyph: 'r', Kind: wire.Creature, Level: 1, At: wire.Point{X: 18, Y: 11}, Health: 6, MaxHealth: 6},
	}
	v.Self.Target, v.Self.Marks = 7, wire.InCombat
	v.Self.ReadyAt[1], v.Self.ReadyAt[3] = testNow+3*wire.Second, testNow+18*wire.Second
	v.Self.Auras = []wire.Aura{{Name: "Battle Shout", Until: testNow + 8*wire.Second}}
	return v
}

func fallen() *wire.View {
	v := calm()
	v.Self.Health, v.Self.Marks = 0, wire.Dead
	v.Self.Death = &wire.Death{Killer: "a goblin", Place: "the shrine on depth 1", WakeAt: testNow + 2*wire.Second, Hits: []wire.Hit{
		{Source: "a spider", Ability: "Venom", Amount: 14}, {Source: "a goblin", Ability: "Stab", Amount: 12},
	}}
	return v
}
