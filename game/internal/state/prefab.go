package state

import (
	"sync"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/stats"
)

// The names of the components that prefabs hold.
const (
	statsName     = "stats"
	healthName    = "health"
	poolsName     = "vitals"
	cooldownsName = "cooldowns"
	bossName      = "boss"
)

// Prefab names the components with which a kind of entity starts.
type Prefab string

// The prefabs. Their stats and vitals are still to be worked out.
const (
	FighterPrefab Prefab = "fighter" // a player or a creature
	BossPrefab    Prefab = "boss"
)

// FullScale is a boss's health against one player, in percent.
const FullScale = 100

var prefabs = sync.OnceValue(func() *ecs.Prefabs {
	var schema ecs.Schema
	ecs.Declare[Stats](&schema, statsName)
	ecs.Declare[Health](&schema, healthName)
	ecs.Declare[stats.Pools](&schema, poolsName)
	ecs.Declare[Cooldowns](&schema, cooldownsName)
	ecs.Declare[Boss](&schema, bossName)
	type table = map[string]any
	compiled, err := schema.Compile([]ecs.Template{
		{Name: string(FighterPrefab), Fields: table{statsName: table{}, healthName: table{}, poolsName: []table{}, cooldownsName: table{"readyat": table{}}}},
		{Name: string(BossPrefab), Parents: []string{string(FighterPrefab)}, Fields: table{bossName: table{"scale": FullScale}}},
	})
	if err != nil {
		panic(err)
	}
	return compiled
})

// Spawn makes an entity from the prefab.
func (p Prefab) Spawn(w *ecs.World) ecs.Entity {
	e, err := prefabs().Spawn(w, string(p))
	if err != nil {
		panic(err)
	}
	return e
}
