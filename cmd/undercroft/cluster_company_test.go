//go:build unix

package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// commons is a game in which an ox drops a horn for each who has hurt it. Key 2 hurts
// all that is near and key 3 kills it, so no fight depends on timing.
const commons = `
game = { title = "Commons" }
player = { attack = "tap", abilities = ["tap", "prod", "fell"], pace = "150ms" }
vital.health = { name = "HP", max = "10" }
goods = { bag_size = 2 }
ability.tap = { name = "Tap", cooldown = "500ms", effects = [{ kind = "damage", amount = 0 }] }
ability.prod = { name = "Prod", aim = "self", area = { shape = "square", radius = 4 }, effects = [{ kind = "damage", amount = 1 }] }
ability.fell = { name = "Fell", aim = "self", area = { shape = "square", radius = 4 }, effects = [{ kind = "damage", amount = 99 }] }
creature.ox = { name = "ox", wanders = false, abilities = ["tap"], loot = ["horn"] }
loot.horn.drops = [{ item = "horn" }]
item.horn = { name = "horn" }
fixture.mailbox = { name = "mailbox", glyph = "=", mailbox = true }
floor.upper = { name = "Upper", depth = 1, width = 20, height = 20, rooms = 3, min_side = 5, max_side = 5, mapped = true, fixtures = ["mailbox"] }
floor.lower = { name = "Lower", depth = 2, width = 20, height = 20, rooms = 3, min_side = 5, max_side = 5 }
`

// companyCluster is two gateways and two nodes that run zones. Ada plays through the east
// gateway, and Bob through the west. Its methods are promises, tried in turn on one cluster.
type companyCluster struct {
	t          *testing.T
	east, west adminServer
	ada, bob   *rig.Client
	webhook    *webhookMock
}

func TestPeopleMeetAcrossTwoGateways(t *testing.T) {
	t.Parallel()
	s := adminServer{t: t, admins: filepath.Join(t.TempDir(), "keys"), pack: filepath.Join(t.TempDir(), "pack.toml")}
	s.write(s.admins, keyLine("root")+"moderator "+keyLine("mod"))
	s.write(s.pack, commons)
	w := companyCluster{t: t, east: s, west: s, webhook: startWebhookMock(t)}
	cluster := rig.StartCluster(t, "--seed", "7", "--admins", s.admins, "--content", filepath.Dir(s.pack),
		"--webhook", w.webhook.url+"/s3cret", "--webhook-reports")
	nodes := []*rig.Server{cluster.Add("zones"), cluster.Add("zones"), cluster.Add("gateway"), cluster.Add("gateway")}
	w.east.Server, w.west.Server = nodes[2], nodes[3]
	w.ada, w.bob = w.enter(w.east, "Ada"), w.enter(w.west, "Bob")

	w.aPartyFormsAndSharesARoll()
	w.aPartyHoldsAcrossFloors()
	w.ignoreAndMuteHold()
	w.aPartyOutlastsAChangeOfGateway()
	w.mailIsCollectedOnceAndHasItsHistory()
	w.friendsHearOfEachOther()
	w.aReportIsHeardAnsweredAndPosted()
	w.aTimedAnnouncementIsSaidOnce()
	w.staffRenameAndEraseSomeoneOnAnotherNode()
	w.thePrivateDoorShutsOnEveryGateway()

	if n := w.webhook.count(`"content"`); n != 1 {
		t.Errorf("four nodes made %d posts of one report", n)
	}
	for _, node := range nodes {
		if strings.Contains(node.Log(), "level=ERROR") || strings.Contains(node.Log(), "s3cret") {
			t.Errorf("node %s logged an error, or the webhook's URL:\n%s", node.Node(), node.Log())
		}
	}
}

// enter plays a character on a screen so large that few lines wrap or scroll away.
func (w *companyCluster) enter(at adminServer, name string) *rig.Client {
	return at.Join(name, keyOf(strings.ToLower(name)), rig.Size(200, 60))
}

// clearLine removes a line that was refused, and so has been kept.
const clearLine = "\x15"

// types enters a line, and waits for an answer that must not be part of it.
func types(c *rig.Client, line, answer string) rig.Screen {
	enterLine(c, line)
	return c.WaitFor(answer)
}

func waitMatch(c *rig.Client, pattern string) {
	shown := regexp.MustCompile(pattern)
	c.Wait(pattern, func(s rig.Screen) bool { return shown.MatchString(s.String()) })
}

func waitDepth(c *rig.Client, depth int) {
	c.Wait("another floor", func(s rig.Screen) bool { return s.Playing() && s.Depth() == depth })
}

func (w *companyCluster) aPartyFormsAndSharesARoll() {
	types(w.bob, "/invite Ada", "You have invited Ada")
	w.ada.WaitFor("invites you")
	types(w.ada, "/decline", "You have declined")
	w.bob.WaitFor("Ada has declined")
	types(w.ada, "/invite Bob", "You have invited Bob")
	w.bob.WaitFor("invites you")
	types(w.bob, "/accept", "Bob has joined the party")
	waitMatch(w.ada, `@b Bob +10/10`)
	types(w.ada, "/loot need", "rule is now need-greed")
	w.bob.WaitFor("rule is now need-greed")
	types(w.ada, "/say ready", "<Ada> ready") // which follows the new rule to the zone
	types(w.bob, "/say steady", "<Bob> steady")
	w.ada.WaitFor("<Bob> steady")

	w.west.do("spawn Bob ox")
	w.bob.Press("2")
	hurt := regexp.MustCompile(`(?m) ox +\d+ +\d+ +9\b`)
	rig.Until(w.t, "the ox to be hurt", func() bool { return hurt.MatchString(w.east.do("map 1.1")) })
	w.ada.Press("3")
	for _, c := range []*rig.Client{w.ada, w.bob} {
		c.WaitFor("Greed")
	}
	w.ada.Press("g")
	w.bob.Press("n")
	w.ada.WaitFor("Bob wins the horn (need")
}

