/* The party as a whole: its name, its rules and its marching order. */
#include "screens/parties/steps.h"

#include "game/dialog.h"
#include "party/muster.h"
#include "party/purse.h"
#include "party/recruit.h"
#include "party/refit.h"
#include "party/spellbook.h"

#include <string.h>

enum {
    RULES_WIDTH = 440,
    TEXT_BOX_HEIGHT = 40,
    OPTION_HEIGHT = 56,
    ROW_HEIGHT_MAX = 84,
    PORTRAIT_SIZE = 56,
    FIGURES_WIDTH = 210,
    EDIT_WIDTH = 76,
    BUTTON_GAP = 4,
    BUTTONS_WIDTH = EDIT_WIDTH + 3 * (BUTTON_GAP + PANEL_BUTTON_HEIGHT),
    HEADING_HEIGHT = 28,
    FOOTER_HEIGHT = 30,
    LIST_ID = 20,
};

enum {
    TYPE_NAME = FIRST_STEP_ACTION,
    CHOOSE_LEVELS,
    CHOOSE_DEATH_RULE,
    CHOOSE_DIFFICULTY,
    MOVE_UP,
    MOVE_DOWN,
    ASK_TO_REMOVE,
    REMOVE,
};

static void describe_option(Ui *ui, Widget *slot, const char *name, const char *text)
{
    slot->name = name;
    const Box inside = box_inset(slot->box, PANEL_PADDING, PANEL_SPACING);
    ui_label(ui, box_row(inside, 0, 2, 0),
             (TextStyle){TYPE_BOLD_16, slot->is_selected ? TONE_GOLD : TONE_PLAIN, ALIGN_LEFT},
             "%s", name)
        ->may_cut = true;
    ui_label(ui, box_row(inside, 1, 2, 0), STYLE(TEXT_14, MUTED, LEFT), "%s", text);
}

static const char *table_summary(Ui *ui, const LevelTable *table)
{
    int levels = 0;
    for (int i = 0; i < table->row_count; i++) {
        levels = int_max(levels, table->rows[i].level_count);
    }
    return ui_format(ui, "Up to %d levels, %s.", levels,
                     table->row_count == 1 ? "at one pace for every class"
                                           : "at a different pace for each calling");
}

static void describe_level_tables(const Draft *draft, Ui *ui, Box box)
{
    const HeroTables *tables = &draft->catalogue->heroes;
    const ListSpec spec = {.id = LIST_ID,
                           .row_count = tables->level_table_count,
                           .row_height = OPTION_HEIGHT + PANEL_SPACING,
                           .shown_row = (int)(draft->party.rules.levels - tables->level_tables)};
    const ListView list = ui_list(ui, box, spec);
    for (int i = list.first; i < list.end; i++) {
        Box row = list_row_box(&list, i);
        const LevelTable *table = &tables->level_tables[i];
        describe_option(ui,
                        ui_choice(ui, WIDGET_SLOT, box_cut_top(&row, OPTION_HEIGHT, 0),
                                  CHOOSE_LEVELS, i, table == draft->party.rules.levels),
                        table->name, table_summary(ui, table));
    }
}

static void describe_death_rule(const Draft *draft, Ui *ui, Box *rest, DeathRule rule,
                                const char *text)
{
    describe_option(ui,
                    ui_choice(ui, WIDGET_SLOT, box_cut_top(rest, OPTION_HEIGHT, PANEL_SPACING),
                              CHOOSE_DEATH_RULE, (int)rule, rule == draft->party.rules.death_rule),
                    words_death_rule(rule), text);
}

static void describe_difficulties(const Draft *draft, Ui *ui, Box box)
{
    static const struct {
        Difficulty difficulty;
        const char *text;
    } choices[DIFFICULTY_COUNT] = {{DIFFICULTY_EASY, "Fewer foes"},
                                   {DIFFICULTY_NORMAL, "As designed"},
                                   {DIFFICULTY_HARD, "More foes"}};
    panel_caption(ui, &box, "Campaign difficulty");
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        const Difficulty difficulty = choices[i].difficulty;
        describe_option(ui,
                        ui_choice(ui, WIDGET_SLOT,
                                  box_column(box, i, DIFFICULTY_COUNT, PANEL_SPACING),
                                  CHOOSE_DIFFICULTY, (int)difficulty,
                                  difficulty == draft->party.rules.difficulty),
                        words_capitalised(ui, difficulty_words.words[difficulty]), choices[i].text);
    }
}

static const char *purse_note(const Draft *draft, Ui *ui)
{
    const int left = purse_left(draft->catalogue, &draft->party);
    return left < 0 ? ui_format(ui, SPAN_BAD "a debt of %d gold" SPAN_END, -left)
                    : ui_format(ui, SPAN_GOLD "%d gold" SPAN_END, left);
}

