//go:build !cgo

package vit

// A binary built without cgo cannot open a closet, and says so before it reads any photo.
const needsCgo = "vit: built without cgo"

type kernel struct{ name string }

func fastest() kernel { return kernel{"none"} }

func (kernel) multiply(view, view, *Matrix) { panic(needsCgo) }
func (kernel) normalize(view, view, norm)   { panic(needsCgo) }
func (kernel) softmax(view, float32)        { panic(needsCgo) }
func (kernel) gelu(view, bool)              { panic(needsCgo) }
