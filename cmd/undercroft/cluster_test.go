//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/undercroft/cmd/undercroft/internal/rig"
	"example.com/undercroft/game"
	"example.com/undercroft/server/testdata/pgtest"
)

// commonGround adds to cellars a third floor, a creature worth sharing, and for
// each newcomer a full bag and a medal in the mail.
const commonGround = `
floor.lowest = { name = "Lowest", depth = 3, width = 20, height = 20, rooms = 3, min_side = 5, max_side = 5 }
creature.ox = { name = "ox", wanders = false, abilities = ["nip"], loot = ["purse"] }
loot.purse.gold = 7
fixture.mailbox = { name = "mailbox", glyph = "=", mailbox = true }
item.baton = { name = "baton" }
item.medal = { name = "medal" }
goods = { bag_size = 1, start = ["baton"] }
quest.come = { name = "Come", items = ["medal"], objectives = [{ kind = "reach", text = "Come", depth = 1 }] }
`

// featureCluster is a cluster of three nodes that do everything, with a player on each.
// Its methods are promises, which are tried in turn because a cluster is slow to start.
type featureCluster struct {
	adminServer   // the first node
	cluster       *rig.Cluster
	second, third *rig.Server
	ada, bob, cyd *rig.Client
}

func TestThreeNodesAreOneWorld(t *testing.T) {
	t.Parallel()
	w := featureCluster{adminServer: adminServer{t: t, admins: filepath.Join(t.TempDir(), "keys"), pack: filepath.Join(t.TempDir(), "pack.toml")}}
	w.write(w.admins, keyLine("root"))
	w.write(w.pack, strings.Replace(cellars, `"Upper",`, `"Upper", mapped = true, fixtures = ["mailbox"],`, 1)+commonGround)
	w.cluster = rig.StartCluster(t, "--seed", "7", "--admins", w.admins, "--content", filepath.Dir(w.pack))
	w.Server, w.second, w.third = w.cluster.Add("all"), w.cluster.Add("all"), w.cluster.Add("all")

	// This comes first, so that the wait for it passes during the rest.
	doomed := w.cluster.Add("gateway")
	doomed.Join("Zed").Step(rig.North)
	if !w.online("Zed") {
		t.Error("who leaves out a player on another node")
	}
	doomed.Stop(os.Kill)
	killed := time.Now()

	w.ada, w.bob, w.cyd = w.Join("Ada", withKey("ada")), w.second.Join("Bob", withKey("bob")), w.third.Join("Cyd", withKey("cyd"))
	w.allShowOneHostKey()
	w.aNodeThatDiffersDoesNotServe()
	w.playersSeeAndWatchEachOther()
	w.twoFightOneCreatureAndShareItsLoot()
	w.chatAndPartiesReachEveryNode()
	w.zonesGoToTheLeastLoadedNode()
	w.theConsoleReachesEveryZone()
	w.aSecondLoginTakesOverTheBody()
	w.aRevokedKeyEndsItsSessionsEverywhere()
	w.aReloadReachesEveryNode()
	w.mailIsCollectedThroughAnyNode()
	w.aPersonIsRenamedExportedAndErasedFromAnotherNode()
	w.kicksAndBansReachEveryNode()

	rig.Until(t, "the killed gateway's player to leave who", func() bool { return !w.online("Zed") })
	t.Logf("a killed gateway's player was gone from who within %v", time.Since(killed).Round(time.Second))
	for _, node := range []*rig.Server{w.Server, w.second, w.third} {
		if strings.Contains(node.Log(), "level=ERROR") {
			t.Errorf("node %s logged an error", node.Node())
		}
	}
	w.kicksBansAndMaintenanceHoldWithoutNATS()
}

func (w *featureCluster) online(name string) bool {
	return strings.Contains(w.Exec("script", "who --json").Stdout, `"`+name+`"`)
}

func (w *featureCluster) allShowOneHostKey() {
	if w.second.Fingerprint != w.Fingerprint || w.third.Fingerprint != w.Fingerprint {
		w.t.Errorf("the host keys are %s, %s and %s", w.Fingerprint, w.second.Fingerprint, w.third.Fingerprint)
	}
}

