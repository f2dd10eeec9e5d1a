package api

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
)

type view struct {
	header
	Now         millis       `json:"now" about:"the moment at which it was made"`
	Answered    uint32       `json:"answered" about:"the id of the last intent that the floor has taken"`
	Players     int          `json:"players" about:"on this copy of the floor"`
	Self        self         `json:"self" about:"your character"`
	Sight       sight        `json:"sight" about:"the tiles that are visible"`
	Actors      []actor      `json:"actors" about:"everyone else in sight, nearest first"`
	Party       []actor      `json:"party" about:"its members on this floor, in sight or not"`
	Telegraphs  []telegraph  `json:"telegraphs" about:"areas about to be hit"`
	Loot        []loot       `json:"loot" about:"in sight, nearest first"`
	Stakes      []stake      `json:"stakes" about:"items that the party is to share out"`
	Traces      []trace      `json:"traces,omitempty" about:"marks on the ground"`
	Projectiles []projectile `json:"projectiles,omitzero" about:"shots that are aimed or in flight"`
	Pings       []ping       `json:"pings,omitempty" about:"yours and your party's"`
	Trade       *trade       `json:"trade,omitzero" about:"the one under way"`
	TradeAsker  string       `json:"trade_asker,omitzero" about:"the name of who asks you to trade"`
	Talk        *talk        `json:"talk,omitzero" about:"the conversation that you are in"`
	Duels       *duels       `json:"duels,omitzero" about:"your part in them, on a floor that allows them"`
	Run         *runState    `json:"run,omitzero" about:"the run that you are in"`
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
		Duels:       optional(v.Duels, duelsOf),
		Run:         optional(v.Run, runStateOf),
	}
}

// sight is a square of the floor, from its top left tile, with 1 for what is visible.
type sight struct {
	point
	Rows []string `json:"rows" about:"a square from the corner at x and y, with 1 for each visible tile and 0 for the rest"`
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
	ID     string `json:"id" about:"holds only on its floor"`
	Kind   string `json:"kind" words:"actor" about:"what sort of actor it is"`
	KindID string `json:"kind_id,omitzero" about:"its id in the pack, which outlasts a change of name; a player has none"`
	Name   string `json:"name" about:"without an article"`
	Glyph  string `json:"glyph" about:"its sign on the map"`
	Color  string `json:"color,omitzero" about:"of its glyph, as #rrggbb"`
	point
	Facing      string      `json:"facing,omitzero" words:"direction" about:"the way that it faces"`
	Step        *step       `json:"step,omitzero" about:"its latest move, which ended on x and y"`
	Level       int         `json:"level" about:"its level"`
	Health      int         `json:"health" about:"what is left"`
	MaxHealth   int         `json:"max_health" about:"zero for a fixture"`
	Shield      int         `json:"shield" about:"damage that will be absorbed"`
	Marks       []string    `json:"marks" words:"mark" about:"its built-in states"`
	Conditions  []condition `json:"conditions,omitzero" about:"its states as the pack names them, the most pressing first"`
	Danger      string      `json:"danger,omitzero" words:"danger" about:"how hard a fight it is for you"`
	HurtAt      millis      `json:"hurt_at,omitzero" about:"when it last lost health"`
	Fighting    string      `json:"fighting,omitzero" about:"the id of whom it attacks"`
	Casting     *casting    `json:"casting,omitzero" about:"a cast that has yet to land"`
	OpenUntil   millis      `json:"open_until,omitzero" about:"when an opening ends, in which direct hits on it are larger"`
	Guarded     bool        `json:"guarded,omitzero" about:"it blocks what comes from the side that it faces"`
	ScaledTo    int         `json:"scaled_to,omitzero" about:"the lower level at which a veteran fights"`
	Calling     string      `json:"calling,omitzero" about:"the name of that of a fighter whom no person plays"`
	Neutral     bool        `json:"neutral,omitzero" about:"a creature that leaves you alone until you strike it"`
	Rival       bool        `json:"rival,omitzero" about:"a player or an ally that is against you in a duel"`
	CompanionOf string      `json:"companion_of,omitzero" about:"the name of the player who has hired it"`
}

