// The kernel for x86-64 processors with AVX2, FMA and F16C: most since 2013.

#include "kernel.h"

#ifdef __x86_64__

#include <cpuid.h>
#include <immintrin.h>

#define LANES 8
#define TILE_HEIGHT TILE_ROWS
#define TILE_VECTORS 2
#define BLOCK_DEPTH 256
#define TARGET __attribute__((target("avx2,fma,f16c")))
#include "kernel_ops.h"

INLINE floats widen(const uint16_t *halves) { return _mm256_cvtph_ps(_mm_loadu_si128((const __m128i *)halves)); }

const kernel *vit_avx2(void) {
	static const kernel avx2 = {multiply, normalize, softmax, gelu};
	unsigned a, b, c, d;
	return __get_cpuid(1, &a, &b, &c, &d) && (c & bit_F16C) ? &avx2 : NULL;
}

#else

const kernel *vit_avx2(void) { return NULL; }

#endif
