/* The forecast of a spell: who is caught, and each one's chances. */
#include "screens/battle/plan_card.h"

#include "battle/narration.h"
#include "content/explanation.h"
#include "rules/manoeuvre.h"
#include "screens/battle/danger_notes.h"
#include "screens/battle/push_wording.h"
#include "screens/common/ground_words.h"

enum {
    WIDTH = 420,
    NAME_WIDTH = 168,
    DAMAGE_WIDTH = 74,
    CHANCE_WIDTH = 48,
    ROWS_MAX = 12,
    BURSTS_LISTED = 3,
    COMER_ROWS_MAX = 5,
    SUMMARY_SIZE = 2048,
};

/* Whether its attack roll is the first thing to know. */
static bool is_by_hand(const Spell *spell)
{
    return spell_strikes(spell) || (spell->is_touch && spell->grip != GRIP_NONE);
}

static const char *strikes_note(Ui *ui, int strikes)
{
    if (strikes > 2) {
        return ui_format(ui, " %d times", strikes);
    }
    return strikes == 2 ? " twice" : "";
}

/* Why the spell can do nothing to it. */
static const char *dim_prospect(Ui *ui, const Battle *battle, const Spell *spell,
                                const VictimForecast *victim)
{
    const char *ward = victim->ward != NONE ? battle_affect(battle, victim->ward)->name : NULL;
    switch (victim->prospect) {
    case PROSPECT_ALREADY:
        return ui_format(ui, "Already: %s", ward);
    case PROSPECT_ENGAGED:
        return "0%: next to a foe";
    case PROSPECT_BEYOND:
        return "0%: it runs out first";
    default:
        if (ward == NULL && spell->grip != GRIP_NONE &&
            !creature_can_be_shoved(&battle->creatures[victim->who])) {
            return "Too big";
        }
        return ward != NULL ? ward : "Unaffected";
    }
}

static void describe_cells(Ui *ui, Box row, TextStyle style, const char *const cells[static 4])
{
    for (int i = 3; i >= 0; i--) {
        card_label(ui, box_cut_right(&row, i == 2 ? DAMAGE_WIDTH : CHANCE_WIDTH, 0), style,
                   cells[i]);
    }
}

static const char *chance_cell(Ui *ui, double chance)
{
    return chance > 0 ? ui_format(ui, "%s", phrase_chance(chance).text) : "–";
}

static void describe_victim(Ui *ui, const Previewer *previewer, const VictimForecast *victim,
                            Box row)
{
    const Battle *battle = &previewer->battle;
    const Spell *spell = battle_spell(battle, previewer->preview.casting.spell);
    card_label(ui, box_cut_left(&row, NAME_WIDTH, 0), STYLE(TEXT_14, PLAIN, LEFT),
               ui_format(ui, "%s%s%s",
                         victim_is_friendly_fire(victim, spell) ? SPAN_BAD "Ally! " SPAN_END : "",
                         phrase_name(battle, victim->who).text,
                         victim->blows > 1 ? ui_format(ui, " ×%d", victim->blows)
                                           : strikes_note(ui, victim->strikes)));
    if (victim->prospect != PROSPECT_OPEN) {
        card_label(ui, row, STYLE(TEXT_14, MUTED, RIGHT), dim_prospect(ui, battle, spell, victim));
        return;
    }
    const char *const cells[] = {
        chance_cell(ui, (is_by_hand(spell) ? victim->touch_percent : victim->save_percent) / 100.0),
        chance_cell(ui, victim->full_chance),
        victim->damage.max > 0 ? ui_format(ui, "%s", phrase_damage(victim->damage).text) : "–",
        chance_cell(ui, victim->fell_chance),
    };
    describe_cells(ui, row, STYLE(TEXT_14, PLAIN, RIGHT), cells);
}

static void describe_victims(Ui *ui, const Previewer *previewer, bool bursts, Box rest)
{
    const Preview *preview = &previewer->preview;
    const Spell *spell = battle_spell(&previewer->battle, preview->casting.spell);
    const char *const titles[] = {is_by_hand(spell) ? "Hit" : "Save", "Full", "Damage", "Fell"};
    card_rule(ui, &rest);
    const Box heads = box_cut_top(&rest, CARD_LINE, 0);
    card_label(ui, heads, STYLE(CAPITALS_12, MUTED, LEFT),
               preview->victim_count > 0 ? "Caught"
               : bursts                  ? "Nobody else is caught"
                                         : "Nobody is caught");
    if (preview->victim_count > 0) {
        describe_cells(ui, heads, STYLE(CAPITALS_12, MUTED, RIGHT), titles);
    }
    const int listed = preview->victim_count > ROWS_MAX ? ROWS_MAX - 1 : preview->victim_count;
    for (int i = 0; i < listed; i++) {
        describe_victim(ui, previewer, &preview->victims[i], box_cut_top(&rest, CARD_LINE, 0));
    }
    if (listed < preview->victim_count) {
        card_label(ui, box_cut_top(&rest, CARD_LINE, 0), STYLE(TEXT_14, MUTED, LEFT),
                   ui_format(ui, "and %d more", preview->victim_count - listed));
    }
}

