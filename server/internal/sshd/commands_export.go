package sshd

import (
	"context"
	"io"
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
)

// document is JSON that goes out as it is, with --json or without.
type document string

func (d document) print(w io.Writer, _ *wire.Vocabulary) { _, _ = d.WriteTo(w) }

func (d document) WriteTo(w io.Writer) (int64, error) {
	n, err := io.WriteString(w, string(d))
	return int64(n), err
}

// export takes a code in as many words as it was typed in.
func export(ctx context.Context, link caller, args []string) (answer, error) {
	kept, err := public.Ask[wire.Export](ctx, link, wire.AskExport{Code: strings.Join(args, "")})
	return document(kept.JSON), err
}
