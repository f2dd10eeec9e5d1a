// Package runs has the systems that make a zone a floor of a run: who is in it, when it
// stands still, its hunter, its stairs and its tallies. They keep the run's document in
// the zone's state, and give out a copy whenever it must be saved. Of the rest of the
// zone they change only who is there.
//
// Most of them have a Review, which follows each input and each step and looks at what
// has come of it. So no other system has to tell them anything.
package runs
