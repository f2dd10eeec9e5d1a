package api

import "example.com/undercroft/game/wire"

// intents reads the messages that are for the character's zone, by type.
var intents = map[string]func(*fields) wire.Intent{
	"move": func(f *fields) wire.Intent {
		fresh := f.flag("fresh")
		return wire.Intent{Kind: wire.Move, Dir: word(f, "dir", directions), Fresh: fresh}
	},
	"walk": func(f *fields) wire.Intent {
		return wire.Intent{Kind: wire.WalkTo, At: wire.Point{X: f.number("x"), Y: f.number("y")}}
	},
	"ascend":  bare(wire.Ascend),
	"descend": func(f *fields) wire.Intent { return wire.Intent{Kind: wire.Descend, Name: ifGiven(f, "side", f.name)} },
	"explore": bare(wire.Explore),
	"halt":    bare(wire.Halt),
	"cast":    func(f *fields) wire.Intent { return wire.Intent{Kind: wire.Cast, Slot: f.slot(wire.Slots)} },
	"target": func(f *fields) wire.Intent {
		return wire.Intent{Kind: wire.Target, Target: wire.EntityID(ifGiven(f, "actor", f.id))}
	},
	"next_target": bare(wire.NextTarget),
	"wake":        bare(wire.Wake),
	"use":         bare(wire.Use),
	"set_slot": func(f *fields) wire.Intent {
		return wire.Intent{Kind: wire.SetSlot, Slot: f.slot(wire.Slots), Name: f.name("ability")}
	},
	"travel":  travelIntent,
	"rematch": bare(wire.Rematch),

	"use_item":  onItem(wire.UseItem),
	"quaff":     bare(wire.Quaff),
	"drop_item": onItem(wire.DropItem),
	"buy":       func(f *fields) wire.Intent { return wire.Intent{Kind: wire.Buy, Name: f.name("kind")} },
	"sell":      onItem(wire.Sell),
	"buy_back":  onItem(wire.BuyBack),

	"sell_worse": bare(wire.SellWorse),
	"reroll": func(f *fields) wire.Intent {
		return wire.Intent{Kind: wire.Reroll, Item: wire.ItemID(f.id("item")), Name: f.name("affix")}
	},

	"use_quick": func(f *fields) wire.Intent { return wire.Intent{Kind: wire.UseQuick, Slot: f.slot(wire.QuickSlots)} },
	"set_quick": func(f *fields) wire.Intent {
		return wire.Intent{Kind: wire.SetQuick, Slot: f.slot(wire.QuickSlots), Item: wire.ItemID(f.id("item"))}
	},

	"change_calling": func(f *fields) wire.Intent { return wire.Intent{Kind: wire.ChangeCalling, Name: f.name("calling")} },
	"choose_boon":    func(f *fields) wire.Intent { return wire.Intent{Kind: wire.ChooseBoon, Name: f.name("boon")} },
	"forget_boon":    func(f *fields) wire.Intent { return wire.Intent{Kind: wire.ForgetBoon, Name: f.name("boon")} },

	"hire":    hireIntent,
	"dismiss": bare(wire.Dismiss),

	"duel_accept":  onAsker(wire.AcceptDuel),
	"duel_decline": onAsker(wire.DeclineDuel),
	"duel_end":     bare(wire.EndDuel),

	"trade_accept":   onAsker(wire.AcceptTrade),
	"trade_decline":  onAsker(wire.DeclineTrade),
	"trade_offer":    onItem(wire.OfferItem),
	"trade_withdraw": onItem(wire.WithdrawItem),
	"trade_gold":     withAmount(wire.OfferGold, "gold"),
	"trade_confirm":  withAmount(wire.ConfirmTrade, "revision"),
	"trade_cancel":   bare(wire.CancelTrade),

	"give_up": bare(wire.GiveUp),
	"disturb": bare(wire.Disturb),

	"ping": bare(wire.Ping),
	"ping_tile": func(f *fields) wire.Intent {
		return wire.Intent{Kind: wire.PingTile, At: wire.Point{X: f.number("x"), Y: f.number("y")}}
	},

	"need":  onItem(wire.Need),
	"greed": onItem(wire.Greed),
	"pass":  onItem(wire.Pass),
	"award": func(f *fields) wire.Intent {
		return wire.Intent{Kind: wire.Award, Item: wire.ItemID(f.id("item")), Name: f.name("name")}
	},

	"answer": answerIntent,

	"accept_quest":  onQuest(wire.Accept),
	"abandon_quest": onQuest(wire.Abandon),
	"track_quest":   onQuest(wire.Track),
}

func bare(kind wire.IntentKind) func(*fields) wire.Intent {
	return func(*fields) wire.Intent { return wire.Intent{Kind: kind} }
}

func onItem(kind wire.IntentKind) func(*fields) wire.Intent {
	return func(f *fields) wire.Intent { return wire.Intent{Kind: kind, Item: wire.ItemID(f.id("item"))} }
}

func onQuest(kind wire.IntentKind) func(*fields) wire.Intent {
	return func(f *fields) wire.Intent { return wire.Intent{Kind: kind, Name: f.name("quest")} }
}

