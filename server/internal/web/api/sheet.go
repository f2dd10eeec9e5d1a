package api

import "example.com/undercroft/game/wire"

type sheet struct {
	header
	Stats   []stat       `json:"stats" about:"those that the pack shows"`
	Slots   []*ability   `json:"slots" about:"an ability or null for each"`
	Book    []ability    `json:"book" about:"every ability, in the order of learning"`
	Shrines []shrine     `json:"shrines" about:"those found"`
	Floors  []knownFloor `json:"floors" about:"those reached, or whose side stairs were seen"`
	Deepest int          `json:"deepest" about:"the greatest depth reached on the main way"`
	Depths  int          `json:"depths" about:"how many the main way has"`
	Kills   int          `json:"kills" about:"so far"`
	Deaths  int          `json:"deaths" about:"so far"`
	Won     bool         `json:"won" about:"you have seen the ending"`
	Keys    []doorKey    `json:"keys,omitempty" about:"those that fit this floor"`
	Gold    int          `json:"gold" about:"in your purse"`
	Stolen  int          `json:"stolen,omitzero" about:"gold that killing a thief gives back"`
	Trades  bool         `json:"trades,omitzero" about:"players may trade"`
	Bag     []item       `json:"bag" about:"a stack is one entry"`
	BagSize int          `json:"bag_size" about:"in entries"`
	Gear    []gear       `json:"gear" about:"every slot"`
	Quests  []quest      `json:"quests" about:"all that are not hidden"`
	Sold    []item       `json:"sold" about:"what can be bought back, the latest first"`
	Quick   []*item      `json:"quick" about:"an item or null for each quick slot"`
	Build   *build       `json:"build,omitzero" about:"if the pack has callings or boons"`
	Hiring  *hiring      `json:"hiring,omitzero" about:"if it has companions here"`
	Sources []statSource `json:"sources" about:"what each stat is made of"`

	Sequences []sequence      `json:"sequences,omitempty" about:"what your notes can lead to; the first that fits is cast"`
	Words     map[string]noun `json:"words,omitzero" about:"as in welcome, of the pack that this floor runs"`
}

type sequence struct {
	Vital   string     `json:"vital" about:"that holds the notes"`
	Orders  [][]string `json:"orders" about:"of notes that cast it, in which * fits any"`
	Ability ability    `json:"ability" about:"what is cast"`
}

func sequenceOf(s wire.Sequence) sequence {
	return sequence{s.Vital, each(s.Orders, wire.Notes.List), abilityOf(s.Ability)}
}

type stat struct {
	Name  string `json:"name" about:"as shown"`
	About string `json:"about" about:"what it does"`
	Value int    `json:"value" about:"with bonuses"`
	Bonus int    `json:"bonus" about:"the part that comes from them"`
}

type doorKey struct {
	ID   string `json:"id" about:"as in a terrain's lock"`
	Name string `json:"name" about:"as shown"`
}

type shrine struct {
	Depth  int    `json:"depth" about:"of its floor"`
	Branch string `json:"branch,omitzero" about:"of its floor"`
	Floor  string `json:"floor" about:"the name of that"`
}

type floorAddress struct {
	Depth  int    `json:"depth" about:"the floor's number"`
	Branch string `json:"branch,omitzero" about:"off the main way"`
}

type knownFloor struct {
	floorAddress
	Name    string       `json:"name" about:"as shown"`
	From    floorAddress `json:"from,omitzero" about:"the floor above it"`
	Reached bool         `json:"reached" about:"you have been there"`
	Boss    bool         `json:"boss" about:"it has one"`
	Beaten  bool         `json:"beaten" about:"you have beaten that"`
}

func knownFloorOf(f wire.KnownFloor) knownFloor {
	return knownFloor{floorAddress{f.Address.Depth, f.Address.Branch}, f.Name, floorAddress{f.From.Depth, f.From.Branch}, f.Reached, f.Boss, f.Beaten}
}