// span is a stretch of time on the zone's clock.
type span struct {
	Start    millis `json:"start" about:"the moment at which it began"`
	Duration millis `json:"duration" about:"how long it takes"`
}

type step struct {
	From point `json:"from" about:"the tile that it left"`
	span
}

type casting struct {
	Name string `json:"name" about:"of the ability"`
	span
	Interruptible bool `json:"interruptible" about:"it can be interrupted"`
	Heavy         bool `json:"heavy,omitzero" about:"its owner is staggered if it is dodged, blocked or interrupted"`
}

func actorOf(a wire.Actor) actor {
	shown := actor{
		ID: idText(a.ID), Kind: actorKinds[a.Kind], Name: a.Name, Glyph: string(rune(a.Glyph)), Color: a.Color().String(),
		point: pointOf(a.At), Facing: directions[a.Facing],
		Level: a.Level, Health: a.Health, MaxHealth: a.MaxHealth, Shield: a.Shield,
		Conditions: conditionsOf(a.Conditions), OpenUntil: ms(a.OpenUntil), Guarded: a.Guarded, ScaledTo: a.ScaledTo,
		Neutral: a.Neutral, Rival: a.Rival,
		Marks: markWords(a.Marks), Danger: dangers[a.Danger], HurtAt: ms(a.HurtAt), Fighting: idText(a.Fighting),
	}
	if a.Lore != nil {
		shown.KindID, shown.Calling, shown.CompanionOf = a.Lore.ID, a.Lore.Calling, a.Lore.CompanionOf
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
	HealthName string   `json:"health_name" about:"what the pack calls health"`
	Vitals     []vital  `json:"vitals" about:"the pools besides health"`
	Auras      []aura   `json:"auras" about:"lasting effects"`
	ReadyAt    []millis `json:"ready_at" about:"for each slot, when its cooldown ends"`
	Target     string   `json:"target,omitzero" about:"the id of the selected actor"`
	Walking    bool     `json:"walking" about:"you are on the way somewhere"`
	Experience int      `json:"experience" about:"what you have"`
	NextLevel  int      `json:"next_level,omitzero" about:"the experience that it takes; absent at the last level"`
	Goal       string   `json:"goal" about:"what to do next, in a few words"`
	Death      *death   `json:"death,omitzero" about:"what happened, while you are dead"`
	RoundTrip  millis   `json:"round_trip,omitzero" about:"of your link"`
	Wounds     int      `json:"wounds,omitzero" about:"what a run has taken from max_health"`

	Companion companion `json:"companion,omitzero" about:"the one that you have hired"`

	Use           use   `json:"use,omitzero" about:"what the intent use would do now"`
	Unaffordable  []int `json:"unaffordable,omitzero" about:"the slots whose cost you cannot pay now"`
	TargetInReach bool  `json:"target_in_reach,omitzero" about:"of your attack"`
}

type use struct {
	Kind  string `json:"kind" words:"use" about:"what it would do"`
	Name  string `json:"name,omitzero" about:"of what it would be done to"`
	Actor string `json:"actor,omitzero" about:"the id of that"`
	Side  string `json:"side,omitzero" about:"names side stairs"`
	Verb  string `json:"verb,omitzero" about:"for working a fixture"`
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
	Name      string   `json:"name" about:"as the pack has it"`
	Value     int      `json:"value" about:"what is in it"`
	Max       int      `json:"max" about:"what it holds"`
	Builds    bool     `json:"builds,omitzero" about:"it is empty at rest"`
	Overflows bool     `json:"overflows,omitzero" about:"passing max casts something"`
	Notes     []string `json:"notes,omitzero" about:"what is in a row of notes, oldest first"`
}

func vitalOf(v wire.Vital) vital {
	shown := vital{Name: v.Name, Value: v.Value, Max: v.Max, Builds: v.Builds, Overflows: v.Overflows}
	if v.HoldsNotes || v.Notes != "" {
		shown.Notes = texts(v.Notes.List())
	}
	return shown
}

type aura struct {
	Name    string `json:"name" about:"as the pack has it"`
	Harmful bool   `json:"harmful" about:"it does harm"`
	Until   millis `json:"until" about:"when it ends"`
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
	Killer   string       `json:"killer" about:"such as 'a goblin'"`
	Hits     []public.Hit `json:"hits" about:"the last ones, oldest first"`
	Potions  int          `json:"potions" about:"that were in the bag"`
	GoldLost int          `json:"gold_lost" about:"by this death"`
	Place    string       `json:"place" about:"where waking will put you"`
	WakeAt   millis       `json:"wake_at" about:"waking is refused before this, and a view is sent when it comes"`
	Raisable bool         `json:"raisable" about:"another player can bring you back"`
}

func deathOf(d wire.Death) death {
	return death{d.Killer, each(d.Hits, public.HitOf), d.Potions, d.GoldLost, d.Place, ms(d.WakeAt), d.Raisable}
}

type telegraph struct {
	Name    string  `json:"name" about:"of the ability"`
	Source  string  `json:"source,omitzero" about:"the id of its caster, if in sight"`
	Hostile bool    `json:"hostile" about:"it will harm you"`
	Tiles   []point `json:"tiles" about:"that it covers when it lands, at the end of its duration"`
	span
	Heavy    bool   `json:"heavy,omitzero" about:"its owner is staggered if it hits nobody"`
	Shared   bool   `json:"shared,omitzero" about:"it is to be stood in"`
	Tethered string `json:"tethered,omitzero" about:"the id of whom a tether binds"`
	Reach    int    `json:"reach,omitzero" about:"the distance beyond which a tether breaks"`
}

func telegraphOf(t wire.Telegraph) telegraph {
	return telegraph{
		t.Name, idText(t.Source), t.Hostile, each(t.Tiles, pointOf), span{ms(t.Start), ms(t.Land - t.Start)},
		t.Heavy, t.Shared, idText(t.Tethered), t.Reach,
	}
}

type ping struct {
	point
	From  string `json:"from" about:"the name of who pinged"`
	Actor string `json:"actor,omitzero" about:"the id of whoever is pointed out"`
	Name  string `json:"name,omitzero" about:"and their name"`
	Until millis `json:"until" about:"when it fades"`
}

func pingOf(m wire.Marker) ping {
	return ping{pointOf(m.At), m.From, idText(m.Actor), m.Subject, ms(m.Until)}
}

type loot struct {
	point
	Name  string `json:"name" about:"what lies there"`
	Glyph string `json:"glyph" about:"its sign on the map"`
	Rare  bool   `json:"rare" about:"it is out of the ordinary"`
	Own   bool   `json:"own" about:"walking over it picks it up"`
}

func lootOf(l wire.Loot) loot {
	return loot{pointOf(l.At), l.Name, string(rune(l.Glyph)), l.Rare, l.Own}
}

type trace struct {
	Kind wire.TraceKind `json:"kind" words:"trace" about:"what it is"`
	point
	Name  string `json:"name" about:"what it is called"`
	Glyph string `json:"glyph" about:"its sign on the map"`
	About string `json:"about" about:"what looking at it tells"`
}

func traceOf(t wire.Trace) trace {
	return trace{t.Kind, pointOf(t.At), t.Name, string(rune(t.Glyph)), t.About}
}

type stake struct {
	Item  item     `json:"item" about:"what is to be shared out"`
	Until millis   `json:"until" about:"when it is settled"`
	Among []string `json:"among" about:"whom a master looter may award it to"`
}

func stakeOf(s wire.Stake) stake { return stake{itemOf(s.Item), ms(s.Until), texts(s.Among)} }

type condition struct {
	Name    string `json:"name" about:"such as 'stunned'"`
	Glyph   string `json:"glyph" about:"its sign"`
	Tone    string `json:"tone" words:"tone" about:"a plain one is minor"`
	Keyword string `json:"keyword,omitzero" about:"its id in the pack, if effects can test for it"`
}

func conditionsOf(shown *wire.Conditions) (list []condition) {
	for _, c := range shown.All() {
		list = append(list, condition{c.Name, string(rune(c.Glyph)), tones[c.Tone], c.Keyword})
	}
	return list
}
