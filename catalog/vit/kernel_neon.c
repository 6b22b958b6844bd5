// The kernel for arm64, where every processor has NEON.

#include "kernel.h"

#ifdef __aarch64__

// GCC's first scheduling pass moves loads ahead until the sums no longer fit in the registers.
#ifndef __clang__
#pragma GCC optimize("no-schedule-insns")
#endif

#include <arm_neon.h>

#define LANES 4
#define TILE_HEIGHT TILE_ROWS
#define TILE_VECTORS 4
#define BLOCK_DEPTH 256
#define TARGET
#include "kernel_ops.h"

INLINE floats widen(const uint16_t *halves) { return (floats)vcvt_f32_f16(vreinterpret_f16_u16(vld1_u16(halves))); }

const kernel *vit_neon(void) {
	static const kernel neon = {multiply, normalize, softmax, gelu};
	return &neon;
}

#else

const kernel *vit_neon(void) { return NULL; }

#endif
