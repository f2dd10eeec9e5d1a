package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// cellars is a game in which nothing gets in a test's way.
const cellars = `
game = { title = "Cellars" }
player = { attack = "tap", abilities = ["tap"], pace = "150ms" }
vital.health = { name = "HP", max = "10" }
ability.tap = { name = "Tap", cooldown = "500ms", effects = [{ kind = "damage", amount = 1 }] }
ability.nip = { name = "Nip", cooldown = "500ms", effects = [{ kind = "damage", amount = 0 }] }
creature.newt = { name = "newt", wanders = false, abilities = ["nip"] }
floor.upper = { name = "Upper", depth = 1, width = 20, height = 20, rooms = 3, min_side = 5, max_side = 5 }
floor.lower = { name = "Lower", depth = 2, width = 20, height = 20, rooms = 3, min_side = 5, max_side = 5 }
`

// adminServer is a server whose admins file names the keys "root" and "mod".
type adminServer struct {
	*rig.Server
	t            *testing.T
	admins, pack string
}

func keyOf(label string) rig.Option { return rig.Keys(rig.Key(label)) }

func fingerprintOf(label string) string { return ssh.FingerprintSHA256(rig.Key(label).PublicKey()) }

func keyLine(label string) string {
	return strings.TrimSpace(string(ssh.MarshalAuthorizedKey(rig.Key(label).PublicKey()))) + " " + label + "@desk\n"
}

func startAdminServer(t *testing.T) adminServer {
	t.Helper()
	t.Parallel()
	s := adminServer{t: t, admins: filepath.Join(t.TempDir(), "keys"), pack: filepath.Join(t.TempDir(), "pack.toml")}
	s.write(s.admins, keyLine("root")+"moderator "+keyLine("mod"))
	s.write(s.pack, cellars)
	s.Server = rig.StartWeb(t, "--seed", "7", "--admins", s.admins, "--content", filepath.Dir(s.pack))
	return s
}

// addAdmin makes the key "root" an admin of a running server.
func addAdmin(t *testing.T, server *rig.Server) adminServer {
	t.Helper()
	s := adminServer{Server: server, t: t, admins: filepath.Join(server.Data, "admins")}
	s.write(s.admins, keyLine("root"))
	return s
}

func (s adminServer) write(path, text string) {
	s.t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		s.t.Fatal(err)
	}
}

// expect runs an admin command, and checks its status and what it printed where.
func (s adminServer) expect(as rig.Option, command string, status int, texts ...string) string {
	s.t.Helper()
	got := s.Exec("script", "admin "+command, as)
	printed, other := got.Stdout, got.Stderr
	if status != 0 {
		printed, other = other, printed
	}
	if got.Status != status || other != "" {
		s.t.Fatalf("admin %s: got %+v, want status %d", command, got, status)
	}
	for _, text := range texts {
		if !strings.Contains(printed, text) {
			s.t.Errorf("admin %s: want %q in:\n%s", command, text, printed)
		}
	}
	return printed
}

func (s adminServer) do(command string, texts ...string) string {
	s.t.Helper()
	return s.expect(keyOf("root"), command, 0, texts...)
}

func (s adminServer) read(command string, into any) {
	s.t.Helper()
	reflect.ValueOf(into).Elem().SetZero() // a null would leave what an earlier read put there
	if printed := s.do(command + " --json"); json.Unmarshal([]byte(printed), into) != nil {
		s.t.Fatalf("admin %s --json printed %s", command, printed)
	}
}

// expectDisconnect waits for a session to end with some words.
func (s adminServer) expectDisconnect(c *rig.Client, texts ...string) {
	s.t.Helper()
	c.Exit()
	for _, text := range texts {
		if !strings.Contains(c.Output(), text) {
			s.t.Errorf("want %q on the screen:\n%s", text, c.Screen())
		}
	}
}

