package main

import (
	"embed"
	"os"

	"github.com/alecthomas/kong"
	"github.com/posener/complete"
	"github.com/willabides/kongplete"
)

//go:embed completion
var completionScripts embed.FS

// completionCmd prints a shell's script, which asks completeCmd for the words.
type completionCmd struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

func (*completionCmd) Help() string {
	return `It completes commands, flags, their choices and files. The Debian package sets this up by itself.

Examples, which take effect in the next shell:

    undercroft completion bash >> ~/.bashrc
    undercroft completion zsh >> ~/.zshrc    # which must have run compinit
    undercroft completion fish >> ~/.config/fish/config.fish`
}

func (c *completionCmd) Run() error {
	script, err := completionScripts.ReadFile("completion/undercroft." + c.Shell)
	if err != nil {
		return err
	}
	_, err = os.Stdout.Write(script)
	return err
}

// completeCmd prints the words that can end the command line in COMP_LINE. Where it
// prints none, the scripts leave it to the shell to offer files.
type completeCmd struct{}

// choices has the words of the flags that are checked later than Kong would, by predictor tag.
var choices = map[string]complete.Predictor{
	"role":     complete.PredictSet("all", "gateway", "zones"),
	"scenario": complete.PredictSet("play", "idle", "crowd", "delve"),
	"client":   complete.PredictSet("go", "openssh"),
	"mode":     complete.PredictSet("campaign", "delve"),
	"style":    complete.PredictSet("careful", "reckless", "mash"),
}

func (*completeCmd) Run(command *kong.Context) error {
	words, err := kongplete.Command(command.Kong, kongplete.WithPredictors(choices))
	if err != nil {
		return err
	}
	words.Flags = words.Sub[command.Model.DefaultCmd.Name].GlobalFlags
	complete.New(command.Model.Name, words).Complete()
	return nil
}
