package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

const (
	pasteStart, pasteEnd = ansi.BracketedPasteStart, ansi.BracketedPasteEnd
	mouseOn, mouseOff    = "\x1b[?1000h", "\x1b[?1000l"
)

var (
	colourSequence = regexp.MustCompile(`\x1b\[(\d+;)*(3|4|9|10)[0-7](;\d+)*m`)
	// plainSequence is all that the painter may send: moves, erasing, styles and five modes.
	plainSequence = regexp.MustCompile(`\x1b\[([\d;]*[ABCDHJKm]|\?(7|25|1000|1006|1049|2004)[hl])`)
)

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

// wantInert fails if text has anything that acts on a terminal, beyond what the
// painter is allowed and the ends of lines.
func wantInert(t *testing.T, what, text string) {
	t.Helper()
	acts := func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) }
	if i := strings.IndexFunc(text, acts); i >= 0 || !utf8.ValidString(text) {
		t.Errorf("%s is not inert: %q", what, text[max(0, i):min(len(text), i+60)])
	}
}

func wantPlainSequences(t *testing.T, c *rig.Client) {
	t.Helper()
	wantInert(t, "the output", strings.NewReplacer("\r", "", "\b", "").Replace(plainSequence.ReplaceAllString(c.Output(), "")))
}

// settle returns once every key so far has had its effect, and every step that
// they began has ended: a step is taken in its turn, and this takes two, south
// and back.
func settle(c *rig.Client, at rig.Point) {
	c.Press(rig.Down)
	waitAtTile(c, at.Add(rig.South))
	c.Press(rig.Up)
	waitAtTile(c, at)
}

func waitAtTile(c *rig.Client, at rig.Point) {
	c.Wait(fmt.Sprint("the player at ", at), func(s rig.Screen) bool { return s.Position() == at })
}

// onOneServer runs the cases in turn. The name of each is that of its player.
func onOneServer[T any](t *testing.T, cases map[string]T, test func(server *rig.Server, name string, c T)) {
	t.Helper()
	t.Parallel()
	server := rig.Start(t, "--seed", "7", "--max-per-address", "0")
	for name, c := range cases {
		test(server, name, c)
	}
}

func TestEachTerminalGetsWhatItCanShowAndNothingFancy(t *testing.T) {
	type terminal struct {
		term, env    string
		colour, utf8 bool
	}
	onOneServer(t, map[string]terminal{
		"Xterm":    {"xterm-256color", "LANG=en_US.UTF-8", true, true},
		"Dec":      {"vt100", "LANG=", false, false},
		"Odd":      {"wyse-unheard-of", "LANG=", true, false},
		"Sober":    {"xterm-256color", "NO_COLOR=1", false, true},
		"Posix":    {"xterm-256color", "LANG=C", true, false},
		"Latin":    {"linux", "LC_ALL=de_DE.ISO-8859-1", true, false},
		"Nameless": {"", "LANG=C.UTF-8", false, true},
	}, func(server *rig.Server, name string, want terminal) {
		c := server.Join(name, rig.Term(want.term), rig.Env(want.env))
		start := c.Screen().Position()
		c.Press("\xff\xc3d") // no character, and then a key
		waitAtTile(c, start.Add(rig.East))
		enterLine(c, name+" says é世")
		c.WaitFor(name + " says")
		c.Press("?")
		c.WaitFor("Ctrl-C")
		c.Quit()
		sent := c.Output()
		if got := (terminal{want.term, want.env, colourSequence.MatchString(sent), !isASCII(sent)}); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
		wantPlainSequences(t, c)
	})
}

func TestSettingsApplyAtOnceAndStayWithTheAccount(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--seed", "7")
	ada := server.Join("ada", withKey("ada"))
	ada.Press("/settings" + rig.Enter)
	waitToMatch(ada, `Colours +automatic`, `ASCII only +off`, `Mouse +on`, `Motion +on`, `Watchers +on`)
	ada.Press(rig.Enter + rig.Enter + strings.Repeat(rig.Down+rig.Enter, 5))
	chosen := []string{`Colours +off`, `ASCII only +on`, `Mouse +off`, `Motion +off`, `Bell +on`, `Watchers +off`, "settings are saved"}
	waitToMatch(ada, chosen...)
	sent := ada.Output()
	if now := sent[strings.LastIndex(sent, "\x1b[2J"):]; colourSequence.MatchString(now) || !isASCII(now) || !strings.Contains(now, mouseOff) {
		t.Errorf("the settings were not applied: %q", now)
	}
	ada.Quit()

	ada = server.Join("ada", withKey("ada"), rig.Term("vt100"))
	ada.Press("/settings" + rig.Enter)
	waitToMatch(ada, chosen[:6]...)
	if sent := ada.Output(); !isASCII(sent) || strings.LastIndex(sent, mouseOn) > strings.LastIndex(sent, mouseOff) {
		t.Errorf("the settings were not kept: %q", sent)
	}
	ada.Press(rig.Esc + rig.Enter + "/settings colours purple" + rig.Enter)
	ada.WaitFor("automatic|on|off")
	enterLine(ada, "/settings color on")
	waitToSee(t, ada, rig.Yellow, ada.Screen().Position())
}

