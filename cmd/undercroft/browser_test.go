package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/coder/websocket"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

const noticeShows = `!document.querySelector("#notice").hidden`

func waitAt(page *rig.Page, at rig.Point) rig.Map {
	return page.WaitMap(fmt.Sprint("a step to ", at), func(m rig.Map) bool { return m.Self == at })
}

// compose types text as an input method does: a draft first, and then its final form.
func compose(page *rig.Page, draft, final string) {
	page.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: draft})
		if err == nil {
			_, err = chromedp.Call(ctx, input.InsertText, input.InsertTextParams{Text: final})
		}
		return err
	}))
}

// taken presses a key with a script, and reports whether the page kept it from the browser.
func taken(page *rig.Page, event string) bool {
	return !rig.Eval[bool](page, `document.activeElement.dispatchEvent(
		new KeyboardEvent("keydown", {bubbles: true, cancelable: true, `+event+`}))`)
}

func TestABrowserAndATerminalPlayTogether(t *testing.T) {
	t.Parallel()
	server := rig.StartWeb(t, "--seed", "7")
	page := server.Open()
	if first := page.Screen(); first.Contains("SSH") || !first.Contains("This browser will remember") {
		t.Errorf("the first screen is not worded for a browser:\n%s", first)
	}
	page.Screenshot("title")
	page.Begin("wanda")
	bob := server.Join("bob")
	stairs := bob.Map().Self

	page.Press(kb.ArrowRight)
	waitToSee(t, bob, rig.Cyan, stairs.Add(rig.East))
	stepped := bob.Step(rig.West)
	floor := page.WaitMap("bob's step", func(m rig.Map) bool { return m.Tile(stepped).Text == "@" })

	goal := stairs.Add(rig.South)
	page.ClickTile(floor, goal)
	waitAt(page, goal)
	waitToSee(t, bob, rig.Cyan, goal)

	const markup = `<script>alert(1)</script><img src=x>`
	bob.Press(rig.Enter + markup + rig.Enter)
	page.WaitFor(markup)
	if rig.Eval[bool](page, `document.querySelector("#rows :not(div, span)") !== null`) {
		t.Error("chat has become markup")
	}

	page.Press(rig.Enter)
	page.Until(`document.activeElement.id === "field"`)
	page.Press("hellp\bo ")
	compose(page, "にほん", "日本")
	page.Until(`(data => (data.setData("text", "\x1b[Apasted"), !document.activeElement.dispatchEvent(
		new ClipboardEvent("paste", {clipboardData: data, bubbles: true, cancelable: true}))))(new DataTransfer)`)
	page.Press(rig.Enter)
	bob.WaitFor("hello 日本 [Apasted")
	page.WaitFor("hello 日本")
	page.Screenshot("play")

	column, row := page.Find("Esc Menu")
	x, y := page.Pixel(column, row)
	page.Do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
	page.Until(`getComputedStyle(document.querySelector("#screen")).cursor === "pointer"`)
	page.Click(column, row)
	page.WaitFor("The game does not pause.")
	page.Screenshot("menu")
}

func TestTheGameTakesItsKeysAndLeavesTheBrowsers(t *testing.T) {
	t.Parallel()
	page := rig.StartWeb(t, "--seed", "7").Open()
	page.Begin("wanda")
	stairs := page.Screen().Position()

	taken(page, `key: "δ", code: "KeyD"`)
	waitAt(page, stairs.Add(rig.East))
	for _, key := range []string{"Tab", "ArrowUp", " ", "Backspace", "/", "Escape"} {
		if !taken(page, fmt.Sprintf("key: %q", key)) {
			t.Errorf("%q went to the browser", key)
		}
		if key == "/" {
			page.Until(fieldHasFocus)
		}
	}
	waitAt(page, stairs.Add(rig.East).Add(rig.North))
	page.Until(`document.activeElement === document.body`)

	column, row := page.Find("wanda")
	x, y := page.Pixel(column+1, row)
	page.Do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	page.Until(`String(getSelection()) === "wanda"`)
	const ctrlC = `key: "c", code: "KeyC", ctrlKey: true`
	for _, event := range []string{ctrlC, `key: "l", ctrlKey: true`, `key: "F5"`, `key: "r", metaKey: true`, `key: "ArrowLeft", altKey: true`} {
		if taken(page, event) {
			t.Errorf("the game took {%s}", event)
		}
	}

	page.Until(`getSelection().removeAllRanges() ?? true`)
	taken(page, ctrlC)
	page.Until(noticeShows + ` && document.querySelector("#code").textContent`)
	page.Screenshot("farewell")
	page.Do(chromedp.Click(chromedp.CSS("#again")))
	page.Until("!(" + noticeShows + ")")
}

func TestAPageComesBackUnlessTakenOverOrBanned(t *testing.T) {
	t.Parallel()
	server := rig.StartWeb(t, "--seed", "7")
	page := server.Open()
	page.Begin("wanda")
	at := page.Screen().Position().Add(rig.East)
	page.Press("d")
	waitAt(page, at)

	page.Do(chromedp.Reload())
	waitAt(page, at)
	page.WaitFor("wanda")

	expectOutage(page)
	server.KeepWebPort()
	for _, signal := range []os.Signal{syscall.SIGTERM, os.Kill} {
		server.Stop(signal)
		page.Until(noticeShows + ` && document.body.innerText.includes("Reconnecting")`)
		server.Resume()
		page.Until("!(" + noticeShows + ")")
		waitAt(page, at)
	}

	other := page.NewTab()
	other.Visit(server.URL("/"))
	other.WaitFor("wanda")
	other.Press(rig.Enter)
	waitAt(other, at)
	page.Until(noticeShows + ` && /Farewell.*another connection/s.test(document.body.innerText)`)

	staff := addAdmin(t, server)
	staff.do("ban wanda selling gold")
	const banned = noticeShows + ` && /Farewell.*banned.*selling gold/s.test(document.body.innerText)`
	other.Until(banned)
	other.Do(chromedp.Reload())
	other.Until(banned)
	staff.do("unban wanda")
	other.Do(chromedp.Click(chromedp.CSS("#again")))
	waitAt(other, at)
}

