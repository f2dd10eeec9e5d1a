package bench

import (
	"errors"
	"fmt"
	"io"
	"time"
)

const (
	maxPlayers               = 10_000
	maxCrowd                 = 1000 // the most that a pack may put on one floor
	minDuration, maxDuration = time.Second, 10 * time.Minute
)

// Scenario is what the players do.
type Scenario string

// The scenarios.
const (
	Play  Scenario = "play"  // walk, fight and chat over several floors
	Idle  Scenario = "idle"  // stand still
	Crowd Scenario = "crowd" // play, all on one large floor
	Delve Scenario = "delve" // play, and then play again with each in a run of their own
)

var usualPlayers = map[Scenario]int{Play: 100, Idle: 5000, Crowd: 500, Delve: 300}

// Config describes a run.
type Config struct {
	Program  string // the undercroft executable
	Scenario Scenario
	Client   Client
	Players  []int         // each count is measured in turn; none means the scenario's usual one
	Duration time.Duration // of each server's measured window
	DB, NATS string        // both for a cluster, or neither
	Profiles string        // a directory for the servers' profiles, if they are wanted
	Progress io.Writer
}

func (c Config) counts() []int {
	if len(c.Players) == 0 {
		return []int{usualPlayers[c.Scenario]}
	}
	return c.Players
}

// check starts nothing and connects to nothing.
func (c Config) check() error {
	if usualPlayers[c.Scenario] == 0 {
		return fmt.Errorf("--scenario is %q: give play, idle, crowd or delve", c.Scenario)
	}
	if clients[c.Client] == nil {
		return fmt.Errorf("--client is %q: give go or openssh", c.Client)
	}
	most := maxPlayers
	if c.Scenario == Crowd {
		most = maxCrowd
	}
	for _, n := range c.counts() {
		if n < 1 || n > most {
			return fmt.Errorf("--players is %d: give a number from 1 to %d", n, most)
		}
		if err := checkDescriptors(n); err != nil {
			return err
		}
	}
	switch {
	case c.Duration < minDuration || c.Duration > maxDuration:
		return fmt.Errorf("--duration is %v: give a time from 1s to 10m, such as 30s", c.Duration)
	case (c.DB == "") != (c.NATS == ""):
		return errors.New("a cluster needs both --db and --nats")
	case c.DB != "" && c.Scenario == Delve:
		return errors.New("--scenario delve compares runs with the campaign on one server, so leave out --db and --nats")
	case c.DB != "":
		return errors.Join(checkDB(c.DB), checkNATS(c.NATS))
	}
	return nil
}