// requests reads the messages that the server answers, by type.
var requests = map[string]func(*fields) wire.Request{
	"hello":      always(wire.Hello{}),
	"create":     func(f *fields) wire.Request { return wire.Create{Name: f.name("name")} },
	"play":       func(f *fields) wire.Request { return wire.Play{Name: f.name("name")} },
	"redeem":     func(f *fields) wire.Request { return wire.Redeem{Code: f.name("code")} },
	"merge":      always(wire.Merge{}),
	"code":       always(wire.AskCode{}),
	"code_saved": always(wire.CodeShown{}),
	"keys":       always(wire.ListKeys{}),
	"revoke":     func(f *fields) wire.Request { return wire.Revoke{Fingerprint: f.name("fingerprint")} },
	"leave":      always(wire.Leave{}),

	"rename":           renameRequest,
	"delete_character": deleteCharacterRequest,
	"delete_account":   func(f *fields) wire.Request { return wire.DeleteAccount{Confirmed: f.flag("confirm")} },
	"export":           func(f *fields) wire.Request { return wire.AskExport{Code: ifGiven(f, "code", f.name)} },

	"who": always(wire.Who{}),
	"top": always(wire.Top{}),

	"delves":    always(wire.AskDelves{}),
	"start_run": startRunRequest,
	"leave_run": always(wire.LeaveRun{}),
	"run":       func(f *fields) wire.Request { return wire.AskRun{ID: f.runID("run")} },
	"runs":      func(f *fields) wire.Request { return wire.AskRuns{Name: ifGiven(f, "name", f.name)} },
	"board":     boardRequest,
	"recording": recordingRequest,
	"engrave":   engraveRequest,

	"say": func(f *fields) wire.Request {
		channel := ifGiven(f, "channel", func(key string) wire.Channel { return word(f, key, spoken) })
		if channel == "" {
			channel = wire.Nearby
		}
		return wire.Say{Channel: channel, Text: f.text("text")}
	},
	"whisper": func(f *fields) wire.Request {
		return wire.Say{Channel: wire.Whisper, To: f.name("to"), Text: f.text("text")}
	},
	"command": commandRequest,
	"report":  reportRequest,
	"rules":   always(wire.AskRules{}),

	"ignored":  always(wire.Ignore{}),
	"ignore":   func(f *fields) wire.Request { return wire.Ignore{Name: f.name("name")} },
	"unignore": func(f *fields) wire.Request { return wire.Ignore{Name: f.name("name"), Stop: true} },

	"friends":  always(wire.Befriend{}),
	"friend":   func(f *fields) wire.Request { return wire.Befriend{Name: f.name("name")} },
	"unfriend": func(f *fields) wire.Request { return wire.Befriend{Name: f.name("name"), Stop: true} },

	"party_invite":  onMember(wire.Invite),
	"party_accept":  onInvitation(wire.AcceptInvite),
	"party_decline": onInvitation(wire.DeclineInvite),
	"party_leave":   always(wire.PartyOrder{Verb: wire.LeaveParty}),
	"party_kick":    onMember(wire.Kick),
	"party_promote": onMember(wire.Promote),
	"party_join":    onMember(wire.JoinMember),
	"party_loot": func(f *fields) wire.Request {
		return wire.PartyOrder{Verb: wire.ShareBy, Rule: word(f, "rule", lootRules)}
	},

	"mail":    always(wire.ListMail{}),
	"collect": func(f *fields) wire.Request { return wire.Collect{ID: wire.ItemID(ifGiven(f, "letter", f.id))} },

	"send_parcel": parcelRequest,
	"duel":        func(f *fields) wire.Request { return wire.AskDuel{Name: f.name("name")} },
	"trade":       func(f *fields) wire.Request { return wire.AskTrade{Name: f.name("name")} },

	"watch":     func(f *fields) wire.Request { return wire.Watch{Name: f.name("name")} },
	"unwatch":   always(wire.Watch{}),
	"watchable": func(f *fields) wire.Request { return wire.Watchable{Allow: read[bool](f, "allow", "true or false")} },
}

// spoken is the channels that "say" takes.
var spoken = map[wire.Channel]string{
	wire.Nearby: channels[wire.Nearby], wire.ToParty: channels[wire.ToParty], wire.Everyone: channels[wire.Everyone],
}

func always(request wire.Request) func(*fields) wire.Request {
	return func(*fields) wire.Request { return request }
}

func onMember(verb wire.PartyVerb) func(*fields) wire.Request {
	return func(f *fields) wire.Request { return wire.PartyOrder{Verb: verb, Name: f.name("name")} }
}

func onInvitation(verb wire.PartyVerb) func(*fields) wire.Request {
	return func(f *fields) wire.Request { return wire.PartyOrder{Verb: verb, Name: ifGiven(f, "name", f.name)} }
}

func travelIntent(f *fields) wire.Intent {
	intent := wire.Intent{Kind: wire.Travel, Depth: f.number("depth")}
	if f.given("branch") {
		intent.Branch = f.text("branch")
		f.require(intent.Branch == "" || wire.CheckAddressName(intent.Branch) == nil, "branch", "a branch, as the server sent it")
	}
	return intent
}