func TestAnEndingRestoresTheTerminalAndThenGivesItsReason(t *testing.T) {
	t.Parallel()
	server, _ := consoleServer(t)
	wantReason := func(c *rig.Client, reason string) {
		t.Helper()
		c.Exit()
		_, after, _ := strings.Cut(c.Output(), ansi.ResetModeAltScreenSaveCursor)
		if first, _, _ := strings.Cut(after, "\r\n"); !strings.Contains(first, reason) || strings.Contains(after, rig.Esc) {
			t.Errorf("after the modes were undone came %q, want a line with %q", after, reason)
		}
	}
	older := server.Join("ada", withKey("ada"))
	older.Press("i")
	older.WaitFor("Carried")
	newer := server.Join("ada", withKey("ada"))
	wantReason(older, "another")
	newer.Press(rig.Enter + "half a li" + rig.CtrlC)
	wantReason(newer, "daylight")
	kicked := server.Join("bob")
	server.Exec("chief", "admin kick bob rudeness", withKey("chief"))
	wantReason(kicked, "rudeness")
}

func TestResizingInMidChatKeepsTheDraft(t *testing.T) {
	t.Parallel()
	ada := rig.Start(t, "--seed", "7").Join("Ada")
	draft := "so"
	ada.Press(rig.Enter + draft)
	for i, size := range [][2]int{{80, 23}, {40, 20}, {0, 0}, {65535, 65535}, {1, 1}, {79, 65535}, {120, 40}} {
		shown := size[0] >= 40 && size[1] <= 40
		if shown {
			ada.Resize(size[0], size[1])
		} else {
			ada.ClaimSize(size[0], size[1])
		}
		draft += fmt.Sprint(i)
		ada.Press(fmt.Sprint(i))
		if shown {
			ada.Wait("the draft on the last row", func(s rig.Screen) bool {
				rows := strings.Split(s.String(), "\n")
				return len(rows) == size[1] && strings.HasSuffix(rows[size[1]-1], "Nearby: "+draft)
			})
		}
	}
	ada.Press(rig.Enter)
	ada.WaitFor("<Ada> " + draft)
	ada.Step(rig.East)
}

func TestKeysMeanTheSameHoweverTheyAreSent(t *testing.T) {
	type keys struct {
		packets []string
		to      rig.Point
	}
	inOne := func(sent string, to rig.Point) keys { return keys{[]string{sent}, to} }
	onOneServer(t, map[string]keys{
		"Arrow":    inOne("\x1b[C", rig.East),
		"Applied":  inOne("\x1bOD", rig.West),
		"Function": inOne("\x1bOP\x1bOS\x1b[15~\x1b[24;2~\x1b[[A\x1b[[D\x1b[11^", rig.Point{}),
		"Keypad":   inOne("\x1bOw\x1bOs\x1bOq\x1bOk\x1bOl\x1b[E", rig.Point{}),
		"Unknown":  inOne("\x1b[?62;4c\x1b[99d\x1b]11;rgb:dddd/aaaa/dddd\x07\x1bP1+rdada\x1b\\\x1b[I", rig.Point{}),
		"Lagged":   {[]string{"\x1b[", "1", "5", "~", "\x1b[", "D"}, rig.West},
		"Both":     inOne("dw", rig.East.Add(rig.North)),
		"Caps":     inOne("DW", rig.East.Add(rig.North)),
		"Azerty":   inOne("qz", rig.West.Add(rig.North)),
		"Russian":  inOne("вЦ", rig.East.Add(rig.North)),
		"Short":    inOne("hello world", rig.Point{}),
		"Indented": inOne("\tsome indented code", rig.Point{}),
		"Spaced":   inOne("\nwhat a wonderful day\nit is for a walk", rig.Point{}),
		"Address":  inOne("https://example.com/wide", rig.Point{}),
		"Marked":   inOne(pasteStart+"dd i\r/quit\r"+pasteEnd, rig.Point{}),
		"Unmarked": inOne("dear all, what a wonderful idea\rsee you\r", rig.Point{}),
	}, func(server *rig.Server, name string, k keys) {
		c := server.Join(name)
		goal := c.Screen().Position().Add(k.to)
		for _, packet := range k.packets {
			c.Press(packet)
		}
		c.AwaitRead()
		waitAtTile(c, goal)
		settle(c, goal)
		c.Quit()
	})
}

