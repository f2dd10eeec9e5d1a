package game

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/builds"
	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/duels"
	"example.com/undercroft/game/internal/environment"
	"example.com/undercroft/game/internal/goods"
	"example.com/undercroft/game/internal/graves"
	"example.com/undercroft/game/internal/minds"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/perceive"
	"example.com/undercroft/game/internal/players"
	"example.com/undercroft/game/internal/quests"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/internal/travel"
	"example.com/undercroft/game/internal/triggers"
)

// systems holds a zone's systems. It is known to this package alone: each system
// is handed, below, the stores and the other systems that it uses.
type systems struct {
	board *board.Board
	out   outbox.Outbox

	auras     combat.Auras
	book      combat.Book
	caster    combat.Caster
	damage    combat.Damage
	deaths    combat.Deaths
	effects   combat.Effects
	fairness  combat.Fairness
	combatLog combat.Log
	landings  combat.Landings
	openings  combat.Openings
	shots     combat.Shots
	tethers   combat.Tethers
	safety    combat.Safety
	scene     combat.Scene
	vitals    combat.Vitals
	windups   combat.Windups

	contacts environment.Contacts
	elements environment.Elements
	healing  environment.Healing
	passages environment.Passages
	rounds   environment.Rounds
	tiles    environment.Tiles

	brains     minds.Brains
	corpses    minds.Corpses
	encounters minds.Encounters
	guardian   minds.Guardian
	senses     minds.Senses
	spawner    minds.Spawner
	threat     minds.Threat

	bags        goods.Bags
	consumables goods.Consumables
	drops       goods.Drops
	gear        goods.Gear
	gifts       goods.Gifts
	ground      goods.Ground
	mailboxes   goods.Mailboxes
	merchants   goods.Merchants
	mint        goods.Mint
	purses      goods.Purses
	quickSlots  goods.QuickSlots
	rolls       goods.Rolls
	smiths      goods.Smiths
	thefts      goods.Thefts
	tolls       goods.Tolls
	trades      goods.Trades

	boons    builds.Boons
	callings builds.Callings
	scaling  builds.Scaling

	experience quests.Experience
	history    quests.History
	questLog   quests.Log
	quests     quests.Quests

	charts  travel.Charts
	escapes travel.Escapes
	exits   travel.Exits
	mover   travel.Mover
	shrines travel.Shrines
	steps   travel.Steps
	walks   travel.Walks

	actions    triggers.Actions
	facts      triggers.Facts
	fights     triggers.Fights
	flags      triggers.Flags
	mechanisms triggers.Mechanisms
	offers     triggers.Offers
	places     triggers.Places
	resets     triggers.Resets
	spots      triggers.Spots
	story      triggers.Story
	talks      triggers.Talks
	triggers   triggers.Engine

	challenges duels.Challenges
	duels      duels.Duels

	ghosts graves.Ghosts
	stones graves.Stones

	actors         perceive.Actors
	buildsView     perceive.Builds
	companionsView perceive.Companions
	duelsView      perceive.Duels
	goodsView      perceive.Goods
	selfView       perceive.Self
	sheets         perceive.Sheets
	traces         perceive.Traces
	tradesView     perceive.Trades
	views          perceive.Views

	admin      players.Admin
	arrivals   players.Arrivals
	attacks    players.Attacks
	departures players.Departures
	intents    players.Intents
	links      players.Links
	parties    players.Parties
	pings      players.Pings
	records    players.Records
	use        players.Use
	visits     players.Visits

	adventurers adventurerSystems

	run *runSystems // nil in the campaign
}

// wiring is what systems are made from, besides the stores and each other.
type wiring struct {
	pack  *Pack
	floor *content.Floor
	spec  ZoneSpec
}

func newSystems(pack *Pack, spec ZoneSpec, m *terrain.Map, st *state.Stores) *systems {
	w := wiring{pack: pack, floor: pack.defs.FloorAt(spec.ID.Floor()), spec: spec}
	s := &systems{board: board.New(m, w.floor, st)}
	s.out = outbox.Outbox{Zone: spec.ID, Words: pack.Words(), Clock: st.Clock, Board: s.board, Bodies: st.Bodies, Players: st.Players, Adventurers: st.Adventurers}
	w.combat(s, st)
	w.environment(s, st)
	w.minds(s, st)
	w.goods(s, st)
	w.builds(s, st)
	w.quests(s, st)
	w.travel(s, st)
	w.triggers(s, st)
	w.talks(s, st)
	w.perceive(s, st)
	w.players(s, st)
	w.adventurers(s, st)
	w.graves(s, st)
	w.duels(s, st)
	if spec.Run != nil {
		w.runs(s, st)
	}
	s.schedule(st)
	return s
}