func TestACodeMakesABrowserOneMoreKey(t *testing.T) {
	t.Parallel()
	server := rig.StartWeb(t, "--seed", "7")
	key := rig.Keys(rig.Key("ada"))
	ada := server.Join("ada", key)
	at := ada.Step(rig.East)
	code := ada.Quit()

	page := server.Open()
	page.Press(rig.Tab)
	page.WaitFor("It will link this browser.")
	page.Press(code + rig.Enter)
	page.WaitFor("Enter plays")
	page.Press(kb.End + rig.Enter) // not a double press
	waitAt(page, at)
	page.Do(chromedp.Reload())
	waitAt(page, at)

	ada = server.Join("ada", key)
	ada.Press("/keys" + rig.Enter)
	ada.WaitFor("browser:")
}

func TestAPhonePlaysByTouch(t *testing.T) {
	t.Parallel()
	server := rig.StartWeb(t, "--seed", "7")
	page := rig.Browser(t)
	page.Phone(390, 750)
	page.Visit(server.URL("/"))
	page.WaitFor("Tap Enter")
	page.Screenshot("phone-title")
	page.Tap("#type")
	page.Until(`document.activeElement.id === "field"`)
	page.Press(strings.Repeat("\b", 20))
	compose(page, "wand", "wanda")
	page.Press(rig.Enter)
	stairs := page.Wait("the dungeon", rig.Screen.Playing).Position()
	bob := server.Join("bob")

	page.Tap(`#pad [aria-label="Right"]`)
	page.Wait("a step east", func(s rig.Screen) bool { return s.Position().X > stairs.X })
	page.Tap("#chat")
	page.Until(`document.activeElement.id === "field"`)
	compose(page, "helo", "hello")
	page.Press(rig.Enter)
	bob.WaitFor("hello")
	page.WaitFor("hello")
	page.Screenshot("phone")

	page.Phone(844, 390)
	page.Until(`document.querySelector("#rows").getBoundingClientRect().height <= innerHeight`)
	page.Screenshot("phone-wide")
	page.Tap("#menu")
	page.WaitFor("Back to the game")
}

func TestTheCookieIsGuardedAndNeverStored(t *testing.T) {
	t.Parallel()
	server := rig.StartWeb(t, "--trusted-proxies", "127.0.0.1")
	get := func(header http.Header) *http.Response {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL("/"), nil)
		request.Header = header
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		return response
	}
	plain := get(http.Header{})
	cookie := plain.Cookies()[0]
	if !cookie.HttpOnly || cookie.Secure || cookie.SameSite != http.SameSiteLaxMode {
		t.Errorf("over HTTP the cookie is %v", cookie)
	}
	if policy := plain.Header.Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
	renewed := get(http.Header{"X-Forwarded-Proto": {"https"}, "Cookie": {cookie.Name + "=" + cookie.Value}}).Cookies()[0]
	if !renewed.Secure || renewed.Value != cookie.Value {
		t.Errorf("behind a proxy with TLS, %v was renewed as %v", cookie, renewed)
	}

	socket, _, err := websocket.Dial(t.Context(), server.URL("/screen?name=wanda"), &websocket.DialOptions{
		HTTPHeader: http.Header{"Cookie": {cookie.Name + "=" + cookie.Value}},
	})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = socket.CloseNow() }()
	_ = socket.Write(t.Context(), websocket.MessageText, []byte(rig.Enter)) // the read below fails too
	for frame := []byte(nil); !strings.Contains(string(frame), `"name":"wanda"`); {
		_, frame, err = socket.Read(t.Context())
		if err != nil {
			t.Fatal(err)
		}
	}
	server.Stop(os.Kill)
	kept := server.Log()
	files, _ := filepath.Glob(filepath.Join(server.Data, "undercroft.db*"))
	for _, name := range files {
		content, _ := os.ReadFile(name)
		kept += string(content)
	}
	if !strings.Contains(kept, "browser:") || strings.Contains(kept, cookie.Value) {
		t.Error("the server should keep the cookie's hash, and not the cookie")
	}
}

func TestAWebDoorThatCannotOpenIsAClearError(t *testing.T) {
	t.Parallel()
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	for flag, value := range map[string]string{"--http": busy.Addr().String(), "--trusted-proxies": "nginx"} {
		got := rig.Run(t, rig.Command(t, "--ssh", "localhost:0", flag, value))
		if got.Status != 1 || !strings.Contains(got.Stderr, flag) || !strings.Contains(got.Stderr, value) {
			t.Errorf("%s %s: got %+v", flag, value, got)
		}
	}
	if out := rig.Start(t, "--http", "off").Stdout(); strings.Contains(out, "http://") {
		t.Errorf("with --http off the server printed:\n%s", out)
	}
}
