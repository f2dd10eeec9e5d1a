package bench

import (
	"strings"
	"testing"
	"time"
)

func TestBadSettingsAreRefusedBeforeAnythingStarts(t *testing.T) {
	const db, nats = "postgres://ada:secret@127.0.0.1/bench", "nats://localhost:4222"
	for want, spoil := range map[string]func(*Config){
		"--players is 0":          func(c *Config) { c.Players = []int{1, 0} },
		"from 1 to 10000":         func(c *Config) { c.Players = []int{maxPlayers + 1} },
		"1001: give a number":     func(c *Config) { c.Scenario, c.Players = Crowd, []int{maxCrowd + 1} },
		"--duration is -1s":       func(c *Config) { c.Duration = -time.Second },
		"from 1s to 10m":          func(c *Config) { c.Duration = time.Hour },
		"idle, crowd or delve":    func(c *Config) { c.Scenario = "riot" },
		"leave out --db":          func(c *Config) { c.Scenario = Delve },
		"give go or openssh":      func(c *Config) { c.Client = "telnet" },
		"both --db and --nats":    func(c *Config) { c.NATS = "" },
		"not a PostgreSQL URL":    func(c *Config) { c.DB = "postgres://ada:secret@localhost:port" },
		"not a NATS URL":          func(c *Config) { c.NATS = "localhost:4222" },
		`--db names "a.invalid"`:  func(c *Config) { c.DB = "postgres://ada:secret@a.invalid/bench" },
		`--db names "b.invalid"`:  func(c *Config) { c.DB = db + "?host=b.invalid" },
		`--db names "c.invalid"`:  func(c *Config) { c.DB = "postgres://localhost,c.invalid/bench" },
		`--nats names "d.invalid`: func(c *Config) { c.NATS = nats + ",nats://d.invalid" },
	} {
		c := Config{Scenario: Play, Client: Go, Duration: time.Second, DB: db, NATS: nats}
		if err := c.check(); err != nil {
			t.Fatal(err)
		}
		spoil(&c)
		if err := c.check(); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
