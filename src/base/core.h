/* The few small tools that every module uses. */
#ifndef BASE_CORE_H
#define BASE_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Has the compiler check a function's arguments against its format string. */
#define PRINTF_LIKE(format_index, first_index)                                                     \
    __attribute__((format(printf, format_index, first_index)))

/* For a function that folds to almost nothing once its caller's constants are known. */
#define ALWAYS_INLINE inline __attribute__((always_inline))

/* The index of no row, no slot or no creature. */
enum {
    NONE = -1
};

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

static inline int int_sign(int value)
{
    return (value > 0) - (value < 0);
}

#endif
