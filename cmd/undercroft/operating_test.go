package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode"

	"golang.org/x/crypto/ssh"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// announcedURL returns the first match of a pattern in what the server printed.
func announcedURL(t *testing.T, server *rig.Server, pattern string) string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(server.Stdout())
	if match == nil {
		t.Fatalf("no %s in %q", pattern, server.Stdout())
	}
	return match[1]
}

func metricsURL(t *testing.T, server *rig.Server) string {
	t.Helper()
	return announcedURL(t, server, `(http://\S+)/metrics`)
}

func askHTTP(t *testing.T, url string) (status int, page string) {
	t.Helper()
	answer, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close()
	body, err := io.ReadAll(answer.Body)
	if err != nil {
		t.Fatal(err)
	}
	return answer.StatusCode, string(body)
}

func TestMetricsAreOnTheirOwnPortAlone(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--metrics", "localhost:0", "--http", "localhost:0")
	private, public := metricsURL(t, server), announcedURL(t, server, `(http://localhost:\d+)\n`)
	server.Join("zebedee")
	for _, path := range []string{"/metrics", "/healthz", "/readyz", "/debug/pprof/", "/debug/pprof/heap"} {
		if status, page := askHTTP(t, private+path); status != http.StatusOK {
			t.Errorf("%s is %d: %s", path, status, page)
		}
		if status, _ := askHTTP(t, public+path); status != http.StatusNotFound {
			t.Errorf("on the public port, %s is %d", path, status)
		}
	}

	_, page := askHTTP(t, private+"/metrics")
	for _, want := range []string{`players 1\n`, `zones 1\n`, `traffic_bytes_total{direction="sent"} [1-9]`} {
		if !regexp.MustCompile(`\nundercroft_` + want).MatchString(page) {
			t.Errorf("no undercroft_%s in\n%s", want, page)
		}
	}
	if strings.Contains(strings.ToLower(page), "zebedee") {
		t.Error("the metrics name a player")
	}
}

