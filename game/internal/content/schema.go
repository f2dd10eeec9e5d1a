package content

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/internal/mapgen"
	"example.com/undercroft/game/internal/rules/ai"
	"example.com/undercroft/game/internal/rules/boon"
	"example.com/undercroft/game/internal/rules/dialogue"
	"example.com/undercroft/game/internal/rules/encounter"
	"example.com/undercroft/game/internal/rules/feat"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/reward"
	"example.com/undercroft/game/internal/rules/side"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Pack is a whole game's definitions, checked and ready. It never changes once
// loaded, so every zone shares it.
type Pack struct {
	Game       Game              `toml:"game" check:"required" doc:"What concerns the game as a whole."`
	Nouns      Nouns             `toml:"words" doc:"What the engine's own sentences and screens call gold, floors, shrines and the like."`
	Player     Player            `toml:"player" check:"required" doc:"What all characters have in common."`
	Combat     spell.Rules       `toml:"combat" doc:"The rules of all fighting."`
	Experience reward.Experience `toml:"experience" doc:"What kills are worth, and what levels cost."`
	Goods      loot.Rules        `toml:"goods" doc:"The bag, equipment slots, prices and trade."`
	BoonRules  boon.Rules        `toml:"boons" doc:"How boons are earned and offered."`
	Delve      *Delve            `toml:"delve" doc:"Runs with one life. Without this table the game has none."`                                  // nil if there are no runs
	Companions *Companions       `toml:"companions" doc:"Fighters for hire. Without this table the game has none."`                              // nil if none can be hired
	Scaling    *Scaling          `toml:"scaling" doc:"How veterans are scaled down beside newcomers. Without this table they keep their level."` // nil if veterans keep their level
	Graves     *Graves           `toml:"graves" doc:"Graves of dead delvers. Without this table the game has none."`                             // nil if there are none

	Stats     Index[stats.Stat]        `toml:"stat" doc:"Numbers that every fighter has, and that formulas may use."`
	Vitals    Index[stats.Vital]       `toml:"vital" check:"required" doc:"Pools that are spent and come back. Every pack has one called health."`
	Abilities Index[spell.Ability]     `toml:"ability" check:"required" doc:"What players, creatures, items and terrain cast."`
	Keywords  Index[spell.Keyword]     `toml:"keyword" doc:"Lasting states with names, through which abilities, gear and terrain combine."`
	Sides     Index[side.Side]         `toml:"side" doc:"The sides that creatures may be on."`
	Creatures Index[Creature]          `toml:"creature" prefab:"true" doc:"Kinds of creature."`
	Items     Index[loot.Item]         `toml:"item" prefab:"true" doc:"Kinds of item: equipment, consumables and things for quests."`
	Affixes   Index[loot.Affix]        `toml:"affix" doc:"Properties that one piece of equipment has and another of its kind lacks."`
	Callings  Index[Calling]           `toml:"calling" doc:"Ways to play, each with its own abilities."`
	Boons     Index[boon.Boon]         `toml:"boon" doc:"Lasting choices that characters earn."`
	Loot      Index[loot.Table]        `toml:"loot" doc:"Tables of what creatures and chests give."`
	Quests    Index[quest.Quest]       `toml:"quest" doc:"Things to do, and their rewards."`
	Dialogues Index[dialogue.Dialogue] `toml:"dialogue" doc:"Things that speakers say, and the choices with which players answer."`
	Fixtures  Index[Fixture]           `toml:"fixture" prefab:"true" doc:"Things that stand on a floor to be used: people, shrines, levers, chests."`
	Keys      Index[Key]               `toml:"key" doc:"Keys, which open the terrain and fixtures that name them as their lock."`
	Flags     Index[trigger.Flag]      `toml:"flag" doc:"Whole numbers that triggers set and test. Each starts at 0."`
	Elements  Index[terrain.Element]   `toml:"element" doc:"Names of what touches terrain, such as fire. An element has no keys."`
	Terrains  Index[terrain.Kind]      `toml:"terrain" doc:"Kinds of tile."`
	Rooms     Index[Room]              `toml:"room" doc:"Drawn rooms, which overlays place on floors."`
	Floors    Index[Floor]             `toml:"floor" check:"required" doc:"The maps of the dungeon."`
	Themes    Index[Theme]             `toml:"theme" prefab:"true" doc:"Kinds of floor from which a delve draws."`
	Bosses    Index[Boss]              `toml:"boss" doc:"The bosses from which a delve draws."`
	Modifiers Index[Modifier]          `toml:"modifier" doc:"The omens, dangers and prizes of delves."`
	Feats     Index[feat.Feat]         `toml:"feat" doc:"What a delver can be remembered for."`
	Kits      Index[Kit]               `toml:"kit" doc:"What a delver may start with."`
	Titles    Index[Unlock]            `toml:"title" doc:"Titles that a delver may bear."`

	// Stage is set in the pack under which one floor of a run is played. See Staged.
	Stage *Stage `toml:"-"`
	// Start is the calling of a new character.
	Start *Calling `toml:"-"`
	// Triggers has every one, by its ID. TimesPlayers says that some of a player's wait for time.
	Triggers     map[string]*trigger.Trigger `toml:"-"`
	TimesPlayers bool                        `toml:"-"`
	// Words is the Nouns, as sentences use it.
	Words *wire.Vocabulary `toml:"-"`
	// Stances says how the Sides stand to each other.
	Stances side.Table `toml:"-"`
	// Table works out the Stats.
	Table *stats.Table `toml:"-"`
	// Warnings has a line for each thing that loads but cannot work as written.
	Warnings []string `toml:"-"`

	speakers map[string][]*Fixture         // who may say each dialogue
	setters  map[string][]*dialogue.Choice // the choices that set each flag
}

