package main

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/tidwall/gjson"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// briefDelves is a game whose runs have empty floors, and whose second ability kills its user.
const briefDelves = `
game = { title = "Brief <b>" }
player = { attack = "poke", abilities = ["poke", "perish"], safety = "0s", pace = "50ms" }
vital.health = { name = "HP", max = "100" }
ability.poke = { name = "Poke", effects = [{ kind = "damage", amount = 1 }] }
ability.perish = { name = "Perish", aim = "self", effects = [{ kind = "damage", amount = 999 }] }
creature.king = { name = "king", encounter = { phases = [{}] } }
floor.porch = { name = "The Porch", depth = 1, mapped = true }
delve = { floors = 3, boss_floors = [3], daily_omens = ["gloom"], dangers = ["gloom"], countdown = "1s" }
theme.grotto = { name = "The Grotto", mapped = true, width = 40, height = 40, rooms = 3 }
boss.king = { creature = "king" }
modifier.gloom = { name = "Gloom", about = "Wounds are deeper.", wound_percent = 5 }
`

// has is a condition on a message: that the value at a path, as gjson reads one, is this.
func has(path, value string) func(apiMessage) bool {
	return func(m apiMessage) bool { return m.raw.Get(path).String() == value }
}

func helloAs(name string) string {
	return fmt.Sprintf(`{"type":"hello","token":"%-26s"}`, name)
}

// beginRun starts a run for a program with a token of its own, and returns once its floor moves.
func beginRun(t *testing.T, server *rig.Server, name string, daily bool) (*apiClient, apiMessage) {
	t.Helper()
	c := dialAPI(t, server, helloAs(name), fmt.Sprintf(`{"type":"start_run","name":%q,"daily":%t}`, name, daily))
	return c, c.awaitPeril()
}

// awaitPeril waits until the floor moves, and the safety of having just arrived has worn off.
func (c *apiClient) awaitPeril() apiMessage {
	c.t.Helper()
	return c.next("view", has("run.stopped", "false"), has(`self.marks.#(=="safe")`, ""))
}

// act sends an intent and skips to its outcome, as next does. A late pong stops
// the floor, which then drops intents, so it is sent again after each stop.
func (c *apiClient) act(intent, kind string, conditions ...func(apiMessage) bool) apiMessage {
	c.t.Helper()
	c.send(intent)
	stopped := false
	return c.nextPassing(func(m apiMessage) {
		if m.Type != "view" {
			return
		}
		was := stopped
		if stopped = m.raw.Get("run.stopped").Bool(); was && !stopped {
			c.send(intent)
		}
	}, kind, conditions...)
}

// descend goes from the first floor to the second, and returns its map once it moves.
func (c *apiClient) descend() apiMessage {
	c.t.Helper()
	floor := c.act(`{"type":"descend"}`, "map", has("depth", "2"))
	c.awaitPeril()
	return floor
}

// perish ends a run, and returns its id.
func (c *apiClient) perish() string {
	c.t.Helper()
	return c.act(`{"type":"cast","slot":1}`, "run_ended").raw.Get("run").Str
}

// expectPage fetches a path with no cookie.
func expectPage(t *testing.T, server *rig.Server, path string, status int, want string) string {
	t.Helper()
	response, err := http.Get(server.URL(path))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	if response.StatusCode != status || !strings.Contains(string(body), want) || len(response.Cookies()) > 0 {
		t.Errorf("%s has status %d and the cookies %v; want %d, and %q in:\n%s", path, response.StatusCode, response.Cookies(), status, want, body)
	}
	return string(body)
}

func expectCommand(t *testing.T, server *rig.Server, command string, status int, want string) string {
	t.Helper()
	result := server.Exec("friend", command)
	if result.Status != status || !strings.Contains(result.Stdout+result.Stderr, want) {
		t.Errorf("%q gave %+v; want status %d and %q", command, result, status, want)
	}
	return result.Stdout
}

func TestAProgramsDailyRunIsToldAtEveryDoorAndSpoiltAtNone(t *testing.T) {
	t.Parallel()
	server := startWebWithPack(t, briefDelves)
	if board := gjson.Get(expectCommand(t, server, "daily --json", 0, `"date":"20`), "board"); board.Raw != "[]" {
		t.Errorf("before anyone has played, the board is %s", board.Raw)
	}

	ada, first := beginRun(t, server, "Ada", true)
	day := first.raw.Get("run.daily").Str // by name, since midnight may come meanwhile
	expectCommand(t, server, "who", 0, "1 (in a delve)")
	if exits := ada.descend().raw.Get("exits"); exits.Get("0.boss").Str != "king" {
		t.Errorf("the exits before the boss are %s", exits)
	}
	id := ada.perish()
	ada.send(`{"type":"run","run":"` + id + `"}`)
	ada.next("run", has("run.outcome", "died"), has("run.route.1.floor", "The Grotto"), has("run.standing.0.place", "1"))
	ada.send(`{"type":"leave_run"}`)
	ada.next("map", has("name", "The Porch"))

	expectCommand(t, server, "daily "+day, 0, id)
	expectCommand(t, server, "daily streaks", 0, "Ada")
	expectCommand(t, server, "runs ADA --json", 0, `{"name":"Ada","runs":[{"id":"`+id)
	expectCommand(t, server, "runs nobody", 1, "no character")
	expectCommand(t, server, "run aaaaaaaa", 1, "no ")
	expectPage(t, server, "/daily/"+day, 200, `href="/runs/`+id)
	expectPage(t, server, "/delvers/ada", 200, "Brief &lt;b&gt;")
	for _, path := range []string{"/runs/aaaaaaaa", "/delvers/nobody", "/daily/2999-01-01"} {
		expectPage(t, server, path, 404, "Nothing down here")
	}

	told := expectCommand(t, server, "run "+strings.ToUpper(id), 0, "Ada") + expectPage(t, server, "/runs/"+id, 200, "og:title")
	cast := server.Exec("friend", "run "+id+" --cast")
	if today := gjson.Get(expectPage(t, server, "/api/v1/daily", 200, `"board":[`), "date").Str; today != day {
		return // the day is over, and there is nothing left to spoil
	}
	if strings.Contains(told, "Grotto") || strings.Count(told, "had your own try") != 2 || cast.Status != 1 || cast.Stdout != "" {
		t.Errorf("someone who has not had their try gets %+v and:\n%s", cast, told)
	}
	expectPage(t, server, "/runs/"+id+".cast", 404, "had their try")
}

