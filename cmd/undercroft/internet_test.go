package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/coder/websocket"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// openArena serves a pack, on both doors. The key "root" is an admin's.
func openArena(t *testing.T, toml string, flags ...string) *rig.Server {
	t.Helper()
	t.Parallel()
	pack, admins := t.TempDir(), filepath.Join(t.TempDir(), "admins")
	check(t, os.WriteFile(filepath.Join(pack, "pack.toml"), []byte(toml), 0o600))
	check(t, os.WriteFile(admins, []byte(keyLine("root")), 0o600))
	return rig.StartWeb(t, append([]string{"--seed", "7", "--content", pack, "--admins", admins, "--metrics", "localhost:0"}, flags...)...)
}

// aMinute is for bare clients, so that a test that fails does not hang.
func aMinute(t *testing.T) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	return ctx, cancel
}

func creating(name string) string { return fmt.Sprintf(`{"type":"create","name":%q}`, name) }

// outcome skips to the answer to a request, and returns its refusal or "".
func (c *apiClient) outcome() string {
	c.t.Helper()
	for {
		if m := readInto[apiMessage](c); m.Type == "ok" || m.Type == "error" {
			return m.Message
		}
	}
}

func readInto[T any](c *apiClient) (message T) {
	c.t.Helper()
	data, err := c.read()
	check(c.t, err)
	check(c.t, json.Unmarshal(data, &message))
	return message
}

func TestAFullServerSaysSoAtBothDoorsAndAdmitsAnAdmin(t *testing.T) {
	server := openArena(t, arena, "--max-connections", "1")
	ada := server.Join("ada")
	if late := server.Connect("bob", withKey("bob")); late.Exit() != 1 || !strings.Contains(late.Output(), "the server is full") {
		t.Errorf("a latecomer saw %q", late.Output())
	}
	if got := server.Exec("eve", "who", rig.Keys(offered{rig.Key("root")})); !strings.Contains(got.Stderr, "the server is full") {
		t.Errorf("an admin's key, unproven, got %+v", got)
	}
	page := dialAPI(t, server)
	if _, err := page.read(); websocket.CloseStatus(err) != websocket.StatusTryAgainLater || !strings.Contains(err.Error(), "the server is full") {
		t.Errorf("a late page got %v", err)
	}
	server.Join("boss", withKey("root"))
	ada.Step(rig.North)
}

func TestNewCharactersAreLimitedByAddressUnlessThatIsOff(t *testing.T) {
	for limit, last := range map[string]string{"8": "Too many new characters", "0": "HP"} {
		t.Run(limit, func(t *testing.T) {
			server := openArena(t, arena, "--max-per-address", limit)
			server.Join("ada", withKey("ada")).Quit()
			for i := range 15 {
				c := dialAPI(t, server, creating(fmt.Sprint("guest", i+20)), `{"type":"leave"}`)
				c.next("farewell")
				_ = c.ws.Close(websocket.StatusNormalClosure, "")
			}
			next := server.Connect("bob")
			next.WaitFor("Enter")
			next.Press(rig.Enter)
			next.WaitFor(last)
			if why := dialAPI(t, server, creating("cyd")).outcome(); (why == "") != (limit == "0") {
				t.Errorf("a program was told %q", why)
			}
			server.Join("ada", withKey("ada"))
		})
	}
}

func TestTheIdleAreToldWhyAtBothDoorsOnARestoredTerminal(t *testing.T) {
	server := openArena(t, arena, "--max-idle", "1s")
	bot, ada := dialAPI(t, server, creating("robin")), server.Connect("ada")
	ada.WaitFor("Enter")
	ada.Press(rig.Enter)
	if ada.Exit() != 0 || !ada.Screen().Contains("You were idle") || ada.Screen().Code() == "" {
		t.Errorf("the terminal shows:\n%s", ada.Screen())
	}
	if m := bot.next("farewell"); m.Retry || m.Code == "" {
		t.Errorf("a program got %+v", m)
	}
}

