package input

import "testing"

func TestTextIsToldFromKeysThatLagHasBunched(t *testing.T) {
	for sent, want := range map[string]Burst{
		"dddddddddddddddddddddddwwwwss12":              NoBurst,
		"dw\rhello there, everybody\r":                 LinesIfTyping,
		"one\r\ntwo\r\nthree":                          LinesIfTyping,
		"\tsome indented code":                         OneLine,
		"\nwhat a wonderful day\nit is for a walk":     ManyLines,
		"\r/w Bob\rwhat a wonderful day\r":             NoBurst,
		"\rwhat a wonderful day\r\rit is for a walk\r": NoBurst,
		"gg\rddww":                           NoBurst,
		"spam\r\ra quick brown fox\r\rspam":  NoBurst,
		"hi\r/who\rdd":                       NoBurst,
		"/who\r":                             NoBurst,
		"hello\r":                            NoBurst,
		"wasd 12":                            NoBurst,
		"Hello":                              Words,
		"hi all\r":                           Words,
		"me@host":                            Words,
		"/usr/bin/quit\r":                    OneLine,
		"// note\rdd":                        ManyLines,
		"／w Bob a quick brown fox\r":         NoBurst,
		"hello world":                        OneLine,
		"https://example.com/a":              OneLine,
		"t/w Bob a quick brown fox\r":        NoBurst,
		"\x1b[200~a quick brown fox":         NoBurst,
		"a quick brown fox":                  OneLine,
		"a quick brown fox\r\n":              OneLine,
		"a quick brown fox\nand another one": ManyLines,
	} {
		if got := burstOf([]byte(sent)); got != want {
			t.Errorf("%q: got %d, want %d", sent, got, want)
		}
	}
}