// Game holds what concerns the game as a whole.
type Game struct {
	Format     int       `toml:"format" check:"min=1" default:"1" doc:"The version of the keys in which the pack is written."`
	ID         string    `toml:"id" doc:"Names the game for good, so that a world refuses another. Up to 64 of a-z 0-9 _ - and full stops."`
	Title      string    `toml:"title" check:"required,max=30" doc:"The game's name, on the first screen and in the browser's tab."`
	Tagline    string    `toml:"tagline" check:"max=70" doc:"Shown under the title."`
	Picture    []string  `toml:"picture" check:"max=6" doc:"Rows of up to 60 characters, drawn under the tagline in place of the arches."`
	Capacity   int       `toml:"capacity" check:"min=1,max=1000" default:"16" doc:"How many players one copy of a floor holds before another opens."`
	HealsAfter wire.Tick `toml:"heals_after" check:"min=10s,max=1h" default:"2m" doc:"How long a changed tile of a shared floor stays so."`
}

// Player holds what all characters have in common.
type Player struct {
	Attack    string         `toml:"attack" check:"required" ref:"ability" doc:"The auto-attack. It must aim at an enemy."`
	Abilities []string       `toml:"abilities" check:"required,max=6" ref:"ability" doc:"On keys 1 to 6 from the start."`
	Learns    map[string]int `toml:"learns" check:"min=1,max=999" ref:"ability" doc:"The other abilities, and the level at which each comes."`
	Calling   string         `toml:"calling" ref:"calling" doc:"That of a new character. It is needed if the pack has callings."`
	Revive    string         `toml:"revive" ref:"ability" doc:"Cast by using a fallen ally. It must have a revive effect."`
	Pace      wire.Tick      `toml:"pace" check:"min=50ms" default:"150ms" doc:"How long one step takes."`
	Safety    wire.Tick      `toml:"safety" default:"3s" doc:"Protection after arriving on a floor."`
	Linger    wire.Tick      `toml:"linger" check:"max=1m" default:"10s" doc:"How long a body stays when its link drops."`
}

