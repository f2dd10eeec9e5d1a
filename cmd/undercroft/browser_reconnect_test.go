package main

import (
	"context"
	"io"
	"log"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"syscall"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/security"
	"github.com/chromedp/chromedp"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// countAttempts counts, from then on, how often a page tries to reach the server.
const countAttempts = `(
	window.attempts = {fetches: 0, sockets: 0},
	window.fetch = new Proxy(fetch, {apply: (real, _, args) => real.apply(window, args).finally(() => attempts.fetches++)}),
	window.WebSocket = new Proxy(WebSocket, {construct: (Real, args) => (attempts.sockets++, new Real(...args))})
)`

const askedInVain = "attempts.fetches + attempts.sockets >= 2"

// expectOutage excuses what Chromium says of a server that is down.
func expectOutage(page *rig.Page) {
	page.ExpectError("Failed to load resource")
	page.ExpectError("WebSocket connection")
}

func TestAReloadKeepsWatchingChatAndInvitations(t *testing.T) {
	t.Parallel()
	server := rig.StartWeb(t, "--seed", "7")
	page := server.Open()
	page.Begin("wanda")
	bob := server.Join("bob")
	bob.Press("/w wanda psst" + rig.Enter + "/invite wanda" + rig.Enter)
	page.WaitFor("bob invites you")
	page.Press("/watch bob" + rig.Enter)
	page.WaitFor("WATCHING bob")

	for range 2 { // what was kept is kept again
		page.Do(chromedp.Reload())
		page.WaitFor("WATCHING bob")
		page.WaitFor("[from bob] psst")
		page.WaitFor("bob invites you")
	}
	page.Press("/r heard" + rig.Enter)
	bob.WaitFor("[from wanda] heard")
	page.WaitFor("[to bob] heard")
	page.TapText("Stop watching")
	page.WaitMap("wanda's own view", func(rig.Map) bool { return !page.Screen().Contains("WATCHING") })
	page.Press("p")
	page.TapText("Accept")
	page.WaitFor("PARTY")

	page.Do(chromedp.Reload())
	page.WaitFor("PARTY")
	if s := page.WaitFor("[to bob] heard"); s.Contains("WATCHING") || s.Contains("invites you") {
		t.Errorf("a reload brought back what had ended:\n%s", s)
	}

	page.Press("/quit" + rig.Enter)
	page.Until(noticeShows)
	page.Do(chromedp.Click(chromedp.CSS("#choose")))
	page.TapText("New character")
	page.Begin("xena")
	page.Do(chromedp.Reload())
	if s := page.WaitFor("xena"); s.Contains("psst") {
		t.Errorf("one character has another's chat:\n%s", s)
	}
}

func TestABrowserKeepsItsCharacterBehindATLSProxy(t *testing.T) {
	t.Parallel()
	page, server := rig.Browser(t), rig.StartWeb(t, "--seed", "7", "--trusted-proxies", "127.0.0.1")
	behind, _ := url.Parse(server.URL(""))
	quiet := log.New(io.Discard, "", 0)
	proxy := httptest.NewUnstartedServer(&httputil.ReverseProxy{
		Rewrite:  func(r *httputil.ProxyRequest) { r.SetURL(behind); r.SetXForwarded() },
		ErrorLog: quiet,
	})
	proxy.Config.ErrorLog = quiet
	proxy.StartTLS()
	defer proxy.Close()
	page.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, security.SetIgnoreCertificateErrors, security.SetIgnoreCertificateErrorsParams{Ignore: true})
		return err
	}))
	page.Visit(proxy.URL)
	page.WaitFor("This browser will remember")
	page.Begin("wanda")
	page.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		jar, err := chromedp.Call(ctx, network.GetCookies, network.GetCookiesParams{})
		if err == nil && (len(jar.Cookies) != 1 || !jar.Cookies[0].Secure || !jar.Cookies[0].HTTPOnly) {
			t.Errorf("the browser holds %+v, and should hold one Secure, HttpOnly cookie", jar.Cookies)
		}
		return err
	}))
	page.Do(chromedp.Reload())
	page.Wait("the dungeon", rig.Screen.Playing)

	// The proxy goes on answering, with an error.
	expectOutage(page)
	page.Until(countAttempts)
	server.KeepWebPort()
	server.Stop(os.Kill)
	page.Until(askedInVain)
	page.Do(chromedp.Click(chromedp.CSS("#again")))
	page.Until(`document.body.innerText.includes("does not answer yet") && attempts.sockets === 0`)
	server.Resume()
	page.Until(`document.getElementById("again").click() ?? true`) // hidden, if the page has redialled by itself
	page.Until("!(" + noticeShows + ")")
	page.Wait("the dungeon", rig.Screen.Playing)
}

func TestThe3DPageComesBackUnlessTakenOver(t *testing.T) {
	t.Parallel()
	const playing = `!document.getElementById("hud").hidden && document.getElementById("end").hidden`
	page, server := rig.Browser(t), rig.StartWeb(t, "--seed", "7")
	page.Do(chromedp.EmulateViewport(320, 480, coarse()))
	enter3D(page, server, "ada")
	expectOutage(page)
	server.KeepWebPort()
	for _, signal := range []os.Signal{syscall.SIGTERM, os.Kill} {
		server.Stop(signal)
		page.Until(`document.body.innerText.includes("Reconnecting")`)
		page.Until(countAttempts)
		page.Until(`document.getElementById("again").click() ?? attempts.fetches > 0`)
		page.Until("attempts.sockets === 0")
		server.Resume()
		page.Until(playing)
	}

	other := page.NewTab()
	other.Visit(server.URL("/"))
	other.WaitFor("ada")
	other.Press(rig.Enter)
	page.Until(`/another connection/.test(document.body.innerText) && document.getElementById("reconnecting").hidden`)
}