func TestLayoutsReachAbilitiesAndLeaveChatAlone(t *testing.T) {
	t.Parallel()
	ada := startShortCampaign(t, "").Join("Ada")
	ada.Press("é")
	ada.WaitFor("no ability in slot 2")
	enterLine(ada, "Zq é цф")
	ada.WaitFor("<Ada> Zq é цф")
	ada.Press(rig.Esc) // alone, and so not the start of a sequence
	ada.WaitFor("Back to the game")
}

func TestAHeldKeyQueuesNoRunOfSteps(t *testing.T) {
	t.Parallel()
	ada := rig.Start(t, "--seed", "7").Join("ada")
	ada.Step(rig.West)
	start := ada.Step(rig.West)
	ada.Press(strings.Repeat("d", 30) + "s")
	// The key for south is dropped only if two steps already wait, and a held key's count once.
	end := ada.Wait("the step south", func(s rig.Screen) bool { return s.Position().Y > start.Y }).Position()
	if steps := end.X - start.X; steps < 1 || steps > 3 {
		t.Errorf("30 repeats in one packet made %d steps", steps)
	}
}

func TestAPasteInChatIsOneCappedLineThatIsNotSent(t *testing.T) {
	const text = "first line\r/quit\rthird line "
	onOneServer(t, map[string]string{
		"Marked":   pasteStart + text + strings.Repeat("x", 5000) + pasteEnd,
		"Unmarked": text + strings.Repeat("x", 220),
	}, func(server *rig.Server, name, paste string) {
		c := server.Join(name)
		c.Press(rig.Enter)
		c.WaitFor("Nearby:")
		c.Press(paste)
		c.AwaitRead()
		c.Press("\x01") // to the start of the line
		if s := c.WaitFor("Nearby: first line /quit third line xxx"); s.Contains("<" + name + ">") {
			t.Errorf("the paste was sent:\n%s", s)
		}
		ears := enterPlain(server, "Near"+name)
		c.Press(rig.Enter)
		if said := ears.Hear(`^Nearby, ` + name + `: (.*)`)[1]; len(said) != 240 {
			t.Errorf("%d characters were said: %q", len(said), said)
		}
	})
}

func TestAnUnmarkedPasteInChatWaitsButBunchedKeysDoNot(t *testing.T) {
	onOneServer(t, map[string][2]string{
		"Letter":  {"Hi,\rwhat a wonderful day\r", "Nearby: Hi, what a wonderful day"},
		"List":    {"one\r\ntwo\r\nthree", "Nearby: one two three"},
		"Laggard": {"gg\rdd", "<Laggard> gg"},
		"Asker":   {"/settings\r", "ASCII only"},
	}, func(server *rig.Server, name string, c [2]string) {
		player := server.Join(name)
		player.Press(rig.Enter)
		player.WaitFor("Nearby:")
		player.Press(c[0])
		player.WaitFor(c[1])
		player.Quit()
	})
}

func TestAScriptsLineIsSentIfItFollowsTheOpeningOfChat(t *testing.T) {
	t.Parallel()
	const line = "hello there, everybody"
	script := rig.Start(t, "--seed", "7").Join("Script")
	// A line that a busy machine holds up for a second is rightly taken for a paste, and waits.
	rig.Until(t, "a line to come in time", func() bool {
		script.Press(rig.Enter)
		script.WaitFor("Nearby:")
		script.Press(line + rig.Enter)
		script.WaitFor(line)
		script.AwaitRead()
		if !script.Screen().Contains("Nearby: " + line) {
			return true
		}
		script.Press("\x15" + rig.Esc)
		script.Wait("the map", func(s rig.Screen) bool { return !s.Contains("Nearby:") })
		return false
	})
	script.WaitFor("<Script> " + line)
}

func TestWideTextIsReadableAndMovesNoBorder(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--seed", "7")
	ada, bob := server.Join("Ada"), server.Join("Bob")
	enterLine(ada, "hi")
	before := bob.WaitFor("<Ada> hi")
	for _, text := range []string{strings.Repeat("世界", 40), "a😀b 👩‍👩‍👧 ❤️ 🇫🇷 한글", "e\u0301\u0302 ไม้ end"} {
		enterLine(ada, text)
	}
	after := bob.WaitFor(" end")
	if !after.Contains("世界世界") || !after.Contains("a😀b") || !after.Contains("한글") {
		t.Errorf("the text is not readable:\n%s", after)
	}
	for i := range 120 * 40 {
		if x, y := i%120, i/120; before.Cell(x, y).Text == "│" && after.Cell(x, y).Text != "│" {
			t.Fatalf("the border at column %d, row %d has moved:\n%s", x, y, after)
		}
	}
}

