#include "screens/common/leader_panel.h"

#include "screens/common/hud.h"
#include "screens/common/phrases.h"
#include "screens/common/plight.h"
#include "screens/common/spectator.h"

enum {
    ROWS = 2,
    COLUMNS_MAX = 2,
    PLACES_MAX = 1 + ROWS * COLUMNS_MAX,
    WIDE = 220,   /* a column's width, when there is one */
    NARROW = 170, /* and when there are two */
    GAP = 4,
    INSET_X = 7,
    INSET_Y = 2,
    LINE = 16,
    BAR = 10,
    LISTED_MAX = 20,
};

static bool is_listed(const Battle *battle, int who)
{
    return battle->setup->entrants[who].is_leader && !creature_is_absent(&battle->creatures[who]);
}

/* If there are too many to show, those who still stand come first. */
static int list_leaders(const Battle *battle, CreatureId leaders[static CREATURES_MAX])
{
    int total = 0;
    for (int who = 0; who < battle->creature_count; who++) {
        total += is_listed(battle, who);
    }
    int count = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int who = 0; who < battle->creature_count; who++) {
            const bool waits = total > PLACES_MAX && !creature_stands(&battle->creatures[who]);
            if (is_listed(battle, who) && waits == (pass == 1)) {
                leaders[count++] = (CreatureId)who;
            }
        }
    }
    return count;
}

static void describe_leader(const View *view, CreatureId who, Ui *ui, Box box)
{
    const Battle *battle = &view->battle;
    const Creature *creature = &battle->creatures[who];
    hud_card(view, ui, box, who);
    Box rest = box_inset(box, INSET_X, INSET_Y);
    Box line = box_cut_top(&rest, LINE, 0);
    ui_icon(ui, box_cut_left(&line, LINE, GAP), "crown")->is_dim = !creature_stands(creature);

    const CreatureName name = setup_name(battle->setup, who);
    const int name_width = int_min(ui_text_width(ui, TYPE_BOLD_14, name.text), 2 * line.w / 3);
    const Box spare = {line.x + name_width + GAP, line.y, line.w - name_width - GAP, line.h};
    line.w -= plight_describe(battle, who, ui, spare, ALIGN_RIGHT);
    const Tone tone = creature_stands(creature) ? TONE_PLAIN : TONE_MUTED;
    ui_label(ui, line, (TextStyle){TYPE_BOLD_14, tone, ALIGN_LEFT}, "%s", name.text)->may_cut =
        true;

    const int hp = int_max(creature->hp, 0);
    const int max = creature->profile->max_hp;
    const int figure_width = ui_text_width(ui, TYPE_BOLD_12, ui_format(ui, "%d/%d", max, max));
    ui_label(ui, box_cut_right(&rest, figure_width, GAP), STYLE(BOLD_12, PLAIN, RIGHT), "%d/%d", hp,
             max);
    ui_bar(ui, box_centred(rest, rest.w, BAR), side_tone(creature->side), hp, max);
}

/* One bar for all who have no room for their own. */
static void describe_rest(const Battle *battle, const CreatureId *leaders, int count, Ui *ui,
                          Box box)
{
    const char *tooltip = "The other leaders:";
    int hp = 0;
    int max = 0;
    for (int i = 0; i < count; i++) {
        const Creature *creature = &battle->creatures[leaders[i]];
        hp += creature_stands(creature) ? creature->hp : 0;
        max += creature->profile->max_hp;
        if (i < LISTED_MAX) {
            tooltip =
                ui_format(ui, "%s\n%s  %s", tooltip, phrase_name(battle, leaders[i]).text,
                          creature_stands(creature)
                              ? ui_format(ui, "%d / %d hp", creature->hp, creature->profile->max_hp)
                              : status_name(creature->status));
        }
    }
    ui_add(ui, WIDGET_SLOT, box)->tooltip = tooltip;
    Box rest = box_inset(box, INSET_X, INSET_Y);
    ui_label(ui, box_cut_top(&rest, LINE, 0), STYLE(BOLD_14, PLAIN, LEFT), "%d more leaders",
             count);
    ui_bar(ui, box_centred(rest, rest.w, BAR), TONE_FOE, hp, max);
}

void leader_panel_describe(const View *view, Ui *ui, Box nook, Box *strip)
{
    CreatureId leaders[CREATURES_MAX];
    const int count = list_leaders(&view->battle, leaders);
    const int shown = int_min(count, PLACES_MAX);
    const int columns = shown / ROWS;
    const int width = columns > 1 ? NARROW : WIDE;
    for (int i = 0; i < shown; i++) {
        Box box = nook;
        if (i > 0) {
            const int column = (i - 1) / ROWS;
            box = (Box){nook.x - (column + 1) * (width + GAP),
                        nook.y - (i - 1) % ROWS * (nook.h + GAP), width, nook.h};
        }
        if (i == shown - 1 && count > shown) {
            describe_rest(&view->battle, leaders + i, count - i, ui, box);
        } else {
            describe_leader(view, leaders[i], ui, box);
        }
    }
    box_cut_right(strip, columns * (width + GAP), 0);
}
