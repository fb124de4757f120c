#include "cli/progress_bar.h"

#include "base/platform.h"

#include <string.h>

enum {
    BAR_WIDTH = 40
};

static bool show(void *context, int done, int total)
{
    ProgressBar *bar = context;
    const int percent = (int)((int64_t)done * 100 / total);
    if (bar->stream != NULL && percent != bar->shown) {
        bar->shown = percent;
        fputs("\r[", bar->stream);
        for (int i = 0; i < BAR_WIDTH; i++) {
            fputc(i < percent * BAR_WIDTH / 100 ? '#' : ' ', bar->stream);
        }
        fprintf(bar->stream, "] %3d%%", percent);
        fflush(bar->stream);
    }
    return !platform_was_interrupted();
}

Progress progress_bar_start(ProgressBar *bar, const Console *console)
{
    *bar = (ProgressBar){platform_is_terminal(console->err) ? console->err : NULL, NONE};
    platform_catch_interrupt();
    return (Progress){show, bar};
}

void progress_bar_finish(const ProgressBar *bar)
{
    if (bar->shown != NONE) {
        fprintf(bar->stream, "\r%*s\r", BAR_WIDTH + (int)strlen("[] 100%^C"), "");
    }
}