// Creature is one kind of creature.
type Creature struct {
	ID        string            `toml:"-"`
	Name      string            `toml:"name" check:"required,max=20" doc:"What it is called. One that starts with a small Latin letter gets an article."`
	About     string            `toml:"about" check:"max=160" doc:"Shown by Look."`
	Glyph     string            `toml:"glyph" check:"max=1" doc:"Its letter on the map, if not the first of its name."` // see Letter
	Color     wire.Color        `toml:"color" doc:"Of its glyph."`
	Level     int               `toml:"level" check:"min=1,max=999" default:"1" doc:"The level at which its stats are worked out."`
	Rank      reward.Rank       `toml:"rank" default:"normal" doc:"Scales its experience. A boss never comes back."`
	Side      string            `toml:"side" ref:"side" doc:"The side that it fights on. Without one it is of the dungeon, and hostile to players."`
	Stats     map[string]int    `toml:"stats" ref:"stat" doc:"Each replaces that stat's base or formula."`
	Abilities []string          `toml:"abilities" check:"max=8" ref:"ability" doc:"It uses the first that is ready and has a target."`
	Respawn   wire.Tick         `toml:"respawn" check:"min=1s" default:"20s" doc:"From its death to its return."`
	Loot      []string          `toml:"loot" check:"max=8" ref:"loot" doc:"Each table is rolled when it dies."`
	Steadfast bool              `toml:"steadfast" doc:"It cannot be stunned, rooted, slowed or pushed."`
	Scales    bool              `toml:"scales" doc:"When a player summons it, it has their level."`
	Guards    bool              `toml:"guards" doc:"It blocks what comes from the side that it faces."`
	KeepsTo   []string          `toml:"keeps_to" check:"max=8" ref:"terrain" use:"asks" doc:"It lives on the nearest of these, and does not step off them."`
	HidesIn   []string          `toml:"hides_in" check:"max=8" ref:"terrain" use:"asks" doc:"It lives on the nearest of these, and is hidden there while at peace."`
	Tell      string            `toml:"tell" check:"max=24" doc:"The name of the sign that marks its hiding place."`
	Corpse    wire.Tick         `toml:"corpse" check:"max=5m" doc:"How long its corpse lies, to be raised."`
	Triggers  []trigger.Trigger `toml:"triggers" check:"max=32" doc:"What it does on occasions such as being hurt or slain."`
	ai.Behaviour
	terrain.Gait
	Encounter *encounter.Encounter `toml:"encounter" doc:"The plan of a boss's fight."`
}

// Repertoire lists every ability that the creature may use, some perhaps twice.
func (c *Creature) Repertoire() []string {
	ids := slices.Clone(c.Abilities)
	triggered := func(phase int) {
		for i := range c.Triggers {
			if c.Triggers[i].Phase == phase {
				ids = append(ids, c.Triggers[i].Abilities()...)
			}
		}
	}
	triggered(0)
	if c.Encounter != nil {
		for i, phase := range c.Encounter.Phases {
			ids = append(ids, phase.Abilities...)
			for _, timed := range phase.Timed {
				ids = append(ids, timed.Ability)
			}
			ids = append(ids, phase.ScriptAbility)
			triggered(i + 1)
		}
		ids = append(ids, c.Encounter.Enrage)
	}
	return slices.DeleteFunc(ids, func(id string) bool { return id == "" })
}

// Fixture is something that stands on a floor, to be used.
type Fixture struct {
	ID       string     `toml:"-"`
	Name     string     `toml:"name" check:"required,max=20" doc:"What it is called."`
	Glyph    string     `toml:"glyph" check:"required,max=1" doc:"Its ASCII sign or digit on the map; none of #.+<>@"`
	Color    wire.Color `toml:"color" doc:"Of its glyph."`
	About    string     `toml:"about" check:"max=160" doc:"Shown by Look."`
	Says     string     `toml:"says" check:"max=300" doc:"Logged when it is used."`
	Dialogue string     `toml:"dialogue" ref:"dialogue" doc:"The dialogue with which it greets a player, in place of says."`
	Shrine   bool       `toml:"shrine" doc:"The dead wake here, and the living travel from here."`
	Mailbox  bool       `toml:"mailbox" doc:"Mail is collected here."`
	Sells    []string   `toml:"sells" check:"max=24" ref:"item" doc:"Makes it a merchant, who also buys anything."`
	Smith    bool       `toml:"smith" doc:"It changes an affix, for gold."`
	Mechanism
}

// Verb says what using the fixture does.
func (f *Fixture) Verb() string {
	switch {
	case f.Worked():
		return f.WorkVerb()
	case f.Shrine:
		return "travel"
	case len(f.Sells) > 0, f.Smith:
		return "trade"
	case f.Mailbox:
		return "collect mail"
	}
	return "talk"
}

