package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/crypto/ssh"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

var soakFor = flag.Duration("soak", 0, "how long the soak lasts, as in 10m; without it there is none")

const (
	soakPlayers = 300
	// poolDescriptors is what the four readers of the database may hold. They are opened on
	// demand and then kept.
	poolDescriptors = 4 * 2
)

// resourceUsage is what the server holds at one moment.
type resourceUsage struct {
	goroutines, descriptors int
	heap                    int // in kB, just after a collection
}

func resourceUsageOf(t *testing.T, server *rig.Server) resourceUsage {
	t.Helper()
	base := strings.TrimSuffix(metricsURL(t, server), "/metrics")
	_, profile := askHTTP(t, base+"/debug/pprof/heap?gc=1&debug=1")
	_, metrics := askHTTP(t, base+"/metrics")
	figure := func(name string) int {
		match := regexp.MustCompile(`(?m)^` + name + ` (\S+)$`).FindStringSubmatch(metrics + profile)
		if match == nil {
			t.Fatalf("the metrics lack %s", name)
		}
		value, err := strconv.ParseFloat(match[1], 64)
		check(t, err)
		return int(value)
	}
	return resourceUsage{figure("go_goroutines"), figure("process_open_fds"), figure("# HeapAlloc =") >> 10}
}

// settleTo waits until the server holds no more than it did before.
func settleTo(t *testing.T, server *rig.Server, before resourceUsage, within time.Duration) (now resourceUsage) {
	t.Helper()
	for beat, deadline := time.Tick(within/200), time.Now().Add(within); ; <-beat {
		now = resourceUsageOf(t, server)
		if now.goroutines <= before.goroutines && now.descriptors <= before.descriptors+poolDescriptors {
			return now
		}
		if time.Now().After(deadline) {
			_, stacks := askHTTP(t, strings.TrimSuffix(metricsURL(t, server), "/metrics")+"/debug/pprof/goroutine?debug=1")
			t.Fatalf("the server began with %+v and is left with %+v:\n%s", before, now, stacks)
		}
	}
}

// rawClient is a bare client of either door's screen. It keeps no picture, so that
// hundreds cost little.
type rawClient struct {
	keys   io.Writer
	screen io.Reader
	socket *failing
}

// failing is a socket whose network can fail without a word to either end.
type failing struct {
	net.Conn
	down     atomic.Bool
	received atomic.Int64 // bytes
}

func (f *failing) Read(p []byte) (int, error) {
	n, err := f.Conn.Read(p)
	f.received.Add(int64(n))
	return n, err
}

func (f *failing) Write(p []byte) (int, error) {
	if f.down.Load() {
		return len(p), nil
	}
	return f.Conn.Write(p)
}

// doors dials a server. Each connection is closed when its context ends.
type doors struct{ ssh, web string }

func doorsOf(server *rig.Server) doors {
	return doors{server.Addr(), strings.TrimPrefix(server.URL(""), "http://")}
}

// opening is where a door is, and the first words of a login at it.
func (d doors) opening(web bool) (addr, words string) {
	if web {
		return d.web, "GET /screen HTTP/1.1\r\nHost: x\r\n"
	}
	return d.ssh, "SSH-2.0-half\r\n\x00\x00"
}

func dialUntil(ctx context.Context, addr string) (*failing, error) {
	socket, err := new(net.Dialer).DialContext(ctx, "tcp", addr)
	if err == nil {
		context.AfterFunc(ctx, func() { socket.Close() })
	}
	return &failing{Conn: socket}, err
}

