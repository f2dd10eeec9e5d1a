package people

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// Export is all that is kept of an account, as JSON that is safe to print on any terminal.
func (s *Service) Export(ctx context.Context, account store.AccountID) (wire.Export, error) {
	compact, err := s.cfg.Store.People().Export(ctx, account)
	if errors.Is(err, store.ErrNotFound) {
		return wire.Export{}, refuse(wire.RefusedNoSuchThing, "There is no such account any more.")
	}
	var indented bytes.Buffer
	if err == nil {
		err = json.Indent(&indented, compact, "", "  ")
	}
	return wire.Export{JSON: inASCII(indented.String()) + "\n"}, err
}

// inASCII escapes all of some JSON that is past "~", which can only be inside its strings.
func inASCII(text string) string {
	var ascii strings.Builder
	for _, r := range text {
		if r <= '~' {
			ascii.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&ascii, `\u%04x`, unit)
		}
	}
	return ascii.String()
}
