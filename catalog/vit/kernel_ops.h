// The operations of kernel.h, written with the vector extensions of GCC and
// Clang. The file that includes this one defines:
//
//   LANES         the floats in a vector
//   TILE_HEIGHT   the rows of a tile whose sums fit in the registers: TILE_ROWS or twice that
//   TILE_VECTORS  the vectors across that tile: part of a panel, one or two
//   BLOCK_DEPTH   the rows of weights that stay in the first-level cache, as floats
//   TARGET        the attribute that enables the processor's instructions
//   widen         after the include: LANES half-precision values as floats

#include <math.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline)) TARGET
#define UNROLLED _Pragma("GCC unroll 12")

typedef float floats __attribute__((vector_size(4 * LANES)));
typedef int32_t ints __attribute__((vector_size(4 * LANES)));

enum {
	BLOCK_PANELS = TILE_VECTORS * LANES > PANEL ? 2 : 1,
	BLOCK_WIDTH = BLOCK_PANELS * PANEL,
	CACHE_LINE = 64,
	LINE_HALVES = CACHE_LINE / sizeof(uint16_t),
};

INLINE floats widen(const uint16_t *halves);

INLINE int smaller(int a, int b) { return a < b ? a : b; }

INLINE floats repeat(float value) { return value - (floats){0}; }

INLINE floats load(const float *from) {
	floats v;
	memcpy(&v, from, sizeof v);
	return v;
}

INLINE void store(float *to, floats v) { memcpy(to, &v, sizeof v); }

INLINE floats choose(ints mask, floats yes, floats no) { return (floats)((mask & (ints)yes) | (~mask & (ints)no)); }

#if LANES == 16 // AVX-512 can mask lanes

INLINE __mmask16 first_lanes(int count) { return (1u << count) - 1; }

INLINE floats load_some(const float *from, int count, float fill) {
	if (__builtin_expect(count >= LANES, 1)) return load(from);
	return _mm512_mask_loadu_ps(repeat(fill), first_lanes(count), from);
}

INLINE void store_some(float *to, int count, floats v) {
	if (__builtin_expect(count >= LANES, 1)) store(to, v);
	else _mm512_mask_storeu_ps(to, first_lanes(count), v);
}

INLINE floats larger(floats a, floats b) { return _mm512_max_ps(a, b); }

INLINE floats lesser(floats a, floats b) { return _mm512_min_ps(a, b); }

INLINE float sum_lanes(floats v) { return _mm512_reduce_add_ps(v); }

#else

// load_some reads at most count values, and puts fill in the other lanes.
INLINE floats load_some(const float *from, int count, float fill) {
	if (__builtin_expect(count >= LANES, 1)) return load(from);
	float lanes[LANES];
	for (int i = 0; i < LANES; i++) lanes[i] = i < count ? from[i] : fill;
	return load(lanes);
}

INLINE void store_some(float *to, int count, floats v) {
	if (__builtin_expect(count >= LANES, 1)) {
		store(to, v);
		return;
	}
	float lanes[LANES];
	store(lanes, v);
	memcpy(to, lanes, count * sizeof(float));
}

INLINE floats larger(floats a, floats b) { return choose(a > b, a, b); }

INLINE floats lesser(floats a, floats b) { return choose(a < b, a, b); }

INLINE float sum_lanes(floats v) {
	float sum = 0;
	for (int i = 0; i < LANES; i++) sum += v[i];
	return sum;
}

#endif

// exponential is e^x, to about seven digits. x is held within ±60, so that no
// later product is subnormal, which is very slow on many processors.
INLINE floats exponential(floats x) {
	x = lesser(larger(x, repeat(-60)), repeat(60));
	// x = n ln 2 + r. Adding 1.5 × 2^23 rounds n into the low bits of the float.
	floats shifted = x * 1.44269504f + 12582912.0f;
	floats n = shifted - 12582912.0f;
	floats r = x - n * 0.693359375f + n * 2.12194440e-4f;
	floats series = r * (1.0f / 720) + 1.0f / 120;
	series = series * r + 1.0f / 24;
	series = series * r + 1.0f / 6;
	series = series * r + 0.5f;
	series = series * r + 1.0f;
	series = series * r + 1.0f;
	return series * (floats)((((ints)shifted + 127) & 0xff) << 23);
}

// A block is the weights that stay in the cache while all the rows are multiplied by them.
typedef struct {
	// Its panels lie panel_stride values apart.
	const float *panels;
	ptrdiff_t panel_stride;
	int depth, columns;
} block;

