package api

import "example.com/undercroft/game/wire"

// chatCommand is a command that the server's program has added.
type chatCommand struct {
	Name  string `json:"name"`
	Args  string `json:"args"`
	About string `json:"about"`
}

func chatCommandsOf(commands []wire.ChatCommand) (all []chatCommand) {
	for _, c := range commands {
		all = append(all, chatCommand(c))
	}
	return all
}

type commandOutput struct {
	header
	Lines []string `json:"lines"`
}

func commandRequest(f *fields) wire.Request {
	return wire.UseCommand{Name: f.name("name"), Text: ifGiven(f, "text", f.text)}
}
