package main

import (
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

func TestAServerStartsDespiteEmptyAndOverriddenVariables(t *testing.T) {
	t.Parallel()
	server := rig.StartWith(t, func(cmd *exec.Cmd) {
		cmd.Env = append(cmd.Env, "UNDERCROFT_MAX_IDLE=soon", "UNDERCROFT_SEED=", "UNDERCROFT_LOG_LEVEL=", "UNDERCROFT_MAX_CONNECTIONS= ")
	}, "--max-idle", "1s")
	ada := server.Connect("ada") // joining may take longer than she is allowed to idle
	ada.WaitFor("Enter")
	ada.Press(rig.Enter)
	ada.WaitFor("idle for 1s")
}

func TestEveryVariableIsUnsetIfEmptyAndYieldsToItsFlag(t *testing.T) {
	for _, command := range newParser().Model.Leaves(true) {
		for _, flag := range command.Flags {
			for _, variable := range flag.Envs {
				t.Run(command.Name+"/"+variable, func(t *testing.T) {
					args := strings.Fields(command.Path())
					for range command.Positional {
						args = append(args, "file")
					}
					for _, other := range command.Flags {
						if other.Required && other != flag {
							args = append(args, given(other))
						}
					}
					for value, args := range map[string][]string{"": args, "bad": append(slices.Clone(args), given(flag))} {
						want := parsed(args)
						t.Setenv(variable, value)
						if got := parsed(args); !reflect.DeepEqual(got, want) {
							t.Errorf("with %q, %q gives %+v, want %+v", value, args, got, want)
						}
					}
				})
			}
		}
	}
}

// given is a flag with a good value.
func given(flag *kong.Flag) string {
	switch {
	case flag.IsBool():
		return "--" + flag.Name
	case flag.Default != "":
		return "--" + flag.Name + "=" + flag.Default
	}
	return "--" + flag.Name + "=1"
}

// reading is what comes of a command line.
type reading struct {
	values  cli
	refusal string
}

func parsed(args []string) reading {
	command, err := newParser().Parse(args)
	if err != nil {
		return reading{refusal: err.Error()}
	}
	return reading{values: command.Model.Target.Interface().(cli)}
}
