package content

import (
	"slices"

	"example.com/undercroft/game/internal/mapgen"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/rules/reward"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/wire"
)

// Delve holds the rules of runs with one life.
type Delve struct {
	About      string   `toml:"about" check:"max=300" doc:"What the menu says of delves."`
	Floors     int      `toml:"floors" check:"min=1,max=30" default:"6" doc:"How many there are to a win. The last must have a boss."`
	BossFloors []int    `toml:"boss_floors" check:"required,max=30" doc:"The floors that have a boss."`
	Callings   []string `toml:"callings" check:"max=16" ref:"calling" doc:"Those that one may enter in, if not all."`

	CreatureLevel *stats.Formula     `toml:"creature_level" formula:"depth,rank" default:"depth" doc:"The level of every creature on a floor."`
	BossLevel     *stats.Formula     `toml:"boss_level" formula:"depth,rank" doc:"The level of a boss, if not creature_level."`
	LootLevel     *stats.Formula     `toml:"loot_level" formula:"depth,rank" doc:"The level of gear, if not creature_level."`
	PlayerLevel   *stats.Formula     `toml:"player_level" formula:"depth,rank" doc:"The level to which those who arrive are raised."`
	Experience    *reward.Experience `toml:"experience" doc:"Takes the place of [experience] in a delve."`

	StartBoons    int `toml:"start_boons" check:"min=0,max=10" doc:"How many boons one has at the start. Each floor left gives one more."`
	LevelsPerBoon int `toml:"levels_per_boon" check:"min=1,max=999" default:"2" doc:"The third boon is offered as to a character of three times this level."`

	WoundPercent int `toml:"wound_percent" check:"min=0,max=100" default:"25" doc:"The percentage of all damage that lowers maximum health."`
	MaxWounds    int `toml:"max_wounds" check:"min=0,max=99" default:"75" doc:"The percentage of maximum health that wounds can take."`
	RestPercent  int `toml:"rest_percent" check:"min=0,max=100" default:"25" doc:"The percentage of maximum health that comes back each second out of a fight."`

	Countdown wire.Tick `toml:"countdown" check:"max=10s" default:"3s" doc:"Before a floor that has stopped for a lost link goes on."`
	Absence   wire.Tick `toml:"absence" check:"min=1s,max=30m" default:"3m" doc:"After which a floor that has stopped must be begun again."`
	Gather    wire.Tick `toml:"gather" check:"max=1m" default:"10s" doc:"For which an exit waits for members of a party who are not near it."`
	Hunter    *Hunter   `toml:"hunter" doc:"What comes for those who stay too long on a floor."`

	Always     []string `toml:"always" check:"max=32" ref:"modifier" doc:"In force in every run."`
	Ranks      []string `toml:"ranks" check:"max=29" ref:"modifier" doc:"The omen that the second rank adds, then the third's, and so on."`
	DailyOmens []string `toml:"daily_omens" check:"max=64" ref:"modifier" doc:"The daily delve draws one of these."`
	Dangers    []string `toml:"dangers" check:"max=64" ref:"modifier" doc:"Each exit draws one of these. List one twice to double its odds."`
	Prizes     []string `toml:"prizes" check:"max=64" ref:"modifier" doc:"Each exit draws one of these. List one twice to double its odds."`
	PerAlly    string   `toml:"per_ally" ref:"modifier" doc:"In force once for each member after the first."`

	allies map[string]bool // the kinds of creature that only players summon
}

// HasBoss reports whether a run has a boss at a depth.
func (d *Delve) HasBoss(depth int) bool { return slices.Contains(d.BossFloors, (depth-1)%d.Floors+1) }

// Hunter is what comes for those who stay too long on a floor.
type Hunter struct {
	Creature string    `toml:"creature" check:"required" ref:"creature" doc:"Its kind, which should be its own."`
	After    wire.Tick `toml:"after" check:"min=1s,max=1h" default:"5m" doc:"How long after a floor begins it comes."`
	Warning  wire.Tick `toml:"warning" check:"max=5m" default:"30s" doc:"How long before that the players are warned."`
	Again    wire.Tick `toml:"again" check:"min=1s,max=1h" default:"1m" doc:"How long after one is killed another comes."`
	Warns    string    `toml:"warns" check:"max=160" default:"Something has your scent. Find the stairs." doc:"Logged as the warning."`
	Arrives  string    `toml:"arrives" check:"max=160" default:"The hunter is on this floor, and knows where you are." doc:"Logged when it comes."`
}

// Span lists the floors of a run on which something can be. An empty one has them all.
type Span []int

// Has reports whether the span has a floor.
func (s Span) Has(depth int) bool { return len(s) == 0 || slices.Contains(s, depth) }

// Theme is a kind of floor that a run may have at any depth.
type Theme struct {
	ID     string `toml:"-"`
	Floors Span   `toml:"floors" check:"max=30" doc:"The floors of a run on which it can be, if not all."`
	Lair   bool   `toml:"lair" doc:"It is only for the bosses that name it."`
	Layout

	// floor is the theme as the checks of floors see it and complete it, with the
	// largest arena that it may need.
	floor *Floor
}

// Boss is one that a run may have at the end of a floor.
type Boss struct {
	ID        string   `toml:"-"`
	Creature  string   `toml:"creature" check:"required" ref:"creature" doc:"Its kind, which needs an encounter."`
	Arena     int      `toml:"arena" check:"min=11,max=31" default:"11" doc:"The side of its room."`
	Floors    Span     `toml:"floors" check:"max=30" doc:"The floors of a run on which it can be, if not all."`
	Themes    []string `toml:"themes" check:"max=16" ref:"theme" doc:"In which it can be met, if not any but lairs."`
	Modifiers []string `toml:"modifiers" check:"max=4" ref:"modifier" doc:"In force on its floor."`
}

