package sshd

import "time"

// How long the door waits for a client. The watchdog may take up to watchdogEvery
// longer to notice.
const (
	watchdogEvery = time.Second

	// greetWithin is for the client's version line, which needs no person.
	greetWithin = 10 * time.Second
	// startWithin is how long a connection may be without a running session. It
	// includes a person's time over the host-key question and a passphrase.
	startWithin = 2 * time.Minute
	// scannerStartWithin takes its place once a likely scanner has logged in, and
	// scannerLinger once that has sat through a game without a key.
	scannerStartWithin = 12 * time.Second
	scannerLinger      = 500 * time.Millisecond
	// A client that has been quiet for pingAfter is sent a keep-alive, and one
	// that is still quiet at answerWithin has gone.
	pingAfter    = 15 * time.Second
	answerWithin = 45 * time.Second
	// readWithin is how long one write may wait for the client to read.
	readWithin = 30 * time.Second
	// expelledReadWithin takes its place for a client that an admin has sent away.
	expelledReadWithin = 600 * time.Millisecond

	commandWithin = 10 * time.Second // for the game to answer a command
	adminWithin   = time.Minute      // likewise; some commands listen for a while
	refuseWithin  = time.Second      // for a refused client to read why
	shutdownGrace = 2 * time.Second  // for terminals to be restored
	acceptPause   = 100 * time.Millisecond
)

// How much a client may ask for.
const (
	maxAuthTries = 32 // an agent may hold many keys of kinds that we cannot check
	maxChannels  = 4  // at once, on one connection; several if the client multiplexes
	maxRejected  = 32 // channels turned down, before the connection is too
	maxEnv       = 64 // variables for one session
	maxEnvBytes  = 512
	maxRequest   = 4096 // bytes in a command, or in a request for a terminal
	maxUserBytes = 64
	maxRefusals  = 64 // being delivered at once; any more are simply closed

	// Channels beyond this rate wait. Each can run a command that costs a query.
	channelsPerSecond = 10
	channelBurst      = 30
)
