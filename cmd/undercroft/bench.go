package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"example.com/undercroft/cmd/undercroft/internal/bench"
)

// benchCmd measures a server of its own against a bare SSH server, or a cluster.
type benchCmd struct {
	Scenario string        `default:"play" predictor:"scenario" placeholder:"NAME" help:"play: walk, fight and chat over three floors. idle: stand still. crowd: play on one 150x150 floor. delve: play, and compare it with each player in a recorded run of their own (default: ${default})."`
	Client   string        `default:"go" predictor:"client" placeholder:"NAME" help:"go: sends each key at once. openssh: hides its keys among pings, as OpenSSH 9.5 and later does (default: ${default})."`
	Players  []int         `placeholder:"N" help:"How many SSH clients play at once, or several counts to measure in turn, as in 100,300,1000 (default: 100; 5000 for idle; 500 for crowd; 300 for delve)."`
	Duration time.Duration `default:"20s" placeholder:"D" help:"How long to measure each server (default: ${default})."`
	DB       string        `placeholder:"URL" help:"Compare a single server with a cluster on this empty PostgreSQL database, on loopback. Needs --nats."`
	NATS     string        `placeholder:"URL" help:"That cluster's NATS server, on loopback."`
	Profile  string        `placeholder:"DIR" help:"Save the server's CPU, allocation and heap profiles in this directory."`
	JSON     bool          `name:"json" help:"Print the figures as JSON: an object, or an array for several counts."`
	Chart    string        `placeholder:"FILE" help:"Measure nothing, and print an SVG chart of the figures that --json wrote to this file (- is standard input) for several counts."`
}

func (*benchCmd) Help() string {
	return `It starts a server of its own on loopback, and compares it with a bare SSH server. Your world is not touched.

Examples:

    undercroft bench
    undercroft bench --players 1000 --duration 1m
    undercroft bench --scenario delve
    undercroft bench --client openssh
    undercroft bench --players 100,300,1000 --json > figures.json
    undercroft bench --chart figures.json > figures.svg`
}

// Run prints progress on standard error and the figures on standard output.
func (c *benchCmd) Run(stop *stopSignal) error {
	if c.Chart != "" {
		return c.draw()
	}
	program, err := os.Executable()
	if err != nil {
		return fmt.Errorf("cannot find this program, to start it as a server: %w", err)
	}
	ctx := stop.allow(shutdownGrace) // for its servers to stop
	reports, err := bench.Run(ctx, bench.Config{
		Program: program, Scenario: bench.Scenario(c.Scenario), Client: bench.Client(c.Client), Players: c.Players, Duration: c.Duration,
		DB: c.DB, NATS: c.NATS, Profiles: c.Profile, Progress: os.Stderr,
	})
	if err != nil {
		return err
	}
	if c.JSON {
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetIndent("", "  ")
		if len(reports) == 1 {
			return encoder.Encode(reports[0])
		}
		return encoder.Encode(reports)
	}
	tables := make([]string, len(reports))
	for i, report := range reports {
		tables[i] = report.String()
	}
	_, err = fmt.Print(strings.Join(tables, "\n"))
	return err
}

func (c *benchCmd) draw() error {
	file, name, err := openInput(c.Chart)
	if err != nil {
		return fmt.Errorf("cannot chart: %w", err)
	}
	defer file.Close()
	figures, err := io.ReadAll(file)
	if err != nil {
		return fmt.Errorf("cannot chart: %w", err)
	}
	chart, err := bench.Chart(figures)
	if err != nil {
		return fmt.Errorf("cannot chart %s: %w; make the file with: undercroft bench --players 100,300,1000 --json", name, err)
	}
	_, err = fmt.Print(chart)
	return err
}

// floorCmd is the bare SSH server, which the benchmark starts as bench.FloorCommand.
type floorCmd struct{}

// Run serves until ctx ends.
func (*floorCmd) Run(ctx context.Context) error { return bench.ServeFloor(ctx, os.Stdout) }
