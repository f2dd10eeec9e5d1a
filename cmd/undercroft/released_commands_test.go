package main

import (
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"example.com/undercroft/cmd/undercroft/internal/rig"
	"example.com/undercroft/game/testdata/released"
)

func TestTheCommandLineKeepsAllThatWasReleased(t *testing.T) {
	t.Parallel()
	model := newParser().Model
	facts := []string{"the default is " + model.DefaultCmd.Name}
	for _, command := range model.Leaves(true) {
		facts = append(facts, commandFacts(command)...)
	}
	for _, command := range []string{"content stats --json", "simulate --json --content testdata/derelict"} {
		got := rig.Run(t, rig.Command(t, strings.Fields(command)...))
		facts = append(facts, released.Keys(t, command, []byte(got.Stdout))...)
	}
	released.Check(t, "command-line", facts)
}

// commandFacts lists what a command may be given, and all that it must be.
func commandFacts(command *kong.Node) (facts []string) {
	needed := []string{command.Path(), "needs only:"}
	for i, argument := range command.Positional {
		facts = append(facts, fmt.Sprint(command.Path(), " takes argument ", i+1))
		if argument.Required {
			needed = append(needed, "ARG")
		}
	}
	for _, group := range command.AllFlags(false) {
		for _, flag := range group {
			name := command.Path() + " --" + flag.Name
			facts = append(facts, name, fmt.Sprint(name, " stands alone: ", flag.IsBool()))
			for _, alias := range flag.Aliases {
				facts = append(facts, command.Path()+" --"+alias)
			}
			for _, variable := range flag.Envs {
				facts = append(facts, name+" is $"+variable)
			}
			for word := range flag.EnumMap() {
				facts = append(facts, strings.TrimSuffix(name+"="+word, "="))
			}
			if flag.Short != 0 {
				facts = append(facts, name+" is -"+string(flag.Short))
			}
			if flag.Required {
				needed = append(needed, "--"+flag.Name)
			}
		}
	}
	return append(facts, strings.Join(needed, " "))
}

// script uses every command of the SSH door, in every form that its usage gives.
var script = []string{
	"help", "who", "top",
	"admin whoami", "admin help", "admin help ban", "admin status", "admin players ada --all", "admin inspect ada", "admin watch ada",
	"admin give ada gold 5", "admin items", "admin creatures newt", "admin zones", "admin map 1.1",
	"admin spawn ada newt 1", "admin spawn 1.1 newt --at {ada}", "admin entity 1.1 1", "admin events 1.1 combat --for 1s",
	"admin replay 1.1", "admin coverage", "admin announce hello",
	"admin teleport ada 1.1 --at {ada}", "admin teleport ada bea", "admin teleport bea 2",
	"admin mute ada noise --for 1h", "admin mutes", "admin unmute ada",
	"admin ban 192.0.2.0/24 noise --for 1h", "admin bans", "admin unban 192.0.2.0/24",
	"admin restart 1.1", "admin reload", "admin kick bea noise", "admin ban bea", "admin unban bea",
	"admin shutdown 1h upgrade", "admin shutdown cancel", "admin maintenance on upgrade", "admin maintenance off",
	"admin audit ban --limit 5",
}

func TestTheDoorsKeepAllThatWasReleased(t *testing.T) {
	t.Parallel()
	pack := t.TempDir()
	adminServer{t: t}.write(pack+"/pack.toml", cellars)
	s := addAdmin(t, rig.StartWeb(t, "--seed", "7", "--content", pack, "--metrics", "localhost:0"))
	at := s.Join("ada", keyOf("ada")).Map().Self
	s.Listen("bea", keyOf("bea")).Insist(rig.Enter, "Upper")
	rig.Until(t, "root is an admin", func() bool { return s.Exec("script", "admin status", keyOf("root")).Status == 0 })

	facts := routeFacts(t, s.Server)
	for _, command := range script {
		got := s.Exec("script", strings.ReplaceAll(command, "{ada}", fmt.Sprint(at.X, ",", at.Y))+" --json", keyOf("root"))
		if got.Status != 0 {
			t.Errorf("%s: %+v", command, got)
			continue
		}
		facts = append(facts, released.Keys(t, "ssh "+command, []byte(got.Stdout))...)
	}
	released.Check(t, "doors", facts)
}

func routeFacts(t *testing.T, server *rig.Server) (facts []string) {
	t.Helper()
	get := func(base, route string) []byte {
		response, err := http.Get(base + route)
		check(t, err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		check(t, err)
		facts = append(facts, fmt.Sprint("GET ", route, " ", response.StatusCode))
		return body
	}
	web := server.URL("")
	for _, route := range []string{"/", "/3d", "/3d/", "/screen", "/api/v1/play"} {
		get(web, route)
	}
	for _, route := range []string{"/api/v1/who", "/api/v1/top"} {
		keys := released.Keys(t, "GET "+route, get(web, route))
		facts = append(facts, keys...)
	}
	monitor := regexp.MustCompile(`(http://\S+)/metrics`).FindStringSubmatch(server.Stdout())[1]
	for _, route := range []string{"/healthz", "/readyz", "/debug/pprof/", "/debug/pprof/heap"} {
		get(monitor, route)
	}
	metrics := regexp.MustCompile(`# TYPE undercroft_.*`).FindAllString(string(get(monitor, "/metrics")), -1)
	return append(facts, metrics...)
}
