package delve

import (
	"cmp"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/wire"
)

// Report tells all that a run's document knows. What the pack has lost goes by its id.
func Report(pack *content.Pack, run *record.Run) wire.RunReport {
	r := wire.RunReport{
		RunSummary: wire.RunSummary{
			ID: run.ID, Seed: run.Code, Daily: run.Daily, Rank: run.Rank,
			Outcome: run.Outcome, Depth: run.Depth, Time: timeToWin(run), Killer: run.Killer, Accompanied: run.Accompanied,
		},
		Omens: Omens(pack, run),
	}
	for _, leg := range run.Route {
		r.Route, r.Kills = append(r.Route, describeLeg(pack, leg)), r.Kills+leg.Kills
	}
	for i := range run.Members {
		d := describeMember(pack, &run.Members[i])
		r.Delvers, r.Names, r.Callings = append(r.Delvers, d), append(r.Names, d.Name), append(r.Callings, d.Calling)
	}
	return r
}

func timeToWin(run *record.Run) wire.Tick { return cmp.Or(run.WonIn, record.TimeOf(run)) }

// Omens names those of a run's that the pack still has.
func Omens(pack *content.Pack, run *record.Run) (omens []wire.Named) {
	for _, id := range run.Omens {
		if m := pack.Modifiers.Get(id); m != nil {
			omens = append(omens, m.Named())
		}
	}
	return omens
}

// BossName is what to call one of a pack's bosses for runs. It is empty for no id.
func BossName(pack *content.Pack, id string) string {
	if boss := pack.Bosses.Get(id); boss != nil {
		return pack.Creatures.Get(boss.Creature).Name
	}
	return id
}

func describeLeg(pack *content.Pack, leg record.RunLeg) wire.Leg {
	d := wire.Leg{
		Floor: leg.Theme, Boss: BossName(pack, leg.Boss),
		Danger: cmp.Or(pack.Modifiers.Get(leg.Danger).Named().Name, leg.Danger),
		Prize:  cmp.Or(pack.Modifiers.Get(leg.Prize).Named().Name, leg.Prize),
		Time:   leg.Time, Kills: leg.Kills, Damage: leg.Damage, Hunted: leg.Hunted, Restarts: leg.Restarts,
	}
	if theme := pack.Themes.Get(leg.Theme); theme != nil {
		d.Floor = theme.Name
	}
	return d
}

func describeMember(pack *content.Pack, m *record.RunMember) wire.Delver {
	c := Resumed(m)
	calling := pack.Calling(c.Calling)
	d := wire.Delver{Name: c.Name, Calling: calling.Name, Level: c.Level, Health: m.Whole, Wounds: woundsOf(pack, m, &c), Left: m.Gone}
	if kit := pack.Kits.Get(c.Kit); kit != nil {
		d.Kit = kit.Name
	}
	if title := pack.Titles.Get(c.Title); title != nil {
		d.Title = title.Name
	}
	for _, id := range record.BuildOf(&c, calling.Key).Boons {
		if b := pack.Boons.Get(id); b != nil {
			about := b.Explain(b.About, pack.Table.Compute(c.Level, nil, nil), pack.Abilities.Get)
			d.Boons = append(d.Boons, wire.Named{ID: id, Name: b.Name, About: about})
		}
	}
	for _, item := range c.Items {
		if item.Worn != "" {
			d.Gear = append(d.Gear, record.ItemName(pack, item))
		} else if kind := pack.Items.Get(item.Kind); kind != nil && kind.Potion {
			d.Potions++
		}
	}
	if c.Recap != nil {
		d.Killer = c.Recap.Killer
		for _, blow := range c.Recap.Blows {
			d.Hits = append(d.Hits, wire.Hit(blow))
		}
	}
	return d
}

// woundsOf is how much of a member's whole health the wounds in their record take.
func woundsOf(pack *content.Pack, m *record.RunMember, c *record.Character) int {
	most := m.Whole
	if pack.Delve != nil {
		most = m.Whole * pack.Delve.MaxWounds / 100
	}
	return min(c.Wounds/record.WoundParts, most)
}
