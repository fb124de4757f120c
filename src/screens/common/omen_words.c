#include "screens/common/omen_words.h"

#include "battle/bonus_goal.h"

#include <string.h>

enum {
    TOLD_MAX = 4, /* triggers in one tip */
    DEEDS_SIZE = 400,
};

static const char *monster_called(const Battle *battle, const char *id)
{
    for (int who = 0; who < battle->creature_count; who++) {
        const Profile *profile = battle->creatures[who].profile;
        if (!profile->is_hero && strcmp(profile->id, id) == 0) {
            return profile->name;
        }
    }
    return id;
}

static const char *words_when(Ui *ui, const Battle *battle, const When *when)
{
    switch (when->kind) {
    case WHEN_ENTER:
        return "On entering";
    case WHEN_USE:
        return ui_format(ui, "%s, when used",
                         ground_terrain(battle_ground(battle), when->zone.at)->name);
    case WHEN_FALL:
        return ui_format(ui, "When no %s stands", monster_called(battle, when->monster.id));
    case WHEN_BELOW:
        return ui_format(ui, "%s below %d%%", monster_called(battle, when->monster.id),
                         when->number);
    default:
        return ui_format(ui, "Round %d", when->number);
    }
}

/* NULL for a deed that there is nothing to see of. */
static const char *words_deed(Ui *ui, const Battle *battle, int trigger, const TriggerDeed *deed)
{
    if (deed_brings_squad(deed)) {
        const char *name = battle->creatures[deed->first].profile->name;
        const char *verb = deed->kind == DO_JOIN ? "join" : "arrive";
        return deed->squad.count > 1 ? ui_format(ui, "%d × %s %s", deed->squad.count, name, verb)
                                     : ui_format(ui, "%s %ss", name, verb);
    }
    switch (deed->kind) {
    case DO_GROUND:
        return ui_format(ui, "Ground turns to %s",
                         battle->setup->map.terrains[deed->row.index].name);
    case DO_CAST:
        return ui_format(ui, "%s strikes", battle_spell(battle, deed->row.index)->name);
    case DO_SET:
        return bonus_is_set_by(battle->setup, trigger) ? "The bonus goal is met" : NULL;
    case DO_WIN:
        return "The battle is won";
    case DO_LOSE:
        return "The battle is lost";
    default:
        return NULL;
    }
}

/* Each once, as sentences. */
static const char *words_deeds(Ui *ui, const Battle *battle, int trigger)
{
    const TriggerDeeds *deeds = &battle_trigger(battle, trigger)->deeds;
    char text[DEEDS_SIZE] = "";
    for (const TriggerDeed *deed = deeds->list; deed < deeds->list + deeds->count; deed++) {
        const char *words = words_deed(ui, battle, trigger, deed);
        if (words != NULL && (deed_brings_squad(deed) || strstr(text, words) == NULL) &&
            !text_append(text, sizeof text, "%s%s.", text[0] != '\0' ? " " : "", words)) {
            return ui_format(ui, "%s…", text);
        }
    }
    return ui_format(ui, "%s", text);
}

Tone omen_tone(const Trigger *trigger)
{
    if (trigger_does(trigger, DO_ARRIVE) || trigger_does(trigger, DO_LOSE)) {
        return TONE_FOE;
    }
    return trigger_does(trigger, DO_JOIN) || trigger_does(trigger, DO_WIN) ? TONE_PARTY
                                                                           : TONE_WARNING;
}

const char *omen_words_brief(Ui *ui, const Battle *battle, int trigger)
{
    const Trigger *row = battle_trigger(battle, trigger);
    return ui_format(ui, "%s%s:" SPAN_END " %s",
                     row->when.kind == WHEN_ROUND ? SPAN_WARNING : SPAN_BOLD,
                     words_when(ui, battle, &row->when),
                     row->warning[0] != '\0' ? row->warning : words_deeds(ui, battle, trigger));
}

const char *omen_words_full(Ui *ui, const Battle *battle, TriggerSet triggers)
{
    const char *text = "";
    int count = 0;
    for (int trigger = 0; trigger < battle->setup->trigger_count; trigger++) {
        if ((triggers & trigger_bit(trigger)) == 0 || ++count > TOLD_MAX) {
            continue;
        }
        const Trigger *row = battle_trigger(battle, trigger);
        const char *deeds = row->warning[0] != '\0' ? words_deeds(ui, battle, trigger) : "";
        text = ui_format(ui, "%s%s%s%s%s" SPAN_END, text, count > 1 ? "\n" : "",
                         omen_words_brief(ui, battle, trigger),
                         deeds[0] != '\0' ? "\n" SPAN_MUTED : "", deeds);
    }
    return count > TOLD_MAX ? ui_format(ui, "%s\nand %d more", text, count - TOLD_MAX) : text;
}
