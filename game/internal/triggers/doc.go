// Package triggers runs what a pack has scripted: it fires triggers, keeps flags,
// works levers and chests, and resets drawn rooms for the next player. It changes
// flags, the rests of triggers and what a character has opened; all else is done by
// the effects that it casts.
package triggers