func TestFloodsAtBothDoorsAreReadSlowlyAndHarmNoBystander(t *testing.T) {
	server := openArena(t, arena)
	ctx, _ := aMinute(t)
	ada, start := server.Join("ada", withKey("ada")), time.Now()
	ada.Step(rig.North)
	const flooders = 4
	for i := range flooders {
		l, err := doorsOf(server).open(ctx, fmt.Sprint("flood", i), i%2 == 0)
		check(t, err)
		go l.drain()
		go l.flood(rand.New(rand.NewPCG(1, uint64(i))))
	}
	ada.Step(rig.South)
	ada.Step(rig.North)

	// A slow machine only raises the bound.
	_, page := askHTTP(t, metricsURL(t, server)+"/metrics")
	read, err := strconv.ParseFloat(regexp.MustCompile(`(?m)="received"} (\S+)$`).FindStringSubmatch(page)[1], 64)
	if most := flooders * (400e3 + 66e3*time.Since(start).Seconds()); err != nil || read > most {
		t.Errorf("the server has read %.0f bytes, want at most %.0f (%v)", read, most, err)
	}

	bot := dialAPI(t, server, creating("robin"))
	for said := 0; !strings.Contains(bot.outcome(), "too fast"); said++ {
		bot.send(`{"type":"say","text":"buy gold"}`)
		if said > 100 {
			t.Fatal("a flood of chat was not throttled")
		}
	}
	ada.WaitFor("buy gold")

	enterLine(ada, "/ignore robin")
	ada.WaitFor("You ignore robin")
	ada.Quit()
	ada = server.Join("ada", withKey("ada"))
	for beat := time.Tick(200 * time.Millisecond); ; <-beat { // until the throttle lets one through
		bot.send(`{"type":"say","text":"buy more"}`)
		if bot.outcome() == "" {
			break
		}
	}
	enterLine(ada, "peace at last")
	if s := ada.WaitFor("<ada> peace at last"); s.Contains("buy more") {
		t.Errorf("ignoring did not last:\n%s", s)
	}
}

func TestScannersAndCutLoginsAtBothDoorsLeaveNothing(t *testing.T) {
	server := openArena(t, arena, "--max-per-address", "0")
	d := doorsOf(server)
	scan := func(i int) {
		ctx, cut := aMinute(t)
		defer cut()
		web, stage := i%2 == 0, i/2%3
		if stage == 0 {
			addr, opening := d.opening(web)
			socket, err := dialUntil(ctx, addr)
			check(t, err)
			_, _ = io.WriteString(socket, opening[:i%len(opening)])
			return
		}
		l, err := d.open(ctx, "root"+strconv.Itoa(i), web)
		check(t, err)
		if stage == 2 {
			_, err = l.await("already")
			check(t, err)
		}
	}
	scan(4) // by now each door has all that it keeps
	scan(5)
	before := resourceUsageOf(t, server)
	for i := range 150 {
		scan(i)
	}
	settleTo(t, server, before, time.Minute)
	if made := storedCharacters(t, server); len(made) > 0 {
		t.Errorf("they made %d characters", len(made))
	}
}

func TestWhoeverSaysNothingIsClosedWithin15SecondsButANewcomerMayRead(t *testing.T) {
	server := openArena(t, arena, "--max-per-address", "0")
	ctx, _ := aMinute(t)
	d, start := doorsOf(server), time.Now()
	ada, reader, ears := server.Join("ada"), server.Connect("bob"), server.Listen("root")
	page, err := d.openWeb(ctx, "cyd")
	check(t, err)
	page.press("")

	var silent []io.Reader
	for _, addr := range []string{d.ssh, d.web} {
		socket, err := dialUntil(ctx, addr)
		check(t, err)
		silent = append(silent, socket)
	}
	for i := range 40 {
		l, err := d.open(ctx, "admin", i%4 == 0)
		check(t, err)
		silent = append(silent, l.screen)
	}
	typist, scanner, program := server.Connect("ubuntu"), server.Connect("root"), dialAPI(t, server)
	sessionless, err := server.Dial("root")
	check(t, err)
	context.AfterFunc(ctx, func() { sessionless.Close() })
	opened := time.Now()

	typist.WaitFor("Press a key within")
	typist.Press(rig.Right)
	typist.Wait("the warning to go", func(s rig.Screen) bool { return !s.Contains("Press a key within") })
	scanner.Exit()
	if !scanner.Screen().Contains("connect again and press a key") {
		t.Errorf("a scanner saw:\n%s", scanner.Screen())
	}
	program.next("farewell")
	_ = sessionless.Wait()
	for _, r := range silent {
		_, _ = io.Copy(io.Discard, r)
	}
	// A busy machine is allowed for here. The tests on a virtual clock are exact.
	if took := time.Since(opened); took > 30*time.Second {
		t.Errorf("the last was closed after %v", took)
	}
	if made := storedCharacters(t, server); len(made) != 1 || ada.Screen().Contains("admin") {
		t.Errorf("there are %d characters, and a player sees:\n%s", len(made), ada.Screen())
	}
	if lines := strings.Count(server.Log(), "session opened"); lines > 31+int(opened.Sub(start)/(2*time.Second)) {
		t.Errorf("%d of 35 SSH logins were logged", lines)
	}

	reader.Enter()
	typist.Enter()
	ears.Press(rig.Enter)
	ears.Hear(`^Depth 1, `)
	page.press(rig.Enter)
	_, err = page.await("HP")
	check(t, err)
}

