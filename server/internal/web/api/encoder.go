package api

import (
	"fmt"

	"example.com/undercroft/server/internal/web/api/jsondiff"
)

// encoder marshals one connection's messages, in the order that they are sent.
// For a client that has asked, it turns views into differences.
type encoder struct {
	// lastViews holds the last view of each type, as JSON. It is nil unless the
	// client wants differences.
	lastViews map[string]string
}

// differencesSet is the "ok" that answers "differences". The encoder obeys it as
// it passes, so the change holds from exactly that point in what the client reads.
type differencesSet struct {
	header
	on bool
}

func (e *encoder) encode(m message) []byte {
	data := marshal(m)
	switch m := m.(type) {
	case differencesSet:
		e.lastViews = nil
		if m.on {
			e.lastViews = map[string]string{}
		}
	case floorMap:
		if m.Fresh {
			clear(e.lastViews)
		}
	case view:
		if e.lastViews != nil {
			return e.difference(m.kind(), data)
		}
	}
	return data
}

// difference returns the view itself if there is none to compare it with.
func (e *encoder) difference(kind string, whole []byte) []byte {
	old, now := e.lastViews[kind], string(whole)
	e.lastViews[kind] = now
	if old == "" {
		return whole
	}
	data := fmt.Appendf(whole[:0], `{"type":"%s_diff","patch":`, kind)
	return append(jsondiff.Append(data, old, now), '}')
}