func TestAClientThatKnowsNoRunsPlaysOneOutAndWakesInTheCampaign(t *testing.T) {
	t.Parallel()
	server := startWebWithPack(t, briefDelves)
	beginRun(t, server, "ada", false)

	old := dialAPI(t, server, helloAs("ada"), `{"type":"play","name":"ada"}`)
	old.next("map", has("name", "The Grotto"))
	old.awaitPeril()
	old.perish()
	old.send(`{"type":"wake"}`)
	old.next("map", has("name", "The Porch"))
	old.next("view", has("self.health", "100"))
}

func TestAPackWithNoDelvesSaysSoAtEveryDoor(t *testing.T) {
	t.Parallel()
	server := startArena(t)
	const reason = "no delves"
	expectCommand(t, server, "daily --json", 1, reason)
	expectPage(t, server, "/daily", 404, reason)
	expectPage(t, server, "/api/v1/daily", 404, reason)
	c := dialAPI(t, server, `{"type":"hello"}`)
	c.next("welcome", has("daily", ""))
	for _, message := range []string{`{"type":"delves"}`, `{"type":"board"}`, `{"type":"start_run","name":"ada"}`} {
		c.send(message)
		if got := c.next("error"); got.Code != "refused" || !strings.Contains(got.Message, reason) {
			t.Errorf("%s gave %s", message, got.raw)
		}
	}
}

func TestAFriendOpensARunsLinkAndWatchesItsRecording(t *testing.T) {
	t.Parallel()
	page, server := rig.Browser(t), startWebWithPack(t, briefDelves, "--public-url", "https://play.example")
	ada, _ := beginRun(t, server, "ada", false)
	ada.descend()
	id := ada.perish()
	ada.send(`{"type":"run","run":"` + id + `"}`)
	_, path, _ := strings.Cut(ada.next("run").raw.Get(`run.share.#(%"*https://*")`).Str, "https://play.example")

	page.Phone(390, 700)
	page.Visit(server.URL(path))
	page.Until(`document.querySelector(".route").textContent.includes("The Grotto") && document.documentElement.scrollWidth <= 390`)
	page.Screenshot("run-phone")
	page.Do(chromedp.EmulateViewport(1280, 800), chromedp.Click(chromedp.CSS("#player button")))
	page.Until(`document.querySelector("#player #rows").textContent.includes("The Grotto")`)
	page.Screenshot("run")

	download := rig.Eval[string](page, `document.querySelector("a[href*='.cast']").getAttribute("href")`)
	if cast := expectPage(t, server, download, 200, `{"version":2,`); cast != expectCommand(t, server, "run "+id+" --cast", 0, "Grotto") {
		t.Error("the two doors give different asciicasts")
	}
	ada.send(`{"type":"recording","run":"` + id + `"}`)
	ada.next("recorded_map", has("name", "The Grotto"))
	ada.next("recording", has("floors.#", "2"))
}

func TestThe3DPageResumesARunAndLeavesItWhenItIsOver(t *testing.T) {
	t.Parallel()
	page, server := rig.Browser(t), startWebWithPack(t, briefDelves)
	page.Do(chromedp.EmulateViewport(390, 700, coarse()))
	page.Visit(server.URL("/3d"))
	// The page starts no run itself, so another link with its cookie does.
	rig.Eval[bool](page, `{
		const link = new WebSocket(location.origin.replace("http", "ws") + "/api/v1/play");
		link.onopen = () => link.send('{"type":"start_run","name":"ada","daily":true}');
		link.onmessage = ({data}) => window.begun ||= JSON.parse(data).run;
		true;
	}`)
	page.Until(`window.begun`)
	page.Visit(server.URL("/3d"))
	page.Until(`document.activeElement.textContent === "Resume the delve of ada"`)
	page.Do(chromedp.Click(chromedp.CSS("#characters button")))
	page.Until(`document.getElementById("progress").textContent.startsWith("Floor 1 of 3")`)
	page.Screenshot("3d-run")
	rig.Until(t, "the end of the run", func() bool { // the floor counts down first
		page.Press("2")
		return rig.Eval[bool](page, `!document.getElementById("outcome").hidden`)
	})
	page.Screenshot("3d-run-over")
	account := rig.Eval[string](page, `document.getElementById("account").href`)
	page.Do(chromedp.Click(chromedp.CSS("#leave-run")))
	page.Until(`document.getElementById("floor").textContent === "The Porch" && document.getElementById("outcome").hidden`)

	page.Visit(account) // the cookie says that this browser has had its try
	page.Until(`document.querySelector(".route") && !document.getElementById("withheld")`)
}
