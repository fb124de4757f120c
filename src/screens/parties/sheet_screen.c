#include "screens/parties/sheet_screen.h"

#include "game/screen.h"
#include "screens/common/hero_strip.h"
#include "screens/parties/sheet_view.h"

enum {
    BACK_WIDTH = 110
};

enum {
    SHOW_HERO = 1,
    CLOSE
};

typedef struct {
    Party party;
    int shown;
    bool is_worn;
    Remainder remainders[PARTY_MAX];
} SheetScreen;

static void describe(const void *state, const Game *game, Ui *ui)
{
    const SheetScreen *screen = state;
    const Party *party = &screen->party;
    Box corner;
    Box page = ui_page(ui, "Hero sheet", &corner);
    ui_button(ui, box_cut_right(&corner, BACK_WIDTH, PANEL_GAP), "Back", KEY_ESCAPE, CLOSE);
    ui_label(ui, corner, STYLE(TITLE_20, MUTED, RIGHT), "%s", party->name)->may_cut = true;
    const Box strip = box_cut_bottom(&page, HERO_STRIP_HEIGHT, PANEL_GAP);
    sheet_view_describe(
        ui, page, (HeroView){game_catalogue(game), party->rules, &party->heroes[screen->shown]},
        screen->is_worn ? &screen->remainders[screen->shown] : NULL);
    hero_strip_describe(ui, strip, game_catalogue(game), party,
                        (StripActions){.chosen = screen->shown, .choose = SHOW_HERO});
}

static void act(void *state, Game *game, const Activation *activation)
{
    SheetScreen *screen = state;
    if (activation->action == SHOW_HERO) {
        screen->shown = activation->argument;
    } else {
        screen_close(game);
    }
}

static const ScreenType SHEET_SCREEN = {
    .name = "hero sheet",
    .state_size = sizeof(SheetScreen),
    .describe = describe,
    .act = act,
};

void sheet_screen_open(Game *game, const Party *party, int hero, const Remainder *remainders)
{
    SheetScreen *screen = screen_push(game, &SHEET_SCREEN);
    if (screen == NULL) {
        return;
    }
    *screen = (SheetScreen){.party = *party, .shown = hero, .is_worn = remainders != NULL};
    for (int i = 0; screen->is_worn && i < party->count; i++) {
        screen->remainders[i] = remainders[i];
    }
}