// lootDice gives each source of loot on a run's floor dice of its own.
func (w wiring) lootDice(st *state.Stores) goods.LootDice {
	dice := goods.LootDice{Stream: &st.Dice.Loot}
	if w.spec.Run != nil {
		dice.Seed = &record.PresentLeg(w.spec.Run).Seed
	}
	return dice
}

func (w wiring) combat(s *systems, st *state.Stores) {
	s.auras = combat.Auras{
		Rules: &w.pack.defs.Combat, Out: &s.out,
		World: st.World, Clock: st.Clock, Auras: st.Auras, Healths: st.Healths,
		Vitals: &s.vitals,
	}
	s.book = combat.Book{
		Pack: w.pack.defs, Out: &s.out,
		Clock: st.Clock, Players: st.Players, Cooldowns: st.Cooldowns, Powers: st.Powers,
	}
	s.caster = combat.Caster{
		Pack: w.pack.defs, Out: &s.out,
		World: st.World, Clock: st.Clock, Zone: st.Zone, Bodies: st.Bodies, Players: st.Players,
		Casts: st.Windups,
		Scene: &s.scene, Book: &s.book, Vitals: &s.vitals, Safety: &s.safety, Fairness: &s.fairness, Windups: &s.windups,
		Mover: &s.mover, Supplies: &s.consumables, Floor: w.floor, Terrain: &s.elements,
		Landings: &s.landings, Shots: &s.shots,
	}
	defences := combat.Defences{
		Rules: &w.pack.defs.Combat,
		Clock: st.Clock, Immune: st.Immune, Shielded: st.Shielded, Stats: st.Stats, Healths: st.Healths,
		Auras: &s.auras,
	}
	s.damage = combat.Damage{
		Board: s.board, Out: &s.out,
		Bodies: st.Bodies, Healths: st.Healths, Players: st.Players, Deaths: st.Deaths, Occasions: st.Occasions,
		Defences: defences.Layer(st.World), Vitals: &s.vitals, Auras: &s.auras, Log: &s.combatLog, Threat: &s.threat,
		Abilities: &w.pack.defs.Abilities, Creatures: st.Creatures, Hurts: st.Hurts, Duellists: st.Duellists, Defeats: st.Defeats,
	}
	s.deaths = combat.Deaths{
		Toll: w.pack.defs.Goods.DeathToll, Board: s.board, Out: &s.out,
		Clock: st.Clock, Bodies: st.Bodies, Healths: st.Healths, Cooldowns: st.Cooldowns, Players: st.Players,
		Fallen: st.Fallen, Walks: st.Walks,
		Vitals: &s.vitals, Auras: &s.auras, Safety: &s.safety, Mover: &s.mover, Spawner: &s.spawner, Purses: &s.purses,
		Shrines: &s.shrines, Triggers: &s.triggers,
	}
	s.effects = combat.Effects{
		Terrain: &s.elements,
		Pack:    w.pack.defs, Board: s.board, Out: &s.out,
		World: st.World, Clock: st.Clock, Bodies: st.Bodies, Healths: st.Healths, Immune: st.Immune, Lasting: st.Auras,
		Deeds: st.Deeds, Tolls: &s.tolls, Quests: &s.quests,
		Scene: &s.scene, Vitals: &s.vitals, Auras: &s.auras, Damage: &s.damage, Windups: &s.windups, Caster: &s.caster, Deaths: &s.deaths,
		Mover: &s.mover, Threat: &s.threat, Spawner: &s.spawner, Shrines: &s.shrines, Corpses: &s.corpses, Thefts: &s.thefts,
		Occasions: st.Occasions, Openings: &s.openings, Story: &s.story,
	}
	s.fairness = combat.Fairness{
		Pace: w.pack.defs.Player.Pace, Abilities: &w.pack.defs.Abilities, Board: s.board,
		Clock: st.Clock, Zone: st.Zone, Bodies: st.Bodies, Stats: st.Stats, Healths: st.Healths, Auras: st.Auras,
		Windups: st.Windups, Creatures: st.Creatures,
	}
	s.combatLog = combat.Log{
		Pack: w.pack.defs, Board: s.board, Out: &s.out,
		Bodies: st.Bodies, Healths: st.Healths, Players: st.Players, Adventurers: st.Adventurers,
		Book: &s.book,
	}
	s.landings = combat.Landings{
		Pack: w.pack.defs, Out: &s.out,
		World: st.World, Clock: st.Clock, Dice: &st.Dice.Combat, Healths: st.Healths, Players: st.Players, Pending: st.Pending,
		Deeds: st.Deeds, Occasions: st.Occasions,
		Scene: &s.scene, Book: &s.book, Effects: &s.effects, Openings: &s.openings, Log: &s.combatLog, Terrain: &s.elements,
	}
	s.openings = combat.Openings{
		Rules: &w.pack.defs.Combat, Out: &s.out,
		Bodies: st.Bodies, Healths: st.Healths, Immune: st.Immune, Occasions: st.Occasions,
		Scene: &s.scene, Effects: &s.effects, Log: &s.combatLog, Threat: &s.threat,
	}
	s.shots = combat.Shots{
		Pack:  w.pack.defs,
		World: st.World, Clock: st.Clock, Casts: st.Windups,
		Scene: &s.scene, Windups: &s.windups, Landings: &s.landings, Openings: &s.openings,
	}
	s.tethers = combat.Tethers{
		Pack: w.pack.defs, Out: &s.out,
		World: st.World, Clock: st.Clock, Casts: st.Windups, Hires: st.Hires,
		Scene: &s.scene, Auras: &s.auras, Windups: &s.windups, Openings: &s.openings,
	}
	s.safety = combat.Safety{
		Lasts: w.pack.defs.Player.Safety, Floor: w.floor.Address(), Out: &s.out,
		Clock: st.Clock, Players: st.Players, Immune: st.Immune,
	}
	s.scene = combat.Scene{
		Board:  s.board,
		Bodies: st.Bodies, Stats: st.Stats, Healths: st.Healths, Pools: st.Pools, Windups: st.Windups, Players: st.Players,
		Creatures: st.Creatures, Adventurers: st.Adventurers,
	}
	s.vitals = combat.Vitals{
		Pack: w.pack.defs, Out: &s.out,
		Clock: st.Clock, Stats: st.Stats, Healths: st.Healths, Pools: st.Pools, Shielded: st.Shielded, Auras: st.Auras,
		Powers: st.Powers, Players: st.Players, Creatures: st.Creatures, Bosses: st.Bosses, Awake: st.Awake,
		Book: &s.book, Adventurers: st.Adventurers,
	}
	s.windups = combat.Windups{
		Occasions: st.Occasions, Script: st.Script, Adventurers: st.Adventurers,
		Pack: w.pack.defs, Board: s.board, Out: &s.out,
		World: st.World, Windups: st.Windups, Bodies: st.Bodies, Cooldowns: st.Cooldowns,
		Vitals: &s.vitals, Tethers: &s.tethers, Openings: &s.openings,
	}
}

