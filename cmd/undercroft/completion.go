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
	return `It completes commands, flags, their choices and files. For this shell alone, run: source <(undercroft completion bash)

Examples, to keep it:

    undercroft completion bash > ~/.local/share/bash-completion/completions/undercroft
    undercroft completion zsh > "${fpath[1]}/_undercroft"
    undercroft completion fish > ~/.config/fish/completions/undercroft.fish`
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
