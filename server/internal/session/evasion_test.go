package session

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// alias enters a new character of a player's account.
func (p *player) alias(h *Hub, name string) *player {
	p.t.Helper()
	other := &player{Session: open(p.t, h, p.name+"'s", wire.Create{Name: name}), t: p.t, name: name}
	other.await("a view", func() bool { return other.view != nil })
	return other
}

func TestAMutedPersonReachesNobodyUnderAnyName(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	players := gather(t, hubs, "ada", "pest")
	ada, pest := players[0], players[1]
	pest.ask(order(wire.Invite, "ada"))
	joinAsAdmin(t, hubs[0]).ask(command("mute pest"))
	ada.refused(order(wire.AcceptInvite, "pest"), "no invitation")

	for _, p := range []*player{pest, pest.alias(hubs[0], "later")} {
		for _, channel := range []wire.Channel{wire.Nearby, wire.ToParty, wire.Everyone, wire.Whisper} {
			p.refused(wire.Say{Channel: channel, To: "ada", Text: "buzz"}, "muted")
		}
		p.refused(order(wire.Invite, "ada"), "muted")
		p.refused(wire.Watch{Name: "ada"}, "muted")
	}
	ada.recruit(pest) // they may still play with whoever asks them
	pest.ask(order(wire.LeaveParty, ""))
}

func TestIgnoringHoldsForThePersonUnderEveryName(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	players := gather(t, hubs, "ada", "pest", "cyd")
	ada, pest, cyd := players[0], players[1], players[2]
	earlier := pest.alias(hubs[1], "earlier")
	earlier.ask(wire.Watch{Name: "ada"})
	ada.ask(order(wire.Invite, "earlier"))

	ada.ask(wire.Ignore{Name: "pest"})
	earlier.hears("does not want to be watched")
	earlier.refused(order(wire.AcceptInvite, "ada"), "no invitation")
	later := pest.alias(hubs[1], "later")
	for _, p := range []*player{earlier, later} {
		for _, channel := range []wire.Channel{wire.Nearby, wire.Whisper, wire.Everyone} {
			p.ask(wire.Say{Channel: channel, To: "ada", Text: "buzz"})
		}
		p.ask(order(wire.Invite, "ada"))
		p.refused(wire.Watch{Name: "ada"}, "does not want to be watched")
	}
	ada.refused(order(wire.AcceptInvite, ""), "no invitation")
	cyd.ask(wire.Say{Channel: wire.Everyone, Text: "hello"})
	ada.hears("hello")
	if ada.hasHeard("buzz") || ada.hasHeard("Invitation") {
		t.Errorf("ada heard %q", ada.heard)
	}
	if names := ada.ask(wire.Ignore{}).(wire.IgnoreList).Names; !slices.Equal(names, []string{"pest"}) {
		t.Errorf("the list is %q, which gives away other names", names)
	}

	ada.ask(wire.Ignore{Name: "later", Stop: true})
	pest.ask(wire.Say{Channel: wire.Whisper, To: "ada", Text: "sorry"})
	ada.hears("sorry")
}

func TestAnIgnoredLeaderCannotFillTheLogWithPartyNews(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	players := gather(t, hubs, "ada", "pest")
	ada, pest := players[0], players[1]
	pest.recruit(ada)
	ada.ask(wire.Ignore{Name: "pest"})
	pest.ask(wire.PartyOrder{Verb: wire.ShareBy, Rule: wire.MasterLoot})
	ada.await("the new rule", func() bool { return ada.party.Rule == wire.MasterLoot })
	pest.ask(order(wire.Kick, "ada"))
	ada.hears("has removed ada")
	if ada.hasHeard("loot rule") {
		t.Errorf("ada heard %q", ada.heard)
	}
}

func TestWhoeverIsOutOfAPartyIsOffItsPrivateFloor(t *testing.T) {
	const bossDepth = 4
	for name, part := range map[string]func(ada, bob *player, h *Hub) (goes, stays *player){
		"kicked": func(ada, bob *player, _ *Hub) (*player, *player) {
			ada.ask(order(wire.Kick, "bob"))
			return bob, ada
		},
		"the leader leaves": func(ada, bob *player, _ *Hub) (*player, *player) {
			ada.ask(order(wire.LeaveParty, ""))
			return ada, bob
		},
		"kicked with the link down": func(ada, bob *player, h *Hub) (*player, *player) {
			bob.Close()
			ada.ask(order(wire.Kick, "bob"))
			ada.await("bob's body to go", func() bool { return ada.view.Players == 1 })
			return joinPlayer(ada.t, h, "bob", wire.Play{Name: "bob"}), ada
		},
	} {
		t.Run(name, func(t *testing.T) {
			hubs, _, _ := newTestHubs(t)
			var players []*player
			for i, name := range []string{"ada", "bob"} {
				prepare(t, hubs[i], name, func(c *game.Character, _ *store.Batch) { c.Depth, c.Deepest = bossDepth, bossDepth })
				players = append(players, joinPlayer(t, hubs[i], name, wire.Play{Name: name}))
			}
			ada, bob := players[0], players[1]
			floor := ada.view.Zone
			ada.recruit(bob)
			bob.ask(order(wire.JoinMember, "ada"))
			bob.await("ada's floor", func() bool { return bob.view.Zone == floor })
			ada.await("bob", func() bool { return ada.view.Players == 2 })

			goes, stays := part(ada, bob, hubs[1])
			goes.await("another copy", func() bool { return goes.view.Zone != floor })
			stays.await("being alone", func() bool { return stays.view.Players == 1 })
			if goes.view.Zone.Depth != bossDepth || stays.view.Zone != floor {
				t.Errorf("from %v, %s went to %v and %s to %v", floor, goes.name, goes.view.Zone, stays.name, stays.view.Zone)
			}
		})
	}
}

func TestABanComesWithNoNewCode(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	ada, root := gather(t, hubs, "ada")[0], joinAsAdmin(t, hubs[1])
	guest := &player{Session: open(t, hubs[0], "", wire.Create{Name: "gus"}), t: t, name: "gus"}
	code := guest.ask(wire.AskCode{}).(wire.Code).Text
	root.ask(command("ban ada"))
	root.ask(command("ban gus"))
	<-ada.Expelled().Done()
	<-guest.Expelled().Done()

	for who, c := range map[string]struct {
		session *Session
		code    string
	}{
		"ada": {ada.Session, ""}, "ada, on coming back": {open(t, hubs[1], "ada's"), ""}, "the guest": {guest.Session, code},
	} {
		_, err := c.session.Request(t.Context(), wire.Hello{})
		if farewell, ok := errors.AsType[*wire.Farewell](err); !ok || !strings.Contains(farewell.Reason, "banned") || farewell.Code != c.code {
			t.Errorf("%s got %#v, want a ban and the code %q", who, err, c.code)
		}
	}
}
