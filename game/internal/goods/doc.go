// Package goods has the systems of items and gold: bags, gear, consumables, what
// lies on the ground, a party's rolls, merchants, trade and mail.
//
// It alone makes, moves and destroys items and changes gold, and it raises an
// event for each change by which all can be accounted for. Whatever puts an item into
// a bag or a mailbox, takes one out or changes a purse takes a [record.Cause], and
// writes the movement in the character's history. For the rest, such as what gear does
// to stats, it asks the interfaces that it declares.
package goods
