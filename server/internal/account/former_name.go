package account

import (
	"context"

	"example.com/undercroft/server/internal/store"
)

// FormerBearer finds who has lately given up a name, or returns store.ErrNotFound. Of a
// character that has been deleted there is only the Account.
func FormerBearer(ctx context.Context, s *store.Store, name string) (store.Person, error) {
	return s.People().FormerBearer(ctx, skeleton(name))
}