static int comer_rows(const SummonsForecast *summons)
{
    return int_min(summons->count, COMER_ROWS_MAX);
}

static void describe_comer(Ui *ui, const Battle *battle, const Comer *comer, Box row)
{
    const Profile *profile = battle->creatures[comer->who].profile;
    card_label(ui, box_cut_left(&row, NAME_WIDTH, 0), STYLE(TEXT_14, PLAIN, LEFT),
               ui_format(ui, "%s%s", phrase_name(battle, comer->who).text,
                         comer->is_certain ? "" : SPAN_MUTED " (perhaps)"));
    const char *const cells[] = {
        ui_format(ui, "%d", profile->max_hp),
        ui_format(ui, "%d", profile->sets[0].ac),
        ui_format(ui, "%s", dice_text(profile->sets[0].small_dice).text),
        comer->rounds > 0 ? ui_format(ui, "%d", comer->rounds) : "All",
    };
    describe_cells(ui, row, STYLE(TEXT_14, PLAIN, RIGHT), cells);
}

static void describe_comers(Ui *ui, const Previewer *previewer, Box *rest)
{
    static const char *const HEADS[] = {"Hp", "AC", "Damage", "Turns"};
    const SummonsForecast *summons = &previewer->preview.summons;
    card_rule(ui, rest);
    const Box heads = box_cut_top(rest, CARD_LINE, 0);
    card_label(ui, heads, STYLE(CAPITALS_12, MUTED, LEFT),
               summons->count > 0 ? "Will come" : "Nobody will come");
    if (summons->count > 0) {
        describe_cells(ui, heads, STYLE(CAPITALS_12, MUTED, RIGHT), HEADS);
    }
    const int listed = summons->count > COMER_ROWS_MAX ? COMER_ROWS_MAX - 1 : summons->count;
    for (int i = 0; i < listed; i++) {
        describe_comer(ui, &previewer->battle, &summons->comers[i],
                       box_cut_top(rest, CARD_LINE, 0));
    }
    if (listed < summons->count) {
        card_label(ui, box_cut_top(rest, CARD_LINE, 0), STYLE(TEXT_14, MUTED, LEFT),
                   ui_format(ui, "and %d more", summons->count - listed));
    }
}

/* Beside a plain attack on its first victim, with the same weapon from the same place. */
static void compare_with_attack(const Previewer *previewer, char text[static SUMMARY_SIZE])
{
    const Battle *battle = &previewer->battle;
    const Preview *preview = &previewer->preview;
    const Casting *casting = &preview->casting;
    if (preview->victim_count == 0) {
        return;
    }
    double mean = 0;
    for (int i = 0; i < preview->victim_count; i++) {
        mean += preview->victims[i].damage.mean;
    }
    const CreatureId first = preview->victims[0].who;
    const Attack plain = {previewer->who, first, casting_stand(battle, casting, first),
                          casting->set, OCCASION_TURN};
    text_append(text, SUMMARY_SIZE,
                "\n%s: " SPAN_BOLD "%.1f" SPAN_END " damage on average" SPAN_MUTED
                "; a plain attack %.1f" SPAN_END,
                previewer_creature(previewer)->profile->sets[casting->set].name, mean,
                forecast_attack(battle, plain).mean);
}

static void summarise(const Previewer *previewer, const Spell *spell,
                      char text[static SUMMARY_SIZE])
{
    const Preview *preview = &previewer->preview;
    text_copy(text, SUMMARY_SIZE,
              explain_spell(previewer->catalogue, &previewer->battle.setup->book, spell,
                            &preview->casting.potency)
                  .text);
    const int failure =
        ability_failure(&previewer->battle, previewer->who, previewer->intent.ability);
    if (failure > 0) {
        text_append(text, SUMMARY_SIZE, " " SPAN_BAD "%d%% to fail." SPAN_END, failure);
    }
    if (preview->summons.replaced > 0) {
        text_append(text, SUMMARY_SIZE,
                    " " SPAN_WARNING "It dismisses the %d called before." SPAN_END,
                    preview->summons.replaced);
    }
    if (preview->summons.shortfall != ANSWER_COMES) {
        text_append(text, SUMMARY_SIZE, " " SPAN_WARNING "Not all can come: %s." SPAN_END,
                    answer_reason(preview->summons.shortfall));
    }
    const VictimForecast *first = preview->victim_count == 1 ? &preview->victims[0] : NULL;
    if (first != NULL && first->touch_percent < 100 && !is_by_hand(spell)) {
        text_append(text, SUMMARY_SIZE, " %d%% to touch.", first->touch_percent);
    }
    if (first != NULL && first->save_percent > 0 && is_by_hand(spell)) {
        text_append(text, SUMMARY_SIZE, " %d%% to save.", first->save_percent);
    }
    if (first != NULL && first->resist_percent > 0) {
        text_append(text, SUMMARY_SIZE, " %d%% to be resisted.", first->resist_percent);
    }
    pushes_describe(previewer, text, SUMMARY_SIZE);
    if (spell_strikes(spell)) {
        compare_with_attack(previewer, text);
    }
    if (previewer_aims_move(previewer)) {
        card_append_risks(previewer, text, SUMMARY_SIZE);
    }
}

