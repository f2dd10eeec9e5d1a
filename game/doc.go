// Package game is Undercroft's simulation: a [Zone] is one copy of one floor,
// built from a [Pack].
//
// A zone is deterministic. It touches no clock, disk or network: time passes
// when [Zone.Step] is called, and everything from outside is an [Input] to
// [Zone.Apply]. The same pack, seed and inputs give the same zone, bit for bit.
// [Zone.View] says what one player perceives, and changes nothing.
//
// The rules live in the packages under internal, which take values and return
// what should happen. The zone keeps the state, in a world of package ecs, and
// carries those actions out. A zone belongs to one goroutine at a time.
package game
