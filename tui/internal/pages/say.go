package pages

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
)

// recipients is whom a line of chat is for.
type recipients struct {
	channel wire.Channel // empty means nearby
	to      string
}

// chatMemory is what outlasts one opening of the prompt.
type chatMemory struct {
	recipients recipients
	whispered  string // the last name whispered to

	unsent string // a line that was interrupted or refused
}

func (a recipients) write(p *kit.Pen) {
	switch a.channel {
	case wire.ToParty:
		p.Text("Party", hud.VoiceInk(client.VoiceParty))
	case wire.Everyone:
		p.Text("All", hud.VoiceInk(client.VoiceEveryone))
	case wire.Whisper:
		p.Text("To ", hud.VoiceInk(client.VoiceTo))
		p.Clipped(a.to, p.Room()/3, hud.VoiceInk(client.VoiceTo))
	default:
		p.Text("Nearby", kit.InkStrong)
	}
	p.Text(": ", kit.InkPlain)
}

// command is what to type to reach the recipients.
func (a recipients) command() string {
	switch a.channel {
	case wire.ToParty:
		return "/p"
	case wire.Everyone:
		return "/all"
	case wire.Whisper:
		return "/w " + a.to
	default:
		return "/say"
	}
}

// nextRecipients steps through those that there is anyone in.
func (env *Env) nextRecipients() {
	all := []recipients{{}}
	if len(env.Party.Members) > 0 {
		all = append(all, recipients{channel: wire.ToParty})
	}
	all = append(all, recipients{channel: wire.Everyone})
	for _, name := range []string{env.Chat.ReplyTo, env.memory.whispered} {
		if name != "" && !strings.EqualFold(name, all[len(all)-1].to) {
			all = append(all, recipients{wire.Whisper, name})
		}
	}
	env.memory.recipients = all[(slices.Index(all, env.memory.recipients)+1)%len(all)]
}

// say sends a line. If it is refused it is there when the prompt next opens,
// which it does not by itself: by then the keys may be steps again.
func say(env *Env, to recipients, text string) tea.Cmd {
	text = strings.TrimSpace(text)
	if text == "" {
		return nil
	}
	request := wire.Say{Channel: to.channel, To: to.to, Text: text}
	if to.channel == "" {
		request.Channel = wire.Nearby
	}
	return client.Ask(env.server, request, func(wire.Done) tea.Cmd { return nil }, func(refusal *wire.Refusal) {
		reason := refusal.Reason
		if env.memory.unsent == "" && !env.Page().Typing {
			// With its recipients, or a whisper might go out again to everyone.
			env.memory.unsent = text
			if to != env.memory.recipients || IsCommand(text) {
				env.memory.unsent = to.command() + " " + text
			}
			reason = withStop(reason) + " Enter has your line."
		}
		env.AddChat(client.ChatLine{Voice: client.VoiceRefused, Text: reason})
	})
}

// withStop ends a sentence that may end in someone's own words.
func withStop(text string) string {
	if strings.TrimRight(text, ".!?") == text {
		return text + "."
	}
	return text
}

// sayOrTurnTo says one line to some recipients, or with no text turns the prompt to them.
func sayOrTurnTo(env *Env, to recipients, text string) tea.Cmd {
	if to.channel == wire.Whisper {
		env.memory.whispered = to.to
	}
	if text != "" {
		return say(env, to, text)
	}
	env.memory.recipients = to
	if to.channel == wire.Nearby {
		env.memory.recipients = recipients{} // as nextRecipients knows it
	}
	return openChat(env, "")
}

func sayTo(channel wire.Channel) func(*Env, string) tea.Cmd {
	return func(env *Env, text string) tea.Cmd { return sayOrTurnTo(env, recipients{channel: channel}, text) }
}

func whisper(env *Env, args string) tea.Cmd {
	name, text := firstWord(args)
	if name == "" {
		env.Refuse("To whom? Type /w NAME and your words.")
		return nil
	}
	return sayOrTurnTo(env, recipients{wire.Whisper, name}, text)
}

func reply(env *Env, text string) tea.Cmd {
	if env.Chat.ReplyTo == "" {
		env.Refuse("Nobody has whispered to you. /w NAME whispers.")
		return nil
	}
	return sayOrTurnTo(env, recipients{wire.Whisper, env.Chat.ReplyTo}, text)
}
