package sample

import (
	"strings"

	"example.com/undercroft/game/wire"
)

const floorPlan = `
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

// Chart is a floor of 30x30 tiles, all of it known.
func Chart() *wire.Chart {
	rows := strings.Split(floorPlan, "\n")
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

// SightFrom sees a circle, as far as straight lines reach through open tiles.
func SightFrom(chart *wire.Chart, from wire.Point) wire.Sight {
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

// Square is the nine tiles round a centre.
func Square(centre wire.Point) (tiles []wire.Point) {
	for i := range 9 {
		tiles = append(tiles, centre.Add(wire.Point{X: i%3 - 1, Y: i/3 - 1}))
	}
	return tiles
}
