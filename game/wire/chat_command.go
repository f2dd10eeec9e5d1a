package wire

// ChatCommand is a /command that the server's program has added.
type ChatCommand struct {
	Name  string // without the slash
	Args  string // what may follow, as in "[SIDES]"; brackets mark what may be left out
	About string
}

// UseCommand runs one of the Greeting's Commands, and is answered by a CommandOutput.
type UseCommand struct {
	Name string
	Text string // what was typed after it
}

// CommandOutput is what a command has for its caller alone. Each line is like a Chat's Text.
type CommandOutput struct{ Lines []string }

func (UseCommand) request()  {}
func (CommandOutput) reply() {}
