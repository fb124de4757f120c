/* The menu over a battle, which stands still while it is open. */
#include "screens/battle/battle_state.h"

#include "game/bindings.h"
#include "game/preferences.h"
#include "screens/common/popup.h"
#include "screens/settings/settings_screen.h"

enum {
    WIDTH = 440,
    HEIGHT = 484,
    CAPTION = 24,
    ENTRY = 44,
    OPEN_SETTINGS = POPUP_CLOSE + 1,
};

enum {
    GET_AWAY_KEY = 'e',
    RETREAT_KEY = 'r',
    SETTINGS_KEY = 'o',
    LEAVE_KEY = 't',
};

typedef struct {
    BattleScreen *screen;
} BattleMenu;

static Widget *describe_entry(Ui *ui, Box *rest, const char *icon, const char *label, Key key,
                              int action, const char *meaning)
{
    Widget *button = ui_button(ui, box_cut_top(rest, ENTRY, PANEL_GAP), label, key, action);
    button->icon = icon;
    button->tooltip = meaning;
    return button;
}

/* The key that the battle has for the same action, unless the menu has another use for it. */
static Key battle_key(const Game *game, Key usual)
{
    static const Key TAKEN[] = {GET_AWAY_KEY, RETREAT_KEY, SETTINGS_KEY,
                                LEAVE_KEY,    KEY_TAB,     KEY_SHIFT | KEY_TAB};
    const Key key = bindings_translate(game_settings(game), KEYS_BATTLE, usual);
    for (int i = 0; i < COUNT_OF(TAKEN); i++) {
        if (key == TAKEN[i]) {
            return KEY_NONE;
        }
    }
    return key;
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    const BattleScreen *screen = ((const BattleMenu *)state)->screen;
    const char *not_now = screen->is_waiting ? NULL : "Wait for one of your own turns.";
    Box rest = popup_describe(ui, WIDTH, HEIGHT, "Paused", NULL);
    ui_label(ui, box_cut_top(&rest, CAPTION, 0), STYLE(CAPITALS_12, MUTED, LEFT), "Speed");
    spectator_describe_tempos(&screen->view, ui,
                              box_cut_top(&rest, POPUP_BUTTON_HEIGHT, 2 * POPUP_GAP), 1);
    describe_entry(ui, &rest, "auto", "Auto-play this hero", battle_key(game, 'h'), BATTLE_AUTO_ONE,
                   "The computer plays this hero, until a click or any key in its turn.")
        ->disabled = not_now;
    describe_entry(ui, &rest, "auto", "Auto-play everyone", battle_key(game, 'a'), BATTLE_AUTO_ALL,
                   "The computer plays your whole side, until a click or any key.");

    Widget *escape = describe_entry(ui, &rest, "move", "Escape off the edge", GET_AWAY_KEY,
                                    BATTLE_ASK, "Try to get this hero off the field.");
    escape->argument = COMMAND_ESCAPE;
    const Refusal refusal =
        command_check(battle_screen_battle(screen), &(Command){.kind = COMMAND_ESCAPE});
    escape->disabled = not_now != NULL || refusal == ALLOWED ? not_now : refusal_text(refusal);
    Widget *retreat =
        describe_entry(ui, &rest, "retreat", "Retreat", RETREAT_KEY, BATTLE_ASK_TO_RETREAT,
                       "Give up the battle for the whole side.");
    retreat->disabled = battle_screen_retreat_refusal(screen);

    describe_entry(ui, &rest, "cog", "Settings", SETTINGS_KEY, OPEN_SETTINGS,
                   "Picture, sound and keys.");
    const bool is_saved =
        recorder_path(screen->recorder)[0] != '\0' && recorder_trouble(screen->recorder) == NULL;
    describe_entry(ui, &rest, "flame",
                   screen->is_over_review ? "Back to the review" : "Leave for the title", LEAVE_KEY,
                   BATTLE_LEAVE,
                   is_saved ? "The battle is saved as far as it has gone."
                            : SPAN_WARNING "This battle could not be saved in full.");
}

static void act(void *state, Game *game, const Activation *activation)
{
    const BattleMenu *menu = state;
    if (activation->action == SPECTATOR_TEMPO) {
        spectator_act(&menu->screen->view, game, activation);
    } else if (activation->action == OPEN_SETTINGS) {
        settings_screen_open(game);
    } else {
        screen_answer(game, *activation);
    }
}

static void resume(void *state, Game *game)
{
    const BattleMenu *menu = state;
    menu->screen->view.tempo = game_settings(game)->tempo;
}

static const ScreenType BATTLE_MENU = {
    .name = "battle menu",
    .state_size = sizeof(BattleMenu),
    .is_overlay = true,
    .describe = describe,
    .act = act,
    .resume = resume,
};

void battle_screen_open_menu(Game *game, BattleScreen *screen)
{
    BattleMenu *menu = screen_push(game, &BATTLE_MENU);
    if (menu != NULL) {
        menu->screen = screen;
    }
}
