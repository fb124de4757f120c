#include "game/campaign/briefing.h"

#include "campaign/sortie.h"
#include "campaign/study.h"
#include "campaign/vigour.h"
#include "game/camp/camp_screen.h"
#include "game/campaign/scouting.h"
#include "game/campaign/trappings.h"
#include "game/codex/codex.h"
#include "game/live_odds.h"

enum {
    POINTS_MAX = 5,
    STORY_MARGIN = 10,
    SIDE_BUTTON_WIDTH = 170,
    DIFFICULTY_WIDTH = 124,
    BUTTON_WIDTH = 220,
    ODDS_WIDTH = 380,
    KINDS_MAX = 3 * SQUADS_MAX,
    ONE_ROW_MAX = 8,
    NAMEPLATE_HEIGHT = 48,
    FIGURE_SIZE_MAX = 260,
    /* One-square creatures are drawn this many per cent of the size of the big. */
    SMALL_PERCENT = 72,
};

enum {
    FIGHT = 1,
    CAMP,
    NEXT_DIFFICULTY,
    SCOUT,
    LOOK_UP,
    CLOSE,
};

typedef enum {
    ROLE_LEADER,
    ROLE_FOE,
    ROLE_GUEST,
} Role;

/* All of one kind of monster, wherever they are posted. */
typedef struct {
    const Monster *monster;
    Role role;
    int count;
} Kind;

typedef struct {
    Journey *journey;
    const Encounter *encounter;
    int kind_count;
    Kind kinds[KINDS_MAX];
    LiveOdds odds;
} Briefing;

/* What the player should plan by, each with its icon. */
typedef struct {
    int count;
    const char *icons[POINTS_MAX];
    const char *texts[POINTS_MAX];
} Points;

static void count_squads(Briefing *briefing, const Squads *squads, Role role)
{
    const Catalogue *catalogue = briefing->journey->file.campaign.catalogue;
    for (int i = 0; i < squads->count; i++) {
        const Monster *monster = &catalogue->monsters[squads->list[i].monster.index];
        int place = 0;
        while (place < briefing->kind_count &&
               (briefing->kinds[place].monster != monster || briefing->kinds[place].role != role)) {
            place++;
        }
        if (place == briefing->kind_count) {
            briefing->kinds[briefing->kind_count++] = (Kind){monster, role, 0};
        }
        briefing->kinds[place].count += squads->list[i].count;
    }
}

static const char *words_monster(Ui *ui, const Catalogue *catalogue, const Monster *monster)
{
    char traits[ERROR_SIZE] = "";
    for (int i = 0; i < monster->affects.count; i++) {
        text_join(traits, sizeof traits, ", ",
                  catalogue->book.affects[monster->affects.entries[i].row.index].name);
    }
    if (monster->spells.count > 0) {
        text_join(traits, sizeof traits, ", ", "Casts spells");
    }
    return ui_format(ui,
                     SPAN_FOE "%s" SPAN_END "\n%d hp, AC %d, THAC0 %d, %s damage%s%s%s\n" SPAN_MUTED
                              "Click for its page in the Codex.",
                     monster->name, monster->hp, monster->ac, monster->thac0,
                     dice_text(monster->damage).text, monster->is_large ? ", large" : "",
                     traits[0] != '\0' ? "\n" : "", traits);
}

