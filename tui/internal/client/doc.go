// Package client is what one client knows, and what it may ask. [State] holds the
// newest view with its clock, the log, chat, the party and the settings. [Server]
// sends intents and requests over a [Link].
//
// It draws nothing and reads no keys. Of the kit it uses only the kind of device.
package client
