// Package game is Undercroft's simulation: a [Zone] is one copy of one floor,
// built from a [Pack].
//
// A zone is deterministic. It touches no clock, disk or network: time passes
// when [Zone.Step] is called, and everything from outside is an [Input] to
// [Zone.Apply]. The same pack, seed and inputs give the same zone, bit for bit.
// [Zone.View] says what one player perceives, and changes nothing.
//
// This package is the public face. The state is in a world of package ecs, and the
// systems that change it are under internal; the wiring files hand each what it uses.
// A zone belongs to one goroutine at a time.
package game
