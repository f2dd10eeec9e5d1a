package sshd

import (
	"io"
	"net"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/gate"
)

// takes checks how long wait blocks, on the virtual clock.
func takes(t *testing.T, least, most time.Duration, wait func()) {
	t.Helper()
	start := time.Now()
	wait()
	if took := time.Since(start); took < least || took > most {
		t.Errorf("took %v, want %v to %v", took, least, most)
	}
}

func TestASocketThatSendsNoGreetingIsClosedWithin15Seconds(t *testing.T) {
	for _, said := range []string{"", "SSH-2.0-never ends"} {
		testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
			c := d.dial()
			_, _ = io.WriteString(c, said)
			takes(t, 5*time.Second, 15*time.Second, func() { _, _ = io.Copy(io.Discard, c) })
		})
	}
}

func TestAPersonHasTimeForTheHostKeyQuestion(t *testing.T) {
	testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
		cfg := config("ada")
		cfg.HostKeyCallback = func(string, net.Addr, gossh.PublicKey) error {
			<-time.After(100 * time.Second)
			return nil
		}
		d.join(d.handshake(d.dial(), cfg))
		if d.openLinks() != 1 {
			t.Error("the player did not get in")
		}
	})
}

func TestAConnectionWithoutASessionIsClosed(t *testing.T) {
	for name, stage := range map[string]func(*door) (wait func()){
		"in the handshake": func(d *door) func() {
			c := d.dial()
			_, _ = io.WriteString(c, "SSH-2.0-stops here\r\n")
			return func() { _, _ = io.Copy(io.Discard, c) }
		},
		"with a channel never started": func(d *door) func() {
			client := d.login("ada")
			d.session(client)
			return func() { _ = client.Wait() }
		},
		"after its game": func(d *door) func() {
			client := d.login("quits")
			d.join(client)
			return func() { _ = client.Wait() }
		},
	} {
		t.Run(name, func(t *testing.T) {
			testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
				takes(t, startWithin, startWithin+watchdogEvery, stage(d))
			})
		})
	}
}

func TestAScannerWithoutASessionIsClosedWithin15Seconds(t *testing.T) {
	testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
		for _, keys := range [][]gossh.Signer{nil, {key(1)}} {
			takes(t, 10*time.Second, 15*time.Second, func() { _ = d.login("root", keys...).Wait() })
		}
		sentAway := d.login("nobody")
		d.join(sentAway)
		takes(t, scannerLinger, 2*time.Second, func() { _ = sentAway.Wait() })

		script := d.login("root")
		must(t, d.session(script).Run("who"))
		takes(t, startWithin, startWithin+watchdogEvery, func() { _ = script.Wait() })
	})
}

func TestOnlyTheNamesThatScannersTryAreChallengedAndNeverInThePlainMode(t *testing.T) {
	testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
		for _, user := range []string{"root", "ada", "Test1", "rooted"} {
			d.join(d.login(user))
			d.openLinks()
		}
		reader := d.session(d.login("ubuntu"))
		must(t, reader.RequestPty("xterm", 24, 80, nil))
		must(t, reader.Start("plain"))
		defer d.settled()()
		if got := strings.Join(d.challenged, " "); got != "root Test1" || d.links != 5 {
			t.Errorf("of %d links, %q were challenged", d.links, got)
		}
	})
}

func TestAnIdlePlayerStaysAndASilentLinkIsGoneWithinAMinute(t *testing.T) {
	testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
		c := d.dial()
		d.join(d.handshake(c, config("ada")))
		<-time.After(10 * time.Minute)
		if d.openLinks() != 1 {
			t.Fatal("a player who pressed nothing was dropped")
		}
		c.cut.Store(true)
		<-time.After(time.Minute)
		if d.openLinks() != 0 || d.connections() != 0 {
			t.Error("the silent link is still there")
		}
	})
}

// stall begins a game whose client answers keep-alives but reads no output.
func stall(d *door) *gossh.Client {
	client := d.login("draws")
	sess := d.session(client)
	_, err := sess.StdoutPipe()
	must(d.t, err)
	d.start(sess)
	return client
}

func TestAClientThatStopsReadingIsDroppedAfter30Seconds(t *testing.T) {
	testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
		d.join(d.login("draws")) // and reads
		stalled := stall(d)
		takes(t, 30*time.Second, 31*time.Second, func() { _ = stalled.Wait() })
		<-time.After(time.Minute)
		if d.openLinks() != 1 {
			t.Errorf("%d links are open, want the reader's alone", d.openLinks())
		}
	})
}

func TestShutdownRestoresTerminalsAndCutsOffStragglers(t *testing.T) {
	testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
		var screen text
		sess := d.session(d.login("ada"))
		sess.Stdout = &screen
		d.start(sess)
		stall(d)
		d.dial()
		if d.openLinks() != 2 {
			t.Fatal("the games did not start")
		}

		d.stop(&wire.Farewell{Reason: "Closing."})
		takes(t, 0, 3*time.Second, func() { <-d.stopped })
		must(t, sess.Wait())
		if got := screen.String(); got != "restored: Closing." {
			t.Errorf("the player saw %q", got)
		}
	})
}

