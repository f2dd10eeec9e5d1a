package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

// Each limit is longer than the one before, so that the nearest cause is the one
// that is mended or reported.
const (
	// maxPause is how long a node may fall silent in a transaction, and so hold its locks.
	maxPause = 3 * time.Second
	// maxLockWait outlasts a node that has fallen silent.
	maxLockWait  = 4 * time.Second
	maxStatement = 6 * time.Second
	// maxSilence is how long the server may take to answer before it is taken for gone.
	maxSilence = 7 * time.Second
)

const (
	maxConnecting      = 5 * time.Second
	maxPostgresReaders = 8

	// Advisory locks, which are each database's own. The numbers mean nothing.
	clusterLock   = "7563001"
	migrationLock = "7563002"

	// clock is the database's time in Unix milliseconds. Nodes' clocks may disagree.
	clock = `(extract(epoch FROM clock_timestamp()) * 1000)::bigint`
)

var postgresDialect = dialect{
	goose: goose.DialectPostgres,
	// Whatever the server's default: a statement that waited for a lock must see
	// what its holder wrote.
	begin: "BEGIN ISOLATION LEVEL READ COMMITTED",
}

// OpenPostgres opens, for the named node, a database that other nodes may have
// open too, making or upgrading its tables as needed. It refuses, without
// changing it, one that a newer release wrote, or that needs upgrading while a node
// runs on it. Nothing is freed: zones and characters may be in other nodes' hands.
// Lost connections are made again when they are next needed. No error shows the password.
func OpenPostgres(ctx context.Context, url, node string) (*Store, error) {
	if node == "" {
		return nil, errors.New("a node needs a name")
	}
	config, err := preparePostgres(ctx, url)
	if err != nil {
		return nil, err
	}
	limit(config, "lock_timeout", maxLockWait)
	limit(config, "statement_timeout", maxStatement)
	dial := config.DialFunc
	config.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return deadlineConn{conn}, nil
	}
	renewals := pool(config, 1)
	s := newStore(postgresDialect, pool(config, 1), pool(config, maxPostgresReaders), renewals)
	s.writer.node, s.writer.renewals = node, renewals
	return s, nil
}

// preparePostgres reads a URL, and brings that database's tables up to date.
func preparePostgres(ctx context.Context, url string) (*pgx.ConnConfig, error) {
	config, err := parsePostgres(url)
	if err != nil {
		return nil, err
	}
	db := pool(config, 2) // one holds the lock while the other migrates
	defer db.Close()
	conn, err := db.Conn(ctx)
	if err != nil {
		return nil, unreachable(config, err)
	}
	defer conn.Close()
	if err := migratePostgres(ctx, db, conn); err != nil {
		return nil, fmt.Errorf("%s %w", describe(config), err)
	}
	return config, nil
}

// CheckPostgresURL refuses a URL that OpenPostgres could not read, without connecting.
func CheckPostgresURL(url string) error {
	_, err := parsePostgres(url)
	return err
}

func parsePostgres(url string) (*pgx.ConnConfig, error) {
	// The parser's own words are left out: they quote the URL, and in a malformed
	// one there is no telling which part is the password.
	malformed := errors.New("--db is not a usable PostgreSQL URL; write it as postgres://USER:PASSWORD@HOST:5432/DATABASE, " +
		"with %-escapes for any of @ / ? # % in the password, and check its options and the files that they name")
	scheme, rest, _ := strings.Cut(url, "://")
	if scheme != "postgres" && scheme != "postgresql" {
		return nil, malformed
	}
	// An unescaped / or @ would make part of the password pass for a host or a database.
	address, _, _ := strings.Cut(rest, "?")
	if at := strings.LastIndexByte(address, '@'); at >= 0 && strings.ContainsAny(address[:at], "/@") {
		return nil, malformed
	}
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, malformed
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = maxConnecting
	}
	if config.RuntimeParams["application_name"] == "" {
		config.RuntimeParams["application_name"] = "undercroft"
	}
	limit(config, "idle_in_transaction_session_timeout", maxPause)
	return config, nil
}

// limit has each new connection set a time limit, after any that it sets already.
// That takes a statement, because a pooler refuses such start-up parameters.
func limit(config *pgx.ConnConfig, setting string, to time.Duration) {
	earlier := config.AfterConnect
	config.AfterConnect = func(ctx context.Context, conn *pgconn.PgConn) error {
		if earlier != nil {
			if err := earlier(ctx, conn); err != nil {
				return err
			}
		}
		ctx, cancel := context.WithTimeout(ctx, maxConnecting)
		defer cancel()
		return conn.Exec(ctx, fmt.Sprintf("SET %s = %d", setting, to.Milliseconds())).Close()
	}
}

// pool makes a pool of at most size connections, which stay open.
func pool(config *pgx.ConnConfig, size int) *sql.DB {
	db := stdlib.OpenDB(*config.Copy())
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	return db
}

