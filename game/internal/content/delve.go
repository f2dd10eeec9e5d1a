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
	About      string   `toml:"about" check:"max=300"`
	Floors     int      `toml:"floors" check:"min=1,max=30" default:"6"` // to a win
	BossFloors []int    `toml:"boss_floors" check:"required,max=30"`
	Callings   []string `toml:"callings" check:"max=16" ref:"calling"` // none for all

	CreatureLevel *stats.Formula     `toml:"creature_level" formula:"depth,rank" default:"depth"`
	BossLevel     *stats.Formula     `toml:"boss_level" formula:"depth,rank"`
	LootLevel     *stats.Formula     `toml:"loot_level" formula:"depth,rank"`
	PlayerLevel   *stats.Formula     `toml:"player_level" formula:"depth,rank"` // the least
	Experience    *reward.Experience `toml:"experience"`                        // in place of the pack's

	StartBoons    int `toml:"start_boons" check:"min=0,max=10"`
	LevelsPerBoon int `toml:"levels_per_boon" check:"min=1,max=999" default:"2"`

	WoundPercent int `toml:"wound_percent" check:"min=0,max=100" default:"25"`
	MaxWounds    int `toml:"max_wounds" check:"min=0,max=99" default:"75"`    // percent of whole health
	RestPercent  int `toml:"rest_percent" check:"min=0,max=100" default:"25"` // each second out of a fight

	Countdown wire.Tick `toml:"countdown" check:"max=10s" default:"3s"`
	Absence   wire.Tick `toml:"absence" check:"min=1s,max=30m" default:"3m"`
	Gather    wire.Tick `toml:"gather" check:"max=1m" default:"10s"`
	Hunter    *Hunter   `toml:"hunter"`

	Always     []string `toml:"always" check:"max=32" ref:"modifier"`
	Ranks      []string `toml:"ranks" check:"max=29" ref:"modifier"` // what each after the first adds
	DailyOmens []string `toml:"daily_omens" check:"max=64" ref:"modifier"`
	Dangers    []string `toml:"dangers" check:"max=64" ref:"modifier"`
	Prizes     []string `toml:"prizes" check:"max=64" ref:"modifier"`
	PerAlly    string   `toml:"per_ally" ref:"modifier"`

	allies map[string]bool // the kinds of creature that only players summon
}

// HasBoss reports whether a run has a boss at a depth.
func (d *Delve) HasBoss(depth int) bool { return slices.Contains(d.BossFloors, (depth-1)%d.Floors+1) }

// Hunter is what comes for those who stay too long on a floor.
type Hunter struct {
	Creature string    `toml:"creature" check:"required" ref:"creature"`
	After    wire.Tick `toml:"after" check:"min=1s,max=1h" default:"5m"`
	Warning  wire.Tick `toml:"warning" check:"max=5m" default:"30s"` // so long before
	Again    wire.Tick `toml:"again" check:"min=1s,max=1h" default:"1m"`
	Warns    string    `toml:"warns" check:"max=160" default:"Something has your scent. Find the stairs."`
	Arrives  string    `toml:"arrives" check:"max=160" default:"The hunter is on this floor, and knows where you are."`
}

// Span lists the floors of a run on which something can be. An empty one has them all.
type Span []int

// Has reports whether the span has a floor.
func (s Span) Has(depth int) bool { return len(s) == 0 || slices.Contains(s, depth) }

// Theme is a kind of floor that a run may have at any depth.
type Theme struct {
	ID     string `toml:"-"`
	Floors Span   `toml:"floors" check:"max=30"`
	Lair   bool   `toml:"lair"` // it is only for the bosses that name it
	Layout

	// floor is the theme as the checks of floors see it and complete it, with the
	// largest arena that it may need.
	floor *Floor
}

// Boss is one that a run may have at the end of a floor.
type Boss struct {
	ID        string   `toml:"-"`
	Creature  string   `toml:"creature" check:"required" ref:"creature"`
	Arena     int      `toml:"arena" check:"min=11,max=31" default:"11"`
	Floors    Span     `toml:"floors" check:"max=30"`
	Themes    []string `toml:"themes" check:"max=16" ref:"theme"` // none for any but lairs
	Modifiers []string `toml:"modifiers" check:"max=4" ref:"modifier"`
}

