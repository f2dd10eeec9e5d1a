package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"time"

	"example.com/undercroft/cmd/undercroft/internal/bench"
)

// benchCmd measures a server of its own against a bare SSH server.
type benchCmd struct {
	Players  int           `default:"100" placeholder:"N" help:"How many SSH clients play at once (default: ${default})."`
	Duration time.Duration `default:"20s" placeholder:"D" help:"How long to measure each of the two servers (default: ${default})."`
	JSON     bool          `name:"json" help:"Print the figures as JSON."`
}

// Run prints progress on standard error and the figures on standard output.
func (c *benchCmd) Run(ctx context.Context) error {
	program, err := os.Executable()
	if err != nil {
		return fmt.Errorf("cannot find this program, to start it as a server: %w", err)
	}
	report, err := bench.Run(ctx, bench.Config{Program: program, Players: c.Players, Duration: c.Duration, Progress: os.Stderr})
	if err != nil {
		return err
	}
	if c.JSON {
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetIndent("", "  ")
		return encoder.Encode(report)
	}
	_, err = fmt.Print(report)
	return err
}

// floorCmd is the bare SSH server, which the benchmark starts as bench.FloorCommand.
type floorCmd struct{}

// Run serves until ctx ends.
func (*floorCmd) Run(ctx context.Context) error { return bench.ServeFloor(ctx, os.Stdout) }
