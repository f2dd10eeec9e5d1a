// Package state declares the components, resources and events that a zone's
// systems share. It decides nothing: its methods only read a store, or queue an
// event or a timer.
//
// Replays hold snapshots of these types, and are decoded by the names of their
// fields, so a field keeps its name or gets a JSON tag with the old one. Fields
// tagged "-" are worked out again after a snapshot is restored.
package state
