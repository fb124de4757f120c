#include "party/sum.h"

#include "base/text.h"

#include <stdlib.h>

static void add_term(Sum *sum, int amount, const char *format, va_list arguments) PRINTF_LIKE(3, 0);

static void add_term(Sum *sum, int amount, const char *format, va_list arguments)
{
    sum->total += amount;
    if (sum->is_quiet || (amount == 0 && sum->term_count > 0)) {
        return;
    }
    char reason[SUM_TEXT_SIZE];
    text_vformat(reason, sizeof reason, format, arguments);
    if (sum->term_count == 0) {
        text_format(sum->terms, sizeof sum->terms, "%d (%s)", amount, reason);
    } else {
        text_append(sum->terms, sizeof sum->terms, " %c %d (%s)", amount < 0 ? '-' : '+',
                    abs(amount), reason);
    }
    sum->term_count++;
}

void sum_add(Sum *sum, int amount, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_term(sum, amount, format, arguments);
    va_end(arguments);
}

void sum_reach(Sum *sum, int total, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_term(sum, total - sum->total, format, arguments);
    va_end(arguments);
}

void sum_explain(const Sum *sum, char *buffer, size_t size)
{
    text_append(buffer, size, "%s", sum->terms);
    if (sum->term_count > 1) {
        text_append(buffer, size, " = %d", sum->total);
    }
}