// open reaches a first screen as name, who has a key of their own.
func (d doors) open(ctx context.Context, name string, web bool) (rawClient, error) {
	if web {
		return d.openWeb(ctx, name)
	}
	socket, err := dialUntil(ctx, d.ssh)
	if err != nil {
		return rawClient{}, err
	}
	conn, channels, requests, err := ssh.NewClientConn(socket, d.ssh, &ssh.ClientConfig{
		User: name, Auth: []ssh.AuthMethod{ssh.PublicKeys(rig.Key(name))}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	if err != nil {
		return rawClient{}, err
	}
	sess, err := ssh.NewClient(conn, channels, requests).NewSession()
	if err != nil {
		return rawClient{}, err
	}
	keys, keysErr := sess.StdinPipe()
	screen, screenErr := sess.StdoutPipe()
	return rawClient{keys, screen, socket}, errors.Join(keysErr, screenErr, sess.RequestPty("xterm-256color", 24, 80, nil), sess.Shell())
}

func (d doors) openWeb(ctx context.Context, name string) (rawClient, error) {
	socket, err := dialUntil(ctx, d.web)
	if err != nil {
		return rawClient{}, err
	}
	ws, _, err := websocket.Dial(ctx, "ws://"+d.web+"/screen?columns=80&rows=24&name="+name, &websocket.DialOptions{
		HTTPHeader: http.Header{"Cookie": {"undercroft=" + name + strings.Repeat("-", 26)}},
		HTTPClient: &http.Client{Transport: &http.Transport{
			DialContext: func(context.Context, string, string) (net.Conn, error) { return socket, nil },
		}},
	})
	if err != nil {
		return rawClient{}, err
	}
	stream := websocket.NetConn(ctx, ws, websocket.MessageText)
	return rawClient{stream, stream, socket}, nil
}

// await reads until one of some texts has come, and returns which.
func (l rawClient) await(texts ...string) (string, error) {
	var seen []byte
	for buf := make([]byte, 4096); ; {
		n, err := l.screen.Read(buf)
		seen = append(seen[max(0, len(seen)-200):], buf[:n]...)
		if i := slices.IndexFunc(texts, func(text string) bool { return bytes.Contains(seen, []byte(text)) }); i >= 0 {
			return texts[i], nil
		}
		if err != nil {
			return "", fmt.Errorf("waiting for %q after %q: %w", texts, seen, err)
		}
	}
}

// join is like open, but returns once the player is in the world.
func (d doors) join(ctx context.Context, name string, web bool) (rawClient, error) {
	l, err := d.open(ctx, name, web)
	if err != nil {
		return l, err
	}
	const playing, asked, refused = "HP", "already", "try again"
	saw, err := l.await(playing, refused, asked)
	if saw == asked {
		l.press(rig.Enter)
		saw, err = l.await(playing, refused)
	}
	if saw == refused {
		err = errors.New("the server said to try again")
	}
	return l, err
}

// press reports whether the keys could be sent.
func (l rawClient) press(keys string) bool {
	_, err := io.WriteString(l.keys, keys)
	return err == nil
}

func (l rawClient) drain() { _, _ = io.Copy(io.Discard, l.screen) }

// flood sends a megabyte of keys, none of which quits, and of broken sequences.
func (l rawClient) flood(dice *rand.Rand) {
	const signs = "wasd123eo\x1b[;<"
	chunk := make([]byte, 4096)
	for range 256 {
		for i := range chunk {
			chunk[i] = signs[dice.IntN(len(signs))]
		}
		if !l.press(string(chunk)) {
			return
		}
	}
}

// A clientBehaviour is one visit by a kind of client. It must end soon after ctx does.
type clientBehaviour func(ctx context.Context, d doors, name string, web bool, dice *rand.Rand) error

func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// playAWhile ends by quitting, by hanging up, or now and then with a link that
// goes silent, which the server must find out for itself.
func playAWhile(ctx context.Context, d doors, name string, web bool, dice *rand.Rand) error {
	l, err := d.join(ctx, name, web)
	if err != nil {
		return err
	}
	closed := make(chan struct{})
	go func() {
		l.drain()
		close(closed)
	}()
	keys := []string{"w", "a", "s", "d", "w", "a", "s", "d", "o", "1", "e", "\rhello\r"}
	for range 10 + dice.IntN(50) {
		if !pause(ctx, time.Second) || !l.press(keys[dice.IntN(len(keys))]) {
			break
		}
	}
	switch ending := dice.IntN(20); {
	case ending == 0:
		l.socket.down.Store(true)
		<-closed
	case ending < 12:
		l.press(rig.CtrlC)
		pause(ctx, time.Second)
	}
	return nil
}

func floodAWhile(ctx context.Context, d doors, name string, web bool, dice *rand.Rand) error {
	l, err := d.join(ctx, name, web)
	if err == nil {
		go l.drain()
		l.flood(dice)
		pause(ctx, 20*time.Second)
	}
	return err
}

// stall asks for whole pictures and reads none, until it is dropped.
func stall(ctx context.Context, d doors, name string, web bool, _ *rand.Rand) error {
	l, err := d.join(ctx, name, web)
	for err == nil && l.press("\x0c") && pause(ctx, 50*time.Millisecond) {
	}
	return err
}

// halfOpen begins to speak, and waits to be closed.
func halfOpen(ctx context.Context, d doors, _ string, web bool, dice *rand.Rand) error {
	addr, opening := d.opening(web)
	socket, err := dialUntil(ctx, addr)
	if err == nil {
		_, _ = io.WriteString(socket, opening[:dice.IntN(len(opening))])
		_, _ = io.Copy(io.Discard, socket)
	}
	return err
}

func TestASoakEndsWhereItBegan(t *testing.T) {
	if *soakFor == 0 {
		t.Skip("run it with -soak 10m -timeout 20m")
	}
	server := rig.StartWeb(t, "--seed", "7", "--metrics", "localhost:0", "--max-per-address", "0")
	d, before := doorsOf(server), resourceUsageOf(t, server)
	t.Logf("before: %+v", before)

	ctx, stop := context.WithTimeout(t.Context(), *soakFor)
	var clients sync.WaitGroup
	defer clients.Wait()
	defer stop()
	visits := map[string]*atomic.Int64{}
	for kind, crowd := range []struct {
		name  string
		count int
		visit clientBehaviour
	}{{"player", soakPlayers, playAWhile}, {"flood", 6, floodAWhile}, {"stall", 6, stall}, {"half", 60, halfOpen}} {
		made := new(atomic.Int64)
		visits[crowd.name] = made
		for i := range crowd.count {
			clients.Go(func() {
				name, dice := fmt.Sprint(crowd.name, i), rand.New(rand.NewPCG(uint64(kind), uint64(i)))
				for wait := 15 * time.Second; pause(ctx, time.Duration(dice.Int64N(int64(wait)))); wait = 2 * time.Second {
					visit, hangUp := context.WithCancel(ctx)
					if err := crowd.visit(visit, d, name, i%3 == 0, dice); err == nil {
						made.Add(1)
					} else if deadline, _ := ctx.Deadline(); time.Now().Before(deadline) {
						t.Errorf("%s could not get in: %v", name, err)
					}
					hangUp()
				}
			})
		}
	}

	var heaps []int
	for start := time.Now(); pause(ctx, *soakFor/20); {
		now := resourceUsageOf(t, server)
		heaps = append(heaps, now.heap)
		t.Logf("%v: %+v", time.Since(start).Round(time.Second), now)
	}
	clients.Wait()
	after := settleTo(t, server, before, 3*time.Minute) // an empty floor stays loaded for a minute
	t.Logf("after: %+v, and %d lines of log", after, strings.Count(server.Log(), "\n"))
	for name, n := range visits {
		t.Logf("%d visits by %s", n.Load(), name)
	}

	// The first quarter is for warming up.
	median := func(samples []int) int { return slices.Sorted(slices.Values(samples))[len(samples)/2] }
	if early, late := median(heaps[len(heaps)/4:len(heaps)/2]), median(heaps[len(heaps)*3/4:]); late > early*5/4 {
		t.Errorf("the heap grew from %d kB in the second quarter to %d kB in the last", early, late)
	}
	if after.heap > before.heap+8<<10 {
		t.Errorf("the heap began at %d kB and ended at %d kB", before.heap, after.heap)
	}
	if strings.Contains(server.Log(), "ERROR") {
		t.Error("the server logged an error")
	}
}
