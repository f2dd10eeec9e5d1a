package content

// Index holds one kind of definition, such as the abilities.
type Index[T any] struct {
	List []*T // in the order written, files taken by name
	ByID map[string]*T
}

// Get is the definition with an id, or nil.
func (x *Index[T]) Get(id string) *T { return x.ByID[id] }
