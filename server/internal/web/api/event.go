package api

import "example.com/undercroft/game/wire"

// message is something that the server sends, marshalled as it is.
type message interface{ kind() string }

// header opens every message. Only the answer to a client's message has an ID.
type header struct {
	Type string `json:"type"`
	ID   uint32 `json:"id,omitzero"`
}

func (h header) kind() string { return h.Type }

type logLine struct {
	header
	Tone string `json:"tone"`
	Text string `json:"text"`
	// NotReady is the slot of the ability that the line refuses for being asked for too soon.
	NotReady *int `json:"not_ready,omitzero"`
}

func logLineOf(l wire.Line) logLine {
	line := logLine{header: header{Type: "log"}, Tone: tones[l.Tone], Text: l.Text}
	if l.NotReady > 0 {
		line.NotReady = new(l.NotReady - 1)
	}
	return line
}

type chat struct {
	header
	Channel string `json:"channel"`
	From    string `json:"from,omitzero"`
	To      string `json:"to,omitzero"`
	Text    string `json:"text"`
}

type census struct {
	header
	Online int `json:"online"`
}

type visit struct {
	header
	Actor      string   `json:"actor"`
	Name       string   `json:"name"`
	Says       string   `json:"says"`
	Shrine     bool     `json:"shrine"`
	Mailbox    bool     `json:"mailbox"`
	ParcelDays int      `json:"parcel_days,omitzero"`
	Wares      []item   `json:"wares"`
	Quests     []string `json:"quests"`
	Rematch    string   `json:"rematch,omitzero"`

	Smith    bool      `json:"smith,omitzero"`
	Callings []calling `json:"callings,omitempty"`
}

type ending struct {
	header
	Text   string `json:"text"`
	Played millis `json:"played"`
}

type party struct {
	header
	Rule    string   `json:"rule,omitzero"`
	Members []member `json:"members"`
}

type member struct {
	Name    string `json:"name"`
	Level   int    `json:"level"`
	Depth   int    `json:"depth"`
	Branch  string `json:"branch,omitzero"`
	Online  bool   `json:"online"`
	Run     string `json:"run,omitzero"`
	Delving bool   `json:"delving,omitzero"`
}

type invitation struct {
	header
	From string `json:"from"`
}

type watchEnded struct {
	header
	Reason string `json:"reason"`
}

type packProblems struct {
	header
	Errors   []string `json:"errors"`
	Warnings []string `json:"warnings"`
}

// eventOf returns nil for an event that is no part of the protocol.
func eventOf(event wire.Event) message {
	switch e := event.(type) {
	case wire.Line:
		return logLineOf(e)
	case wire.CombatEvent:
		return combatOf(e)
	case wire.Chat:
		return chat{header{Type: "chat"}, channels[e.Channel], e.From, e.To, e.Text}
	case wire.Census:
		return census{header{Type: "census"}, e.Online}
	case wire.Visit:
		return visit{
			header{Type: "visit"}, idText(e.Fixture), e.Name, e.Says, e.Shrine, e.Mailbox, e.ParcelDays, each(e.Wares, itemOf), texts(e.Quests), e.Rematch,
			e.Smith, each(e.Callings, callingOf),
		}
	case wire.Ending:
		return ending{header{Type: "ending"}, e.Text, ms(e.Played)}
	case wire.Party:
		members := each(e.Members, func(m wire.Member) member {
			return member{Name: m.Name, Level: m.Level, Depth: m.Depth, Branch: m.Branch, Online: m.Online, Delving: m.Delving}
		})
		return party{header{Type: "party"}, lootRules[e.Rule], members}
	case wire.Invitation:
		return invitation{header{Type: "invitation"}, e.From}
	case wire.WatchEnded:
		return watchEnded{header{Type: "watch_ended"}, e.Reason}
	case wire.PackProblems:
		return packProblems{header{Type: "pack_problems"}, texts(e.Errors), texts(e.Warnings)}
	case wire.Grave:
		return graveOf(e)
	case wire.RunEnded:
		return runEnded{header{Type: "run_ended"}, string(e.ID)}
	}
	return nil
}