func TestTheFirstAdminNeedsOnlyTheHintAndNoRestart(t *testing.T) {
	t.Parallel()
	s := adminServer{Server: rig.Start(t), t: t}
	path := filepath.Join(s.Data, "admins")
	if !strings.Contains(s.Stdout(), ".pub >> "+path) {
		t.Errorf("no hint in:\n%s", s.Stdout())
	}
	s.expect(keyOf("root"), "status", 1)
	s.write(path, "\ufeff# us\r\n\r\nnonsense\r\n"+keyLine("root"))
	s.do("whoami", fingerprintOf("root"), "admin")
	s.expect(keyOf("root"), "reload", 1, "--content")
	s.Restart(os.Kill)
	s.WaitLog("line=3")
	if strings.Contains(s.Stdout(), "no admin") {
		t.Errorf("printed:\n%s", s.Stdout())
	}
}

// offered is a public key without its private half.
type offered struct{ ssh.Signer }

func (offered) Sign(io.Reader, []byte) (*ssh.Signature, error) { return nil, errors.New("no such key") }

func TestOnlyAProvenKeyWithTheRoleIsObeyed(t *testing.T) {
	s := startAdminServer(t)
	s.Join("ada", keyOf("ada"))
	for _, command := range []string{"status", "kick ada", "help", "nonsense"} {
		s.expect(rig.Keys(), command, 1, "no SSH key", "IdentitiesOnly")
		s.expect(keyOf("ada"), command, 1, fingerprintOf("ada"), "IdentitiesOnly")
		s.expect(rig.Keys(offered{rig.Key("root")}), command, 1, "no SSH key")
	}
	s.Join("rhea", keyOf("root"))
	for _, command := range []string{"shutdown now", "reload", "give ada gold", "ban 192.0.2.0/24", "maintenance on", "audit", "kick rhea"} {
		s.expect(keyOf("mod"), command, 1, "Only an admin")
	}
	s.expect(keyOf("mod"), "mute rhea", 1, "role of admin")
	if listed := s.expect(keyOf("mod"), "players", 0, "ada"); strings.Contains(listed, "127.0.0.1") {
		t.Errorf("a moderator was shown addresses:\n%s", listed)
	}
	s.expect(keyOf("mod"), "kick ada", 0, "Kicked ada.")
	s.do("audit mod@desk", "shutdown now", "refused: beyond the role", "Kicked ada.")

	console := s.Connect("ada", keyOf("ada"), rig.Running("admin"))
	if console.Exit() != 1 || !strings.Contains(console.Output(), fingerprintOf("ada")) {
		t.Errorf("the console showed a player:\n%s", console.Screen())
	}
}

func TestARevokedAdminIsRefusedOnAConnectionThatIsStillOpen(t *testing.T) {
	s := startAdminServer(t)
	conn, err := s.Dial("script", keyOf("root"))
	if err != nil {
		t.Fatal(err)
	}
	status := func() error {
		sess, err := conn.NewSession()
		if err != nil {
			t.Fatal(err)
		}
		return sess.Run("admin status")
	}
	if err := status(); err != nil {
		t.Fatal(err)
	}
	s.write(s.admins, "# "+keyLine("root"))
	if exit, ok := errors.AsType[*ssh.ExitError](status()); !ok || exit.ExitStatus() != 1 {
		t.Errorf("got %v, want status 1", exit)
	}
}

