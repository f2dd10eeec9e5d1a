package account

import (
	"strings"
	"testing"
)

func FuzzACodeMeansWhatIsShownAndIsHiddenFromTheLog(f *testing.F) {
	for _, seed := range []string{"AAAA-BBBB-CCCC-DDDD", "oil1 2345\u20136789.abcd", "\u212aAAA-BBBB-CCCC-DD", "UUUU-UUUU-UUUU-UUUU"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		code, ok := parseCode(typed)
		if !ok {
			return
		}
		if again, _ := parseCode(strings.ToLower(string(code))); again != code {
			t.Errorf("%q is %q, which is read as %q", typed, code, again)
		}
		if logged := HideCodes("invite " + string(code) + "."); logged != "invite (a code)." {
			t.Errorf("%q is logged as %q", code, logged)
		}
	})
}
