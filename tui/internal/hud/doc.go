// Package hud is the play screen: the map, gauges, roster, log, chat and notice, and
// the [Screen] that lays them out round the open [Page].
//
// It reads the client's state, and acts only when clicked, by naming a command or
// through [Orders]. Drawing a frame of play allocates nothing.
//
// A panel is a function that reads a comparable value and one that draws it, joined
// by [kit.Memo] (see target.go). Its line goes in sidebar.go or layout.go.
package hud
