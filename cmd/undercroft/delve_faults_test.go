//go:build unix

package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// fatalDelve has runs of three empty floors, in which keys 2 and 3 hurt and kill their user.
const fatalDelve = `
game = { title = "Test" }
player = { attack = "poke", abilities = ["poke", "stumble", "perish"], safety = "0s", pace = "50ms" }
combat = { shared_cooldown = "0s" }
vital.health = { name = "HP", max = "100" }
ability.poke = { name = "Poke", effects = [{ kind = "damage", amount = 1 }] }
ability.stumble = { name = "Stumble", aim = "self", effects = [{ kind = "damage", amount = 40 }] }
ability.perish = { name = "Perish", aim = "self", effects = [{ kind = "damage", amount = 999 }] }
creature.king = { name = "king", encounter = { phases = [{}] } }
floor.one = { name = "One", depth = 1 }
delve = { floors = 3, boss_floors = [3], countdown = "1s" }
theme.cave = { name = "Cave", mapped = true, width = 40, height = 40, rooms = 3 }
boss.king = { creature = "king" }
`

func fatalDelveDir(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "pack.toml"), []byte(fatalDelve), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

// runner is Ada's program, and what it last saw.
type runner struct {
	*apiClient
	server *rig.Server
	depth  int
	view   runnerView
}

type runnerView struct {
	Run struct {
		ID            string
		Stopped, Over bool
	}
	Self struct {
		Wounds int
		Marks  []string
	}
}

func logIn(t *testing.T, server *rig.Server, entering string) *runner {
	t.Helper()
	r := &runner{apiClient: dialAPI(t, server, `{"type":"hello","token":"ada-ada-ada-ada-ada-ada-ada-ada"}`, entering), server: server}
	r.await(func() bool { return true })
	return r
}

const (
	startDaily = `{"type":"start_run","name":"ada","daily":true}`
	playAda    = `{"type":"play","name":"ada"}`
)

// receive takes in the next message. The refusal is empty unless that is an error.
func (r *runner) receive() (isView bool, refusal string) {
	r.t.Helper()
	data, err := r.read()
	var m struct {
		Type, Message string
		Depth         int
	}
	if err == nil {
		err = json.Unmarshal(data, &m)
	}
	switch m.Type {
	case "error":
		refusal = m.Message
	case "map":
		r.depth = m.Depth
	case "view":
		r.view = runnerView{}
		err = json.Unmarshal(data, &r.view)
	}
	if err != nil {
		r.t.Fatalf("on floor %d with %+v, got %s (%v)", r.depth, r.view, data, err)
	}
	return m.Type == "view", refusal
}

// await reads views until one meets a condition.
func (r *runner) await(met func() bool) {
	r.t.Helper()
	for {
		isView, refusal := r.receive()
		if refusal != "" {
			r.t.Fatalf("on floor %d with %+v, she is refused: %s", r.depth, r.view, refusal)
		}
		if isView && met() {
			return
		}
	}
}

// refusalOf sends a request, and reads until it is refused.
func (r *runner) refusalOf(request string) (refusal string) {
	r.t.Helper()
	r.send(request)
	for refusal == "" {
		_, refusal = r.receive()
	}
	return refusal
}

// ready reports whether an intent would take effect. Nothing hurts in the step of arriving.
func (r *runner) ready() bool {
	return !r.view.Run.Stopped && !slices.Contains(r.view.Self.Marks, "safe")
}

// do sends an intent once, and again only if the floor stops: a stream of them would be over the rate limit.
func (r *runner) do(intent string, done func() bool) {
	r.t.Helper()
	for !done() {
		if !r.ready() {
			r.await(r.ready)
		}
		r.send(intent)
		r.await(func() bool { return done() || r.view.Run.Stopped })
	}
}

// stored is what the server says of Ada's runs, the latest first.
func (r *runner) stored() (runs []struct{ ID, Outcome string }) {
	r.t.Helper()
	var list struct {
		Runs []struct{ ID, Outcome string }
	}
	if err := json.Unmarshal([]byte(r.server.Exec("visitor", "runs ada --json").Stdout), &list); err != nil {
		r.t.Fatal(err)
	}
	return list.Runs
}

// delveThrough plays one daily run, with a fault after each stage. The fault returns Ada
// once she is back.
func delveThrough(t *testing.T, server *rig.Server, fault func(*runner) *runner) {
	ada := logIn(t, server, startDaily)
	id := ada.view.Run.ID
	survive := func(stage string) {
		t.Helper()
		depth, wounds := ada.depth, ada.view.Self.Wounds
		ada = fault(ada)
		if ada.view.Run.ID != id || ada.depth != depth || ada.view.Self.Wounds != wounds {
			t.Fatalf("%s she was in run %s on floor %d with %d wounds, and came back to floor %d with %+v", stage, id, depth, wounds, ada.depth, ada.view)
		}
	}
	survive("at the start")
	ada.do(`{"type":"cast","slot":1}`, func() bool { return ada.view.Self.Wounds > 0 })
	ada.do(`{"type":"descend"}`, func() bool { return ada.depth == 2 })
	survive("off the stairs")
	if refusal := ada.refusalOf(startDaily); !strings.Contains(refusal, "under way") {
		t.Errorf("a second try got %q", refusal)
	}

	ada.do(`{"type":"cast","slot":2}`, func() bool { return ada.view.Run.Over })
	ada = fault(ada)
	if ada.view.Run.ID != "" && !ada.view.Run.Over {
		t.Fatalf("she came back from the dead, to %+v", ada.view)
	}
	if runs := ada.stored(); len(runs) != 1 || runs[0].ID != id || runs[0].Outcome != "died" {
		t.Errorf("her runs are %+v", runs)
	}
	if board := ada.server.Exec("visitor", "daily all-time --json").Stdout; strings.Count(board, id) != 1 {
		t.Errorf("the board is %s", board)
	}
}

func TestADelveOutlivesEachFaultAtEachStage(t *testing.T) {
	t.Parallel()
	for name, strike := range map[string]func(*runner){
		"a dropped link": func(r *runner) { _ = r.ws.CloseNow() },
		"a second login": func(*runner) {},
		"a crash":        func(r *runner) { r.server.Restart(os.Kill) },
		"a restart": func(r *runner) {
			_ = r.ws.CloseNow() // or the server would give her time to finish
			r.server.Restart(syscall.SIGTERM)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			delveThrough(t, rig.StartWeb(t, "--content", fatalDelveDir(t)), func(r *runner) *runner {
				strike(r)
				return logIn(t, r.server, playAda)
			})
		})
	}
}

func TestADelveOutlivesTheLossOfItsNodeAtEachStage(t *testing.T) {
	t.Parallel()
	cluster := rig.StartCluster(t, "--content", fatalDelveDir(t))
	gateway, zones := rig.StartWeb(t, cluster.Flags("--role", "gateway")...), cluster.Add("zones")
	delveThrough(t, gateway, func(r *runner) *runner {
		zones.Stop(os.Kill)
		zones = cluster.Add("zones")
		r.depth = 0
		r.await(func() bool { return r.depth > 0 })
		return r
	})
}
