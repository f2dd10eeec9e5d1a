package session

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/world"
)

// player is a client that remembers what it has been sent.
type player struct {
	*Session
	t             testing.TB
	name          string
	view, watched *wire.View
	party         wire.Party
	heard         []string // the other events, as printed
}

func joinPlayer(t testing.TB, h *Hub, name string, entering wire.Request) *player {
	t.Helper()
	p := &player{Session: open(t, h, name+"'s", entering), t: t, name: name}
	p.await("a view", func() bool { return p.view != nil })
	return p
}

// gather makes new players, on each hub in turn.
func gather(t *testing.T, hubs [2]*Hub, names ...string) (players []*player) {
	t.Helper()
	for i, name := range names {
		players = append(players, joinPlayer(t, hubs[i%2], name, wire.Create{Name: name}))
	}
	return players
}

func (p *player) await(what string, holds func() bool) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.t.Context(), time.Minute)
	defer cancel()
	for !holds() {
		update, err := p.Next(ctx)
		if err != nil {
			p.t.Fatalf("%s waited for %s: %v\nparty %+v\n%s", p.name, what, err, p.party, strings.Join(p.heard, "\n"))
		}
		if update.View != nil {
			p.view = update.View
		}
		if update.Watched != nil {
			p.watched = update.Watched
		}
		for _, event := range update.Events {
			if party, ok := event.(wire.Party); ok {
				p.party = party
			} else {
				p.heard = append(p.heard, fmt.Sprintf("%T%v", event, event))
			}
		}
	}
}

func (p *player) hasHeard(text string) bool {
	return slices.ContainsFunc(p.heard, func(line string) bool { return strings.Contains(line, text) })
}

func (p *player) hears(text string) {
	p.t.Helper()
	p.await(text, func() bool { return p.hasHeard(text) })
}

func (p *player) ask(request wire.Request) wire.Reply {
	p.t.Helper()
	reply, err := p.Request(p.t.Context(), request)
	if err != nil {
		p.t.Fatalf("%s: %+v: %v", p.name, request, err)
	}
	return reply
}

func (p *player) refused(request wire.Request, why string) {
	p.t.Helper()
	refused(p.t, p.Session, request, why)
}

func (p *player) recruit(guests ...*player) {
	p.t.Helper()
	for _, guest := range guests {
		p.ask(order(wire.Invite, guest.name))
		guest.hears("Invitation{" + p.name)
		guest.ask(order(wire.AcceptInvite, ""))
	}
}

// sees waits for a party, given as each member's name and depth, or "away".
func (p *player) sees(want string) {
	p.t.Helper()
	p.await("the party "+want, func() bool {
		var members []string
		for _, m := range p.party.Members {
			if m.Online {
				members = append(members, fmt.Sprint(m.Name, m.Depth))
			} else {
				members = append(members, m.Name+" away")
			}
		}
		return strings.Join(members, " ") == want
	})
}

func order(verb wire.PartyVerb, name string) wire.PartyOrder {
	return wire.PartyOrder{Verb: verb, Name: name}
}

// prepare makes a character and saves it as change leaves it, and its mail.
func prepare(t *testing.T, h *Hub, name string, change func(*game.Character, *store.Batch)) {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	ctx, db, zone := t.Context(), h.cfg.Store, wire.ZoneID{Depth: 1, Copy: 99}
	made, err := h.cfg.Accounts.Create(ctx, 0, name+"'s", name)
	check(err)
	lease, err := db.ClaimZone(ctx, zone)
	check(err)
	_, err = db.Place(ctx, made.ID, func(store.Occupancy) wire.ZoneID { return zone })
	check(err)
	c, epoch, err := db.Held(ctx, made.ID, zone)
	check(err)
	batch := store.Batch{Lease: lease}
	change(&c, &batch)
	batch.Saves = []store.Save{{Character: c, Epoch: epoch, Release: true}}
	check(db.Commit(ctx, batch))
}

func onSecondFloor(c *game.Character, _ *store.Batch) { c.Depth, c.Deepest = 2, 2 }