type gear struct {
	Slot string `json:"slot" about:"its name"`
	Item *item  `json:"item,omitzero" about:"what is worn there"`
}

func sheetOf(h header, s *wire.Sheet) sheet {
	return sheet{
		header: h, Words: nounsOf(s.Words),
		Stats: each(s.Stats, func(s wire.Stat) stat { return stat{s.Name, s.About, s.Value, s.Bonus} }),
		Slots: each(s.Slots[:], func(a wire.Ability) *ability {
			if a.ID == "" {
				return nil
			}
			return new(abilityOf(a))
		}),
		Book:    each(s.Book, abilityOf),
		Shrines: each(s.Shrines, func(s wire.Shrine) shrine { return shrine{s.Depth, s.Branch, s.Floor} }),
		Floors:  each(s.Floors, knownFloorOf),
		Deepest: s.Deepest, Depths: s.Depths, Kills: s.Kills, Deaths: s.Deaths, Won: s.Won,
		Keys: each(s.Keys, func(k wire.DoorKey) doorKey { return doorKey(k) }),
		Gold: s.Gold, Stolen: s.Stolen, Trades: s.Trades, Bag: each(s.Bag, itemOf), BagSize: s.BagSize,
		Gear:   each(s.Gear, func(g wire.Gear) gear { return gear{g.Slot, optional(g.Item, itemOf)} }),
		Quests: each(s.Quests, questOf),
		Sold:   each(s.Sold, itemOf),
		Build:  optional(s.Build, buildOf), Sources: each(s.Sources, statSourceOf), Hiring: optional(s.Hiring, hiringOf),
		Sequences: each(s.Sequences, sequenceOf),
		Quick:     each(s.Quick[:], func(i *wire.Item) *item { return optional(i, itemOf) }),
	}
}

type ability struct {
	ID            string   `json:"id" about:"in the pack"`
	Name          string   `json:"name" about:"as shown"`
	Short         string   `json:"short" about:"for a button"`
	About         string   `json:"about" about:"one sentence"`
	Level         int      `json:"level" about:"at which it is learned"`
	Locked        bool     `json:"locked,omitzero" about:"it is still to be learned"`
	Aim           string   `json:"aim" about:"enemy, ally, self, fallen or ahead"`
	Range         int      `json:"range" about:"in tiles"`
	Area          string   `json:"area,omitzero" about:"the name of its shape"`
	Cost          []amount `json:"cost" about:"by the name of a vital"`
	CastTime      millis   `json:"cast_time" about:"until it lands"`
	Cooldown      millis   `json:"cooldown" about:"until it can be used again"`
	Effects       []effect `json:"effects" about:"what it does"`
	Interruptible bool     `json:"interruptible" about:"its cast can be interrupted"`
	Quick         bool     `json:"quick,omitzero" about:"it is outside the cooldown that abilities share"`
	Repeats       bool     `json:"repeats,omitzero" about:"it is your attack"`
	Heavy         bool     `json:"heavy,omitzero" about:"its owner is staggered if it fails"`
	Projectile    bool     `json:"projectile,omitzero" about:"it flies"`
	Unblockable   bool     `json:"unblockable,omitzero" about:"it cannot be blocked"`
	MinRange      int      `json:"min_range,omitzero" about:"it cannot be used on anything nearer"`
	Tiles         []point  `json:"tiles,omitempty" about:"what its area covers from 0,0 facing east"`
	AtTarget      bool     `json:"at_target,omitzero" about:"that is laid out from the target"`
}

