//go:build unix

package main

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib"
	"github.com/tidwall/gjson"

	"example.com/undercroft/cmd/undercroft/internal/rig"
	"example.com/undercroft/game"
)

// bazaar has two empty floors with a mailbox on each. Nothing in it makes or spends goods
// once a newcomer has had five blades and some gold.
const bazaar = `
game = { title = "Bazaar" }
player = { attack = "tap", abilities = ["tap"], pace = "50ms" }
vital.health = { name = "HP", max = "10" }
stat.might = { name = "Might", base = 1 }
ability.tap = { name = "Tap", effects = [{ kind = "damage", amount = 1 }] }
goods = { slots = ["hand"], bag_size = 24, start = ["blade", "blade", "blade", "blade", "blade"], trade = true, parcel_days = 7 }
item.blade = { name = "blade", slot = "hand", bonuses = { might = 1 } }
affix.keen = { name = "keen", bonuses = { might = 2 } }
fixture.mailbox = { name = "mailbox", glyph = "=", mailbox = true }
quest.come = { name = "Come", gold = 1000, objectives = [{ kind = "reach", text = "Come", depth = 1 }] }
floor.square = { name = "Square", depth = 1, mapped = true, width = 20, height = 20, rooms = 3, min_side = 5, max_side = 5, fixtures = ["mailbox"] }
floor.cellar = { name = "Cellar", depth = 2, mapped = true, width = 20, height = 20, rooms = 3, min_side = 5, max_side = 5, fixtures = ["mailbox"] }
`

func bazaarFlags(t *testing.T) []string {
	t.Helper()
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "pack.toml"), []byte(bazaar), 0o600))
	return []string{"--seed", "7", "--content", dir, "--http", "localhost:0"}
}

// dealer is a player of the JSON protocol, with the latest message of each type.
type dealer struct {
	*apiClient
	name   string
	latest map[string]gjson.Result
}

// dialDealer enters the world by "create" or "play". After a crash in a cluster, that is
// refused until the dead node's lease has run out.
func dialDealer(t *testing.T, server *rig.Server, name, how string) *dealer {
	t.Helper()
	d := &dealer{dialAPI(t, server), name, map[string]gjson.Result{}}
	d.sendf(`{"type":"hello","token":"%s"}`, strings.Repeat(name, 10))
	rig.Until(t, name+" to get in", func() bool {
		d.sendf(`{"type":%q,"name":%q}`, how, name)
		answer := d.take()
		for answer != "ok" && answer != "error" {
			answer = d.take()
		}
		return answer == "ok"
	})
	d.await("view", "self")
	return d
}

func (d *dealer) sendf(format string, args ...any) { d.send(fmt.Sprintf(format, args...)) }

// take reads one message, and returns its type.
func (d *dealer) take() string {
	d.t.Helper()
	data, err := d.read()
	if err != nil {
		d.t.Fatalf("%s: %v; the last line was %s, and the farewell %s", d.name, err, d.latest["log"].Raw, d.latest["farewell"].Raw)
	}
	message := gjson.ParseBytes(data)
	d.latest[message.Get("type").Str] = message
	return message.Get("type").Str
}

// await reads until the latest message of a type has something at a path, and returns that.
func (d *dealer) await(kind, path string) gjson.Result {
	d.t.Helper()
	for !d.latest[kind].Get(path).Exists() {
		if got := d.take(); got == "error" || got == "log" && d.latest[got].Get("tone").Str == "refused" {
			d.t.Fatalf("%s waited for %s of a %s, and got %s", d.name, path, kind, d.latest[got].Raw)
		}
	}
	return d.latest[kind].Get(path)
}

func (d *dealer) goToMailbox() {
	mailbox := d.await("view", `actors.#(name=="mailbox")`)
	d.sendf(`{"type":"walk","x":%d,"y":%d}`, mailbox.Get("x").Int(), mailbox.Get("y").Int())
	d.await("visit", "mailbox")
}

// bag lists the items that the dealer's sheet shows in the bag.
func (d *dealer) bag(h holdings) []game.Item {
	return slices.DeleteFunc(h.at(place{holder: d.name}), func(item game.Item) bool {
		return !d.latest["sheet"].Get(fmt.Sprintf(`bag.#(id=="%d")`, item.ID)).Exists()
	})
}

// sees reports whether the dealer's sheet shows just what is stored for them. They wear one item.
func (d *dealer) sees(h holdings) bool {
	own, sheet := place{holder: d.name}, d.latest["sheet"]
	shown := int(sheet.Get("bag.#").Int())
	return int(sheet.Get("gold").Int()) == h.gold[own] && len(d.bag(h)) == shown && len(h.at(own)) == shown+1
}

