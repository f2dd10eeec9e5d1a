// Package players connects those outside a zone to its systems: it brings
// characters in and out, and routes their intents and an admin's edits.
//
// It is the one package that imports the systems, and none imports it. Of its own
// it changes only a player's presence, party and target.
package players
