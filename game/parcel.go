package game

import "example.com/undercroft/game/internal/record"

// Parcel is an item, gold or both on the way from one character to another.
type Parcel = record.Parcel

// ParcelDays is how long a parcel waits before it goes back. It is zero if the pack has no parcels.
func (p *Pack) ParcelDays() int { return p.defs.Goods.ParcelDays }

// ContentsOf is what to call all that is in a parcel, such as "short sword and 12 gold".
func (p *Pack) ContentsOf(parcel Parcel) string { return record.Contents(p.defs, parcel) }
