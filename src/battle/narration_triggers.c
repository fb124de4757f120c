#include "battle/narration_words.h"
#include "battle/triggers.h"

#include <string.h>

void tell_speech(const Teller *teller)
{
    static const char CUT[] = "…”";
    const int trigger = teller->event->fired.trigger;
    const char *words = battle_trigger(teller->battle, trigger)->say;
    if (words[0] == '\0') {
        return;
    }
    const CreatureId speaker = trigger_speaker(teller->battle, trigger);
    const CreatureName name = trigger_speaker_name(teller->battle, trigger);
    if (speaker != NONE) {
        tell_name(teller, speaker);
    } else {
        tell(teller, PART_PLAIN, "%s", name.text);
    }
    const bool is_quoted = name.text[0] != '\0';
    tell(teller, PART_PLAIN, "%s", is_quoted ? ": “" : "");
    char part[NARRATION_SIZE];
    const bool is_whole =
        text_copy(part, sizeof part - strlen(teller->line->text) - sizeof CUT, words);
    tell(teller, PART_PLAIN, "%s%s%s", part, is_whole ? "" : "…", is_quoted ? "”" : "");
}

void tell_arrival(const Teller *teller)
{
    const Entrant *entrant = &teller->battle->setup->entrants[teller->event->who];
    if (!entrant->is_summoned) {
        tell_subject(teller, LINE_DEED);
        tell(teller, PART_PLAIN, "%s", entrant->is_guest ? "joins the fight" : "arrives");
    }
}

void tell_field_spell(const Teller *teller)
{
    tell(teller, PART_PLAIN, "%s falls on the field",
         battle_spell(teller->battle, teller->event->spell_cast.spell)->name);
}

void tell_dislodging(const Teller *teller)
{
    if (creature_stands(&teller->battle->creatures[teller->event->who])) {
        tell_subject(teller, LINE_RESULT);
        tell(teller, PART_PLAIN, "is thrown clear");
    }
}
