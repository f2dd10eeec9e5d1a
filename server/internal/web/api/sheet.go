package api

import "example.com/undercroft/game/wire"

type sheet struct {
	header
	Stats   []stat       `json:"stats"`
	Slots   []*ability   `json:"slots"`
	Book    []ability    `json:"book"`
	Shrines []shrine     `json:"shrines"`
	Floors  []knownFloor `json:"floors"`
	Deepest int          `json:"deepest"`
	Depths  int          `json:"depths"`
	Kills   int          `json:"kills"`
	Deaths  int          `json:"deaths"`
	Won     bool         `json:"won"`
	Keys    []doorKey    `json:"keys,omitempty"`
	Gold    int          `json:"gold"`
	Stolen  int          `json:"stolen,omitzero"`
	Trades  bool         `json:"trades,omitzero"`
	Bag     []item       `json:"bag"`
	BagSize int          `json:"bag_size"`
	Gear    []gear       `json:"gear"`
	Quests  []quest      `json:"quests"`
	Sold    []item       `json:"sold"`
	Quick   []*item      `json:"quick"`
	Build   *build       `json:"build,omitzero"`
	Hiring  *hiring      `json:"hiring,omitzero"`
	Sources []statSource `json:"sources"`

	Sequences []sequence `json:"sequences,omitempty"`
}

type sequence struct {
	Vital   string     `json:"vital"`
	Orders  [][]string `json:"orders"`
	Ability ability    `json:"ability"`
}

func sequenceOf(s wire.Sequence) sequence {
	return sequence{s.Vital, each(s.Orders, wire.Notes.List), abilityOf(s.Ability)}
}

type stat struct {
	Name  string `json:"name"`
	About string `json:"about"`
	Value int    `json:"value"`
	Bonus int    `json:"bonus"`
}

type doorKey struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

type shrine struct {
	Depth  int    `json:"depth"`
	Branch string `json:"branch,omitzero"`
	Floor  string `json:"floor"`
}

type floorAddress struct {
	Depth  int    `json:"depth"`
	Branch string `json:"branch,omitzero"`
}

type knownFloor struct {
	floorAddress
	Name    string       `json:"name"`
	From    floorAddress `json:"from,omitzero"`
	Reached bool         `json:"reached"`
	Boss    bool         `json:"boss"`
	Beaten  bool         `json:"beaten"`
}

func knownFloorOf(f wire.KnownFloor) knownFloor {
	return knownFloor{floorAddress{f.Address.Depth, f.Address.Branch}, f.Name, floorAddress{f.From.Depth, f.From.Branch}, f.Reached, f.Boss, f.Beaten}
}

type gear struct {
	Slot string `json:"slot"`
	Item *item  `json:"item,omitzero"`
}