func TestARefusedClientIsToldWhyAndGetsInOnceThereIsRoom(t *testing.T) {
	testDoor(t, gate.Limits{PerAddress: 2}, func(t *testing.T, d *door) {
		refused := func(want error) {
			t.Helper()
			_, _, _, err := gossh.NewClientConn(d.dial(), "door", config("bob"))
			if err == nil || !strings.Contains(err.Error(), want.Error()) {
				t.Errorf("got %v, want %v", err, want)
			}
		}
		first := d.dial()
		d.join(d.handshake(first, config("ada")))
		d.join(d.login("cyd"))
		refused(gate.ErrTooManyFromAddress)
		first.Close()
		if d.connections() != 1 {
			t.Fatal("a closed connection still counts")
		}
		d.join(d.login("bob"))
	})
}

func TestHandshakesThatNeverEndKeepNobodyOut(t *testing.T) {
	testDoor(t, gate.Limits{Handshakes: 2}, func(t *testing.T, d *door) {
		d.join(d.login("ada"))
		d.openLinks()
		oldest := d.login("lurker")
		d.session(oldest) // a channel that runs nothing is still a handshake
		d.dial()
		takes(t, 0, 0, func() {
			d.join(d.login("bob"))
			_ = oldest.Wait()
		})
		if d.openLinks() != 2 || d.connections() != 3 {
			t.Errorf("%d play on %d connections, want 2 on 3", d.openLinks(), d.connections())
		}
	})
}

func TestFloodsBeneathTheGameAreSlowed(t *testing.T) {
	testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
		client := d.login("ada")
		takes(t, 10*time.Second, 20*time.Second, func() {
			for range 64 {
				_, _, err := client.SendRequest("noise", true, make([]byte, 16<<10))
				must(t, err)
			}
		})
		client = d.login("script")
		takes(t, time.Second, 2*time.Second, func() {
			for range channelBurst + channelsPerSecond + 1 {
				must(t, d.session(client).Run("who"))
				d.openLinks()
			}
		})
	})
}

// breakingConn breaks once a number of bytes has been sent.
type breakingConn struct {
	net.Conn
	left int
}

func (c *breakingConn) Write(p []byte) (int, error) {
	c.left -= len(p)
	if c.left >= 0 {
		return c.Conn.Write(p)
	}
	_, _ = c.Conn.Write(p[:max(0, len(p)+c.left)])
	c.Close()
	return 0, io.ErrClosedPipe
}

func TestConnectionsCutAtEveryStageLeaveNothing(t *testing.T) {
	testDoor(t, gate.Limits{Connections: 1}, func(t *testing.T, d *door) {
		for budget, playing := 0, false; !playing; budget += 40 {
			c := &breakingConn{d.dial(), budget}
			if conn, channels, requests, err := gossh.NewClientConn(c, "door", config("ada", key(1))); err == nil {
				if sess, err := gossh.NewClient(conn, channels, requests).NewSession(); err == nil {
					playing = sess.RequestPty("xterm", 24, 80, nil) == nil && sess.Shell() == nil
				}
			}
			c.Close()
			if d.connections() != 0 || d.openLinks() != 0 || budget > 1e4 {
				t.Fatalf("cut after %d bytes: %d connections and %d links remain", budget, d.connections(), d.openLinks())
			}
		}
	})
}

func TestScannersCannotFloodTheLogOrHideAPanic(t *testing.T) {
	testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
		for range 3 * logBurst {
			d.join(d.login("root"))
		}
		_ = d.join(d.login("panics")).Wait()
		if lines := strings.Count(d.log.String(), "\n"); lines != logBurst+1 {
			t.Errorf("%d lines were logged, want %d", lines, logBurst+1)
		}
		<-time.After(logEvery)
		d.join(d.login("root"))
		d.openLinks()
		for _, want := range []string{"session panicked", `"lines_skipped":61`} {
			if !strings.Contains(d.log.String(), want) {
				t.Errorf("the log lacks %s", want)
			}
		}
	})
}

func TestClientTextIsInertInTheLog(t *testing.T) {
	testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
		const escapes = "\x1b[2J\u202e\u009b\x7f\a"
		cfg := config(escapes + strings.Repeat("x", 9000))
		cfg.ClientVersion = "SSH-2.0-\u202e\u009b"
		sess := d.session(d.handshake(d.dial(), cfg))
		must(t, sess.RequestPty(escapes+strings.Repeat("x", 3000), 24, 80, nil))
		must(t, sess.Shell())
		if user := d.lastSeen().User; len(user) != maxUserBytes {
			t.Errorf("the game was given a user name of %d bytes", len(user))
		}
		log := strings.TrimSpace(d.log.String())
		odd := func(r rune) bool { return r < ' ' || r > '~' || r == '\\' }
		if log == "" || len(log) > 600 || strings.ContainsFunc(log, odd) {
			t.Errorf("logged %q", log)
		}
	})
}
