package runpages

import (
	"fmt"
	"net/http"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/casts"
	"example.com/undercroft/server/internal/public"
	"example.com/undercroft/server/internal/runclock"
)

// downloadWithin is how long a cast may take to send, once it is made.
const downloadWithin = 2 * time.Minute

// serveCast serves the recording of the delver whom the query names, or else the first.
func (s *site) serveCast(v visit, id wire.RunID) error {
	name := v.r.URL.Query().Get("name")
	if name != "" {
		if err := public.CheckName(name); err != nil {
			return err
		}
	}
	// If these fail, the server's usual and shorter limits hold.
	control, deadline := http.NewResponseController(v.w), time.Now().Add(casts.Within+downloadWithin)
	_, _ = control.SetReadDeadline(deadline), control.SetWriteDeadline(deadline)

	ctx, cancel := runclock.WithTimeout(v.r.Context(), casts.Within)
	defer cancel()
	cast, err := s.casts.Export(ctx, v.link, v.client.Addr, wire.AskRecording{Run: id, Name: name})
	if err != nil {
		return err
	}
	h := v.w.Header()
	h.Set("Content-Type", "application/x-asciicast")
	h.Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s.cast"`, id))
	if strings.Contains(v.r.Header.Get("Accept-Encoding"), "gzip") {
		h.Set("Content-Encoding", "gzip")
		_, _ = v.w.Write(cast) // a client that has gone needs no answer
	} else {
		_, _ = cast.WriteTo(v.w)
	}
	return nil
}
