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
	Report int64  `json:"report" about:"its number"`
	Name   string `json:"name" about:"of whom it is about"`
	Lines  int    `json:"lines" about:"of chat that the server added to it"`
}

type rules struct {
	header
	public.Rules
}
