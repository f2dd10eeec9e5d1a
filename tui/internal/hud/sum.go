package hud

import (
	"strconv"
	"strings"
	"unicode"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// Sum is an amount of gold in short, as in "$12" or "12cr".
func Sum(words *wire.Vocabulary, amount int) string {
	before, after := roundSum(words)
	return before + strconv.Itoa(amount) + after
}

// roundSum puts a sign before the number, and letters after it.
func roundSum(words *wire.Vocabulary) (before, after string) {
	short := words.Text("{$}")
	if strings.ContainsFunc(short, unicode.IsLetter) {
		return "", short
	}
	return short, ""
}

func sumWidth(words *wire.Vocabulary, amount int) int {
	return screen.Width(words.Text("{$}")) + kit.Digits(amount)
}

func drawSum(words *wire.Vocabulary, p *kit.Pen, amount int) {
	before, after := roundSum(words)
	p.Text(before, kit.InkCaution)
	p.Number(amount, kit.InkCaution)
	p.Text(after, kit.InkCaution)
}
