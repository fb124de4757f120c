#include "screens/settings/settings_screen.h"

#include "game/bindings.h"
#include "game/loading.h"
#include "game/preferences.h"
#include "game/screen.h"
#include "game/sound.h"
#include "screens/settings/mods_screen.h"

enum {
    PAGE_WIDTH_MAX = 1320,
    KEYS_WIDTH = 480,
    PADDING = 22,
    GAP = 12,
    CHOICE_GAP = 4,
    HEADING_HEIGHT = 36,
    OPTION_HEIGHT = 54,
    OPTION_GAP = 6,
    ICON_SIZE = 40,
    CONTROL_WIDTH = 330,
    CONTROL_HEIGHT = 38,
    FIGURE_WIDTH = 56,
    BUTTON_WIDTH = 140,
    KEY_ROW_HEIGHT = 32,
    CAP_HEIGHT = 22,
    CAP_WIDTH_LEAST = 30,
    SCALE_STEP = 10,
    VOLUME_STEP = 5,
};

enum {
    BACK = 1,
    SET_FULL_SCREEN, /* Each of these sets its argument. */
    SET_SCALE,
    SET_TEMPO,
    SET_REDUCED_MOTION,
    SET_AUTO_PLAY,
    SET_VOLUME,
    SET_MUSIC_VOLUME,
    REBIND,
    RESTORE_KEYS,
    START_AFRESH,
    OPEN_MODS,
};

typedef struct {
    int awaited; /* The binding whose new key is the next one pressed, or NONE. */
} SettingsScreen;

/* Returns the place for the option's control. */
static Box describe_option(Ui *ui, Box *rest, const char *icon, const char *name,
                           const char *meaning)
{
    const Box well = box_cut_top(rest, OPTION_HEIGHT, OPTION_GAP);
    ui_add(ui, WIDGET_WELL, well);
    Box row = box_inset(well, GAP, 0);
    ui_icon(ui, box_centred(box_cut_left(&row, ICON_SIZE, GAP), ICON_SIZE, ICON_SIZE), icon);
    const Box control = box_cut_right(&row, CONTROL_WIDTH, GAP);
    row = box_centred(row, row.w, CONTROL_HEIGHT + CHOICE_GAP);
    ui_label(ui, box_row(row, 0, 2, 0), STYLE(BOLD_16, PLAIN, LEFT), "%s", name);
    ui_label(ui, box_row(row, 1, 2, 0), STYLE(TEXT_14, MUTED, LEFT), "%s", meaning);
    return box_centred(control, control.w, CONTROL_HEIGHT);
}

static void describe_switch(Ui *ui, Box box, const char *name, int action, bool is_on,
                            const char *const meanings[static 2])
{
    for (int on = 0; on < 2; on++) {
        Widget *button = ui_choice(ui, WIDGET_BUTTON, box_column(box, on, 2, CHOICE_GAP), action,
                                   on, is_on == (on == 1));
        button->label = on == 1 ? "On" : "Off";
        button->name = ui_format(ui, "%s: %s", name, button->label);
        button->tooltip = meanings[on];
    }
}

static void describe_scales(Ui *ui, Box box, int chosen)
{
    const int count = (SCALE_FULL - SCALE_LEAST) / SCALE_STEP + 1;
    for (int i = 0; i < count; i++) {
        const int scale = SCALE_LEAST + i * SCALE_STEP;
        Widget *button = ui_choice(ui, WIDGET_BUTTON, box_column(box, i, count, CHOICE_GAP),
                                   SET_SCALE, scale, scale == chosen);
        button->label = ui_format(ui, "%d%%", scale);
        button->style.type = TYPE_BOLD_14;
        button->tooltip = "At 100% the interface is as large as the window can hold.";
    }
}

static void describe_tempos(Ui *ui, Box box, Tempo chosen)
{
    for (Tempo tempo = TEMPO_SLOW; tempo < TEMPO_COUNT; tempo++) {
        Widget *button =
            ui_choice(ui, WIDGET_BUTTON, box_column(box, (int)tempo, TEMPO_COUNT, CHOICE_GAP),
                      SET_TEMPO, (int)tempo, tempo == chosen);
        button->label = tempo_name(tempo);
        button->tooltip = tempo_meaning(tempo);
        button->style.type = TYPE_BOLD_14;
    }
}

static void describe_volume(Ui *ui, Box box, const char *name, int action, int volume)
{
    ui_label(ui, box_cut_right(&box, FIGURE_WIDTH, GAP), STYLE(BOLD_16, PLAIN, RIGHT), "%s",
             volume == 0 ? "Off" : ui_format(ui, "%d%%", volume));
    Widget *slider = ui_slider(ui, box, volume / VOLUME_STEP, VOLUME_FULL / VOLUME_STEP, action);
    slider->name = name;
    slider->tooltip = "Drag it, or use the left and right arrows.";
}

