package api

import (
	"time"

	"example.com/undercroft/game/wire"
)

type friends struct {
	header
	Friends []friend `json:"friends" about:"with those asked and asking"`
}

type friend struct {
	Name     string    `json:"name" about:"of the character"`
	Standing string    `json:"standing" words:"standing" about:"a friend, asked by you, or asking you"`
	Online   bool      `json:"online" about:"a friend is playing"`
	Seen     time.Time `json:"seen,omitzero" about:"when a friend last played"`
}

func friendOf(f wire.Friend) friend { return friend{f.Name, string(f.Standing), f.Online, f.Seen} }
