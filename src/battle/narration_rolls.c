/* The lines that show a sum. */
#include "battle/narration_words.h"

enum {
    HIGHEST_FACE = 20
};

/* " + 2 for range" in full and "+2" in brief; nothing for 0. */
static void tell_term(const Teller *teller, int term, const char *reason)
{
    if (term != 0 && teller->is_full) {
        tell(teller, PART_PLAIN, " %c %d%s", term < 0 ? '-' : '+', abs(term), reason);
    } else if (term != 0) {
        tell(teller, PART_PLAIN, "%+d", term);
    }
}

/* ": rolls 14 + 2 = 16, needs 11". A 1 or a 20 is pointed out where it overrules the sum. */
static void tell_d20(const Teller *teller, int roll, int bonus, int range_bonus, int needed)
{
    const int total = roll + bonus + range_bonus;
    const bool overrules = total >= needed ? roll == 1 : roll == HIGHEST_FACE;
    const bool has_terms = bonus != 0 || range_bonus != 0;
    tell(teller, PART_PLAIN, ": %s%s", teller->is_full ? "rolls " : "",
         overrules ? "a natural " : "");
    tell(teller, has_terms ? PART_PLAIN : PART_NUMBER, "%d", roll);
    if (has_terms) {
        tell_term(teller, bonus, "");
        tell_term(teller, range_bonus, " for range");
        tell(teller, PART_PLAIN, " = ");
        tell(teller, PART_NUMBER, "%d", total);
    }
    tell(teller, PART_PLAIN, ", needs ");
    tell(teller, PART_NUMBER, "%d", needed);
}

void tell_percentile(const Teller *teller, int roll, int chance)
{
    tell(teller, PART_PLAIN, ": %s", teller->is_full ? "rolls " : "");
    tell(teller, PART_NUMBER, "%d", roll);
    tell(teller, PART_PLAIN, " against ");
    tell(teller, PART_NUMBER, "%d%%", chance);
}

void tell_initiative(const Teller *teller)
{
    const Event *event = teller->event;
    const int sum = event->initiative.roll + event->initiative.bonus;
    tell_subject(teller, LINE_RESULT);
    tell(teller, PART_PLAIN, "rolls ");
    if (event->initiative.bonus != 0) {
        tell(teller, PART_PLAIN, "%d", event->initiative.roll);
        tell_term(teller, event->initiative.bonus, "");
        tell(teller, PART_PLAIN, " = ");
    }
    tell(teller, PART_NUMBER, "%d", sum);
    tell(teller, PART_PLAIN, " for initiative");
    if (event->initiative.initiative != 0 && event->initiative.initiative != sum) {
        tell(teller, PART_PLAIN, ", %s to %d",
             event->initiative.initiative > sum ? "raised" : "lowered",
             event->initiative.initiative);
    }
}

void tell_attack(const Teller *teller)
{
    static const char *const angles[] = {"", " from behind", " with a backstab"};
    const Event *event = teller->event;
    const BlowResult result = event->attacked.result;
    const bool lands = result == BLOW_HIT || result == BLOW_HELPLESS;
    tell_subject(teller, LINE_DEED);
    tell(teller, lands ? PART_GOOD : PART_PLAIN, "%s", lands ? "hits" : "misses");
    tell(teller, PART_PLAIN, " ");
    tell_name(teller, event->attacked.target);
    if (result == BLOW_HELPLESS || result == BLOW_DISPLACED) {
        tell(teller, PART_PLAIN, ", who is %s", lands ? "helpless" : "not where it seems");
        return;
    }
    tell(teller, PART_PLAIN, "%s", angles[event->attacked.angle]);
    tell_d20(teller, event->attacked.roll, event->attacked.bonus, event->attacked.range_bonus,
             event->attacked.thac0 - event->attacked.ac);
    if (teller->is_full) {
        tell(teller, PART_PLAIN, " (THAC0 %d against AC %d)", event->attacked.thac0,
             event->attacked.ac);
    }
}

/* "fire ", "fire and cold ", or nothing for a plain wound. */
static void tell_harm(const Teller *teller, Tags tags)
{
    char kinds[NAME_SIZE] = "";
    const Tags named = tags & TAGS_ATTACK_TYPES & ~(Tags)TAG_PHYSICAL;
    for (int bit = 0; bit < tag_words.count; bit++) {
        if (named >> (unsigned)bit & 1U) {
            text_join(kinds, sizeof kinds, " and ", tag_words.words[bit]);
        }
    }
    tell(teller, PART_PLAIN, "%s%s", kinds, named == 0 ? "" : " ");
}

