package admin

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"

	"example.com/undercroft/game/wire"
)

// harmlessOption forbids what this server never does anyway.
var harmlessOption = regexp.MustCompile(`^(restrict|pty|no-(port-forwarding|agent-forwarding|x11-forwarding|user-rc))$`)

// applyOption returns why the line must be skipped, if it must.
func (l *staffLine) applyOption(option string) (problem string) {
	option = strings.TrimPrefix(strings.ToLower(strings.ReplaceAll(option, `"`, "")), "role=")
	name, value, _ := strings.Cut(option, "=")
	switch {
	case option == "moderator":
		l.role = wire.Moderator
	case option == "no-touch-required":
		l.noTouch = true
	case name == "expiry-time":
		until, err := parseExpiry(value)
		if err != nil {
			return `skipped: write expiry-time as "YYYYMMDD" or "YYYYMMDDHHMM[SS]", with Z after it for UTC`
		}
		l.valid.until = earliest(l.valid.until, until)
	case option != "admin" && !harmlessOption.MatchString(option):
		return fmt.Sprintf(`skipped: this server does not apply the option %q; before a key write "moderator", or nothing for an admin`, clip(name, 24))
	}
	return ""
}

// parseExpiry reads a time as sshd does: in the server's zone, unless UTC is named.
func parseExpiry(text string) (time.Time, error) {
	digits, zone := strings.TrimSuffix(strings.TrimSuffix(text, "z"), "utc"), time.Local
	if digits != text {
		zone = time.UTC
	}
	layout := map[int]string{8: "20060102", 12: "200601021504"}[len(digits)]
	at, err := time.ParseInLocation(cmp.Or(layout, "20060102150405"), digits, zone)
	if at.Before(time.Unix(0, 0)) { // long past, and not to be taken for no limit
		at = time.Unix(0, 0)
	}
	return at, err
}

// applyCertificate returns why the line must be skipped, if it must. Principals
// are not compared with anything, since a user name here only picks a character.
func (l *staffLine) applyCertificate(cert *ssh.Certificate) (problem string) {
	if cert.CertType != ssh.UserCert {
		return "skipped: this is a host's certificate; paste a user's, or a plain key"
	}
	for name := range cert.CriticalOptions {
		return fmt.Sprintf("skipped: this server does not apply the certificate's option %q; issue one without it", clip(sanitize(name), 24))
	}
	l.valid.from = certificateTime(cert.ValidAfter)
	if cert.ValidBefore != ssh.CertTimeInfinity {
		l.valid.until = certificateTime(cert.ValidBefore)
	}
	checker, principal := ssh.CertChecker{Clock: func() time.Time { return l.valid.from }}, cmp.Or(cert.ValidPrincipals...)
	if checker.CheckCert(principal, cert) != nil {
		return "skipped: this certificate is damaged, or valid at no time; issue a new one"
	}
	_, l.noTouch = cert.Extensions["no-touch-required"]
	return ""
}

func certificateTime(seconds uint64) time.Time {
	const endOfYear9999 = 253402300799 // much later would overflow
	return time.Unix(int64(min(seconds, endOfYear9999)), 0)
}

// validity is when a line is in force. A zero time is no limit.
type validity struct{ from, until time.Time }

// whyInactive says why the line is not in force, or is empty.
func (v validity) whyInactive(now time.Time) string {
	switch {
	case !v.until.IsZero() && !now.Before(v.until):
		return "skipped: it expired at " + v.until.UTC().Format(timeLayout) + "; renew it, or remove the line"
	case now.Before(v.from):
		return "skipped for now: the certificate is not yet valid, and counts from " + v.from.UTC().Format(timeLayout)
	}
	return ""
}

// nextChange is when the line next comes into force or runs out, or zero.
func (v validity) nextChange(now time.Time) time.Time {
	for _, edge := range []time.Time{v.from, v.until} {
		if edge.After(now) {
			return edge
		}
	}
	return time.Time{}
}

// earliest takes a zero time for never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
