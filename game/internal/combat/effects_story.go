package combat

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/wire"
)

// Story keeps flags, speaks and gives, for a player or for nobody.
type Story interface {
	SetFlag(player ecs.Entity, flag string, value int, add bool)
	Say(player ecs.Entity, at wire.Point, text string)
	Give(player ecs.Entity, gift spell.Gift)
}

// playerConcerned is the target if that is a player, or else the caster if that is.
func (p *performer) playerConcerned(target wire.EntityID) ecs.Entity {
	return p.s.Scene.Players.FirstOf(ecs.Entity(target), p.from.Entity)
}

func (p *performer) SetFlag(target wire.EntityID, flag string, value int, add bool) {
	if p.s.Pack.OfFight(flag) {
		p.setFightFlag(flag, value, add)
		return
	}
	p.s.Story.SetFlag(p.playerConcerned(target), flag, value, add)
}

func (p *performer) Say(target wire.EntityID, at wire.Point, text string) {
	p.s.Story.Say(p.playerConcerned(target), at, text)
}

func (p *performer) Give(target wire.EntityID, gift spell.Gift) {
	p.s.Story.Give(p.playerConcerned(target), gift)
}
