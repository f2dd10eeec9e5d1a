// Package perceive turns a zone's state into what players are shown: views,
// sheets, and the lore of the pack. It changes nothing but the descriptions
// that it keeps for views to share, and the interfaces that it declares only answer questions.
package perceive

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/space"
	"example.com/undercroft/game/wire"
)

// Shrines knows the shrines that players have found.
type Shrines interface {
	Found(e ecs.Entity) []*content.Floor
	WakingPlace(e ecs.Entity) string
}

// QuestLog knows where characters stand with their quests.
type QuestLog interface {
	Describe(c *record.Character) (known []wire.Quest, goal string)
	HasBusiness(fixture string, d *wire.Quest) bool
}

// Ground knows what lies on the floor.
type Ground interface {
	Near(e ecs.Entity, within int) []space.Entry
	Name(thing ecs.Entity) string
	NoRoomFor(e, thing ecs.Entity) bool
}
