// Package sample has the views and events that the tests of tui and its parts share.
// Only tests import it.
package sample