func TestEscapesInAnyTextAreInertEverywhere(t *testing.T) {
	t.Parallel()
	const escapes = "\x1b[5n\x1b]52;c;aGk=\x07\u009b5n\r\a\u202e<script>"
	server, _ := consoleServer(t)
	ada, ears := server.Join("Ada"), enterPlain(server, "Ears")
	eve := server.Connect("Eve"+escapes, rig.Term("xterm"+escapes), rig.Version("SSH-2.0-eve\u202e\u009b5n<script>"))
	eve.WaitFor("Enter")
	eve.Press("\x15" + pasteStart + "Eve" + escapes + pasteEnd + rig.Enter)
	eve.WaitFor("How about")
	eve.Press("\x15Eve" + rig.Enter)
	eve.Wait("the dungeon", rig.Screen.Playing)
	enterLine(eve, pasteStart+"pasted"+escapes+pasteEnd)
	enterLine(eve, "typed\u202e\u009b end")
	ada.WaitFor("<script>")
	ada.WaitFor("typed end")
	ears.Hear("typed end")
	enterLine(eve, "/w Nobody\u202e hi")
	eve.WaitFor("your line")

	chief := consoleOf(server, "chief")
	chief.WaitFor("key to frame")
	drive(chief, "2", "Eve")

	wantPlainSequences(t, chief)
	wantPlainSequences(t, ada)
	wantPlainSequences(t, eve)
	wantOnlyLines(t, ears)
	wantInert(t, "who", server.Exec("script", "who").Stdout)
	wantInert(t, "a refused command", server.Exec("script", "x"+escapes).Stderr)
	wantInert(t, "the log", server.Log())
}

// startWithGnat has one creature, which once it is hit stings at a pace.
func startWithGnat(t *testing.T, damage int, pace string) *rig.Server {
	t.Helper()
	return startShortCampaign(t, fmt.Sprintf(`dwellers = [{ creature = "gnat" }]
[ability.sting]
name = "Sting"
cooldown = %q
effects = [{ kind = "damage", amount = %d }]
[creature.gnat]
name = "gnat"
wanders = false
abilities = ["sting"]
`, pace, damage))
}

func TestAHitShowsBehindEveryPageAndOneEscReturns(t *testing.T) {
	t.Parallel()
	server := startWithGnat(t, 1, "500ms")
	check(t, os.WriteFile(filepath.Join(server.Data, "admins"), []byte(keyLine("ada")), 0o600))
	ada := server.Join("ada", withKey("ada"))
	ada.Hunt("a blow", func(s rig.Screen) bool { return s.Contains("You hit the gnat") })
	ada.Resize(80, 24)
	for _, opening := range [][2]string{{rig.Enter, "Nearby:"}, {"i", "Carried"}, {"?", "Ctrl-C"}, {"/admin\r", "key to frame"}} {
		key, page := opening[0], opening[1]
		ada.Press(key)
		was, _ := ada.WaitFor(page).Health()
		ada.Wait("less health, and a warning", func(s rig.Screen) bool {
			now, _ := s.Health()
			return s.Contains(page) && now > 0 && now < was && s.Contains("Under attack")
		})
		ada.Press(rig.Esc)
		ada.Wait("the map", func(s rig.Screen) bool { return !s.Contains(page) && !s.Contains("Under attack") })
	}
}

func TestNothingIsSentToAPlayerWhoStandsStillWithNothingInSight(t *testing.T) {
	t.Parallel()
	server := startShortCampaign(t, "")
	idlers := []*rig.Client{server.Join("ada"), enterPlain(server, "bob").Client}
	walker := server.Join("cyd")
	takeStairs(walker, ">", 2)
	idlers[0].WaitFor("3 online")
	// The walker is the clock: a step takes a tick at least.
	pace := func() {
		for range 20 {
			walker.Step(rig.East)
			walker.Step(rig.West)
		}
	}
	for try := 0; ; try++ { // the safety of a newcomer runs out once, which is news
		before := []string{idlers[0].Output(), idlers[1].Output()}
		pace()
		extra := strings.TrimPrefix(idlers[0].Output(), before[0]) + strings.TrimPrefix(idlers[1].Output(), before[1])
		if extra == "" {
			return
		}
		if try == 3 {
			t.Fatalf("idle players are still sent %q", extra)
		}
	}
}
