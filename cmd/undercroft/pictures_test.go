package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

var pictures = flag.Bool("pictures", false, "make the manual's pictures again")

// freeze keeps a page as it is, since a picture can take longer than a blow.
const freeze = `(JSON.parse = () => ({}), window.requestAnimationFrame = () => 0)`

// freezeAtTelegraph has the 3D page hear nothing after the first view that has one.
const freezeAtTelegraph = `(parse => JSON.parse = text => {
	const message = parse(text);
	if (message.telegraphs?.length) JSON.parse = () => ({});
	return message;
})(JSON.parse) && true`

func photograph(t *testing.T, page *rig.Page, name string) {
	t.Helper()
	shot, err := png.Decode(bytes.NewReader(rig.Ask(page, chromedp.CaptureScreenshot())))
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if filepath.Ext(name) == ".jpg" {
		err = jpeg.Encode(&file, shot, &jpeg.Options{Quality: 85})
	} else {
		err = (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, withFewColours(shot))
	}
	if err == nil {
		err = os.WriteFile(filepath.Join("../../docs/pictures", name), file.Bytes(), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// withFewColours keeps a picture's commonest colours, which makes its file a third the size.
func withFewColours(picture image.Image) image.Image {
	counts, area := map[color.RGBA]int{}, picture.Bounds()
	for i := range area.Dx() * area.Dy() {
		counts[color.RGBAModel.Convert(picture.At(i%area.Dx(), i/area.Dx())).(color.RGBA)]++
	}
	commonest := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return counts[b] - counts[a] })
	var palette color.Palette
	for _, c := range commonest[:min(len(commonest), 256)] {
		palette = append(palette, c)
	}
	reduced := image.NewPaletted(area, palette)
	draw.Draw(reduced, area, picture, area.Min, draw.Src)
	return reduced
}

// startCast starts the built-in game, with two players in it over SSH.
func startCast(t *testing.T) (s adminServer, bram, ilse *rig.Client) {
	t.Helper()
	s = addAdmin(t, rig.StartWeb(t, "--seed", "7", "--max-per-address", "0"))
	return s, s.Join("Bram"), s.Join("Ilse")
}

// stage puts a player in the largest room of seed 7, with a creature to the east.
func stage(s adminServer, player string, x, y int, creature string) {
	s.t.Helper()
	s.do(fmt.Sprintf("teleport %s 1.1 --at %d,%d", player, x, y))
	s.do(fmt.Sprintf("spawn 1.1 %s --at %d,%d", creature, x+1, y))
}

func TestPictures(t *testing.T) {
	if !*pictures {
		t.Skip("run with -pictures to make the manual's pictures again")
	}
	t.Run("play", func(t *testing.T) {
		s, bram, ilse := startCast(t)
		page := s.Open()
		page.Do(chromedp.EmulateViewport(1200, 720))
		page.Begin("Wanda")
		for name, friend := range map[string]*rig.Client{"Bram": bram, "Ilse": ilse} {
			page.Press("/invite " + name + rig.Enter)
			friend.WaitFor("Wanda invites")
			enterLine(friend, "/accept")
		}
		hall := rig.Point{X: 7, Y: 7}
		rig.Until(t, "Wanda's walk to the hall", func() bool {
			m := page.WaitMap("the map", func(rig.Map) bool { return true })
			page.ClickTile(m, hall)
			return m.Self == hall
		})
		page.Press("4")
		stage(s, "Ilse", 9, 9, "rat")
		ilse.Press("d")
		enterLine(bram, "goblins! I have the top one")
		enterLine(ilse, "step off the red, Wanda")
		page.WaitFor("off the red")
		stage(s, "Bram", 9, 5, "goblin")
		bram.Press("d")
		s.do("spawn 1.1 goblin --at 8,7")
		rig.Until(t, "Wanda's first blow", func() bool { // the goblin may stroll off
			m := page.WaitMap("the map", func(rig.Map) bool { return true })
			if tiles := slices.DeleteFunc(m.Creatures(), func(p rig.Point) bool { return m.Tile(p).Text != "g" }); len(tiles) > 0 {
				page.ClickTile(m, tiles[0])
			}
			return page.Screen().Contains("You hit the goblin")
		})
		page.Until(`/Step off the xx: WILD/.test(document.querySelector("#rows").textContent) && ` + freeze)
		photograph(t, page, "play.png")
	})
	t.Run("3d", func(t *testing.T) {
		s := addAdmin(t, rig.StartWeb(t, "--seed", "7"))
		page := rig.Browser(t)
		page.Do(chromedp.EmulateViewport(960, 576, coarse()))
		enter3D(page, s.Server, "Wanda")
		bram := dialAPI(t, s.Server, `{"type":"create","name":"Bram"}`)
		potions := bram.next("sheet").Bag[0].ID
		s.do("teleport Bram 1.1 --at 9,9")
		bram.send(fmt.Sprintf(`{"type":"drop_item","item":%q}`, potions))
		page.Until(freezeAtTelegraph)
		stage(s, "Wanda", 8, 7, "rat")
		stage(s, "Bram", 6, 8, "goblin")
		bram.send(`{"type":"say","text":"here it comes!"}`, `{"type":"move","dir":"east"}`)
		page.Until(`/Wild Swing/.test(document.querySelector("#labels").textContent)`)
		page.Do(chromedp.EmulateViewport(960, 576))
		page.Until(`document.querySelector("#scene").width === 960 && ` + freeze)
		photograph(t, page, "3d.jpg")
	})
	t.Run("floors", photographFloors)
	t.Run("console", func(t *testing.T) {
		s, bram, ilse := startCast(t)
		console := s.Connect("root", keyOf("root"), rig.Running("admin"), rig.Size(80, 24))
		hunters := []func(){bram.Hunter(), ilse.Hunter()}
		for i := range 26 { // a while of play, so that the charts have something to show
			guest := s.Join(fmt.Sprint("guest_", string(rune('a'+i))))
			hunters = append(hunters, guest.Hunter())
			for _, step := range []rig.Point{rig.East, rig.West, rig.North, rig.South, rig.West, rig.East, rig.South, rig.North} {
				guest.Step(step)
			}
			for _, turn := range hunters {
				turn()
			}
		}
		page := rig.Browser(t)
		page.Do(chromedp.EmulateViewport(744, 432))
		s.Mirror(page, console.Print())
		photograph(t, page, "console.png")
	})
}
