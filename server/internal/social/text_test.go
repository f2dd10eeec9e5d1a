package social

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"example.com/undercroft/game/wire"
)

var sanitizeCases = map[string]string{
	"  two\r\n\tlines\u2028 ":            "two lines",
	"a\x1b[2Jb\x1b]52;c;eA==\a\u009b":    "a[2Jb]52;c;eA==",
	"pay\u202egpj\u2066\u200b\u3164\x00": "paygpj",
	"\xff\xc3k":                          "\ufffd\ufffdk",
	"<script>'\"%s":                      "<script>'\"%s",
	"漢字 👩\u200d🚀 e\u0301":                "漢字 👩\u200d🚀 e\u0301",
	"\u0301\u200d \u0301":                "",
	"z" + strings.Repeat("\u0301", 99):   "z" + strings.Repeat("\u0301", maxMarks),
	strings.Repeat("é", 1000):            strings.Repeat("é", wire.MaxChat),
}

func TestInertKeepsWhatIsReadableAndNothingElse(t *testing.T) {
	for typed, want := range sanitizeCases {
		if got := sanitize(typed, wire.MaxChat); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}

func FuzzInert(f *testing.F) {
	for typed := range sanitizeCases {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		got := sanitize(typed, wire.MaxChat)
		active := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) }
		if !utf8.ValidString(got) || utf8.RuneCountInString(got) > wire.MaxChat || strings.ContainsFunc(got, active) {
			t.Errorf("%q became %q", typed, got)
		}
	})
}