// Suits reports whether the boss can be on a floor of some theme.
func (b *Boss) Suits(theme *Theme) bool {
	return slices.Contains(b.Themes, theme.ID) || len(b.Themes) == 0 && !theme.Lair
}

// Modifier changes the rules of a run, or of one of its floors. Omens, dangers and
// prizes are all modifiers.
type Modifier struct {
	ID     string `toml:"-"`
	Name   string `toml:"name" check:"required,max=24" doc:"What it is called."`
	About  string `toml:"about" check:"required,max=120" doc:"What it does, for players."`
	Floors Span   `toml:"floors" check:"max=30" doc:"The floors of a run on which it can be, if not all."`

	Players   PlayerChange     `toml:"players" doc:"What players have from it, as from gear."`
	Creatures []CreatureChange `toml:"creatures" check:"max=8" doc:"Changes to creatures."`

	CountPercent int               `toml:"count_percent" check:"min=0,max=400" default:"100" doc:"Of the theme's dwellers. One that is listed alone stays alone."`
	Dwellers     []Population      `toml:"dwellers" check:"max=8" doc:"Added to the floor's."`
	Overlays     []mapgen.Overlay  `toml:"overlays" check:"max=8" doc:"Added to the floor's, if its map has room."`
	Triggers     []trigger.Trigger `toml:"triggers" check:"max=8" doc:"Added to the floor's."`
	Fixtures     []string          `toml:"fixtures" check:"max=3" ref:"fixture" doc:"They stand in the entrance."`
	Rewards      []string          `toml:"rewards" check:"max=3" ref:"fixture" doc:"They stand near the stairs down."`

	WoundPercent  int `toml:"wound_percent" check:"min=-100,max=100" doc:"Added to that of [delve]."`
	RestPercent   int `toml:"rest_percent" check:"min=-100,max=100" doc:"Added to that of [delve]."`
	HunterPercent int `toml:"hunter_percent" check:"min=0,max=1000" default:"100" doc:"Of the time before the hunter comes."`
	Boons         int `toml:"boons" check:"min=-1,max=3" doc:"Added to the one that leaving the floor gives."`
	Offered       int `toml:"offered" check:"min=-5,max=5" doc:"Added to that of [boons]."`
	Lean          int `toml:"lean" check:"min=-100,max=100" doc:"Added to that of [boons]."`
}

// Named is the modifier as players are told of it, or nothing for nil.
func (m *Modifier) Named() wire.Named {
	if m == nil {
		return wire.Named{}
	}
	return wire.Named{ID: m.ID, Name: m.Name, About: m.About}
}

// PlayerChange gives powers to the players of some callings, or else to all.
type PlayerChange struct {
	Callings []string `toml:"callings" check:"max=16" ref:"calling" doc:"Those that it applies to, if not all."`
	loot.Powers
}

// Covers reports whether the change does anything to a calling.
func (c *PlayerChange) Covers(calling string) bool {
	return c.Any() && (len(c.Callings) == 0 || slices.Contains(c.Callings, calling))
}

// CreatureChange alters the creatures of some ranks or kinds, or else all.
type CreatureChange struct {
	Ranks []reward.Rank `toml:"ranks" check:"max=4" doc:"It applies to creatures of these ranks."`
	Kinds []string      `toml:"kinds" check:"max=64" ref:"creature" use:"asks" doc:"It applies to creatures of these kinds."`

	Levels int            `toml:"levels" check:"min=-99,max=99" doc:"Added to their level."`
	Scale  map[string]int `toml:"scale" check:"min=0,max=1000" ref:"stat" doc:"Percentages of their stats, taken before the bonuses."`
	loot.Powers
	Abilities     []string `toml:"abilities" check:"max=4" ref:"ability" doc:"They try these before their own."`
	PacePercent   int      `toml:"pace_percent" check:"min=25,max=400" default:"100" doc:"Of the time that a step takes."`
	StrikePercent int      `toml:"strike_percent" check:"min=25,max=400" default:"100" doc:"Of the time between abilities."`
	Aggressive    bool     `toml:"aggressive" doc:"Makes them attack on sight."`
	Pack          bool     `toml:"pack" doc:"Makes them call each other."`
	Steadfast     bool     `toml:"steadfast" doc:"Makes them proof against stuns, roots, slows and pushes."`
	Loot          []string `toml:"loot" check:"max=8" ref:"loot" doc:"More tables to roll when they die."`
	ReplacesLoot  bool     `toml:"replaces_loot" doc:"Their own tables are not rolled."`
}

func (c *CreatureChange) covers(kind *Creature) bool {
	return len(c.Ranks)+len(c.Kinds) == 0 || slices.Contains(c.Ranks, kind.Rank) || slices.Contains(c.Kinds, kind.ID)
}

// Unlock is what a kit and a title have in common.
type Unlock struct {
	ID    string `toml:"-"`
	Name  string `toml:"name" check:"required,max=24" doc:"What it is called."`
	About string `toml:"about" check:"max=120" doc:"Shown beside its name."`
	Feat  string `toml:"feat" ref:"feat" doc:"That opens it, if it is not open from the start."`
}

// Kit is what a delver starts with.
type Kit struct {
	Unlock
	Items []string `toml:"items" check:"max=12" ref:"item" doc:"With which one starts. Gear is worn."`
	Gold  int      `toml:"gold" check:"min=0,max=1000000" doc:"With which one starts."`
}
