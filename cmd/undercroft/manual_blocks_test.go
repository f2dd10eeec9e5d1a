package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// codeBlock is a fenced block of a page of the manual.
type codeBlock struct {
	language, text string
	line           int    // of its opening fence
	lead           string // the paragraph before it
}

var fencedBlock = regexp.MustCompile("(?ms)^ *```(\\w*)\n(.*?)^ *```$")

// codeBlocks reads the blocks of a page, in order.
func codeBlocks(t *testing.T, path string) (blocks []codeBlock) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	page := strings.ReplaceAll(string(data), "\r\n", "\n")
	for _, at := range fencedBlock.FindAllStringSubmatchIndex(page, -1) {
		before := page[:at[0]]
		paragraphs := strings.Split(strings.TrimSpace(before), "\n\n")
		blocks = append(blocks, codeBlock{
			language: page[at[2]:at[3]],
			text:     page[at[4]:at[5]],
			line:     strings.Count(before, "\n") + 1,
			lead:     paragraphs[len(paragraphs)-1],
		})
	}
	return blocks
}