static void describe_rules(const Draft *draft, Ui *ui, Box box)
{
    const int options_height = 2 * (OPTION_HEIGHT + PANEL_SPACING);
    const bool is_custom = party_is_custom(draft->catalogue, &draft->party);
    Box rest = panel_open(ui, WIDGET_PANEL, box);
    panel_title(ui, &rest, "The party", is_custom ? SPAN_WARNING "Custom stats" : NULL);
    panel_caption(ui, &rest, "Name");
    Widget *text_box = ui_text_box(ui, box_cut_top(&rest, TEXT_BOX_HEIGHT, PANEL_SPACING),
                                   draft_name_text(draft), NAME_CHARACTERS_MAX, TYPE_NAME);
    text_box->tooltip = "Lists and replays show the party under this name.";
    text_box->name = "Party's name";
    text_box->hint = draft->party.name;
    text_box->key = 'e';

    box_cut_top(&rest, PANEL_GAP, 0);
    const Box difficulties =
        box_cut_bottom(&rest, PANEL_CAPTION_HEIGHT + OPTION_HEIGHT, PANEL_GAP - 2);
    Box death = box_cut_bottom(&rest, PANEL_CAPTION_HEIGHT + options_height, 0);
    panel_caption(ui, &rest, "Experience table");
    describe_level_tables(draft, ui, rest);
    panel_caption(ui, &death, "Death rule");
    describe_death_rule(draft, ui, &death, DEATH_BLEEDING,
                        "A fallen hero can be bandaged before it bleeds to death.");
    describe_death_rule(draft, ui, &death, DEATH_BELOW_ZERO,
                        "Crossfire's rule. Against these monsters it is harsh.");
    describe_difficulties(draft, ui, difficulties);
}

static void describe_buttons(const Party *party, Ui *ui, Box box, int place)
{
    const struct {
        const char *label;
        int action;
        const char *refusal;
        const char *meaning;
        const char *icon; /* in place of the label */
    } buttons[] = {
        {"Edit", DRAFT_CHOOSE_HERO, NULL, "Change this hero’s class, look or gear.", NULL},
        {"Up", MOVE_UP, place == 0 ? "Already first" : NULL, "Move up the order.", "up"},
        {"Down", MOVE_DOWN, place == party->count - 1 ? "Already last" : NULL,
         "Move down the order.", "down"},
        {"Remove", ASK_TO_REMOVE, party->count == 1 ? "A party needs one hero" : NULL,
         "Take this hero out of the party.", "remove"},
    };
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        const char *icon = buttons[i].icon;
        const Box room = box_cut_left(&box, icon != NULL ? box.h : EDIT_WIDTH, BUTTON_GAP);
        Widget *button = ui_choice(ui, WIDGET_BUTTON, room, buttons[i].action, place, false);
        button->label = icon != NULL ? NULL : buttons[i].label;
        button->icon = icon;
        button->tooltip = buttons[i].meaning;
        button->name = ui_format(ui, "%s %d", buttons[i].label, place + 1);
        button->disabled = buttons[i].refusal;
    }
}

static void describe_place(const Draft *draft, Ui *ui, Box box, int place)
{
    const Hero *hero = &draft->party.heroes[place];
    ui_choice(ui, WIDGET_ROW, box, ACTION_NONE, place, false);
    box = box_inset(box, PANEL_SPACING, 0);
    const Box buttons = box_cut_right(&box, BUTTONS_WIDTH, PANEL_GAP);
    describe_buttons(&draft->party, ui, box_centred(buttons, buttons.w, PANEL_BUTTON_HEIGHT),
                     place);

    const Reckoning reckoning =
        reckoning_of(draft->catalogue, hero, hero_level(draft->party.rules.levels, hero));
    const WeaponSet set = reckon_armament(reckoning, muster_first_weapon(hero)).set;
    const char *const cells[] = {ui_format(ui, "%d", reckon_hp(reckoning).total),
                                 ui_format(ui, "%d", set.ac), ui_format(ui, "%d", set.thac0)};
    panel_cells(ui, box_cut_right(&box, FIGURES_WIDTH, 0), TONE_PLAIN, cells, COUNT_OF(cells));

    const Figure figure = muster_figure(hero);
    const Box portrait = box_cut_left(&box, PORTRAIT_SIZE, PANEL_GAP);
    ui_portrait(ui, box_centred(portrait, PORTRAIT_SIZE, PORTRAIT_SIZE), &figure, false);
    box = box_centred(box, box.w, 2 * PANEL_CAPTION_HEIGHT + 2);
    ui_label(ui, box_row(box, 0, 2, 0), STYLE(TITLE_20, PLAIN, LEFT), "%s", hero->name)->may_cut =
        true;
    ui_label(ui, box_row(box, 1, 2, 0), STYLE(TEXT_14, MUTED, LEFT), "%s",
             panel_rank(ui, draft_view(draft, hero)))
        ->may_cut = true;
}

