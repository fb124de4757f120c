#include "screens/campaign/briefing.h"

#include "campaign/sortie.h"
#include "campaign/study.h"
#include "campaign/vigour.h"
#include "game/preferences.h"
#include "screens/campaign/camp/camp_screen.h"
#include "screens/campaign/roll_call.h"
#include "screens/campaign/scouting.h"
#include "screens/campaign/telling.h"
#include "screens/codex/codex.h"
#include "screens/common/bonus_words.h"
#include "screens/common/campaign_panels.h"
#include "screens/common/live_odds.h"
#include "screens/common/perk_order.h"

enum {
    POINTS_MAX = 8,
    STORY_HEIGHT_MAX = 210,
    STORY_MARGIN = 10,
    SIDE_BUTTON_WIDTH = 170,
    DIFFICULTY_WIDTH = 124,
    FOES_WIDTH = 160,
    BUTTON_WIDTH = 220,
    ODDS_WIDTH = 380,
};

enum {
    FIGHT = 1,
    CAMP,
    NEXT_DIFFICULTY,
    CHANGE_FOES,
    SCOUT,
    LOOK_UP,
    CLOSE,
};

typedef struct {
    Journey *journey;
    const Encounter *encounter;
    LiveOdds odds;
    bool keeps_odds; /* the screen above can change nothing */
} Briefing;

/* What the player should plan by, each with its icon. */
typedef struct {
    int count;
    const char *icons[POINTS_MAX];
    const char *texts[POINTS_MAX];
} Points;

static bool is_fallen(const Campaign *campaign, int hero)
{
    return !campaign_stands(campaign, hero);
}

static bool is_starving(const Campaign *campaign, int hero)
{
    return campaign_stands(campaign, hero) && campaign->vigours[hero].food == 0;
}

static bool is_owed_a_spell(const Campaign *campaign, int hero)
{
    return study_choices(campaign, hero).count > 0;
}

static bool is_owed_a_perk(const Campaign *campaign, int hero)
{
    return trainee_choices((Trainee){campaign->catalogue, &campaign->party, campaign, hero}) > 0;
}

/* "Ann is ...", "Ann, Bob and Cal are ..."; empty if it is true of nobody. */
static const char *words_those(Ui *ui, const Campaign *campaign,
                               bool (*is_true_of)(const Campaign *campaign, int hero),
                               const char *of_one, const char *of_several)
{
    const char *names = NULL;
    int count = 0;
    for (int hero = campaign->party.count - 1; hero >= 0; hero--) {
        const char *name = campaign->party.heroes[hero].name;
        if (is_true_of(campaign, hero)) {
            names = count == 0 ? name
                               : ui_format(ui, "%s%s%s", name, count == 1 ? " and " : ", ", names);
            count++;
        }
    }
    return count == 0 ? "" : ui_format(ui, "%s %s ", names, count == 1 ? of_one : of_several);
}

/* The most pressing things that the party has left undone; NULL if there are none. */
static const char *words_unready(Ui *ui, const Campaign *campaign)
{
    const char *grave = ui_format(
        ui, "%s%s",
        words_those(ui, campaign, is_fallen, "needs the temple, and will not fight.",
                    "need the temple, and will not fight."),
        words_those(ui, campaign, is_starving, "is starving, and will weaken every round.",
                    "are starving, and will weaken every round."));
    if (grave[0] != '\0') {
        return grave;
    }
    if (campaign->road == NULL && vigour_plan_rest(campaign).hours > 0) {
        return "The party has not rested.";
    }
    const char *owed = words_those(ui, campaign, is_owed_a_spell, "has a new spell to choose.",
                                   "have new spells to choose.");
    const char *perks =
        words_those(ui, campaign, is_owed_a_perk, "has a perk to choose.", "have perks to choose.");
    if (owed[0] != '\0' && perks[0] != '\0') {
        return "New spells and perks are waiting to be chosen.";
    }
    if (owed[0] != '\0' || perks[0] != '\0') {
        return owed[0] != '\0' ? owed : perks;
    }
    return campaign->road == NULL && campaign->party.count < PARTY_MAX
               ? "The battle is made for six. Recruit more in camp."
               : NULL;
}

static const char *words_prize(Ui *ui, const Campaign *campaign, const Encounter *encounter)
{
    if (campaign_has_won(campaign, encounter)) {
        return encounter->bonus.kind != BONUS_NONE && !campaign_has_bonus(campaign, encounter)
                   ? "Won before: it pays only the score of its foes, and its bonus."
                   : "Won before: it pays only the score of its foes.";
    }
    const bool has_loot =
        encounter->loot.count + encounter->unidentified.count + encounter->books.count > 0;
    return ui_format(ui, "%s score for each hero, and %s gold%s.",
                     words_amount(ui, encounter->award), words_amount(ui, encounter->gold),
                     has_loot ? ", with loot besides" : "");
}

/* Whether any of its triggers does that. What is sure to be there from the start is no news. */
static bool may_happen(const Catalogue *catalogue, const Encounter *encounter, DoKind kind)
{
    for (int i = 0; i < encounter->trigger_count; i++) {
        const Trigger *trigger = &catalogue->triggers[encounter->first_trigger + i];
        if (!roll_call_shows(trigger) && trigger_does(trigger, kind)) {
            return true;
        }
    }
    return false;
}

