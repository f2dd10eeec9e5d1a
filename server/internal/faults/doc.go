// Package faults is a seeded simulation of the world under faults, and holds only tests.
//
// Bots play on real hosts, connections, save queues and cluster nodes over a real SQLite
// store, on the clock of testing/synctest. The simulation stands in for the doors and
// sessions, for NATS, and for the table of nodes that only PostgreSQL has.
//
// Go does not seed the order of goroutines, but that clock moves only once they all wait. So
// each message, query and turn of a bot first waits for a time that is drawn, to the nanosecond,
// from the seed and from what it is. One thing then happens at each instant, and the seed
// decides their order.
package faults