func describe(config *pgx.ConnConfig) string {
	return fmt.Sprintf("the PostgreSQL database %q at %s", config.Database, net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port))))
}

func unreachable(config *pgx.ConnConfig, err error) error {
	return fmt.Errorf("cannot connect to %s: %s; check --db, and that PostgreSQL is running", describe(config), lastCause(err))
}

// lastCause is one line for a failure to connect, where pgx gives one for each attempt.
func lastCause(err error) string {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return refusal.Message
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return failure.Err.Error()
	}
	text := err.Error()
	return strings.TrimSpace(text[strings.LastIndexByte(text, '\n')+1:])
}

// migratePostgres runs the migrations that db lacks, one node at a time. The lock
// ends with conn's session. An error reads on from the name of the database.
func migratePostgres(ctx context.Context, db *sql.DB, conn *sql.Conn) error {
	steps, err := migrations(postgresDialect, db)
	if err != nil {
		return fmt.Errorf("cannot be prepared: %w", err)
	}
	sources := steps.ListSources()
	known := sources[len(sources)-1].Version
	if version, err := postgresVersion(ctx, conn); err == nil && version == known {
		return nil
	}

	if _, err := conn.ExecContext(ctx, `SELECT pg_advisory_lock(`+migrationLock+`)`); err != nil {
		return fmt.Errorf("cannot be locked: %w", err)
	}
	switch version, err := postgresVersion(ctx, conn); {
	case errors.Is(err, errForeign):
		return fmt.Errorf("%w, and has tables of its own; make an empty one with createdb", err)
	case err != nil:
		return fmt.Errorf("cannot be read: %w", err)
	case version > known:
		return fmt.Errorf("%w (format %d, and this one reads up to %d); upgrade Undercroft", errNewer, version, known)
	case version > 0 && version < known:
		if err := checkNoLiveNodes(ctx, conn); err != nil {
			return err
		}
	}
	if _, err := steps.Up(ctx); err != nil {
		return fmt.Errorf("cannot be given its tables: %w; the user in --db should own it", err)
	}
	return nil
}

// checkNoLiveNodes keeps the tables from changing under the nodes of an earlier release.
// An error reads on from the name of the database.
func checkNoLiveNodes(ctx context.Context, conn *sql.Conn) error {
	const undefinedTable = "42P01" // the first start got no further
	var node string
	err := conn.QueryRowContext(ctx, `SELECT id FROM nodes WHERE `+sinceRenewal+` < lasts ORDER BY id LIMIT 1`).Scan(&node)
	cause, _ := errors.AsType[*pgconn.PgError](err)
	switch {
	case errors.Is(err, sql.ErrNoRows), cause != nil && cause.Code == undefinedTable:
		return nil
	case err != nil:
		return fmt.Errorf("cannot be read: %w", err)
	}
	return fmt.Errorf("is in use by node %s, of an earlier release, and was left as it is; stop every node before starting this one", node)
}

// postgresVersion returns the schema's version, which is 0 if there is no schema yet.
func postgresVersion(ctx context.Context, conn *sql.Conn) (version int64, err error) {
	var tables, ours int
	err = conn.QueryRowContext(ctx, `SELECT count(*), count(*) FILTER (WHERE tablename = $1) FROM pg_tables
		WHERE schemaname = current_schema()`, versionTable).Scan(&tables, &ours)
	switch {
	case err != nil || tables == 0:
		return 0, err
	case ours == 0:
		return 0, errForeign
	}
	err = conn.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM `+versionTable).Scan(&version)
	return version, err
}

// deadlineConn gives up on an answer after maxSilence. Without it a server that
// has vanished would hold a caller until TCP gives up, many minutes later.
type deadlineConn struct{ net.Conn }

func (c deadlineConn) Write(request []byte) (int, error) {
	if err := c.SetDeadline(time.Now().Add(maxSilence)); err != nil {
		return 0, err
	}
	return c.Conn.Write(request)
}

// shared reports whether other nodes may be writing to the database too.
func (d dialect) shared() bool { return d.goose == goose.DialectPostgres }

// join sets the time of a transaction on a shared database, having first waited
// for the cluster lock if it is wanted.
func (t *tx) join(inTurn bool) error {
	t.clusterLocked = inTurn
	if inTurn {
		return t.row(`SELECT ` + clock + ` FROM pg_advisory_xact_lock(` + clusterLock + `)`).Scan(&t.now)
	}
	// Without the cluster lock it soon gives way, and is run again with it. That ends a
	// deadlock long before PostgreSQL, after a second, would look for one.
	return t.row(`SELECT ` + clock + ` FROM set_config('lock_timeout', '50ms', TRUE)`).Scan(&t.now)
}

// isConflict reports whether a statement lost to another node's transaction, and
// may well succeed if it is tried again.
func isConflict(err error) bool {
	const deadlock, lockTimeout = "40P01", "55P03"
	cause, ok := errors.AsType[*pgconn.PgError](err)
	return ok && (cause.Code == deadlock || cause.Code == lockTimeout)
}