func (w *featureCluster) aNodeThatDiffersDoesNotServe() {
	refusesToServe(w.t, "give it the same pack", w.cluster.Flags("--content", "testdata/swarm")...)
	refusesToServe(w.t, "the same --nats", w.cluster.Flags("--nats", rig.StartNATS(w.t))...)
}

func (w *featureCluster) playersSeeAndWatchEachOther() {
	there := w.bob.Step(rig.East)
	w.ada.WaitMap("Bob's step", func(m rig.Map) bool { return m.Tile(there).Text == "@" })
	there = w.ada.Step(rig.West)
	w.bob.WaitMap("Ada's step", func(m rig.Map) bool { return m.Tile(there).Text == "@" })

	enterLine(w.cyd, "/watch Bob")
	w.cyd.WaitFor("WATCHING Bob")
	w.bob.WaitFor("Cyd is watching you")
	enterLine(w.bob, "/watchers off")
	w.cyd.Wait("the watching to end", func(s rig.Screen) bool { return !s.Contains("WATCHING") })
}

func (w *featureCluster) twoFightOneCreatureAndShareItsLoot() {
	w.do("spawn Cyd ox")
	fighters := []*rig.Client{w.ada, w.bob}
	for _, c := range fighters {
		c.WaitMap("the ox", func(m rig.Map) bool { return len(m.Creatures()) == 1 })
	}
	for _, c := range fighters {
		c.Hunter()()
	}
	for _, c := range fighters {
		c.WaitMap("the ox to fall", func(m rig.Map) bool { return len(m.Creatures()) == 0 })
		c.WaitFor("Pick up 7 gold")
		c.Press("e")
		c.Wait("a share of the loot", func(s rig.Screen) bool { return s.Gold() == 7 })
	}
	if gold := w.cyd.Screen().Gold(); gold != 0 {
		w.t.Errorf("a bystander has %d gold", gold)
	}
}

func (w *featureCluster) chatAndPartiesReachEveryNode() {
	formParty(w.ada, w.bob, "Bob")
	enterLine(w.ada, "hello 世界")
	w.cyd.WaitFor("<Ada> hello 世界")
	enterLine(w.ada, "/p party secret")
	w.bob.WaitFor("[party] <Ada> party secret")
	enterLine(w.bob, "/w Ada whispered secret")
	w.ada.WaitFor("[from Bob] whispered secret")
	enterLine(w.bob, "/all good evening")
	if s := w.cyd.WaitFor("[all] <Bob> good evening"); s.Contains("secret") {
		w.t.Errorf("Cyd overheard:\n%s", s)
	}
	enterLine(w.bob, "/leave")
	w.ada.Wait("the party to end", func(s rig.Screen) bool { return !s.Contains("PARTY") })
}

func (w *featureCluster) zonesGoToTheLeastLoadedNode() {
	w.do("teleport Bob 2")
	w.bob.Wait("depth 2", func(s rig.Screen) bool { return s.Depth() == 2 })
	w.do("teleport Cyd 3")
	w.cyd.Wait("depth 3", func(s rig.Screen) bool { return s.Depth() == 3 })
	var zones []struct{ Node string }
	w.read("zones", &zones)
	if len(zones) != 3 || len(map[string]bool{zones[0].Node: true, zones[1].Node: true, zones[2].Node: true}) != 3 {
		w.t.Errorf("the zones are on %v, want one on each node", zones)
	}
}

func (w *featureCluster) theConsoleReachesEveryZone() {
	var status struct{ Players, Zones, Nodes int }
	rig.Until(w.t, "the killed gateway's lease to run out", func() bool { return !strings.Contains(w.do("status"), "did not answer") })
	w.read("status", &status)
	if status.Players < 3 || status.Zones != 3 || status.Nodes != 3 {
		w.t.Errorf("the status is %+v", status)
	}
	for i, name := range []string{"Ada", "Bob", "Cyd"} {
		zone := fmt.Sprint(i+1, ".1")
		var seen struct{ Entity uint64 }
		w.read("inspect "+name, &seen)
		w.do(fmt.Sprint("entity ", zone, " ", seen.Entity), name)
		w.do("map "+zone, name, "###")
		w.do("watch "+name, "@", "###")
		w.do("players "+name, "127.0.0.1")
		w.expect(keyOf("root"), "spawn "+zone+" dragon", 1, "dragon")
	}
	w.do("coverage", "damage")
	w.do("announce supper is ready")
	w.cyd.WaitFor("supper is ready")
}

