#include "support/desktop.h"

#include "base/file.h"
#include "base/text.h"

#include <signal.h>

enum {
    WORD_SIZE = 32,
};

typedef struct {
    char text[WORD_SIZE];
} Word;

static Word word_of(int number)
{
    Word word;
    text_format(word.text, sizeof word.text, "%d", number);
    return word;
}

#define run(...) run_to_success((const char *[]){__VA_ARGS__, NULL})
static void run_to_success(const char *const *arguments)
{
    const pid_t process = process_start(arguments, scratch_path("output").text);
    if (process == 0 || process_wait(process) != 0) {
        fail_msg("%s %s failed", arguments[0], arguments[1]);
    }
}

/* False until the program has written a whole line. */
static bool read_output(const char *name, char *line, size_t size)
{
    char *text = file_read(scratch_path(name).text, MEBIBYTE, NULL, NULL);
    const bool is_whole = text != NULL && strchr(text, '\n') != NULL;
    if (is_whole) {
        text_format(line, size, "%.*s", (int)strcspn(text, "\n"), text);
    }
    free(text);
    return is_whole;
}

/* Keys do not repeat (-r), since a busy machine may be slow to let one go. */
static void start_server(Desktop *desktop)
{
    const char *const arguments[] = {"Xvfb",     "-displayfd",  "1",         "-screen",
                                     "0",        "1280x720x24", "-nolisten", "tcp",
                                     "-noreset", "-r",          NULL};
    desktop->server = process_start(arguments, scratch_path("display").text);
    if (desktop->server == 0) {
        print_message("Xvfb is not installed\n");
        skip();
    }
    char display[WORD_SIZE] = ":";
    for (int polls = 0; !read_output("display", display + 1, sizeof display - 1);
         poll_rest(&polls)) {
        assert_true(process_is_running(desktop->server));
    }
    setenv("DISPLAY", display, 1);

    /* For a letter that the layout lacks, xdotool binds a spare key to that one symbol. X reads
     * such a key as a small letter and its capital, and xdotool holds no Shift, so É would arrive
     * as é. This layout has a real key for both. */
    run("setxkbmap", "ca");
}

