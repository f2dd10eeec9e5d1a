package wire

// CopyFrom makes v the same as another view. It uses v's own slices again, so the
// two share only what never changes: all that a pointer leads to, and the
// slices inside a Telegraph, a Projectile or a Stake.
func (v *View) CopyFrom(from *View) {
	actors, telegraphs, loot, party, stakes := v.Actors, v.Telegraphs, v.Loot, v.Party, v.Stakes
	exits, vitals, auras := v.Exits, v.Self.Vitals, v.Self.Auras
	pings := v.Pings
	projectiles := v.Projectiles
	traces := v.Traces
	*v = *from
	v.Traces = append(traces[:0], from.Traces...)
	v.Projectiles = append(projectiles[:0], from.Projectiles...)
	v.Pings = append(pings[:0], from.Pings...)
	v.Exits = append(exits[:0], from.Exits...)
	v.Actors = append(actors[:0], from.Actors...)
	v.Telegraphs = append(telegraphs[:0], from.Telegraphs...)
	v.Loot = append(loot[:0], from.Loot...)
	v.Party = append(party[:0], from.Party...)
	v.Stakes = append(stakes[:0], from.Stakes...)
	v.Self.Vitals = append(vitals[:0], from.Self.Vitals...)
	v.Self.Auras = append(auras[:0], from.Self.Auras...)
}

// Clone returns a copy of v that may be kept, or nil if v is nil.
func (v *View) Clone() *View {
	if v == nil {
		return nil
	}
	clone := new(View)
	clone.CopyFrom(v)
	return clone
}
