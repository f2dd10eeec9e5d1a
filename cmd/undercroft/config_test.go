package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// configIn writes a config file into a new directory, with some files beside it.
func configIn(t *testing.T, text string, beside ...string) (path string) {
	t.Helper()
	dir := t.TempDir()
	for i := 0; i < len(beside); i += 2 {
		check(t, os.WriteFile(filepath.Join(dir, beside[i]), []byte(beside[i+1]), 0o600))
	}
	path = filepath.Join(dir, "undercroft.toml")
	check(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func mustParse(t *testing.T, args ...string) cli {
	t.Helper()
	got := parsed(args)
	if got.refusal != "" {
		t.Fatalf("%q: %s", args, got.refusal)
	}
	return got.values
}

func TestEveryFlagOfServeIsAKey(t *testing.T) {
	t.Parallel()
	secret := filepath.Join(filepath.Dir(configIn(t, "", "secret", "hush")), "secret")
	for _, flag := range newParser().Model.DefaultCmd.Flags {
		value := "7"
		switch {
		case flag.Name == "config":
			continue
		case flag.IsBool():
			value = "true"
		case flag.Enum != "":
			value = flag.EnumSlice()[len(flag.EnumSlice())-1]
		case flag.PlaceHolder == "TIME":
			value = "7m"
		case flag.PlaceHolder == "FILE" || flag.PlaceHolder == "DIR":
			value = secret
		}
		line := fmt.Sprintf("%s = %q", flag.Name, value)
		if flag.IsBool() || flag.PlaceHolder == "N" {
			line = flag.Name + " = " + value
		}
		got, want := mustParse(t, "--config", configIn(t, line)).Serve, mustParse(t, "--"+flag.Name+"="+value).Serve
		got.Config = ""
		if !reflect.DeepEqual(got, want) || reflect.DeepEqual(got, mustParse(t).Serve) {
			t.Errorf("%s gives %+v, want %+v", line, got, want)
		}
	}
}

func TestFlagsBeatVariablesWhichBeatTheFile(t *testing.T) {
	t.Setenv("UNDERCROFT_CONFIG", configIn(t, `
max-idle = "1m"
max-connections = 1
max-per-address = 1
private = true
db-file = "db.url"
nats = "nats://file"
webhook-file = "missing"
`, "db.url", "postgres://file\n"))
	t.Setenv("UNDERCROFT_MAX_IDLE", "2m")
	t.Setenv("UNDERCROFT_MAX_CONNECTIONS", "2")
	t.Setenv("UNDERCROFT_MAX_PER_ADDRESS", "")
	t.Setenv("UNDERCROFT_NATS_FILE", configIn(t, "nats://variable"))
	t.Setenv("UNDERCROFT_WEBHOOK", "https://variable")
	c := mustParse(t, "--max-idle", "3m", "--private=false").Serve
	got := fmt.Sprintln(c.MaxIdle, c.MaxConnections, c.MaxPerAddress, c.Private, c.DB, c.NATS, c.Webhook)
	if want := "3m0s 2 1 false postgres://file nats://variable https://variable\n"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAConfigIsReadAsPeopleSaveIt(t *testing.T) {
	t.Parallel()
	const clean = "# ours\nmax-idle = '30m'\nseed = 18_446_744_073_709_551_615\ntrusted-proxies = ['::1', '10.0.0.0/8']\ndata = 'world'\ndb-file = 'db.url'\nhttp = ''\nprivate = ''\n"
	for name, save := range map[string]func(string) string{
		"clean":           func(text string) string { return text },
		"Notepad":         func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", " \r\n") },
		"PowerShell":      func(text string) string { return "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00" },
		"no final return": strings.TrimSpace,
	} {
		path := configIn(t, save(clean), "db.url", save("\npostgres://u:p@h/w\n\n"))
		c := mustParse(t, "--config", path).Serve
		if c.MaxIdle != 30*time.Minute || *c.Seed != 1<<64-1 || len(c.TrustedProxies) != 2 || c.HTTP != "" ||
			c.Data != filepath.Join(filepath.Dir(path), "world") || c.DB != "postgres://u:p@h/w" {
			t.Errorf("%s: got %+v", name, c)
		}
	}
}

func TestAMistakeInAConfigGetsItsLineAndARemedyAndShowsNoSecret(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		`max-idel = "30m"`:                    `:3: unknown key "max-idel"; did you mean "max-idle"?`,
		`UNDERCROFT_LOG_LEVEL = "info"`:       `did you mean "log-level"?`,
		`log.level = "info"`:                  `did you mean "log-level"?`,
		`colour = true`:                       `:3: unknown key "colour"; use one of ssh, http`,
		`[serve]`:                             `:3: this file has no sections`,
		`role = "zones"`:                      `:3: role is also set at`,
		`max-idle = 30`:                       `:3: max-idle: "30" will not do; give a time with its unit`,
		`max-idle = 30m`:                      `:3: this is not valid TOML`,
		`private = "yes"`:                     `:3: private: give true or false`,
		`ssh = 2222`:                          `:3: ssh: give text in quotes`,
		`seed = -1`:                           `:3: seed: "-1" will not do`,
		`trusted-proxies = [1]`:               `:3: trusted-proxies: give a list of texts`,
		`log-level = "warning"`:               `:3: log-level: "warning" will not do; use one of debug, info, warn, error`,
		`log-format = "JSON"`:                 `did you mean "json"?`,
		`data = "C:\users"`:                   `single quotes`,
		`data = "C:\temp"`:                    `single quotes`,
		`http = “off”`:                        `curly quotes`,
		`max-connections = -1`:                `:3: --max-connections is -1`,
		`metrics = "9464"`:                    `:3: cannot listen for metrics`,
		`db = postgres://u:hunter2@h/w`:       `:3: this is not valid TOML`,
		`db = "postgres://u:hunter2/@h/w"`:    `:3: --db is not a usable`,
		`db-file = "postgres://u:hunter2@h"`:  `:3: db-file is a URL`,
		`db-file = "missing"`:                 `:3: db-file: cannot read`,
		`db-file = "blank"`:                   `blank is empty`,
		"```toml":                             `:3: this is not valid TOML; remove the backticks`,
		`db-file = "two"`:                     `has 2 lines`,
		`db-file = "password"`:                `password: --db is not a usable`,
		`webhook-file = "password"`:           `password: --webhook is not a URL`,
		`max-idle = "https://h/hunter2"`:      `:3: max-idle`,
		"db = 'x'\ndb-file = 'password'":      `are one setting`,
		"nats = 'u:hunter2/@h'\ndb = 'x'":     `:3: --nats is not a usable`,
		"nats = 'u:1?hunter2@h'\ndb = 'x'":    `:3: --nats is not a usable`,
		"sssh = ''\nhttp = false\nmetric = 1": `:5: unknown key "metric"`,
	} {
		path := configIn(t, "# ours\nrole = 'all'\n"+line, "blank", "\n", "two", "hunter2\nhunter2", "password", "hunter2")
		cmd := rig.Command(t, "--config", path)
		cmd.Env = append(cmd.Env, "UNDERCROFT_SSH=localhost:0")
		got := rig.Run(t, cmd)
		if got.Status <= 0 || !strings.Contains(got.Stderr, want) || strings.Contains(got.Stdout+got.Stderr, "hunter2") {
			t.Errorf("%s: got %+v, want %q", line, got, want)
		}
	}
}

func TestThePackagedConfigHasEveryKeyAndItsExamplesWork(t *testing.T) {
	t.Parallel()
	packaged, err := os.ReadFile("../release/service/undercroft.toml")
	check(t, err)
	uncommented := regexp.MustCompile(`(?m)^#([a-z])`).ReplaceAllString(string(packaged), "$1")
	origins := mustParse(t, "--config", configIn(t, uncommented, "db.url", "a", "nats.url", "b", "webhook.url", "c")).origins
	for _, flag := range newParser().Model.DefaultCmd.Flags {
		if origins[flag.Name] == "" && flag.Name != "config" {
			t.Errorf("cmd/release/service/undercroft.toml has no example of %s", flag.Name)
		}
	}
}

func TestTheNightlyBackupReadsTheServersConfigAndKeepsOnlyTheNewest(t *testing.T) {
	t.Parallel()
	config, backups := configIn(t, "data = 'world'\nmax-idle = '2h'"), t.TempDir()
	server := rig.StartWith(t, func(cmd *exec.Cmd) { cmd.Env = append(cmd.Env, "UNDERCROFT_DATA=") }, "--config", config)
	server.Join("ada").Quit()
	const oldest, older, foreign = "undercroft-2001-01-01T040000Z.tar.gz", "undercroft-2001-01-02T040000Z.tar.gz", "undercroft-1999.tar.gz"
	for _, name := range []string{oldest, older, foreign} {
		check(t, os.WriteFile(filepath.Join(backups, name), nil, 0o600))
	}
	endsWith(t, 1, []string{"backup", "--data", t.TempDir(), "--keep", "1", backups})
	endsWith(t, 1, []string{"backup", "--config", config, "--keep", "0", backups}, "1 or more")
	endsWith(t, 1, []string{"backup", "--config", configIn(t, "db-file = 'url'", "url", "postgres:///w"), "--keep", "1", backups}, "pg_dump")
	endsWith(t, 0, []string{"backup", "--config", config, "--keep", "2", backups}, "deleted: 1")
	left, err := os.ReadDir(backups)
	check(t, err)
	if len(left) != 3 || left[0].Name() != foreign || left[1].Name() != older {
		t.Fatalf("these are left: %v", left)
	}
	server.Stop(syscall.SIGTERM)

	moved := configIn(t, "data = 'world'")
	endsWith(t, 0, []string{"restore", "--config", moved, filepath.Join(backups, left[2].Name())})
	servesWorldOf(t, "ada", filepath.Join(filepath.Dir(moved), "world"))
}
