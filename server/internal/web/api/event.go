package api

import "example.com/undercroft/game/wire"

// message is something that the server sends, marshalled as it is.
type message interface{ kind() string }

// header opens every message. Only the answer to a client's message has an ID.
type header struct {
	Type string `json:"type" about:"which message it is"`
	ID   uint32 `json:"id,omitzero" about:"that of your message which it answers"`
}

func (h header) kind() string { return h.Type }

type logLine struct {
	header
	Tone     string           `json:"tone" words:"tone" about:"how to show it"`
	Text     string           `json:"text" about:"a sentence for people"`
	Refusal  wire.RefusalCode `json:"refusal,omitzero" words:"refusal" about:"why an intent came to nothing"`
	NotReady *int             `json:"not_ready,omitzero" about:"the slot of an ability that was asked for too soon"`
}

func logLineOf(l wire.Line) logLine {
	line := logLine{header: header{Type: "log"}, Tone: tones[l.Tone], Text: l.Text, Refusal: l.Refusal}
	if l.NotReady > 0 {
		line.NotReady = new(l.NotReady - 1)
	}
	return line
}

type chat struct {
	header
	Channel string `json:"channel" words:"channel" about:"who hears it"`
	From    string `json:"from,omitzero" about:"the speaker's name"`
	To      string `json:"to,omitzero" about:"whom a whisper is for"`
	Text    string `json:"text" about:"what was said"`
}

type census struct {
	header
	Online int `json:"online" about:"on the whole server"`
}

type visit struct {
	header
	Actor      string   `json:"actor" about:"the fixture's id"`
	Name       string   `json:"name" about:"the fixture's"`
	Says       string   `json:"says" about:"what it says"`
	Shrine     bool     `json:"shrine" about:"travel works here"`
	Mailbox    bool     `json:"mailbox" about:"collect works here"`
	ParcelDays int      `json:"parcel_days,omitzero" about:"how long a parcel sent from here waits"`
	Wares      []item   `json:"wares" about:"what buy can get here"`
	Quests     []string `json:"quests" about:"the ids of those that it gives"`
	Rematch    string   `json:"rematch,omitzero" about:"the boss that rematch would bring back"`

	Smith    bool      `json:"smith,omitzero" about:"reroll works here"`
	Callings []calling `json:"callings,omitempty" about:"what change_calling can choose from"`
}

type ending struct {
	header
	Text   string `json:"text" about:"a paragraph"`
	Played millis `json:"played" about:"the character's time in the game"`
}

type party struct {
	header
	Rule    string   `json:"rule,omitzero" words:"rule" about:"how loot is shared"`
	Members []member `json:"members" about:"the leader first; empty if you have no party"`
}

type member struct {
	Name    string `json:"name" about:"of the character"`
	Level   int    `json:"level" about:"its level"`
	Depth   int    `json:"depth" about:"of its floor"`
	Branch  string `json:"branch,omitzero" about:"of its floor"`
	Online  bool   `json:"online" about:"it is being played"`
	Run     string `json:"run,omitzero" about:"the id of the run that it has under way"`
	Delving bool   `json:"delving,omitzero" about:"it is in a run"`
}

type invitation struct {
	header
	From string `json:"from" about:"the name of who asks"`
}

type watchEnded struct {
	header
	Reason string `json:"reason" about:"a sentence for people"`
}

type packProblems struct {
	header
	Errors   []string `json:"errors" about:"a line for each mistake, for which the pack was not loaded"`
	Warnings []string `json:"warnings" about:"a line for each thing that loads but is amiss"`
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
