// Package reward works out what a kill is worth, and what experience adds up to.
//
// A kill gives a base amount by the creature's level, times a percentage for its
// rank, times a percentage for how its level compares with the player's.
package reward

import (
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// Rank is how dangerous a creature is for its level.
type Rank string

// The ranks.
const (
	Minion Rank = "minion"
	Normal Rank = "normal"
	Elite  Rank = "elite"
	Boss   Rank = "boss"
)

// Words lists the ranks.
func (Rank) Words() []string {
	return []string{string(Minion), string(Normal), string(Elite), string(Boss)}
}

// Experience is the pack's rules for experience and levels.
type Experience struct {
	Kill *stats.Formula `toml:"kill" default:"10 * level" doc:"What a kill is worth, by the creature's stats."`
	// The percentages for ranks other than normal.
	Minion   int            `toml:"minion" check:"min=0,max=100000" default:"50" doc:"The percentage for a creature of this rank."`
	Elite    int            `toml:"elite" check:"min=0,max=100000" default:"300" doc:"The percentage for a creature of this rank."`
	Boss     int            `toml:"boss" check:"min=0,max=100000" default:"1000" doc:"The percentage for a creature of this rank."`
	Gap      *stats.Formula `toml:"gap_percent" formula:"gap" default:"100" doc:"The percentage for gap: the creature's level less the player's."`
	ToNext   *stats.Formula `toml:"to_next" default:"100 * level" doc:"What takes a player to the next level."`
	MaxLevel int            `toml:"max_level" check:"min=1,max=999" default:"20" doc:"Nobody gets past this."`
}

// ForKill is what a player of some level earns from a creature.
func (x *Experience) ForKill(creature stats.Values, rank Rank, level int) int {
	percent := 100
	switch rank {
	case Minion:
		percent = x.Minion
	case Elite:
		percent = x.Elite
	case Boss:
		percent = x.Boss
	case Normal:
	}
	worth := x.Kill.Eval(creature, nil) * percent / 100
	return max(0, min(worth, stats.Limit)*x.Gap.Eval(creature, nil, creature.Level()-level)/100)
}

// Needed is the experience that takes a player to the next level, or zero at the last.
func (x *Experience) Needed(player stats.Values) int {
	if player.Level() >= x.MaxLevel {
		return 0
	}
	return max(1, x.ToNext.Eval(player, nil))
}

// Danger is the verdict on a creature that is some levels above the one who looks.
func Danger(rank Rank, gap int) wire.Danger {
	switch rank {
	case Minion:
		gap -= 2
	case Elite:
		gap += 2
	case Boss:
		gap += 4
	case Normal:
	}
	switch {
	case gap <= -4:
		return wire.Harmless
	case gap <= 0:
		return wire.Easy
	case gap <= 1:
		return wire.Even
	case gap <= 4:
		return wire.Dangerous
	default:
		return wire.Deadly
	}
}
