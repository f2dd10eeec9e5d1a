package main

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

func runSimulate(t *testing.T, args ...string) string {
	t.Helper()
	pack, err := filepath.Abs("testdata/derelict")
	if err != nil {
		t.Fatal(err)
	}
	got := rig.Run(t, rig.Command(t, append([]string{"simulate", "--content", pack}, args...)...))
	if got.Status != 0 || got.Stderr != "" {
		t.Fatalf("got %+v", got)
	}
	return got.Stdout
}

func TestBotsWinAPackWithNoEndingByReachingItsBottom(t *testing.T) {
	t.Parallel()
	var report struct {
		Won     bool    `json:"won"`
		Minutes float64 `json:"minutes"`
		Floors  []struct{ Name string }
	}
	out := runSimulate(t, "--players", "2", "--json")
	if err := json.Unmarshal([]byte(out), &report); err != nil {
		t.Fatal(err)
	}
	if !report.Won || report.Minutes <= 0 || len(report.Floors) != 2 || report.Floors[1].Name != "Reactor Core" {
		t.Errorf("got %s", out)
	}
}

func TestSimulateReportsInWords(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{
		"--seed 7":                           `(?s)2 +Reactor Core +\d\.\d +\d +\d.*Seed 7: won after`,
		"--floor 2 --style Mash --lag 300ms": `^Depth.*\n2 +Reactor Core .*\n\n(?s:.*)Seed 1: won after`,
		"--limit 12s":                        `gave up after 0\.2 minutes.*\n +bot1: D1 \(\d+,\d+\), level 1, HP \d+/\d+, \w+`,
		"--seed 4 --runs 2":                  `(?s)Seed 4: won.*Seed 5: won.*Docking Ring.*Minutes had +Uses.*\nability +\w+ +\d+ +[1-9].*Won 2 of 2, in a median of`,
	} {
		if out := runSimulate(t, strings.Fields(args)...); !regexp.MustCompile(want).MatchString(out) {
			t.Errorf("%s: want %s in:\n%s", args, want, out)
		}
	}
}

func TestSimulateTellsTheStoryOfADelve(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{
		"--style reckless --rank 10": `Seed 1: killed by .* on floor \d, after .*rank 10\.\n  Route: The \w`,
		"--limit 5s --json":          `(?s)"won": false.*"rank": 1,\s+"boons": \[\],\s+"route": \[\s+"The `,
	} {
		got := rig.Run(t, rig.Command(t, strings.Fields("simulate --mode delve "+args)...))
		if !regexp.MustCompile(want).MatchString(got.Stdout) {
			t.Errorf("%s: want %s in %+v", args, want, got)
		}
	}
}

func TestSimulateRefusesBadFlagsInOneLine(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{
		"--players 0":             "from 1 to 5",
		"--players 6":             "from 1 to 5",
		"--runs 0":                "--runs must be",
		"--limit 0s":              "such as 2h",
		"--style bold":            "one of careful, reckless, mash",
		"--style mash --reckless": "leave it out",
		"--lag 1m":                "--lag must be from 0s to 2s",
		"--calling jester":        "--calling",
		"--floor 99":              "there is no floor",
		"--mode delve --rank 0":   "--rank must be",
		"--trace --runs 2":        "one run",
		"--content nowhere":       "there is no directory",
	} {
		got := rig.Run(t, rig.Command(t, strings.Fields("simulate "+args)...))
		if got.Status <= 0 || got.Stdout != "" || strings.Count(got.Stderr, "\n") != 1 || !strings.Contains(got.Stderr, want) {
			t.Errorf("%s: got %+v, want a failure and one line with %q", args, got, want)
		}
	}
}
