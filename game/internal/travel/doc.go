// Package travel has the systems of getting about: steps, long walks, what a
// player has seen, stairs and shrines.
//
// It alone changes where bodies stand. It also changes players' walks, their
// queues of steps, their charts and the shrines that they have found. Going to
// another zone is an event that it raises, and does not handle.
package travel