func TestScriptsGetTypedAnswersHelpAndTrueStatuses(t *testing.T) {
	s := startAdminServer(t)
	s.Join("bob").Quit()
	ada := s.Join("ada")
	var status struct {
		Players, Zones, Characters, Goroutines, Memory int
		Maintenance                                    bool
	}
	s.read("status", &status)
	if status.Players != 1 || status.Zones != 1 || status.Characters != 2 || status.Goroutines == 0 || status.Memory == 0 {
		t.Errorf("got %+v", status)
	}
	var players []struct {
		Name   string
		Online bool
	}
	s.read("players --all", &players)
	if fmt.Sprint(players) != "[{ada true} {bob false}]" {
		t.Errorf("got %v", players)
	}
	s.read("players BO --all", &players)
	if fmt.Sprint(players) != "[{bob false}]" {
		t.Errorf("a search got %v", players)
	}
	s.do("", "kick NAME [REASON]")
	s.do("ban --help", "--for TIME")
	for _, command := range []string{"nonsense", "kick", "status now", "ban ada --for ever", "ban ada 1h", "ban 10.0.0.0/99", "zones --all", "give ada gold none", "map here", "maintenance maybe", "shutdown soon"} {
		s.expect(keyOf("root"), command, 2)
	}
	for _, command := range []string{"kick nobody", "kick bob", "unban ada", "map 9.1", "spawn ada dragon", "teleport ada 99", "entity 1.1 99999", "shutdown cancel"} {
		s.expect(keyOf("root"), command, 1)
	}
	s.do("announce it's Bob's turn\x1b[2J\u202e")
	ada.WaitFor("Announcement: it's Bob's turn?[2J?")
	s.do("audit", "announce it's Bob's turn?[2J?")
}

func TestAdminsLookIntoZonesAndChangeThem(t *testing.T) {
	s := startAdminServer(t)
	ada := s.Join("ada")
	var seen struct{ Entity, Gold, X, Y int }
	s.do("give ada gold 25")
	s.read("inspect ada", &seen)
	if seen.Gold != 25 || (rig.Point{X: seen.X, Y: seen.Y}) != ada.Screen().Position() {
		t.Errorf("got %+v", seen)
	}
	s.do("zones", "1.1")
	s.do("watch ada", "@", "###")
	s.do(fmt.Sprint("entity 1.1 ", seen.Entity), "ada")
	s.do("creatures NEW", "newt")
	s.do("items", "gold")
	s.expect(keyOf("root"), "spawn 1.1 Ne", 1, "Try newt.", `"creatures"`)
	s.expect(keyOf("root"), "give ada sword", 1, `"items"`)
	s.do("spawn 1.1 newt 2")
	if n := strings.Count(s.do("map 1.1"), "newt"); n != 2 {
		t.Errorf("%d newts are listed", n)
	}
	s.do("events 1.1 presence --for 1ms", "No events.")
	var saved struct{ Path string }
	s.read("replay 1.1", &saved)
	if got := rig.Run(t, rig.Command(t, "replay", saved.Path)); got.Status != 0 {
		t.Errorf("replaying: %+v", got)
	}
	s.do("restart 1.1")
	if strings.Contains(s.do("map 1.1", "ada"), "newt") {
		t.Error("the newts outlived a restart")
	}
	s.do("coverage", "never", "damage")

	var moved struct{ Undo []string }
	s.read("teleport ada 2", &moved)
	ada.WaitFor("D2 (")
	s.do(strings.Join(moved.Undo, " "))
	ada.WaitFor(fmt.Sprintf("D1 (%d,%d)", seen.X, seen.Y))
}

func TestAMuteHoldsUntilItIsLifted(t *testing.T) {
	s := startAdminServer(t)
	ada, bob := s.Join("ada"), s.Join("bob")
	s.do(`mute ada --reason "too loud" --for 1d`)
	s.do("mutes", "too loud")
	ada.WaitFor("You are muted until")
	enterLine(ada, "/all first")
	ada.Wait("the refusal", func(s rig.Screen) bool { return strings.Count(s.String(), "You are muted") == 2 })
	ada.Cut()
	s.do("unmute ada")
	enterLine(bob, "/all second")
	if screen := bob.WaitFor("<bob> second"); screen.Contains("<ada>") {
		t.Errorf("ada was heard:\n%s", screen)
	}
	s.do("mutes", "No mutes.")
}