/* What it would set alight, and whom that would burst on. The card keeps clear of all of it.
 * Returns whether any burst catches somebody. */
static bool tell_blaze(const Previewer *previewer, Body *subject, char text[static SUMMARY_SIZE])
{
    const Battle *battle = &previewer->battle;
    Blaze blaze;
    blaze_of_spell(battle, &previewer->preview.casting, &previewer->preview.area, &blaze);
    for (int i = 0; i < blaze.count; i++) {
        *subject = body_union(*subject, body_of_square(blaze.squares[i]));
    }
    if (blaze.count > 0) {
        text_append(text, SUMMARY_SIZE, "\n" SPAN_WARNING "Sets %d %s alight." SPAN_END,
                    blaze.count, blaze.count == 1 ? "square" : "squares");
    }
    int caught = 0;
    for (int i = 0; i < battle->creature_count; i++) {
        const Creature *creature = &battle->creatures[i];
        const int burst =
            creature_stands(creature) ? ground_burst_on(battle, &blaze, creature->body) : NONE;
        if (burst != NONE && caught++ < BURSTS_LISTED) {
            const bool is_ally = creature->side == previewer_creature(previewer)->side;
            text_append(text, SUMMARY_SIZE, "\n%sA burst on %s: %s",
                        is_ally ? SPAN_BAD "Ally! " SPAN_END : "",
                        phrase_name(battle, (CreatureId)i).text,
                        phrase_peril(battle, burst, (CreatureId)i).text);
        }
    }
    if (caught > BURSTS_LISTED) {
        text_append(text, SUMMARY_SIZE, "\nand on %d more", caught - BURSTS_LISTED);
    }
    return caught > 0;
}

void spell_card_describe(Ui *ui, const View *view, const Previewer *previewer)
{
    const Preview *preview = &previewer->preview;
    const Spell *spell = battle_spell(&previewer->battle, preview->casting.spell);
    if (previewer->intent.is_browsing) {
        return; /* The spell bar has its page, and the field is to be seen. */
    }
    Body subject = body_of_square(preview->casting.aim.at);
    for (int i = 0; i < preview->area.square_count; i++) {
        subject = body_union(subject, body_of_square(preview->area.squares[i]));
    }
    for (int i = 0; i < preview->victim_count; i++) {
        subject = body_union(subject, previewer->battle.creatures[preview->victims[i].who].body);
        if (preview->victims[i].is_pushed) {
            subject = body_union(subject, body_of_square(preview->victims[i].course.end));
        }
    }
    if (previewer_aims_move(previewer) &&
        casting_range(&previewer->battle, &preview->casting) <= 1) {
        subject = body_union(subject, body_of_square(preview->destination));
    }
    for (int i = 0; i < preview->summons.count; i++) {
        subject = body_union(subject, preview->summons.comers[i].body);
    }
    const bool summons = effects_have(&spell->effects, EFFECT_SUMMON);
    const bool catches = !spell_only_summons(spell);
    char summary[SUMMARY_SIZE];
    summarise(previewer, spell, summary);
    const bool bursts = tell_blaze(previewer, &subject, summary);
    danger_note(&view->foreboding, &previewer->battle, summary, sizeof summary);
    const int summary_height = ui_text_height(ui, TYPE_TEXT_14, summary, WIDTH - 2 * CARD_PADDING);
    const int height =
        2 * CARD_PADDING + CARD_HEADING + summary_height +
        summons * (CARD_GAP + (comer_rows(&preview->summons) + 1) * CARD_LINE) +
        catches * (CARD_GAP + (int_min(preview->victim_count, ROWS_MAX) + 1) * CARD_LINE);
    Box rest =
        card_open(ui, card_place(ui, view, WIDTH, height, subject), spell->icon, spell->name,
                  phrase_cost(&previewer->battle, previewer->who, previewer->intent.ability).text);
    card_label(ui, box_cut_top(&rest, summary_height, 0), STYLE(TEXT_14, PLAIN, LEFT), summary)
        ->wraps = true;
    if (summons) {
        describe_comers(ui, previewer, &rest);
    }
    if (catches) {
        describe_victims(ui, previewer, bursts, rest);
    }
}
