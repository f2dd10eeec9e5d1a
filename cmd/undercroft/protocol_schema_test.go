package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// protocol is the schema that the server gives. It is fetched once, since every server is one program.
var protocol struct {
	sync.Mutex
	defs     map[string]*jsonschema.Schema
	resolved map[string]*jsonschema.Resolved // by the name of a definition
}

// traffic holds the messages of one JSON link to the protocol's schema. It is stricter than a
// client may be: every type, key and word of the server's must be one that the schema has.
type traffic struct {
	views map[string]any // the last of each type, with the differences applied

	mu    sync.Mutex
	fault error // the first
}

// checkTraffic starts the check of a link, which fails the test as it ends.
func checkTraffic(t *testing.T, server *rig.Server) *traffic {
	t.Helper()
	if err := fetchSchema(server); err != nil {
		t.Fatal(err)
	}
	link := &traffic{views: map[string]any{}}
	t.Cleanup(func() {
		link.mu.Lock()
		defer link.mu.Unlock()
		if link.fault != nil {
			t.Error(link.fault)
		}
	})
	return link
}

func fetchSchema(server *rig.Server) error {
	protocol.Lock()
	defer protocol.Unlock()
	if protocol.defs != nil {
		return nil
	}
	response, err := http.Get(server.URL("/api/v1/schema.json"))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var schema jsonschema.Schema
	if err := json.NewDecoder(response.Body).Decode(&schema); err != nil {
		return err
	}
	for name, def := range schema.Defs {
		closeDefinition(name, def)
	}
	protocol.defs, protocol.resolved = schema.Defs, map[string]*jsonschema.Resolved{}
	return nil
}

// closeDefinition takes away the room that a definition leaves for later releases.
func closeDefinition(name string, def *jsonschema.Schema) {
	switch {
	case strings.HasPrefix(name, "words."):
		for _, known := range def.AnyOf[:len(def.AnyOf)-1] {
			def.Enum = append(def.Enum, *known.Const)
		}
		def.AnyOf = nil
	case def.Properties != nil && !strings.HasPrefix(name, "client."):
		def.AdditionalProperties = &jsonschema.Schema{Not: &jsonschema.Schema{}}
	}
}

// note checks the next message of the "client" or the "server".
func (l *traffic) note(sender string, data []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.check(sender, data); err != nil && l.fault == nil {
		l.fault = fmt.Errorf("the %s's %s does not meet the schema: %w", sender, data, err)
	}
}

// check holds a difference to the schema, and the view that it makes too.
func (l *traffic) check(sender string, data []byte) error {
	var message map[string]any
	if err := json.Unmarshal(data, &message); err != nil {
		return err
	}
	if err := validateMessage(sender, message); err != nil {
		return err
	}
	kind, isDifference := strings.CutSuffix(fmt.Sprint(message["type"]), "_diff")
	if !isDifference {
		l.views[kind] = message
		return nil
	}
	view := patched(l.views[kind], message["patch"]).(map[string]any)
	l.views[kind] = view
	return validateMessage(sender, view)
}

// validateMessage goes straight to the definition for a message's type, which spares trying every other.
func validateMessage(sender string, message map[string]any) error {
	for _, rule := range protocol.defs[sender].AllOf {
		if slices.Contains(rule.If.Properties["type"].Enum, message["type"]) {
			schema, err := resolveDefinition(rule.Then.Ref)
			if err != nil {
				return err
			}
			return schema.Validate(message)
		}
	}
	return fmt.Errorf("the schema has no message of the %s of type %v", sender, message["type"])
}

func resolveDefinition(ref string) (schema *jsonschema.Resolved, err error) {
	protocol.Lock()
	defer protocol.Unlock()
	if protocol.resolved[ref] == nil {
		protocol.resolved[ref], err = (&jsonschema.Schema{Ref: ref, Defs: definitionsUnder(ref)}).Resolve(nil)
	}
	return protocol.resolved[ref], err
}

// definitionsUnder is those that one leads to, since resolving costs by their number.
func definitionsUnder(ref string) map[string]*jsonschema.Schema {
	found := map[string]*jsonschema.Schema{}
	var visit func(*jsonschema.Schema)
	visit = func(s *jsonschema.Schema) {
		if s == nil {
			return
		}
		if name := strings.TrimPrefix(s.Ref, "#/$defs/"); name != "" && found[name] == nil {
			found[name] = protocol.defs[name]
			visit(found[name])
		}
		for _, part := range slices.Concat(s.AnyOf, []*jsonschema.Schema{s.Items, s.AdditionalProperties}) {
			visit(part)
		}
		for _, part := range s.Properties {
			visit(part)
		}
	}
	visit(&jsonschema.Schema{Ref: ref})
	return found
}
