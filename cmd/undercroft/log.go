package main

import (
	"fmt"
	"io"
	"log/slog"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"example.com/undercroft/cmd/undercroft/internal/spool"
)

// logFlags says how the server's log is written.
type logFlags struct {
	LogFormat string `env:"UNDERCROFT_LOG_FORMAT" default:"text" enum:"text,json" placeholder:"FORMAT" help:"The form of the log, on standard error: text or json (default: ${default})."`
	LogLevel  string `env:"UNDERCROFT_LOG_LEVEL" default:"info" enum:"debug,info,warn,error" placeholder:"LEVEL" help:"The least that is logged: debug, info, warn or error (default: ${default})."`
}

var logLevels = map[string]slog.Level{"debug": slog.LevelDebug, "info": slog.LevelInfo, "warn": slog.LevelWarn, "error": slog.LevelError}

// open returns a log that never waits for out, and the spool beneath it, which
// the caller must Close.
func (f logFlags) open(out io.Writer) (log *slog.Logger, lines *spool.Writer) {
	lines = spool.New(out, func(lost uint64) { log.Error("lines of the log were lost, as it could not be written", "count", lost) })
	log = f.logger(lines)
	return log, lines
}

func (f logFlags) logger(out io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: logLevels[f.LogLevel]}
	if f.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(escapingWriter{out}, options))
	}
	return slog.New(slog.NewTextHandler(escapingWriter{out}, options))
}

// escapingWriter escapes what slog lets through and a terminal would obey: DEL, and
// in JSON the C1 controls and the marks that turn text round. Each Write is one
// record, and the escapes are JSON's own, so a parser still gets the true text.
type escapingWriter struct{ out io.Writer }

func (w escapingWriter) Write(record []byte) (int, error) {
	safe := make([]byte, 0, len(record))
	for _, r := range string(record) {
		if r == '\n' || unicode.IsPrint(r) {
			safe = utf8.AppendRune(safe, r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			safe = fmt.Appendf(safe, `\u%04x`, unit)
		}
	}
	if _, err := w.out.Write(safe); err != nil {
		return 0, err
	}
	return len(record), nil
}
