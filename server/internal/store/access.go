package store

import (
	"context"
	"fmt"
	"os"
	"slices"
)

// Access is who is let into a world and who is kept out, as of one moment.
type Access struct {
	World       World
	Sanctions   []Sanction // the bans and mutes in force
	Credentials []Credential
	Accounts    map[AccountID]string // the name of each one's oldest character
	Maintenance bool
	Entry       EntryPolicy
	Passes      []Pass
}

// Credential is a key or a code that opens an account.
type Credential struct {
	Account AccountID
	Key     string // a fingerprint, or empty for a code
	Code    string // a hash, or empty for a key
}

// ReadAccess reads the SQLite database in dir, of any format, and changes
// nothing there. It works on a copy in scratch. No server may be running on dir.
func ReadAccess(ctx context.Context, dir, scratch string) (Access, error) {
	stage, err := os.MkdirTemp(scratch, "access-*")
	if err != nil {
		return Access{}, err
	}
	defer os.RemoveAll(stage)
	s, err := openDuplicate(ctx, dir, stage)
	if err != nil {
		return Access{}, err
	}
	defer s.Close()
	access, err := s.access(ctx)
	if err != nil {
		return Access{}, fmt.Errorf("reading who has access: %w", err)
	}
	return access, nil
}

func (s *Store) access(ctx context.Context) (a Access, err error) {
	a.World, err = s.World(ctx)
	if err != nil {
		return a, err
	}
	a.Maintenance, _, err = s.Maintenance(ctx)
	if err != nil {
		return a, err
	}
	a.Entry, err = s.GuestList().Policy(ctx)
	if err != nil {
		return a, err
	}
	a.Passes, err = s.GuestList().Passes(ctx)
	if err != nil {
		return a, err
	}
	for _, penalty := range []Penalty{Ban, Mute} {
		some, err := s.Sanctions().All(ctx, penalty)
		if err != nil {
			return a, err
		}
		slices.Reverse(some)
		a.Sanctions = append(a.Sanctions, some...)
	}
	a.Credentials, err = s.allCredentials(ctx)
	if err != nil {
		return a, err
	}
	a.Accounts, err = s.accountNames(ctx)
	return a, err
}

func (s *Store) allCredentials(ctx context.Context) ([]Credential, error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT account, fingerprint, '' FROM account_keys
		UNION ALL SELECT account, '', hash FROM account_codes ORDER BY 1, 2`)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, c *Credential) error { return row.Scan(&c.Account, &c.Key, &c.Code) })
}

func (s *Store) accountNames(ctx context.Context) (map[AccountID]string, error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT account, name FROM characters ORDER BY id DESC`)
	if err != nil {
		return nil, err
	}
	people, err := collect(rows, func(row scanner, p *Person) error { return row.Scan(&p.Account, &p.Name) })
	names := map[AccountID]string{}
	for _, p := range people {
		names[p.Account] = p.Name
	}
	return names, err
}
