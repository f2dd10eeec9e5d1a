package webhook

import (
	"cmp"
	"regexp"
	"strings"
	"unicode/utf16"
)

// maxContent is the most that Discord takes, which counts in UTF-16. Slack takes more.
const maxContent = 2000

// payload has the keys of both. Each reads its own.
type payload struct {
	Content         string   `json:"content"`
	AllowedMentions mentions `json:"allowed_mentions"`

	Text        string `json:"text"`
	Mrkdwn      bool   `json:"mrkdwn"`
	UnfurlLinks bool   `json:"unfurl_links"`
}

// mentions lists the kinds that may notify anyone: none.
type mentions struct {
	Parse [0]string `json:"parse"`
}

// message is one text, as it is written for each of the two.
type message struct {
	discord, slack string
	full           bool
}

var (
	discordEscaper = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "|", `\|`, "`", "\\`", "[", `\[`, "<", `\<`)
	slackEscaper   = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
)

// add appends a part whole, unless the message has no room for it.
func (m *message) add(discord, slack string) {
	m.full = m.full || len(utf16.Encode([]rune(m.discord+discord))) > maxContent
	if !m.full {
		m.discord += discord
		m.slack += slackEscaper.Replace(slack)
	}
}

// say adds our own words, or the pack's.
func (m *message) say(text string) { m.add(discordEscaper.Replace(text), text) }

// link adds a line with an address of this server's.
func (m *message) link(url string) { m.add("\n"+url, "\n"+url) }

// quote adds a player's text. Discord shows it as code, in which nothing is markup, and Slack
// is told that none of the message is.
func (m *message) quote(text string) {
	text = defuse(text)
	m.add("`"+text+"`", text)
}

var (
	signReplacer = strings.NewReplacer("@", "(at)", "`", "'", "<", "‹", ">", "›", ":", ": ")
	innerDots    = regexp.MustCompile(`[.。．｡]+([^\s.。．｡])`)
)

// defuse changes whatever could be taken for a mention, or for the end of code. It also breaks up
// schemes, host names and :words:, of which Slack would make links and pictures.
func defuse(text string) string {
	text = innerDots.ReplaceAllString(signReplacer.Replace(text), "(.)$1")
	return cmp.Or(strings.Join(strings.Fields(text), " "), "?")
}

func (m *message) payload() payload { return payload{Content: m.discord, Text: m.slack} }
