package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
)

// tutorialFile finds the file that a paragraph of the tutorial tells its reader to change.
var tutorialFile = regexp.MustCompile("`(mygame/\\w+\\.toml)`")

// The tutorial is followed as a reader would follow it. A toml block goes at the end of the
// file that the paragraph before it names, and a diff block changes that. A console block is
// run, and an sh block only parsed. The pack must load after each step, but for a planned slip.
func TestTheTutorialCanBeFollowed(t *testing.T) {
	blocks := codeBlocks(t, "../../docs/tutorial.md")
	t.Chdir(t.TempDir())
	for _, block := range blocks {
		if err := followStep(block); err != nil {
			t.Fatalf("tutorial.md:%d: %v", block.line, err)
		}
		if _, err := loadPack("mygame"); err != nil && !strings.Contains(block.text, "bitte") {
			t.Fatalf("after tutorial.md:%d, %v", block.line, err)
		}
	}
}

func followStep(block codeBlock) error {
	switch block.language {
	case "console":
		return runTranscript(block.text)
	case "sh":
		_, err := newParser().Parse(strings.Fields(block.text)[1:])
		return err
	case "toml":
		return editNamedFile(block.lead, func(text string) (string, error) { return text + block.text, nil })
	case "diff":
		return editNamedFile(block.lead, func(text string) (string, error) { return applyDiff(text, block.text) })
	}
	return fmt.Errorf("a block of %q cannot be followed", block.language)
}

func editNamedFile(paragraph string, edit func(string) (string, error)) error {
	name := tutorialFile.FindStringSubmatch(paragraph)
	if name == nil {
		return fmt.Errorf("%q names no file", paragraph)
	}
	before, err := os.ReadFile(name[1])
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	after, err := edit(string(before))
	if err != nil {
		return err
	}
	return os.WriteFile(name[1], []byte(after), 0o600)
}

// applyDiff makes a change, which must have just one place in the text.
func applyDiff(text, diff string) (string, error) {
	var before, after string
	for line := range strings.Lines(diff) {
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	if places := strings.Count(text, before); places != 1 {
		return "", fmt.Errorf("the file has this %d times:\n%s", places, before)
	}
	return strings.Replace(text, before, after, 1), nil
}

// runTranscript runs each command, and holds it to the output that follows. There "..."
// stands for part of a line or, by itself, for any number of lines.
func runTranscript(transcript string) error {
	for _, entry := range strings.Split(transcript, "$ undercroft ")[1:] {
		command, quoted, _ := strings.Cut(entry, "\n")
		pattern := strings.ReplaceAll(regexp.QuoteMeta(quoted), `\.\.\.`, ".*")
		pattern = regexp.MustCompile(`(?m)^\.\*\n`).ReplaceAllString(pattern, "(.*\n)*")
		if got := outputOf(strings.Fields(command)); !regexp.MustCompile("^" + pattern + "$").MatchString(got) {
			return fmt.Errorf("%s printed\n%s\nand not\n%s", command, got, quoted)
		}
	}
	return nil
}

// outputOf is all that a command prints, with its error.
func outputOf(args []string) string {
	var out strings.Builder
	parser := newParser()
	parser.Stdout, parser.Stderr = &out, &out
	command, err := parser.Parse(args)
	if err == nil {
		err = command.Run()
	}
	if err != nil {
		fmt.Fprintf(&out, "undercroft: %v\n", err)
	}
	return out.String()
}
