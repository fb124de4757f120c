#include "screens/battle/plan_card.h"

#include "screens/common/phrases.h"

enum {
    RISKS_LISTED = 4
};

static void append_risk(const Battle *battle, const Risk *risk, char *text, size_t size)
{
    const Hazard *hazard = &risk->hazard;
    if (hazard->terrain != NONE) {
        text_append(text, size, SPAN_WARNING "Enters %s" SPAN_END,
                    battle->setup->map.terrains[hazard->terrain].name);
        return;
    }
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

void card_append_risks(const Previewer *previewer, char *text, size_t size)
{
    const Preview *preview = &previewer->preview;
    for (int i = 0; i < int_min(preview->risk_count, RISKS_LISTED); i++) {
        text_join(text, size, "\n", "");
        append_risk(&previewer->battle, &preview->risks[i], text, size);
    }
    if (preview->risk_count > RISKS_LISTED) {
        text_append(text, size, "\nand %d more", preview->risk_count - RISKS_LISTED);
    }
}
