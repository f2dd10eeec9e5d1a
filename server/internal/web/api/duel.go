package api

import "example.com/undercroft/game/wire"

type duels struct {
	Toll       int     `json:"toll" about:"the percentage of their gold that a loser loses"`
	Challenger string  `json:"challenger,omitzero" about:"the name of who waits for your answer"`
	Rivals     []rival `json:"rivals" about:"the players whom you have agreed to fight"`
}

type rival struct {
	Name   string `json:"name" about:"the player's"`
	Begins millis `json:"begins" about:"when blows begin to count"`
}

func duelsOf(d wire.Duels) duels {
	return duels{d.Toll, d.Challenger, each(d.Rivals, func(r wire.Rival) rival { return rival{r.Name, ms(r.Begins)} })}
}
