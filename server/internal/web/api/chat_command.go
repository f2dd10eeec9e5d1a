package api

import "example.com/undercroft/game/wire"

// chatCommand is a command that the server's program has added.
type chatCommand struct {
	Name  string `json:"name" about:"without the slash"`
	Args  string `json:"args" about:"what may follow it; brackets mark what may be left out"`
	About string `json:"about" about:"what it does"`
}

func chatCommandsOf(commands []wire.ChatCommand) (all []chatCommand) {
	for _, c := range commands {
		all = append(all, chatCommand(c))
	}
	return all
}

type commandOutput struct {
	header
	Lines []string `json:"lines" about:"what the command has for you alone"`
}

func commandRequest(f *fields) wire.Request {
	return wire.UseCommand{Name: f.name("name"), Text: ifGiven(f, "text", f.text)}
}
