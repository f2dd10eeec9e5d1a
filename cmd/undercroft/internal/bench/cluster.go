package bench

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const databaseTimeout = 30 * time.Second

// clusterNodes are a node with every zone and a node with every player, so that
// each key and each view crosses NATS.
func (t trial) clusterNodes(db string) []node {
	var nodes []node
	for _, role := range []string{"zones", "gateway"} {
		n := t.gameNode(role, "--role", role)
		n.env = []string{"UNDERCROFT_DB=" + db, "UNDERCROFT_NATS=" + t.NATS} // flags would show passwords to ps
		n.zonesOnly = role == "zones"
		nodes = append(nodes, n)
	}
	return nodes
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}

// checkDB goes by the hosts that the driver would try, which a URL's query and
// the PG variables can name too. No error repeats the URL, which may hold a password.
func checkDB(db string) error {
	config, err := pgconn.ParseConfig(db)
	if _, errURL := url.Parse(db); err != nil || errURL != nil || !strings.HasPrefix(db, "postgres://") && !strings.HasPrefix(db, "postgresql://") {
		return errors.New("--db is not a PostgreSQL URL, such as postgres://localhost/bench")
	}
	hosts := []string{config.Host}
	for _, fallback := range config.Fallbacks {
		hosts = append(hosts, fallback.Host)
	}
	for _, host := range hosts {
		if isSocket := strings.HasPrefix(host, "/"); !isSocket && !isLoopback(host) {
			return fmt.Errorf("--db names %q, and the benchmark stays on this machine: use localhost", host)
		}
	}
	return nil
}

func checkNATS(servers string) error {
	for server := range strings.SplitSeq(servers, ",") {
		u, err := url.Parse(server)
		if err != nil || u.Host == "" {
			return errors.New("--nats is not a NATS URL, such as nats://localhost:4222")
		}
		if !isLoopback(u.Hostname()) {
			return fmt.Errorf("--nats names %q, and the benchmark stays on this machine: use localhost", u.Hostname())
		}
	}
	return nil
}

// createTempDatabase makes a schema in an empty database, and returns the URL that
// puts a world there. Once it is dropped, the database is fit for the next run.
func createTempDatabase(ctx context.Context, db string) (inSchema string, drop func() error, err error) {
	u, err := url.Parse(db)
	if err != nil {
		return "", nil, err
	}
	schema := "bench_" + strings.ToLower(rand.Text()[:8])
	err = withDatabase(ctx, db, func(ctx context.Context, conn *pgx.Conn) error {
		var tables int
		const count = `SELECT count(*) FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema')`
		if err := conn.QueryRow(ctx, count).Scan(&tables); err != nil {
			return err
		}
		if tables > 0 {
			return errors.New("it already holds a world, or other tables; give the benchmark an empty one, as from: createdb bench")
		}
		_, err := conn.Exec(ctx, "CREATE SCHEMA "+schema)
		return err
	})
	query := u.Query()
	query.Set("search_path", schema)
	u.RawQuery = query.Encode()
	return u.String(), func() error {
		return withDatabase(context.WithoutCancel(ctx), db, func(ctx context.Context, conn *pgx.Conn) error {
			_, err := conn.Exec(ctx, "DROP SCHEMA "+schema+" CASCADE")
			return err
		})
	}, err
}

func withDatabase(ctx context.Context, db string, use func(context.Context, *pgx.Conn) error) error {
	ctx, cancel := context.WithTimeout(ctx, databaseTimeout)
	defer cancel()
	conn, err := pgx.Connect(ctx, db)
	if err == nil {
		err = errors.Join(use(ctx, conn), conn.Close(ctx))
	}
	if err != nil {
		return fmt.Errorf("cannot use the database of --db: %w", err)
	}
	return nil
}