func (w wiring) minds(s *systems, st *state.Stores) {
	s.brains = minds.Brains{
		Abilities: &w.pack.defs.Abilities, Board: s.board, Out: &s.out,
		World: st.World, Clock: st.Clock, Dice: &st.Dice.Minds, Bodies: st.Bodies, Stats: st.Stats, Healths: st.Healths,
		Casting: st.Windups.Casting, Immune: st.Immune, Players: st.Players, Creatures: st.Creatures, Awake: st.Awake,
		Senses: &s.senses, Threat: &s.threat, Spawner: &s.spawner, Encounters: &s.encounters, Mover: &s.mover,
		Caster: &s.caster, Vitals: &s.vitals, Auras: &s.auras, Adventurers: &s.adventurers.minds, Scripts: &s.fights,
	}
	s.corpses = minds.Corpses{
		Board: s.board, Out: &s.out,
		World: st.World, Clock: st.Clock, Bodies: st.Bodies, Healths: st.Healths, Creatures: st.Creatures, Corpses: st.Corpses,
		Spawner: &s.spawner,
	}
	s.encounters = minds.Encounters{
		Abilities: &w.pack.defs.Abilities, Board: s.board, Out: &s.out,
		Clock: st.Clock, Bodies: st.Bodies, Healths: st.Healths, Players: st.Players, Creatures: st.Creatures,
		Dice: &st.Dice.Minds, Bosses: st.Bosses, Companions: w.pack.defs.Companions, Adventurers: st.Adventurers,
		Spawner: &s.spawner, Caster: &s.caster, Vitals: &s.vitals, Prizes: &s.bags,
	}
	s.guardian = minds.Guardian{
		Kind: w.pack.defs.Creatures.Get(w.floor.Boss), Board: s.board, Out: &s.out,
		Zone: st.Zone, Bodies: st.Bodies, Healths: st.Healths, Players: st.Players, Creatures: st.Creatures,
		Spawner: &s.spawner,
	}
	s.senses = minds.Senses{
		Abilities: &w.pack.defs.Abilities, Board: s.board,
		Bodies: st.Bodies, Healths: st.Healths, Immune: st.Immune, Creatures: st.Creatures, Bosses: st.Bosses, Stats: st.Stats,
		Corpses: &s.corpses, Caster: &s.caster, Stances: st.Stances,
	}
	s.spawner = minds.Spawner{
		Kinds: &w.pack.defs.Creatures, Board: s.board, Out: &s.out,
		World: st.World, Clock: st.Clock, Bodies: st.Bodies, Players: st.Players, Creatures: st.Creatures, Awake: st.Awake,
		Casts: st.Windups, Pack: w.pack.defs, Stats: st.Stats, Healths: st.Healths, Adventurers: st.Adventurers,
		Threat: &s.threat, Mover: &s.mover, Vitals: &s.vitals, Windups: &s.windups, Thefts: &s.thefts,
		Rewards: []func(ecs.Entity){s.drops.Roll, s.experience.CreditKill, s.encounters.CreditWinners, s.corpses.Leave},
	}
	s.threat = minds.Threat{
		Board: s.board, Out: &s.out,
		World: st.World, Clock: st.Clock, Bodies: st.Bodies, Healths: st.Healths, Players: st.Players, Creatures: st.Creatures,
		Awake: st.Awake, Adventurers: st.Adventurers,
	}
}

