// Package combat has the systems of fighting, which players and creatures share:
// stats and vitals, auras, casting, wind-ups, shots, tethers, openings, effects, damage
// and death.
//
// It changes fighters' stats, vitals, cooldowns, auras and wind-ups, and a
// player's target. It moves, angers, summons and pays nobody itself: for that it
// asks the interfaces that it declares.
package combat
