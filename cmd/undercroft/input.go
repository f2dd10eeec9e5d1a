package main

import (
	"errors"
	"io"
	"os"

	"github.com/charmbracelet/x/term"
)

// standardStream, in place of a file, is standard input or output.
const standardStream = "-"

// openInput opens a file argument, and says what to call it.
func openInput(file string) (input io.ReadCloser, name string, err error) {
	if file != standardStream {
		input, err = os.Open(file)
		return input, file, err
	}
	if term.IsTerminal(os.Stdin.Fd()) {
		return nil, "", errors.New("standard input is a terminal; send a file to it, or name one in place of -")
	}
	return io.NopCloser(os.Stdin), "standard input", nil
}