func TestEachChannelReachesItsHearersAndNoOthers(t *testing.T) {
	hubs, messages, _ := newTestHubs(t)
	players := gather(t, hubs, "ada", "bob", "cyd")
	ada, bob, cyd := players[0], players[1], players[2]
	prepare(t, hubs[1], "dee", onSecondFloor)
	dee := joinPlayer(t, hubs[1], "dee", wire.Play{Name: "dee"})

	ada.refused(wire.Say{Channel: wire.ToParty, Text: "anyone?"}, "not in a party")
	ada.refused(wire.Say{Channel: wire.News, Text: "I am the server"}, "You can speak")
	ada.refused(wire.Say{Channel: wire.Nearby, Text: "\a\u202e"}, "nothing to say")
	ada.refused(wire.Say{Channel: wire.Whisper, To: "\x1bx", Text: "hm"}, `Nobody is called "x"`)
	refused(t, open(t, hubs[0], ""), wire.Say{Channel: wire.Everyone, Text: "hm"}, "Enter the dungeon")
	ada.recruit(dee)
	ada.ask(wire.Say{Channel: wire.Nearby, Text: "near\x1b\r\nby"})
	ada.ask(wire.Say{Channel: wire.ToParty, Text: "ours"})
	ada.ask(wire.Say{Channel: wire.Whisper, To: "BOB", Text: "psst"})
	ada.ask(wire.Say{Channel: wire.Everyone, Text: "all"})
	world.News(messages).Publish(wire.Chat{Channel: wire.News, Text: "a bell tolls"})
	for line, hearers := range map[string][]*player{
		"{nearby ada  near by}":  {ada, bob, cyd},
		"{party ada  ours}":      {ada, dee},
		"{whisper ada bob psst}": {ada, bob},
		"{everyone ada  all}":    {ada, bob, cyd, dee},
	} {
		for _, p := range []*player{ada, bob, cyd, dee} {
			p.hears("a bell tolls")
			if slices.Contains(hearers, p) {
				p.hears(line)
			} else if p.hasHeard(line) {
				t.Errorf("%s heard %s", p.name, line)
			}
		}
	}
	bob.Close() // the body lingers
	ada.refused(wire.Say{Channel: wire.Whisper, To: "bob", Text: "hm"}, "bob is not online")
}

func TestAFloodIsThrottledEvenOnANewConnection(t *testing.T) {
	h, _ := newTestHub(t)
	for i := range 8 {
		s := open(t, h, "ada's", wire.Create{Name: "ada"})
		for range 5 {
			if _, err := s.Request(t.Context(), wire.Say{Channel: wire.Nearby, Text: "spam"}); err != nil {
				if i < 2 || !strings.Contains(err.Error(), "too fast") {
					t.Errorf("on connection %d: %v", i, err)
				}
				return
			}
		}
	}
	t.Error("40 lines were let through")
}

func TestIgnoringSilencesEveryChannelAndLasts(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	players := gather(t, hubs, "ada", "pest", "cyd")
	ada, pest, cyd := players[0], players[1], players[2]
	ada.ask(wire.Ignore{Name: "PEST"})
	ada.ask(wire.Leave{})
	ada = joinPlayer(t, hubs[1], "ada", wire.Play{Name: "ada"})
	if list := ada.ask(wire.Ignore{}).(wire.IgnoreList); !slices.Equal(list.Names, []string{"pest"}) {
		t.Errorf("ada ignores %v", list.Names)
	}
	for _, channel := range []wire.Channel{wire.Nearby, wire.Whisper, wire.Everyone} {
		pest.ask(wire.Say{Channel: channel, To: "ada", Text: "buzz"})
		cyd.ask(wire.Say{Channel: channel, To: "ada", Text: "hello " + string(channel)})
		ada.hears("hello " + string(channel))
	}
	pest.ask(order(wire.Invite, "ada"))
	pest.refused(wire.Watch{Name: "ada"}, "does not want to be watched")
	ada.refused(order(wire.AcceptInvite, ""), "no invitation")

	ada.ask(wire.Ignore{Name: "pest", Stop: true})
	pest.ask(wire.Say{Channel: wire.Whisper, To: "ada", Text: "sorry"})
	ada.hears("sorry")
	if ada.hasHeard("buzz") || ada.hasHeard("Invitation") {
		t.Errorf("ada heard %q", ada.heard)
	}
}

func TestAPartyFormsChangesHandsAndBreaksUp(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	players := gather(t, hubs, "ada", "bob", "cyd", "dee", "eve", "fay")
	ada, bob, cyd, dee, eve, fay := players[0], players[1], players[2], players[3], players[4], players[5]
	ada.refused(order(wire.LeaveParty, ""), "not in a party")
	ada.refused(order(wire.Invite, "ada"), "That is you")
	ada.refused(order("dance", ""), "commands are")
	ada.ask(order(wire.Invite, "fay"))
	fay.ask(order(wire.DeclineInvite, "ada"))
	ada.hears("fay has declined")
	ada.refused(order(wire.Invite, "fay"), "a moment ago")

	ada.recruit(bob, cyd)
	bob.recruit(dee, eve)
	cyd.sees("ada1 bob1 cyd1 dee1 eve1")
	cyd.await("the party's health", func() bool { return len(cyd.view.Party) == 4 })
	bob.refused(order(wire.Invite, "fay"), "full")
	fay.refused(order(wire.Invite, "bob"), "bob is in a party already")
	bob.refused(order(wire.Kick, "cyd"), "Only the party's leader")
	ada.refused(order(wire.Promote, "fay"), "fay is not in your party")
	ada.refused(wire.PartyOrder{Verb: wire.ShareBy, Rule: "mine"}, "need-greed")
	ada.ask(wire.PartyOrder{Verb: wire.ShareBy, Rule: wire.NeedGreed})
	dee.await("the rule", func() bool { return dee.party.Rule == wire.NeedGreed })

	ada.ask(order(wire.Promote, "dee"))
	dee.ask(order(wire.Kick, "eve"))
	eve.hears("dee has removed eve")
	ada.ask(wire.Leave{})
	cyd.sees("dee1 ada away bob1 cyd1")
	dee.ask(order(wire.LeaveParty, ""))
	cyd.sees("bob1 ada away cyd1")
	joinPlayer(t, hubs[1], "ada", wire.Play{Name: "ada"}).sees("bob1 ada1 cyd1")
	cyd.sees("bob1 ada1 cyd1")
	bob.ask(order(wire.Kick, "ada"))
	bob.ask(order(wire.LeaveParty, ""))
	cyd.sees("")
	cyd.await("nobody's health", func() bool { return len(cyd.view.Party) == 0 })
}