static void describe_kind(const Catalogue *catalogue, Ui *ui, Box box, Kind kind)
{
    const Box plate = box_inset(box_cut_bottom(&box, NAMEPLATE_HEIGHT, 2), 3, 2);
    const bool is_small = kind.monster->footprint == FOOTPRINT_1X1;
    const int size = int_min(FIGURE_SIZE_MAX, box.h) * (is_small ? SMALL_PERCENT : 100) / 100;
    const Figure figure = figure_of_monster(kind.monster);
    Widget *standee = ui_figure(ui, box_cut_bottom(&box, size, 0), &figure);
    standee->is_marked = true;
    standee->is_foe = kind.role != ROLE_GUEST;

    Widget *well = ui_choice(ui, WIDGET_SLOT, plate, LOOK_UP,
                             (int)(kind.monster - catalogue->monsters), false);
    well->inspect_action = LOOK_UP;
    well->name = kind.monster->name;
    well->tooltip = words_monster(ui, catalogue, kind.monster);
    const Box text = box_inset(plate, 2, 3);
    ui_label(ui, box_row(text, 0, 2, 0), STYLE(BOLD_14, PLAIN, CENTRE), "%s%s",
             kind.count > 1 ? ui_format(ui, "%d × ", kind.count) : "", kind.monster->name)
        ->may_cut = true;
    static const char *const ROLES[] = {SPAN_GOLD "Leader" SPAN_END "  ·  ", "",
                                        SPAN_PARTY "Ally" SPAN_END "  ·  "};
    ui_label(ui, box_row(text, 1, 2, 0), STYLE(TEXT_12, MUTED, CENTRE), "%s%d hp, AC %s",
             ROLES[kind.role], kind.monster->hp, words_number(ui, kind.monster->ac))
        ->may_cut = true;
}

static void describe_foes(const Briefing *briefing, Ui *ui, Box box)
{
    const Catalogue *catalogue = briefing->journey->file.campaign.catalogue;
    const Box stage = panel_open(ui, WIDGET_PANEL, box);
    const int count = briefing->kind_count;
    const int rows = count > ONE_ROW_MAX ? 2 : 1;
    for (int row = 0; row < rows; row++) {
        const int first = count * row / rows;
        const int across = count * (row + 1) / rows - first;
        const Box shelf = box_row(stage, row, rows, PANEL_SPACING);
        ui_add(ui, WIDGET_STAGE, shelf);
        for (int i = 0; i < across; i++) {
            describe_kind(catalogue, ui,
                          box_column(box_inset(shelf, PANEL_SPACING, 4), i, across, 0),
                          briefing->kinds[first + i]);
        }
    }
}

/* The most pressing thing that the party has left undone; NULL if there is none. */
static const char *words_unready(Ui *ui, const Campaign *campaign)
{
    for (int hero = 0; hero < campaign->party.count; hero++) {
        const char *name = campaign->party.heroes[hero].name;
        if (!campaign_stands(campaign, hero)) {
            return ui_format(ui, "%s needs the temple, and will not fight.", name);
        }
        if (campaign->vigours[hero].food == 0) {
            return ui_format(ui, "%s is starving, and will weaken every round.", name);
        }
    }
    if (campaign->road == NULL && vigour_plan_rest(campaign).hours > 0) {
        return "The party has not rested.";
    }
    for (int hero = 0; hero < campaign->party.count; hero++) {
        if (study_choices(campaign, hero).count > 0) {
            return ui_format(ui, "%s has a new spell to choose.",
                             campaign->party.heroes[hero].name);
        }
    }
    return campaign->road == NULL && campaign->party.count < PARTY_MAX
               ? "The battle is made for six. Recruit more in camp."
               : NULL;
}

static const char *words_prize(Ui *ui, const Campaign *campaign, const Encounter *encounter)
{
    if (campaign_has_won(campaign, encounter)) {
        return "Won before: it pays only the score of its foes.";
    }
    const bool has_loot =
        encounter->loot.count + encounter->unidentified.count + encounter->books.count > 0;
    return ui_format(ui, "%s score for each hero, and %s gold%s.",
                     words_amount(ui, encounter->award), words_amount(ui, encounter->gold),
                     has_loot ? ", with loot besides" : "");
}

static void add_point(Points *points, const char *icon, const char *text)
{
    points->icons[points->count] = icon;
    points->texts[points->count++] = text;
}

