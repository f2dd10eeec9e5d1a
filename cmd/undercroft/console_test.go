package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// consoleServer has the keys "chief" as an admin and "warden" as a moderator.
func consoleServer(t *testing.T) (server *rig.Server, adminsFile string) {
	t.Helper()
	line := func(label string) string { return string(ssh.MarshalAuthorizedKey(rig.Key(label).PublicKey())) }
	adminsFile = filepath.Join(t.TempDir(), "admins")
	if err := os.WriteFile(adminsFile, []byte(line("chief")+"moderator "+line("warden")), 0o600); err != nil {
		t.Fatal(err)
	}
	return rig.Start(t, "--seed", "7", "--admins", adminsFile), adminsFile
}

func consoleOf(server *rig.Server, label string) *rig.Client {
	return server.Connect(label, rig.Keys(rig.Key(label)), rig.Running("admin"), rig.Size(80, 24))
}

// drive takes pairs of keys to press and text to wait for.
func drive(c *rig.Client, steps ...string) {
	for i := 0; i < len(steps); i += 2 {
		c.Press(steps[i])
		c.WaitFor(steps[i+1])
	}
}

func TestTheConsoleMutesBansAndUndoes(t *testing.T) {
	t.Parallel()
	server, _ := consoleServer(t)
	server.Join("Ada")
	bob := server.Join("Bob", rig.Keys(rig.Key("bob")))
	chief := consoleOf(server, "chief")
	chief.WaitFor("key to frame")

	drive(chief, "2", "1 of 2", "/bo\r", "▸ Bob", "m", "Mute Bob", "shouting\t1h\r", "Are you sure?", "y", "u Undo")
	enterLine(bob, "hello")
	bob.WaitFor("shouting")
	drive(chief, "4", "x Lift", "x", "Lift the mute on Bob", "y", "There are no mutes.")

	drive(chief, "2", "b Ban", "b", "Ban Bob", "cheating\tsoon\r", "is not a length of time", "\x157d\r", "Are you sure?", "y", "Bob is banned until")
	bob.Exit()
	if !strings.Contains(bob.Output(), "cheating") {
		t.Errorf("Bob was not told why:\n%s", bob.Screen())
	}
	drive(chief, "3", "cheating", "u", "There are no bans.", "8", "unban")
	server.Join("Bob", rig.Keys(rig.Key("bob")))

	chief.Press(rig.Esc)
	if status := chief.Exit(); status != 0 {
		t.Errorf("leaving the console gave status %d", status)
	}
}

func TestTheConsoleKicksAndBansByKeyAndByRange(t *testing.T) {
	s := startAdminServer(t)
	bob := s.Join("bob", keyOf("bob"))
	root := consoleOf(s.Server, "root")
	root.WaitFor("Dashboard")
	drive(root, "2", "▸ bob", "k", "Kick bob", "cool off\r", "Are you sure?", "y", "Kicked bob")
	s.expectDisconnect(bob, "kicked", "cool off")

	const up, right = "\x1b[A", "\x1b[C"
	choice := regexp.MustCompile(`‹ .* ›`)
	for _, ban := range []struct{ whom, told string }{
		{fingerprintOf("bob")[:20], "flooding"},
		{"127.0.0.0/24", "Your address is banned"},
	} {
		bob = s.Join("bob", keyOf("bob"))
		drive(root, "2", "▸ bob", "b", "Ban bob", "flooding"+up, "▸ Whom")
		rig.Until(t, "the choice of "+ban.whom, func() bool { // keys join the choice a moment late
			root.Press(right)
			root.AwaitRead()
			return strings.Contains(choice.FindString(root.Screen().String()), ban.whom)
		})
		drive(root, "\r", "Are you sure?", "y", "is banned")
		s.expectDisconnect(bob, ban.told)
		s.expectDisconnect(s.Connect("other", keyOf("bob")), ban.told)
		drive(root, "3", ban.whom, "u", "There are no bans.")
	}
}

