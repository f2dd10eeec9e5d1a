package rig

import "regexp"

var (
	codeText  = regexp.MustCompile(`\b[0-9A-Z]{4}(-[0-9A-Z]{4}){3}\b`)
	levelText = regexp.MustCompile(`level (\d+) *[│├]`)
)

// Code returns the account code that the screen shows, or "".
func (s Screen) Code() string { return codeText.FindString(s.text) }

// Level returns the level in the sidebar of a full-size window, or 0.
func (s Screen) Level() int { return s.numbers(levelText)[0] }

// WaitCode returns the first code that the screen shows.
func (c *Client) WaitCode() string {
	c.t.Helper()
	return c.Wait("a code", func(s Screen) bool { return s.Code() != "" }).Code()
}

// Quit leaves the game, and returns the code that the player is left with.
func (c *Client) Quit() string {
	c.t.Helper()
	c.Press(CtrlC)
	if status := c.Exit(); status != 0 {
		c.t.Errorf("%s left with status %d", c.name, status)
	}
	return c.WaitCode()
}

// Redeem gives a code at the first screen. It does not wait for the answer.
func (c *Client) Redeem(code string) {
	c.t.Helper()
	c.WaitFor("Enter")
	c.Press(Tab + code + Enter)
}
