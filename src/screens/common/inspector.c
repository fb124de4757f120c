#include "screens/common/inspector.h"

#include "screens/common/dossier.h"
#include "screens/common/hud.h"
#include "screens/common/phrases.h"
#include "screens/common/popup.h"

enum {
    WIDTH = 1040,
    HEIGHT = 620,
    SIDE_WIDTH = 330,
    LINE = 24,
    BAR_HEIGHT = 14,
    FIGURE_HEIGHT = 44,
    FIGURE_COLUMNS_MAX = 5,
    SAVE_COLUMNS = SAVE_KIND_COUNT - 1,
    TEXT_PADDING = 20,
    ICON_SIZE = 36,
    TURN_PAGE = 1,
};

typedef struct {
    const Catalogue *catalogue;
    const Battle *battle;
    CreatureId who;
    DossierPage dossier;
} Inspector;

static void describe_figures(const Inspector *inspector, Ui *ui, Box *rest)
{
    const Creature *creature = &inspector->battle->creatures[inspector->who];
    const Profile *profile = creature->profile;
    const struct {
        const char *caption;
        int value;
        bool is_shown;
        const char *meaning;
    } figures[] = {
        {"AC", creature_ac(inspector->battle, inspector->who, false), true,
         "Armour class: the lower, the harder to hit."},
        {"Rear AC", creature_ac(inspector->battle, inspector->who, true), true,
         "Its armour class against a blow from behind."},
        {"Move", profile->move, true, "Squares a turn."},
        {profile->is_hero ? "Level" : "Hit Dice", profile->level, true,
         "Some spells work only on the weak."},
        {"Arm %", creature_weapon(creature)->arm, profile->is_hero,
         "The share of a blow that its armour absorbs."},
        {"Mana", creature->mana, profile->max_mana > 0, "Points left for spells."},
        {"Grace", creature->grace, profile->max_grace > 0, "Points left for prayers."},
        {"Score", profile->score,
         !profile->is_hero && !battle_is_summoned(inspector->battle, inspector->who),
         "What beating it is worth."},
        {"Save bonus", profile->save_bonus, profile->save_bonus != 0,
         "Added to each of its saving throws."},
    };
    int count = 0;
    for (int i = 0; i < COUNT_OF(figures); i++) {
        count += figures[i].is_shown;
    }
    /* Two rows share the figures evenly, so that none is left alone on the second. */
    const int row_count = count > FIGURE_COLUMNS_MAX ? 2 : 1;
    const int per_row = (count + row_count - 1) / row_count;
    const Box rows =
        box_cut_bottom(rest, row_count * (FIGURE_HEIGHT + POPUP_GAP) - POPUP_GAP, POPUP_GAP);
    for (int i = 0, place = 0; i < COUNT_OF(figures); i++) {
        if (figures[i].is_shown) {
            const Box row = box_row(rows, place / per_row, row_count, POPUP_GAP);
            hud_figure(ui, box_column(row, place++ % per_row, FIGURE_COLUMNS_MAX, 0),
                       figures[i].caption, ui_format(ui, "%d", figures[i].value),
                       figures[i].meaning);
        }
    }
}

static void describe_saves(const Profile *profile, Ui *ui, Box rest)
{
    static const char *const NAMES[SAVE_COLUMNS] = {"Poison", "Petrify", "Wand", "Breath", "Spell"};
    ui_label(ui, box_cut_top(&rest, LINE, 0), STYLE(CAPITALS_12, GOLD, LEFT), "Saves on a d20");
    const Box row = box_cut_top(&rest, FIGURE_HEIGHT, 0);
    for (int i = 0; i < SAVE_COLUMNS; i++) {
        hud_figure(ui, box_column(row, i, SAVE_COLUMNS, 0), NAMES[i],
                   ui_format(ui, "%d", profile->saves[SAVE_POISON + i]),
                   "It saves on this roll or higher.");
    }
}