// multiply_tile sets rows × b.columns values of out to start + in × b. start may
// be out itself, a row of biases with a stride of 0, or NULL. The sums fill
// height × vectors registers, so those two must be constants.
INLINE void multiply_tile(int height, int vectors, float *out, ptrdiff_t out_stride, const float *in,
                          ptrdiff_t in_stride, int rows, block b, const float *start, ptrdiff_t start_stride) {
	// A short tile repeats its last row, so that the inner loop has one form.
	const float *row[TILE_HEIGHT];
	UNROLLED for (int r = 0; r < height; r++) {
		row[r] = in + smaller(r, rows - 1) * in_stride;
		UNROLLED for (int c = 0; c < vectors * LANES; c += PANEL) {
			__builtin_prefetch(out + smaller(r, rows - 1) * out_stride + c, 1);
		}
	}
	for (int first = 0; first < PANEL; first += vectors * LANES) {
		floats sums[TILE_HEIGHT][TILE_VECTORS];
		UNROLLED for (int r = 0; r < height; r++) {
			UNROLLED for (int v = 0; v < vectors; v++) sums[r][v] = repeat(0);
		}
		_Pragma("GCC unroll 2") for (ptrdiff_t k = 0; k < b.depth; k++) {
			floats weights[TILE_VECTORS];
			UNROLLED for (int v = 0; v < vectors; v++) {
				weights[v] = load(b.panels + v * LANES / PANEL * b.panel_stride + k * PANEL + first + v * LANES % PANEL);
			}
			UNROLLED for (int r = 0; r < height; r++) {
				floats value = repeat(row[r][k]);
				UNROLLED for (int v = 0; v < vectors; v++) sums[r][v] += value * weights[v];
			}
		}
		UNROLLED for (int r = 0; r < height; r++) {
			UNROLLED for (int v = 0; v < vectors; v++) {
				int c = first + v * LANES;
				if (r >= rows || c >= b.columns) continue;
				floats sum = sums[r][v];
				if (start) sum += load_some(start + r * start_stride + c, b.columns - c, 0);
				store_some(out + r * out_stride + c, b.columns - c, sum);
			}
		}
	}
}

// multiply_rows gives up to TILE_HEIGHT rows to the smallest tile that holds them.
INLINE void multiply_rows(float *out, ptrdiff_t out_stride, const float *in, ptrdiff_t in_stride, int rows, block b,
                          const float *start, ptrdiff_t start_stride) {
	if (BLOCK_PANELS > 1 && b.columns <= PANEL) {
		multiply_tile(TILE_HEIGHT, TILE_VECTORS / BLOCK_PANELS, out, out_stride, in, in_stride, rows, b, start, start_stride);
	} else if (TILE_HEIGHT > TILE_ROWS && rows <= TILE_ROWS) {
		multiply_tile(TILE_ROWS, TILE_VECTORS, out, out_stride, in, in_stride, rows, b, start, start_stride);
	} else {
		multiply_tile(TILE_HEIGHT, TILE_VECTORS, out, out_stride, in, in_stride, rows, b, start, start_stride);
	}
}

// widen_block returns b with its half-precision panels copied to floats.
INLINE block widen_block(float *to, const uint16_t *halves, block b) {
	for (int p = 0; p * PANEL < b.columns; p++) {
		for (int i = 0; i < b.depth * PANEL; i += LANES) {
			store(to + p * BLOCK_DEPTH * PANEL + i, widen(halves + p * b.panel_stride + i));
		}
	}
	return (block){to, BLOCK_DEPTH * PANEL, b.depth, b.columns};
}

