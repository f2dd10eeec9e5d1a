package public

import (
	"time"

	"example.com/undercroft/game/wire"
)

// The words for how a run stands.
const (
	UnderWay  = "under_way"
	Won       = "won"
	Died      = "died"
	Abandoned = "abandoned"
)

// The words for wire's constants, which may change while these may not.
var (
	Outcomes      = map[wire.Outcome]string{"": UnderWay, wire.Won: Won, wire.Died: Died, wire.Abandoned: Abandoned}
	DamageClasses = map[wire.DamageClass]string{
		wire.ByBlow: "blow", wire.ByTelegraph: "telegraph", wire.ByProjectile: "projectile",
		wire.ByTerrain: "terrain", wire.OverTime: "over_time", wire.ByShove: "shove",
	}
)

// Millis is a length of time.
type Millis int64

func millisOf(t wire.Tick) Millis { return Millis(t.Duration().Milliseconds()) }

// Named is something of the pack's, such as an omen.
type Named struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	About string `json:"about"`
}

// NamedOf converts a wire.Named.
func NamedOf(n wire.Named) Named { return Named{n.ID, n.Name, n.About} }

// Summary is one run in a line.
type Summary struct {
	ID       string    `json:"id"`
	Names    []string  `json:"names"`
	Callings []string  `json:"callings"`
	Seed     string    `json:"seed,omitzero"`
	Daily    string    `json:"daily,omitzero"`
	Rank     int       `json:"rank"`
	Counts   bool      `json:"counts"`
	Started  time.Time `json:"started"`
	Outcome  string    `json:"outcome"`
	Depth    int       `json:"depth"`
	Played   Millis    `json:"played"`
	Kills    int       `json:"kills"`
	Killer   string    `json:"killer,omitzero"`

	Accompanied bool `json:"accompanied,omitzero"`
}

// SummaryOf converts a wire.RunSummary.
func SummaryOf(r wire.RunSummary) Summary {
	return Summary{
		ID: string(r.ID), Names: texts(r.Names), Callings: texts(r.Callings), Seed: r.Seed, Daily: r.Daily, Rank: r.Rank, Counts: r.Counts,
		Started: r.Started.UTC(), Outcome: Outcomes[r.Outcome], Depth: r.Depth, Played: millisOf(r.Time), Kills: r.Kills, Killer: r.Killer,
		Accompanied: r.Accompanied,
	}
}

// Runs is a character's runs, the latest first.
type Runs struct {
	Name string    `json:"name"`
	Runs []Summary `json:"runs"`
}

// RunsOf is the answer to "runs".
func RunsOf(list wire.RunList) Runs { return Runs{list.Name, each(list.Runs, SummaryOf)} }

// Run is all that is told of a run.
type Run struct {
	Summary
	Omens    []Named    `json:"omens"`
	Route    []Leg      `json:"route"`
	Delvers  []Delver   `json:"delvers"`
	Hidden   bool       `json:"hidden"`
	Standing []Standing `json:"standing"`
	Share    []string   `json:"share"`
}

// RunOf is the answer to "run".
func RunOf(r wire.RunReport) Run {
	return Run{
		Summary: SummaryOf(r.RunSummary), Omens: each(r.Omens, NamedOf), Route: each(r.Route, legOf), Delvers: each(r.Delvers, delverOf),
		Hidden: r.Hidden, Standing: each(r.Standing, standingOf), Share: texts(r.Share),
	}
}

// Recorded names those whose recordings the asker may see.
func (r Run) Recorded() (names []string) {
	for _, d := range r.Delvers {
		if d.Recorded {
			names = append(names, d.Name)
		}
	}
	return names
}

// Leg is one floor of a run.
type Leg struct {
	Floor    string `json:"floor"`
	Danger   string `json:"danger,omitzero"`
	Prize    string `json:"prize,omitzero"`
	Boss     string `json:"boss,omitzero"`
	Played   Millis `json:"played"`
	Kills    int    `json:"kills"`
	Damage   int    `json:"damage"`
	Hunted   bool   `json:"hunted"`
	Restarts int    `json:"restarts"`
}

func legOf(l wire.Leg) Leg {
	return Leg{l.Floor, l.Danger, l.Prize, l.Boss, millisOf(l.Time), l.Kills, l.Damage, l.Hunted, l.Restarts}
}

// Delver is one character as a run left them.
type Delver struct {
	Name     string   `json:"name"`
	Title    string   `json:"title,omitzero"`
	Calling  string   `json:"calling"`
	Kit      string   `json:"kit,omitzero"`
	Level    int      `json:"level"`
	Health   int      `json:"health"`
	Wounds   int      `json:"wounds"`
	Boons    []Named  `json:"boons"`
	Gear     []string `json:"gear"`
	Potions  int      `json:"potions"`
	Killer   string   `json:"killer,omitzero"`
	Hits     []Hit    `json:"hits"`
	Left     bool     `json:"left"`
	Feats    []Named  `json:"feats"`
	Opened   int      `json:"opened,omitzero"`
	Recorded bool     `json:"recorded"`
	Epitaph  string   `json:"epitaph,omitzero"`
}

func delverOf(d wire.Delver) Delver {
	return Delver{
		Name: d.Name, Title: d.Title, Calling: d.Calling, Kit: d.Kit, Level: d.Level, Health: d.Health, Wounds: d.Wounds,
		Boons: each(d.Boons, NamedOf), Gear: texts(d.Gear), Potions: d.Potions, Killer: d.Killer, Hits: each(d.Hits, HitOf),
		Left: d.Left, Feats: each(d.Feats, NamedOf), Opened: d.Opened, Recorded: d.Recorded, Epitaph: d.Epitaph,
	}
}

// Hit is one loss of health.
type Hit struct {
	Source  string `json:"source"`
	Ability string `json:"ability"`
	Amount  int    `json:"amount"`
	Class   string `json:"class,omitzero"`
}

// HitOf converts a wire.Hit.
func HitOf(h wire.Hit) Hit { return Hit{h.Source, h.Ability, h.Amount, DamageClasses[h.Class]} }

func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

func texts(list []string) []string { return append([]string{}, list...) }
