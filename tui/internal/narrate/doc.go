// Package narrate is the plain mode, for screen readers: in place of a frame, lines
// that say what has changed.
//
// The [Narrator] reads the client's state and the open page's description, and writes
// lines. It has a few commands of its own, which may send intents.
package narrate
