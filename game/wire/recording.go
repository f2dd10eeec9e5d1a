package wire

// AskRecording asks for the part of a recording that has some moment in it, and is
// answered by a Recording. A stranger may ask.
type AskRecording struct {
	Run RunID
	// Name says whose. If it is empty, that is the asker's own, or else the first that they may see.
	Name string
	// At counts from the start or, if it is negative, back from the end. A moment
	// outside the recording stands for the nearest one in it.
	At Tick
}

// Recording is one part, of up to about a minute, of what one player saw of a run. Its
// times count from the start of the whole, and leave out what the player was away for.
type Recording struct {
	Run    RunID
	Name   string
	Names  []string // of all whose recordings of the run the asker may see
	Length Tick     // of the whole, which grows while the run is under way
	Floors []RecordedFloor

	Start, End Tick    // of this part. The next is asked for with End, until that is Length
	Frames     []Frame // in order; the first is at Start, and has a view
}

// RecordedFloor is where in a recording a floor begins.
type RecordedFloor struct {
	At    Tick
	Depth int
	Name  string
}

// Frame is one update that a player was sent. It never changes. Its sheet has no Stats,
// Sources, Book, Quests, Sold, Shrines or Floors, which the play screen does not show.
type Frame struct {
	At     Tick
	View   *View  // nil if there was no new one
	Events Events // only of the types Line and CombatEvent
}

func (AskRecording) request() {}

func (Recording) reply() {}