func TestThePartyAndWatchersFollowAPlayerToAnotherFloor(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	prepare(t, hubs[0], "ada", onSecondFloor)
	prepare(t, hubs[1], "bob", func(c *game.Character, _ *store.Batch) { c.Deepest = 2 })
	ada, bob := joinPlayer(t, hubs[0], "ada", wire.Play{Name: "ada"}), joinPlayer(t, hubs[1], "bob", wire.Play{Name: "bob"})
	cyd := gather(t, hubs, "cyd")[0]
	ada.recruit(bob, cyd)
	cyd.sees("ada2 bob1 cyd1")
	cyd.ask(wire.Watch{Name: "bob"})
	bob.hears("cyd is watching you")
	cyd.await("bob's view", func() bool { return cyd.watched != nil && cyd.watched.Self.Name == "bob" })

	bob.ask(order(wire.JoinMember, "ada"))
	cyd.await("bob's view from below", func() bool { return cyd.watched.Zone == ada.view.Zone })
	cyd.sees("ada2 bob2 cyd1")
	if cyd.view.Zone.Depth != 1 {
		t.Errorf("the watcher is in %v", cyd.view.Zone)
	}
}

func TestWatchingEndsWhenEitherWantsItTo(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	players := gather(t, hubs, "ada", "bob")
	ada, bob := players[0], players[1]
	ada.ask(wire.Watch{Name: "bob"})
	bob.ask(wire.Watch{Name: "ada"})
	ada.ask(wire.Watch{})
	bob.hears("ada has stopped watching")
	ada.updates.mu.Lock()
	if ada.updates.watched.unread {
		t.Error("a watched view waits for one who has stopped")
	}
	ada.updates.mu.Unlock()

	open(t, hubs[1], "ada's", wire.Create{Name: "ada2"}, wire.Watchable{})
	bob.hears("WatchEnded{ada does not want")
	bob.refused(wire.Watch{Name: "ada"}, "does not want")
	ada.ask(wire.Watchable{Allow: true})
	bob.ask(wire.Watch{Name: "ada"})
	ada.Close()
	bob.hears("WatchEnded{ada has left")
	bob.refused(wire.Watch{Name: "ada"}, "not online")
}

func TestMailIsMentionedListedAndCollectedAtTheMailbox(t *testing.T) {
	h, _ := newTestHub(t)
	prepare(t, h, "ada", func(c *game.Character, b *store.Batch) {
		b.Letters = []game.Letter{
			{To: c.ID, Item: game.Item{ID: 1, Kind: "copper_ring"}, Note: "won"},
			{To: c.ID, Item: game.Item{ID: 2}, Gold: 120},
		}
	})
	ada := joinPlayer(t, h, "ada", wire.Play{Name: "ada"})
	ada.hears("2 letters wait")
	want := []wire.Letter{{ID: 1, What: h.cfg.World.Pack().ItemName("copper_ring"), Note: "won"}, {ID: 2, What: "120 gold"}}
	if box := ada.ask(wire.ListMail{}).(wire.Mailbox); !slices.Equal(box.Letters, want) {
		t.Errorf("the mail is %+v", box)
	}

	i := slices.IndexFunc(ada.view.Actors, func(a wire.Actor) bool { return a.Name == "mailbox" })
	ada.Send(wire.Intent{Seq: 1, Kind: wire.WalkTo, At: ada.view.Actors[i].At})
	ada.hears("wire.Visit")
	if box := ada.ask(wire.Collect{ID: 2}).(wire.Mailbox); !slices.Equal(box.Letters, want[:1]) {
		t.Errorf("after taking the gold the mail is %+v", box)
	}
	if box := ada.ask(wire.Collect{}).(wire.Mailbox); len(box.Letters) > 0 {
		t.Errorf("after taking all the mail is %+v", box)
	}
}

func TestChatDoesNotPushAPartyOutOfASlowClientsQueue(t *testing.T) {
	q := newUpdateQueue()
	q.Deliver(wire.Update{Events: []wire.Event{wire.Party{ID: 7}}})
	for i := range 3 * maxEvents {
		q.Deliver(wire.Update{Events: []wire.Event{wire.Chat{Text: fmt.Sprint(i)}}})
	}
	update, err := q.take(t.Context(), nil)
	if err != nil || len(update.Events) != maxEvents {
		t.Fatalf("got %d events, and %v", len(update.Events), err)
	}
	if _, kept := update.Events[0].(wire.Party); !kept || update.Events[maxEvents-1] != (wire.Chat{Text: fmt.Sprint(3*maxEvents - 1)}) {
		t.Errorf("got %v", update.Events)
	}
}
