package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

const (
	wrongCode = "AAAA-BBBB-CCCC-DDDD"
	noSuch    = "opens nothing"
	inPicker  = "Enter plays"
)

func withKey(label string) rig.Option { return rig.Keys(rig.Key(label)) }

// playsAs waits, pressing nothing, until c is in the world as a character.
func playsAs(c *rig.Client, name string) rig.Screen {
	return c.Wait("to play as "+name, func(s rig.Screen) bool { return s.Playing() && s.Contains("│ "+name+" ") })
}

// withCode connects and gives a code.
func withCode(server *rig.Server, user, code string, opts ...rig.Option) *rig.Client {
	c := server.Connect(user, opts...)
	c.Redeem(code)
	return c
}

func TestAKeyHasFourCharactersPickedByUserName(t *testing.T) {
	t.Parallel()
	server, key := rig.Start(t), withKey("ada")
	server.Join("ada", key)
	for _, name := range []string{"bea", "cyd", "dot"} {
		c := server.Connect(name, key)
		c.WaitFor("New character")
		c.Press("n" + rig.Enter)
		playsAs(c, name)
	}
	playsAs(server.Connect("BEA", key), "bea")

	fifth := server.Connect("eve", key)
	if picker := fifth.WaitFor(inPicker); picker.Contains("New character") || !picker.Contains("online") {
		t.Errorf("the picker of a full account, all of it online:\n%s", picker)
	}
	fifth.Press(rig.Enter)
	fifth.Wait("the dungeon", rig.Screen.Playing)
	if got := len(storedCharacters(t, server)); got != 4 {
		t.Errorf("%d characters, want 4", got)
	}
}

func TestThePickerStartsOnTheLastPlayed(t *testing.T) {
	t.Parallel()
	server, key := rig.Start(t), withKey("ada")
	server.Join("ada", key).Quit()
	bea := server.Connect("bea", key)
	bea.WaitFor("> ada")
	bea.Press(rig.Down + rig.Enter)
	bea.Enter()
	playsAs(bea, "bea")
	bea.Quit()

	c := server.Connect("root", key)
	c.WaitFor("> bea")
	c.Press(rig.Down + rig.Enter)
	playsAs(c, "ada")
}

func TestASecondLoginTakesOverTheSameBody(t *testing.T) {
	t.Parallel()
	server, key := rig.Start(t, "--seed", "7"), withKey("ada")
	first := server.Join("ada", key)
	at := first.Step(rig.East)
	second := server.Connect("ada", key)
	if got := playsAs(second, "ada").Position(); got != at {
		t.Errorf("the body is at %v, not %v", got, at)
	}
	if first.Exit() != 0 || !first.Screen().Contains("another connection") || first.Screen().Code() == "" {
		t.Errorf("the first terminal shows:\n%s", first.Screen())
	}
	second.Step(rig.West)
	if who := server.Exec("script", "who").Stdout; strings.Count(who, "ada") != 1 {
		t.Errorf("online:\n%s", who)
	}
}

func TestAGuestComesBackWithACodeThatWorksOnce(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--seed", "7")
	guest := server.Join("ada")
	guest.WaitFor("/code")
	at := guest.Step(rig.East)
	code := guest.Quit()

	// A link that drops has shown no replacement, so the code goes on working.
	dropped := withCode(server, "ada", strings.ToLower(strings.ReplaceAll(code, "-", " ")))
	playsAs(dropped, "ada")
	dropped.Cut()
	back := withCode(server, "ada", code)
	if got := playsAs(back, "ada").Position(); got != at {
		t.Errorf("ada is at %v, not %v", got, at)
	}
	next := back.Quit()

	withCode(server, "ada", code).WaitFor(noSuch)
	playsAs(withCode(server, "ada", next), "ada")

	kept := server.Log()
	for _, name := range []string{"undercroft.db", "undercroft.db-wal"} {
		data, err := os.ReadFile(filepath.Join(server.Data, name))
		check(t, err)
		kept += string(data)
	}
	if strings.Contains(kept, next) || strings.Contains(kept, strings.ReplaceAll(next, "-", "")) {
		t.Error("a code is in the database or the log")
	}
}