static void describe_options(const Settings *settings, Ui *ui, Box *rest)
{
    static const char *const SCREENS[] = {"Play in a window of any size.", "Fill the display."};
    static const char *const MOTIONS[] = {
        "Figures walk, lunge and recoil, and the camera glides.",
        "Figures only slide, the camera cuts, and nothing flashes."};
    describe_switch(
        ui, describe_option(ui, rest, "full-screen", "Full screen", "F11 does the same, anywhere"),
        "Full screen", SET_FULL_SCREEN, settings->is_full_screen, SCREENS);
    describe_scales(
        ui, describe_option(ui, rest, "gaze", "UI scale", "A smaller one shows more at once"),
        settings->scale);
    describe_tempos(
        ui, describe_option(ui, rest, "haste", "Battle speed", "It never changes an outcome"),
        settings->tempo);
    describe_volume(
        ui,
        describe_option(ui, rest, "attack", "Sounds", "The volume of blows, spells and buttons"),
        "Sounds", SET_VOLUME, settings->volume);
    describe_volume(ui, describe_option(ui, rest, "singing", "Music", "It has a volume of its own"),
                    "Music", SET_MUSIC_VOLUME, settings->music_volume);
    describe_switch(
        ui,
        describe_option(ui, rest, "slow", "Reduced motion", "No lunges, flashes or gliding camera"),
        "Reduced motion", SET_REDUCED_MOTION, settings->reduces_motion, MOTIONS);
}

static void describe_auto_play(const Settings *settings, Ui *ui, Box *rest)
{
    static const char *const PLAYERS[][2] = {
        {"Tactical", "It decides at once."},
        {"Master", "It is stronger, and thinks for a moment at each turn."}};
    const Box box = describe_option(ui, rest, "auto", "Auto-play", "Who plays your heroes for you");
    for (int i = 0; i < COUNT_OF(PLAYERS); i++) {
        Widget *button = ui_choice(ui, WIDGET_BUTTON, box_column(box, i, 2, CHOICE_GAP),
                                   SET_AUTO_PLAY, i, settings->master_auto_plays == (i == 1));
        button->label = PLAYERS[i][0];
        button->tooltip = PLAYERS[i][1];
    }
}

static void describe_mods(const Game *game, Ui *ui, Box *rest)
{
    const int count = game_catalogue(game) != NULL ? game_catalogue(game)->mods.count : 0;
    const char *meaning =
        count == 0 ? "New monsters, classes, maps and more" : ui_format(ui, "%d in use", count);
    ui_explained(ui_button(ui, describe_option(ui, rest, "chest", "Mods", meaning), "Choose mods",
                           'm', OPEN_MODS),
                 "Turn mods on and off, or start one of your own.")
        ->disabled = loading_is_over_title(game) ? NULL : "Open Settings from the title for this.";
}

static void describe_key_row(const SettingsScreen *screen, const Settings *settings, Ui *ui,
                             Box row, int index)
{
    const bool is_awaited = screen->awaited == index;
    ui_choice(ui, WIDGET_ROW, row, REBIND, index, is_awaited)->label = binding_at(index)->name;
    row = box_inset(row, GAP, 0);
    if (is_awaited) {
        ui_label(ui, box_column(row, 1, 2, 0), STYLE(BOLD_14, GOLD, RIGHT), "Press a key, or Esc");
        return;
    }
    const Key key = binding_key(settings, index);
    const int width =
        int_max(CAP_WIDTH_LEAST, ui_text_width(ui, TYPE_BOLD_12, key_name(key).text) + GAP);
    const Box cap = box_centred(box_cut_right(&row, width, GAP), width, CAP_HEIGHT);
    ui_add(ui, WIDGET_KEY_CAP, cap)->key = key;
    if (key != binding_at(index)->usual) {
        ui_label(ui, box_column(row, 1, 2, 0), STYLE(TEXT_12, MUTED, RIGHT), "usually %s",
                 key_name(binding_at(index)->usual).text);
    }
}

static void describe_keys(const SettingsScreen *screen, const Settings *settings, Ui *ui, Box box)
{
    ui_add(ui, WIDGET_PANEL, box);
    Box rest = box_inset(box, PADDING, PADDING);
    Box heading = box_cut_top(&rest, HEADING_HEIGHT, GAP);
    Widget *restore =
        ui_button(ui, box_cut_right(&heading, BUTTON_WIDTH, GAP), "Restore", 'r', RESTORE_KEYS);
    restore->tooltip = "Put every key back in its usual place.";
    restore->disabled = settings->rebinding_count > 0 ? NULL : "Every key is in its usual place.";
    ui_label(ui, heading, STYLE(TITLE_20, GOLD, LEFT), "Keys")->tooltip =
        "Choose an action and press its new key. Whatever was on that key takes the old one.";
    const ListView view =
        ui_list(ui, rest, (ListSpec){.row_count = binding_count(), .row_height = KEY_ROW_HEIGHT});
    for (int i = view.first; i < view.end; i++) {
        describe_key_row(screen, settings, ui, list_row_box(&view, i), i);
    }
}

