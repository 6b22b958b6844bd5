// The kernel for x86-64 processors with AVX-512: Xeon since 2017, and AMD since Zen 4.

#include "kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

#define LANES 16
#define TILE_HEIGHT (2 * TILE_ROWS)
#define TILE_VECTORS 2
#define BLOCK_DEPTH 192
#define TARGET __attribute__((target("avx512f,fma")))
#include "kernel_ops.h"

INLINE floats widen(const uint16_t *halves) { return _mm512_cvtph_ps(_mm256_loadu_si256((const __m256i *)halves)); }

const kernel *vit_avx512(void) {
	static const kernel avx512 = {multiply, normalize, softmax, gelu};
	return &avx512;
}

#else

const kernel *vit_avx512(void) { return NULL; }

#endif
