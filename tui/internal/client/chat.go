package client

import "example.com/undercroft/game/wire"

// chatKept is how many lines of chat can be read again.
const chatKept = 100

// Voice is the kind of a line of chat.
type Voice uint8

// The kinds of line.
const (
	VoiceNews    Voice = iota // from the server
	VoiceRefused              // why the player's own line was not sent
	VoiceNearby
	VoiceParty
	VoiceEveryone
	VoiceFrom // a whisper to the player
	VoiceTo   // a whisper by the player
)

// ChatLine is one line of chat, or of news.
type ChatLine struct {
	Voice      Voice
	Name, Text string
}

// Chat keeps the latest lines of chat, numbered from the first ever.
type Chat struct {
	ring  [chatKept]ChatLine
	Added int
	// ReplyTo is who last whispered to the player.
	ReplyTo string
	// logged has, for each line of the ring, how many the log had been given by then.
	logged [chatKept]int
}

// Line returns a line by its number, which is from Oldest up to Added.
func (b *Chat) Line(n int) *ChatLine { return &b.ring[n%chatKept] }

// LoggedBefore is how many lines the log had been given when line n came.
func (b *Chat) LoggedBefore(n int) int { return b.logged[n%chatKept] }

// Oldest is the number of the first line that is still kept.
func (b *Chat) Oldest() int { return max(0, b.Added-chatKept) }

// HasTalk reports whether any line that is kept is a player's, and not just news.
func (b *Chat) HasTalk() bool {
	for n := b.Oldest(); n < b.Added; n++ {
		if b.Line(n).Voice != VoiceNews {
			return true
		}
	}
	return false
}

// recordChat takes a line from the server.
func (s *State) recordChat(chat wire.Chat) {
	line := ChatLine{VoiceNews, chat.From, chat.Text}
	switch chat.Channel {
	case wire.Nearby:
		line.Voice = VoiceNearby
	case wire.ToParty:
		line.Voice = VoiceParty
	case wire.Everyone:
		line.Voice = VoiceEveryone
	case wire.Whisper:
		if s.View != nil && chat.From == s.View.Self.Name {
			line.Voice, line.Name = VoiceTo, chat.To
		} else {
			line.Voice, s.Chat.ReplyTo = VoiceFrom, chat.From
		}
	case wire.News:
		line.Name = ""
	}
	s.AddChat(line)
}

// AddChat appends a line to the chat.
func (s *State) AddChat(line ChatLine) {
	*s.Chat.Line(s.Chat.Added) = line
	s.Chat.logged[s.Chat.Added%chatKept] = s.Log.Added
	s.Chat.Added++
}
