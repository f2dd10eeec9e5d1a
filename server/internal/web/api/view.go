package api

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
)

type view struct {
	header
	Now         millis       `json:"now"`
	Answered    uint32       `json:"answered"`
	Players     int          `json:"players"`
	Self        self         `json:"self"`
	Sight       sight        `json:"sight"`
	Actors      []actor      `json:"actors"`
	Party       []actor      `json:"party"`
	Telegraphs  []telegraph  `json:"telegraphs"`
	Loot        []loot       `json:"loot"`
	Stakes      []stake      `json:"stakes"`
	Traces      []trace      `json:"traces,omitempty"`
	Projectiles []projectile `json:"projectiles,omitzero"`
	Pings       []ping       `json:"pings,omitempty"`
	Trade       *trade       `json:"trade,omitzero"`
	TradeAsker  string       `json:"trade_asker,omitzero"`
	Talk        *talk        `json:"talk,omitzero"`
	Run         *runState    `json:"run,omitzero"`
}

func viewOf(h header, v *wire.View) view {
	return view{
		header: h, Now: ms(v.Now), Answered: v.Answered, Players: v.Players, Self: selfOf(v.Self), Sight: sightOf(&v.Sight),
		Actors: each(v.Actors, actorOf), Party: each(v.Party, actorOf),
		Telegraphs: each(v.Telegraphs, telegraphOf), Loot: each(v.Loot, lootOf), Stakes: each(v.Stakes, stakeOf),
		Traces:      each(v.Traces, traceOf),
		Projectiles: projectilesOf(v.Projectiles),
		Pings:       each(v.Pings, pingOf),
		Trade:       optional(v.Trade, tradeOf),
		TradeAsker:  v.TradeAsker,
		Talk:        optional(v.Talk, talkOf),
		Run:         optional(v.Run, runStateOf),
	}
}

// sight is a square of the floor, from its top left tile, with 1 for what is visible.
type sight struct {
	point
	Rows []string `json:"rows"`
}

func sightOf(s *wire.Sight) sight {
	corner := s.Origin.Sub(wire.Point{X: wire.SightRadius, Y: wire.SightRadius})
	rows, row := make([]string, len(s.Rows)), make([]byte, len(s.Rows))
	for y := range rows {
		for x := range row {
			row[x] = '0'
			if s.Has(corner.Add(wire.Point{X: x, Y: y})) {
				row[x] = '1'
			}
		}
		rows[y] = string(row)
	}
	return sight{pointOf(corner), rows}
}

type actor struct {
	ID    string `json:"id"`
	Kind  string `json:"kind"`
	Name  string `json:"name"`
	Glyph string `json:"glyph"`
	Color string `json:"color,omitzero"`
	point
	Facing      string      `json:"facing,omitzero"`
	Step        *step       `json:"step,omitzero"`
	Level       int         `json:"level"`
	Health      int         `json:"health"`
	MaxHealth   int         `json:"max_health"`
	Shield      int         `json:"shield"`
	Marks       []string    `json:"marks"`
	Conditions  []condition `json:"conditions,omitzero"`
	Danger      string      `json:"danger,omitzero"`
	HurtAt      millis      `json:"hurt_at,omitzero"`
	Fighting    string      `json:"fighting,omitzero"`
	Casting     *casting    `json:"casting,omitzero"`
	OpenUntil   millis      `json:"open_until,omitzero"`
	Guarded     bool        `json:"guarded,omitzero"`
	ScaledTo    int         `json:"scaled_to,omitzero"`
	Calling     string      `json:"calling,omitzero"`
	CompanionOf string      `json:"companion_of,omitzero"`
}

// span is a stretch of time on the zone's clock.
type span struct {
	Start    millis `json:"start"`
	Duration millis `json:"duration"`
}

type step struct {
	From point `json:"from"`
	span
}

type casting struct {
	Name string `json:"name"`
	span
	Interruptible bool `json:"interruptible"`
	Heavy         bool `json:"heavy,omitzero"`
}

func actorOf(a wire.Actor) actor {
	shown := actor{
		ID: idText(a.ID), Kind: actorKinds[a.Kind], Name: a.Name, Glyph: string(rune(a.Glyph)), Color: a.Color().String(),
		point: pointOf(a.At), Facing: directions[a.Facing],
		Level: a.Level, Health: a.Health, MaxHealth: a.MaxHealth, Shield: a.Shield,
		Conditions: conditionsOf(a.Conditions), OpenUntil: ms(a.OpenUntil), Guarded: a.Guarded, ScaledTo: a.ScaledTo,
		Marks: markWords(a.Marks), Danger: dangers[a.Danger], HurtAt: ms(a.HurtAt), Fighting: idText(a.Fighting),
	}
	if a.Lore != nil {
		shown.Calling, shown.CompanionOf = a.Lore.Calling, a.Lore.CompanionOf
	}
	if s := a.Step; s.Length > 0 {
		shown.Step = &step{pointOf(s.From), span{ms(s.Start), ms(s.Length)}}
	}
	if w := a.Windup; w != nil {
		shown.Casting = &casting{w.Name, span{ms(w.Start), ms(w.Land - w.Start)}, w.Interruptible, w.Heavy}
	}
	return shown
}

