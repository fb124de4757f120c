#include "base/error.h"

#include "base/text.h"

bool error_set(Error *error, const char *format, ...)
{
    if (error != NULL) {
        va_list arguments;
        va_start(arguments, format);
        text_vformat(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
    }
    return false;
}

bool error_prefix(Error *error, const char *format, ...)
{
    if (error != NULL) {
        const Error cause = *error;
        va_list arguments;
        va_start(arguments, format);
        text_vformat(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
        text_append(error->message, sizeof error->message, ": %s", cause.message);
    }
    return false;
}