func (w *featureCluster) aSecondLoginTakesOverTheBody() {
	there := w.cyd.Step(rig.East)
	again := w.second.Join("Cyd", withKey("cyd"))
	w.expectDisconnect(w.cyd, "another connection")
	if s := again.Screen(); s.Position() != there || s.Depth() != 3 {
		w.t.Errorf("want Cyd at %v on depth 3:\n%s", there, s)
	}
	again.Step(rig.West)
	w.cyd = again
}

func (w *featureCluster) aRevokedKeyEndsItsSessionsEverywhere() {
	code := w.Join("Dee", withKey("lost")).Quit()
	thief := w.third.Connect("x", withKey("lost"))
	thief.WaitFor(inPicker)
	dee := withCode(w.second, "Dee", code, withKey("fresh"))
	playsAs(dee, "Dee")
	dee.Press("/keys" + rig.Enter)
	dee.WaitFor(fingerprintOf("lost"))
	dee.Press(rig.Enter) // the older
	dee.WaitCode()
	dee.Press(rig.Down + rig.Enter)
	dee.WaitFor("The key is revoked")
	w.expectDisconnect(thief, "revoked")
	if thief.Screen().Code() != "" {
		w.t.Errorf("the thief was left with a code:\n%s", thief.Screen())
	}
}

func (w *featureCluster) aReloadReachesEveryNode() {
	text, err := os.ReadFile(w.pack)
	check(w.t, err)
	w.write(w.pack, strings.NewReplacer(`max = "10"`, `max = "44"`, "bag_size = 1", "bag_size = 2").Replace(string(text)))
	w.do("reload", "Reloaded")
	for _, c := range []*rig.Client{w.ada, w.bob, w.cyd} { // each in a zone on another node
		c.Wait("the new pack's health", func(s rig.Screen) bool { _, most := s.Health(); return most == 44 })
	}
}

// Of two players on different nodes, at least one is not on the zone's.
func (w *featureCluster) mailIsCollectedThroughAnyNode() {
	w.do("teleport Bob 1")
	w.bob.Wait("depth 1", func(s rig.Screen) bool { return s.Depth() == 1 })
	for _, c := range []*rig.Client{w.ada, w.bob} {
		c.Visit("=", "Take all that fits")
		c.Press(rig.Enter)
		c.WaitFor("2/2") // the reload has made room in the bag
	}
	if n := ask[int](w.t, w.cluster.DB, `SELECT count(*) FROM items WHERE kind = 'medal'`); n != 5 {
		w.t.Errorf("five characters have %d medals", n)
	}
}

func (w *featureCluster) kicksAndBansReachEveryNode() {
	w.do("kick Cyd too loud")
	w.expectDisconnect(w.cyd, "too loud")
	w.cyd = w.second.Join("Cyd", withKey("cyd"))
	w.do("ban Bob selling gold")
	w.expectDisconnect(w.bob, "selling gold")
	w.expectDisconnect(w.third.Connect("Bob", withKey("bob")), "selling gold")
}

func (w *featureCluster) kicksBansAndMaintenanceHoldWithoutNATS() {
	eve, fay := w.second.Join("Eve", withKey("eve")), w.second.Join("Fay", withKey("fay"))
	w.cluster.StopNATS()
	w.do("kick Fay too quiet")
	w.expectDisconnect(fay, "too quiet")
	w.do("ban Eve cheating")
	w.expectDisconnect(eve, "cheating")
	w.do("maintenance on new stairs")
	w.expectDisconnect(w.ada, "new stairs")
	w.expectDisconnect(w.cyd, "new stairs") // and not by the kick from before Cyd came back, which her node has read by now
}

