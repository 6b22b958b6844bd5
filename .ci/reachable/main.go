// Reachable lists the exported fields and methods of the internal types whose values a
// program can exchange with the module's other packages. It reads the module in the current
// folder. apidiff compares such types by name alone. Packages of test support are left
// out, because web/webtest gives tests the whole application.
package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"log"
	"os"
	"os/exec"
	"strings"
)

func main() {
	list := exec.Command("go", "list", "-export", "-f", "{{.ImportPath}} {{.Export}}", "./...")
	list.Stderr = os.Stderr
	out, err := list.Output()
	if err != nil {
		log.Fatal(err)
	}
	exports := map[string]string{}
	for line := range strings.Lines(string(out)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[path] = file
	}
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	seen := visited{}
	for path, file := range exports {
		if file == "" || isInternal(path) || strings.HasSuffix(path, "test") {
			continue
		}
		pkg, err := packages.Import(path)
		if err != nil {
			log.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			if token.IsExported(name) {
				seen.walk(pkg.Scope().Lookup(name).Type())
			}
		}
	}
}

func isInternal(path string) bool { return strings.Contains(path, "/internal/") }

type visited map[*types.Named]bool

// walk visits the types of the values that a value of type t gives access to.
func (seen visited) walk(t types.Type) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		seen.named(t)
	case *types.Map:
		seen.walk(t.Key())
		seen.walk(t.Elem())
	case interface{ Elem() types.Type }:
		seen.walk(t.Elem())
	case *types.Struct:
		for field := range t.Fields() {
			if field.Exported() || field.Embedded() {
				seen.walk(field.Type())
			}
		}
	case *types.Signature:
		for result := range t.Results().Variables() {
			seen.walk(result.Type())
		}
		// A program can fill in an argument that is plain data, but cannot make an App or a Model.
		for param := range t.Params().Variables() {
			if strings.Contains(param.Type().String(), "internal/wardrobe.") {
				seen.walk(param.Type())
			}
		}
	}
}

// named walks a type of this module, and prints its members if it is internal.
func (seen visited) named(t *types.Named) {
	for arg := range t.TypeArgs().Types() {
		seen.walk(arg)
	}
	t = t.Origin()
	pkg := t.Obj().Pkg()
	if seen[t] || pkg == nil || !strings.HasPrefix(pkg.Path(), "wardrobe/") {
		return
	}
	seen[t] = true
	seen.walk(t.Underlying())
	for _, member := range members(t) {
		if !member.Exported() {
			continue
		}
		seen.walk(member.Type())
		if isInternal(pkg.Path()) {
			fmt.Printf("%s.%s.%s %s\n", pkg.Name(), t.Obj().Name(), member.Name(), describe(member.Type()))
		}
	}
}

func members(t *types.Named) (all []types.Object) {
	if s, ok := t.Underlying().(*types.Struct); ok {
		for field := range s.Fields() {
			all = append(all, field)
		}
	}
	for _, receiver := range []types.Type{t, types.NewPointer(t)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			all = append(all, method.Obj())
		}
	}
	return all
}

// describe writes a type without the names of parameters and results, which may change.
func describe(t types.Type) string {
	if f, ok := t.(*types.Signature); ok {
		t = types.NewSignatureType(nil, nil, nil, unnamed(f.Params()), unnamed(f.Results()), f.Variadic())
	}
	return types.TypeString(t, (*types.Package).Name)
}

func unnamed(tuple *types.Tuple) *types.Tuple {
	var vars []*types.Var
	for v := range tuple.Variables() {
		vars = append(vars, types.NewParam(token.NoPos, nil, "", v.Type()))
	}
	return types.NewTuple(vars...)
}