func (w wiring) goods(s *systems, st *state.Stores) {
	s.bags = goods.Bags{
		Rules: &w.pack.defs.Goods, Out: &s.out,
		World: st.World, Players: st.Players, Items: st.Items,
		Mint: &s.mint, Vitals: &s.vitals, Quick: &s.quickSlots, Ground: &s.ground,
	}
	s.consumables = goods.Consumables{
		Abilities: &w.pack.defs.Abilities, Board: s.board, Out: &s.out,
		World: st.World, Players: st.Players, Stats: st.Stats, Healths: st.Healths, Items: st.Items, Deeds: st.Deeds,
		Mint: &s.mint, Bags: &s.bags, Caster: &s.caster, Shrines: &s.shrines,
	}
	s.drops = goods.Drops{
		Pack: w.pack.defs, Floor: w.floor, Out: &s.out,
		World: st.World, Dice: w.lootDice(st), Zone: st.Zone, Bodies: st.Bodies, Stats: st.Stats, Players: st.Players,
		Creatures: st.Creatures, Deeds: st.Deeds,
		Mint: &s.mint, Ground: &s.ground, Rolls: &s.rolls, Quests: &s.quests,
	}
	s.gear = goods.Gear{
		Out:     &s.out,
		Players: st.Players, Items: st.Items, Deeds: st.Deeds,
		Consumables: &s.consumables, Vitals: &s.vitals, Threat: &s.threat,
	}
	s.ground = goods.Ground{
		Board: s.board, Out: &s.out,
		World: st.World, Clock: st.Clock, Zone: st.Zone, Bodies: st.Bodies, Players: st.Players, Items: st.Items,
		Lying: st.Lying, Deeds: st.Deeds,
		Mint: &s.mint, Purses: &s.purses, Bags: &s.bags, Gear: &s.gear,
	}
	s.mailboxes = goods.Mailboxes{
		Pack: w.pack.defs, Out: &s.out,
		Zone: st.Zone, Healths: st.Healths, Players: st.Players, Fixtures: st.Fixtures, Items: st.Items,
		Mint: &s.mint, Purses: &s.purses, Bags: &s.bags,
	}
	s.merchants = goods.Merchants{
		Pack: w.pack.defs, Out: &s.out,
		Players: st.Players, Fixtures: st.Fixtures, Items: st.Items,
		Mint: &s.mint, Purses: &s.purses, Bags: &s.bags,
	}
	s.mint = goods.Mint{Luck: w.spec.Luck, Out: &s.out, World: st.World, Zone: st.Zone, Items: st.Items}
	s.purses = goods.Purses{Out: &s.out, Players: st.Players}
	s.smiths = goods.Smiths{
		Pack: w.pack.defs, Out: &s.out,
		Dice: &st.Dice.Loot, Players: st.Players, Fixtures: st.Fixtures, Items: st.Items,
		Purses: &s.purses, Bags: &s.bags, Gear: &s.gear, Vitals: &s.vitals,
	}
	s.quickSlots = goods.QuickSlots{
		Abilities: &w.pack.defs.Abilities, Out: &s.out,
		Players: st.Players, Items: st.Items,
		Consumables: &s.consumables,
	}
	s.thefts = goods.Thefts{
		Pack: w.pack.defs, Out: &s.out,
		Bodies: st.Bodies, Players: st.Players, Creatures: st.Creatures,
		Purses: &s.purses,
	}
	s.trades = goods.Trades{
		Rules: &w.pack.defs.Goods, Board: s.board, Out: &s.out,
		Clock: st.Clock, Zone: st.Zone, Healths: st.Healths, Players: st.Players, Items: st.Items,
		Requests: st.TradeRequests, Traders: st.Traders,
		Bags: &s.bags, Purses: &s.purses,
	}
	s.rolls = goods.Rolls{
		Out:   &s.out,
		Clock: st.Clock, Dice: &st.Dice.Loot, Players: st.Players, Items: st.Items, Contests: st.Contests, Deeds: st.Deeds,
		Bags: &s.bags, Ground: &s.ground,
	}
}

