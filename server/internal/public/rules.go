package public

import "example.com/undercroft/game/wire"

// Rules is a server's message of the day, and its rules.
type Rules struct {
	Motd  string   `json:"motd" about:"the message of the day, or empty"`
	Rules []string `json:"rules" about:"sentences"`
}

// RulesOf is the answer to "rules".
func RulesOf(r wire.ServerRules) Rules { return Rules{r.Motd, texts(r.Rules)} }
