package wire

// FileReport tells the moderators of a player, and is answered by a ReportFiled. It
// carries no chat: the server adds the lines that it has lately sent this player.
type FileReport struct {
	Name   string
	Reason string // of at most MaxChat characters
}

// ReportFiled says that a report is in the moderators' queue.
type ReportFiled struct {
	ID    int64
	Name  string // of the player, as it is spelled
	Lines int    // of chat that went with it
}

// AskRules is answered by ServerRules. A stranger may ask.
type AskRules struct{}

// ServerRules is what a server's admins have to say to its players. Each text is one line.
type ServerRules struct {
	Motd  string // the message of the day, or empty
	Rules []string
}

func (FileReport) request() {}
func (AskRules) request()   {}

func (ReportFiled) reply() {}
func (ServerRules) reply() {}
