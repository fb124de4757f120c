/* Arithmetic on four ARGB pixels at once. It uses the vector types of gcc and clang, which become
 * SSE2 or NEON as the machine allows. */
#ifndef RENDER_QUAD_H
#define RENDER_QUAD_H

#include <stdint.h>
#include <string.h>

enum {
    QUAD_PIXELS = 4,
    SHARE_WHOLE = 256, /* shares are out of this, so that a shift divides by it */
};

typedef uint32_t Quad __attribute__((vector_size(16)));

/* Two to a pixel: its blue and red, or its green and alpha, each with room to be multiplied. */
typedef uint16_t Lanes __attribute__((vector_size(16)));

static inline Quad quad_of(uint32_t value)
{
    return (Quad){value, value, value, value};
}

static inline Quad quad_load(const uint32_t *pixels)
{
    Quad quad;
    memcpy(&quad, pixels, sizeof quad);
    return quad;
}

static inline void quad_store(uint32_t *pixels, Quad quad)
{
    memcpy(pixels, &quad, sizeof quad);
}

/* The shares of the pixels from `x` on, along a ramp of fractions that are not negative. */
static inline Quad quad_ramp(float first, float slope, int x)
{
    typedef float Floats __attribute__((vector_size(16)));
    typedef int32_t Ints __attribute__((vector_size(16)));
    const Floats fractions = first + slope * ((Floats){0, 1, 2, 3} + (float)x);
    const Ints shares = __builtin_convertvector(fractions * (float)SHARE_WHOLE, Ints);
    const Ints is_over = shares > SHARE_WHOLE;
    return (Quad)((shares & ~is_over) | (SHARE_WHOLE & is_over));
}

/* A share for each pixel, in both of its lanes. */
static inline Lanes lanes_of(Quad shares)
{
    return (Lanes)(shares | shares << 16U);
}

static inline Quad quad_scale(Quad quad, Lanes blue_red, Lanes green_alpha)
{
    const Lanes lanes = (Lanes)quad;
    return (Quad)(((lanes & 0xff) * blue_red) >> 8U | (((lanes >> 8U) * green_alpha) & 0xff00));
}

/* Each pixel's own share of the way from one quad to the other. */
static inline Quad quad_mix(Quad from, Quad to, Quad shares)
{
    const Lanes part = lanes_of(shares);
    const Lanes rest = SHARE_WHOLE - part;
    const Lanes blue_red = ((Lanes)from & 0xff) * rest + ((Lanes)to & 0xff) * part;
    const Lanes green_alpha = ((Lanes)from >> 8U) * rest + ((Lanes)to >> 8U) * part;
    return (Quad)(blue_red >> 8U | (green_alpha & 0xff00));
}

/* The colours of `top` must be multiplied by its alpha already. */
static inline Quad quad_over(Quad top, Quad bottom)
{
    const Lanes rest = lanes_of(SHARE_WHOLE - (top >> 24U));
    return top + quad_scale(bottom, rest, rest);
}

/* Multiplies colours by their alpha, rounding so that none exceeds it. */
static inline Quad quad_premultiply(Quad quad)
{
    const Quad alpha = quad >> 24U;
    const Lanes share = lanes_of(alpha + 1);
    return (quad_scale(quad, share, share) & 0xffffffU) | alpha << 24U;
}

#endif
