package bot

import (
	"fmt"

	"example.com/undercroft/game/wire"
)

// diary notes how a bot is getting on, so that it can say when it is stuck, and why.
// Nothing that the bot does depends on it.
type diary struct {
	*senses
	atlas *atlas

	best       standing
	progressAt wire.Tick      // when it last did better, or saw a tile for the first time
	killers    map[string]int // its deaths since then, by what caused them
	foughtAt   wire.Tick      // when it was last in a fight with foe
	foe        foeNote
}

// standing is what a bot has achieved. Kills are not, since the dead come back.
type standing struct{ level, objectives, keys, tiles int }

// foeNote is a creature that a bot has been fighting.
type foeNote struct {
	id     wire.EntityID
	name   string
	since  wire.Tick
	lowest int // the percentage of its health
}

// observe takes in a view. was is the one before, if any.
func (d *diary) observe(was *wire.View) {
	now := standing{max(d.best.level, d.me.Level), d.best.objectives, d.best.keys, d.atlas.discovered}
	if was == nil || was.Self.Sheet != d.me.Sheet {
		now.objectives = max(now.objectives, questSteps(d.me.Sheet))
		now.keys = max(now.keys, len(d.me.Sheet.Keys))
	}
	if now != d.best {
		d.best, d.progressAt, d.killers = now, d.clock, nil
	}
	if death := d.me.Death; death != nil && was != nil && was.Self.Death == nil {
		if d.killers == nil {
			d.killers = map[string]int{}
		}
		d.killers[death.Killer]++
	}
	if target := d.actor(d.me.Target); target != nil && target.Kind == wire.Creature && d.inCombat() {
		d.noteFight(target)
	}
	if talk := d.view.Talk; talk != nil {
		d.noteTalk(talk)
	}
}

// noteTalk remembers what a speaker asks that the bot cannot pay.
func (d *diary) noteTalk(talk *wire.Talk) {
	speaker := d.atlas.here.fixture(func(f *fixture) bool { return f.ID == talk.Speaker })
	for _, choice := range talk.Choices {
		if speaker != nil && choice.Locked {
			speaker.unpaid = fmt.Sprintf("%q costs %s", choice.Text, choice.Price)
		}
	}
}

func (d *diary) noteFight(target *wire.Actor) {
	if target.ID != d.foe.id {
		d.foe = foeNote{id: target.ID, name: target.Name, since: d.clock, lowest: 100}
	}
	d.foe.lowest, d.foughtAt = min(d.foe.lowest, percent(target)), d.clock
}

// questSteps counts all that has been done toward quests, and their being paid.
func questSteps(sheet *wire.Sheet) (steps int) {
	for i := range sheet.Quests {
		q := &sheet.Quests[i]
		for _, o := range q.Objectives {
			steps += o.Have
		}
		if q.State == wire.QuestDone {
			steps++
		}
	}
	return steps
}

// Idle is how long the bot has got nowhere: it has seen no new tile, and gained no level,
// key or step in a quest.
func (b *Bot) Idle() wire.Tick { return b.senses.clock - b.diary.progressAt }