func (w wiring) builds(s *systems, st *state.Stores) {
	s.boons = builds.Boons{
		Pack: w.pack.defs, Out: &s.out,
		Players: st.Players, Stats: st.Stats, Fixtures: st.Fixtures,
		Vitals: &s.vitals, Purses: &s.purses,
	}
	s.scaling = builds.Scaling{Rules: w.pack.defs.Scaling, Floor: w.pack.defs.Danger(w.floor), Out: &s.out, Players: st.Players, Vitals: &s.vitals}
	s.callings = builds.Callings{
		Pack: w.pack.defs, Out: &s.out,
		Players: st.Players, Fixtures: st.Fixtures,
		Vitals: &s.vitals, Casts: &s.windups, Quests: &s.quests,
	}
}

func (w wiring) quests(s *systems, st *state.Stores) {
	s.experience = quests.Experience{
		Pack: w.pack.defs, Out: &s.out,
		Players: st.Players, Creatures: st.Creatures, Stats: st.Stats, Healths: st.Healths, Credits: st.Credits,
		Deeds:  st.Deeds,
		Vitals: &s.vitals,
	}
	s.history = quests.History{Pack: w.pack.defs, Floor: w.floor, Scarce: w.pack.scarce, Out: &s.out, Players: st.Players, Items: st.Items}
	s.questLog = quests.Log{Pack: w.pack.defs, Floor: w.floor}
	s.quests = quests.Quests{
		Pack: w.pack.defs, Out: &s.out,
		Clock: st.Clock, Zone: st.Zone, Players: st.Players, Fixtures: st.Fixtures,
		History: &s.history, Log: &s.questLog, Experience: &s.experience, Purses: &s.purses, Prizes: &s.bags,
	}
}

