package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"html"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"

	"example.com/undercroft/server/internal/web/socket"
)

//go:embed static
var static embed.FS

// contentTypes is not left to package mime, which believes the machine's own
// tables: some of them call JavaScript plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// policy lets a page use this server's files and sockets, and nothing else. With
// Trusted Types required and none allowed, no string can become markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

func withHeaders(next http.Handler, sockets *socket.Acceptor) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("X-Frame-Options", "DENY")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Permissions-Policy", "camera=(), geolocation=(), microphone=()")
		if sockets.Identify(r).Secure {
			h.Set("Cross-Origin-Opener-Policy", "same-origin") // browsers complain of it over plain HTTP
			h.Set("Strict-Transport-Security", "max-age=15552000")
		}
		next.ServeHTTP(w, r)
	})
}

// mountFiles serves each embedded file at its own path, and a folder's
// index.html at the folder's. A page comes with the cookie and the pack's title.
func (s *Server) mountFiles(mux *http.ServeMux) {
	err := fs.WalkDir(static, "static", func(name string, _ fs.DirEntry, err error) error {
		kind, served := contentTypes[path.Ext(name)]
		if err != nil || !served {
			return err
		}
		content, err := static.ReadFile(name)
		tag := fmt.Sprintf(`"%.8x"`, sha256.Sum256(content))
		route, isPage := strings.CutSuffix(strings.TrimPrefix(name, "static"), "/index.html")
		serve := func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", kind)
			body := content
			if isPage {
				s.sockets.Remember(w, r)
				body = bytes.ReplaceAll(content, []byte("{{title}}"), []byte(html.EscapeString(s.Title())))
			} else {
				w.Header().Set("Cache-Control", "no-cache") // so that an upgrade shows at once
				w.Header().Set("ETag", tag)
			}
			http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
		}
		if isPage {
			mux.HandleFunc("GET "+route+"/{$}", serve)
		}
		if route != "" {
			mux.HandleFunc("GET "+route, serve)
		}
		return err
	})
	if err != nil {
		panic(err) // the files are part of the program
	}
}
