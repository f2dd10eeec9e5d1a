package api

import (
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
)

type welcome struct {
	header
	Title      string      `json:"title"`
	Tagline    string      `json:"tagline"`
	Online     int         `json:"online"`
	Characters []member    `json:"characters"`
	Full       bool        `json:"full"`
	Suggested  string      `json:"suggested,omitzero"`
	Revoked    bool        `json:"revoked"`
	Merge      *mergeOffer `json:"merge,omitzero"`
	Daily      *daily      `json:"daily,omitzero"`
	Motd       string      `json:"motd,omitzero"`
	HasRules   bool        `json:"has_rules,omitzero"`
	Private    string      `json:"private,omitzero"`

	Commands []chatCommand `json:"commands,omitzero"`
}

type mergeOffer struct {
	Characters []member `json:"characters"`
	Obstacle   string   `json:"obstacle,omitzero"`
}

func welcomeOf(id uint32, g wire.Greeting) welcome {
	memberOf := func(p wire.Profile) member {
		return member{Name: p.Name, Level: p.Level, Depth: p.Depth, Branch: p.Branch, Online: p.Online, Run: string(p.Run)}
	}
	w := welcome{
		header: header{"welcome", id}, Title: g.Title, Tagline: g.Tagline, Online: g.Online,
		Characters: each(g.Characters, memberOf), Full: g.Full, Suggested: g.Suggested, Revoked: g.Revoked,
		Daily: optional(g.Daily, dailyOf), Motd: g.Motd, HasRules: g.HasRules, Private: g.Private, Commands: chatCommandsOf(g.Commands),
	}
	if g.Merge != nil {
		w.Merge = &mergeOffer{each(g.Merge.Characters, memberOf), g.Merge.Obstacle}
	}
	return w
}

type code struct {
	header
	Code string `json:"code"`
}

type farewell struct {
	header
	Reason string `json:"reason"`
	Code   string `json:"code,omitzero"`
	Retry  bool   `json:"retry"`
}

type keyring struct {
	header
	Keys []key `json:"keys"`
}

type key struct {
	Fingerprint string    `json:"fingerprint"`
	Added       time.Time `json:"added"`
	Used        time.Time `json:"used,omitzero"`
	Current     bool      `json:"current"`
	Label       string    `json:"label"`
}

type ignored struct {
	header
	Names []string `json:"names"`
}

type mail struct {
	header
	Letters []letter `json:"letters"`
	Parcels []parcel `json:"parcels"`
	Sent    []parcel `json:"sent"`
}

type letter struct {
	ID   string `json:"id"`
	What string `json:"what"`
	Note string `json:"note"`
}

type who struct {
	header
	Players []public.Player `json:"players"`
}

type top struct {
	header
	public.Boards
}

// replyOf returns nil for a reply to a request that the protocol cannot make.
func replyOf(id uint32, reply wire.Reply) message {
	switch r := reply.(type) {
	case wire.Done:
		return header{"ok", id}
	case wire.Greeting:
		return welcomeOf(id, r)
	case wire.Code:
		return code{header{"code", id}, r.Text}
	case *wire.Farewell:
		return farewell{header{"farewell", id}, r.Reason, r.Code, r.Passing}
	case wire.Keyring:
		keys := each(r.Keys, func(k wire.Key) key { return key{k.Fingerprint, k.Added.UTC(), k.Used.UTC(), k.Current, k.Label} })
		return keyring{header{"keys", id}, keys}
	case wire.FriendList:
		return friends{header{"friends", id}, each(r.Friends, friendOf)}
	case wire.Question:
		return question{header{"question", id}, r.Text, texts(r.Consequences)}
	case wire.Export:
		return export{header{"export", id}, []byte(r.JSON)}
	case wire.Epitaph:
		return epitaph{header{"epitaph", id}, r.Opening, r.Closing, texts(r.Openings), texts(r.Closings)}
	case wire.CommandOutput:
		return commandOutput{header{"output", id}, texts(r.Lines)}
	case wire.IgnoreList:
		return ignored{header{"ignored", id}, texts(r.Names)}
	case wire.ReportFiled:
		return reported{header{"reported", id}, r.ID, r.Name, r.Lines}
	case wire.ServerRules:
		return rules{header{"rules", id}, public.RulesOf(r)}
	case wire.Mailbox:
		letters := each(r.Letters, func(l wire.Letter) letter { return letter{idText(l.ID), l.What, l.Note} })
		return mail{header{"mail", id}, letters, each(r.Parcels, parcelOf), each(r.Sent, parcelOf)}
	case wire.Roll:
		return who{header{"who", id}, public.Who(r)}
	case wire.Boards:
		return top{header{"top", id}, public.Top(r)}
	case wire.Delves:
		return delvesOf(header{"delves", id}, r)
	case wire.RunReport:
		return runReport{header{"run", id}, public.RunOf(r)}
	case wire.RunList:
		return runList{header{"runs", id}, public.RunsOf(r)}
	case wire.RunBoard:
		return board{header{"board", id}, public.BoardOf(r)}
	case wire.Recording:
		return recordingOf(header{"recording", id}, r)
	}
	return nil
}