type self struct {
	actor
	HealthName string   `json:"health_name"`
	Vitals     []vital  `json:"vitals"`
	Auras      []aura   `json:"auras"`
	ReadyAt    []millis `json:"ready_at"`
	Target     string   `json:"target,omitzero"`
	Walking    bool     `json:"walking"`
	Experience int      `json:"experience"`
	NextLevel  int      `json:"next_level,omitzero"`
	Goal       string   `json:"goal"`
	Death      *death   `json:"death,omitzero"`
	RoundTrip  millis   `json:"round_trip,omitzero"`
	Wounds     int      `json:"wounds,omitzero"`

	Companion companion `json:"companion,omitzero"`

	Use           use   `json:"use,omitzero"`
	Unaffordable  []int `json:"unaffordable,omitzero"`
	TargetInReach bool  `json:"target_in_reach,omitzero"`
}

type use struct {
	Kind  string `json:"kind"`
	Name  string `json:"name,omitzero"`
	Actor string `json:"actor,omitzero"`
	Side  string `json:"side,omitzero"`
	Verb  string `json:"verb,omitzero"`
}

// slotsWhere lists the slots for which something holds.
func slotsWhere(holds [wire.Slots]bool) (slots []int) {
	for slot := range holds {
		if holds[slot] {
			slots = append(slots, slot)
		}
	}
	return slots
}

type vital struct {
	Name      string   `json:"name"`
	Value     int      `json:"value"`
	Max       int      `json:"max"`
	Builds    bool     `json:"builds,omitzero"`
	Overflows bool     `json:"overflows,omitzero"`
	Notes     []string `json:"notes,omitzero"`
}

func vitalOf(v wire.Vital) vital {
	shown := vital{Name: v.Name, Value: v.Value, Max: v.Max, Builds: v.Builds, Overflows: v.Overflows}
	if v.HoldsNotes || v.Notes != "" {
		shown.Notes = texts(v.Notes.List())
	}
	return shown
}

type aura struct {
	Name    string `json:"name"`
	Harmful bool   `json:"harmful"`
	Until   millis `json:"until"`
}

func selfOf(s wire.Self) self {
	return self{
		actor: actorOf(s.Actor), HealthName: s.Sheet.HealthLabel(),
		Vitals:  each(s.Vitals, vitalOf),
		Auras:   each(s.Auras, func(a wire.Aura) aura { return aura{a.Name, a.Harmful, ms(a.Until)} }),
		ReadyAt: each(s.ReadyAt[:], ms), Target: idText(s.Target), Walking: s.Walking,
		Experience: s.Experience, NextLevel: s.NextLevel, Goal: s.Goal, Death: optional(s.Death, deathOf),
		Use:          use{useKinds[s.Use.Kind], s.Use.Subject, idText(s.Use.Actor), s.Use.Side, s.Use.Verb},
		Unaffordable: slotsWhere(s.Unaffordable), TargetInReach: s.TargetInReach, RoundTrip: ms(s.RoundTrip),
		Wounds: s.Wounds, Companion: companionOf(s.Companion),
	}
}

type death struct {
	Killer   string       `json:"killer"`
	Hits     []public.Hit `json:"hits"`
	Potions  int          `json:"potions"`
	GoldLost int          `json:"gold_lost"`
	Place    string       `json:"place"`
	WakeAt   millis       `json:"wake_at"`
	Raisable bool         `json:"raisable"`
}

func deathOf(d wire.Death) death {
	return death{d.Killer, each(d.Hits, public.HitOf), d.Potions, d.GoldLost, d.Place, ms(d.WakeAt), d.Raisable}
}

type telegraph struct {
	Name    string  `json:"name"`
	Source  string  `json:"source,omitzero"`
	Hostile bool    `json:"hostile"`
	Tiles   []point `json:"tiles"`
	span
	Heavy    bool   `json:"heavy,omitzero"`
	Shared   bool   `json:"shared,omitzero"`
	Tethered string `json:"tethered,omitzero"`
	Reach    int    `json:"reach,omitzero"`
}

func telegraphOf(t wire.Telegraph) telegraph {
	return telegraph{
		t.Name, idText(t.Source), t.Hostile, each(t.Tiles, pointOf), span{ms(t.Start), ms(t.Land - t.Start)},
		t.Heavy, t.Shared, idText(t.Tethered), t.Reach,
	}
}

type ping struct {
	point
	From  string `json:"from"`
	Actor string `json:"actor,omitzero"`
	Name  string `json:"name,omitzero"`
	Until millis `json:"until"`
}

func pingOf(m wire.Marker) ping {
	return ping{pointOf(m.At), m.From, idText(m.Actor), m.Subject, ms(m.Until)}
}

type loot struct {
	point
	Name  string `json:"name"`
	Glyph string `json:"glyph"`
	Rare  bool   `json:"rare"`
	Own   bool   `json:"own"`
}

func lootOf(l wire.Loot) loot {
	return loot{pointOf(l.At), l.Name, string(rune(l.Glyph)), l.Rare, l.Own}
}

type trace struct {
	Kind wire.TraceKind `json:"kind"`
	point
	Name  string `json:"name"`
	Glyph string `json:"glyph"`
	About string `json:"about"`
}

func traceOf(t wire.Trace) trace {
	return trace{t.Kind, pointOf(t.At), t.Name, string(rune(t.Glyph)), t.About}
}

type stake struct {
	Item  item     `json:"item"`
	Until millis   `json:"until"`
	Among []string `json:"among"`
}

func stakeOf(s wire.Stake) stake { return stake{itemOf(s.Item), ms(s.Until), texts(s.Among)} }

type condition struct {
	Name    string `json:"name"`
	Glyph   string `json:"glyph"`
	Tone    string `json:"tone"`
	Keyword string `json:"keyword,omitzero"`
}

func conditionsOf(shown *wire.Conditions) (list []condition) {
	for _, c := range shown.All() {
		list = append(list, condition{c.Name, string(rune(c.Glyph)), tones[c.Tone], c.Keyword})
	}
	return list
}
