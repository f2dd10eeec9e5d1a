package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/coder/websocket"
	"github.com/tidwall/gjson"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// apiMessage has the keys of the server's messages that these tests read.
type apiMessage struct {
	Type, Code, Field, Message, Reason, Text, From, Name string

	ID, Answered, Depth int
	Retry               bool
	Self                apiActor
	Actors              []apiActor
	Characters          []apiActor
	Members             []apiActor
	Bag                 []struct{ ID string }

	raw gjson.Result // all of it
}

type apiActor struct {
	Name       string
	HealthName string `json:"health_name"`
	rig.Point
	Step struct {
		From     rig.Point
		Duration int
	}
}

// apiClient speaks the JSON protocol.
type apiClient struct {
	t       *testing.T
	ctx     context.Context
	ws      *websocket.Conn
	traffic *traffic

	received chan []byte // closed when err is set
	err      error
}

func dialAPI(t *testing.T, server *rig.Server, messages ...string) *apiClient {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(cancel)
	ws, _, err := websocket.Dial(ctx, server.URL("/api/v1/play"), nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = ws.CloseNow() })
	ws.SetReadLimit(-1)
	c := &apiClient{t: t, ctx: ctx, ws: ws, traffic: checkTraffic(t, server), received: make(chan []byte, 4096)}
	go c.receive()
	c.send(messages...)
	return c
}

// receive reads ahead, so that pings are answered while the test attends to something else.
func (c *apiClient) receive() {
	defer close(c.received)
	for c.err == nil {
		var data []byte
		if _, data, c.err = c.ws.Read(c.ctx); c.err == nil {
			c.traffic.note("server", data)
			select {
			case c.received <- data:
			case <-c.ctx.Done():
			}
		}
	}
}

// read returns the next message, or why there are no more.
func (c *apiClient) read() ([]byte, error) {
	if data, ok := <-c.received; ok {
		return data, nil
	}
	return nil, c.err
}

func (c *apiClient) send(messages ...string) {
	c.t.Helper()
	for _, m := range messages {
		c.traffic.note("client", []byte(m))
	}
	c.sendUnchecked(messages...)
}

// sendUnchecked is for what is meant to be wrong.
func (c *apiClient) sendUnchecked(messages ...string) {
	c.t.Helper()
	for _, m := range messages {
		if err := c.ws.Write(c.ctx, websocket.MessageText, []byte(m)); err != nil {
			var last []byte
			for data := range c.received { // which ends, as a failed write closes the connection
				last = data
			}
			c.t.Fatalf("sending %s: %v. The last unread message was %s, and then: %v", m, err, last, c.err)
		}
	}
}

// next skips to a message of a type that meets all the conditions.
func (c *apiClient) next(kind string, conditions ...func(apiMessage) bool) apiMessage {
	c.t.Helper()
	return c.nextPassing(func(apiMessage) {}, kind, conditions...)
}

// nextPassing is like next, and hands each message that it skips to skipped.
func (c *apiClient) nextPassing(skipped func(apiMessage), kind string, conditions ...func(apiMessage) bool) apiMessage {
	c.t.Helper()
	for {
		data, err := c.read()
		if err != nil {
			c.t.Fatalf("waiting for %q: %v", kind, err)
		}
		var m apiMessage
		if err := json.Unmarshal(data, &m); err != nil || m.Type == "error" && kind != "error" {
			c.t.Fatalf("waiting for %q, got %s (%v)", kind, data, err)
		}
		m.raw = gjson.ParseBytes(data)
		met := m.Type == kind
		for _, condition := range conditions {
			met = met && condition(m)
		}
		if met {
			return m
		}
		skipped(m)
	}
}

// arena is a small game. Its floors are empty, so that nothing gets in a test's
// way. Its ogre, once struck, warns of a blow that kills.
const arena = `
game = { title = "Arena" }
player = { attack = "tap", abilities = ["tap"], pace = "150ms" }
vital.health = { name = "HP", max = "10" }
ability.tap = { name = "Tap", cooldown = "500ms", effects = [{ kind = "damage", amount = 1 }] }
ability.slam = { name = "Slam", cast_time = "1s", area = { shape = "square", radius = 1 }, effects = [{ kind = "damage", amount = 99 }] }
creature.ogre = { name = "ogre", wanders = false, aggressive = false, abilities = ["slam"] }
floor.porch = { name = "The Porch", depth = 1, mapped = true, width = 20, height = 20, rooms = 3, min_side = 5, max_side = 5 }
floor.pit = { name = "The Pit", depth = 2, width = 20, height = 20, rooms = 3, min_side = 5, max_side = 5 }
`

func startArena(t *testing.T) *rig.Server {
	t.Helper()
	return startWebWithPack(t, arena)
}

func startWebWithPack(t *testing.T, pack string, flags ...string) *rig.Server {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "pack.toml"), []byte(pack), 0o600); err != nil {
		t.Fatal(err)
	}
	return rig.StartWeb(t, append([]string{"--seed", "7", "--content", dir}, flags...)...)
}

