// The kernel for any processor: the compiler uses only what all of its kind have.

#include "kernel.h"

#define LANES 4
#define TILE_HEIGHT TILE_ROWS
#define TILE_VECTORS 2
#define BLOCK_DEPTH 256
#define TARGET
#include "kernel_ops.h"

// widen does not handle infinities and NaNs, which Convert refuses.
INLINE floats widen(const uint16_t *halves) {
	ints bits = {halves[0], halves[1], halves[2], halves[3]};
	ints size = bits & 0x7fff;
	floats normal = (floats)((size << 13) + ((127 - 15) << 23));
	floats subnormal = (floats)((size << 13) + ((127 - 14) << 23)) - 0x1p-14f;
	floats value = choose(size < 0x400, subnormal, normal);
	return choose(bits > 0x7fff, -value, value);
}

const kernel vit_portable = {multiply, normalize, softmax, gelu};