static void start_game(Desktop *desktop, const char *home, const char *const *arguments)
{
    setenv("XDG_DATA_HOME", scratch_path(home).text, 1);
    assert_true(platform_player_folder(desktop->player_folder, PATH_SIZE, NULL));
    remove(scratch_path("probe.json").text);
    setenv("AZUREFIRE_PROBE", scratch_path("probe.json").text, 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("XMODIFIERS", "@im=none", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    setenv("ASAN_OPTIONS", "detect_leaks=0", 1); /* Xlib and D-Bus keep memory to the end. */
    desktop->game = process_start(arguments, NULL);
    assert_true(desktop->game > 0);
}

/* With no window manager, nobody else gives the window the keyboard. */
void desktop_start(Desktop *desktop, const char *home)
{
    start_server(desktop);
    start_game(desktop, home, (const char *[]){AZUREFIRE_PROGRAM, "--seed", "1", NULL});
    desktop_await(desktop, desktop_is_on, "title");
    run("xdotool", "search", "--onlyvisible", "--name", "Azurefire");
    assert_true(read_output("output", desktop->window, sizeof desktop->window));
    run("xdotool", "mousemove", "0", "0", "windowfocus", "--sync", desktop->window);
}

void desktop_open_replay(Desktop *desktop, const char *home, const char *path)
{
    start_server(desktop);
    start_game(desktop, home,
               (const char *[]){AZUREFIRE_PROGRAM, "replay", "--desktop", "--", path, NULL});
}

int desktop_quit(Desktop *desktop)
{
    const pid_t game = desktop->game;
    desktop->game = 0;
    return process_stop(game, SIGTERM);
}

void desktop_stop(Desktop *desktop)
{
    if (desktop->game != 0) {
        process_stop(desktop->game, SIGKILL);
    }
    if (desktop->server != 0) {
        process_stop(desktop->server, SIGTERM);
    }
    json_decref(desktop->seen);
    *desktop = (Desktop){0};
}

void desktop_await(Desktop *desktop, bool (*holds)(const Desktop *, const char *), const char *what)
{
    for (int polls = 0; !poll_is_overdue(polls) && process_is_running(desktop->game);
         poll_rest(&polls)) {
        json_decref(desktop->seen);
        desktop->seen = json_load_file(scratch_path("probe.json").text, 0, NULL);
        if (desktop->seen != NULL && holds(desktop, what)) {
            return;
        }
    }
    fail_msg("waiting for \"%s\", the game %s on the %s screen", what,
             process_is_running(desktop->game) ? "stayed" : "ended",
             probed_text(desktop->seen, "screen"));
}

const char *probed_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL ? text : "";
}

int probed_number(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

bool probed_flag(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

Box probed_box(const json_t *object, const char *key)
{
    Box box = {0};
    assert_int_equal(
        json_unpack(json_object_get(object, key), "[iiii]", &box.x, &box.y, &box.w, &box.h), 0);
    return box;
}

bool desktop_is_on(const Desktop *desktop, const char *screen)
{
    return strcmp(probed_text(desktop->seen, "screen"), screen) == 0;
}

const json_t *desktop_find(const Desktop *desktop, const char *name)
{
    const json_t *found = NULL;
    const json_t *widget = NULL;
    size_t i = 0;
    json_array_foreach(json_object_get(desktop->seen, "widgets"), i, widget)
    {
        const bool is_named = strcmp(probed_text(widget, "name"), name) == 0 ||
                              strcmp(probed_text(widget, "label"), name) == 0;
        if (is_named &&
            (found == NULL || probed_flag(widget, "enabled") > probed_flag(found, "enabled"))) {
            found = widget;
        }
    }
    return found;
}

const json_t *desktop_find_flagged(const Desktop *desktop, const char *flag)
{
    const json_t *widget = NULL;
    size_t i = 0;
    json_array_foreach(json_object_get(desktop->seen, "widgets"), i, widget)
    {
        if (probed_flag(widget, flag)) {
            return widget;
        }
    }
    return NULL;
}

static bool has_width(const Desktop *desktop, const char *width)
{
    return strcmp(word_of(probed_number(desktop->seen, "width")).text, width) == 0;
}

void desktop_resize(Desktop *desktop, int width, int height)
{
    run("xdotool", "windowsize", desktop->window, word_of(width).text, word_of(height).text);
    desktop_await(desktop, has_width, word_of(width).text);
}

static bool has_released(const Desktop *desktop, const char *total)
{
    return strcmp(word_of(probed_number(desktop->seen, "releases")).text, total) == 0;
}

static void await_releases(Desktop *desktop, int count)
{
    const Word total = word_of(probed_number(desktop->seen, "releases") + count);
    desktop_await(desktop, has_released, total.text);
}

void desktop_drag(Desktop *desktop, Point from, Point to)
{
    const char *window = desktop->window;
    run("xdotool", "mousemove", "--window", window, word_of(from.x).text, word_of(from.y).text,
        "mousedown", "1", "mousemove", "--window", window, word_of(to.x).text, word_of(to.y).text,
        "mouseup", "1");
    await_releases(desktop, 1);
}

void desktop_click(Desktop *desktop, Point point)
{
    desktop_drag(desktop, point, point);
}

static Word keysym_of(const char *cap)
{
    static const char *const RENAMED[][2] = {
        {"Enter", "Return"}, {"Esc", "Escape"}, {"Space", "space"}};
    Word keysym;
    text_copy(keysym.text, sizeof keysym.text, cap);
    if (strlen(cap) == 1) {
        text_to_id(keysym.text, sizeof keysym.text, cap);
    }
    for (int i = 0; i < COUNT_OF(RENAMED); i++) {
        if (strcmp(cap, RENAMED[i][0]) == 0) {
            text_copy(keysym.text, sizeof keysym.text, RENAMED[i][1]);
        }
    }
    return keysym;
}

void desktop_key(Desktop *desktop, const char *cap)
{
    run("xdotool", "key", keysym_of(cap).text);
    await_releases(desktop, 1);
}

void desktop_type(Desktop *desktop, const char *text)
{
    run("xdotool", "type", text);
    await_releases(desktop, utf8_length(text));
}