// ask returns a query's one value. It connects afresh, so it outlasts a restart.
func ask[T any](t *testing.T, url, query string) (answer T) {
	t.Helper()
	db, err := pgx.Connect(t.Context(), url)
	check(t, err)
	defer db.Close(t.Context())
	check(t, db.QueryRow(t.Context(), query).Scan(&answer))
	return answer
}

// failoverCluster is two gateways, each with a player who hunts in the one zone, and two
// nodes that run zones. Each of its trials leaves it so, and nobody reconnects.
type failoverCluster struct {
	*rig.Cluster
	t       *testing.T
	hunters []*hunter
}

func TestAClusterPlaysOnThroughEveryFailure(t *testing.T) {
	t.Parallel()
	o := failoverCluster{Cluster: rig.StartCluster(t, "--content", rewardingSwarm(t), "--seed", "7"), t: t}
	zoneNodes := []*rig.Server{o.Add("zones"), o.Add("zones")}
	for _, name := range []string{"ada", "bob"} {
		c := o.Add("gateway").Join(name, withKey(name))
		o.hunters = append(o.hunters, &hunter{name: name, client: c, turn: c.Hunter()})
	}
	o.playOn()
	o.replaceInTurn(zoneNodes)
	o.killTheOwner()
	o.freezeTheOwner()
	o.restartNATS()
	o.restartPostgres()
}

// owner is the node that the zone's row names, or nil.
func (o *failoverCluster) owner() *rig.Server {
	return o.Node(ask[string](o.t, o.DB, `SELECT coalesce(min(node), '') FROM zones`))
}

// awaitNewOwner waits until a node has lost the zone to another.
func (o *failoverCluster) awaitNewOwner(old *rig.Server) {
	rig.Until(o.t, "another node to take the zone", func() bool { now := o.owner(); return now != nil && now != old })
}

// storedProgress is a character as stored, and the medals that it has, has been sent or has sold.
type storedProgress struct {
	game.Character
	Medals int
}

// audit reads the characters as of one moment, and checks that nothing is doubled.
func (o *failoverCluster) audit() map[string]storedProgress {
	o.t.Helper()
	all := ask[map[string]storedProgress](o.t, o.DB, `SELECT json_object_agg(name, record::jsonb || jsonb_build_object('Medals',
		(SELECT count(*) FILTER (WHERE kind = 'medal') + coalesce(sum(gold) FILTER (WHERE kind = ''), 0) FROM items WHERE holder = c.id)))
		FROM characters c`)
	for name, c := range all {
		done := questsDone(c.Character)
		if experience(c.Character) != c.Kills*swarmKill || done != c.Kills/questKills || c.Medals != done || c.Gold/questGold != done {
			o.t.Errorf("for %d kills, %s has %d experience, %d quests done, %d medals and %d gold",
				c.Kills, name, experience(c.Character), done, c.Medals, c.Gold)
		}
	}
	return all
}

// playOn hunts until each player has a new kill in the store and on their screen.
func (o *failoverCluster) playOn() {
	o.t.Helper()
	before := o.audit()
	rig.Until(o.t, "a new kill by each player", func() bool {
		now, all := o.audit(), true
		for _, h := range o.hunters {
			if was := before[h.name]; now[h.name].Kills <= was.Kills || h.client.Screen().Level() <= was.Level {
				h.turn()
				all = false
			}
		}
		return all
	})
}

// losingNothing checks that all that the players have seen outlasts a trial.
func (o *failoverCluster) losingNothing(trial func()) {
	o.t.Helper()
	var seen []rig.Screen
	for _, h := range o.hunters {
		seen = append(seen, h.client.Screen())
	}
	trial()
	stored := o.audit()
	for i, h := range o.hunters {
		for _, g := range gains {
			if has := g.stored(stored[h.name].Character); has < g.seen(seen[i]) {
				o.t.Errorf("%s saw %d %s, and has %d", h.name, g.seen(seen[i]), g.name, has)
			}
		}
	}
	o.playOn()
}

