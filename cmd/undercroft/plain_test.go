package main

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// enterPlain takes the name on offer, and returns once the player is in the world.
func enterPlain(server *rig.Server, user string, opts ...rig.Option) *rig.Listener {
	l := server.Listen(user, opts...)
	l.Hear("Press Enter to begin")
	l.Press(rig.Enter)
	l.Hear(`^Depth 1, `)
	return l
}

// wantOnlyLines fails unless all that was sent is printable text and line ends.
func wantOnlyLines(t *testing.T, l *rig.Listener) {
	t.Helper()
	text := strings.ReplaceAll(l.Output(), "\r\n", "")
	if i := strings.IndexFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) }); i >= 0 {
		t.Errorf("the plain mode sent %q", text[i:min(len(text), i+40)])
	}
}

func TestAScriptFinishesTheFirstDepthFromPlainTextAlone(t *testing.T) {
	t.Parallel()
	ada := enterPlain(rig.Start(t, "--seed", "7"), "ada")
	const creature = `^(rat|spider|goblin), \d+ (east|west|north|south)( \d+ (north|south))?`
	ada.Insist("o", creature)
	for killed := false; !killed; {
		killed = ada.Insist("f", `^(You kill)|^No foe`)[1] != ""
		if !killed {
			ada.Insist("o", creature+`|^You see`)
		}
	}
	// Enter wakes the fallen, should the way down be the death of a script.
	for ada.Insist(">", `^(Depth 2, )|Press Enter to wake`)[1] == "" {
		ada.Press(rig.Enter)
	}
	ada.Press(" ")
	ada.Hear(`^Health \d+ of \d+`)
	ada.Quit()
	wantOnlyLines(t, ada)
}

func TestThePlainModeTalksTradesAndTakesQuests(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--seed", "7")
	if help := server.Exec("ada", "help").Stdout; !strings.Contains(help, "ssh -t NAME@HOST plain") {
		t.Errorf("help does not name the plain mode:\n%s", help)
	}
	bob := server.Connect("Bob")
	bob.WaitFor("ssh -t HOST plain")
	bob.Enter()
	ada := enterPlain(server, "Ada")
	choose := func(entry string) { ada.Press(ada.Hear(`^(\d+)\. ` + entry)[1] + rig.Enter) }

	ada.Press("?")
	ada.Hear(`^i: Bag`)
	ada.Press("x")
	giver := ada.Hear(`^([^,]+), \d+ .*has a quest`)[1]
	ada.Hear(`^Bob, here, a player`)
	bob.Step(rig.East)
	bob.Step(rig.North)
	ada.Insist("x", `^Bob, 1 east 1 north, a player`)

	enterLine(bob, "\x1b[200~hello\x1b[2J 世界\x1b[201~")
	ada.Hear(`^Nearby, Bob: hello 世界$`)
	ada.Press(rig.Enter + "hullx\x7fo" + rig.Enter)
	bob.WaitFor("<Ada> hullo")

	ada.Press("/go " + giver + rig.Enter)
	choose("Accept: ")
	ada.Hear(`^Under way: `)
	ada.Press("t")
	ada.Hear(`^Quests$`)
	ada.Hear(`^To do: `)
	ada.Press("/go pedlar" + rig.Enter)
	choose("Sell")
	choose(".*potion")
	ada.Hear(`^Enter: Sell for `)
	ada.Press(rig.Enter)
	ada.Hear(`^You sell `)
	ada.Press("i")
	ada.Hear(`^Carried, \d+/\d+`)
	ada.Press("/settings" + rig.Enter)
	choose("ASCII only off")
	ada.Hear("settings are saved")
	enterLine(bob, "café")
	ada.Hear(`Bob: cafe$`)

	code := ada.Quit()
	again := server.Listen("Ada")
	again.Hear("Tab I already have a character")
	again.Press(rig.Tab + code + rig.Enter)
	again.Hear(`^You are Ada\.`)
	wantOnlyLines(t, ada)
	wantOnlyLines(t, again)
}

func TestThePlainModeTellsTheWayOutOfATelegraph(t *testing.T) {
	t.Parallel()
	ada := enterPlain(startShortCampaign(t, `dwellers = [{ creature = "gargoyle" }]`), "ada")
	ada.Insist("o", `^gargoyle, `)
	ada.Press("f")
	const warning = `^Slam is coming! Step (.*)`
	for ada.Hear(`(catches you)|` + warning)[1] == "" { // the first is taken, to come to rest
	}
	way := ada.Hear(warning)[1]
	for _, run := range regexp.MustCompile(`(\d+) (\w+)`).FindAllStringSubmatch(way, -1) {
		steps, _ := strconv.Atoi(run[1])
		for range steps {
			ada.Press(map[string]string{"north": rig.Up, "south": rig.Down, "east": rig.Right, "west": rig.Left}[run[2]])
			ada.Hear(`^At \d+, \d+`)
		}
	}
	ada.Hear(`^Clear\.`)
	ada.Hear("The gargoyle dies")
	ada.Press(" ")
	ada.Hear(`^Health 93 of 100`)
}

func TestThePlainModeTellsOfDeathAndWakes(t *testing.T) {
	t.Parallel()
	ada := enterPlain(startWithGnat(t, 80, "4s"), "ada") // a client is sent only the newest view
	ada.Insist("o", `^gnat, `)
	ada.Press("f")
	ada.Hear(`^Health 20 of 100`)
	ada.Hear(`^Slain by a gnat`)
	ada.Hear(`Press Enter to wake`)
	ada.Press(rig.Enter)
	ada.Hear(`^Back in play`)
	ada.Press(" ")
	ada.Hear(`^Health 100 of 100, `)
}
