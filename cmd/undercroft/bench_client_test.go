package main

import (
	"encoding/json"
	"strings"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/bench"
	"example.com/undercroft/cmd/undercroft/internal/rig"
)

func TestBenchPingsTheGameAndTheFloorAsOpenSSHDoes(t *testing.T) {
	t.Parallel()
	result := rig.Run(t, benchCommand(t, "--client", "openssh", "--players", "3", "--duration", "1s", "--json"))
	var report bench.Report
	if err := json.Unmarshal([]byte(result.Stdout), &report); err != nil || result.Status != 0 {
		t.Fatalf("%v: %+v", err, result)
	}
	if report.Client != bench.OpenSSH || !strings.Contains(report.String(), "client openssh") {
		t.Errorf("the report does not name its client:\n%s", report)
	}
	for name, f := range map[string]bench.Figures{"game": report.Game, "floor": *report.Floor} {
		if f.Answered == 0 || f.PongsPerPlayer == nil {
			t.Errorf("the %s answered no key or no ping:\n%s", name, report)
		}
	}
}
