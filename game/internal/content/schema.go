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
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Pack is a whole game's definitions, checked and ready. It never changes once
// loaded, so every zone shares it.
type Pack struct {
	Game       Game              `toml:"game" check:"required"`
	Player     Player            `toml:"player" check:"required"`
	Combat     spell.Rules       `toml:"combat"`
	Experience reward.Experience `toml:"experience"`
	Goods      loot.Rules        `toml:"goods"`
	BoonRules  boon.Rules        `toml:"boons"`
	Delve      *Delve            `toml:"delve"`      // nil if there are no runs
	Companions *Companions       `toml:"companions"` // nil if none can be hired
	Scaling    *Scaling          `toml:"scaling"`    // nil if veterans keep their level
	Graves     *Graves           `toml:"graves"`     // nil if there are none

	Stats     Index[stats.Stat]        `toml:"stat"`
	Vitals    Index[stats.Vital]       `toml:"vital" check:"required"`
	Abilities Index[spell.Ability]     `toml:"ability" check:"required"`
	Keywords  Index[spell.Keyword]     `toml:"keyword"`
	Creatures Index[Creature]          `toml:"creature" prefab:"true"`
	Items     Index[loot.Item]         `toml:"item" prefab:"true"`
	Affixes   Index[loot.Affix]        `toml:"affix"`
	Callings  Index[Calling]           `toml:"calling"`
	Boons     Index[boon.Boon]         `toml:"boon"`
	Loot      Index[loot.Table]        `toml:"loot"`
	Quests    Index[quest.Quest]       `toml:"quest"`
	Dialogues Index[dialogue.Dialogue] `toml:"dialogue" doc:"Things that speakers say, and the choices with which players answer."`
	Fixtures  Index[Fixture]           `toml:"fixture" prefab:"true"`
	Keys      Index[Key]               `toml:"key"`
	Flags     Index[trigger.Flag]      `toml:"flag"`
	Elements  Index[terrain.Element]   `toml:"element"`
	Terrains  Index[terrain.Kind]      `toml:"terrain"`
	Rooms     Index[Room]              `toml:"room"`
	Floors    Index[Floor]             `toml:"floor" check:"required"`
	Themes    Index[Theme]             `toml:"theme" prefab:"true"`
	Bosses    Index[Boss]              `toml:"boss"`
	Modifiers Index[Modifier]          `toml:"modifier"`
	Feats     Index[feat.Feat]         `toml:"feat"`
	Kits      Index[Kit]               `toml:"kit"`
	Titles    Index[Unlock]            `toml:"title"`

	// Stage is set in the pack under which one floor of a run is played. See Staged.
	Stage *Stage `toml:"-"`
	// Start is the calling of a new character.
	Start *Calling `toml:"-"`
	// Triggers has every one, by its ID. TimesPlayers says that some of a player's wait for time.
	Triggers     map[string]*trigger.Trigger `toml:"-"`
	TimesPlayers bool                        `toml:"-"`
	// Table works out the Stats.
	Table *stats.Table `toml:"-"`
	// Warnings has a line for each thing that loads but cannot work as written.
	Warnings []string `toml:"-"`

	speakers map[string][]*Fixture         // who may say each dialogue
	setters  map[string][]*dialogue.Choice // the choices that set each flag
}

// Game holds what concerns the game as a whole.
type Game struct {
	// Format is the version of the keys in which the pack is written.
	Format int `toml:"format" check:"min=1" default:"1"`
	// ID names the game for good, so that a world can refuse another. It may be empty.
	ID      string `toml:"id"`
	Title   string `toml:"title" check:"required,max=30"`
	Tagline string `toml:"tagline" check:"max=70"`
	// Capacity is how many players a copy of a floor holds before another opens.
	Capacity int `toml:"capacity" check:"min=1,max=1000" default:"16"`
	// HealsAfter is how long a tile of a shared floor stays changed.
	HealsAfter wire.Tick `toml:"heals_after" check:"min=10s,max=1h" default:"2m"`
}

// Player holds what all characters have in common.
type Player struct {
	Attack    string   `toml:"attack" check:"required" ref:"ability"` // the auto-attack
	Abilities []string `toml:"abilities" check:"required,max=6" ref:"ability"`
	// Learns has the other abilities, with the level at which each comes.
	Learns map[string]int `toml:"learns" check:"min=1,max=999" ref:"ability"`
	// Calling is the one that a new character has, if the pack has any.
	Calling string `toml:"calling" ref:"calling"`
	// Revive, if set, is cast by using a fallen ally.
	Revive string    `toml:"revive" ref:"ability"`
	Pace   wire.Tick `toml:"pace" check:"min=50ms" default:"150ms"` // of a step
	Safety wire.Tick `toml:"safety" default:"3s"`                   // on arriving
	Linger wire.Tick `toml:"linger" check:"max=1m" default:"10s"`   // of a body whose link has dropped
}

