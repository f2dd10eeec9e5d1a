package game

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/graves"
	"example.com/undercroft/game/internal/minds"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// schedule says what runs in each step, and who hears each event. The order is
// part of the rules.
func (s *systems) schedule(st *state.Stores) {
	st.Deaths.Handle(s.deaths.Die)
	st.Deaths.Handle(s.adventurers.companions.Died)
	st.Defeats.Handle(s.duels.Defeated)
	st.Credits.HandleKeyed(s.experience.CreditHandler())
	st.Departures.Handle(s.departures.HandOver)
	st.Moves.Handle(s.elements.Moved)
	st.Moves.Handle(s.places.Moved)
	st.Moves.Handle(s.triggers.Moved)
	st.Moves.Handle(s.talks.Moved)
	st.Breaks.Handle(s.places.Broken)
	st.Deeds.Handle(s.quests.Count)
	st.Occasions.Handle(s.triggers.Fire)
	st.Occasions.Handle(s.adventurers.orders.Occasion)

	ring := func(t ecs.Timer[state.Alarm]) {
		s.fireTimer(t.Entity, t.Payload)
		st.World.Dispatch() // so that the next timer does not meet the half dead
	}
	every := func(period wire.Tick) func() bool { return func() bool { return st.Clock.Now()%period == 0 } }
	for _, system := range []ecs.System{
		{Name: "timers", Run: func() { st.Clock.Advance(1, ring) }},
		{Name: "players", Run: s.intents.Step, If: func() bool { return st.Zone.PlayersPending || st.Walks.Len() > 0 }},
		{Name: "terrain", Run: s.rounds.Run, If: s.rounds.Due},
		{Name: "triggers", Run: s.triggers.PassTime, If: every(trigger.PollEvery)},
		{Name: "rooms", Run: s.resets.Step, If: func() bool { return st.Clock.Now()%wire.Second == 0 && s.run == nil }},
		{Name: "talks", Run: s.talks.Review, If: every(trigger.PollEvery)},
		{Name: "waking", Run: s.brains.Wake, If: every(minds.WakeEvery)},
		{Name: "scaling", Run: s.scaling.Review, If: every(wire.Second)},
		{Name: "companions", Run: s.adventurers.companions.Step, If: func() bool { return st.Hires.Len() > 0 }},
		{Name: "minds", Run: s.brains.Step},
		{Name: "duels", Run: s.duels.Step, If: func() bool { return st.Duellists.Len() > 0 }},
		{Name: "challenges", Run: s.challenges.Expire, If: func() bool { return st.Challenges.Len() > 0 }},
		{Name: "pings", Run: s.pings.Follow, If: func() bool { return st.Pings.Len() > 0 }},
		{Name: "graves", Run: s.stones.Notice, If: every(graves.NoticeEvery)},
		{Name: "boss", Run: func() { s.guardian.Tend(nil) }, If: every(wire.Second)},
		{Name: "recovery", Run: s.vitals.Regenerate, If: every(wire.Second)},
	} {
		st.World.AddSystem(ecs.FrameStart, system)
	}
	if s.run != nil {
		s.run.schedule(st)
	}
}

// fireTimer hands a timer that is due to the system that set it.
func (s *systems) fireTimer(e ecs.Entity, alarm state.Alarm) {
	switch alarm.Kind {
	case state.AlarmAura:
		s.effects.Pulse(e)
	case state.AlarmLand:
		s.caster.Finish(e)
	case state.AlarmGrace:
		s.landings.Rejudge(e)
	case state.AlarmTether:
		s.tethers.Follow(e)
	case state.AlarmDismiss:
		s.spawner.Dismiss(e)
	case state.AlarmDecay:
		s.corpses.Remove(e)
	case state.AlarmRot:
		s.ground.Rot(e)
	case state.AlarmContest:
		s.rolls.Settle(e)
	case state.AlarmSafety:
		s.safety.End(e)
	case state.AlarmWake:
		s.deaths.OfferWaking(e)
	case state.AlarmPing:
		s.pings.End(e)
	case state.AlarmLinger:
		s.departures.Leave(e)
	case state.AlarmTrigger:
		s.actions.Resume(e)
	case state.AlarmRespawn:
		s.spawner.Respawn(alarm.Post)
	default:
		panic("game: no system hears the alarm " + string(alarm.Kind))
	}
}
