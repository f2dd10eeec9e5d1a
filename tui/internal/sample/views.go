package sample

import "example.com/undercroft/game/wire"

// Sheet is Ada's at level 1. Copy it to change it.
var Sheet = &wire.Sheet{
	Deepest: 1, Depths: 8,
	Stats: []wire.Stat{
		{Name: "STR", About: "Adds to damage.", Value: 13, Bonus: 3},
		{Name: "DEX", About: "Makes critical hits likelier.", Value: 10},
		{Name: "CON", About: "Adds to health.", Value: 10},
	},
	Slots: [wire.Slots]wire.Ability{
		{ID: "strike", Name: "Melee Strike", Short: "Strike", About: "A light blow.", Range: 1, Cooldown: wire.Second},
		{ID: "poison", Name: "Poison Strike", Short: "Poison", About: "A light blow, and poison that bites five times more, through any armour.", Range: 1, Cooldown: 4 * wire.Second},
		{ID: "upper", Name: "Upper Cut", Short: "Upper", About: "Three blows in one.", Range: 1, Cooldown: 5 * wire.Second},
		{ID: "shout", Name: "Battle Shout", Short: "Shout", About: "Strength for a while.", Cooldown: 20 * wire.Second},
		{ID: "heal", Name: "Heal", Short: "Heal", About: "Mends you or an ally.", Range: 3, Cooldown: 5 * wire.Second},
		{ID: "fortify", Name: "Fortify", Short: "Fortify", About: "Toughness for a while.", Cooldown: 20 * wire.Second},
	},
}

// Now is the time of every view here.
const Now wire.Tick = 1000

// Calm is Ada alone in a room, with nothing counting down.
func Calm() *wire.View {
	chart, at := Chart(), wire.Point{X: 13, Y: 13}
	return &wire.View{
		Zone: wire.ZoneID{Depth: 1}, Floor: "The Cellars", Now: Now, Players: 2,
		Exits: []wire.Exit{{Way: wire.Down}},
		Chart: chart, Sight: SightFrom(chart, at),
		Self: wire.Self{
			Actor:      wire.Actor{ID: 1, Name: "Ada", Glyph: '@', Kind: wire.Player, Level: 1, At: at, Health: 26, MaxHealth: 40},
			Sheet:      Sheet,
			Vitals:     []wire.Vital{{Name: "Energy", Value: 20, Max: 20}},
			Experience: 14, NextLevel: 40,
			Goal: "Find the stairs down",
		},
	}
}

// Fight is Ada and Bob against a goblin, with a rat looking on.
func Fight() *wire.View {
	v := Calm()
	v.Actors = []wire.Actor{
		{ID: 7, Name: "goblin", Glyph: 'g', Kind: wire.Creature, Level: 1, At: wire.Point{X: 14, Y: 13}, Health: 5, MaxHealth: 12, Fighting: 1, Marks: wire.InCombat},
		{ID: 2, Name: "Bob", Glyph: '@', Kind: wire.Player, Level: 1, At: wire.Point{X: 15, Y: 12}, Health: 30, MaxHealth: 30},
		{ID: 5, Name: "rat", Glyph: 'r', Kind: wire.Creature, Level: 1, At: wire.Point{X: 18, Y: 11}, Health: 6, MaxHealth: 6},
	}
	v.Self.Target, v.Self.Marks = 7, wire.InCombat
	v.Self.TargetInReach = true
	v.Self.ReadyAt[1], v.Self.ReadyAt[3] = Now+3*wire.Second, Now+18*wire.Second
	v.Self.Auras = []wire.Aura{{Name: "Battle Shout", Until: Now + 8*wire.Second}}
	return v
}

// Fallen is Ada slain, two seconds before she may wake.
func Fallen() *wire.View {
	v := Calm()
	v.Self.Health, v.Self.Marks = 0, wire.Dead
	v.Self.Death = &wire.Death{Killer: "a goblin", Place: "the shrine on depth 1", WakeAt: Now + 2*wire.Second, Hits: []wire.Hit{
		{Source: "a spider", Ability: "Venom", Amount: 14}, {Source: "a goblin", Ability: "Stab", Amount: 12},
	}}
	return v
}

// What the deep dungeon holds.
var (
	frostNova = wire.Ability{
		ID: "nova", Name: "Frost Nova", Short: "Nova", About: "Freezes all round you to the floor.", Level: 4,
		Area: "circle", Cost: []wire.Cost{{Vital: "Energy", Amount: 15}}, CastTime: wire.Second, Cooldown: 9 * wire.Second,
		Effects: []wire.Effect{{Kind: "damage", Amount: 6, Text: "6 damage"}, {Kind: "root", Text: "root"}},
	}
	ogreLore = &wire.Lore{About: "Slow, huge, and fond of its club.", Rank: "boss", Aggressive: true, Abilities: []wire.Ability{{
		Name: "Slam", Area: "square", CastTime: 30, Cooldown: 8 * wire.Second, Interruptible: true,
		Effects: []wire.Effect{{Kind: "damage", Amount: 16, Text: "16 damage"}, {Kind: "stun", Text: "stun"}},
	}}}
	ShrineVisit = wire.Visit{Fixture: 9, Name: "shrine", Says: "The flame leans towards you.", Shrine: true}
	Victory     = wire.Ending{Played: 3725 * wire.Second, Text: "The last bell falls silent. Far above, someone opens a cellar door, " +
		"and for the first time in a hundred years nothing below looks up."}
)

