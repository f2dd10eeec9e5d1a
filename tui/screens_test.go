package tui

import (
	"flag"
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/sample"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

var (
	small   = Size{40, 20}
	classic = Size{80, 24}
	large   = Size{120, 40}
)

func TestCatalogueOfPlay(t *testing.T) {
	for _, size := range []Size{small, classic, large} {
		name := fmt.Sprintf("%dx%d", size.Width, size.Height)
		t.Run(name, func(t *testing.T) {
			var got strings.Builder
			connect(t, size, func(c *testClient) {
				shoot := func(label string) { fmt.Fprintf(&got, "==== %s\n%s", label, c.screen()) }
				shoot("title")
				c.receive(sample.Fight(), wire.Census{Online: 14},
					wire.Line{Tone: wire.System, Text: "Bob has come down the stairs."},
					wire.Line{Tone: wire.Bad, Text: "The goblin hits you for 5."},
					wire.Line{Tone: wire.Bad, Text: "The goblin hits you for 5."},
					wire.Line{Tone: wire.Warning, Text: "The goblin draws a second, much longer knife."})
				shoot("play")
				for _, keys := range []string{"?", "c", "m"} {
					c.press(keys)
					shoot("after " + keys)
				}
				c.press("m/who\r")
				shoot("who")
				c.press(esc)
				c.press(esc)
				shoot("menu")
				c.receive(sample.Fallen())
				shoot("death")
			})
			matchGolden(t, name, got.String())
		})
	}
}

func matchGolden(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", name+".txt")
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if got != string(want) {
		t.Errorf("the screens differ from %s; if they should, run with -update:\n%s", path, got)
	}
}

func TestHealthAndPositionShowOnEveryPageAtEverySize(t *testing.T) {
	health := regexp.MustCompile(`HP[^\d\n]*26/40`)
	sizes := []Size{{0, 0}, {12, 2}, {20, 1}, {39, 30}, {100, 19}, {40, 20}, {51, 20}, {52, 20}, {79, 24},
		{80, 20}, {80, 23}, {115, 40}, {116, 32}, {200, 31}, {65535, 65535}, {-1, -1}}
	for _, keys := range []string{"", "?", "c", "m", "b", "x", "i", "t", "/who\r", "/draft", esc} {
		inWorld(t, classic, sample.Fight(), func(c *testClient) {
			c.press(keys)
			for _, size := range sizes {
				c.resize(size)
				c.sees("D1 (13,13)")
				if !health.MatchString(c.screen()) {
					c.Fatalf("no health at %v after %q:\n%s", size, keys, c.screen())
				}
			}
			if keys == "/draft" {
				c.sees("/draft")
			}
		})
	}
}

func TestEveryoneHasTheirColourAndThePlayerIsOnTop(t *testing.T) {
	view := sample.Fight()
	view.Actors = append(view.Actors, wire.Actor{ID: 3, Name: "Cyd", Kind: wire.Player, At: view.Self.At, MaxHealth: 1})
	inWorld(t, classic, view, func(c *testClient) {
		for text, want := range map[string]color.Color{"@<g*": ansi.Yellow, "@b.": ansi.Cyan, "r .": ansi.IndexedColor(216)} {
			if got := c.term.CellAt(c.find(text)).Style.Fg; got != want {
				c.Errorf("%q has colour %v, want %v", text, got, want)
			}
		}
	})
}

func TestAHitFlashesBriefly(t *testing.T) {
	view := sample.Fight()
	view.Actors[0].HurtAt = sample.Now
	inWorld(t, classic, view, func(c *testClient) {
		flashing := func() bool { return c.term.CellAt(c.find("g*.")).Style.Attrs&uv.AttrReverse != 0 }
		if !flashing() {
			c.Error("the goblin does not flash when hit")
		}
		c.pass(hud.FlashLength.Duration())
		if flashing() {
			c.Error("the goblin still flashes")
		}
	})
}

func TestCountdownsRunWithoutViewsAndThenNothingIsSent(t *testing.T) {
	inWorld(t, classic, sample.Fight(), func(c *testClient) {
		c.sees("Poison 3s", "Shout 18s")
		c.pass(time.Second)
		c.sees("Poison 2s", "Shout 17s")
		c.pass(2 * time.Second)
		c.lacks("Poison 1s")
		c.pass(15 * time.Second)
		c.lacks("Shout 1s")
		writes := c.writes
		c.pass(time.Hour)
		if c.writes != writes {
			c.Errorf("an idle player was sent %d writes", c.writes-writes)
		}
	})
}

func TestAHitBehindAPageWarnsAndOneEscReturnsToPlay(t *testing.T) {
	for _, keys := range []string{"?", "c", "m", "/", "?cm", esc} {
		inWorld(t, small, sample.Calm(), func(c *testClient) {
			c.press(keys)
			hit := sample.Calm()
			hit.Self.Health, hit.Self.HurtAt = 21, sample.Now
			c.receive(hit)
			c.sees("21/40", "Under attack")
			c.press(esc)
			c.lacks("Under attack")
			c.press("d")
			c.sent(wire.Intent{Kind: wire.Move, Dir: wire.East})
		})
	}
}

func TestHintsComeOneAtATimeAndEnd(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.sees("Move with wasd")
		c.press("d")
		c.lacks("Move with wasd")
		c.sees("o explores")
		c.receive(sample.Fight())
		c.sees("Keys 1 to 6")
		c.press("2")
		c.lacks("o explores") // what can wait does, until the fight is over
		c.lacks("see every key")
		c.receive(sample.Calm())
		c.press("o")
		c.sees("see every key")
		c.press("??")
		c.sees(strings.Repeat("─", classic.Width-len(" 99 here, 9999 online -")))
	})
}

