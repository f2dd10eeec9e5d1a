package sshd

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/gate"
	"example.com/undercroft/tui"
)

func status(t *testing.T, err error) int {
	t.Helper()
	if exit, ok := errors.AsType[*gossh.ExitError](err); ok {
		return exit.ExitStatus()
	}
	must(t, err)
	return 0
}

// offerOnly shows a public key, and has no private key to sign with.
type offerOnly struct{ gossh.Signer }

func (offerOnly) Sign(io.Reader, []byte) (*gossh.Signature, error) { return nil, io.EOF }

func TestOnlyAProvenKeyIsAnIdentity(t *testing.T) {
	cert := &gossh.Certificate{Key: key(1).PublicKey(), CertType: gossh.UserCert, ValidBefore: gossh.CertTimeInfinity}
	must(t, cert.SignCert(rand.Reader, key(9)))
	certified, err := gossh.NewCertSigner(cert, key(1))
	must(t, err)
	first := gossh.FingerprintSHA256(key(1).PublicKey())

	for name, c := range map[string]struct {
		keys []gossh.Signer
		want string
	}{
		"no key":           {nil, ""},
		"several keys":     {[]gossh.Signer{key(1), key(2)}, first},
		"a certificate":    {[]gossh.Signer{certified}, first},
		"a key not proven": {[]gossh.Signer{offerOnly{key(1)}}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
				d.join(d.login("ada", c.keys...))
				if got := d.lastSeen(); got.Key != c.want || got.User != "ada" || got.Addr.String() != "127.0.0.1" {
					t.Errorf("got %+v, want ada with the key %q", got, c.want)
				}
			})
		})
	}
}

func TestAGameEndsWithATrueStatusAndHarmsNoOther(t *testing.T) {
	testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
		d.join(d.login("ada"))
		for user, want := range map[string]int{"quits": 0, "fails": 1, "panics": 1} {
			var told text
			sess := d.session(d.login(user))
			sess.Stderr = &told
			if got := status(t, d.start(sess).Wait()); got != want {
				t.Errorf("a game that %s: status %d, want %d", user, got, want)
			}
			if strings.Contains(told.String(), "went wrong") != (user == "panics") { // else the game has said why
				t.Errorf("a game that %s said %q", user, &told)
			}
		}
		if log := d.log.String(); !strings.Contains(log, io.ErrShortWrite.Error()) || !strings.Contains(log, "door_test.go") {
			t.Errorf("the log lacks the error, or the panic's stack: %s", log)
		}
		if d.openLinks() != 1 {
			t.Errorf("%d links are open, want the bystander's alone", d.openLinks())
		}
	})
}

func TestClosingAChannelEndsItsGameAndFreesItsPlace(t *testing.T) {
	testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
		client := d.login("ada")
		var last *gossh.Session
		for range maxChannels {
			last = d.join(client)
		}
		if _, err := client.NewSession(); err == nil {
			t.Fatal("a channel over the limit was opened")
		}
		last.Close()
		if d.openLinks() != maxChannels-1 {
			t.Fatal("the game outlived its channel")
		}
		d.join(client)
		if strings.Contains(d.log.String(), "failed") {
			t.Errorf("leaving was logged as a failure: %s", &d.log)
		}
	})
}

func TestAClientThatKeepsAskingForChannelsIsDropped(t *testing.T) {
	testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
		client := d.login("ada")
		for range maxChannels + maxRejected + 1 {
			_, _ = client.NewSession()
		}
		if d.connections() != 0 {
			t.Error("it is still connected")
		}
	})
}

func TestTheEnvironmentIsCapped(t *testing.T) {
	testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
		sess := d.session(d.login("ada"))
		must(t, sess.Setenv("LANG", "C"))
		if sess.Setenv("LONG", strings.Repeat("x", maxEnvBytes)) == nil {
			t.Error("an oversized variable was taken")
		}
		for i := range 10 * maxEnv {
			_ = sess.Setenv(fmt.Sprint("V", i), "x")
		}
		d.start(sess)
		if env := d.lastGame().Env; len(env) > maxEnv || env[0] != "LANG=C" {
			t.Errorf("the game was given %q", env)
		}
	})
}