static void describe_side(const Inspector *inspector, Ui *ui, Box rest)
{
    const Creature *creature = &inspector->battle->creatures[inspector->who];
    const Profile *profile = creature->profile;
    const Box saves = box_cut_bottom(&rest, LINE + FIGURE_HEIGHT, POPUP_GAP);
    describe_figures(inspector, ui, &rest);
    describe_saves(profile, ui, saves);
    const Box stage = box_cut_top(&rest, rest.h - 2 * LINE - POPUP_GAP, POPUP_GAP);
    ui_add(ui, WIDGET_STAGE, stage);
    const Figure figure = profile_figure(profile, creature->set);
    Widget *standee = ui_figure(ui, box_inset(stage, POPUP_GAP, POPUP_GAP), &figure);
    standee->is_marked = true;
    standee->is_foe = creature->side == SIDE_SECOND;

    ui_label(ui, box_cut_top(&rest, LINE, 0), STYLE(TEXT_14, MUTED, LEFT),
             "%s%s%s, fills %d × %d%s%s", profile->title, profile->title[0] != '\0' ? " · " : "",
             profile->is_large ? "Large" : "Small", creature->body.width, creature->body.height,
             creature_stands(creature) ? "" : " · " SPAN_BAD,
             creature_stands(creature) ? "" : status_name(creature->status))
        ->may_cut = true;
    Box health = box_cut_top(&rest, LINE, POPUP_GAP);
    ui_label(ui, box_cut_right(&health, health.w / 3, 0), STYLE(BOLD_16, PLAIN, RIGHT),
             "%d / %d hp", creature->hp, profile->max_hp)
        ->may_cut = true;
    ui_bar(ui, box_centred(health, health.w, BAR_HEIGHT), side_tone(creature->side), creature->hp,
           profile->max_hp);
}

/* Each entry's icon stands in the margin, beside its first two lines, or smaller where only one
 * shows. */
static void describe_dossier(const DossierPage *page, Ui *ui, Box box)
{
    const TextStyle style = STYLE(TEXT_16, PLAIN, LEFT);
    const Box margin = box_cut_left(&box, ICON_SIZE, POPUP_GAP);
    const ListView lines = ui_scrolling_text(ui, box, 0, style, page->text);
    size_t start = 0;
    for (int i = 0, line = 0; i < page->entry_count && line < lines.end; i++) {
        const char *passed =
            ui_format(ui, "%.*s", (int)(page->entries[i].start - 1 - start), page->text + start);
        line += ui_text_height(ui, style.type, passed, lines.rows.w) / lines.row_height;
        start = page->entries[i].start;
        if (line >= lines.first && line < lines.end) {
            const Box place = {margin.x, list_row_box(&lines, line).y, margin.w,
                               int_min(2, lines.end - line) * lines.row_height};
            const int size = int_min(ICON_SIZE, place.h);
            ui_icon(ui, box_centred(place, size, size), page->entries[i].icon);
        }
    }
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const Inspector *inspector = state;
    Box corner;
    Box rest = popup_describe(ui, WIDTH, HEIGHT,
                              setup_name(inspector->battle->setup, inspector->who).text, &corner);
    box_cut_left(&corner, corner.w / 4, 0);
    ui_explained(
        ui_button(ui, box_column(corner, 0, 2, POPUP_GAP), "Previous", KEY_LEFT, TURN_PAGE),
        "Inspect the creature before.")
        ->argument = -1;
    ui_explained(ui_button(ui, box_column(corner, 1, 2, POPUP_GAP), "Next", KEY_RIGHT, TURN_PAGE),
                 "Inspect the next creature.")
        ->argument = 1;
    ui_shortcut(ui, 'i', NULL, POPUP_CLOSE, 0);
    describe_side(inspector, ui, box_cut_left(&rest, SIDE_WIDTH, TEXT_PADDING));
    ui_add(ui, WIDGET_PARCHMENT, rest);
    describe_dossier(&inspector->dossier, ui, box_inset(rest, TEXT_PADDING, TEXT_PADDING));
}

/* The next that way of those who have come. */
static CreatureId neighbour(const Battle *battle, CreatureId from, int way)
{
    const int count = battle->creature_count;
    int who = from;
    do {
        who = (who + way + count) % count;
    } while (who != from && creature_is_absent(&battle->creatures[who]));
    return (CreatureId)who;
}

static void turn_to(Inspector *inspector, CreatureId who)
{
    inspector->who = who;
    dossier_write(inspector->catalogue, inspector->battle, inspector->who, &inspector->dossier);
}

static void act(void *state, Game *game, const Activation *activation)
{
    Inspector *inspector = state;
    if (activation->action == TURN_PAGE) {
        turn_to(inspector, neighbour(inspector->battle, inspector->who, activation->argument));
    } else {
        screen_close(game);
    }
}

static const ScreenType INSPECTOR = {
    .name = "inspector",
    .state_size = sizeof(Inspector),
    .is_overlay = true,
    .describe = describe,
    .act = act,
};

void inspector_open(Game *game, const Battle *battle, CreatureId who)
{
    Inspector *inspector = screen_push(game, &INSPECTOR);
    if (inspector != NULL) {
        inspector->catalogue = game_catalogue(game);
        inspector->battle = battle;
        turn_to(inspector, who);
    }
}
