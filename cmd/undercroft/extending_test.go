package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

const exampleDir = "../../docs/example"

func TestTheExampleProgramIsBuiltInAnotherModuleAndPlayed(t *testing.T) {
	t.Parallel()
	program, data, key := rig.BuildOutside(t, exampleDir), t.TempDir(), rig.Key("root")
	if err := os.WriteFile(filepath.Join(data, "admins"), ssh.MarshalAuthorizedKey(key.PublicKey()), 0o600); err != nil {
		t.Fatal(err)
	}
	server := rig.StartWith(t, func(cmd *exec.Cmd) {
		cmd.Path, cmd.Args = program, []string{program, "-ssh", "localhost:0", "-http", "", "-data", data}
	})

	ada := server.Join("ada")
	ada.Press("/roll 1\r")
	ada.WaitFor("rolls 1 of 1.")
	ada.Press("/all hello\r")
	rig.Until(t, "the subscriber to hear", func() bool { return strings.Contains(server.Stdout(), "said: hello") })
	ada.Press("b")
	ada.WaitFor("Leech")

	visits := server.Exec("root", "admin visits --json", rig.Keys(key))
	if !regexp.MustCompile(`"logins": ?1\b`).MatchString(visits.Stdout) {
		t.Errorf("admin visits gave %+v", visits)
	}
}

func TestTheSnippetsOfExtendingAreTheExampleProgram(t *testing.T) {
	read := func(patterns ...string) (text string) {
		for _, pattern := range patterns {
			paths, _ := filepath.Glob(pattern)
			for _, path := range paths {
				data, err := os.ReadFile(path)
				if err != nil {
					t.Fatal(err)
				}
				text += string(data)
			}
		}
		return text
	}
	flat := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	program := flat(read(exampleDir+"/*.go", exampleDir+"/pack/*.toml"))
	snippets := regexp.MustCompile("(?s)```(?:go|toml)\r?\n(.*?)```").FindAllStringSubmatch(read("../../docs/extending.md"), -1)
	if len(snippets) == 0 {
		t.Error("the page has no snippets")
	}
	for _, snippet := range snippets {
		if !strings.Contains(program, flat(snippet[1])) {
			t.Errorf("docs/example lacks this:\n%s", snippet[1])
		}
	}
}
