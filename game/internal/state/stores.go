package state

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/rules/side"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// Stores is all the state of one zone. It is for wiring alone: a system is
// handed the few parts that it uses, and never the whole.
type Stores struct {
	World *ecs.World
	Clock Clock
	Dice  *Dice
	Zone  *Zone

	Terrain   *Terrain
	Exposures *ecs.Store[Exposure]
	Moves     *ecs.Events[Move]
	Breaks    *ecs.Events[Break]

	Bodies    Bodies
	Stats     *ecs.Store[Stats]
	Healths   Healths
	Pools     *ecs.Store[stats.Pools]
	Cooldowns *ecs.Store[Cooldowns]
	Auras     Auras
	Immune    *ecs.Store[Immune]
	Shielded  *ecs.Store[Shielded]
	Windups   Windups
	Pending   *ecs.Store[Pending]

	Players Players
	Walks   *ecs.Store[Walk]
	Fallen  *ecs.Store[Fallen]
	Pings   *ecs.Store[Ping]

	Creatures Creatures
	Awake     *ecs.Store[Awake]
	Bosses    *ecs.Store[Boss]
	Corpses   *ecs.Store[Corpse]
	Fixtures  Fixtures
	Script    *Script
	Delayed   *ecs.Store[Delayed]

	Adventurers Adventurers
	Hires       Hires
	Graves      *ecs.Store[Graves]
	Graveyard   *Graveyard

	Items    Items
	Powers   Powers
	Lying    *ecs.Store[Lying]
	Contests *ecs.Store[Contest]

	TradeRequests Requests[TradeRequest]
	Traders       *ecs.Store[Trader]
	Talkers       Talkers

	Stances    *side.Table
	Challenges Requests[Challenge]
	Duellists  *ecs.Store[Duellist]
	Defeats    *ecs.Events[Defeat]

	Deaths     *ecs.Events[Death]
	Credits    *ecs.Events[Credit]
	Departures *ecs.Events[Departure]
	Deeds      Deeds
	Occasions  Occasions

	// These are nil unless the zone is a floor of a run.
	Delve *Delve
	Hurts *ecs.Events[Hurt]
}

// Zone is what holds for the zone as a whole.
type Zone struct {
	Guardian  ecs.Entity // the floor's boss
	Dormant   bool       `json:",omitzero"` // the boss is off the map until it is wanted
	Rematch   bool       `json:",omitzero"` // someone has asked to fight it again
	Minted    int        // items
	Revisions int        `json:",omitzero"` // of trades
	Talks     int        `json:",omitzero"` // the last turn of any conversation
	Day       wire.Day   `json:",omitzero"` // as the zone was last told
	Turns     int        // the last place given out in the queue of round robin
	Outage    bool       // nothing can be saved just now
	// PlayersPending is false only while no player has a step waiting or an attack repeating.
	PlayersPending bool `json:"-"`
}

// Dice is a zone's dice, one stream for each purpose.
type Dice struct{ Combat, Minds, Loot, Terrain dice.Dice }