static Points points_of(Ui *ui, const Campaign *campaign, const Encounter *encounter)
{
    Points points = {0};
    add_point(&points, "attack",
              ui_format(ui, SPAN_BOLD "%s.", words_goal(ui, campaign->catalogue, encounter)));
    if (encounter->problem[0] != '\0') {
        add_point(&points, "gaze", encounter->problem);
    }
    add_point(&points, "star", words_prize(ui, campaign, encounter));
    if (encounter->surprise == SURPRISE_FIRST) {
        add_point(&points, "warning", SPAN_BAD "An ambush: there is no time to prepare.");
    }
    const Encounter *sequel = campaign_sequel(campaign, encounter);
    if (sequel != NULL && encounter == campaign_next_required(campaign)) {
        add_point(&points, "warning",
                  ui_format(ui,
                            SPAN_BAD "%s follows with no camp between." SPAN_END
                                     " Save some mana and potions.",
                            sequel->name));
    }
    return points;
}

/* Takes as much of the top of the page as its longer column needs. */
static void describe_story(const Briefing *briefing, Ui *ui, Box *page)
{
    const Campaign *campaign = &briefing->journey->file.campaign;
    const Encounter *encounter = briefing->encounter;
    const Points points = points_of(ui, campaign, encounter);
    const int margin = PANEL_PADDING + STORY_MARGIN;
    Box rest = box_inset(*page, margin, margin);
    Box story = box_cut_left(&rest, rest.w / 2, 2 * PANEL_GAP);
    Box rule = box_cut_left(&rest, 1, 2 * PANEL_GAP);
    rule.h = -PANEL_SPACING;
    for (int i = 0; i < points.count; i++) {
        rule.h += trappings_point_height(ui, rest.w, points.texts[i]) + PANEL_SPACING;
    }
    rule.h = int_max(rule.h, PANEL_CAPTION_HEIGHT +
                                 ui_text_height(ui, TYPE_TEXT_16, encounter->before, story.w));

    ui_add(ui, WIDGET_PARCHMENT, box_cut_top(page, rule.h + 2 * margin, PANEL_GAP));
    panel_caption(ui, &story,
                  words_chapter(ui, &campaign->catalogue->chapters[encounter->chapter.index]));
    ui_paragraph(ui, &story, 0, STYLE(TEXT_16, PLAIN, LEFT), encounter->before);
    ui_add(ui, WIDGET_RULE, rule);
    for (int i = 0; i < points.count; i++) {
        trappings_point(ui, &rest, points.icons[i], points.texts[i]);
    }
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const Briefing *briefing = state;
    const Campaign *campaign = &briefing->journey->file.campaign;
    Box corner;
    Box page = ui_page(ui, briefing->encounter->name, &corner);
    Box buttons = box_cut_bottom(&page, MAIN_BUTTON_HEIGHT, PANEL_GAP);
    describe_story(briefing, ui, &page);
    describe_foes(briefing, ui, page);

    ui_explained(ui_button(ui, box_cut_left(&buttons, SIDE_BUTTON_WIDTH, PANEL_SPACING),
                           campaign->road == NULL ? "Camp" : "Halt", 'c', CAMP),
                 campaign->road == NULL ? "Rest, shop, learn spells and change gear."
                                        : "Change gear. There is no rest or shop on the road.")
        ->icon = "fire";
    Widget *scout =
        ui_button(ui, box_cut_left(&buttons, SIDE_BUTTON_WIDTH, PANEL_GAP), "Scout", 's', SCOUT);
    scout->icon = "find-traps";
    scout->tooltip = "Look over the field and the foes, without beginning the battle.";
    scout->disabled =
        briefing->encounter->surprise == SURPRISE_FIRST ? "An ambush cannot be scouted" : NULL;
    Widget *fight = ui_gold_button(ui, box_cut_right(&buttons, BUTTON_WIDTH, PANEL_GAP), "Fight",
                                   KEY_ENTER, FIGHT);
    fight->tooltip = "Go to the field.";
    fight->icon = "attack";
    fight->is_default = true;
    const char *unready = words_unready(ui, campaign);
    if (unready != NULL) {
        buttons = box_inset(buttons, 0, PANEL_GAP + 1);
        trappings_point(ui, &buttons, "warning", ui_format(ui, SPAN_WARNING "%s", unready));
    }
    ui_button(ui, box_cut_right(&corner, BACK_BUTTON_WIDTH, PANEL_SPACING), "Map", KEY_ESCAPE,
              CLOSE);
    Widget *difficulty =
        ui_button(ui, box_cut_right(&corner, DIFFICULTY_WIDTH, 2 * PANEL_GAP),
                  words_difficulty(ui, campaign->difficulty), 'd', NEXT_DIFFICULTY);
    difficulty->name = "Difficulty";
    difficulty->tooltip =
        "Changes the difficulty, which is the number of foes. The prizes stay the same.";
    live_odds_describe(
        &briefing->odds, ui,
        box_centred(box_cut_right(&corner, ODDS_WIDTH, 0), ODDS_WIDTH, LIVE_ODDS_HEIGHT),
        "On auto-play the party");
}

