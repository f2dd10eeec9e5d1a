package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

func TestBashCompletesCommandsFlagsAndChoices(t *testing.T) {
	t.Parallel()
	const press = `source <("$1" completion bash); COMP_LINE=$2; COMP_POINT=${#2}; _undercroft "$1"; echo "${COMPREPLY[@]}"`
	for line, want := range map[string]string{
		"undercroft co":                     "completion content",
		"undercroft --max-i":                "--max-idle",
		"undercroft serve --role ":          "all gateway zones",
		"undercroft --log-format=j":         "json",
		"undercroft content map --dep":      "--depth",
		"undercroft backup --max":           "",
		"undercroft completion ":            "bash fish zsh",
		"undercroft restore --data world b": "", // the shell offers files
	} {
		got := rig.Run(t, exec.Command(rig.Need(t, "bash"), "-c", press, "bash", rig.Command(t).Path, line))
		if words := strings.Join(slices.Sorted(strings.FieldsSeq(got.Stdout)), " "); words != want || got.Stderr != "" {
			t.Errorf("%q gives %+v, want %q", line, got, want)
		}
	}
}

func TestEachShellHasAScript(t *testing.T) {
	t.Parallel()
	for _, shell := range []string{"bash", "zsh", "fish"} {
		endsWith(t, 0, []string{"completion", shell}, "for "+shell, "complete-line")
	}
	endsWith(t, exitUsage, []string{"completion", "csh"}, "bash")
}