// exchange is a world in which ada and bob stand on one floor and cyd on another.
type exchange struct {
	t     *testing.T
	db    *sql.DB
	nodes []*rig.Server
	aim   func(depth int) // chooses the server to kill, for a deal at a depth
	crash func()          // kills it, and brings one up in its place

	dice    *rand.Rand
	first   holdings
	dealers [3]*dealer
}

var dealerNames = [3]string{"ada", "bob", "cyd"}

// found makes the characters, and gives their blades affixes and a level each.
func (x *exchange) found() {
	for _, name := range dealerNames {
		d := dialDealer(x.t, x.nodes[0], name, "create")
		if name == "cyd" {
			d.send(`{"type":"descend"}`)
			d.await("map", `[@this].#(depth==2)`)
		}
		d.send(`{"type":"leave"}`)
		d.await("farewell", "reason")
	}
	rig.Until(x.t, "all to be saved", func() bool {
		var held int
		check(x.t, x.db.QueryRow(`SELECT count(*) FROM characters WHERE zone_depth IS NOT NULL`).Scan(&held))
		return held == 0
	})
	_, err := x.db.Exec(`UPDATE items SET affixes = 'keen', level = 1 + ordinal WHERE worn = ''`)
	check(x.t, err)
	x.first, x.dice = readHoldings(x.t, x.db), rand.New(rand.NewPCG(*crashSeed, 2))
	if len(x.first.items) != 15 || x.first.coins() != 3000 {
		x.t.Fatalf("the world begins with:\n%v", x.first)
	}
}

// count reads the holdings, and fails the test unless every item and coin is there once.
func (x *exchange) count() holdings {
	x.t.Helper()
	h := readHoldings(x.t, x.db)
	if faults := h.faults(x.first); len(faults) > 0 {
		x.t.Fatal(strings.Join(faults, "\n"))
	}
	return h
}

// gather logs everyone in, each through any node, and returns what they have.
func (x *exchange) gather() (now holdings) {
	for i, name := range dealerNames {
		if old := x.dealers[i]; old != nil {
			_ = old.ws.CloseNow()
		}
		x.dealers[i] = dialDealer(x.t, x.nodes[x.dice.IntN(len(x.nodes))], name, "play")
	}
	rig.Until(x.t, "the database to agree with the players' sheets", func() bool { // a node that lived may have yet to save
		now = x.count()
		return !slices.ContainsFunc(x.dealers[:], func(d *dealer) bool { return !d.sees(now) })
	})
	return now
}

// deal is a move of goods that lacks only its last message.
type deal struct {
	name    string
	by      *dealer
	message string
	after   holdings
	// answer is the type of message that says that the deal is stored, if any does.
	answer string
}

// pick chooses up to so many items of a dealer's bag, and some of their gold.
func (x *exchange) pick(d *dealer, now holdings, most int) (items []game.Item, gold int) {
	items = d.bag(now)
	x.dice.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items[:min(most, len(items))], 1 + x.dice.IntN(now.gold[place{holder: d.name}]/10)
}

func (x *exchange) trade(now holdings) deal {
	first := x.dice.IntN(2)
	a, b, after := x.dealers[first], x.dealers[1-first], now.clone()
	a.sendf(`{"type":"trade","name":%q}`, b.name)
	b.await("view", "trade_asker")
	b.send(`{"type":"trade_accept"}`)
	for _, pair := range [][2]*dealer{{a, b}, {b, a}} {
		giver, taker := pair[0], pair[1]
		items, gold := x.pick(giver, now, 1+x.dice.IntN(2))
		giver.await("view", "trade")
		for _, item := range items {
			giver.sendf(`{"type":"trade_offer","item":"%d"}`, item.ID)
		}
		giver.sendf(`{"type":"trade_gold","gold":%d}`, gold)
		taker.await("view", fmt.Sprintf(`[trade.theirs].#(gold==%d)`, gold))
		after.move(place{holder: giver.name}, place{holder: taker.name}, gold, items...)
	}
	confirm := fmt.Sprintf(`{"type":"trade_confirm","revision":%d}`, a.await("view", "trade.revision").Int())
	a.send(confirm)
	b.await("view", `[trade.theirs].#(confirmed==true)`)
	return deal{name: "trade", by: b, message: confirm, after: after}
}

func (x *exchange) post(now holdings) deal {
	order := x.dice.Perm(len(x.dealers))
	from, to, after := x.dealers[order[0]], x.dealers[order[1]], now.clone()
	items, gold := x.pick(from, now, 1)
	after.move(place{holder: from.name}, place{to.name, true}, gold, items...)
	contents := fmt.Sprintf(`"gold":%d`, gold)
	for _, item := range items {
		contents += fmt.Sprintf(`,"item":"%d"`, item.ID)
	}
	from.goToMailbox()
	return deal{"sending", from, fmt.Sprintf(`{"type":"send_parcel","to":%q,"note":"yours",%s}`, to.name, contents), after, "mail"}
}

