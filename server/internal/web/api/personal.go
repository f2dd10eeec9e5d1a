package api

import (
	"encoding/json"

	"example.com/undercroft/game/wire"
)

func renameRequest(f *fields) wire.Request {
	return wire.Rename{Character: ifGiven(f, "name", f.name), To: f.name("to"), Confirmed: f.flag("confirm")}
}

func deleteCharacterRequest(f *fields) wire.Request {
	return wire.DeleteCharacter{Name: f.name("name"), Confirmed: f.flag("confirm")}
}

type question struct {
	header
	Text         string   `json:"text" about:"the question"`
	Consequences []string `json:"consequences" about:"sentences to show with it"`
}

type export struct {
	header
	Data json.RawMessage `json:"data,omitempty" about:"a document for people to keep, whose shape is no promise"`
}