func TestACodeGivenAtShutdownWorksAfterIt(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	guest := server.Join("ada")
	server.Restart(syscall.SIGTERM)
	playsAs(withCode(server, "ada", guest.WaitCode()), "ada")
}

func TestAnOldCodeRecoversFromALostKeyWhichIsThenRevoked(t *testing.T) {
	t.Parallel()
	server, lost, fresh := rig.Start(t), withKey("lost"), withKey("fresh")
	writtenDown := server.Join("ada", lost).Quit()
	thiefsCode := server.Join("ada", lost).Quit()
	thiefsSpare := server.Join("ada", lost).Quit()
	thief, accomplice := server.Connect("x", lost), withCode(server, "x", thiefsCode)
	thief.WaitFor(inPicker)
	accomplice.WaitFor(inPicker)

	ada := withCode(server, "ada", writtenDown, fresh)
	playsAs(ada, "ada")
	ada.Press("/keys" + rig.Enter)
	ada.WaitFor(ssh.FingerprintSHA256(rig.Key("lost").PublicKey()))
	ada.WaitFor(ssh.FingerprintSHA256(rig.Key("fresh").PublicKey()))
	ada.Press(rig.Enter) // the older
	left := ada.WaitCode()
	ada.Press(rig.Down + rig.Enter)
	ada.WaitFor("The key is revoked")

	for _, c := range []*rig.Client{thief, accomplice} {
		c.Exit()
		if !c.Screen().Contains("revoked") || c.Screen().Code() != "" {
			t.Errorf("want a reason and no code:\n%s", c.Screen())
		}
	}
	withCode(server, "ada", thiefsSpare, lost).WaitFor(noSuch)
	playsAs(server.Connect("ada", fresh), "ada")
	playsAs(withCode(server, "ada", left), "ada")
}

func TestAnotherKeyOfferedFirstIsAskedAndThenLinked(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	home := server.Join("ada", withKey("home"))
	home.Press("/code" + rig.Enter)
	code := home.WaitCode()

	agent := rig.Keys(rig.Key("work"), rig.Key("home"))
	c := server.Connect("ada", agent)
	c.WaitFor("link this key")
	c.Redeem(code)
	playsAs(c, "ada")
	home.Exit()
	if home.WaitCode() == code {
		t.Error("the first terminal was left with a code that has been used")
	}
	playsAs(server.Connect("ada", agent), "ada")
	if got := len(storedCharacters(t, server)); got != 1 {
		t.Errorf("%d characters, want 1", got)
	}
}

func TestNamesThatWillNotDoAreReplacedAndOneEnterStillPlays(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	server.Join("Milo")
	for user, reason := range map[string]string{"m1l0": "taken", "admin": "reserved", "Мilo": "letters", wrongCode: "like a code"} {
		c := server.Connect(user)
		c.WaitFor(reason)
		c.Enter()
		if c.Screen().Contains("│ " + user + " ") {
			t.Errorf("%s was let in under that name", user)
		}
	}

	one, other := server.Connect("zed"), server.Connect("zed")
	one.WaitFor("Enter")
	other.WaitFor("Enter")
	one.Enter()
	other.Press(rig.Enter)
	other.WaitFor("How about zed2?")
}

func TestScannersCreateNothing(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	for i := range 10 {
		c := server.Connect("root", withKey(fmt.Sprint(i)))
		c.WaitFor("I already have a character")
		c.Cut()
	}
	var rows int
	check(t, database(t, server.Data, "ro").QueryRow(`SELECT (SELECT count(*) FROM accounts) + (SELECT count(*) FROM characters)`).Scan(&rows))
	if rows != 0 {
		t.Errorf("they left %d rows", rows)
	}
}

func TestGuessingIsThrottledByAddressUnlessThatIsOff(t *testing.T) {
	t.Parallel()
	for limit, last := range map[string]string{"64": "Too many wrong codes", "0": noSuch} {
		server := rig.Start(t, "--max-per-address", limit)
		for range 10 {
			withCode(server, "eve", wrongCode).WaitFor(noSuch)
		}
		withCode(server, "eve", wrongCode).WaitFor(last)
	}
}
