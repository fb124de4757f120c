#include "screens/battle/ability_list.h"

#include "screens/common/phrases.h"
#include "screens/common/popup.h"
#include "view/icons.h"

enum {
    WIDTH = 920,
    HEIGHT = 540,
    HEIGHT_LEAST = 420,
    FRAME_HEIGHT = 92, /* the popup's heading and margins */
    LIST_WIDTH = 440,
    ROW = 36,
    ICON = 28,
    COST_WIDTH = 84,
    LEVEL_WIDTH = 56,
    PAGE_PADDING = 20,
    EMBLEM = 56,
};

enum {
    CHOOSE = 1,
    SHOW,
};

typedef struct {
    const Catalogue *catalogue;
    const Battle *battle;
    AbilityGroup group;
    int answer;
    int abilities[ABILITIES_MAX];
    int count;
    int shown; /* a row */
    Point pointer;
    bool pointer_has_moved;
} AbilityList;

bool ability_is_in_group(const Ability *ability, AbilityGroup group)
{
    return (ability->kind == ABILITY_ITEM || ability->kind == ABILITY_POTION) ==
           (group == ABILITIES_ITEMS);
}

static const Ability *ability_in(const AbilityList *list, int row)
{
    return &list->battle->creatures[list->battle->active].profile->abilities[list->abilities[row]];
}

static const Spell *spell_in(const AbilityList *list, int row)
{
    return battle_spell(list->battle, ability_in(list, row)->spell.index);
}

static const char *name_in(const AbilityList *list, int row)
{
    const char *item = ability_in(list, row)->item;
    return item[0] != '\0' ? item : spell_in(list, row)->name;
}

static const char *icon_in(const AbilityList *list, int row)
{
    return icon_of_ability(list->catalogue, ability_in(list, row), spell_in(list, row));
}

/* NULL if it can be used. */
static const char *refusal_in(const AbilityList *list, int row)
{
    const Refusal refusal = ability_check(list->battle, list->battle->active, list->abilities[row]);
    return refusal == ALLOWED ? NULL : refusal_text(refusal);
}

static void describe_row(const AbilityList *list, Ui *ui, Box box, int row, bool is_shown)
{
    const Spell *spell = spell_in(list, row);
    Widget *choice = ui_choice(ui, WIDGET_ROW, box, CHOOSE, row, is_shown);
    choice->name = name_in(list, row);
    choice->focus_action = SHOW;
    choice->disabled = refusal_in(list, row);
    choice->is_default = row == list->shown;
    const Tone tone = choice->disabled != NULL ? TONE_FAINT : TONE_PLAIN;

    Box rest = box_inset(box, POPUP_GAP, 0);
    ui_icon(ui, box_cut_left(&rest, ICON, POPUP_GAP), icon_in(list, row))->is_dim =
        tone == TONE_FAINT;
    ui_label(ui, box_cut_right(&rest, COST_WIDTH, 0), (TextStyle){TYPE_TEXT_14, tone, ALIGN_RIGHT},
             "%s", phrase_cost(list->battle, list->battle->active, list->abilities[row]).text);
    if (list->group == ABILITIES_SPELLS && spell->level > 0) {
        ui_label(ui, box_cut_right(&rest, LEVEL_WIDTH, 0), STYLE(TEXT_12, MUTED, RIGHT), "Level %d",
                 spell->level);
    }
    ui_label(ui, rest, (TextStyle){TYPE_BOLD_16, tone, ALIGN_LEFT}, "%s", name_in(list, row))
        ->may_cut = true;
}