// Creature is one kind of creature.
type Creature struct {
	ID        string            `toml:"-"`
	Name      string            `toml:"name" check:"required,max=20"`
	About     string            `toml:"about" check:"max=160"`
	Glyph     string            `toml:"glyph" check:"max=1"` // see Letter
	Color     wire.Color        `toml:"color"`
	Level     int               `toml:"level" check:"min=1,max=999" default:"1"`
	Rank      reward.Rank       `toml:"rank" default:"normal"`
	Stats     map[string]int    `toml:"stats" ref:"stat"` // in place of the base or formula
	Abilities []string          `toml:"abilities" check:"max=8" ref:"ability"`
	Respawn   wire.Tick         `toml:"respawn" check:"min=1s" default:"20s"`
	Loot      []string          `toml:"loot" check:"max=8" ref:"loot"`        // each is rolled
	Steadfast bool              `toml:"steadfast"`                            // cannot be stunned, rooted, slowed or pushed
	Scales    bool              `toml:"scales"`                               // as a player's summon, it has their level
	Guards    bool              `toml:"guards"`                               // it blocks what comes from the side that it faces
	KeepsTo   []string          `toml:"keeps_to" check:"max=8" ref:"terrain"` // and does not step off
	HidesIn   []string          `toml:"hides_in" check:"max=8" ref:"terrain"` // while at peace
	Tell      string            `toml:"tell" check:"max=24"`                  // what shows of it while it hides
	Corpse    wire.Tick         `toml:"corpse" check:"max=5m"`                // how long it can be raised
	Triggers  []trigger.Trigger `toml:"triggers" check:"max=32"`
	ai.Behaviour
	terrain.Gait
	Encounter *encounter.Encounter `toml:"encounter"`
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
	Name     string     `toml:"name" check:"required,max=20"`
	Glyph    string     `toml:"glyph" check:"required,max=1"`
	Color    wire.Color `toml:"color"`
	About    string     `toml:"about" check:"max=160"`
	Says     string     `toml:"says" check:"max=300"`
	Dialogue string     `toml:"dialogue" ref:"dialogue" doc:"The dialogue with which it greets a player, in place of says."`
	Shrine   bool       `toml:"shrine"` // the dead wake here, and the living travel from here
	Mailbox  bool       `toml:"mailbox"`
	Sells    []string   `toml:"sells" check:"max=24" ref:"item"` // and so buys anything
	Smith    bool       `toml:"smith"`                           // rerolls affixes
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
	ID    string `toml:"-"`
	Depth int    `toml:"depth" check:"required,min=1,max=99"`
	// Branch is empty on the main way. No two floors of a branch share a depth.
	Branch string `toml:"branch"`
	// EnteredFrom, on the first floor of a branch, gives another floor side stairs to it.
	EnteredFrom string `toml:"entered_from" ref:"floor"`
	// Exits has, once the pack is loaded, those that were left unsaid too.
	Exits []Exit `toml:"exits" check:"max=8"`
	Goal  string `toml:"goal" check:"max=60"`
	Layout
	WakeInPlace bool `toml:"wake_in_place"` // the dead wake where they fell

	// Boss makes the floor private to each player or party. It waits in the
	// room of the stairs down, a square of side Arena.
	Boss  string `toml:"boss" ref:"creature"`
	Arena int    `toml:"arena" check:"min=11,max=31" default:"11"`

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
	Name  string `toml:"name" check:"required,max=24"`
	Intro string `toml:"intro" check:"max=160"` // logged on arriving

	Generator mapgen.Name `toml:"generator" default:"rooms"`
	Ground    string      `toml:"ground" ref:"terrain" default:"floor"`
	Wall      string      `toml:"wall" ref:"terrain" default:"wall"`
	Door      string      `toml:"door" ref:"terrain" default:"door"`
	Pillar    string      `toml:"pillar" ref:"terrain"` // of halls; the wall if empty

	mapgen.Drawing                  // of a drawn floor
	Overlays       []mapgen.Overlay `toml:"overlays" check:"max=32"`

	Width     int `toml:"width" check:"max=300" default:"30"`
	Height    int `toml:"height" check:"max=300" default:"30"`
	Rooms     int `toml:"rooms" check:"max=1000" default:"8"`
	MinSide   int `toml:"min_side" default:"3"`
	MaxSide   int `toml:"max_side" default:"7"`
	FirstRoom int `toml:"first_room" check:"min=0"` // least side of the room with the stairs up
	Loops     int `toml:"loops" check:"min=0,max=1000"`
	Passage   int `toml:"passage" check:"min=1,max=5" default:"2"` // the width of arches, and of a maze's passages

	Mapped    bool              `toml:"mapped"`    // the layout is known from the start
	Sanctuary bool              `toml:"sanctuary"` // no creature enters the entrance
	Fixtures  []string          `toml:"fixtures" check:"max=4" ref:"fixture"`
	Dwellers  []Population      `toml:"dwellers" check:"max=64"`
	Triggers  []trigger.Trigger `toml:"triggers" check:"max=64"`
}

// Population puts creatures of one kind on a floor, outside its entrance.
type Population struct {
	Creature string `toml:"creature" check:"required" ref:"creature"`
	Count    int    `toml:"count" check:"min=1,max=2000" default:"1"`
	Group    int    `toml:"group" check:"min=1,max=8" default:"1"` // how many live in one room
	// Prefers is the terrain on which they start, if the floor has any. If it is empty,
	// that is what the creature keeps to or hides in.
	Prefers []string `toml:"prefers" check:"max=8" ref:"terrain"`
}
