package account

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestFlawedNamesAreRefusedWithAReason(t *testing.T) {
	for name, want := range map[string]string{
		"Ada": "", "x_y-9": "", strings.Repeat("a", 20): "",
		"Al": "3 to 20", strings.Repeat("a", 21): "3 to 20",
		"Аda": "letters", "a b c": "letters", "\x1b[2J": "letters",
		"7gk2-m9qd-x4tb-0hzc": "code",
		"admin":               "reserved", "ADM1N_2": "reserved", "R00T": "reserved", "_system_": "reserved",
	} {
		if got := nameProblem(name); (got == "") != (want == "") || !strings.Contains(got, want) {
			t.Errorf("flaw(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestLookAlikesShareASkeleton(t *testing.T) {
	for _, name := range []string{"ILIO", "lll0", "1Li0"} {
		if skeleton(name) != skeleton("ilio") {
			t.Errorf("%s passes for another name than ilio", name)
		}
	}
	if skeleton("Ada") == skeleton("Adb") {
		t.Error("different names share a skeleton")
	}
}

func TestCandidatesAreFlawless(t *testing.T) {
	for _, wanted := range []string{"", "root", "ada.lovelace", "世界", strings.Repeat("z", 99)} {
		seen := map[string]bool{}
		for name := range candidates(wanted, rand.New(rand.NewPCG(1, 1)).IntN) {
			if nameProblem(name) != "" {
				t.Fatalf("for %q, %q is offered", wanted, name)
			}
			seen[name] = true
			if len(seen) == 200 {
				break
			}
		}
	}
}