func (w wiring) travel(s *systems, st *state.Stores) {
	s.charts = travel.Charts{
		Floor: w.floor, Board: s.board, Out: &s.out,
		Bodies: st.Bodies, Players: st.Players, Fixtures: st.Fixtures,
	}
	s.exits = travel.Exits{
		Pack: w.pack.defs, Floor: w.floor, ID: w.spec.ID, Board: s.board, Out: &s.out,
		Zone: st.Zone, Bodies: st.Bodies, Healths: st.Healths, Players: st.Players, Fixtures: st.Fixtures,
		Departures: st.Departures,
		Mover:      &s.mover, Guardian: &s.guardian,
	}
	s.mover = travel.Mover{
		Board: s.board, Out: &s.out,
		World: st.World, Clock: st.Clock, Bodies: st.Bodies, Stats: st.Stats, Healths: st.Healths,
		Moves: st.Moves, Charts: &s.charts, Casts: &s.windups, Loot: &s.ground, Places: &s.places,
	}
	s.shrines = travel.Shrines{
		Pack: w.pack.defs, Floor: w.floor, Out: &s.out,
		Clock: st.Clock, Zone: st.Zone, Bodies: st.Bodies, Players: st.Players, Fixtures: st.Fixtures,
		Exits: &s.exits,
	}
	s.steps = travel.Steps{
		Pace: w.pack.defs.Player.Pace, Board: s.board, Out: &s.out,
		Clock: st.Clock, Zone: st.Zone, Bodies: st.Bodies, Players: st.Players,
		Mover: &s.mover, Bump: &s.use, Terrain: &s.elements, Escapes: &s.escapes, Keys: &w.pack.defs.Keys,
	}
	s.walks = travel.Walks{
		Board: s.board, Out: &s.out,
		Bodies: st.Bodies, Stats: st.Stats, Players: st.Players, Walks: st.Walks,
		Mover: &s.mover, Steps: &s.steps, Charts: &s.charts, Exits: &s.exits, Loot: &s.ground,
	}
}

func (w wiring) perceive(s *systems, st *state.Stores) {
	s.actors = perceive.Actors{
		Pack: w.pack.defs, Lore: w.pack.lore, Board: s.board,
		Bodies: st.Bodies, Stats: st.Stats, Healths: st.Healths, Immune: st.Immune, Windups: st.Windups, Players: st.Players,
		Creatures: st.Creatures, Bosses: st.Bosses, Fixtures: st.Fixtures,
		Quests: &s.questLog, Floor: w.floor, Adventurers: st.Adventurers, Powers: st.Powers,
	}
	s.buildsView = perceive.Builds{Pack: w.pack.defs, Stats: st.Stats, Players: st.Players}
	s.companionsView = perceive.Companions{Pack: w.pack.defs, Stats: st.Stats, Healths: st.Healths, Hires: st.Hires}
	s.goodsView = perceive.Goods{
		Pack:   w.pack.defs,
		Bodies: st.Bodies, Players: st.Players, Stats: st.Stats, Items: st.Items, Lying: st.Lying, Contests: st.Contests,
		Ground: &s.ground,
	}
	s.selfView = perceive.Self{
		Pack: w.pack.defs, Board: s.board,
		Stats: st.Stats, Pools: st.Pools, Cooldowns: st.Cooldowns, Auras: st.Auras, Walks: st.Walks, Fallen: st.Fallen,
		Sheets: &s.sheets, Goods: &s.goodsView, Shrines: &s.shrines, Companions: &s.companionsView,
	}
	s.sheets = perceive.Sheets{
		Pack:    w.pack.defs,
		Players: st.Players, Stats: st.Stats, Auras: st.Auras, Powers: st.Powers,
		Builds: &s.buildsView, Goods: &s.goodsView, Shrines: &s.shrines, Quests: &s.questLog, Floor: w.floor, Depths: w.pack.defs.Depths(),
		Companions: &s.companionsView,
	}
	s.traces = perceive.Traces{Lore: w.pack.lore, Bodies: st.Bodies, Creatures: st.Creatures, Corpses: st.Corpses}
	s.tradesView = perceive.Trades{Players: st.Players, Requests: st.TradeRequests, Traders: st.Traders, Rules: &s.trades, Goods: &s.goodsView}
	s.views = perceive.Views{
		Exits: perceive.ExitsOf(w.pack.defs, w.floor), ID: w.spec.ID, Pack: w.pack.defs, Floor: w.floor, Board: s.board,
		World: st.World, Clock: st.Clock, Bodies: st.Bodies, Players: st.Players, Windups: st.Windups,
		Pings: st.Pings, Talkers: st.Talkers,
		Actors: &s.actors, Traces: &s.traces, Self: &s.selfView, Goods: &s.goodsView, Trades: &s.tradesView, Duels: &s.duelsView,
	}
}

