package main

import (
	"bufio"
	"encoding/json"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/bench"
	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// benchCommand fails the test if the benchmark leaves a temporary file behind.
func benchCommand(t *testing.T, flags ...string) *exec.Cmd {
	t.Helper()
	cmd, temp := rig.Command(t, append([]string{"bench"}, flags...)...), t.TempDir()
	cmd.Env = append(cmd.Env, "TMPDIR="+temp, "TMP="+temp)
	t.Cleanup(func() {
		if left, err := os.ReadDir(temp); err != nil || len(left) > 0 {
			t.Errorf("left behind: %v, %v", left, err)
		}
	})
	return cmd
}

func TestBenchMeasuresTheGameAndTheFloor(t *testing.T) {
	t.Parallel()
	profiles := t.TempDir()
	result := rig.Run(t, benchCommand(t, "--players", "3", "--duration", "1s", "--json", "--profile", profiles))
	var report bench.Report
	if err := json.Unmarshal([]byte(result.Stdout), &report); err != nil || result.Status != 0 {
		t.Fatalf("%v: %+v", err, result)
	}
	if !strings.Contains(result.Stderr, "game: 3 of 3 players are in") {
		t.Errorf("no progress in %q", result.Stderr)
	}
	if !maps.Equal(report.Game.Mix.Depths, map[int]int{1: 1, 2: 1, 3: 1}) {
		t.Errorf("the players are not spread out:\n%s", report)
	}
	for _, kind := range []string{"cpu", "allocs", "heap"} {
		if info, err := os.Stat(filepath.Join(profiles, "play-3-game-"+kind+".pprof")); err != nil || info.Size() == 0 {
			t.Errorf("no %s profile: %v", kind, err)
		}
	}
	for name, f := range map[string]bench.Figures{"game": report.Game, "floor": *report.Floor} {
		if turns := f.Answered + f.Unanswered + f.Void; turns < 15 || f.Answered == 0 || *f.P50 <= 0 || *f.P99 < *f.P50 || f.SentPerPlayer <= 0 {
			t.Errorf("the %s's keys and bytes do not add up:\n%s", name, report)
		}
		if runtime.GOOS == "linux" && (f.CPUPerPlayer == nil || *f.CPUPerPlayer <= 0 || *f.Memory <= 0) {
			t.Errorf("the %s's CPU and memory are missing:\n%s", name, report)
		}
	}
}

func TestBenchMeasuresEachCountOfIdlePlayersAndChartsThem(t *testing.T) {
	t.Parallel()
	result := rig.Run(t, benchCommand(t, "--scenario", "idle", "--players", "1,2", "--duration", "1s", "--json"))
	var reports []bench.Report
	if err := json.Unmarshal([]byte(result.Stdout), &reports); err != nil || len(reports) != 2 {
		t.Fatalf("%v: %+v", err, result)
	}
	for i, r := range reports {
		if r.Game.Mix.Depths[1] != i+1 || r.Game.Answered+r.Game.Void > 0 || r.Floor != nil {
			t.Errorf("want %d players standing still:\n%s", i+1, r)
		}
	}
	figures := filepath.Join(t.TempDir(), "figures.json")
	if err := os.WriteFile(figures, []byte(result.Stdout), 0o600); err != nil {
		t.Fatal(err)
	}
	if chart := rig.Run(t, benchCommand(t, "--chart", figures)); !strings.HasPrefix(chart.Stdout, "<svg") {
		t.Errorf("got %+v", chart)
	}
}

func TestBenchTimesTheStepsOfACrowdedZone(t *testing.T) {
	t.Parallel()
	result := rig.Run(t, benchCommand(t, "--scenario", "crowd", "--players", "17", "--duration", "1s", "--json"))
	var r bench.Report
	if err := json.Unmarshal([]byte(result.Stdout), &r); err != nil {
		t.Fatalf("%v: %+v", err, result)
	}
	if r.Game.Mix.Depths[1] != 17 || r.Game.Answered == 0 || r.Game.Step.Count == 0 || *r.Game.Step.Mean <= 0 {
		t.Errorf("got\n%s", r)
	}
}

func TestBenchComparesRunsWithTheCampaign(t *testing.T) {
	t.Parallel()
	result := rig.Run(t, benchCommand(t, "--scenario", "delve", "--players", "2", "--duration", "1s", "--json"))
	var r bench.Report
	if err := json.Unmarshal([]byte(result.Stdout), &r); err != nil {
		t.Fatalf("%v: %+v", err, result)
	}
	if !maps.Equal(r.Game.Mix.Depths, map[int]int{1: 1, 2: 1}) || r.Delves.Mix.Depths[1] != 2 || r.Delves.Step.Count == 0 || r.Floor != nil {
		t.Errorf("want two players in the campaign, and then in runs; got\n%s", r)
	}
}

func TestBenchMeasuresAClusterAndKeepsOutOfARealWorld(t *testing.T) {
	t.Parallel()
	cluster := rig.StartCluster(t)
	flags := cluster.Flags("--players", "3", "--duration", "1s", "--json")
	result := rig.Run(t, benchCommand(t, flags...))
	var r bench.Report
	if err := json.Unmarshal([]byte(result.Stdout), &r); err != nil {
		t.Fatalf("%v: %+v", err, result)
	}
	if r.Added == nil || r.Cluster.Answered == 0 || runtime.GOOS == "linux" && len(r.Cluster.NodeCores) != 2 {
		t.Errorf("got\n%s", r)
	}
	if size := r.Cluster.ViewBytes; size == nil || *size >= 300 || r.Game.ViewBytes != nil {
		t.Errorf("want views of under 300 bytes, in the cluster alone; got\n%s", r)
	}

	// It has left no world behind, or this node would refuse another seed.
	rig.Start(t, cluster.Flags("--seed", "2")...)
	if result := rig.Run(t, benchCommand(t, flags...)); result.Status != 1 || !strings.Contains(result.Stderr, "already holds a world") {
		t.Errorf("got %+v", result)
	}
}

func TestAnInterruptedBenchCleansUp(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send an interrupt")
	}
	t.Parallel()
	cmd := benchCommand(t, "--players", "2", "--duration", "30s")
	stderr, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	progress := bufio.NewReader(stderr)
	for line := ""; err == nil && !strings.Contains(line, "warming up"); {
		line, err = progress.ReadString('\n')
	}
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Error(err)
	}
	rest, _ := io.ReadAll(progress)
	if err := cmd.Wait(); err == nil || !strings.Contains(string(rest), "stopped before it finished") {
		t.Errorf("got %v and %q", err, rest)
	}
}
