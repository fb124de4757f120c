#include "screens/battle/danger_notes.h"

#include "screens/common/phrases.h"

#include <math.h>

enum {
    THREATS_LISTED = 3,
    NAMES_LISTED = 4,
};

static Phrase phrase_harm(double mean)
{
    Phrase phrase;
    if (mean < 0.5) {
        text_copy(phrase.text, sizeof phrase.text, mean > 0 ? "under 1 damage" : "no damage");
    } else {
        text_format(phrase.text, sizeof phrase.text, "about %ld damage", lround(mean));
    }
    return phrase;
}

static void append_threat(const Battle *battle, const Threat *threat, char *text, size_t size)
{
    const char *means = threat->spell != NONE
                            ? battle_spell(battle, threat->spell)->name
                            : battle->creatures[threat->who].profile->sets[threat->set].name;
    text_append(text, size, "\n   %s" SPAN_MUTED " · %s%s, %s" SPAN_END,
                phrase_name(battle, threat->who).text, means,
                threat->needs_both_turns ? " after two moves" : "",
                threat->is_wounding ? phrase_harm(threat->mean).text
                                    : phrase_chance(threat->chance).text);
}

/* The worst of them; all are marked on the field. */
static void append_threats(const Battle *battle, const Threats *threats, char *text, size_t size)
{
    for (int i = 0; i < int_min(threats->count, THREATS_LISTED); i++) {
        append_threat(battle, &threats->list[i], text, size);
    }
}

static void append_names(const Battle *battle, const CreatureId *list, int count, char *text,
                         size_t size)
{
    for (int i = 0; i < int_min(count, NAMES_LISTED); i++) {
        text_append(text, size, "%s%s", i > 0 ? ", " : "", phrase_name(battle, list[i]).text);
    }
    if (count > NAMES_LISTED) {
        text_append(text, size, " and %d more", count - NAMES_LISTED);
    }
}

static const char *foes_word(const Threats *threats)
{
    return threats->count == 1 ? "foe" : "foes";
}

static void append_this_round(const Threats *threats, char *text, size_t size)
{
    text_join(text, size, "\n", "");
    text_append(text, size, SPAN_BAD "! This round:" SPAN_END " %d %s can attack you, %s",
                threats->count, foes_word(threats), phrase_harm(threats->mean).text);
}

static void append_next_round(const Threats *threats, char *text, size_t size)
{
    text_join(text, size, "\n", "");
    text_append(text, size, SPAN_WARNING "? Next round:" SPAN_END " %d %s may go first, %s",
                threats->count, foes_word(threats), phrase_harm(threats->mean).text);
}

static void append_safety(char *text, size_t size)
{
    text_join(text, size, "\n",
              SPAN_GOOD "No foe can attack you there" SPAN_END " before your next turn");
}

static void append_exposure(const Exposure *exposure, const Battle *battle, char *text, size_t size)
{
    const Threats *later = &exposure->next_round;
    if (exposure->this_round.count > 0) {
        append_this_round(&exposure->this_round, text, size);
        append_threats(battle, &exposure->this_round, text, size);
    } else if (later->count == 0) {
        append_safety(text, size);
    }
    if (later->count > 0) {
        append_next_round(later, text, size);
    }
    if (exposure->this_round.count == 0) {
        append_threats(battle, later, text, size);
    }
}

static void append_interlude(const Interlude *interlude, const Battle *battle, CreatureId caster,
                             char *text, size_t size)
{
    const bool is_steady = creature_is(&battle->creatures[caster], STATE_STEADY);
    if (interlude->count == 0) {
        text_join(text, size, "\n", SPAN_GOOD "Nobody acts before it lands." SPAN_END);
        return;
    }
    text_join(text, size, "\n", SPAN_BOLD "Acting before it lands:" SPAN_END " ");
    append_names(battle, interlude->order, interlude->count, text, size);
    if (interlude->breakers.count == 0) {
        text_append(text, size, "\n" SPAN_GOOD "%s" SPAN_END,
                    is_steady ? "Wounds do not break it." : "Nobody can break it.");
        return;
    }
    text_append(text, size,
                "\n" SPAN_BAD "! %d could break it," SPAN_END " %s:", interlude->breakers.count,
                is_steady ? "by more than a wound" : "as any wound does");
    append_threats(battle, &interlude->breakers, text, size);
}

void danger_note(const Foreboding *foreboding, const Battle *battle, char *text, size_t size)
{
    if (foreboding->about.kind == FOREBODING_SQUARE) {
        append_exposure(&foreboding->exposure, battle, text, size);
    } else if (foreboding->about.kind == FOREBODING_SPELL) {
        append_interlude(&foreboding->interlude, battle, foreboding->about.stance.who, text, size);
    }
}

void danger_note_briefly(const Foreboding *foreboding, char *text, size_t size)
{
    const Exposure *exposure = &foreboding->exposure;
    if (foreboding->about.kind != FOREBODING_SQUARE) {
        return;
    }
    if (exposure->this_round.count > 0) {
        append_this_round(&exposure->this_round, text, size);
    }
    if (exposure->next_round.count > 0) {
        append_next_round(&exposure->next_round, text, size);
    }
    if (exposure->this_round.count + exposure->next_round.count == 0) {
        append_safety(text, size);
    }
}
