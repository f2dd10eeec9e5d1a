// Package graves has the systems that show players where others died, and that raise a
// ghost from a grave in a run. They change the players' graves, the floor's graveyard and
// the graves in the run's document, and give a ghost's prize.
//
// A grave is a trace and no body. It takes no dice and blocks nothing, so until one is
// disturbed a floor plays exactly as it would without.
package graves