// Deep is Ada at level 4 on depth 4, with a shrine to her west.
func Deep() *wire.View {
	v, sheet := Calm(), *Sheet
	sheet.Book = append(append(sheet.Book, sheet.Slots[:]...), frostNova, wire.Ability{ID: "blink", Name: "Blink", About: "Be elsewhere.", Level: 6, Locked: true})
	sheet.Slots[5] = frostNova
	sheet.Shrines = []wire.Shrine{{Depth: 1, Floor: "The Cellars"}, {Depth: 3, Floor: "The Cistern"}, {Depth: 4, Floor: "The Pit"}}
	sheet.Deepest, sheet.Kills, sheet.Deaths = 4, 61, 2
	v.Zone.Depth, v.Floor = 4, "The Pit"
	v.Self.Sheet, v.Self.Level, v.Self.Vitals[0].Value = &sheet, 4, 10
	v.Self.Unaffordable[5], v.Self.Use = true, wire.UseChoice{Kind: wire.UseFixture, Subject: "shrine"}
	v.Actors = []wire.Actor{{
		ID: 9, Name: "shrine", Glyph: '_', Kind: wire.Fixture, At: wire.Point{X: 12, Y: 13},
		Lore: &wire.Lore{About: "A flame that remembers you.", Use: "pray"},
	}}
	return v
}

// Slam is deep, with Ada under an ogre's club and her wolf in a friendly circle.
func Slam() *wire.View {
	v, ogre := Deep(), wire.Point{X: 14, Y: 13}
	v.Actors = append(v.Actors,
		wire.Actor{
			ID: 7, Name: "ogre", Glyph: 'O', Kind: wire.Creature, Lore: ogreLore, Danger: wire.Dangerous, Level: 6, At: ogre,
			Health: 45, MaxHealth: 60, Fighting: 1, Windup: &wire.Windup{Name: "Slam", Start: Now, Land: Now + 30},
		},
		wire.Actor{ID: 8, Name: "wolf", Glyph: 'w', Kind: wire.Ally, At: wire.Point{X: 18, Y: 12}, Health: 9, MaxHealth: 9},
	)
	v.Telegraphs = []wire.Telegraph{
		{Source: 7, Name: "Slam", Hostile: true, Tiles: Square(ogre), Start: Now, Land: Now + 30},
		{Name: "Mend", Tiles: Square(wire.Point{X: 18, Y: 12}), Start: Now, Land: Now + 90},
	}
	v.Self.Target, v.Self.TargetInReach = 7, true
	return v
}

// At sets the time of a view.
func At(now wire.Tick, v *wire.View) *wire.View {
	v.Now = now
	return v
}

// Barrage is slam, with two casts that occupy nobody in sight. One lies in two places.
func Barrage() *wire.View {
	v := Slam()
	v.Telegraphs = append(v.Telegraphs,
		wire.Telegraph{Source: 7, Name: "Answer", Hostile: true, Tiles: []wire.Point{{X: 17, Y: 15}}, Land: Now + 3*wire.Second},
		wire.Telegraph{Source: 7, Name: "Answer", Hostile: true, Tiles: []wire.Point{{X: 11, Y: 13}}, Land: Now + 3*wire.Second},
		wire.Telegraph{Name: "Volley", Hostile: true, Tiles: []wire.Point{{X: 13, Y: 11}}, Land: Now + 4*wire.Second},
	)
	return v
}

// The ids of what Ada carries.
const (
	SwordID wire.ItemID = iota + 1
	PotionID
	RingID
	KnifeID
)

// What Ada carries, and what the merchant says to her.
var (
	Sword = wire.Item{
		ID: SwordID, Kind: "sword", Name: "short sword", About: "Plain, and sharp.", Glyph: ')', Count: 1, Price: 30, Worth: 7,
		Slot: "weapon", Bonuses: []wire.Bonus{{Stat: "Damage", Amount: 3}},
		Changes: []wire.Bonus{{Stat: "Damage", Amount: 2}, {Stat: "DEX", Amount: -1}}, Verdict: wire.Better,
	}
	Potion = wire.Item{
		ID: PotionID, Kind: "potion", Name: "healing potion", About: "Tastes of moss.", Glyph: '!', Count: 2, Price: 120, Worth: 3,
		Potion: true, Casts: &wire.Ability{Effects: []wire.Effect{{Kind: "heal", Amount: 20, Text: "20 heal"}}},
	}
	Ring = wire.Item{
		ID: RingID, Kind: "ring", Name: "ring of embers", About: "Your critical hits set foes alight.", Glyph: '=', Count: 1, Worth: 90,
		Slot: "ring", Rare: true, Special: true, Level: 3, Locked: true, Verdict: wire.Better,
	}
	knife = wire.Item{
		ID: KnifeID, Kind: "knife", Name: "bread knife", Glyph: ')', Count: 1, Worth: 1,
		Slot: "weapon", Bonuses: []wire.Bonus{{Stat: "Damage", Amount: 1}, {Stat: "DEX", Amount: 1}},
	}
	MerchantVisit = wire.Visit{Fixture: 9, Name: "Merchant", Says: "Buy something.", Wares: []wire.Item{Sword, Potion}}
	QuestVisit    = wire.Visit{Fixture: 9, Name: "Merchant", Says: "A word, if you please.", Quests: []string{"rats", "webs"}}
)

