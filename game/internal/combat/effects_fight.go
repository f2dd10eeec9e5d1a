package combat

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/phrase"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/wire"
)

// memory is that of the fight of the creature that is behind the cast.
func (p *performer) memory() *trigger.Memory {
	if cause := p.from.Cause; cause != nil {
		return p.s.Scene.Creatures.Memory(ecs.Entity(cause.Keeper))
	}
	return p.s.Scene.Creatures.Memory(p.from.Entity)
}

func (p *performer) setFightFlag(flag string, value int, add bool) {
	memory := p.memory()
	if add {
		value = max(-stats.Limit, min(memory.Flags[flag]+value, stats.Limit))
	}
	memory.SetFlag(flag, value)
}

func (p *performer) Mark(name string, tiles []wire.Point) { p.memory().Mark(name, tiles) }

func (p *performer) Unmark(name string) { delete(p.memory().Marks, name) }

func (p *performer) Shout(at wire.Point, text string) {
	speaker := phrase.Capital(p.from.Name)
	if e := p.from.Striker(); p.s.Bodies.Has(e) {
		speaker = p.s.Bodies.Subject(e)
	}
	p.s.Out.Speak(speaker, at, text)
}