type effect struct {
	amount
	Text     string `json:"text,omitzero" about:"such as '6 damage'"`
	Keyword  string `json:"keyword,omitzero" about:"the id of one that it applies or removes"`
	IfTarget string `json:"if_target,omitzero" about:"a keyword that the target must have"`
	Duration millis `json:"duration,omitzero" about:"of one that lasts"`
	OnSelf   bool   `json:"on_self,omitzero" about:"it works on the caster"`
	Token    string `json:"token,omitzero" about:"the subject of the objectives that it advances"`

	IfSelf       string `json:"if_self,omitzero" about:"a keyword that the caster must have"`
	UnlessTarget string `json:"unless_target,omitzero" about:"a keyword that the target must not have"`
	Element      string `json:"element,omitzero" about:"the id of what it touches tiles with"`
	Terrain      string `json:"terrain,omitzero" about:"the id of what it lays"`
	Vital        string `json:"vital,omitzero" about:"the one that it changes"`
	Note         string `json:"note,omitzero" about:"that it adds"`
	ScaledBy     string `json:"scaled_by,omitzero" about:"amount is for when this vital is full"`
}

func effectOf(e wire.Effect) effect {
	return effect{
		amount: amount{e.Kind, e.Amount}, Text: e.Text, Keyword: e.Keyword, IfTarget: e.IfTarget,
		Duration: ms(e.Duration), OnSelf: e.OnSelf, Token: e.Token,
		IfSelf: e.IfSelf, UnlessTarget: e.UnlessTarget, Element: e.Element, Terrain: e.Terrain,
		Vital: e.Vital, Note: e.Note, ScaledBy: e.ScaledBy,
	}
}

// amount is so much of a vital, an effect or a stat.
type amount struct {
	Name   string `json:"name" about:"of a vital, a stat or a kind of effect"`
	Amount int    `json:"amount" about:"how much"`
}

func abilityOf(a wire.Ability) ability {
	return ability{
		ID: a.ID, Name: a.Name, Short: a.Short, About: a.About, Level: a.Level, Locked: a.Locked, Aim: a.Aim, Range: a.Range, Area: a.Area,
		Cost:     each(a.Cost, func(c wire.Cost) amount { return amount{c.Vital, c.Amount} }),
		Effects:  each(a.Effects, effectOf),
		CastTime: ms(a.CastTime), Cooldown: ms(a.Cooldown), Interruptible: a.Interruptible,
		Quick: a.Quick, Repeats: a.Repeats, Heavy: a.Heavy, Projectile: a.Projectile, Unblockable: a.Unblockable,
		MinRange: a.MinRange, Tiles: each(a.Tiles, pointOf), AtTarget: a.AtTarget,
	}
}

type item struct {
	ID      string   `json:"id,omitzero" about:"absent in wares"`
	Kind    string   `json:"kind" about:"its id in the pack"`
	Name    string   `json:"name" about:"as shown"`
	About   string   `json:"about" about:"what it is"`
	Glyph   string   `json:"glyph" about:"its sign on the map"`
	Count   int      `json:"count" about:"in its stack"`
	Rare    bool     `json:"rare" about:"it is out of the ordinary"`
	Level   int      `json:"level" about:"that it needs"`
	Locked  bool     `json:"locked,omitzero" about:"your level is too low"`
	Price   int      `json:"price" about:"to buy it"`
	Worth   int      `json:"worth" about:"when sold"`
	Slot    string   `json:"slot,omitzero" about:"where it is worn"`
	Bonuses []amount `json:"bonuses" about:"by the name of a stat"`
	Special bool     `json:"special" about:"it does more than give bonuses"`
	Affixes []string `json:"affixes,omitzero" about:"their ids"`
	Changes []amount `json:"changes" about:"its bonuses against what is worn"`
	Verdict string   `json:"verdict,omitzero" words:"verdict" about:"on those changes"`
	Casts   *ability `json:"casts,omitzero" about:"when it is used"`
	Potion  bool     `json:"potion" about:"quaff may drink it"`

	AffixNames  []string    `json:"affix_names,omitzero" about:"in the order of affixes"`
	Rarity      wire.Rarity `json:"rarity,omitzero" words:"rarity" about:"how rare it is"`
	RerollPrice int         `json:"reroll_price,omitzero" about:"of changing an affix"`
	Needless    bool        `json:"needless,omitzero" about:"it is plainly no better than what is worn"`
}