func TestTheFallenWakeOnlyWhenAllowed(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.press("?")
		c.receive(sample.Fallen())
		c.sees("Slain by a goblin.", "-14", "wake in 2s")
		c.press("dd1\r")
		c.sent()
		c.press(esc)
		c.sees("Leave the game")
		c.press(esc)
		c.pass(3 * time.Second)
		c.sees("wake in 1s") // the zone lags, and would refuse
		allowed := sample.Fallen()
		allowed.Now = allowed.Self.Death.WakeAt
		c.receive(allowed)
		c.press("\r")
		c.sent(wire.Intent{Kind: wire.Wake})
		c.receive(sample.Calm())
		c.lacks("Slain")
	})
}

func TestALongListScrolls(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.link.answer = replying(crowd(1000), nil)
		c.press("/who\r")
		c.sees("1000 online", "player0 ", "more")
		c.press(strings.Repeat("\x1b[6~", 70))
		c.sees("player999")
		c.lacks("more")
	})
}

func crowd(n int) (roll wire.Roll) {
	for i := range n {
		roll.Players = append(roll.Players, wire.Listing{Name: fmt.Sprint("player", i)})
	}
	return roll
}

func TestTextFromElsewhereStaysText(t *testing.T) {
	const hostile = "a\x1b]52;c;eA==\a\x1b[41m\u202e\r\nb"
	view := sample.Fight()
	view.Floor, view.Self.Name, view.Actors[1].Name = hostile, hostile, hostile
	inWorld(t, large, view, func(c *testClient) {
		c.receive(nil, wire.Line{Text: hostile})
		c.link.answer = replying(wire.Roll{Players: []wire.Listing{{Name: hostile}}}, nil)
		c.press("cc/who\r")
		c.cancel(&wire.Farewell{Reason: hostile})
		c.ends("ab", "")
		for _, sequence := range []string{"\x1b]", "\a", "\u202e", "\x1b[41", ";41m"} {
			if strings.Contains(c.output.String(), sequence) {
				c.Errorf("%q reached the terminal", sequence)
			}
		}
	})
}

func TestAPlainTerminalGetsOnlyASCIIAndNoColour(t *testing.T) {
	inWorld(t, classic, sample.Fight(), func(c *testClient) {
		c.sees("HP #####---- 26/40", "@<g*", "@b")
		c.press("?cm")
		c.cancel(&wire.Farewell{Reason: "Adiós."})
		c.ends("Adi?s.", "")
		if found := regexp.MustCompile(`[^\x00-\x7f]|[\[;]3\dm`).FindString(c.output.String()); found != "" {
			c.Errorf("sent %q", found)
		}
	}, func(_ *fakeLink, term *Terminal) { term.Term = "vt100" })
}
