package api

import (
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
)

type welcome struct {
	header
	Title      string          `json:"title" about:"the game's name"`
	Tagline    string          `json:"tagline" about:"the line under it"`
	Words      map[string]noun `json:"words,omitzero" about:"what the pack calls the things that it has renamed, by the engine's own word"`
	Online     int             `json:"online" about:"how many are playing"`
	Characters []member        `json:"characters" about:"your account's"`
	Full       bool            `json:"full" about:"there is no room for another"`
	Suggested  string          `json:"suggested,omitzero" about:"a free name"`
	Revoked    bool            `json:"revoked" about:"your token or cookie was revoked"`
	Merge      *mergeOffer     `json:"merge,omitzero" about:"an offer to merge the account that you had before redeem"`
	Daily      *daily          `json:"daily,omitzero" about:"today's run, if the pack has runs"`
	Motd       string          `json:"motd,omitzero" about:"the message of the day"`
	HasRules   bool            `json:"has_rules,omitzero" about:"the server has posted rules"`
	Private    string          `json:"private,omitzero" about:"how to get into a private server"`

	Commands []chatCommand `json:"commands,omitzero" about:"those that the server's program has added"`
}

type mergeOffer struct {
	Characters []member `json:"characters" about:"of the other account"`
	Obstacle   string   `json:"obstacle,omitzero" about:"why the two cannot be merged"`
}

func welcomeOf(id uint32, g wire.Greeting) welcome {
	memberOf := func(p wire.Profile) member {
		return member{Name: p.Name, Level: p.Level, Depth: p.Depth, Branch: p.Branch, Online: p.Online, Run: string(p.Run)}
	}
	w := welcome{
		header: header{"welcome", id}, Title: g.Title, Tagline: g.Tagline, Words: nounsOf(g.Words), Online: g.Online,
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
	Code string `json:"code" about:"keep it secret"`
}

type farewell struct {
	header
	Reason string `json:"reason" about:"a sentence for people"`
	Code   string `json:"code,omitzero" about:"opens the account again"`
	Retry  bool   `json:"retry" about:"connecting again by yourself is in order"`
}

type keyring struct {
	header
	Keys []key `json:"keys" about:"the oldest first"`
}

type key struct {
	Fingerprint string    `json:"fingerprint" about:"names it for revoke"`
	Added       time.Time `json:"added" about:"when it was linked"`
	Used        time.Time `json:"used,omitzero" about:"when it was last used"`
	Current     bool      `json:"current" about:"this link proved it"`
	Label       string    `json:"label" about:"what last used it"`
}

type ignored struct {
	header
	Names []string `json:"names" about:"of the players"`
}

type mail struct {
	header
	Letters []letter `json:"letters" about:"from the game and the staff"`
	Parcels []parcel `json:"parcels" about:"from players"`
	Sent    []parcel `json:"sent" about:"yours that are uncollected"`
}

type letter struct {
	ID   string `json:"id" about:"names it for collect"`
	What string `json:"what" about:"its contents"`
	Note string `json:"note" about:"why it came"`
}

type who struct {
	header
	Players []public.Player `json:"players" about:"by name"`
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