static void describe(const Draft *draft, Ui *ui, Box box)
{
    static const char *const headings[] = {"HP", "AC", "THAC0"};
    describe_rules(draft, ui, box_cut_left(&box, RULES_WIDTH, PANEL_GAP));
    Box rest = panel_open(ui, WIDGET_PARCHMENT, box);
    Box heading = box_inset(box_cut_top(&rest, HEADING_HEIGHT, 0), PANEL_SPACING, 0);
    box_cut_right(&heading, BUTTONS_WIDTH, PANEL_GAP);
    panel_headings(ui, box_cut_right(&heading, FIGURES_WIDTH, 0), headings, COUNT_OF(headings));
    panel_title(ui, &heading, "Marching order", NULL);
    ui_add(ui, WIDGET_RULE, box_cut_top(&rest, 1, 2));
    panel_note(
        ui, box_inset(box_cut_bottom(&rest, FOOTER_HEIGHT, 0), PANEL_SPACING, 0), NULL,
        ui_format(
            ui,
            "Until placed, the sturdy stand in front; this order settles close calls. The party "
            "takes %s into a campaign.",
            purse_note(draft, ui)));
    const int height = int_min(ROW_HEIGHT_MAX, rest.h / PARTY_MAX);
    for (int place = 0; place < draft->party.count; place++) {
        describe_place(draft, ui, box_cut_top(&rest, height, 0), place);
    }
}

static void move(Draft *draft, Game *game, const Activation *activation)
{
    const int from = activation->argument;
    const int to = from + (activation->action == MOVE_UP ? -1 : 1);
    Hero *heroes = draft_change_party(draft)->heroes;
    const Hero moved = heroes[from];
    heroes[from] = heroes[to];
    heroes[to] = moved;
    draft->hero = to;
    screen_focus(game, activation->action, to);
}

static void ask_to_remove(const Draft *draft, Game *game, int place)
{
    char text[ERROR_SIZE];
    text_format(text, sizeof text, "%s will leave the party.", draft->party.heroes[place].name);
    dialog_confirm(game, (Question){"Remove this hero?", text, "Remove", REMOVE, place});
}

static void remove_hero(Draft *draft, int place)
{
    Party *party = draft_change_party(draft);
    party->count--;
    memmove(&party->heroes[place], &party->heroes[place + 1],
            (size_t)(party->count - place) * sizeof(Hero));
    draft->hero = int_min(place, party->count - 1);
}

static void choose_levels(Draft *draft, int table)
{
    Party *party = draft_change_party(draft);
    party->rules.levels = &draft->catalogue->heroes.level_tables[table];
    for (int i = 0; i < party->count; i++) {
        Hero *hero = &party->heroes[i];
        recruit_repack(draft->catalogue, party->rules, hero);
        hero->spells = spellbook_refitted(
            reckoning_of(draft->catalogue, hero, hero_level(party->rules.levels, hero)));
        refit_perks(draft->catalogue, party, i, NULL);
    }
}

static void act(Draft *draft, Game *game, const Activation *activation)
{
    switch (activation->action) {
    case TYPE_NAME:
        draft_type_name(draft, activation->text);
        break;
    case CHOOSE_LEVELS:
        choose_levels(draft, activation->argument);
        break;
    case CHOOSE_DEATH_RULE:
        draft_change_party(draft)->rules.death_rule = (DeathRule)activation->argument;
        break;
    case CHOOSE_DIFFICULTY:
        draft_change_party(draft)->rules.difficulty = (Difficulty)activation->argument;
        break;
    case ASK_TO_REMOVE:
        ask_to_remove(draft, game, activation->argument);
        break;
    case REMOVE:
        remove_hero(draft, activation->argument);
        break;
    default:
        move(draft, game, activation);
        break;
    }
}

static void randomise(Draft *draft, Game *game)
{
    if (draft->party.count == PARTY_MAX) {
        screen_notice(game, "The party is full");
        return;
    }
    Party *party = draft_change_party(draft);
    Error error;
    while (party->count < PARTY_MAX) {
        Hero *hero = &party->heroes[party->count];
        if (!draft_make_hero(draft, hero, &error) || !draft_pick_class(draft, hero, &error)) {
            screen_notice(game, "No hero could be made: %s", error.message);
            return;
        }
        party->count++;
        draft_economise(draft, game, party->count - 1);
    }
}

const StepType party_step = {.name = "Party",
                             .describe = describe,
                             .act = act,
                             .randomise = randomise,
                             .randomise_help = "Fill the empty places with new heroes."};