static void tell_damage_sum(const Teller *teller)
{
    const Event *event = teller->event;
    const int dealt = event->hurt.dealt;
    const int stopped = dealt - event->hurt.amount;
    if (event->hurt.dice.count == 0) {
        tell(teller, PART_PLAIN, ": %d dealt", dealt);
    } else {
        tell(teller, PART_PLAIN, ": %s%s %s %d", event->hurt.is_large_set ? "large dice " : "",
             dice_text(event->hurt.dice).text, teller->is_full ? "rolls" : "=", event->hurt.rolled);
        if (dealt != event->hurt.rolled) {
            tell(teller, PART_PLAIN, ", %s to %d", dealt > event->hurt.rolled ? "raised" : "cut",
                 dealt);
        }
    }
    if (stopped > 0) {
        tell(teller, PART_PLAIN, ", ");
        tell(teller, PART_GOOD, "less %d", stopped);
        if (teller->is_full) {
            tell(teller, PART_PLAIN, " for %s",
                 event->hurt.tags & TAG_SAVED ? "its save and defences" : "its defences");
        }
    } else if (stopped < 0) {
        tell(teller, PART_PLAIN, ", ");
        tell(teller, PART_BAD, "%d more", -stopped);
        tell(teller, PART_PLAIN, "%s", teller->is_full ? " as it is vulnerable" : "");
    }
}

static void tell_hp_left(const Teller *teller, int hp)
{
    if (teller->is_full) {
        tell(teller, PART_PLAIN, "; now %d of %d hp", hp,
             teller->battle->creatures[teller->event->who].profile->max_hp);
    }
}

void tell_hurt(const Teller *teller)
{
    const Event *event = teller->event;
    const bool has_dice = event->hurt.dice.count > 0;
    tell_subject(teller, LINE_RESULT);
    if (event->hurt.source == NONE &&
        teller->battle->creatures[event->who].status == STATUS_DYING) {
        tell(teller, PART_BAD, "bleeds");
        tell(teller, PART_PLAIN, " to ");
        tell(teller, PART_NUMBER, "%d", event->hurt.hp);
        tell(teller, PART_PLAIN, " hp");
        return;
    }
    tell(teller, PART_PLAIN, "takes ");
    if (event->hurt.amount == 0) {
        tell(teller, PART_GOOD, "no ");
    } else {
        tell(teller, PART_BAD, "%d ", event->hurt.amount);
    }
    tell_harm(teller, event->hurt.tags);
    tell(teller, PART_PLAIN, "damage");
    if (has_dice || event->hurt.dealt != event->hurt.amount) {
        tell_damage_sum(teller);
    }
    tell_hp_left(teller, event->hurt.hp);
}

void tell_healing(const Teller *teller)
{
    const Event *event = teller->event;
    tell_subject(teller, LINE_RESULT);
    tell(teller, PART_PLAIN, "regains ");
    tell(teller, PART_GOOD, "%d hp", event->healed.amount);
    if (event->healed.dice.count > 0) {
        tell(teller, PART_PLAIN, " from %s", dice_text(event->healed.dice).text);
    }
    tell_hp_left(teller, event->healed.hp);
}

void tell_save(const Teller *teller)
{
    static const char *const perils[] = {"", "poison", "petrification", "wands", "breath", "spell"};
    const Event *event = teller->event;
    const bool saved = event->save_rolled.saved;
    tell_subject(teller, LINE_RESULT);
    tell(teller, saved ? PART_GOOD : PART_BAD, "%s", saved ? "saves" : "fails to save");
    if (teller->is_full) {
        tell(teller, PART_PLAIN, " against %s", perils[event->save_rolled.kind]);
    }
    tell_d20(teller, event->save_rolled.roll, event->save_rolled.bonus, 0,
             event->save_rolled.needed);
}

static void tell_why_passed_over(const Teller *teller)
{
    const Event *event = teller->event;
    const Ward why = event->warded.why;
    if (why == WARD_TOO_MANY) {
        tell(teller, PART_PLAIN, " (the spell takes only %d)", event->warded.roll);
    } else if (why == WARD_TOO_COSTLY) {
        tell(teller, PART_PLAIN, " (it takes %d of the spell's points, with %d left)",
             event->warded.chance, event->warded.roll);
    } else if (why == WARD_ALREADY && event->warded.affect != NONE) {
        tell(teller, PART_PLAIN, " (already %s)",
             battle_affect(teller->battle, event->warded.affect)->name);
    } else if (why == WARD_ENGAGED) {
        tell(teller, PART_PLAIN, " (next to a foe)");
    }
}

void tell_ward(const Teller *teller)
{
    static const char *const outcomes[] = {
        [WARD_IMMUNE] = "is immune",
        [WARD_CHANCE] = "is untouched",
        [WARD_UNAFFECTED] = "is unaffected",
        [WARD_IMAGE] = "loses a mirror image instead",
        [WARD_REFLECTED] = "turns the gaze back",
        [WARD_MISSED] = "is missed",
        [WARD_TOO_MANY] = "is passed over",
        [WARD_TOO_COSTLY] = "is passed over",
        [WARD_ALREADY] = "is passed over",
        [WARD_ENGAGED] = "is passed over",
        [WARD_FULL] = "can bear no more conditions",
    };
    const Event *event = teller->event;
    const Ward why = event->warded.why;
    tell_subject(teller, LINE_RESULT);
    tell(teller, PART_GOOD, "%s", outcomes[why]);
    if (event->warded.affect != NONE &&
        (why == WARD_IMMUNE || why == WARD_CHANCE || why == WARD_FULL)) {
        tell(teller, PART_PLAIN, " (%s)",
             battle_affect(teller->battle, event->warded.affect)->name);
    }
    if (why == WARD_CHANCE || why == WARD_MISSED) {
        tell_percentile(teller, event->warded.roll, event->warded.chance);
    }
    tell_why_passed_over(teller);
}
