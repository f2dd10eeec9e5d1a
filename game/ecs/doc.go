// Package ecs is a small, typed, deterministic entity-component-system library.
//
// A [World] holds entities. Their data lives in one [Store] for each component
// type, and is found with [Join] or a [Query]. Around that core stand relations
// ([World.Link]), tags ([World.Tagged]), a [Resource] for each world-wide value,
// [Timers], a schedule of systems ([World.Step]) and the [State] that steers it,
// queued [Events], immediate [Aspects], observers ([Store.OnAdd]), a [Projection]
// for each client, [Prefabs], and saving a world ([World.Snapshot]) or one
// entity's tree ([World.Export]).
//
// The same calls in the same order give the same world, whatever the number of
// workers. The package touches no clock, file or global.
//
// # Changing things in a loop
//
// The body of any loop over this package's iterators may spawn, despawn, add,
// remove and link. A loop visits what matched when it began and still matches
// when its turn comes, once each.
//
// # Goroutines
//
// A world belongs to one goroutine at a time. Only [Concurrent] systems and
// [Keyed] handlers run on others, and they reach data through a [Task].
//
// # Errors
//
// Bad data, such as a damaged snapshot, is an error. A mistake in the program,
// such as a name registered twice or an undeclared access, is a panic. After a
// panic in a system, handler or observer the world may be half way through a
// change: drop it, or restore a snapshot.
package ecs