func TestANewcomerInABrowserOutstaysAScanner(t *testing.T) {
	server := openArena(t, arena)
	page := server.Open()
	page.WaitFor("Press Enter")
	dialAPI(t, server).next("farewell")
	if s := page.Screen(); s.Contains("Are you there?") || rig.Eval[bool](page, noticeShows) {
		t.Errorf("the page was taken for a scanner:\n%s", s)
	}
	page.Begin("wanda")
}

func TestAStalledTerminalHarmsNobodyAndResumesAtThePresent(t *testing.T) {
	server := openArena(t, arena)
	ctx, _ := aMinute(t)
	bob := server.Join("bob")
	home := bob.Screen().Position()
	ada, err := doorsOf(server).join(ctx, "ada", false)
	check(t, err)

	// Whole pictures of the largest size soon fill what the client lets the server send.
	const window = 2 << 20
	ada.press("\x1b[8;100;250t" + strings.Repeat("\x0c", 400))
	go func() {
		for ada.press("\x0c") && pause(ctx, 5*time.Millisecond) {
		}
	}()
	for beat := time.Tick(10 * time.Millisecond); ada.socket.received.Load() < window; <-beat {
		check(t, ctx.Err())
	}
	var at rig.Point
	for x := -2; x <= 2; x++ {
		at = home.Add(rig.Point{X: x, Y: -1})
		if got := server.Exec("script", fmt.Sprintf("admin teleport ada 1 --at %d,%d", at.X, at.Y), withKey("root")); got.Status != 0 {
			t.Fatalf("teleporting: %+v", got)
		}
		waitToSee(t, bob, rig.Cyan, at)
	}
	bob.Step(rig.West)

	// A window's worth was sent before the stall. Its end has a whole picture to start from.
	const picture = 32 << 10
	terminal := vt.NewEmulator(250, 100)
	_, err = io.CopyN(io.Discard, ada.screen, window-picture)
	check(t, err)
	_, err = io.CopyN(terminal, ada.screen, picture)
	check(t, err)
	// On the way to the present come the picture that was held up, and the one view in hand.
	onTheWay := regexp.MustCompile(fmt.Sprintf(`D1 \(\d+,%d\)`, at.Y))
	shown := map[string]bool{}
	for sent := bufio.NewReader(ada.screen); !shown[fmt.Sprintf("D1 (%d,%d)", at.X, at.Y)]; {
		b, err := sent.ReadByte()
		check(t, err)
		_, _ = terminal.Write([]byte{b})
		if b >= '0' && b <= '9' || b == ')' {
			if place := onTheWay.FindString(aroundCursor(terminal)); place != "" {
				shown[place] = true
			}
		}
	}
	if len(shown) > 3 {
		t.Errorf("the past was played back: %v", shown)
	}
}

// aroundCursor is the text where a terminal was last written to.
func aroundCursor(terminal *vt.Emulator) (text string) {
	const reach = 12
	cursor := terminal.CursorPosition()
	for x := cursor.X - reach; x < cursor.X+reach; x++ {
		if cell := terminal.CellAt(x, cursor.Y); cell != nil {
			text += cell.Content
		}
	}
	return text
}

func TestEscapesInChatAreInertForPrograms(t *testing.T) {
	server := openArena(t, arena)
	ears := dialAPI(t, server, creating("ears"))
	ears.next("view")
	dialAPI(t, server, creating("eve"), `{"type":"say","text":"a\u001b[2J\u001b]52;c;aGk=\u0007\r\u009b\u202e<script>"}`)
	wantInert(t, "a line of chat", ears.next("chat", func(m apiMessage) bool { return strings.Contains(m.Text, "<script>") }).Text)
}

func TestOfLookAlikeNamesClaimedAtOnceOneWins(t *testing.T) {
	server := openArena(t, arena)
	terminal := server.Connect("Milo")
	terminal.WaitFor("Enter")
	programs := map[string]*apiClient{"milo": nil, "M1L0": nil, "mIlo": nil, "m\u0456lo": nil, "admin": nil}
	for name := range programs {
		programs[name] = dialAPI(t, server)
	}
	terminal.Press(rig.Enter)
	for name, c := range programs {
		c.send(creating(name))
	}
	winners := 0
	if terminal.Wait("an answer", func(s rig.Screen) bool { return s.Playing() || s.Contains("taken") }).Playing() {
		winners++
	}
	for _, c := range programs {
		if c.outcome() == "" {
			winners++
		}
	}
	if stored := storedCharacters(t, server); winners != 1 || len(stored) != 1 {
		t.Errorf("%d got in, and %d are stored", winners, len(stored))
	}
}

