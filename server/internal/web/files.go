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
				s.sockets.SetCookie(w, r)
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