// New makes the empty state of a zone on a floor. Luck seeds its dice.
func New(pack *content.Pack, floor wire.FloorAddress, luck uint64) *Stores {
	w := ecs.NewWorld(ecs.Config{})
	s := &Stores{World: w}
	s.Bodies = Bodies{ecs.Register[Body](w, "body")}
	s.Stats = ecs.Register[Stats](w, statsName)
	s.Healths = Healths{ecs.Register[Health](w, healthName)}
	s.Pools = ecs.Register[stats.Pools](w, poolsName)
	s.Cooldowns = ecs.Register[Cooldowns](w, cooldownsName)
	auras := ecs.Register[Aura](w, "aura")
	s.Auras = Auras{auras, w.Query(auras)}
	s.Immune = ecs.Register[Immune](w, "immune")
	s.Shielded = ecs.Register[Shielded](w, "shielded")
	s.Windups = Windups{ecs.Register[Windup](w, "windup"), ecs.Register[Casting](w, "casting")}
	s.Pending = ecs.Register[Pending](w, "pending")
	s.Players = Players{ecs.Register[Player](w, "player"), map[wire.CharacterID]ecs.Entity{}}
	s.Walks = ecs.Register[Walk](w, "walk")
	s.Fallen = ecs.Register[Fallen](w, "fallen")
	s.Creatures = Creatures{ecs.Register[Creature](w, "creature"), w}
	s.Awake = ecs.Register[Awake](w, "awake")
	s.Bosses = ecs.Register[Boss](w, bossName)
	s.Corpses = ecs.Register[Corpse](w, "corpse")
	s.Fixtures = Fixtures{ecs.Register[Fixture](w, "fixture"), s.Bodies, pack}
	items := ecs.Register[Item](w, "item")
	s.Items = Items{items, w.Query(items), pack}
	s.Adventurers = Adventurers{ecs.Register[Adventurer](w, "adventurer")}
	s.Hires = Hires{ecs.Register[Hire](w, "hire")}
	s.Powers = Powers{s.Players, s.Adventurers, s.Items}
	s.Lying = ecs.Register[Lying](w, "lying")
	s.Contests = ecs.Register[Contest](w, "contest")
	s.Pings = ecs.Register[Ping](w, "ping")
	s.TradeRequests = Requests[TradeRequest]{ecs.Register[TradeRequest](w, "trade request"), s.Players}
	s.Traders = ecs.Register[Trader](w, "trader")
	s.Stances = &pack.Stances
	s.Challenges = Requests[Challenge]{ecs.Register[Challenge](w, "challenge"), s.Players}
	s.Duellists = ecs.Register[Duellist](w, "duellist")

	s.Clock = Clock{ecs.NewTimers[Alarm](w, "timers")}
	s.Dice = ecs.NewResource(w, "dice", Dice{
		Combat:  *dice.New(luck, "combat"),
		Minds:   *dice.New(luck, "minds"),
		Loot:    *dice.New(luck, "loot"),
		Terrain: *dice.New(luck, "terrain"),
	}).Get()
	s.Zone = ecs.NewResource(w, "zone", Zone{}).Get()

	s.Terrain = ecs.NewResource(w, "terrain", Terrain{}).Get()
	s.Exposures = ecs.Register[Exposure](w, "exposure")
	s.Moves = ecs.NewEvents[Move](w, "moves")
	s.Breaks = ecs.NewEvents[Break](w, "breaks")

	s.Script, s.Delayed = ecs.NewResource(w, "script", Script{}).Get(), ecs.Register[Delayed](w, "delayed")
	s.Graveyard, s.Graves = ecs.NewResource(w, "graveyard", Graveyard{}).Get(), ecs.Register[Graves](w, "graves")
	s.Talkers = Talkers{ecs.Register[Talker](w, "talker"), s.Bodies, s.Healths}

	s.Deaths = ecs.NewEvents[Death](w, "deaths")
	s.Defeats = ecs.NewEvents[Defeat](w, "defeats")
	s.Credits = ecs.NewEvents[Credit](w, "credits")
	s.Departures = ecs.NewEvents[Departure](w, "departures")
	s.Deeds = Deeds{ecs.NewEvents[Deed](w, "deeds"), s.Players, floor}
	s.Occasions = Occasions{ecs.NewEvents[Occasion](w, "occasions"), s.Powers, s.Creatures, s.Bodies, s.Stats, s.Script}
	if pack.Stage != nil {
		s.Delve, s.Hurts = ecs.NewResource(w, "delve", Delve{}).Get(), ecs.NewEvents[Hurt](w, "hurts")
	}
	return s
}

// Adopt makes a new entity belong to another, and end with it.
func Adopt(w *ecs.World, parent, child ecs.Entity) {
	if err := w.Link(parent, child); err != nil {
		panic(err)
	}
}
