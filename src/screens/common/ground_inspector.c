#include "screens/common/ground_inspector.h"

#include "content/explanation.h"
#include "screens/common/ground_words.h"
#include "screens/common/popup.h"
#include "view/fixtures.h"

enum {
    WIDTH = 620,
    FRAME_HEIGHT = 92, /* of the popup, round what is in it */
    FRAME_WIDTH = 40,
    PADDING = 20,
    EMBLEM = 64,
    TEXT_WIDTH = WIDTH - FRAME_WIDTH - 3 * PADDING - EMBLEM,
    TEXT_HEIGHT_MAX = 520,
};

typedef struct {
    const Terrain *terrain; /* borrowed from the battle beneath */
    char text[2 * sizeof(Explanation)];
} GroundInspector;

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const GroundInspector *inspector = state;
    const int height = int_clamp(ui_text_height(ui, TYPE_TEXT_16, inspector->text, TEXT_WIDTH),
                                 EMBLEM, TEXT_HEIGHT_MAX);
    Box rest = popup_describe(ui, WIDTH, FRAME_HEIGHT + height + 2 * PADDING,
                              inspector->terrain->name, NULL);
    ui_shortcut(ui, 'i', NULL, POPUP_CLOSE, 0);
    ui_add(ui, WIDGET_PARCHMENT, rest);
    rest = box_inset(rest, PADDING, PADDING);
    Box side = box_cut_left(&rest, EMBLEM, PADDING);
    ui_icon(ui, box_cut_top(&side, EMBLEM, 0), fixture_icon(inspector->terrain));
    Widget *words = ui_label(ui, rest, STYLE(TEXT_16, PLAIN, LEFT), "%s", inspector->text);
    words->wraps = words->may_cut = true;
}

static void act(void *state, Game *game, const Activation *activation)
{
    (void)state;
    (void)activation;
    screen_close(game);
}

static const ScreenType GROUND_INSPECTOR = {
    .name = "ground",
    .state_size = sizeof(GroundInspector),
    .is_overlay = true,
    .describe = describe,
    .act = act,
};

bool ground_inspector_open(Game *game, const Battle *battle, Square square)
{
    if (!map_contains(&battle->setup->map, square)) {
        return false;
    }
    const Terrain *terrain = ground_terrain(battle_ground(battle), square);
    GroundInspector *inspector = terrain->cost == 0 || terrain_is_notable(terrain)
                                     ? screen_push(game, &GROUND_INSPECTOR)
                                     : NULL;
    if (inspector == NULL) {
        return false;
    }
    inspector->terrain = terrain;
    ground_tell_square(battle, square, inspector->text, sizeof inspector->text);
    if (terrain_has_spell(terrain)) {
        const Spell *spell = battle_spell(battle, terrain->spell.index);
        text_append(inspector->text, sizeof inspector->text, "\n" SPAN_BOLD "%s." SPAN_END " %s",
                    spell->name,
                    explain_spell(game_catalogue(game), &battle->setup->book, spell,
                                  &(Potency){.level = terrain_level(terrain)})
                        .text);
    }
    return true;
}
