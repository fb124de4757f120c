#include "campaign/ledger.h"

#include "base/text.h"

void ledger_add(Ledger *ledger, const char *format, ...)
{
    char line[ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    text_join(ledger->text, sizeof ledger->text, "\n", line);
}
