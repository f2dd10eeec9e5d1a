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
	ID    string `json:"id" about:"in the pack"`
	Name  string `json:"name" about:"as shown"`
	About string `json:"about" about:"what it means"`
}

// NamedOf converts a wire.Named.
func NamedOf(n wire.Named) Named { return Named{n.ID, n.Name, n.About} }

// Summary is one run in a line.
type Summary struct {
	ID       string    `json:"id" about:"of the run"`
	Names    []string  `json:"names" about:"of those who went"`
	Callings []string  `json:"callings" about:"theirs"`
	Seed     string    `json:"seed,omitzero" about:"as it can be typed"`
	Daily    string    `json:"daily,omitzero" about:"its date"`
	Rank     int       `json:"rank" about:"of difficulty"`
	Counts   bool      `json:"counts" about:"it may be on a board"`
	Started  time.Time `json:"started" about:"when it began"`
	Outcome  string    `json:"outcome" words:"outcome" about:"how it stands"`
	Depth    int       `json:"depth" about:"the floor reached"`
	Played   Millis    `json:"played" about:"up to the win, if any"`
	Kills    int       `json:"kills" about:"in all"`
	Killer   string    `json:"killer,omitzero" about:"what ended it"`

	Accompanied bool `json:"accompanied,omitzero" about:"a companion was hired"`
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
	Name string    `json:"name" about:"of the character"`
	Runs []Summary `json:"runs" about:"the latest first"`
}

// RunsOf is the answer to "runs".
func RunsOf(list wire.RunList) Runs { return Runs{list.Name, each(list.Runs, SummaryOf)} }

// Run is all that is told of a run.
type Run struct {
	Summary
	Omens    []Named    `json:"omens" about:"in force"`
	Route    []Leg      `json:"route" about:"its floors"`
	Delvers  []Delver   `json:"delvers" about:"those who went"`
	Hidden   bool       `json:"hidden" about:"it is today's daily and you have not had your try, so route and delvers are empty"`
	Standing []Standing `json:"standing" about:"its places"`
	Share    []string   `json:"share" about:"lines to paste"`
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
	Floor    string `json:"floor" about:"its name"`
	Danger   string `json:"danger,omitzero" about:"its name"`
	Prize    string `json:"prize,omitzero" about:"its name"`
	Boss     string `json:"boss,omitzero" about:"its name"`
	Played   Millis `json:"played" about:"on it"`
	Kills    int    `json:"kills" about:"on it"`
	Damage   int    `json:"damage" about:"taken on it"`
	Hunted   bool   `json:"hunted" about:"the hunter came"`
	Restarts int    `json:"restarts" about:"how often it began again"`
}

func legOf(l wire.Leg) Leg {
	return Leg{l.Floor, l.Danger, l.Prize, l.Boss, millisOf(l.Time), l.Kills, l.Damage, l.Hunted, l.Restarts}
}

// Delver is one character as a run left them.
type Delver struct {
	Name     string   `json:"name" about:"of the character"`
	Title    string   `json:"title,omitzero" about:"that they chose"`
	Calling  string   `json:"calling" about:"its name"`
	Kit      string   `json:"kit,omitzero" about:"its name"`
	Level    int      `json:"level" about:"at the end"`
	Health   int      `json:"health" about:"the maximum, before wounds"`
	Wounds   int      `json:"wounds" about:"taken from that"`
	Boons    []Named  `json:"boons" about:"held"`
	Gear     []string `json:"gear" about:"the names of what was worn"`
	Potions  int      `json:"potions" about:"left"`
	Killer   string   `json:"killer,omitzero" about:"what killed them"`
	Hits     []Hit    `json:"hits" about:"the last ones"`
	Left     bool     `json:"left" about:"they gave up"`
	Feats    []Named  `json:"feats" about:"newly earned"`
	Opened   int      `json:"opened,omitzero" about:"a rank"`
	Recorded bool     `json:"recorded" about:"there is a recording that you may see"`
	Epitaph  string   `json:"epitaph,omitzero" about:"on their grave"`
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
	Source  string `json:"source" about:"what dealt it"`
	Ability string `json:"ability" about:"its name"`
	Amount  int    `json:"amount" about:"of health"`
	Class   string `json:"class,omitzero" words:"damage" about:"by what means"`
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