func TestBansAndTheAuditLogOutliveARestart(t *testing.T) {
	s := startAdminServer(t)
	code := s.Join("gus").Quit()
	ada, bob := s.Join("ada", keyOf("ada")), s.Join("bob", keyOf("bob"))
	s.do("ban ada selling gold --for 7d")
	s.do("ban " + fingerprintOf("bob") + " flooding")
	s.do("ban gus")
	s.expectDisconnect(ada, "banned until 2", "selling gold")
	s.expectDisconnect(bob, "until further notice", "flooding")

	s.Restart(os.Kill)
	s.expectDisconnect(s.Connect("ada", keyOf("ada")), "selling gold")
	s.expectDisconnect(s.Connect("other", keyOf("bob")), "flooding")
	if m := dialAPI(t, s.Server, fmt.Sprintf(`{"type":"redeem","code":%q}`, code)).next("farewell"); !strings.Contains(m.Reason, "banned") {
		t.Errorf("a banned guest's code got %+v", m)
	}
	s.do("audit", "root@desk", "ban ada selling gold --for 7d")

	var lifted struct{ Undo []string }
	s.read("unban ada", &lifted)
	ada = s.Join("ada", keyOf("ada"))
	s.do(strings.Join(lifted.Undo, " "))
	s.expectDisconnect(ada, "banned until 2", "selling gold")
}

func TestARangeBanHoldsAtEveryDoorButNotAgainstAnAdmin(t *testing.T) {
	s := startAdminServer(t)
	ada, root := s.Join("ada"), s.Join("rhea", keyOf("root"))
	s.expect(keyOf("root"), "ban rhea", 1, "admins file")
	s.expect(keyOf("root"), "ban "+fingerprintOf("mod"), 1, "admins file")
	s.do("ban 127.0.0.0/8 testing")
	s.expectDisconnect(ada, "Your address is banned")
	s.expectDisconnect(s.Connect("bob"), "Your address is banned")
	if m := dialAPI(t, s.Server, `{"type":"create","name":"robin"}`).next("farewell"); !strings.Contains(m.Reason, "testing") {
		t.Errorf("got %+v", m)
	}
	s.do("announce still here")
	root.WaitFor("still here")
	s.Join("maud", keyOf("mod"))
	s.expect(keyOf("mod"), "unban #1", 1, "Only an admin")
	s.do("unban #1")
	s.Join("bob")
}

func TestMaintenanceLetsInOnlyTheStaff(t *testing.T) {
	s := startAdminServer(t)
	ada := s.Join("ada", keyOf("ada"))
	s.do("maintenance on Back at noon")
	s.expectDisconnect(ada, "maintenance", "Back at noon")
	s.expectDisconnect(s.Connect("bob"), "Back at noon")
	s.Join("rhea", keyOf("root"))
	s.do("maintenance off")
	s.Join("ada", keyOf("ada"))
}

func TestAShutdownCountsDownAndCanBeCancelled(t *testing.T) {
	s := startAdminServer(t)
	ada := s.Join("ada")
	s.do("shutdown 10m Upgrading")
	ada.WaitFor("shut down in 10 minutes")
	s.do("shutdown cancel")
	ada.WaitFor("cancelled")
	s.do("status --json", `"shutdown_in":null`)
	s.do("shutdown 1")
	s.expectDisconnect(ada, "shutting down")
}

func TestABadPackChangesNothingAndAGoodOneDropsNobody(t *testing.T) {
	s := startAdminServer(t)
	ada := s.Join("ada")
	s.do("reload", "the same")
	s.write(s.pack, strings.Replace(cellars, `attack = "tap"`, `attack = "tpa"`, 1))
	s.expect(keyOf("root"), "reload", 1, "Nothing was changed", "pack.toml:3")
	s.do("status", "Cellars")

	s.write(s.pack, strings.NewReplacer("Cellars", "Vaults", `max = "10"`, `max = "77"`).Replace(cellars))
	s.do("reload", "Reloaded Vaults")
	ada.WaitFor("/77")
	dialAPI(t, s.Server, `{"type":"create","name":"robin"}`).next("view")
	s.do("status", "Vaults")
}