// Suits reports whether the boss can be on a floor of some theme.
func (b *Boss) Suits(theme *Theme) bool {
	return slices.Contains(b.Themes, theme.ID) || len(b.Themes) == 0 && !theme.Lair
}

// Modifier changes the rules of a run, or of one of its floors. Omens, dangers and
// prizes are all modifiers.
type Modifier struct {
	ID     string `toml:"-"`
	Name   string `toml:"name" check:"required,max=24"`
	About  string `toml:"about" check:"required,max=120"`
	Floors Span   `toml:"floors" check:"max=30"`

	Players   PlayerChange     `toml:"players"`
	Creatures []CreatureChange `toml:"creatures" check:"max=8"`

	CountPercent int               `toml:"count_percent" check:"min=0,max=400" default:"100"`
	Dwellers     []Population      `toml:"dwellers" check:"max=8"`
	Overlays     []mapgen.Overlay  `toml:"overlays" check:"max=8"`
	Triggers     []trigger.Trigger `toml:"triggers" check:"max=8"`
	Fixtures     []string          `toml:"fixtures" check:"max=3" ref:"fixture"` // in the entrance
	Rewards      []string          `toml:"rewards" check:"max=3" ref:"fixture"`  // near the stairs down

	WoundPercent  int `toml:"wound_percent" check:"min=-100,max=100"`
	RestPercent   int `toml:"rest_percent" check:"min=-100,max=100"`
	HunterPercent int `toml:"hunter_percent" check:"min=0,max=1000" default:"100"`
	Boons         int `toml:"boons" check:"min=-1,max=3"`
	Offered       int `toml:"offered" check:"min=-5,max=5"`
	Lean          int `toml:"lean" check:"min=-100,max=100"`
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
	Callings []string `toml:"callings" check:"max=16" ref:"calling"`
	loot.Powers
}

// Covers reports whether the change does anything to a calling.
func (c *PlayerChange) Covers(calling string) bool {
	return c.Any() && (len(c.Callings) == 0 || slices.Contains(c.Callings, calling))
}

// CreatureChange alters the creatures of some ranks or kinds, or else all.
type CreatureChange struct {
	Ranks []reward.Rank `toml:"ranks" check:"max=4"`
	Kinds []string      `toml:"kinds" check:"max=64" ref:"creature"`

	Levels int            `toml:"levels" check:"min=-99,max=99"`
	Scale  map[string]int `toml:"scale" check:"min=0,max=1000" ref:"stat"` // percentages, before the bonuses
	loot.Powers
	Abilities     []string `toml:"abilities" check:"max=4" ref:"ability"` // tried before its own
	PacePercent   int      `toml:"pace_percent" check:"min=25,max=400" default:"100"`
	StrikePercent int      `toml:"strike_percent" check:"min=25,max=400" default:"100"`
	Aggressive    bool     `toml:"aggressive"`
	Pack          bool     `toml:"pack"`
	Steadfast     bool     `toml:"steadfast"`
	Loot          []string `toml:"loot" check:"max=8" ref:"loot"`
	ReplacesLoot  bool     `toml:"replaces_loot"`
}

func (c *CreatureChange) covers(kind *Creature) bool {
	return len(c.Ranks)+len(c.Kinds) == 0 || slices.Contains(c.Ranks, kind.Rank) || slices.Contains(c.Kinds, kind.ID)
}

// Unlock is what a kit and a title have in common.
type Unlock struct {
	ID    string `toml:"-"`
	Name  string `toml:"name" check:"required,max=24"`
	About string `toml:"about" check:"max=120"`
	Feat  string `toml:"feat" ref:"feat"` // that opens it, if any
}

// Kit is what a delver starts with.
type Kit struct {
	Unlock
	Items []string `toml:"items" check:"max=12" ref:"item"`
	Gold  int      `toml:"gold" check:"min=0,max=1000000"`
}