func TestUnreadResizesBlockNothingAndTheNewestIsKept(t *testing.T) {
	testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
		sess := d.join(d.login("ada"))
		for i := range 200 {
			must(t, sess.WindowChange(i, 65535))
		}
		game := d.lastGame()
		if want := (tui.Size{Width: 80, Height: 24}); game.Size != want || game.Term != "xterm" {
			t.Errorf("began as %s at %v, want xterm at %v", game.Term, game.Size, want)
		}
		if got, want := <-game.Resized, (tui.Size{Width: 65535, Height: 199}); got != want {
			t.Errorf("resized to %v, want %v", got, want)
		}
	})
}

func TestFileTransferAndForwardingAreRefused(t *testing.T) {
	testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
		client := d.login("ada")
		sess := d.session(client)
		if sess.RequestSubsystem("sftp") == nil {
			t.Error("sftp was allowed")
		}
		for _, kind := range []string{"auth-agent-req@openssh.com", "x11-req"} {
			if ok, err := sess.SendRequest(kind, true, nil); ok || err != nil {
				t.Errorf("%s: got %v and %v, want a refusal", kind, ok, err)
			}
		}
		if _, _, err := client.OpenChannel("direct-tcpip", nil); err == nil || !strings.Contains(err.Error(), "forwards nothing") {
			t.Errorf("local forwarding: %v", err)
		}
		if _, err := client.Listen("tcp", "127.0.0.1:0"); err == nil {
			t.Error("remote forwarding was allowed")
		}
		d.start(sess) // a refusal does not spoil the game
	})
}

func TestWithoutATerminalThereIsAOneLineHint(t *testing.T) {
	testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
		var told text
		sess := d.session(d.login("ada"))
		sess.Stderr = &told
		must(t, sess.Shell())
		got := status(t, sess.Wait())
		if hint := told.String(); got != 1 || !strings.Contains(hint, "ssh -t") || strings.Count(hint, "\n") != 1 {
			t.Errorf("status %d and %q", got, hint)
		}
	})
}

func TestCommandsAnswerWithTrueStatuses(t *testing.T) {
	online := []wire.Listing{{Name: "Ada", Depth: 2, Level: 3}}
	for _, c := range []struct {
		command string
		online  []wire.Listing
		status  int
		want    string // on stdout, or with a status on stderr
	}{
		{"who", nil, 0, "Nobody is online.\n"},
		{"who --json", nil, 0, "[]\n"},
		{"who", online, 0, "NAME  DEPTH  LEVEL\nAda   2      3\n"},
		{"who --json", online, 0, `[{"name":"Ada","depth":2,"level":3}]` + "\n"},
		{"who", []wire.Listing{{Name: "Ada", Depth: 2, Level: 3, Delving: true}}, 0, "Ada   2 (in a delve)  3\n"},
		{"help", nil, 0, "  who            list the players"},
		{"help --json", nil, 0, `[{"name":"who","about":`},
		{"who --yaml", nil, 2, "Usage: who [--json]"},
		{"ls\x1b[2J", nil, 127, `"ls?[2J". Try "help"`},
		{"--json", nil, 127, `Try "help"`},
	} {
		testDoor(t, gate.Limits{}, func(t *testing.T, d *door) {
			d.online = c.online
			d.expectAnswer(c.command, c.status, c.want)
		})
	}
}

// expectAnswer runs a command, which must print want: on stdout, or with a status on stderr.
func (d *door) expectAnswer(command string, wantStatus int, want string) {
	d.t.Helper()
	var out, other text
	sess := d.session(d.login("ada"))
	sess.Stdout, sess.Stderr = &out, &other
	if wantStatus != 0 {
		sess.Stdout, sess.Stderr = &other, &out
	}
	got := status(d.t, sess.Run(command))
	if got != wantStatus || !strings.Contains(out.String(), want) || other.String() != "" {
		d.t.Errorf("%q: status %d, %q and %q; want %d and %q", command, got, &out, &other, wantStatus, want)
	}
}