// Floor is one map of the dungeon.
type Floor struct {
	ID          string `toml:"-"`
	Depth       int    `toml:"depth" check:"required,min=1,max=99" doc:"Shown to players. The main way's depths run from 1, without gaps or repeats."`
	Branch      string `toml:"branch" doc:"Puts the floor off the main way, in the branch of this name."`
	EnteredFrom string `toml:"entered_from" ref:"floor" doc:"On a branch's first floor: gives that floor side stairs to this one."`
	Exits       []Exit `toml:"exits" check:"max=8" doc:"Where its stairs lead, if not to the next depths."`
	Goal        string `toml:"goal" check:"max=60" doc:"What to do here."`
	Layout
	WakeInPlace bool `toml:"wake_in_place" doc:"The dead wake where they fell."`
	Duels       bool `toml:"duels" doc:"Whether two players may fight here, once both have agreed to."`
	DuelToll    int  `toml:"duel_toll" check:"min=0,max=100" doc:"The percentage of their gold that the loser of a duel loses. Nobody gets it."`

	// Boss makes the floor private to each player or party. It waits in the
	// room of the stairs down, a square of side Arena.
	Boss  string `toml:"boss" ref:"creature" doc:"Bars the stairs down, and makes the floor private. It needs an encounter."`
	Arena int    `toml:"arena" check:"min=11,max=31" default:"11" doc:"The side of the boss's room."`

	// AllFixtures and AllCreatures add to those listed the ones that the drawing and the
	// overlays place on every seed. The boss is not among them.
	AllFixtures, AllCreatures []string `toml:"-"`

	// These are set for a floor of a run, which has no Exits.
	Forks            bool     `toml:"-"` // it has second stairs down
	Level, LootLevel int      `toml:"-"`
	Rewards          []string `toml:"-"` // fixtures near the stairs down

	table     string         // that defines it, if not [floor]
	distances map[*Floor]int // see FloorsTo
}

// path is where the floor stands in the pack.
func (f *Floor) path() string { return cmp.Or(f.table, "floor") + "." + f.ID }

// Layout is how a floor looks and who lives there, wherever it lies.
type Layout struct {
	Name  string `toml:"name" check:"required,max=24" doc:"What the floor is called."`
	Intro string `toml:"intro" check:"max=160" doc:"Logged on arriving."`

	Generator mapgen.Name   `toml:"generator" default:"rooms" doc:"How the map is made."`
	Custom    mapgen.Custom `toml:"options" of:"generator"`
	Ground    string        `toml:"ground" ref:"terrain" default:"floor" doc:"What the generator draws open ground with."`
	Wall      string        `toml:"wall" ref:"terrain" default:"wall" doc:"What the generator draws walls with. It must block steps."`
	Door      string        `toml:"door" ref:"terrain" default:"door" doc:"What the generator draws doors with."`
	Pillar    string        `toml:"pillar" ref:"terrain" doc:"What the pillars of halls are, if not wall."`

	mapgen.Drawing                  // of a drawn floor
	Overlays       []mapgen.Overlay `toml:"overlays" check:"max=32" doc:"What is laid over the map, in order."`

	Width     int `toml:"width" check:"max=300" default:"30" doc:"In tiles."`
	Height    int `toml:"height" check:"max=300" default:"30" doc:"In tiles."`
	Rooms     int `toml:"rooms" check:"max=1000" default:"8" doc:"How many rooms are dug; fewer if no more fit."`
	MinSide   int `toml:"min_side" default:"3" doc:"The least side of a room, without its walls."`
	MaxSide   int `toml:"max_side" default:"7" doc:"The greatest side of a room, without its walls."`
	FirstRoom int `toml:"first_room" check:"min=0" doc:"The least side of the entrance."`
	Loops     int `toml:"loops" check:"min=0,max=1000" doc:"How many extra ways round are dug, at most."`
	Passage   int `toml:"passage" check:"min=1,max=5" default:"2" doc:"The width of arches, and of a maze's passages."`

	Mapped    bool              `toml:"mapped" doc:"The layout is known from the start."`
	Sanctuary bool              `toml:"sanctuary" doc:"No hostile creature enters the entrance."`
	Fixtures  []string          `toml:"fixtures" check:"max=4" ref:"fixture" doc:"They stand in the entrance: the room with the stairs up."`
	Dwellers  []Population      `toml:"dwellers" check:"max=64" doc:"The creatures that live here."`
	Triggers  []trigger.Trigger `toml:"triggers" check:"max=64" doc:"What happens here on occasions such as entering or a death."`
}

// isDrawn reports whether the layout's maps are drawings: the pack's own, or those of a custom generator.
func (l *Layout) isDrawn() bool { return l.Generator == mapgen.Drawn || l.Custom != nil }

// Population puts creatures of one kind on a floor, outside its entrance.
type Population struct {
	Creature string `toml:"creature" check:"required" ref:"creature" doc:"Their kind."`
	Count    int    `toml:"count" check:"min=1,max=2000" default:"1" doc:"How many there are."`
	Group    int    `toml:"group" check:"min=1,max=8" default:"1" doc:"How many start together."`
	// Prefers is the terrain on which they start, if the floor has any. If it is empty,
	// that is what the creature keeps to or hides in.
	Prefers []string `toml:"prefers" check:"max=8" ref:"terrain" use:"asks" doc:"They start on this, if the floor has any."`
}