// replaceInTurn stops the owner first, and then the other, which by then may be.
func (o *failoverCluster) replaceInTurn(nodes []*rig.Server) {
	if nodes[0] != o.owner() {
		nodes[0], nodes[1] = nodes[1], nodes[0]
	}
	for _, node := range nodes {
		o.losingNothing(func() {
			began := time.Now()
			if status := node.Stop(syscall.SIGTERM); status != 0 {
				o.t.Errorf("a drained node left with status %d", status)
			}
			o.awaitNewOwner(node)
			o.t.Logf("SIGTERM: the zone was on another node after %v", time.Since(began).Round(time.Millisecond))
			o.Add("zones")
		})
	}
}

func (o *failoverCluster) killTheOwner() {
	owner := o.owner()
	for _, h := range o.hunters {
		h.seen = nil
	}
	hunt(o.t, o.hunters, 0)
	crash := time.Now()
	owner.Stop(os.Kill)
	stored := o.audit()
	for _, h := range o.hunters {
		h.look()
		for _, g := range gains {
			has, last := g.stored(stored[h.name].Character), g.seen(h.client.Screen())
			if lost := h.lost(g, has, crash); lost > time.Second || has > last+g.perSecond {
				o.t.Errorf("%s saw %d %s and has %d, which is %v lost", h.name, last, g.name, has, lost)
			}
		}
	}
	o.awaitNewOwner(owner)
	moved := time.Since(crash)
	if moved > 10*time.Second {
		o.t.Errorf("the zone stood still for %v", moved)
	}
	o.playOn()
	o.t.Logf("SIGKILL: the zone was on another node after %v, and each player had a new kill after %v",
		moved.Round(time.Millisecond), time.Since(crash).Round(time.Millisecond))
	o.Add("zones")
}

func (o *failoverCluster) freezeTheOwner() {
	owner := o.owner()
	owner.Signal(syscall.SIGSTOP)
	o.awaitNewOwner(owner)
	o.playOn() // so that what the old owner has is out of date
	newer := o.audit()
	owner.Signal(syscall.SIGCONT)
	owner.WaitLog("its save was refused")
	for name, c := range o.audit() {
		if c.Kills < newer[name].Kills {
			o.t.Errorf("%s had %d kills, and has %d now that the old owner is back", name, newer[name].Kills, c.Kills)
		}
	}
	o.playOn()
}

func (o *failoverCluster) restartNATS() {
	o.losingNothing(func() {
		o.StopNATS()
		rig.Until(o.t, "every lease to run out", func() bool {
			return ask[bool](o.t, o.DB, `SELECT max(renewed_at + lasts) < extract(epoch FROM now()) * 1000 FROM nodes`)
		})
		o.StartNATS()
	})
}

func (o *failoverCluster) restartPostgres() {
	o.losingNothing(func() {
		owner := o.owner()
		before := strings.Count(owner.Log(), "could not renew")
		o.Postgres.Stop()
		rig.Until(o.t, "the owner to miss the database", func() bool { return strings.Count(owner.Log(), "could not renew") > before })
		o.Postgres.Restart()
	})
}

func TestAMigratedWorldIsServedFromPostgresAlone(t *testing.T) {
	t.Parallel()
	url, old := pgtest.Start(t).NewDatabase(t), rig.Start(t, "--content", swarmWith(t, "floor.loft.sanctuary = true"))
	ada := old.Join("ada", withKey("ada"))
	there := ada.Step(rig.East)
	ada.Quit()
	old.Stop(syscall.SIGTERM)
	if got := rig.Run(t, rig.Command(t, "migrate", "--db", url, "--data", old.Data)); got.Status != 0 {
		t.Fatalf("migrate: %+v", got)
	}

	server := rig.Start(t, "--db", url, "--content", swarmWith(t, "floor.loft.sanctuary = true"))
	ada = server.Connect("ada", withKey("ada"))
	if s := playsAs(ada, "ada"); s.Position() != there || server.Fingerprint != old.Fingerprint {
		t.Errorf("want ada at %v and host key %s, got %s and:\n%s", there, old.Fingerprint, server.Fingerprint, s)
	}
	ada.Step(rig.West)
	refusesToServe(t, "--nats", "--db", url, "--content", "testdata/swarm")
}
