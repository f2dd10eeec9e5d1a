package session

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// pollingNotices is delving, with the hubs looking for notices as a server's do.
func pollingNotices(t *testing.T, test func(t *testing.T, hubs [2]*Hub)) {
	t.Helper()
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		pollNotices(t, hubs)
		test(t, hubs)
	})
}

func pollNotices(t *testing.T, hubs [2]*Hub) {
	var polling sync.WaitGroup
	t.Cleanup(polling.Wait)
	for _, h := range hubs {
		polling.Go(func() { h.cfg.Social.PollNotices(t.Context()) })
	}
	synctest.Wait()
}

// returns leaves, and comes back after a while.
func (p *player) returns(h *Hub, after time.Duration) *player {
	p.t.Helper()
	p.ask(wire.Leave{})
	time.Sleep(after)
	return joinPlayer(p.t, h, p.name, wire.Play{Name: p.name})
}

// settles reads all that is sent in the next few seconds.
func (p *player) settles() {
	p.t.Helper()
	time.Sleep(5 * time.Second)
	mark := fmt.Sprintf("settled after %d lines.", len(p.heard))
	p.tell(mark)
	p.hears(mark)
}

func TestFriendsHearOfEachOtherOnlyByConsent(t *testing.T) {
	pollingNotices(t, func(t *testing.T, hubs [2]*Hub) {
		players := gather(t, hubs, "Ada", "Bob")
		ada, bob := players[0], players[1]
		ada.ask(wire.Befriend{Name: "bob"})
		bob.hears("Ada asks to be friends")
		bob = bob.returns(hubs[1], time.Second)
		ada.settles()
		want(t, "told before Bob agreed", ada.hasHeard("Your friend"), false)

		bob.ask(wire.Befriend{Name: "Ada"})
		ada.hears("Bob is now your friend")
		bob = bob.returns(hubs[1], time.Second)
		ada.hears("Ada Your friend Bob is here")
		bob.hears("Friends online: Ada.")

		ada.ask(wire.Ignore{Name: "Bob"})
		ada.refused(wire.Befriend{Name: "Bob"}, "ignoring")
		ada.heard = nil
		bob = bob.returns(hubs[1], time.Second)
		ada.settles()
		want(t, "told of one who is ignored", ada.hasHeard("Your friend"), false)
		ada.returns(hubs[0], time.Second)
		bob.settles()
		want(t, "told of one who ignores him", bob.hasHeard("Your friend"), false)
	})
}

func TestComingAndGoingDoesNotFloodAFriend(t *testing.T) {
	pollingNotices(t, func(t *testing.T, hubs [2]*Hub) {
		players := gather(t, hubs, "Ada", "Bob")
		ada, bob := players[0], players[1]
		ada.ask(wire.Befriend{Name: "Bob"})
		bob.ask(wire.Befriend{Name: "Ada"})
		for range 6 {
			bob = bob.returns(hubs[1], time.Second)
		}
		ada.settles()
		want(t, "arrivals told", strings.Count(strings.Join(ada.heard, "\n"), "Your friend Bob"), 3)
	})
}

func TestAMutedPlayerAsksNobodyAndArrivesInSilence(t *testing.T) {
	pollingNotices(t, func(t *testing.T, hubs [2]*Hub) {
		players := gather(t, hubs, "Ada", "Bob", "Cyd")
		ada, bob := players[0], players[1]
		ada.ask(wire.Befriend{Name: "Bob"})
		bob.ask(wire.Befriend{Name: "Ada"})
		mute := store.Sanction{Penalty: store.Mute, Scope: store.OfAccount, Subject: fmt.Sprint(bob.account())}
		want(t, "muting", hubs[0].cfg.Store.Sanctions().Add(t.Context(), &mute), nil)
		bob = bob.returns(hubs[1], time.Second)
		bob.refused(wire.Befriend{Name: "Cyd"}, "muted")
		ada.settles()
		want(t, "told of his arrival", ada.hasHeard("Your friend Bob"), false)
		bob.ask(wire.Befriend{Name: "Ada", Stop: true})
	})
}

func TestWhoeverComesBackIsToldWhatHappened(t *testing.T) {
	pollingNotices(t, func(t *testing.T, hubs [2]*Hub) {
		ada := gather(t, hubs, "Ada")[0]
		ada.settles()
		want(t, "a newcomer is told", ada.hasHeard("Since you were here"), false)
		ada.ask(wire.Leave{})
		time.Sleep(longAbsence)
		bob := gather(t, hubs, "Bob")[0]
		bob.ask(wire.Befriend{Name: "Ada"})
		bob.ask(wire.Leave{})
		time.Sleep(time.Minute)

		ada = joinPlayer(t, hubs[1], "Ada", wire.Play{Name: "Ada"})
		ada.hears("Since you were here: Bob asks to be friends")
		ada.hears("Bob (depth 1) has played.")
		ada.hears("/daily opens it")
		ada = ada.returns(hubs[0], time.Minute)
		ada.settles()
		want(t, "told twice", ada.hasHeard("Since you were here"), false)
	})
}

func TestANoticeIsNotMissedInARename(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) { // nobody polls, as if word of it came between two presences
		ada := gather(t, hubs, "Ada")[0]
		want(t, "adding it", hubs[0].cfg.Store.Notices().Add(t.Context(), store.Notice{To: ada.self.ID, Text: "A parcel."}), nil)
		ada.ask(wire.Rename{To: "Eve", Confirmed: true})
		ada.hears("A parcel.")
	})
}
