package socket

import (
	"regexp"

	"github.com/mileusna/useragent"
)

// maxUserAgent is more bytes than any browser sends.
const maxUserAgent = 400

// plainName is a name that is safe to show. A client can put anything in its header.
var plainName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9 -]{0,19}$`)

// labelOf names a browser as its owner would, by its User-Agent header.
func labelOf(header string) string {
	agent := useragent.Parse(header[:min(len(header), maxUserAgent)])
	label := "Browser"
	if plainName.MatchString(agent.Name) {
		label = agent.Name
	}
	if plainName.MatchString(agent.OS) {
		label += " on " + agent.OS
	}
	return label
}
