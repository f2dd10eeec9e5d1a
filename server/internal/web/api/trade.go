package api

import "example.com/undercroft/game/wire"

type trade struct {
	With     string `json:"with" about:"your partner's name"`
	Revision int    `json:"revision" about:"new with each change to an offer"`
	Mine     offer  `json:"mine" about:"your offer"`
	Theirs   offer  `json:"theirs" about:"your partner's"`
	Obstacle string `json:"obstacle,omitzero" about:"why it cannot be confirmed as it is"`
}

type offer struct {
	Items     []item `json:"items" about:"offered"`
	Gold      int    `json:"gold" about:"offered"`
	Confirmed bool   `json:"confirmed" about:"its maker has agreed"`
}

func tradeOf(t wire.Trade) trade {
	offerOf := func(o wire.Offer) offer { return offer{each(o.Items, itemOf), o.Gold, o.Confirmed} }
	return trade{t.With, t.Revision, offerOf(t.Mine), offerOf(t.Theirs), t.Obstacle}
}

func onAsker(kind wire.IntentKind) func(*fields) wire.Intent {
	return func(f *fields) wire.Intent { return wire.Intent{Kind: kind, Name: ifGiven(f, "name", f.name)} }
}

func withAmount(kind wire.IntentKind, key string) func(*fields) wire.Intent {
	return func(f *fields) wire.Intent { return wire.Intent{Kind: kind, Amount: f.number(key)} }
}

type parcel struct {
	ID       string `json:"id" about:"names it for collect"`
	What     string `json:"what" about:"its contents"`
	Note     string `json:"note" about:"what its sender typed or, if it is returned, why"`
	Other    string `json:"other,omitzero" about:"the character at the other end"`
	Returned bool   `json:"returned" about:"it has come back"`
	Days     int    `json:"days,omitzero" about:"until it goes back"`
}

func parcelOf(p wire.Parcel) parcel {
	return parcel{idText(p.ID), p.What, p.Note, p.Other, p.Returned, p.Days}
}

func parcelRequest(f *fields) wire.Request {
	return wire.SendParcel{
		To: f.name("to"), Item: wire.ItemID(ifGiven(f, "item", f.id)),
		Gold: ifGiven(f, "gold", f.number), Note: ifGiven(f, "note", f.text),
	}
}
