package combat

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/wire"
)

// Tolls takes players' goods.
type Tolls interface {
	Take(player ecs.Entity, price spell.Price)
}

// Quests starts and finishes players' quests.
type Quests interface {
	Start(player ecs.Entity, id string)
	Finish(player ecs.Entity, how spell.Questing)
}

func (p *performer) Take(target wire.EntityID, price spell.Price) {
	if player := p.playerConcerned(target); player != 0 {
		p.s.Tolls.Take(player, price)
	}
}

func (p *performer) StartQuest(target wire.EntityID, id string) {
	if player := p.playerConcerned(target); player != 0 {
		p.s.Quests.Start(player, id)
	}
}

func (p *performer) FinishQuest(target wire.EntityID, how spell.Questing) {
	if player := p.playerConcerned(target); player != 0 {
		p.s.Quests.Finish(player, how)
	}
}
