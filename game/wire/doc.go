// Package wire is the vocabulary of the bus, as plain data: the intents and
// requests that a client sends, and the views, events and replies that come
// back. It imports only the standard library and holds no game rule.
//
// A value that has been sent is never changed again, by either side. That is
// what lets views share their charts and sheets, and lets a receiver tell that
// one is unchanged by comparing pointers.
package wire
