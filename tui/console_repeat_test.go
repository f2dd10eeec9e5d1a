package tui

import (
	"testing"

	"example.com/undercroft/game/wire"
)

func TestADoubleClickInTheConsoleDoesNotAnswerItsOwnQuestion(t *testing.T) {
	o := newAdminServer(wire.Admin, 3)
	atConsole(t, classic, o, func(c *testClient) {
		c.each("2", "k")
		c.twice(c.clickOn("Enter Go ahead"), nil) // where the yes comes next
		c.sees("Are you sure?")
		o.did(c)
		c.click("Yes, do it")
		o.did(c, "kick P0000")
	})
}