// multiply widens each block once and uses it for all the rows, while the next
// block is fetched from memory.
static TARGET void multiply(float *out, ptrdiff_t out_stride, const float *in, ptrdiff_t in_stride, int rows, int depth,
                            int columns, const void *weights, int half, const float *bias) {
	float widened[BLOCK_DEPTH * BLOCK_WIDTH] __attribute__((aligned(CACHE_LINE)));
	const uint16_t *halves = weights;
	const ptrdiff_t panel_stride = (ptrdiff_t)depth * PANEL;
	int tiles = (rows + TILE_HEIGHT - 1) / TILE_HEIGHT;
	for (int k = 0; k < depth; k += BLOCK_DEPTH) {
		for (int c = 0; c < columns; c += BLOCK_WIDTH) {
			ptrdiff_t offset = (ptrdiff_t)c * depth + (ptrdiff_t)k * PANEL;
			block b = {NULL, panel_stride, smaller(BLOCK_DEPTH, depth - k), smaller(BLOCK_WIDTH, columns - c)};
			if (half) {
				b = widen_block(widened, halves + offset, b);
			} else {
				b.panels = (const float *)weights + offset;
			}
			// Each tile asks for its share of the next block. A prefetch past the end is harmless.
			ptrdiff_t next = c + BLOCK_WIDTH < columns ? offset + (ptrdiff_t)depth * BLOCK_WIDTH : (k + BLOCK_DEPTH) * PANEL;
			int lines_left = half ? b.depth * PANEL / LINE_HALVES : 0, share = (lines_left + tiles - 1) / tiles;
			for (int r = 0; r < rows; r += TILE_HEIGHT) {
				for (int i = 0; i < share && lines_left > 0; i++, lines_left--, next += LINE_HALVES) {
					UNROLLED for (int p = 0; p < BLOCK_PANELS; p++) __builtin_prefetch(halves + next + p * panel_stride, 0, 2);
				}
				float *to = out + r * out_stride + c;
				const float *start = k > 0 ? to : bias ? bias + c : NULL;
				multiply_rows(to, out_stride, in + r * in_stride + k, in_stride, smaller(TILE_HEIGHT, rows - r), b, start,
				              k > 0 ? out_stride : 0);
			}
		}
	}
}

static TARGET void normalize(float *out, ptrdiff_t out_stride, const float *in, ptrdiff_t in_stride, int rows,
                             int columns, const float *gain, const float *bias, float epsilon) {
	for (int r = 0; r < rows; r++, in += in_stride, out += out_stride) {
		floats sums = {0}, squares = {0};
		for (int c = 0; c < columns; c += LANES) sums += load_some(in + c, columns - c, 0);
		float mean = sum_lanes(sums) / columns;
		for (int c = 0; c < columns; c += LANES) {
			floats centered = load_some(in + c, columns - c, mean) - mean;
			squares += centered * centered;
		}
		float scale = 1 / sqrtf(sum_lanes(squares) / columns + epsilon);
		for (int c = 0; c < columns; c += LANES) {
			int left = columns - c;
			floats standard = (load_some(in + c, left, 0) - mean) * scale;
			store_some(out + c, left, standard * load_some(gain + c, left, 0) + load_some(bias + c, left, 0));
		}
	}
}

static TARGET void softmax(float *values, ptrdiff_t stride, int rows, int columns, float scale) {
	for (int r = 0; r < rows; r++, values += stride) {
		floats tops = repeat(-INFINITY), sums = {0};
		for (int c = 0; c < columns; c += LANES) tops = larger(load_some(values + c, columns - c, -INFINITY), tops);
		float top = tops[0];
		for (int i = 1; i < LANES; i++) top = tops[i] > top ? tops[i] : top;
		for (int c = 0; c < columns; c += LANES) {
			floats power = exponential((load_some(values + c, columns - c, -INFINITY) - top) * scale);
			store_some(values + c, columns - c, power);
			sums += power;
		}
		float share = 1 / sum_lanes(sums);
		for (int c = 0; c < columns; c += LANES) {
			store_some(values + c, columns - c, load_some(values + c, columns - c, 0) * share);
		}
	}
}

// exact_gelu takes erfc from Abramowitz and Stegun, formula 7.1.26, which is within 1.5e-7.
INLINE floats exact_gelu(floats x) {
	floats z = (floats)((ints)x & 0x7fffffff) * 0.70710678f;
	floats t = 1.0f / (z * 0.3275911f + 1.0f);
	floats series = t * 1.061405429f - 1.453152027f;
	series = series * t + 1.421413741f;
	series = series * t - 0.284496736f;
	series = series * t + 0.254829592f;
	floats tail = series * t * exponential(-z * z) * 0.5f;
	return x * choose(x > repeat(0), 1.0f - tail, tail);
}

// tanh_gelu uses (1 + tanh u) / 2 = 1 / (1 + e^-2u).
INLINE floats tanh_gelu(floats x) { return x / (exponential(x * (x * x * 0.044715f + 1.0f) * -1.59576912f) + 1.0f); }

static TARGET void gelu(float *values, ptrdiff_t stride, int rows, int columns, int approximate) {
	for (int r = 0; r < rows; r++, values += stride) {
		for (int c = 0; c < columns; c += LANES) {
			floats x = load_some(values + c, columns - c, 0);
			store_some(values + c, columns - c, approximate ? tanh_gelu(x) : exact_gelu(x));
		}
	}
}
