//go:build unix

package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// webhookMock receives a server's news.
type webhookMock struct {
	url   string
	mu    sync.Mutex
	posts string
}

func startWebhookMock(t *testing.T) *webhookMock {
	m := new(webhookMock)
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		m.mu.Lock()
		defer m.mu.Unlock()
		m.posts += string(body) + "\n"
	}))
	t.Cleanup(server.Close)
	m.url = server.URL
	return m
}

func (m *webhookMock) count(text string) int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return strings.Count(m.posts, text)
}

// The rest of companyCluster's promises. By now Ada is on the west gateway, and Bob on the east.

func (w *companyCluster) friendsHearOfEachOther() {
	enterLine(w.ada, "/friend Bob")
	w.bob.WaitFor("Ada asks to be friends")
	enterLine(w.bob, "/friend Ada")
	w.ada.WaitFor("Bob is now your friend")

	w.west.do("motd Mind the step.")
	w.bob.Quit()
	w.bob = w.enter(w.east, "Bob")
	w.ada.WaitFor("Your friend Bob is here")
	w.bob.WaitFor("Friends online: Ada")
	w.bob.WaitFor("Mind the step.")
}

func (w *companyCluster) aReportIsHeardAnsweredAndPosted() {
	mod := w.east.Join("Maud", keyOf("mod"), rig.Size(200, 60)) // "Mod" is reserved, and would get a name by chance
	types(w.bob, "/all buy my gold", "<Bob> buy my gold")
	w.ada.WaitFor("<Bob> buy my gold")
	enterLine(w.ada, "/report Bob @everyone look")
	mod.WaitFor("Ada has reported Bob")
	w.east.expect(keyOf("mod"), "reports 1", 0, "buy my gold")
	w.east.expect(keyOf("mod"), "reports close 1 Seen.", 0)
	w.ada.WaitFor("Seen.")
	rig.Until(w.t, "the post", func() bool { return w.webhook.count("`(at)everyone look`") > 0 })
}

func (w *companyCluster) aTimedAnnouncementIsSaidOnce() {
	for _, text := range []string{"Teatime", "Supper"} { // by the second, a double of the first would have come
		w.east.do("announce " + text + " --in 1s")
		w.ada.WaitFor("Announcement: " + text)
		w.bob.WaitFor("Announcement: " + text)
	}
	for _, c := range []*rig.Client{w.ada, w.bob} {
		if s := c.Screen(); strings.Count(s.String(), "Teatime") != 1 {
			w.t.Errorf("want it said once:\n%s", s)
		}
	}
}

func (w *companyCluster) staffRenameAndEraseSomeoneOnAnotherNode() {
	w.west.do("rename Bob Rob")
	w.bob.WaitFor("You are now called Rob") // and so can be reached again
	w.bob.WaitFor("renamed your character to Rob")
	waitMatch(w.ada, `@r Rob`)
	types(w.ada, "/w Rob still there", "[to Rob] still there")
	w.bob.WaitFor("[from Ada] still there")
	types(w.bob, "/r yes", "[to Ada] yes")
	w.ada.WaitFor("[from Rob] yes")

	w.west.do("erase Rob")
	w.east.expectDisconnect(w.bob, "erased your account")
	w.ada.Wait("Rob to go", func(s rig.Screen) bool { return !s.Contains("@r Rob") })
	w.east.expect(keyOf("root"), "history Rob", 1)
}

func (w *companyCluster) thePrivateDoorShutsOnEveryGateway() {
	w.east.do("private on")
	w.west.expectDisconnect(w.ada, "This server is private.")
	w.east.do("allow Ada")
	w.ada = w.enter(w.west, "Ada")
	w.east.do("disallow Ada")
	w.west.expectDisconnect(w.ada, "This server is private.")
}
