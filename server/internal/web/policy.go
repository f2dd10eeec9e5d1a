package web

import (
	"net/http"
	"regexp"

	"example.com/undercroft/server/internal/web/socket"
)

// policyHost matches a host and port that a policy can name. The Host header is
// a client's text, in which a space, a star or a semicolon would widen the policy.
var policyHost = regexp.MustCompile(`^[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*(:[0-9]{1,5})?$`)

// policy lets a page use this server's files and sockets, and nothing else. With
// Trusted Types required and none allowed, no string can become markup.
func policy(client socket.Client) string {
	// To Safari before 16, 'self' does not cover WebSockets.
	connect := "'self'"
	if host := client.Host(); policyHost.MatchString(host) {
		connect += " wss://" + host
		if !client.Secure {
			connect += " ws://" + host
		}
	}
	return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src " + connect + "; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
}

func withHeaders(next http.Handler, sockets *socket.Acceptor) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h, client := w.Header(), sockets.Identify(r)
		h.Set("Content-Security-Policy", policy(client))
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("X-Frame-Options", "DENY")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Permissions-Policy", "camera=(), geolocation=(), microphone=()")
		if client.Secure {
			h.Set("Cross-Origin-Opener-Policy", "same-origin") // browsers complain of it over plain HTTP
			h.Set("Strict-Transport-Security", "max-age=15552000")
		}
		next.ServeHTTP(w, r)
	})
}
