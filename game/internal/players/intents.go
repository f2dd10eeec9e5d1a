package players

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/adventurers"
	"example.com/undercroft/game/internal/builds"
	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/duels"
	"example.com/undercroft/game/internal/goods"
	"example.com/undercroft/game/internal/graves"
	"example.com/undercroft/game/internal/minds"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/quests"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/travel"
	"example.com/undercroft/game/internal/triggers"
	"example.com/undercroft/game/wire"
)

// Intents routes what players ask for to the systems that decide it.
type Intents struct {
	World       *ecs.World
	Zone        *state.Zone
	Out         *outbox.Outbox
	Players     state.Players
	Fallen      *ecs.Store[state.Fallen]
	Attacks     *Attacks
	Use         *Use
	Pings       *Pings
	Book        *combat.Book
	Deaths      *combat.Deaths
	Callings    *builds.Callings
	Boons       *builds.Boons
	Bags        *goods.Bags
	Gear        *goods.Gear
	Consumables *goods.Consumables
	Ground      *goods.Ground
	Smiths      *goods.Smiths
	Merchants   *goods.Merchants
	Quick       *goods.QuickSlots
	Rolls       *goods.Rolls
	Trades      *goods.Trades
	Guardian    *minds.Guardian
	Quests      *quests.Quests
	Talks       *triggers.Talks
	Steps       *travel.Steps
	Walks       *travel.Walks
	Shrines     *travel.Shrines
	Hiring      *adventurers.Hiring
	Orders      *adventurers.Orders
	Graves      *graves.Stones
	Duels       *duels.Duels
	Challenges  *duels.Challenges
}

// Acknowledge answers an intent without carrying it out. Any intent ends a walk, which is all that Halt asks.
func (s *Intents) Acknowledge(e ecs.Entity, intent wire.Intent) {
	s.Players.Get(e).Answered = intent.Seq
	s.Walks.Stop(e)
	s.Out.Answer(e)
}

// Act carries out one intent.
func (s *Intents) Act(e ecs.Entity, intent wire.Intent) {
	s.Acknowledge(e, intent)
	s.Orders.Acted(e)
	if !s.Fallen.Has(e) {
		s.actAlive(e, intent)
	} else if intent.Kind == wire.Wake {
		s.Deaths.Wake(e)
	}
	s.actAliveOrDead(e, intent)
}

func (s *Intents) actAlive(e ecs.Entity, intent wire.Intent) {
	switch intent.Kind {
	case wire.Move:
		s.Steps.Queue(e, intent.Dir, intent.Fresh)
	case wire.WalkTo, wire.Ascend, wire.Descend, wire.Explore:
		s.Walks.Start(e, intent)
	case wire.Travel:
		s.Shrines.Travel(e, wire.FloorAddress{Branch: intent.Branch, Depth: intent.Depth})
	case wire.Use:
		s.Use.Do(e)
	case wire.Disturb:
		s.Graves.Disturb(e)
	case wire.Rematch:
		s.Guardian.Rematch(e)
	case wire.Cast:
		s.Attacks.castSlot(e, intent.Slot)
	case wire.Target:
		s.Attacks.target(e, ecs.Entity(intent.Target))
	case wire.NextTarget:
		s.Attacks.nextTarget(e)
	case wire.SetSlot:
		s.Book.SetSlot(e, intent.Slot, intent.Name)
	case wire.ChangeCalling:
		s.Callings.Change(e, intent.Name)
	case wire.ForgetBoon:
		s.Boons.Forget(e, intent.Name)
	case wire.Hire:
		s.Hiring.Hire(e, intent.Name, intent.Agreed)
	case wire.UseItem:
		s.withItem(e, intent.Item, s.Gear.Use)
	case wire.Quaff:
		s.Consumables.Quaff(e)
	case wire.UseQuick:
		s.Quick.Use(e, intent.Slot)
	case wire.SetQuick:
		s.withItem(e, intent.Item, func(e, item ecs.Entity) { s.Quick.Set(e, item, intent.Slot) })
	case wire.DropItem:
		s.withItem(e, intent.Item, s.Ground.Drop)
	case wire.Buy:
		s.Merchants.Buy(e, intent.Name)
	case wire.Sell:
		s.withItem(e, intent.Item, s.Merchants.Sell)
	case wire.SellWorse:
		s.Merchants.SellWorse(e)
	case wire.Reroll:
		s.withItem(e, intent.Item, func(e, item ecs.Entity) { s.Smiths.Reroll(e, item, intent.Name) })
	case wire.BuyBack:
		s.Merchants.BuyBack(e, intent.Item)
	case wire.AcceptTrade:
		s.Trades.Accept(e, intent.Name)
	case wire.AcceptDuel:
		s.Challenges.Accept(e, intent.Name)
	case wire.OfferItem:
		s.withItem(e, intent.Item, s.Trades.OfferItem)
	case wire.WithdrawItem:
		s.withItem(e, intent.Item, s.Trades.WithdrawItem)
	case wire.OfferGold:
		s.Trades.OfferGold(e, intent.Amount)
	case wire.ConfirmTrade:
		s.Trades.Confirm(e, intent.Amount)
	}
}

func (s *Intents) actAliveOrDead(e ecs.Entity, intent wire.Intent) {
	switch intent.Kind {
	case wire.Ping:
		s.Pings.Target(e)
	case wire.PingTile:
		s.Pings.Tile(e, intent.At)
	case wire.ChooseBoon:
		s.Boons.Choose(e, intent.Name)
	case wire.Dismiss:
		s.Hiring.Dismiss(e)
	case wire.DeclineTrade:
		s.Trades.Decline(e, intent.Name)
	case wire.DeclineDuel:
		s.Challenges.Decline(e, intent.Name)
	case wire.EndDuel:
		s.Challenges.Withdraw(e)
		s.Duels.CallOff(e)
	case wire.CancelTrade:
		s.Trades.Cancel(e)
	case wire.Need:
		s.Rolls.Claim(e, intent.Item, loot.Need)
	case wire.Greed:
		s.Rolls.Claim(e, intent.Item, loot.Greed)
	case wire.Pass:
		s.Rolls.Claim(e, intent.Item, loot.Pass)
	case wire.Award:
		s.Rolls.Award(e, intent.Item, intent.Name)
	case wire.Answer:
		s.Talks.Answer(e, intent.Amount, intent.Slot)
	case wire.Accept:
		s.Quests.Accept(e, intent.Name)
	case wire.Abandon:
		s.Quests.Abandon(e, intent.Name)
	case wire.Track:
		s.Quests.Track(e, intent.Name)
	}
}

func (s *Intents) withItem(e ecs.Entity, id wire.ItemID, act func(e, item ecs.Entity)) {
	if item, ok := s.Bags.Find(e, id); ok {
		act(e, item)
	}
}

// Step goes on with what each player has set in motion.
func (s *Intents) Step() {
	s.Zone.PlayersPending = false
	for e, p := range s.Players.All() {
		if len(p.Queue) > 0 {
			s.Zone.PlayersPending = true
			s.Steps.TakeQueued(e)
		}
		if p.Attacking {
			s.Zone.PlayersPending = true
			s.Attacks.repeat(e)
			s.World.Dispatch()
		}
	}
	s.Walks.Step()
}
