package delta

import (
	"fmt"
	"math/rand/v2"
	"reflect"
)

// changer changes values at random, by reflection, so that it reaches fields that
// were added after it was written. Like a zone, it changes nothing that is shared.
type changer struct {
	*rand.Rand
	chance   float64 // that any one part changes
	pointers map[reflect.Type][]reflect.Value
}

func newChanger(seed uint64) *changer {
	return &changer{Rand: rand.New(rand.NewPCG(seed, 0)), pointers: map[reflect.Type][]reflect.Value{}}
}

func (c *changer) change(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for _, field := range v.Fields() {
			c.change(field)
		}
	case c.Float64() >= c.chance:
	case kind == reflect.Bool:
		v.SetBool(!v.Bool())
	case v.CanInt():
		v.SetInt(int64(c.number()))
	case v.CanUint():
		v.SetUint(c.number())
	case v.CanFloat():
		v.SetFloat(c.NormFloat64())
	case kind == reflect.String:
		v.SetString([]string{"", "Zoë", "\xff\x00", fmt.Sprint(c.Uint64())}[c.IntN(4)])
	case kind == reflect.Array:
		for range min(v.Len(), 40) {
			c.change(v.Index(c.IntN(v.Len())))
		}
	case kind == reflect.Slice:
		c.changeSlice(v)
	case kind == reflect.Pointer:
		c.changePointer(v)
	default:
		panic(fmt.Sprintf("the test cannot change a %v", v.Type()))
	}
}

// number is small as often as not, so that ids meet, and otherwise of any size.
func (c *changer) number() uint64 {
	if c.IntN(2) == 0 {
		return c.Uint64N(6) - 1
	}
	return c.Uint64() >> c.IntN(64)
}

func (c *changer) changeSlice(v reflect.Value) {
	length := c.IntN(5)
	next := reflect.MakeSlice(v.Type(), length, length)
	reflect.Copy(next, v)
	if c.IntN(2) == 0 {
		c.Shuffle(length, reflect.Swapper(next.Interface()))
	}
	for i := range length {
		c.change(next.Index(i))
	}
	v.Set(next)
}

func (c *changer) changePointer(v reflect.Value) {
	earlier := c.pointers[v.Type()]
	switch way := c.IntN(5); {
	case way == 0:
		v.SetZero()
	case way == 1 && len(earlier) > 0:
		v.Set(earlier[c.IntN(len(earlier))])
	default:
		next := reflect.New(v.Type().Elem())
		if !v.IsNil() {
			next.Elem().Set(v.Elem())
		}
		c.change(next.Elem())
		v.Set(next)
		c.pointers[v.Type()] = append(earlier, next)
	}
}

// difference is the path to the first place where two values differ, or empty.
// A nil slice equals an empty one.
func difference(a, b reflect.Value) string {
	switch a.Kind() {
	case reflect.Struct:
		for i := range a.NumField() {
			if path := difference(a.Field(i), b.Field(i)); path != "" {
				return "." + a.Type().Field(i).Name + path
			}
		}
	case reflect.Slice, reflect.Array:
		if a.Len() != b.Len() {
			return fmt.Sprintf(": lengths %d and %d", a.Len(), b.Len())
		}
		for i := range a.Len() {
			if path := difference(a.Index(i), b.Index(i)); path != "" {
				return fmt.Sprintf("[%d]%s", i, path)
			}
		}
	case reflect.Pointer:
		if a.IsNil() != b.IsNil() {
			return ": only one is nil"
		}
		if !a.IsNil() {
			return difference(a.Elem(), b.Elem())
		}
	default:
		if !a.Equal(b) {
			return fmt.Sprintf(": %v and %v", a, b)
		}
	}
	return ""
}