func TestTheConsoleShowsABadPacksErrorsAndLoadsAGoodOne(t *testing.T) {
	s := startAdminServer(t)
	ada, root := s.Join("ada"), consoleOf(s.Server, "root")
	root.WaitFor("Dashboard")
	s.write(s.pack, strings.Replace(cellars, `attack = "tap"`, `attack = "tpa"`, 1))
	drive(root, "7", "Reload content", "r", "Nothing was changed", "", `"tpa"`, rig.Esc, "Reload content")
	s.write(s.pack, strings.Replace(cellars, `max = "10"`, `max = "77"`, 1))
	drive(root, "r", "The pack is sound", "y", "Reloaded Cellars")
	ada.WaitFor("/77")
	ada.Step(rig.East)
}

func TestTheConsoleWatchesAndEditsAZone(t *testing.T) {
	t.Parallel()
	server, _ := consoleServer(t)
	ada := server.Join("Ada")
	chief := consoleOf(server, "chief")
	chief.WaitFor("Dashboard")

	drive(chief, "5", "▸ 1.1", rig.Enter, "▸ Ada", rig.Enter, "COMPONENT", rig.Esc, "+presence")
	drive(chief, "s", "Spawn in 1.1", "gob\r", "Try goblin", "\x15rat\t2\r", "Spawned 2 rat")
	chief.WaitFor("spawned")
	drive(chief, "g", "Give to Ada", "gold\t321\r", "Gave Ada 321 gold")
	ada.Wait("the gold", func(s rig.Screen) bool { return s.Gold() >= 321 })
	drive(chief, "v", "Saved a replay", rig.Esc, "+presence", "r", "Restart zone 1.1?", "y", "Restarted")

	drive(chief, "2", "w Watch", "w", "Players › Ada 1.1", "t", "Teleport Ada", "2\r", "Sent Ada to depth 2", "", "Players › Ada 2.1")
	ada.Wait("depth 2", func(s rig.Screen) bool { return s.Depth() == 2 })
	drive(chief, "6", "never did")
}

func TestTheConsoleRunsTheServer(t *testing.T) {
	t.Parallel()
	server, _ := consoleServer(t)
	ada := server.Join("Ada")
	chief := server.Join("Chief", rig.Keys(rig.Key("chief")))
	drive(chief, "/admin\r", "Dashboard", "7", "Reload content", "a", "everyone online reads it", "Tea at five\r", "✓")
	ada.WaitFor("Tea at five")

	drive(chief, "s", "players read it", "\r", "Are you sure?")
	drive(chief, "y", "SHUTDOWN in", "c", "s Shut down")
	drive(chief, "m", "players read it", "\r", "Are you sure?", "y", "MAINTENANCE")
	ada.Exit()
	drive(chief, "m", "Maintenance on", ":whoami\r", "SHA256:", rig.Esc, "Esc Play", rig.Esc, "IN SIGHT")
}

func TestTheConsoleFollowsTheRole(t *testing.T) {
	t.Parallel()
	server, adminsFile := consoleServer(t)
	drive(server.Join("Guest"), "/admin\r", "no SSH key")
	fingerprint := ssh.FingerprintSHA256(rig.Key("ada").PublicKey())
	drive(server.Join("Ada", rig.Keys(rig.Key("ada"))), "/whoami\r", fingerprint, rig.Esc, "? Help", "/admin\r", "IdentitiesOnly")

	warden, chief := consoleOf(server, "warden"), consoleOf(server, "chief")
	if s := warden.WaitFor("moderator"); s.Contains("Audit") {
		t.Errorf("a moderator is offered the audit log:\n%s", s)
	}
	drive(warden, ":restart 1.1\r", "Only an admin may do that")

	chief.WaitFor("Audit")
	if err := os.WriteFile(adminsFile, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if s := chief.WaitFor("not in the server's admins file"); s.Contains("Dashboard") {
		t.Errorf("a revoked admin keeps the tabs:\n%s", s)
	}
}
