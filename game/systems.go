package game

import (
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
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/internal/travel"
	"example.com/undercroft/game/internal/triggers"
)

// systems holds a zone's systems. It is known to this package alone: each system
// is handed the stores and the other systems that it uses, in its package's wiring file.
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