static void describe_trouble(Ui *ui, Box corner, const char *trouble)
{
    ui_button(ui, box_cut_right(&corner, 2 * BUTTON_WIDTH, GAP), "Set the old file aside", 'a',
              START_AFRESH)
        ->tooltip = trouble;
    ui_label(ui, corner, STYLE(BOLD_14, WARNING, RIGHT),
             "The settings file cannot be read, so changes are not saved.");
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    Box corner;
    Box page = ui_page(ui, "Settings", &corner);
    ui_button(ui, box_cut_right(&corner, BUTTON_WIDTH, GAP), "Back", KEY_ESCAPE, BACK);
    if (preferences_trouble(game) != NULL) {
        describe_trouble(ui, corner, preferences_trouble(game));
    }
    page = box_centred(page, int_min(page.w, PAGE_WIDTH_MAX), page.h);
    const Box keys = box_cut_right(&page, KEYS_WIDTH, GAP);
    ui_add(ui, WIDGET_PANEL, page);
    Box rest = box_inset(page, PADDING, PADDING);
    ui_label(ui, box_cut_top(&rest, HEADING_HEIGHT, GAP), STYLE(TITLE_20, GOLD, LEFT),
             "Picture and sound");
    describe_options(game_settings(game), ui, &rest);
    box_cut_top(&rest, GAP, 0);
    ui_label(ui, box_cut_top(&rest, HEADING_HEIGHT, OPTION_GAP), STYLE(TITLE_20, GOLD, LEFT),
             "Play");
    describe_auto_play(game_settings(game), ui, &rest);
    describe_mods(game, ui, &rest);
    describe_keys(state, game_settings(game), ui, keys);
}

static void change(Game *game, const Activation *activation)
{
    Settings settings = *game_settings(game);
    switch (activation->action) {
    case SET_FULL_SCREEN:
        settings.is_full_screen = activation->argument != 0;
        break;
    case SET_SCALE:
        settings.scale = activation->argument;
        break;
    case SET_TEMPO:
        settings.tempo = (Tempo)activation->argument;
        break;
    case SET_AUTO_PLAY:
        settings.master_auto_plays = activation->argument != 0;
        break;
    case SET_REDUCED_MOTION:
        settings.reduces_motion = activation->argument != 0;
        break;
    default:
        settings.rebinding_count = 0;
        break;
    }
    preferences_change(game, &settings);
}

/* A slider that is dragged speaks at every move, and most leave it on the same step. */
static void change_volume(Game *game, const Activation *activation)
{
    Settings settings = *game_settings(game);
    int *volume = activation->action == SET_VOLUME ? &settings.volume : &settings.music_volume;
    if (*volume == activation->value * VOLUME_STEP) {
        return;
    }
    *volume = activation->value * VOLUME_STEP;
    if (activation->action == SET_VOLUME) {
        sound_play(game, SOUND_PRESS);
    }
    preferences_change(game, &settings);
}

static void act(void *state, Game *game, const Activation *activation)
{
    SettingsScreen *screen = state;
    if (activation->action == BACK) {
        screen_close(game);
    } else if (activation->action == REBIND) {
        screen->awaited = activation->argument;
    } else if (activation->action == OPEN_MODS) {
        mods_screen_open(game);
    } else if (activation->action == START_AFRESH) {
        preferences_start_afresh(game);
    } else if (activation->action == SET_VOLUME || activation->action == SET_MUSIC_VOLUME) {
        change_volume(game, activation);
    } else {
        change(game, activation);
    }
}

static void rebind(Game *game, int index, Key key)
{
    Settings settings = *game_settings(game);
    Error error;
    if (binding_move(&settings, index, key, &error)) {
        preferences_change(game, &settings);
    } else {
        screen_notice(game, "%s", error.message);
    }
}

static bool intercept(void *state, Game *game, const Input *input)
{
    SettingsScreen *screen = state;
    if (input->kind == INPUT_POINTER_DOWN) {
        screen->awaited = NONE;
    }
    if (screen->awaited == NONE || input->kind != INPUT_KEY) {
        return false;
    }
    if (!input->is_repeat) {
        if (input->key != KEY_ESCAPE) {
            rebind(game, screen->awaited, input->key);
        }
        screen->awaited = NONE;
    }
    return true;
}

static const ScreenType SETTINGS_SCREEN = {
    .name = "settings",
    .state_size = sizeof(SettingsScreen),
    .describe = describe,
    .act = act,
    .intercept = intercept,
};

void settings_screen_open(Game *game)
{
    SettingsScreen *screen = screen_push(game, &SETTINGS_SCREEN);
    if (screen != NULL) {
        screen->awaited = NONE;
    }
}
