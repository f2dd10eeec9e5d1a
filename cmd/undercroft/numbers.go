package main

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"
	"github.com/dustin/go-humanize"
)

// numbers reads the flags that take a number, a time or a size. Kong's own readers take
// "-1" for a flag, and complain in terms of Go's types.
func numbers() []kong.Option {
	return []kong.Option{
		number("a whole number", strconv.Atoi),
		number(fmt.Sprint("a whole number from 0 to ", uint64(math.MaxUint64)), func(text string) (uint64, error) {
			return strconv.ParseUint(text, 10, 64)
		}),
		number("a time with its unit, as in 90s, 30m or 2h", time.ParseDuration),
		number("a size with its unit, as in 500MB or 2GB", parseByteCount),
	}
}

// byteCount is the value of a flag that takes a size.
type byteCount int64

func parseByteCount(text string) (byteCount, error) {
	bytes, err := humanize.ParseBytes(text)
	return byteCount(min(bytes, math.MaxInt64)), err
}

// number has parse read every flag of type T, and says what is wanted if it cannot.
func number[T any](wanted string, parse func(string) (T, error)) kong.Option {
	return kong.TypeMapper(reflect.TypeFor[T](), kong.MapperFunc(func(ctx *kong.DecodeContext, target reflect.Value) error {
		token := ctx.Scan.Pop()
		if token.IsEOL() || strings.HasPrefix(token.String(), "--") {
			return fmt.Errorf("give %s", wanted)
		}
		text := fmt.Sprint(token.Value)
		value, err := parse(text)
		if err != nil {
			return fmt.Errorf("%q will not do; give %s", text, wanted)
		}
		target.Set(reflect.ValueOf(value))
		return nil
	}))
}
