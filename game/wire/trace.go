package wire

// Trace is the sign of someone who is not among a view's actors. It blocks nothing.
type Trace struct {
	Kind  TraceKind
	At    Point
	Glyph byte
	Name  string // such as "dead hound" or "ripples"
	About string
}

// TraceKind says what a trace is a sign of.
type TraceKind string

// The kinds of trace.
const (
	Corpse TraceKind = "corpse" // a dead creature that can be raised, unless someone stands on it
	Tell   TraceKind = "tell"   // a hidden creature, which shows when someone comes close

	Headstone TraceKind = "grave" // a player who died; Use reads it
)
