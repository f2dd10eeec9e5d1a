package delta

import (
	"reflect"
	"slices"
)

// cacheSize is more than the kinds of creature and fixture on a floor.
const cacheSize = 128

// cache holds the pointers that were sent last. Both ends add the same ones in
// the same order, so a place in it means the same to each.
type cache struct {
	pointers []reflect.Value
	added    int
}

// add takes the place of the oldest, once the cache is full.
func (c *cache) add(p reflect.Value) {
	own := p.Elem().Addr() // p itself stands for a field, which will change
	if len(c.pointers) < cacheSize {
		c.pointers = append(c.pointers, own)
	} else {
		c.pointers[c.added%cacheSize] = own
	}
	c.added++
}

// find returns a pointer's place, or -1.
func (c *cache) find(p reflect.Value) int {
	return slices.IndexFunc(c.pointers, func(q reflect.Value) bool { return q.Pointer() == p.Pointer() })
}