func itemOf(i wire.Item) item {
	bonusOf := func(b wire.Bonus) amount { return amount{b.Stat, b.Amount} }
	return item{
		ID: idText(i.ID), Kind: i.Kind, Name: i.Name, About: i.About, Glyph: string(rune(i.Glyph)),
		Count: i.Count, Rare: i.Rare, Level: i.Level, Locked: i.Locked, Price: i.Price, Worth: i.Worth,
		Slot: i.Slot, Bonuses: each(i.Bonuses, bonusOf), Special: i.Special, Affixes: i.Affixes,
		Changes: each(i.Changes, bonusOf), Verdict: verdicts[i.Verdict],
		Casts: optional(i.Casts, abilityOf), Potion: i.Potion,
		AffixNames: i.AffixNames, Rarity: i.Rarity, RerollPrice: i.RerollPrice, Needless: i.Needless,
	}
}

type quest struct {
	ID         string      `json:"id" about:"in the pack"`
	Name       string      `json:"name" about:"as shown"`
	About      string      `json:"about" about:"what it asks"`
	State      string      `json:"state" words:"quest" about:"how it stands"`
	Giver      string      `json:"giver,omitzero" about:"who gives it"`
	Objectives []objective `json:"objectives" about:"what is to be done"`
	Reward     string      `json:"reward" about:"in words"`
	Tracked    bool        `json:"tracked" about:"its next objective is your goal"`
	GiverID    string      `json:"giver_id,omitzero" about:"the giver's kind_id"`
	Daily      bool        `json:"daily,omitzero" about:"it can be done again each day"`
	Outcome    string      `json:"outcome,omitzero" about:"how it ended"`
	Excludes   []string    `json:"excludes,omitempty" about:"the names of the quests that taking it rules out"`
}

type objective struct {
	Text    string `json:"text" about:"what to do"`
	Have    int    `json:"have" about:"so far"`
	Need    int    `json:"need" about:"in all"`
	Kind    string `json:"kind,omitzero" about:"as a pack spells it"`
	Subject string `json:"subject,omitzero" about:"the id or token that counts"`
	Depth   int    `json:"depth,omitzero" about:"where it counts"`
}

func questOf(q wire.Quest) quest {
	objectives := each(q.Objectives, func(o wire.Objective) objective {
		return objective{o.Text, o.Have, o.Need, string(o.Kind), o.Subject, o.Depth}
	})
	return quest{q.ID, q.Name, q.About, questStates[q.State], q.Giver, objectives, q.Reward, q.Tracked, q.GiverID, q.Daily, q.Outcome, q.Excludes}
}

type lore struct {
	header
	Name       string       `json:"name" about:"of the actors that it tells of"`
	About      string       `json:"about" about:"what they are"`
	Rank       string       `json:"rank,omitzero" about:"minion, normal, elite or boss"`
	Aggressive bool         `json:"aggressive" about:"they attack on sight"`
	Abilities  []ability    `json:"abilities" about:"what they can do"`
	Use        string       `json:"use,omitzero" about:"what using such a fixture does"`
	Purpose    string       `json:"purpose,omitzero" words:"purpose" about:"of a fixture that is worked"`
	Kind       string       `json:"kind,omitzero" about:"their kind_id"`
	QuestItems []string     `json:"quest_items,omitzero" about:"the kinds of item that they drop for quests"`
	Side       string       `json:"side,omitzero" about:"the name of the side that they are on"`
	Traits     []wire.Trait `json:"traits,omitzero" words:"trait" about:"their habits"`
}

func loreOf(h header, name string, l *wire.Lore) lore {
	return lore{
		header: h, Name: name, Kind: l.ID, About: l.About, Rank: l.Rank, Aggressive: l.Aggressive,
		Abilities: each(l.Abilities, abilityOf), Use: l.Use, Purpose: string(l.Purpose), QuestItems: l.QuestItems,
		Traits: l.Traits, Side: l.Side,
	}
}