// operate runs an admin command, with a key that it puts in the admins file.
func operate(t *testing.T, server *rig.Server, command string) {
	t.Helper()
	key := rig.Key("operator")
	if err := os.WriteFile(filepath.Join(server.Data, "admins"), ssh.MarshalAuthorizedKey(key.PublicKey()), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := server.Exec("operator", "admin "+command, rig.Keys(key)); got.Status != 0 {
		t.Fatalf("%s: %+v", command, got)
	}
}

func TestAServerInMaintenanceIsNotReady(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--metrics", "localhost:0")
	url := metricsURL(t, server) + "/readyz"
	operate(t, server, "maintenance on")
	if status, page := askHTTP(t, url); status != http.StatusServiceUnavailable || !strings.Contains(page, "maintenance") {
		t.Errorf("during: %d %q", status, page)
	}
	operate(t, server, "maintenance off")
	if status, page := askHTTP(t, url); status != http.StatusOK {
		t.Errorf("after: %d %q", status, page)
	}
}

func TestAStoppingServerIsNotReady(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--metrics", "localhost:0")
	url := metricsURL(t, server) + "/readyz"
	server.Join("ada") // who is given a moment's warning
	last := make(chan string, 1)
	go func() {
		var page []byte
		defer func() { last <- string(page) }()
		for {
			answer, err := http.Get(url)
			if err != nil {
				return
			}
			page, _ = io.ReadAll(answer.Body)
			answer.Body.Close()
			if strings.Contains(string(page), "open: shutting down") {
				return
			}
		}
	}()
	server.Stop(syscall.SIGTERM)
	if page := <-last; !strings.Contains(page, "open: shutting down") {
		t.Errorf("to the end, it answered %q", page)
	}
}

func TestBadOperatingFlagsAreOneLine(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for variable, want := range map[string]string{
		"UNDERCROFT_METRICS=" + taken.Addr().String(): "--metrics",
		"UNDERCROFT_METRICS=9464":                     "HOST:PORT",
		"UNDERCROFT_LOG_FORMAT=xml":                   "json",
		"UNDERCROFT_LOG_LEVEL=loud":                   "warn",
	} {
		cmd := rig.Command(t, "--ssh", "localhost:0")
		cmd.Env = append(cmd.Env, variable)
		if got := rig.Run(t, cmd); got.Status == 0 || strings.Count(got.Stderr, "\n") != 1 || !strings.Contains(got.Stderr, want) {
			t.Errorf("%s: got %+v, want one line with %q", variable, got, want)
		}
	}
}

func TestTextInTheLogIsInertInBothFormats(t *testing.T) {
	t.Parallel()
	for _, said := range []string{"\x1b[2J", "\x1b]52;c;eA==\a", "\r\nlevel=ERROR", "\u009b2J", "\u202e", "\x7f", "\U000e0041", "é漢"} {
		for _, format := range []string{"text", "json"} {
			var out strings.Builder
			logFlags{LogFormat: format, LogLevel: "info"}.logger(&out).Info(said, "said", said, said, fmt.Errorf("%s\xff", said))
			line := strings.TrimSuffix(out.String(), "\n")
			if strings.ContainsFunc(line, func(r rune) bool { return !unicode.IsPrint(r) }) {
				t.Errorf("%s: %q was logged as %q", format, said, line)
			}
			var record struct{ Said string }
			if err := json.Unmarshal([]byte(line), &record); format == "json" && (err != nil || record.Said != said) {
				t.Errorf("%q was read back as %q: %v", said, record.Said, err)
			}
		}
	}
}

func TestTheLogTakesItsFormatAndLevelFromFlags(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--log-format", "json")
	server.Stop(syscall.SIGTERM)
	var first struct{ Level, Msg string }
	if err := json.NewDecoder(strings.NewReader(server.Log())).Decode(&first); err != nil || first.Level == "" || first.Msg == "" {
		t.Errorf("logged %q: %v", server.Log(), err)
	}

	server = rig.Start(t, "--log-level", "error")
	server.Stop(syscall.SIGTERM)
	if server.Log() != "" {
		t.Errorf("with nothing wrong, it logged %q", server.Log())
	}
}

// dialAs logs in as a proxy would for a client at some address.
func dialAs(t *testing.T, server *rig.Server, client string) (*ssh.Client, error) {
	t.Helper()
	socket, err := net.Dial("tcp", server.Addr())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { socket.Close() })
	_ = socket.SetDeadline(time.Now().Add(time.Minute)) // only a failing test waits for it
	fmt.Fprintf(socket, "PROXY TCP4 %s 127.0.0.1 4242 22\r\n", client)
	conn, channels, requests, err := ssh.NewClientConn(socket, server.Addr(), &ssh.ClientConfig{
		User: "ada", Auth: []ssh.AuthMethod{ssh.PublicKeys(rig.Key("ada"))}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(conn, channels, requests), nil
}

func TestBehindAProxyTheRealAddressCounts(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--trusted-proxies", "127.0.0.1", "--max-per-address", "1")
	for _, client := range []string{"192.0.2.1", "192.0.2.2"} {
		if _, err := dialAs(t, server, client); err != nil {
			t.Fatalf("%s: %v", client, err)
		}
	}
	if _, err := dialAs(t, server, "192.0.2.1"); err == nil || !strings.Contains(err.Error(), "from your address") {
		t.Errorf("a second connection got %v", err)
	}
	server.Join("bob") // from the proxy's machine, with no header
	server.WaitLog("addr=192.0.2.1 ")
}

func TestBehindAProxyABanFallsOnTheRealAddress(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--trusted-proxies", "127.0.0.1")
	operate(t, server, "ban 192.0.2.0/24 Flooding")
	conn, err := dialAs(t, server, "192.0.2.1")
	if err != nil {
		t.Fatal(err)
	}
	session, err := conn.NewSession()
	if err != nil {
		t.Fatal(err)
	}
	if err := session.RequestPty("xterm", 24, 80, nil); err != nil {
		t.Fatal(err)
	}
	if _, err := session.StdinPipe(); err != nil { // held open, or the game would end for that
		t.Fatal(err)
	}
	if out, err := session.CombinedOutput(""); !strings.Contains(string(out), "Flooding") {
		t.Errorf("the banned client got %q and %v", out, err)
	}
	server.Join("bob") // the proxy's own address is not banned
}

func TestAStrangersProxyHeaderIsRefused(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	if _, err := dialAs(t, server, "192.0.2.1"); err == nil {
		t.Error("it was let in")
	}
	server.WaitLog("--trusted-proxies")
	server.Stop(syscall.SIGTERM)
	if strings.Contains(server.Log(), "192.0.2.1") {
		t.Error("the log has the address claimed")
	}
}

func TestTheOperatorsManualHasEveryFlag(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/operating.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, flag := range regexp.MustCompile(`--[a-z-]+=`).FindAllString(rig.Run(t, rig.Command(t, "serve", "--help")).Stdout, -1) {
		if row := "| `" + strings.TrimSuffix(flag, "=") + " "; !strings.Contains(string(manual), row) {
			t.Errorf("docs/operating.md has no row that begins %q", row)
		}
	}
}
