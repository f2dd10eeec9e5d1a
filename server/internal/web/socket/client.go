package socket

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"time"

	"example.com/undercroft/server/internal/gate"
)

const (
	cookieName = "undercroft"
	// cookieLife is the longest that browsers allow. Each visit renews it.
	cookieLife = 400 * 24 * time.Hour

	minSecret, maxSecret = 26, 128
)

// KeyPrefix starts every key that KeyOf makes, so that none can be mistaken
// for an SSH key's fingerprint.
const KeyPrefix = "browser:"

// Client is who sent a request.
type Client struct {
	Addr   netip.Addr // its own, and not that of a trusted proxy
	Key    string     // stands for its cookie, as a key of an account; or ""
	Label  string     // what it says that it is, such as "Firefox on Linux"
	Secure bool       // whether it came by HTTPS
	host   string     // that it asked for
}

// Host is the host and port that the client asked for. It may be any text.
func (c Client) Host() string { return c.host }

// KeyOf returns the account key that stands for a secret, which is itself never
// stored. It returns "" if the secret's length is not that of a good one.
func KeyOf(secret string) string {
	if len(secret) < minSecret || len(secret) > maxSecret {
		return ""
	}
	sum := sha256.Sum256([]byte(secret))
	return KeyPrefix + base64.RawStdEncoding.EncodeToString(sum[:])
}

// Identify says who sent a request.
func (a *Acceptor) Identify(r *http.Request) Client {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // if it is no IP address, all such count as one
	c := Client{Addr: peer.Addr().Unmap(), Key: KeyOf(secretOf(r)), Secure: r.TLS != nil, host: r.Host}
	if !a.Proxies.Trust(c.Addr) {
		return c
	}
	c.Addr = forwardedFor(r.Header, c.Addr, a.Proxies)
	c.Secure = c.Secure || strings.EqualFold(first(r.Header, "X-Forwarded-Proto"), "https")
	if host := first(r.Header, "X-Forwarded-Host"); host != "" {
		c.host = host
	}
	return c
}

// forwardedFor walks back from the nearest proxy to the first stranger. Whatever
// comes before that in the header, the stranger wrote.
func forwardedFor(h http.Header, addr netip.Addr, proxies gate.Proxies) netip.Addr {
	for _, hop := range slices.Backward(strings.Split(strings.Join(h.Values("X-Forwarded-For"), ","), ",")) {
		hop = strings.TrimSpace(hop)
		next, err := netip.ParseAddr(hop)
		if err != nil {
			withPort, err := netip.ParseAddrPort(hop)
			if err != nil {
				break
			}
			next = withPort.Addr()
		}
		addr = next.Unmap().WithZone("")
		if !proxies.Trust(addr) {
			break
		}
	}
	return addr
}

func first(h http.Header, name string) string {
	value, _, _ := strings.Cut(h.Get(name), ",")
	return strings.TrimSpace(value)
}

func secretOf(r *http.Request) string {
	cookie, err := r.Cookie(cookieName)
	if err != nil {
		return ""
	}
	return cookie.Value
}

// SetCookie gives a browser its cookie, or renews the one that it has.
func (a *Acceptor) SetCookie(w http.ResponseWriter, r *http.Request) {
	client, secret := a.Identify(r), secretOf(r)
	if client.Key == "" {
		secret = rand.Text()
	}
	w.Header().Set("Cache-Control", "no-store") // or a shared cache could hand it to others
	http.SetCookie(w, &http.Cookie{
		Name: cookieName, Value: secret, Path: "/", MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, Secure: client.Secure,
		// Under Strict, someone who followed a link here would seem to have no
		// cookie, and a new one would replace it.
		SameSite: http.SameSiteLaxMode,
	})
}
