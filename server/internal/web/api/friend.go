package api

import (
	"time"

	"example.com/undercroft/game/wire"
)

type friends struct {
	header
	Friends []friend `json:"friends"`
}

type friend struct {
	Name     string    `json:"name"`
	Standing string    `json:"standing"`
	Online   bool      `json:"online"`
	Seen     time.Time `json:"seen,omitzero"`
}

func friendOf(f wire.Friend) friend { return friend{f.Name, string(f.Standing), f.Online, f.Seen} }
