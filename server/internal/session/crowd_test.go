package session

import (
	"database/sql"
	"errors"
	"fmt"
	"net/netip"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/testdata/pgtest"
)

// crowdRows copies the character Model, number 1, and its one delve to each number i
// in the table crowd, with what a played character leaves in the other tables.
const crowdRows = `
INSERT INTO accounts (id, created_at) SELECT i, {now} FROM crowd;
INSERT INTO account_keys (fingerprint, account, added_at, used_at) SELECT 'key' || i, i, {now}, {now} FROM crowd;
INSERT INTO characters (id, account, name, skeleton, level, depth, deepest, played_at, record)
	SELECT i, i, 'Folk' || i, 'folk' || i, 1 + i % 20, 1, 1 + i % 9, {now} - 3600000 - i * 1000,
	replace(replace(record, '"Model"', '"Folk' || i || '"'), '"id":1,', '"id":' || i || ',') FROM crowd, characters WHERE id = 1;
INSERT INTO items (id, holder, mailed, ordinal, kind, worn, gold, note)
	SELECT i * 10 + n, i, n = 4, n, 'cellar_knife', '', 0, '' FROM crowd, five;
INSERT INTO movements (holder, ordinal, moved_at, zone, change, item, step, kind, level, affixes, gold, how, what, other)
	SELECT i, n + 1, {now}, '1.1', 'got', i * 10 + n, 1, 'cellar_knife', 0, '', 0, 'trade', '', i - 1 FROM crowd, five;
INSERT INTO parcels (id, holder, other, returned, sent_at, due_at, item, kind, level, affixes, gold, note)
	SELECT i, i, i - 1, FALSE, {now}, {now} + 86400000, 0, '', 0, '', 5, '' FROM crowd WHERE i % 2 = 0;
INSERT INTO notices (id, recipient, about, minor, body, made_at) SELECT 1000 + i, i, i - 1, FALSE, '{name} has met your ghost.', {now} FROM crowd;
INSERT INTO friendships (asker, asked, state, changed_at) SELECT i, i - 1, 'agreed', {now} FROM crowd;
INSERT INTO ignores (account, ignored) SELECT i, 1 FROM crowd;
INSERT INTO runs (id, day, seed, counts_until, started_at, ended_at, score, summary, report)
	SELECT 'r' || i, day, seed, counts_until, started_at, ended_at, i,
	replace(replace(summary, id, 'r' || i), '"Model"', '"Folk' || i || '"'),
	replace(replace(report, id, 'r' || i), '"Model"', '"Folk' || i || '"') FROM crowd, runs;
INSERT INTO run_members (run, member, started_at) SELECT 'r' || i, i, {now} FROM crowd;
INSERT INTO board_entries (board, holder, score, set_at, run) SELECT 'all-time', '[' || i || ']', i, {now}, 'r' || i FROM crowd;
INSERT INTO board_entries (board, holder, score, set_at, run) SELECT 'day ' || day, '[' || i || ']', i, {now}, id
	FROM crowd JOIN runs ON id = 'r' || i WHERE i % 10 = 1;
INSERT INTO daily_tries (account, day, run, streak) SELECT i, day, id, 1 FROM crowd JOIN runs ON id = 'r' || i WHERE i % 10 = 1;
INSERT INTO audit (id, done_at, done_by, fingerprint, rank_held, command, outcome)
	SELECT i, {now}, 'mod', 'key', 'moderator', 'kick Folk' || i, 'Kicked Folk' || i || '.' FROM crowd;
INSERT INTO reports (id, filed_at, reporter_account, reporter, accused_account, accused, reason, closed_at)
	SELECT i, {now}, i, i, i - 1, i - 1, 'rude', {now} FROM crowd WHERE i % 10 = 2;
INSERT INTO report_lines (report, ordinal, heard_at, channel, account, speaker, body)
	SELECT id, n, {now}, 'nearby', accused_account, 'Folk' || accused, 'boo' FROM reports, five;
INSERT INTO former_names (digest, name, account, bearer, forbidden, given_up_at)
	SELECT 'digest' || i, 'Was' || i, i, i, FALSE, {now} FROM crowd WHERE i % 10 = 3;
INSERT INTO passes (id, account, entry_code, note, made_by, made_at) SELECT i, i, 0, '', 'mod', {now} FROM crowd WHERE i % 20 = 4;
INSERT INTO sanctions (id, penalty, scope, subject, target, reason, imposed_by, imposed_at)
	SELECT i, 'ban', 'account', CAST(i AS TEXT), 'Folk' || i, '', 'mod', {now} FROM crowd WHERE i % 100 = 99;
DELETE FROM counters WHERE name IN ('accounts', 'characters', 'notices', 'audit', 'reports', 'passes', 'sanctions');
INSERT INTO counters (name, value) VALUES ('accounts', {size}), ('characters', {size}), ('notices', {size} + 1000), ('audit', {size}),
	('reports', {size}), ('passes', {size}), ('sanctions', {size})`