func (w wiring) players(s *systems, st *state.Stores) {
	s.admin = players.Admin{
		Pack: w.pack.defs, ID: w.spec.ID, Board: s.board, Out: &s.out,
		Zone: st.Zone, Bodies: st.Bodies, Players: st.Players,
		Purses: &s.purses, Bags: &s.bags, Spawner: &s.spawner, Mover: &s.mover, Exits: &s.exits, Walks: &s.walks,
	}
	s.arrivals = players.Arrivals{
		Floor: w.floor, Out: &s.out,
		Clock: st.Clock, Healths: st.Healths, Players: st.Players,
		Records: &s.records, Vitals: &s.vitals, Safety: &s.safety, Deaths: &s.deaths, Bags: &s.bags, Guardian: &s.guardian,
		Quests: &s.quests, Experience: &s.experience, Charts: &s.charts, Walks: &s.walks, Companions: &s.adventurers.companions,
		Trades: &s.trades, Duels: &s.duels,
	}
	s.attacks = players.Attacks{
		Board: s.board, Out: &s.out,
		Clock: st.Clock, Zone: st.Zone, Bodies: st.Bodies, Players: st.Players,
		Book: &s.book, Caster: &s.caster,
	}
	s.departures = players.Departures{
		Floor: w.floor, Pack: w.pack.defs, Out: &s.out,
		Clock: st.Clock, Players: st.Players,
		Records: &s.records, Windups: &s.windups, Rolls: &s.rolls, Guardian: &s.guardian, Spawner: &s.spawner, Mover: &s.mover,
		Walks: &s.walks, Companions: &s.adventurers.companions, Duels: &s.duels,
	}
	s.intents = players.Intents{
		Out:   &s.out,
		World: st.World, Zone: st.Zone, Players: st.Players, Fallen: st.Fallen,
		Attacks: &s.attacks, Use: &s.use, Book: &s.book, Deaths: &s.deaths, Bags: &s.bags, Gear: &s.gear,
		Consumables: &s.consumables, Ground: &s.ground, Merchants: &s.merchants, Rolls: &s.rolls, Guardian: &s.guardian,
		Quests: &s.quests, Steps: &s.steps, Walks: &s.walks, Shrines: &s.shrines, Quick: &s.quickSlots, Pings: &s.pings,
		Callings: &s.callings, Boons: &s.boons, Smiths: &s.smiths, Hiring: &s.adventurers.hiring, Orders: &s.adventurers.orders,
		Trades: &s.trades, Talks: &s.talks, Duels: &s.duels, Challenges: &s.challenges,
	}
	s.links = players.Links{Out: &s.out, Players: st.Players}
	s.pings = players.Pings{Board: s.board, Out: &s.out, Clock: st.Clock, Bodies: st.Bodies, Players: st.Players, Pings: st.Pings, Orders: &s.adventurers.orders}
	s.parties = players.Parties{Out: &s.out, Players: st.Players, Drops: &s.drops, Scaling: &s.scaling}
	s.records = players.Records{
		Floor: w.floor, Pack: w.pack.defs, ID: w.spec.ID, Board: s.board,
		World: st.World, Clock: st.Clock, Bodies: st.Bodies, Healths: st.Healths, Pools: st.Pools, Cooldowns: st.Cooldowns,
		Players: st.Players,
		Vitals:  &s.vitals, Auras: &s.auras, Deaths: &s.deaths, Bags: &s.bags, Mover: &s.mover, Exits: &s.exits,
		Companions: &s.adventurers.companions,
	}
	s.use = players.Use{
		Pack: w.pack.defs, Board: s.board, Out: &s.out,
		Bodies: st.Bodies, Fixtures: st.Fixtures,
		Choices: &s.views, Attacks: &s.attacks, Visits: &s.visits, Ground: &s.ground, Exits: &s.exits, Walks: &s.walks,
		Escapes: &s.escapes,
	}
	s.visits = players.Visits{
		ParcelDays: w.pack.defs.Goods.ParcelDays,
		Out:        &s.out,
		Players:    st.Players, Fixtures: st.Fixtures, Deeds: st.Deeds, Talks: &s.talks,
		Quests: &s.quests, QuestLog: &s.questLog, Guardian: &s.guardian, Goods: &s.goodsView, Builds: &s.buildsView, Mechanisms: &s.mechanisms,
	}
}
