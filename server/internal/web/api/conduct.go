package api

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
)

func reportRequest(f *fields) wire.Request {
	return wire.FileReport{Name: f.name("name"), Reason: f.text("reason")}
}

type reported struct {
	header
	Report int64  `json:"report"`
	Name   string `json:"name"`
	Lines  int    `json:"lines"`
}

type rules struct {
	header
	public.Rules
}
