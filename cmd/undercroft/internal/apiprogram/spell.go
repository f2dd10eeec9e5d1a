package main

import (
	"cmp"
	"fmt"
	"go/token"
	"go/types"
	"regexp"
	"strings"
)

// speller spells types as a program outside the module would.
type speller struct {
	aliases map[string]string // the public name of a hidden type, both with their paths
	names   map[string]string // of packages, by path
	imports map[string]bool   // the paths that have been used
}

var qualifiedName = regexp.MustCompile(`(\w[\w./-]*)\.(\w+)`)

func newSpeller(api []types.Object) *speller {
	s := &speller{aliases: map[string]string{}, names: map[string]string{}, imports: map[string]bool{}}
	for _, object := range api {
		s.qualify(object.Pkg())
		alias, ok := object.Type().(*types.Alias)
		if !ok || alias.Obj() != object {
			continue
		}
		if target, ok := types.Unalias(alias).(*types.Named); ok && target.TypeArgs() == nil {
			s.aliases[fullName(target.Obj())] = fullName(object)
		}
	}
	return s
}

func fullName(object types.Object) string { return object.Pkg().Path() + "." + object.Name() }

func (s *speller) qualify(pkg *types.Package) string {
	s.names[pkg.Path()] = pkg.Name()
	return pkg.Path()
}

// name spells an exported object.
func (s *speller) name(object types.Object) string {
	s.imports[object.Pkg().Path()] = true
	return object.Pkg().Name() + "." + object.Name()
}

// spell returns "" for a type that an outside program cannot name.
func (s *speller) spell(t types.Type) string {
	var paths []string
	hidden := false
	text := qualifiedName.ReplaceAllStringFunc(types.TypeString(t, s.qualify), func(name string) string {
		parts := qualifiedName.FindStringSubmatch(cmp.Or(s.aliases[name], name))
		hidden = hidden || isInternal(parts[1]) || !token.IsExported(parts[2])
		paths = append(paths, parts[1])
		return s.names[parts[1]] + "." + parts[2]
	})
	if hidden {
		return ""
	}
	for _, path := range paths {
		s.imports[path] = true
	}
	return text
}

// typeParams spells a list as it is declared, "[K comparable]", and as it is passed on, "[K]".
func (s *speller) typeParams(list *types.TypeParamList) (declared, passed string) {
	if list.Len() == 0 {
		return "", ""
	}
	var declarations, names []string
	for param := range list.TypeParams() {
		declarations = append(declarations, fmt.Sprint(param, " ", s.spell(param.Constraint())))
		names = append(names, param.String())
	}
	return "[" + strings.Join(declarations, ", ") + "]", "[" + strings.Join(names, ", ") + "]"
}
