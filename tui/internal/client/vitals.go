package client

import "example.com/undercroft/game/wire"

// NearlyFull reports whether a vital is in its last quarter, or so.
func NearlyFull(v *wire.Vital) bool { return v.Value*10 > v.Max*7 }