/* The foes and the odds are of the campaign as it now is, so they start again after any change. */
static void resume(void *state, Game *game)
{
    static const AiKind PLAYERS[SIDE_COUNT] = {AI_TACTICAL, AI_TACTICAL};
    Briefing *briefing = state;
    const Encounter *encounter = briefing->encounter;
    Campaign trial = briefing->journey->file.campaign;
    const Squads foes = encounter_foes(encounter, trial.difficulty);
    briefing->kind_count = 0;
    count_squads(briefing, &encounter->guests, ROLE_GUEST);
    count_squads(briefing, &encounter->leaders, ROLE_LEADER);
    count_squads(briefing, &foes, ROLE_FOE);
    if (briefing->odds.odds == NULL) {
        live_odds_start(&briefing->odds, game, sortie_begin(&trial, encounter, NULL), PLAYERS);
    }
    screen_focus(game, FIGHT, 0);
}

static void act(void *state, Game *game, const Trigger *trigger)
{
    Briefing *briefing = state;
    Campaign *campaign = &briefing->journey->file.campaign;
    if (trigger->action != SCOUT && trigger->action != LOOK_UP) {
        live_odds_release(&briefing->odds);
    }
    switch (trigger->action) {
    case NEXT_DIFFICULTY:
        campaign_set_difficulty(campaign,
                                (Difficulty)((campaign->difficulty + 1) % DIFFICULTY_COUNT), NULL);
        resume(briefing, game);
        journey_save(briefing->journey, game);
        break;
    case CAMP:
        camp_screen_open(game, briefing->journey);
        break;
    case SCOUT:
        scouting_open(game, campaign, briefing->encounter);
        break;
    case LOOK_UP:
        codex_open_monster(game, trigger->argument);
        break;
    case FIGHT:
        screen_close(game);
        journey_fight(briefing->journey, game, briefing->encounter);
        break;
    default:
        screen_close(game);
        break;
    }
}

static bool tick(void *state, Game *game)
{
    (void)game;
    return live_odds_tick(&((Briefing *)state)->odds);
}

static void release(void *state)
{
    live_odds_release(&((Briefing *)state)->odds);
}

static const ScreenType BRIEFING = {
    .name = "briefing",
    .state_size = sizeof(Briefing),
    .describe = describe,
    .act = act,
    .tick = tick,
    .resume = resume,
    .release = release,
};

void briefing_open(Game *game, Journey *journey, const Encounter *encounter)
{
    Briefing *briefing = screen_push(game, &BRIEFING);
    if (briefing == NULL) {
        return;
    }
    briefing->journey = journey;
    briefing->encounter = encounter;
    resume(briefing, game);
}
