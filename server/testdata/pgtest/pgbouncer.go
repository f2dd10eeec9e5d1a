package pgtest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// Pooled starts a PgBouncer with its default settings, which pool by session, and
// returns the URL by which it leads to one of the server's databases. If it is
// not installed the test is skipped, or fails if CI is set.
func (s *Server) Pooled(t testing.TB, url string) string {
	t.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/pgbouncer") // off an ordinary user's PATH
	}
	if err != nil {
		lacking(t, "this test needs PgBouncer; on Debian, install pgbouncer")
	}

	port := s.freePort()
	settings, users := filepath.Join(s.dir, "pgbouncer.ini"), filepath.Join(s.dir, "pgbouncer.users")
	s.check(os.WriteFile(users, fmt.Appendf(nil, "%q %q\n", "undercroft", s.password), 0o600))
	s.check(os.WriteFile(settings, fmt.Appendf(nil, `[databases]
* = host=127.0.0.1 port=%d
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = scram-sha-256
auth_file = %s
`, s.port, port, users), 0o600))
	pooler := exec.Command(program, settings)
	s.check(handOver(pooler, settings, users))
	s.check(pooler.Start())
	t.Cleanup(func() {
		_ = pooler.Process.Kill()
		_ = pooler.Wait() // reports the kill
	})

	pooled := strings.Replace(url, ":"+strconv.Itoa(s.port)+"/", ":"+strconv.Itoa(port)+"/", 1)
	late, poll := time.After(patience), time.Tick(20*time.Millisecond)
	for {
		conn, err := pgconn.Connect(t.Context(), pooled)
		if err == nil {
			s.check(conn.Close(t.Context()))
			return pooled
		}
		select {
		case <-poll:
		case <-late:
			t.Fatalf("PgBouncer did not start: %v", err)
		}
	}
}