func sheetOf(h header, s *wire.Sheet) sheet {
	return sheet{
		header: h,
		Stats:  each(s.Stats, func(s wire.Stat) stat { return stat{s.Name, s.About, s.Value, s.Bonus} }),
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
	ID            string   `json:"id"`
	Name          string   `json:"name"`
	Short         string   `json:"short"`
	About         string   `json:"about"`
	Level         int      `json:"level"`
	Locked        bool     `json:"locked,omitzero"`
	Aim           string   `json:"aim"`
	Range         int      `json:"range"`
	Area          string   `json:"area,omitzero"`
	Cost          []amount `json:"cost"`
	CastTime      millis   `json:"cast_time"`
	Cooldown      millis   `json:"cooldown"`
	Effects       []effect `json:"effects"`
	Interruptible bool     `json:"interruptible"`
	Quick         bool     `json:"quick,omitzero"`
	Repeats       bool     `json:"repeats,omitzero"`
	Heavy         bool     `json:"heavy,omitzero"`
	Projectile    bool     `json:"projectile,omitzero"`
	Unblockable   bool     `json:"unblockable,omitzero"`
	MinRange      int      `json:"min_range,omitzero"`
	Tiles         []point  `json:"tiles,omitempty"`
	AtTarget      bool     `json:"at_target,omitzero"`
}

type effect struct {
	amount
	Text     string `json:"text,omitzero"`
	Keyword  string `json:"keyword,omitzero"`
	IfTarget string `json:"if_target,omitzero"`
	Duration millis `json:"duration,omitzero"`
	OnSelf   bool   `json:"on_self,omitzero"`
	Token    string `json:"token,omitzero"`

	IfSelf       string `json:"if_self,omitzero"`
	UnlessTarget string `json:"unless_target,omitzero"`
	Element      string `json:"element,omitzero"`
	Terrain      string `json:"terrain,omitzero"`
	Vital        string `json:"vital,omitzero"`
	Note         string `json:"note,omitzero"`
	ScaledBy     string `json:"scaled_by,omitzero"`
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
	Name   string `json:"name"`
	Amount int    `json:"amount"`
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
	ID      string   `json:"id,omitzero"`
	Kind    string   `json:"kind"`
	Name    string   `json:"name"`
	About   string   `json:"about"`
	Glyph   string   `json:"glyph"`
	Count   int      `json:"count"`
	Rare    bool     `json:"rare"`
	Level   int      `json:"level"`
	Locked  bool     `json:"locked,omitzero"`
	Price   int      `json:"price"`
	Worth   int      `json:"worth"`
	Slot    string   `json:"slot,omitzero"`
	Bonuses []amount `json:"bonuses"`
	Special bool     `json:"special"`
	Affixes []string `json:"affixes,omitzero"`
	Changes []amount `json:"changes"`
	Verdict string   `json:"verdict,omitzero"`
	Casts   *ability `json:"casts,omitzero"`
	Potion  bool     `json:"potion"`

	AffixNames  []string    `json:"affix_names,omitzero"`
	Rarity      wire.Rarity `json:"rarity,omitzero"`
	RerollPrice int         `json:"reroll_price,omitzero"`
	Needless    bool        `json:"needless,omitzero"`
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
	ID         string      `json:"id"`
	Name       string      `json:"name"`
	About      string      `json:"about"`
	State      string      `json:"state"`
	Giver      string      `json:"giver,omitzero"`
	Objectives []objective `json:"objectives"`
	Reward     string      `json:"reward"`
	Tracked    bool        `json:"tracked"`
	GiverID    string      `json:"giver_id,omitzero"`
	Daily      bool        `json:"daily,omitzero"`
	Outcome    string      `json:"outcome,omitzero"`
	Excludes   []string    `json:"excludes,omitempty"`
}

type objective struct {
	Text    string `json:"text"`
	Have    int    `json:"have"`
	Need    int    `json:"need"`
	Kind    string `json:"kind,omitzero"`
	Subject string `json:"subject,omitzero"`
	Depth   int    `json:"depth,omitzero"`
}

func questOf(q wire.Quest) quest {
	objectives := each(q.Objectives, func(o wire.Objective) objective {
		return objective{o.Text, o.Have, o.Need, string(o.Kind), o.Subject, o.Depth}
	})
	return quest{q.ID, q.Name, q.About, questStates[q.State], q.Giver, objectives, q.Reward, q.Tracked, q.GiverID, q.Daily, q.Outcome, q.Excludes}
}

type lore struct {
	header
	Name       string       `json:"name"`
	About      string       `json:"about"`
	Rank       string       `json:"rank,omitzero"`
	Aggressive bool         `json:"aggressive"`
	Abilities  []ability    `json:"abilities"`
	Use        string       `json:"use,omitzero"`
	Purpose    string       `json:"purpose,omitzero"`
	Kind       string       `json:"kind,omitzero"`
	QuestItems []string     `json:"quest_items,omitzero"`
	Traits     []wire.Trait `json:"traits,omitzero"`
}

func loreOf(h header, name string, l *wire.Lore) lore {
	return lore{
		header: h, Name: name, Kind: l.ID, About: l.About, Rank: l.Rank, Aggressive: l.Aggressive,
		Abilities: each(l.Abilities, abilityOf), Use: l.Use, Purpose: string(l.Purpose), QuestItems: l.QuestItems,
		Traits: l.Traits,
	}
}
