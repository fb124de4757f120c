#include "screens/common/party_panel.h"

#include "screens/common/hud.h"
#include "screens/common/phrases.h"
#include "screens/common/plight.h"
#include "screens/common/spectator.h"

enum {
    INDENT = PARTY_PANEL_WIDTH + 10,
    FRAME = 7,
    CARD_HEIGHT = 74,
    CARD_GAP = 3,
    INSET_X = 5,
    INSET_Y = 4,
    FACE = 32,
    GAP = 4,
    LINE = 16,
    HP_BAR = 10,
    HP_FIGURE = 46,
    POOL_LINE = 13,
    POOL_BAR = 5,
    PARTY_LIST = 7001,
    LOW_HP_DIVISOR = 4,
};

static int list_heroes(const Battle *battle, Side side, CreatureId heroes[static CREATURES_MAX])
{
    int count = 0;
    for (int i = 0; i < battle->creature_count; i++) {
        const CreatureId who = (CreatureId)i;
        if (battle->creatures[who].profile->is_hero && battle_home_side(battle, who) == side) {
            heroes[count++] = who;
        }
    }
    return count;
}

static int list_party(const Battle *battle, CreatureId actor,
                      CreatureId heroes[static CREATURES_MAX])
{
    const Side side = actor == NONE ? SIDE_FIRST : battle->creatures[actor].side;
    const int count = list_heroes(battle, side, heroes);
    return count > 0 ? count : list_heroes(battle, side_other(side), heroes);
}

int party_panel_indent(const Battle *battle)
{
    CreatureId heroes[CREATURES_MAX];
    return list_party(battle, NONE, heroes) > 0 ? INDENT : 0;
}

static void describe_health(const Creature *creature, Ui *ui, Box line)
{
    const int max = creature->profile->max_hp;
    const bool is_low = LOW_HP_DIVISOR * creature->hp <= max;
    const char *figure = ui_format(ui, "%d/%d", creature->hp, max);
    const int width = int_max(HP_FIGURE, ui_text_width(ui, TYPE_BOLD_12, figure));
    ui_label(ui, box_cut_right(&line, width, 2),
             (TextStyle){TYPE_BOLD_12, is_low ? TONE_BAD : TONE_PLAIN, ALIGN_RIGHT}, "%s", figure);
    ui_bar(ui, box_centred(line, line.w, HP_BAR), is_low ? TONE_BAD : side_tone(creature->side),
           int_max(creature->hp, 0), max);
}

static void describe_pools(const Creature *creature, Ui *ui, Box row)
{
    const struct {
        const char *name;
        Tone tone;
        int points;
        int max;
    } pools[] = {{"Mana", TONE_MUTED, creature->mana, creature->profile->max_mana},
                 {"Grace", TONE_GOLD, creature->grace, creature->profile->max_grace}};
    const int count = (pools[0].max > 0) + (pools[1].max > 0);
    for (int i = 0, place = 0; i < COUNT_OF(pools); i++) {
        if (pools[i].max <= 0) {
            continue;
        }
        Box cell = box_column(row, place++, count, 2 * GAP);
        const Box line = box_cut_top(&cell, POOL_LINE, 0);
        ui_label(ui, line, STYLE(TEXT_12, MUTED, LEFT), "%s", pools[i].name);
        ui_label(
            ui, line,
            (TextStyle){TYPE_BOLD_12, pools[i].points < 0 ? TONE_BAD : TONE_PLAIN, ALIGN_RIGHT},
            "%d%s", pools[i].points, count == 1 ? ui_format(ui, "/%d", pools[i].max) : "");
        ui_bar(ui, cell, pools[i].tone, int_max(pools[i].points, 0), pools[i].max);
    }
}

static void describe_card(const View *view, CreatureId who, Ui *ui, Box box)
{
    const Battle *battle = &view->battle;
    const Creature *creature = &battle->creatures[who];
    const bool is_acting = who == battle->active;
    const bool is_done =
        !creature_stands(creature) || (battle->round > 0 && creature->initiative == 0);
    hud_card(view, ui, box, who);

    Box rest = box_inset(box, INSET_X, INSET_Y);
    Box top = box_cut_top(&rest, FACE, 0);
    Widget *face = hud_portrait(ui, box_cut_left(&top, FACE, GAP), battle, who);
    face->is_selected = is_acting;
    face->is_dim = is_done;

    Box line = box_cut_top(&top, LINE, 0);
    if (is_done && creature_stands(creature)) {
        const Box tick = box_inset(box_cut_right(&line, LINE, 0), 1, 1);
        ui_badge(ui, tick, TONE_FAINT, NULL)->is_marked = true;
    }
    const Tone tone = is_acting ? TONE_GOLD : is_done ? TONE_MUTED : TONE_PLAIN;
    ui_label(ui, line, (TextStyle){TYPE_BOLD_14, tone, ALIGN_LEFT}, "%s",
             setup_name(battle->setup, who).text)
        ->may_cut = true;
    describe_health(creature, ui, top);
    plight_describe(battle, who, ui, box_cut_bottom(&rest, LINE, 0), ALIGN_LEFT);
    describe_pools(creature, ui, box_cut_top(&rest, POOL_LINE + POOL_BAR, 0));
}

static int card_height(const Profile *hero)
{
    return CARD_HEIGHT - (hero->max_mana > 0 || hero->max_grace > 0 ? 0 : POOL_LINE + POOL_BAR);
}

/* For more heroes than a party has. It keeps the one who acts in view. */
static void describe_scrolling(const View *view, const CreatureId *heroes, int count, Ui *ui,
                               Box box)
{
    ListSpec spec = {.id = PARTY_LIST, .row_count = count, .row_height = CARD_HEIGHT + CARD_GAP};
    for (int i = 0; i < count; i++) {
        spec.shown_row = heroes[i] == view->actor ? i : spec.shown_row;
    }
    const ListView rows = ui_list(ui, box, spec);
    for (int i = rows.first; i < rows.end; i++) {
        Box row = list_row_box(&rows, i);
        describe_card(view, heroes[i], ui, box_cut_top(&row, CARD_HEIGHT, 0));
    }
}

void party_panel_describe(const View *view, Ui *ui, Box column)
{
    const Creature *creatures = view->battle.creatures;
    CreatureId heroes[CREATURES_MAX];
    const int count = list_party(&view->battle, view->actor, heroes);
    if (count == 0) {
        return;
    }
    int height = 2 * FRAME - CARD_GAP;
    for (int i = 0; i < count; i++) {
        height += card_height(creatures[heroes[i]].profile) + CARD_GAP;
    }
    const Box panel = box_cut_top(&column, int_min(height, column.h), 0);
    ui_add(ui, WIDGET_PANEL, panel);
    Box rest = box_inset(panel, FRAME, FRAME);
    if (height > panel.h) {
        describe_scrolling(view, heroes, count, ui, rest);
        return;
    }
    for (int i = 0; i < count; i++) {
        if (i > 0) {
            const Box gap = box_cut_top(&rest, CARD_GAP, 0);
            ui_add(ui, WIDGET_RULE, box_inset(gap, GAP, 1))->style.tone = TONE_FAINT;
        }
        describe_card(view, heroes[i], ui,
                      box_cut_top(&rest, card_height(creatures[heroes[i]].profile), 0));
    }
}