func TestTwoWhoPickUpOneThingAtOnceGetOneBetweenThem(t *testing.T) {
	server := openArena(t, relay)
	ada, bot := server.Join("ada"), dialAPI(t, server, creating("robin"))
	bot.next("view")
	dropBaton(ada)
	ada.Press("i")
	ada.AwaitRead()

	bot.send(`{"type":"use","id":5}`)
	ada.Press("e")
	bot.next("view", func(m apiMessage) bool { return m.Answered == 5 })
	ada.AwaitRead()
	server.Restart(syscall.SIGTERM)
	wantTwoBatons(t, server)
}

func TestWhatIsPickedUpByOneWhoThenQuitsHasOneOwnerAfterACrash(t *testing.T) {
	server := openArena(t, relay)
	ada, bob := server.Join("ada"), server.Join("bob")
	dropBaton(ada)
	bob.Press("e")
	bob.WaitFor("You pick up the baton")
	bob.Quit()
	ctx, _ := aMinute(t)
	for beat := time.Tick(10 * time.Millisecond); ; <-beat { // the worst moment is when the taker has just been saved
		if n, _, _ := storedGoods(t, server, storedCharacters(t, server)["bob"], "baton"); n == 2 {
			break
		}
		check(t, ctx.Err())
	}
	server.Restart(os.Kill)
	wantTwoBatons(t, server)
}

// relay starts each player with a baton.
const relay = arena + `item.baton = { name = "baton", stack = 2 }
goods = { start = ["baton"] }`

func dropBaton(c *rig.Client) {
	c.Press("i")
	c.WaitFor("Drop")
	c.Press("x")
	c.WaitFor("You drop the baton")
}

func wantTwoBatons(t *testing.T, server *rig.Server) {
	t.Helper()
	batons := 0
	for _, c := range storedCharacters(t, server) {
		n, _, _ := storedGoods(t, server, c, "baton")
		batons += n
	}
	if batons != 2 {
		t.Errorf("the two have %d batons, and began with one each", batons)
	}
}

// brawl has a foe that neither dies nor kills, and an ability that is slow to return.
const brawl = `
game = { title = "Brawl" }
player = { attack = "tap", abilities = ["tap", "smite"] }
vital.health = { name = "HP", max = "900" }
ability.tap = { name = "Tap", cooldown = "500ms", effects = [{ kind = "damage", amount = 1 }] }
ability.smite = { name = "Smite", cooldown = "30m", effects = [{ kind = "damage", amount = 2 }] }
creature.newt = { name = "newt", wanders = false, abilities = ["tap"] }
floor.ring = { name = "The Ring", depth = 1, width = 20, height = 20, rooms = 3, min_side = 5, max_side = 5 }
`

// fightState is what a view says of a fight.
type fightState struct {
	Type string
	Now  int
	Self struct {
		Health  int
		ReadyAt []int `json:"ready_at"`
	}
	Actors []rig.Point
}

func (b fightState) smitten() bool { return b.Self.ReadyAt[1] > b.Now+60_000 }

func (c *apiClient) bout(met func(fightState) bool) fightState {
	c.t.Helper()
	for {
		if b := readInto[fightState](c); b.Type == "view" && met(b) {
			return b
		}
	}
}

func TestALinkCutInAFightComesBackAtEitherDoorToTheSameBody(t *testing.T) {
	server := openArena(t, brawl)
	const hello = `{"type":"hello","token":"0123456789abcdef0123456789abcdef"}`
	first := dialAPI(t, server, hello, creating("robin"), `{"type":"code"}`)
	code := first.next("code").Code
	if got := server.Exec("script", "admin spawn robin newt", withKey("root")); got.Status != 0 {
		t.Fatalf("spawning: %+v", got)
	}
	foe := first.bout(func(b fightState) bool { return len(b.Actors) == 1 }).Actors[0]
	first.send(fmt.Sprintf(`{"type":"walk","x":%d,"y":%d}`, foe.X, foe.Y))
	first.bout(func(b fightState) bool { return b.Self.Health < 900 })
	hurt := first.bout(func(b fightState) bool {
		first.send(`{"type":"cast","slot":1}`)
		return b.smitten()
	}).Self.Health
	_ = first.ws.CloseNow()

	second := withCode(server, "robin", code)
	if health, _ := second.Wait("the dungeon", rig.Screen.Playing).Health(); health > hurt || health == 0 {
		t.Errorf("cut off with %d health, and back with %d", hurt, health)
	}
	third := dialAPI(t, server, hello, `{"type":"play","name":"robin"}`).bout(func(fightState) bool { return true })
	if third.Self.Health > hurt || !third.smitten() || len(third.Actors) != 1 {
		t.Errorf("cut off with %d health, and the third link sees %+v", hurt, third)
	}
	second.Exit()
	if !second.Screen().Contains("another connection") {
		t.Errorf("the older terminal shows:\n%s", second.Screen())
	}
}
