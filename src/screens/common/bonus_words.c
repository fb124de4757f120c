#include "screens/common/bonus_words.h"

#include "sim/encounter_setup.h"

#include <string.h>

/* A story's closing full stop is dropped, since more follows it. A fact's own name says nothing. */
static const char *goal_words_of(Ui *ui, const Bonus *bonus, const char *story, const char *rule)
{
    const int length = (int)strlen(story);
    if (length == 0) {
        return ui_format(ui, "%s", rule);
    }
    story = ui_format(ui, "%.*s", length - (story[length - 1] == '.'), story);
    if (bonus->kind == BONUS_FACT || text_same(story, rule)) {
        return story;
    }
    const Recased aside = text_recase_initial(rule, CASE_SMALL);
    return ui_format(ui, "%s (%s%s)", story, aside.initial, aside.rest);
}

static const char *words_of_terms(Ui *ui, const Setup *setup)
{
    return goal_words_of(ui, &setup->terms.bonus, setup->terms.bonus_text,
                         bonus_rule_of(setup).text);
}

static const char *with_prize(Ui *ui, const char *goal, const char *prize)
{
    return prize[0] == '\0' ? ui_format(ui, "%s.", goal)
                            : ui_format(ui, "%s, for " SPAN_GOLD "%s" SPAN_END ".", goal, prize);
}

const char *bonus_words_offer(Ui *ui, const Catalogue *catalogue, const Encounter *encounter,
                              bool tells_prize)
{
    const Bonus *bonus = &encounter->bonus;
    const char *monster = bonus->kind == BONUS_PROTECT
                              ? monster_name(&catalogue->monsters[bonus->subject.index])
                              : "";
    const char *goal =
        goal_words_of(ui, bonus, encounter->bonus_text, bonus_rule(bonus, monster).text);
    char prize[BONUS_TEXT_SIZE];
    encounter_bonus_prize(encounter, catalogue, prize);
    return with_prize(ui, goal, tells_prize ? prize : "");
}

static const char *words_standing(Ui *ui, const Battle *battle)
{
    const BonusText reason = bonus_reason(battle);
    switch (bonus_judge(battle).state) {
    case BONUS_OPEN:
        return ui_format(ui, SPAN_BOLD "Bonus open%s%s" SPAN_END,
                         reason.text[0] != '\0' ? ", " : "", reason.text);
    case BONUS_MET:
        return battle_is_over(battle) ? SPAN_GOOD "Bonus met" SPAN_END
                                      : SPAN_GOOD "Bonus met, if you win" SPAN_END;
    default:
        return ui_format(ui, SPAN_BAD "Bonus lost, as %s" SPAN_END, reason.text);
    }
}

Tone bonus_tone(const Battle *battle)
{
    static const Tone TONES[] = {
        [BONUS_OPEN] = TONE_PLAIN, [BONUS_MET] = TONE_GOOD, [BONUS_LOST] = TONE_FAINT};
    return TONES[bonus_judge(battle).state];
}

const char *bonus_words_report(Ui *ui, const Battle *battle)
{
    const Setup *setup = battle->setup;
    const char *prize = bonus_judge(battle).state == BONUS_LOST ? "" : setup->terms.bonus_prize;
    return ui_format(ui, "%s: %s", words_standing(ui, battle),
                     with_prize(ui, words_of_terms(ui, setup), prize));
}