func TestAProgramPlaysBesideAnSSHPlayer(t *testing.T) {
	t.Parallel()
	server := startArena(t)
	ada := server.Join("ada")
	bot := dialAPI(t, server, `{"type":"create","name":"robin"}`)
	start := bot.next("view").Self.Point

	bot.send(`{"type":"move","dir":"east","id":7,"mood":"keen"}`)
	self := bot.next("view", func(m apiMessage) bool { return m.Answered == 7 && m.Self.Point != start }).Self
	if self.Point != start.Add(rig.East) || self.Step.From != start || self.Step.Duration != 150 {
		t.Errorf("a step east from %v, at a pace of 150 ms, gave %+v", start, self)
	}
	there := ada.Step(rig.North)
	bot.next("view", func(m apiMessage) bool { return len(m.Actors) == 1 && m.Actors[0].Point == there })

	bot.send(`{"type":"say","text":"beep boop"}`)
	ada.WaitFor("beep boop")

	for _, list := range []string{"who", "top"} {
		response, err := http.Get(server.URL("/api/v1/" + list))
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if want := server.Exec("visitor", list+" --json").Stdout; string(body) != want || !strings.Contains(want, "robin") {
			t.Errorf("%s is %s over HTTP, and %s over SSH", list, body, want)
		}
	}
}

func TestProgramsFormAPartyAndWatchEachOther(t *testing.T) {
	t.Parallel()
	server := startArena(t)
	robin := dialAPI(t, server, `{"type":"create","name":"robin"}`)
	robin.next("ok")
	wren := dialAPI(t, server, `{"type":"create","name":"wren"}`, `{"type":"party_invite","name":"robin"}`)
	robin.next("invitation", func(m apiMessage) bool { return m.From == "wren" })
	robin.send(`{"type":"party_accept"}`, `{"type":"say","channel":"party","text":"ready"}`)
	wren.next("chat", func(m apiMessage) bool { return m.From == "robin" && m.Text == "ready" })
	robin.send(`{"type":"mail","id":3}`)
	robin.next("mail", func(m apiMessage) bool { return m.ID == 3 })
	wren.send(`{"type":"watch","name":"robin"}`)
	wren.next("watched_view", func(m apiMessage) bool { return m.Self.Name == "robin" })
}

func TestAProgramComesBackByTokenOrByCode(t *testing.T) {
	t.Parallel()
	server := startArena(t)
	const hello = `{"type":"hello","token":"0123456789abcdef0123456789abcdef"}`
	const play = `{"type":"play","name":"robin"}`
	first := dialAPI(t, server, hello, `{"type":"create","name":"robin"}`)
	first.next("view")

	if m := dialAPI(t, server, play).next("error"); m.Code != "refused" {
		t.Errorf("a stranger who asked for the character got %+v", m)
	}
	second := dialAPI(t, server, hello, play)
	second.next("view")
	if first.next("farewell").Retry {
		t.Error("a link that was taken over is told to come back")
	}

	second.send(`{"type":"leave","id":9}`)
	code := second.next("farewell", func(m apiMessage) bool { return m.ID == 9 }).Code
	third := dialAPI(t, server, fmt.Sprintf(`{"type":"redeem","code":%q}`, code), play)
	third.next("view")

	server.Stop(syscall.SIGTERM)
	if m := third.next("farewell"); !m.Retry || m.Code == "" {
		t.Errorf("when the server stopped, a guest got %+v", m)
	}
}

func TestBadMessagesGetClearErrorsAndHarmNobodyElse(t *testing.T) {
	t.Parallel()
	server := startArena(t)
	ada, bot := server.Join("ada"), dialAPI(t, server)
	for _, c := range []struct {
		message, code string
		id            int
	}{
		{`{"type":`, "malformed", 0},
		{`{"type":"dance","id":1}`, "unknown_type", 1},
		{`{"type":"move","id":2,"dir":"up"}`, "bad_field", 2},
		{`{"type":"move","id":3,"dir":"east"}`, "not_playing", 3},
		{`{"type":"create","id":4,"name":"ada"}`, "refused", 4},
		{`{"type":"hello","id":5,"token":"0123456789abcdef0123456789abcdef"}`, "bad_field", 5},
		{strings.Repeat("x", 5000), "too_large", 0},
	} {
		bot.sendUnchecked(c.message)
		if m := bot.next("error"); m.Code != c.code || m.ID != c.id || m.Message == "" || c.code == "refused" && !has("refusal", "name_taken")(m) {
			t.Errorf("%.50s got %+v, want %s", c.message, m, c.code)
		}
	}
	if _, err := bot.read(); websocket.CloseStatus(err) != websocket.StatusMessageTooBig {
		t.Errorf("after too large a message, a read gave %v", err)
	}
	ada.Step(rig.East)
}

