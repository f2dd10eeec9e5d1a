package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/undercroft/cmd/undercroft/internal/rig"
	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// The gallery's prints are so many tiles to each side of the player, and so many abreast.
const (
	printReachX, printReachY = 11, 7
	printsAbreast            = 3
	gallerySeed              = 7
)

// photographFloors takes every floor in 256 colours, and one of them in each palette.
// With SCREENSHOTS set, every floor in each palette is saved there too.
func photographFloors(t *testing.T) {
	pack := game.DefaultPack()
	s := addAdmin(t, rig.StartWeb(t, "--seed", fmt.Sprint(gallerySeed), "--content", withEndlessHealth(t, pack)))
	page := rig.Browser(t)
	var comparison []rig.Print
	for i, palette := range []struct{ term, name string }{{"xterm-256color", "256 colours"}, {"xterm-16color", "16 colours"}, {"vt100", "no colour"}} {
		visitor := s.Join(fmt.Sprint("Wanda", i), rig.Term(palette.term), rig.Size(100, 36))
		var prints []rig.Print
		for _, floor := range everyFloor(pack) {
			sketch, err := pack.SketchFloor(floor, gallerySeed)
			if err != nil {
				t.Fatal(err)
			}
			prints = append(prints, printFloor(s, visitor, fmt.Sprint("Wanda", i), floor, sketch))
		}
		s.do(fmt.Sprintf("teleport Wanda%d 1.2", i)) // out of the next one's way
		hang(s, page, prints)
		page.Screenshot("floors-" + palette.term)
		if i == 0 {
			photograph(t, page, "floors.png")
		}
		const cistern = 4
		comparison = append(comparison, rig.Print{Caption: palette.name, Rows: prints[cistern].Rows})
	}
	hang(s, page, comparison)
	photograph(t, page, "palettes.png")
}

// withEndlessHealth writes out a pack in which a newcomer can stand on any floor.
func withEndlessHealth(t *testing.T, pack *game.Pack) (dir string) {
	dir = t.TempDir()
	for name, text := range pack.Files() {
		text = strings.Replace(text, `max = "max_hp"`, `max = "max_hp + 9000"`, 1)
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// everyFloor lists the main way, and then each branch.
func everyFloor(pack *game.Pack) (floors []wire.FloorAddress) {
	for _, branch := range append([]string{""}, pack.Branches()...) {
		for depth := 1; depth <= 2*pack.Depths(); depth++ {
			if floor := (wire.FloorAddress{Branch: branch, Depth: depth}); pack.HasFloor(floor) {
				floors = append(floors, floor)
			}
		}
	}
	return floors
}

// printFloor shows a player round the most varied part of a floor, and takes the map about them.
// A sketch is of the first copy, and those of a boss's floor differ.
func printFloor(s adminServer, c *rig.Client, name string, floor wire.FloorAddress, sketch *game.Sketch) rig.Print {
	title, _, _ := strings.Cut(sketch.Title, ",")
	ground := groundOf(sketch)
	centre := mostVaried(sketch, ground)
	for _, way := range []image.Point{{-8, -4}, {8, -4}, {-8, 4}, {8, 4}, {0, -5}, {0, 5}, {}} {
		at := nearest(ground, centre.Add(way))
		s.do(fmt.Sprintf("teleport %s %s.1 --at %d,%d", name, floor, at.X, at.Y))
		c.Wait("the teleport", func(shown rig.Screen) bool {
			off := image.Point(shown.Position()).Sub(at) // a creature may have the very tile
			return shown.Contains(title) && off.In(image.Rect(-2, -2, 3, 3))
		})
	}
	whole := c.Print()
	self := whole.Find("@")
	size, stage := image.Pt(4*printReachX, 2*printReachY+1), image.Pt(70, 30)
	corner := image.Pt(min(max(self.X-2*printReachX, 0), stage.X-size.X), min(max(self.Y-printReachY, 1), stage.Y-size.Y))
	return whole.Cropped(image.Rectangle{corner, corner.Add(size)}, title)
}

// groundOf lists a floor's plain tiles, which are like the one beside its way up.
func groundOf(sketch *game.Sketch) []image.Point {
	tiles, plain := map[string][]image.Point{}, ""
	for y, row := range sketch.Rows {
		for x, mark := range row {
			tiles[mark.Name] = append(tiles[mark.Name], image.Pt(x, y))
			if mark.Glyph == '<' {
				plain = row[x+1].Name
			}
		}
	}
	return tiles[plain]
}

// mostVaried is the tile, away from the edges, with the most of most things near it.
func mostVaried(sketch *game.Sketch, ground []image.Point) (best image.Point) {
	const enough = 12 // tiles of one thing
	whole, most := image.Rect(0, 0, len(sketch.Rows[0]), len(sketch.Rows)), 0
	for _, at := range ground {
		counts, variety := map[string]int{}, 0
		near := image.Rect(-6, -4, 7, 5).Add(at)
		if !image.Rect(-printReachX, -printReachY, printReachX, printReachY+1).Add(at).In(whole) {
			continue
		}
		for _, row := range sketch.Rows[near.Min.Y:near.Max.Y] {
			for _, mark := range row[near.Min.X:near.Max.X] {
				counts[mark.Name]++
			}
		}
		delete(counts, "")
		for _, count := range counts {
			variety += min(count, enough)
		}
		if variety > most {
			best, most = at, variety
		}
	}
	return best
}

func nearest(tiles []image.Point, to image.Point) image.Point {
	far := func(p image.Point) int { return (p.X-to.X)*(p.X-to.X) + (p.Y-to.Y)*(p.Y-to.Y) }
	return slices.MinFunc(tiles, func(a, b image.Point) int { return far(a) - far(b) })
}

// hang fits a page to some prints of one size, each with a caption.
func hang(s adminServer, page *rig.Page, prints []rig.Print) {
	width, height := len(prints[0].Rows[0])*rig.CellWidth+rig.PrintGap, (len(prints[0].Rows)+1)*rig.CellHeight+rig.PrintGap
	rows := (len(prints) + printsAbreast - 1) / printsAbreast
	page.Do(chromedp.EmulateViewport(int64(printsAbreast*width+rig.PrintGap), int64(rows*height+rig.PrintGap)))
	s.Mirror(page, prints...)
}
