#include "screens/battle/plan_card.h"

#include "screens/common/ground_words.h"

enum {
    RISKS_LISTED = 4
};

static void append_risk(const Battle *battle, const Risk *risk, char *text, size_t size)
{
    const Hazard *hazard = &risk->hazard;
    if (hazard->attacker == NONE) {
        text_append(text, size, SPAN_WARNING "%s %s" SPAN_END,
                    hazard->trap != NONE ? "Springs a trap:" : "Enters",
                    hazard->trap != NONE
                        ? map_trap_kind(&battle->setup->map, hazard->trap)->name
                        : battle_spell(battle, battle->clouds[hazard->cloud].spell)->name);
        return;
    }
    text_append(text, size, SPAN_WARNING "%s" SPAN_END " %s: %d%% to hit, up to %d",
                hazard->occasion == OCCASION_GUARD ? "Meets the guard of" : "Free attack by",
                phrase_name(battle, hazard->attacker).text, risk->forecast.hit_percent,
                risk->forecast.most);
}

/* How many of the risks from that one on are steps into the same ground. */
static int run_length(const Preview *preview, int first)
{
    const int terrain = preview->risks[first].hazard.terrain;
    int end = first + 1;
    while (terrain != NONE && end < preview->risk_count &&
           preview->risks[end].hazard.terrain == terrain) {
        end++;
    }
    return end - first;
}

static void append_ground(const Previewer *previewer, int terrain, int times, char *text,
                          size_t size)
{
    const Battle *battle = &previewer->battle;
    const Phrase peril = phrase_peril(battle, terrain, previewer->who);
    text_append(text, size, SPAN_WARNING "Enters" SPAN_END " %s",
                battle->setup->map.terrains[terrain].name);
    if (times > 1) {
        text_append(text, size, " %d times", times);
    }
    text_append(text, size, ": %s%s", peril.text, times > 1 ? " each time" : "");
}

bool card_append_risks(const Previewer *previewer, char *text, size_t size)
{
    const Preview *preview = &previewer->preview;
    int told = 0;
    for (int line = 0; line < RISKS_LISTED && told < preview->risk_count; line++) {
        const Risk *risk = &preview->risks[told];
        const int times = run_length(preview, told);
        text_join(text, size, "\n", "");
        if (risk->hazard.terrain != NONE) {
            append_ground(previewer, risk->hazard.terrain, times, text, size);
        } else {
            append_risk(&previewer->battle, risk, text, size);
        }
        told += times;
    }
    if (told < preview->risk_count) {
        text_append(text, size, "\nand %d more", preview->risk_count - told);
    }
    const bool is_leap =
        preview->order.kind == COMMAND_SKILL && preview->order.index == SKILL_JUMPING;
    return ground_tell_fate(&previewer->battle, previewer->who,
                            is_leap ? preview->order.aim.at : preview->destination, text, size) ||
           preview->risk_count > 0;
}
