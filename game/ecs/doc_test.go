package ecs_test

import (
	"os"
	"strings"
	"testing"
)

func TestTheGuideShowsTheCompiledExample(t *testing.T) {
	read := func(path string) string { return strings.ReplaceAll(string(must(os.ReadFile(path))), "\r\n", "\n") }
	example := read("example_orchard_test.go")
	code := example[strings.Index(example, "type ("):]
	if !strings.Contains(read("../../docs/ecs.md"), "```go\n"+code+"```") {
		t.Error("docs/ecs.md differs from example_orchard_test.go; copy the example into it")
	}
}