func (w *companyCluster) aPartyHoldsAcrossFloors() {
	w.east.do("teleport Bob 2")
	waitDepth(w.bob, 2)
	var zones []struct{ Node string }
	w.west.read("zones", &zones)
	if len(zones) != 2 || zones[0].Node == zones[1].Node {
		w.t.Fatalf("the zones are on %v, want one on each node", zones)
	}
	waitMatch(w.ada, `Bob +depth 2`)
	types(w.ada, "/say upstairs only", "<Ada> upstairs only")
	types(w.ada, "/p where are you", "<Ada> where are you")
	if s := w.bob.WaitFor("[party] <Ada> where are you"); s.Contains("upstairs only") {
		w.t.Errorf("Bob heard through the floor:\n%s", s)
	}
	types(w.bob, "/w Ada below", "[to Ada] below")
	w.ada.WaitFor("[from Bob] below")
	types(w.ada, "/r come back", "[to Bob] come back")
	w.bob.WaitFor("[from Ada] come back")

	types(w.ada, "/join Bob", "You have not reached")
	enterLine(w.bob, "/join Ada")
	waitDepth(w.bob, 1)
	waitMatch(w.bob, `@a Ada +10/10`)
}

func (w *companyCluster) ignoreAndMuteHold() {
	types(w.ada, "/ignore Bob", "You ignore Bob")
	types(w.bob, "/w Ada unheard", "[to Ada] unheard")
	types(w.bob, "/p unheard", "[party] <Bob> unheard")
	types(w.bob, "/say unheard too", "<Bob> unheard too")
	// These reach Ada by the same ways as Bob's lines, and after them.
	w.west.do("give Ada gold 3")
	w.west.do("announce closing soon")
	w.ada.WaitFor("You receive 3 gold")
	if s := w.ada.WaitFor("closing soon"); s.Contains("unheard") {
		w.t.Errorf("Ada heard Bob while ignoring him:\n%s", s)
	}
	types(w.ada, "/unignore Bob", "You no longer ignore Bob")

	w.east.do("mute Bob")
	w.bob.WaitFor("You are muted")
	enterLine(w.bob, "/p silenced")
	w.bob.Wait("a refusal", func(s rig.Screen) bool { return strings.Count(s.String(), "You are muted") > 1 })
	w.east.do("unmute Bob")
	types(w.bob, clearLine+"/p sorry", "<Bob> sorry")
	if s := w.ada.WaitFor("[party] <Bob> sorry"); s.Contains("silenced") {
		w.t.Errorf("Ada heard Bob while he was muted:\n%s", s)
	}
}

// Bob is away for a gift, and then he and Ada have changed gateways.
func (w *companyCluster) aPartyOutlastsAChangeOfGateway() {
	types(w.ada, "/leader Bob", "Bob now leads")
	w.bob.WaitFor("Bob now leads")
	w.ada = w.enter(w.west, "Ada") // which takes over her body
	w.bob.Quit()
	waitMatch(w.ada, `Bob +offline`)
	types(w.ada, "/w Bob hello", "Bob is not online")
	w.west.do("give Bob horn", "Mailed")

	w.bob = w.enter(w.east, "Bob")
	waitMatch(w.ada, `@b Bob +10/10`)
	types(w.bob, "/p back again", "<Bob> back again")
	w.ada.WaitFor("[party] <Bob> back again")
	types(w.ada, clearLine+"/leave", "Ada has left the party")
	w.bob.Wait("the party to end", func(s rig.Screen) bool { return !s.Contains("PARTY") })
}

func (w *companyCluster) mailIsCollectedOnceAndHasItsHistory() {
	w.bob.WaitFor("A gift from the staff")
	w.bob.Visit("=", "Take all that fits")
	w.bob.Press(rig.Enter)
	w.bob.WaitFor("2/2")
	var history []struct{ Change, How, With string }
	rig.Until(w.t, "the collection to be saved", func() bool {
		w.west.read("history Bob", &history)
		return len(history) >= 3
	})
	if got, want := fmt.Sprint(history), "[{got mail } {mailed gift staff root@desk} {got roll ox}]"; got != want {
		w.t.Errorf("Bob's history is %s, want %s", got, want)
	}
	var bob struct {
		Goods []struct{ Item, Where string }
	}
	w.east.read("inspect Bob", &bob)
	if got := fmt.Sprint(bob.Goods); got != "[{horn bag} {horn bag}]" {
		w.t.Errorf("Bob has %s", got)
	}
	w.bob.Press(rig.Esc)
	w.bob.Wait("the mailbox to close", func(s rig.Screen) bool { return !s.Contains("Walk on") })
}