/* NULL if nothing will happen but the fight. */
static const char *words_to_come(Ui *ui, const Catalogue *catalogue, const Encounter *encounter)
{
    static const char *const WORDS[] = {
        [DO_ARRIVE] = "More foes may come.",
        [DO_JOIN] = "Help may come.",
        [DO_GROUND] = "The ground may change.",
        [DO_CAST] = "Spells may strike from the field.",
        [DO_WIN] = "There may be another way to win.",
        [DO_LOSE] = "There may be another way to lose.",
    };
    const char *text = "";
    for (int kind = 0; kind < COUNT_OF(WORDS); kind++) {
        if (WORDS[kind] != NULL && may_happen(catalogue, encounter, (DoKind)kind)) {
            text = ui_format(ui, "%s%s ", text, WORDS[kind]);
        }
    }
    return text[0] != '\0' ? ui_format(ui, "%sWatch for the marks.", text) : NULL;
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
    const char *to_come = words_to_come(ui, campaign->catalogue, encounter);
    if (to_come != NULL) {
        add_point(&points, "horn", to_come);
    }
    add_point(&points, "star", words_prize(ui, campaign, encounter));
    if (encounter->bonus.kind != BONUS_NONE) {
        const bool is_paid = campaign_has_bonus(campaign, encounter);
        add_point(&points, BONUS_ICON,
                  ui_format(ui, "%s" SPAN_END " %s",
                            is_paid ? SPAN_GOOD "Bonus earned:" : SPAN_BOLD "Bonus:",
                            bonus_words_offer(ui, campaign->catalogue, encounter, !is_paid)));
    }
    if (encounter->surprise == SURPRISE_FIRST) {
        add_point(&points, "warning", SPAN_BAD "An ambush: there is no time to prepare.");
    }
    if (campaign->is_one_life) {
        add_point(&points, "skull",
                  SPAN_BAD "One Life:" SPAN_END " anything but a win ends the campaign.");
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
        rule.h += panel_point_height(ui, rest.w, points.texts[i]) + PANEL_SPACING;
    }
    rule.h =
        int_max(rule.h, PANEL_CAPTION_HEIGHT +
                            int_min(STORY_HEIGHT_MAX,
                                    ui_text_height(ui, TYPE_TEXT_16, encounter->before, story.w)));

    ui_add(ui, WIDGET_PARCHMENT, box_cut_top(page, rule.h + 2 * margin, PANEL_GAP));
    panel_caption(ui, &story,
                  words_chapter(ui, &campaign->catalogue->chapters[encounter->chapter.index]));
    telling_paragraph(ui, &story, rule.h - PANEL_CAPTION_HEIGHT, encounter->before);
    ui_add(ui, WIDGET_RULE, rule);
    for (int i = 0; i < points.count; i++) {
        panel_point(ui, &rest, points.icons[i], points.texts[i]);
    }
}

static void describe_unready(const Campaign *campaign, Ui *ui, Box *page)
{
    const char *unready = words_unready(ui, campaign);
    if (unready != NULL) {
        const char *text = ui_format(ui, SPAN_WARNING "%s", unready);
        Box box = box_cut_bottom(page, panel_point_height(ui, page->w, text), PANEL_SPACING);
        panel_point(ui, &box, "warning", text);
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
    describe_unready(campaign, ui, &page);
    roll_call_describe(ui, page, campaign, briefing->encounter, LOOK_UP);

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
    ui_button(ui, box_cut_right(&corner, BACK_BUTTON_WIDTH, PANEL_SPACING), "Map", KEY_ESCAPE,
              CLOSE);
    Widget *difficulty =
        ui_button(ui, box_cut_right(&corner, DIFFICULTY_WIDTH, PANEL_GAP),
                  words_difficulty(ui, campaign->difficulty), 'd', NEXT_DIFFICULTY);
    difficulty->name = "Difficulty";
    difficulty->tooltip =
        "Changes the difficulty, which is the number of foes. The prizes stay the same.";
    panel_foes_button(ui, box_cut_right(&corner, FOES_WIDTH, 2 * PANEL_GAP),
                      campaign->has_master_foes, CHANGE_FOES);
    live_odds_describe(
        &briefing->odds, ui,
        box_centred(box_cut_right(&corner, ODDS_WIDTH, 0), ODDS_WIDTH, LIVE_ODDS_HEIGHT),
        "On auto-play the party");
}

/* The odds are of the campaign as it now is, so they start again after any change. */
static void resume(void *state, Game *game)
{
    Briefing *briefing = state;
    if (!briefing->keeps_odds) {
        Campaign trial = briefing->journey->file.campaign;
        const AiKind players[SIDE_COUNT] = {game_settings(game)->master_auto_plays ? AI_MASTER
                                                                                   : AI_TACTICAL,
                                            trial.has_master_foes ? AI_MASTER : AI_TACTICAL};
        live_odds_start(&briefing->odds, game, sortie_begin(&trial, briefing->encounter, NULL),
                        players);
    }
    screen_focus(game, FIGHT, 0);
}

static void act(void *state, Game *game, const Activation *activation)
{
    Briefing *briefing = state;
    Campaign *campaign = &briefing->journey->file.campaign;
    briefing->keeps_odds = activation->action == SCOUT || activation->action == LOOK_UP;
    if (!briefing->keeps_odds) {
        live_odds_release(&briefing->odds);
    }
    switch (activation->action) {
    case NEXT_DIFFICULTY:
        campaign_set_difficulty(campaign,
                                (Difficulty)((campaign->difficulty + 1) % DIFFICULTY_COUNT), NULL);
        resume(briefing, game);
        journey_save(briefing->journey, game);
        break;
    case CHANGE_FOES:
        campaign->has_master_foes = !campaign->has_master_foes;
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
        codex_open_monster(game, activation->argument);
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