// Laden is Ada with a bag and quests, beside a merchant and in sight of loot.
func Laden() *wire.View {
	v, sheet := Calm(), *Sheet
	sheet.Gold, sheet.BagSize, sheet.Bag = 57, 12, []wire.Item{Sword, Potion, Ring}
	sheet.Gear = []wire.Gear{{Slot: "weapon", Item: new(knife)}, {Slot: "armour"}, {Slot: "ring"}}
	sheet.Quests = []wire.Quest{
		{ID: "rats", Name: "Vermin", About: "They are in the flour.", State: wire.QuestActive, Tracked: true, Reward: "40 XP",
			Objectives: []wire.Objective{{Text: "Kill rats", Have: 2, Need: 5}, {Text: "Find the nest", Have: 1, Need: 1}}},
		{ID: "down", Name: "Further Down", State: wire.QuestActive},
		{ID: "webs", Name: "Cobwebs", About: "Spiders have the cellar stair.", State: wire.QuestOffered, Giver: "the merchant",
			Objectives: []wire.Objective{{Text: "Kill spiders", Need: 3}}, Reward: "15 gold, short sword"},
		{ID: "wake", Name: "First Steps", State: wire.QuestDone},
	}
	v.Self.Sheet, v.Self.Goal = &sheet, "Kill rats 2/5"
	v.Self.Use = wire.UseChoice{Kind: wire.UseFixture, Subject: "merchant"}
	v.Actors = []wire.Actor{{ID: 9, Name: "merchant", Glyph: 'M', Kind: wire.Fixture, Marks: wire.HasQuest, At: wire.Point{X: 12, Y: 13}}}
	v.Loot = []wire.Loot{{At: wire.Point{X: 16, Y: 13}, Glyph: '$', Name: "12 gold"}, {At: wire.Point{X: 17, Y: 12}, Glyph: '[', Name: "leather coat"}}
	return v
}

// Staked is the fight, with the sword to roll for or to award among some names.
func Staked(among ...string) *wire.View {
	v := Fight()
	v.Stakes = []wire.Stake{{Item: Sword, Until: Now + 30*wire.Second, Among: among}}
	return v
}

// SwordSold is laden, once the sword has been sold.
func SwordSold() *wire.View {
	v, offer := Laden(), Sword
	offer.Price = Sword.Worth
	v.Self.Sheet.Bag, v.Self.Sheet.Sold = v.Self.Sheet.Bag[1:], []wire.Item{offer}
	return v
}

// FourFriends is Ada's party.
var FourFriends = wire.Party{ID: 1, Rule: wire.NeedGreed, Members: []wire.Member{
	{Name: "Ada", Level: 1, Depth: 1, Online: true}, {Name: "Bob", Level: 1, Depth: 1, Online: true},
	{Name: "Cyd", Level: 2, Depth: 1, Online: true}, {Name: "Dot", Level: 5, Depth: 3, Online: true}, {Name: "Eve", Level: 3, Depth: 2},
}}

// Together is the fight, with Bob in the party and Cyd in it out of sight.
func Together() *wire.View {
	v := Fight()
	v.Actors[1].Marks = wire.InParty
	v.Party = []wire.Actor{v.Actors[1], {ID: 3, Name: "Cyd", Kind: wire.Player, At: wire.Point{X: 24, Y: 14}, Health: 9, MaxHealth: 32}}
	return v
}

// BobsView is what Ada sees when she watches Bob.
func BobsView() *wire.View {
	v := Slam()
	v.Self.Name, v.Self.Health, v.Now = "Bob", 17, v.Now+1
	return v
}

// EveryVoice has a line of chat of each kind.
var EveryVoice = []wire.Event{
	wire.Chat{Channel: wire.News, Text: "Mira reached depth 7."},
	wire.Chat{Channel: wire.Nearby, From: "Bob", Text: "stairs are north-east"},
	wire.Chat{Channel: wire.Everyone, From: "Mira", Text: "anyone for the last boss?"},
	wire.Chat{Channel: wire.Whisper, From: "Dot", To: "Ada", Text: "need a hand?"},
	wire.Chat{Channel: wire.Whisper, From: "Ada", To: "Dot", Text: "soon"},
	wire.Chat{Channel: wire.ToParty, From: "Cyd", Text: "hurt, coming up the south corridor with two spiders behind me"},
}