func TestTheManualsBotHunts(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/protocol.md")
	if err != nil {
		t.Fatal(err)
	}
	bot := string(regexp.MustCompile("(?s)```js\n(.*?)```").FindSubmatch(manual)[1])
	page, server := rig.Browser(t), rig.StartWeb(t, "--seed", "7", "--content", "testdata/swarm")
	page.Visit(server.URL("/3d"))
	bot = strings.Replace(bot, "ws://localhost:4000", strings.Replace(server.URL(""), "http", "ws", 1), 1)
	rig.Eval[bool](page, bot+"; true")
	page.Until("view?.self.level > 2")
}

// enter3D opens the 3D page and makes a character.
func enter3D(page *rig.Page, server *rig.Server, name string) {
	page.Visit(server.URL("/3d"))
	page.Until(`document.activeElement.id === "name"`)
	page.Screenshot("3d-door-" + name)
	page.Until(`(card => card.scrollWidth <= card.clientWidth)(document.getElementById("door"))`)
	page.Do(chromedp.KeyEvent(name + "\r"))
	page.Until(`document.querySelector(".label")`)
}

// coarse gives a page few pixels, since with no graphics card every one costs,
// unless somebody wants to look at them.
func coarse() chromedp.EmulateViewportOption {
	if os.Getenv("SCREENSHOTS") != "" {
		return chromedp.EmulateScale(1)
	}
	return chromedp.EmulateScale(0.25)
}

const place3D = `document.getElementById("place").textContent`

// lit3D is the percentage of the scene's pixels that are brighter than the fog.
// It reads them straight after a frame is drawn, before they are thrown away.
const lit3D = `requestAnimationFrame(() => {
	const copy = new OffscreenCanvas(100, 100).getContext("2d");
	copy.drawImage(document.getElementById("scene"), 0, 0, 100, 100);
	window.lit = copy.getImageData(0, 0, 100, 100).data.filter((red, i) => i % 4 === 0 && red > 60).length / 100;
})`

func TestThe3DPageWalksFightsDiesAndWakes(t *testing.T) {
	t.Parallel()
	page, server := rig.Browser(t), startArena(t)
	page.Do(chromedp.EmulateViewport(800, 600, coarse()))
	robin := dialAPI(t, server, `{"type":"create","name":"robin"}`)
	robin.next("view")
	enter3D(page, server, "ada")
	rig.Eval[int](page, lit3D)
	page.Until("window.lit > 5 && window.lit < 90")
	page.Until(`document.getElementById("labels").textContent.includes("robin")`)

	start := robin.next("view", func(m apiMessage) bool { return len(m.Actors) == 1 }).Actors[0].Point
	page.Do(chromedp.KeyEvent("d"))
	robin.next("view", func(m apiMessage) bool { return m.Actors[0].X > start.X })
	robin.send(`{"type":"say","text":"<script>alert(1)</script>"}`)
	page.Until(`document.getElementById("log").textContent.includes("robin: <script>alert(1)</script>")`)

	page.Do(chromedp.KeyEvent(">"))
	page.Until(place3D + `.startsWith("D2")`)
	addAdmin(t, server).do("spawn ada ogre")
	page.Until(`document.querySelector(".label.creature")`)
	ogre := rig.Eval[[2]float64](page, `(name => [name.x + name.width / 2, name.bottom + 30])(
		document.querySelector(".label.creature").getBoundingClientRect())`)
	page.Do(chromedp.MouseClickXY(ogre[0], ogre[1]))
	page.Until(`document.getElementById("epitaph").textContent.includes("ogre") && !document.getElementById("wake").disabled`)
	page.Screenshot("3d-death")
	page.Do(chromedp.KeyEvent("\r"))
	page.Until(`document.getElementById("death").hidden`)
	page.Until(`document.getElementById("vitals").textContent.includes("HP 10/10")`)
}

func TestThe3DPageTakesTapsAndKeepsItsCharacter(t *testing.T) {
	t.Parallel()
	page, server := rig.Browser(t), startArena(t)
	page.Do(chromedp.EmulateViewport(320, 480, coarse(), chromedp.EmulateMobile, chromedp.EmulateTouch))
	enter3D(page, server, "pia")
	var start rig.Point
	if _, err := fmt.Sscanf(rig.Eval[string](page, place3D), "D1 (%d,%d)", &start.X, &start.Y); err != nil {
		t.Fatal(err)
	}
	page.Do(chromedp.TapXY(198, 240)) // the player is in the middle, and a tile is 38 pixels wide
	moved := fmt.Sprintf(`%s === "D1 (%d,%d)"`, place3D, start.X+1, start.Y)
	page.Until(moved)
	page.Screenshot("3d-phone")

	page.Visit(server.URL("/3d"))
	page.Until(`document.activeElement.textContent.startsWith("Play pia")`)
	page.Do(chromedp.KeyEvent("\r"))
	page.Until(moved)
}
