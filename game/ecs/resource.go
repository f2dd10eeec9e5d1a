package ecs

// Resource is a world's one value of type T, such as its map or its clock.
type Resource[T any] struct {
	w     *World
	name  string
	value T
}

// NewResource gives w its T, under the name that snapshots use. It panics if w
// already has the name or the type.
func NewResource[T any](w *World, name string, value T) *Resource[T] {
	mustBeFirst[*Resource[T], T](w)
	r := &Resource[T]{w: w, name: name, value: value}
	w.register(r)
	return r
}

// Name is the name that the resource was registered under.
func (r *Resource[T]) Name() string { return r.name }

// Get returns the value. The pointer never goes stale.
func (r *Resource[T]) Get() *T {
	r.w.mustBeSerial()
	return &r.value
}

// Read returns the value to a task that declared it. Whatever the copy points
// to is shared, and must not be changed.
func (r *Resource[T]) Read(t *Task) T {
	t.mustRead(r)
	return r.value
}

// Write returns the value to a task that declared it among its writes.
func (r *Resource[T]) Write(t *Task) *T {
	t.mustWrite(r)
	return &r.value
}

func (r *Resource[T]) world() *World { return r.w }
func (r *Resource[T]) size() int     { return 1 }
