package api

import "example.com/undercroft/game/wire"

type trade struct {
	With     string `json:"with"`
	Revision int    `json:"revision"`
	Mine     offer  `json:"mine"`
	Theirs   offer  `json:"theirs"`
	Obstacle string `json:"obstacle,omitzero"`
}

type offer struct {
	Items     []item `json:"items"`
	Gold      int    `json:"gold"`
	Confirmed bool   `json:"confirmed"`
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
	ID       string `json:"id"`
	What     string `json:"what"`
	Note     string `json:"note"`
	Other    string `json:"other,omitzero"`
	Returned bool   `json:"returned"`
	Days     int    `json:"days,omitzero"`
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