static void describe_page(const AbilityList *list, Ui *ui, Box box, int row)
{
    const Battle *battle = list->battle;
    const int ability = list->abilities[row];
    const Casting casting = casting_of(battle, battle->active, ability);
    const Spell *spell = spell_in(list, row);
    ui_add(ui, WIDGET_PARCHMENT, box);
    Box rest = box_inset(box, PAGE_PADDING, PAGE_PADDING);
    Box heading = box_cut_top(&rest, EMBLEM, POPUP_GAP);
    ui_icon(ui, box_cut_left(&heading, EMBLEM, POPUP_GAP), icon_in(list, row));
    ui_label(ui, heading, STYLE(TITLE_24, PLAIN, LEFT), "%s", name_in(list, row))->may_cut = true;

    char text[2 * DESCRIPTION_SIZE];
    spell_describe(spell, &casting.potency, text, sizeof text);
    ui_paragraph(ui, &rest, POPUP_GAP, STYLE(TEXT_16, PLAIN, LEFT), text);
    spell_describe_aim(spell, &casting.potency, text, sizeof text);
    ui_paragraph(ui, &rest, POPUP_GAP, STYLE(TEXT_14, MUTED, LEFT),
                 casting_shape(battle, &casting) == SHAPE_SELF ? "On oneself." : text);
    const int delay = ability_delay(battle, battle->active, ability);
    if (delay > 0) {
        ui_paragraph(ui, &rest, POPUP_GAP, STYLE(TEXT_14, PLAIN, LEFT),
                     ui_format(ui,
                               SPAN_BOLD "Slow to cast." SPAN_END " It is begun now, and aimed %d "
                                         "initiative later. Any damage in between loses it.",
                               delay));
    }
    const int failure = ability_failure(battle, battle->active, ability);
    if (failure > 0) {
        ui_paragraph(ui, &rest, POPUP_GAP, STYLE(BOLD_14, BAD, LEFT),
                     ui_format(ui, "%d%% chance to fail.", failure));
    }
    if (refusal_in(list, row) != NULL) {
        ui_paragraph(ui, &rest, POPUP_GAP, STYLE(BOLD_14, BAD, LEFT), refusal_in(list, row));
    }
}

static const char *purse_text(Ui *ui, const Creature *caster)
{
    const Profile *profile = caster->profile;
    const char *mana =
        ui_format(ui, "Mana " SPAN_BOLD "%d" SPAN_END " of %d", caster->mana, profile->max_mana);
    const char *grace = ui_format(ui, "   Grace " SPAN_BOLD "%d" SPAN_END " of %d", caster->grace,
                                  profile->max_grace);
    return ui_format(ui, "%s%s", profile->max_mana > 0 ? mana : "",
                     profile->max_grace > 0 ? grace : "");
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const AbilityList *list = state;
    const bool is_spells = list->group == ABILITIES_SPELLS;
    Box corner;
    const int height = int_clamp(FRAME_HEIGHT + list->count * ROW, HEIGHT_LEAST, HEIGHT);
    Box rest =
        popup_describe(ui, WIDTH, height, is_spells ? "Cast a spell" : "Use an item", &corner);
    if (is_spells) {
        ui_label(ui, corner, STYLE(TEXT_16, PLAIN, RIGHT), "%s",
                 purse_text(ui, &list->battle->creatures[list->battle->active]));
    }
    const Box group = box_cut_left(&rest, LIST_WIDTH, POPUP_GAP);
    const ListView rows =
        ui_list(ui, group,
                (ListSpec){.row_count = list->count, .row_height = ROW, .shown_row = list->shown});
    int shown = list->shown;
    for (int row = rows.first; row < rows.end && list->pointer_has_moved; row++) {
        shown = box_has(list_row_box(&rows, row), list->pointer) ? row : shown;
    }
    for (int row = rows.first; row < rows.end; row++) {
        describe_row(list, ui, list_row_box(&rows, row), row, row == shown);
    }
    describe_page(list, ui, rest, shown);
}

static void act(void *state, Game *game, const Activation *activation)
{
    AbilityList *list = state;
    if (activation->action == SHOW) {
        list->shown = activation->argument;
    } else if (activation->action == CHOOSE) {
        screen_answer(game, (Activation){.action = list->answer,
                                         .argument = list->abilities[activation->argument],
                                         .by_keyboard = activation->by_keyboard});
    } else {
        screen_close(game);
    }
}

/* The page follows the pointer, so that a spell can be read without being chosen. */
static bool intercept(void *state, Game *game, const Input *input)
{
    (void)game;
    AbilityList *list = state;
    if (input->kind == INPUT_POINTER_MOVE || input->kind == INPUT_KEY) {
        list->pointer = input->point;
        list->pointer_has_moved = input->kind == INPUT_POINTER_MOVE;
    }
    return false;
}

static const ScreenType ABILITY_LIST = {
    .name = "abilities",
    .state_size = sizeof(AbilityList),
    .is_overlay = true,
    .describe = describe,
    .act = act,
    .intercept = intercept,
};

void ability_list_open(Game *game, const Battle *battle, AbilityGroup group, int action)
{
    AbilityList *list = screen_push(game, &ABILITY_LIST);
    if (list == NULL) {
        return;
    }
    *list = (AbilityList){
        .catalogue = game_catalogue(game), .battle = battle, .group = group, .answer = action};
    const Profile *profile = battle->creatures[battle->active].profile;
    for (int i = 0; i < profile->ability_count; i++) {
        if (ability_is_in_group(&profile->abilities[i], group)) {
            list->abilities[list->count++] = i;
        }
    }
}