// database makes an empty store, and a second way into it.
type database func(*testing.B) (*store.Store, *sql.DB)

func sqliteDatabase(b *testing.B) (*store.Store, *sql.DB) {
	dir := b.TempDir()
	db, errStore := store.Open(b.Context(), dir)
	raw, errRaw := sql.Open("sqlite", filepath.Join(dir, store.File)+"?_pragma=busy_timeout(10000)")
	if err := errors.Join(errStore, errRaw); err != nil {
		b.Fatal(err)
	}
	return db, raw
}

func postgresDatabase(b *testing.B) (*store.Store, *sql.DB) {
	url := pgtest.Start(b).NewDatabase(b)
	db, errStore := store.OpenPostgres(b.Context(), url, "east")
	raw, errRaw := sql.Open("pgx", url)
	if err := errors.Join(errStore, errRaw); err != nil {
		b.Fatal(err)
	}
	return db, raw
}

// crowd is a server with many characters, none of whom is online.
type crowd struct {
	b    *testing.B
	hub  *Hub
	root *player
}

func newCrowd(b *testing.B, empty database, size int) *crowd {
	db, raw := empty(b)
	b.Cleanup(func() { raw.Close() })
	hubs, _, _, _ := newHubsOn(b, db, game.DefaultPack())
	model := joinPlayer(b, hubs[0], "Model", wire.Create{Name: "Model"})
	model.start(wire.StartRun{Daily: true})
	model.awaitPlay()
	model.Send(wire.Intent{Kind: wire.GiveUp})
	model.result()
	model.ask(wire.Leave{})

	script := `CREATE TEMP TABLE crowd AS WITH RECURSIVE c (i) AS (SELECT CAST(2 AS BIGINT) UNION ALL SELECT i + 1 FROM c WHERE i < {size}) SELECT i FROM c;
		CREATE TEMP TABLE five AS SELECT i - 2 AS n FROM crowd WHERE i < 7;` + crowdRows
	if db.Shared() {
		script += `; ANALYZE` // as PostgreSQL does by itself, in time
	}
	script = strings.NewReplacer("{size}", strconv.Itoa(size), "{now}", fmt.Sprint(time.Now().UnixMilli())).Replace(script)
	if _, err := raw.ExecContext(b.Context(), script); err != nil {
		b.Fatal(err)
	}
	return &crowd{b: b, hub: hubs[0], root: &player{Session: open(b, hubs[0], adminKey), t: b, name: "the admin"}}
}

// greet opens the first screen of character n's player, who has an address of their own.
func (c *crowd) greet(n int) *player {
	s := c.hub.Open(Identity{Key: fmt.Sprint("key", n), Addr: netip.AddrFrom4([4]byte{127, 1, byte(n >> 8), byte(n)})})
	c.b.Cleanup(s.Close)
	p := &player{Session: s, t: c.b, name: fmt.Sprint("Folk", n)}
	p.ask(wire.Hello{})
	return p
}
