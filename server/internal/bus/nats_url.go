package bus

import (
	"net/url"
	"strings"
)

// IsNATSURL reports whether text is the addresses of NATS servers, with commas
// between them. Check it before dialling: in a malformed one a part of the password
// may pass for a host or a port, which errors then quote.
func IsNATSURL(text string) bool {
	for address := range strings.SplitSeq(text, ",") {
		address = strings.TrimSpace(address)
		if !strings.Contains(address, "://") {
			address = "nats://" + address
		}
		parsed, err := url.Parse(address)
		if err != nil || strings.Contains(parsed.Path+parsed.RawQuery+parsed.Fragment, "@") {
			return false
		}
	}
	return true
}