// collect has whoever has parcels take them. If nobody has, one is sent instead.
func (x *exchange) collect(now holdings) deal {
	for _, i := range x.dice.Perm(len(x.dealers)) {
		d, after := x.dealers[i], now.clone()
		if box := (place{d.name, true}); now.gold[box] > 0 {
			after.move(box, place{holder: d.name}, now.gold[box], now.at(box)...)
			d.goToMailbox()
			return deal{"collecting", d, `{"type":"collect"}`, after, "mail"}
		}
	}
	return x.post(now)
}

func (x *exchange) parcels() (n int) {
	check(x.t, x.db.QueryRow(`SELECT count(*) FROM parcels`).Scan(&n))
	return n
}

// survive kills a server in the midst of deals. Each must then be made whole or not at all.
func (x *exchange) survive(kills int) {
	x.found()
	outcomes, now := map[string]int{}, x.gather()
	for round := range kills {
		next := []func(holdings) deal{x.trade, x.post, x.collect}[round%3]
		if round%3 == 1 && x.parcels() >= 4 { // one more could meet a limit
			next = x.collect
		}
		d, before := next(now), now
		answered := d.answer != "" && x.dice.IntN(5) == 0
		moment := time.Duration(x.dice.Int64N(1 << (18 + x.dice.IntN(11)))) // up to a quarter of a second, and mostly far less
		x.aim(int(d.by.latest["map"].Get("depth").Int()))
		d.by.send(d.message)
		if answered {
			d.by.await(d.answer, "parcels")
		} else {
			<-time.After(moment)
		}
		x.crash()
		x.count()

		now = x.gather()
		switch now.String() {
		case d.after.String():
			outcomes[d.name+" made"]++
		case before.String():
			outcomes[d.name+" undone"]++
			if answered {
				x.t.Errorf("crash %d undid %s that had been answered", round+1, d.name)
			}
		default:
			x.t.Fatalf("crash %d, in %s, left:\n%v\n\nwhich is neither:\n%v\n\nnor:\n%v", round+1, d.name, now, before, d.after)
		}
	}
	x.t.Logf("%d crashes left %d items and %d coins, each in one place: %v", kills, len(now.items), now.coins(), outcomes)
}

func newExchange(t *testing.T) *exchange {
	server := rig.Start(t, bazaarFlags(t)...)
	return &exchange{t: t, db: database(t, server.Data, "rw"), nodes: []*rig.Server{server}, aim: func(int) {}, crash: func() { server.Restart(os.Kill) }}
}

func TestACrashInATradeOrAParcelLosesAndDoublesNothing(t *testing.T) {
	t.Parallel()
	newExchange(t).survive(*crashes)
}

func TestACrashOfANodeInATradeOrAParcelLosesAndDoublesNothing(t *testing.T) {
	t.Parallel()
	cluster := rig.StartCluster(t, bazaarFlags(t)...)
	db, err := sql.Open("pgx", cluster.DB)
	check(t, err)
	t.Cleanup(func() { db.Close() })
	x := &exchange{t: t, db: db, nodes: []*rig.Server{cluster.Add("all"), cluster.Add("all")}}
	var victim int
	// Mostly it is the node of the deal's zone that dies, and otherwise the other, which may be the dealer's gateway.
	x.aim = func(depth int) {
		var node string
		check(t, db.QueryRow(`SELECT node FROM zones WHERE depth = $1`, depth).Scan(&node))
		victim = slices.Index(x.nodes, cluster.Node(node))
		if x.dice.IntN(5) == 0 {
			victim = 1 - victim
		}
	}
	x.crash = func() {
		x.nodes[victim].Stop(os.Kill)
		x.nodes[victim] = cluster.Add("all")
	}
	x.survive(*crashes)
}

func TestTheCountAfterACrashFindsWhatIsPlanted(t *testing.T) {
	t.Parallel()
	x := newExchange(t)
	x.found()
	const plant = `INSERT INTO parcels (id, holder, returned, sent_at, item, kind, level, affixes, gold, note) `
	for _, c := range []struct{ statement, finding string }{
		{plant + `SELECT 1, holder, FALSE, 0, id, kind, level, affixes, 0, '' FROM items LIMIT 1`, "is in 2 places"},
		{plant + `SELECT 2, id, FALSE, 0, 0, '', 0, '', 1, '' FROM characters LIMIT 1`, "there are 3001 coins"},
		{`UPDATE items SET affixes = '' WHERE level = 3`, "is from nowhere"},
	} {
		_, err := x.db.Exec(c.statement)
		check(t, err)
		if faults := strings.Join(readHoldings(t, x.db).faults(x.first), "\n"); !strings.Contains(faults, c.finding) {
			t.Errorf("after %s\nthe count finds %q", c.statement, faults)
		}
	}
}
