// The arithmetic of a transformer. Every matrix is float32, row after row, and
// its stride is the distance from one row to the next, in values.

#include <stddef.h>
#include <stdint.h>

enum {
	// A packed matrix is a run of panels, each of PANEL columns and stored row
	// after row. The last panel is filled up with zeros.
	PANEL = 16,
	// A product is computed TILE_ROWS rows at a time, or twice as many.
	TILE_ROWS = 6,
};

// A kernel is the same operations, compiled for one kind of processor.
typedef struct {
	// out = in × weights + bias, where weights is packed, depth × columns, and
	// holds half-precision values if half is set. bias may be NULL.
	void (*multiply)(float *out, ptrdiff_t out_stride, const float *in, ptrdiff_t in_stride, int rows, int depth,
	                 int columns, const void *weights, int half, const float *bias);
	// Layer normalization of each row.
	void (*normalize)(float *out, ptrdiff_t out_stride, const float *in, ptrdiff_t in_stride, int rows, int columns,
	                  const float *gain, const float *bias, float epsilon);
	// Replaces each row by the softmax of scale × row. scale is positive.
	void (*softmax)(float *values, ptrdiff_t stride, int rows, int columns, float scale);
	// Replaces each value by its GELU, or by the tanh approximation of it.
	void (*gelu)(float *values, ptrdiff_t stride, int rows, int columns, int approximate);
} kernel;

extern const kernel vit_portable;

// These return NULL when the build is for another processor. The caller checks
// for AVX-512F, or for AVX2 and FMA.
const kernel *vit_avx512(void);
const kernel *vit_avx2(void);
const kernel *vit_neon(void);
