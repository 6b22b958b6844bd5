package vit

/*
#cgo CFLAGS: -O2
#cgo LDFLAGS: -lm
#include "kernel.h"

// Go cannot call through a C function pointer.
static void call_multiply(const kernel *k, float *out, ptrdiff_t out_stride, const float *in, ptrdiff_t in_stride,
                          int rows, int depth, int columns, const void *weights, int half, const float *bias) {
	k->multiply(out, out_stride, in, in_stride, rows, depth, columns, weights, half, bias);
}
static void call_normalize(const kernel *k, float *out, ptrdiff_t out_stride, const float *in, ptrdiff_t in_stride,
                           int rows, int columns, const float *gain, const float *bias, float epsilon) {
	k->normalize(out, out_stride, in, in_stride, rows, columns, gain, bias, epsilon);
}
static void call_softmax(const kernel *k, float *values, ptrdiff_t stride, int rows, int columns, float scale) {
	k->softmax(values, stride, rows, columns, scale);
}
static void call_gelu(const kernel *k, float *values, ptrdiff_t stride, int rows, int columns, int approximate) {
	k->gelu(values, stride, rows, columns, approximate);
}
static const kernel *portable(void) { return &vit_portable; }
*/
import "C"

import (
	"sync"
	"unsafe"

	"golang.org/x/sys/cpu"
)

// Each of these fails to compile if Go and C disagree about the layout.
var (
	_ [panelWidth]struct{} = [C.PANEL]struct{}{}
	_ [tileRows]struct{}   = [C.TILE_ROWS]struct{}{}
)

// kernel is the C code for one kind of processor.
type kernel struct {
	name string
	ops  *C.kernel
}

// kernels lists those that this processor can run, the fastest first.
func kernels() []kernel {
	var found []kernel
	if ops := C.vit_avx512(); ops != nil && cpu.X86.HasAVX512F {
		found = append(found, kernel{"avx512", ops})
	}
	if ops := C.vit_avx2(); ops != nil && cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		found = append(found, kernel{"avx2", ops})
	}
	if ops := C.vit_neon(); ops != nil {
		found = append(found, kernel{"neon", ops})
	}
	return append(found, kernel{"portable", C.portable()})
}

var fastest = sync.OnceValue(func() kernel { return kernels()[0] })

// multiply sets out to in × m, plus m's bias.
func (k kernel) multiply(out, in view, m *Matrix) {
	weights, half := unsafe.Pointer(unsafe.SliceData(m.floats)), m.halves != nil
	if half {
		weights = unsafe.Pointer(unsafe.SliceData(m.halves))
	}
	C.call_multiply(k.ops, pointer(out.values), C.ptrdiff_t(out.stride), pointer(in.values), C.ptrdiff_t(in.stride),
		C.int(in.rows), C.int(m.inputs), C.int(m.outputs), weights, flag(half), pointer(m.bias))
}

func (k kernel) normalize(out, in view, n norm) {
	C.call_normalize(k.ops, pointer(out.values), C.ptrdiff_t(out.stride), pointer(in.values), C.ptrdiff_t(in.stride),
		C.int(in.rows), C.int(in.columns), pointer(n.gain), pointer(n.bias), normEpsilon)
}

func (k kernel) softmax(v view, scale float32) {
	C.call_softmax(k.ops, pointer(v.values), C.ptrdiff_t(v.stride), C.int(v.rows), C.int(v.columns), C.float(scale))
}

func (k kernel) gelu(v view, approximate bool) {
	C.call_gelu(k.ops, pointer(v.values), C.ptrdiff_t(v.stride), C.int(v.rows), C.int(v.columns), flag(approximate))
}

func pointer(values []float32) *C.float { return (*C.float)(unsafe.SliceData(values)) }

func flag(set bool) C.int {
	if set {
		return 1
	}
	return 0
}
