// Package duels has players agree to fight each other, and ends what they have agreed. It
// changes challenges and duellists, gives back the health that rivals took, and takes a
// floor's toll. The board turns a duel into who may harm whom.
package duels
