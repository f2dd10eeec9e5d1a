package main

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"os/exec"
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
	result := rig.Run(t, benchCommand(t, "--players", "3", "--duration", "1s", "--json"))
	var report bench.Report
	if err := json.Unmarshal([]byte(result.Stdout), &report); err != nil || result.Status != 0 {
		t.Fatalf("%v: %+v", err, result)
	}
	if !strings.Contains(result.Stderr, "game: 3 of 3 players are in") {
		t.Errorf("no progress in %q", result.Stderr)
	}
	for name, f := range map[string]bench.Figures{"game": report.Game, "floor": report.Floor} {
		if turns := f.Answered + f.Unanswered + f.Void; turns < 15 || f.Answered == 0 || *f.P50 <= 0 || *f.P99 < *f.P50 || f.SentPerPlayer <= 0 {
			t.Errorf("the %s's keys and bytes do not add up:\n%s", name, report)
		}
		if runtime.GOOS == "linux" && (f.CPUPerPlayer == nil || *f.CPUPerPlayer <= 0 || *f.Memory <= 0) {
			t.Errorf("the %s's CPU and memory are missing:\n%s", name, report)
		}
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
