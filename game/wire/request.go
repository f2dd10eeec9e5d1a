package wire

// Request is a question for the server rather than the zone. None names its
// own actor: the server knows whose link it came over. Each type says which
// Reply answers it. One that is turned down gets a *Refusal as its error.
type Request interface{ request() }

// Reply answers a Request.
type Reply interface{ reply() }

// Refusal is an error meant for the player's eyes.
type Refusal struct {
	Code       RefusalCode
	Reason     string // a whole sentence
	Suggestion string // a value that would be accepted, if there is one
	Misuse     bool   // a command or a question was not written as its usage says
	Missing    bool   // what was asked about does not exist
	Private    bool   // the server is private, and has not let the client in
}

func (r *Refusal) Error() string { return r.Reason }

// Line is the refusal as a line of the log.
func (r *Refusal) Line() Line { return Line{Tone: Refused, Text: r.Reason, Refusal: r.Code} }

// Farewell says why a link has ended. It is the reply to Leave, and the error
// of a link that the server has closed.
type Farewell struct {
	Reason string // one line
	Code   string // opens the account again; empty if the client may not, or has none
	// Passing says that the trouble is the server's, so a client may try again unasked.
	Passing bool
}

func (f *Farewell) Error() string { return f.Reason }

// Done is the reply to a request that has nothing to report.
type Done struct{}

// Who asks who is online, and is answered by a Roll.
type Who struct{}

// Roll lists the players online, by name.
type Roll struct{ Players []Listing }

// Listing is one player who is online.
type Listing struct {
	Name         string
	Depth, Level int
	Branch       string `json:",omitzero"`
	Delving      bool   `json:",omitzero"` // Depth is then that of a run
}

// Floor is the floor that the player is on.
func (l Listing) Floor() FloorAddress { return FloorAddress{Branch: l.Branch, Depth: l.Depth} }

// Leave takes the character out of the world, and is answered by a *Farewell.
type Leave struct{}

func (Who) request()   {}
func (Leave) request() {}

func (Done) reply()      {}
func (Roll) reply()      {}
func (*Farewell) reply() {}
