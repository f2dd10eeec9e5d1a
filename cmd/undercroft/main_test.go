package main

import (
	"net"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }

func newParser() *kong.Kong { return parserInto(new(cli)) }

func TestAFailedStartIsOneClearLine(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { taken.Close() })
	_, port, _ := net.SplitHostPort(taken.Addr().String())
	damaged := t.TempDir()
	file := filepath.Join(damaged, "ssh_host_ed25519_key")
	if err := os.WriteFile(file, []byte("not a key"), 0o600); err != nil {
		t.Fatal(err)
	}

	for name, c := range map[string]struct {
		args []string
		env  string
		want string
	}{
		"a taken port":            {args: []string{"--ssh", "localhost:" + port}, want: port + `": bind: `},
		"no port":                 {args: []string{"serve", "--ssh", "localhost"}, want: "HOST:PORT"},
		"no such port":            {args: []string{"--ssh", "localhost:70000"}, want: "0 to 65535"},
		"unwritable data":         {args: []string{"--data", filepath.Join(file, "data")}, want: "--data"},
		"a damaged host key":      {args: []string{"--data", damaged}, want: file},
		"an unknown flag":         {args: []string{"--sed", "1"}, want: "unknown flag --sed"},
		"an unknown command":      {args: []string{"play"}, want: "play"},
		"a seed in words":         {args: []string{"--seed", "seven"}, want: "--seed"},
		"a negative seed":         {args: []string{"--seed", "-1"}, want: `--seed: "-1" will not do; give a whole number from 0 to`},
		"no seed":                 {args: []string{"--seed", "--http", "off"}, want: "--seed: give a whole number"},
		"a size without a unit":   {args: []string{"--recordings", "500"}, want: "1MB or more"},
		"a size in words":         {args: []string{"--recordings", "lots"}, want: "as in 500MB"},
		"a time without a unit":   {args: []string{"--max-idle", "5"}, want: "as in 90s"},
		"a command's bad flag":    {args: []string{"simulate", "--seed", "-1"}, want: "(see undercroft simulate --help)"},
		"a backup of PostgreSQL":  {args: []string{"backup", filepath.Join(damaged, "backup")}, env: "UNDERCROFT_DB=postgres:///world", want: "use pg_dump"},
		"a restore to PostgreSQL": {args: []string{"restore", file}, env: "UNDERCROFT_DB=postgres:///world", want: "use pg_restore"},
		"a negative limit":        {args: []string{"--max-per-address", "-1"}, want: "0 for no limit"},
		"a variable in words":     {env: "UNDERCROFT_SEED=seven", want: "UNDERCROFT_SEED"},
		"a bad address variable":  {env: "UNDERCROFT_SSH=2222", want: "HOST:PORT"},
	} {
		t.Run(name, func(t *testing.T) {
			cmd := rig.Command(t, c.args...)
			cmd.Env = append(cmd.Env, "UNDERCROFT_SSH=localhost:0", c.env)
			got := rig.Run(t, cmd)
			if got.Status <= 0 || got.Stdout != "" || strings.Count(got.Stderr, "\n") != 1 || !strings.Contains(got.Stderr, c.want) {
				t.Errorf("got %+v, want a failure and one line with %q", got, c.want)
			}
		})
	}
}

func TestHelpNamesEveryFlagOfServeAndItsVariable(t *testing.T) {
	t.Parallel()
	help := rig.Run(t, rig.Command(t, "--help"))
	for _, flag := range newParser().Model.DefaultCmd.Flags {
		variable := "UNDERCROFT_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		shown := strings.Contains(help.Stdout, "--"+flag.Name) && strings.Contains(help.Stdout, variable)
		if help.Status != 0 || !shown || !slices.Equal(flag.Envs, []string{variable}) {
			t.Errorf("%s lacks a flag and variable of the same name in:\n%s", flag.Name, help.Stdout)
		}
	}
}

func TestEveryCommandHasHelpWithExamplesThatParse(t *testing.T) {
	t.Parallel()
	example := regexp.MustCompile(`(?m)^ +undercroft\b([^#>\n]*)`)
	configFile := regexp.MustCompile(`--config \S+`)
	for _, command := range newParser().Model.Leaves(true) {
		help := rig.Run(t, rig.Command(t, append([]string{"help"}, strings.Fields(command.Path())...)...))
		shown := false
		for _, match := range example.FindAllStringSubmatch(help.Stdout, -1) {
			parsed, err := newParser().Parse(strings.Fields(configFile.ReplaceAllLiteralString(match[1], "--config "+os.DevNull)))
			if err != nil {
				t.Fatalf("the example %q: %v", match[0], err)
			}
			shown = shown || parsed.Selected().Path() == command.Path()
		}
		if help.Status != 0 || !shown {
			t.Errorf("the help of %s has no example of it: %+v", command.Path(), help)
		}
	}
}

func TestVersionIsOneLine(t *testing.T) {
	t.Parallel()
	for _, spelling := range []string{"version", "--version"} {
		got := rig.Run(t, rig.Command(t, spelling))
		if got.Status != 0 || !strings.HasPrefix(got.Stdout, "undercroft ") || strings.Count(got.Stdout, "\n") != 1 {
			t.Errorf("%s gave %+v", spelling, got)
		}
	}
}
